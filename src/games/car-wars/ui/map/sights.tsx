import { use, type ReactNode } from 'react';
import { between, distance, pointAt, type Point } from '@/core/geometry/pose';
import { radiusOf, type Box } from '@/core/geometry/shapes';
import type { Wedge } from '@/core/geometry/sight';
import type { LineOfFire } from '@/games/car-wars/fight/gunnery/aim';
import type { Placed } from '@/games/car-wars/fight/map/board';
import { arcsOnMap } from '@/games/car-wars/fight/map/muzzles';
import { rangeText } from '../play/fire-section';
import { disc } from './ground';
import { lineThrough, OnScreen, ScaleContext } from './viewport';

/** In inches: arcs are drawn just past the target, and at least this far. */
const LEAST_ARC = 4;

function arcPath(arc: Wedge & { reach?: number }, far: number): string {
  const radius = Math.min(far, arc.reach ?? far);
  if (arc.width >= 360) return disc(arc.x, -arc.y, radius);
  const edge = (way: number) => pointAt({ ...arc, h: arc.h + (way * arc.width) / 2 }, radius, 0);
  const { x, y } = edge(1);
  return `${lineThrough(arc, edge(-1))}A${radius} ${radius} 0 0 1 ${x} ${-y}z`;
}

export function Arcs({ unit, target }: { unit: Placed; target?: Point }): ReactNode {
  const far = Math.max(LEAST_ARC, target ? distance(unit.state.pose, target) + 1 : 0);
  const arcs = new Map(arcsOnMap(unit).map((arc) => [arcPath(arc, far), arc.width]));
  return [...arcs].map(([d, width]) => (
    <path key={d} className={`arc inert ${width >= 360 ? 'round' : ''}`} d={d} />
  ));
}

/** In pixels from the target. Nearer the firer, a chip could hide a digit of the range. */
const LABEL_WITHIN = 50;

function labelPoint({ from, to }: LineOfFire, k: number): Point {
  return between(to, from, Math.min(0.4, LABEL_WITHIN / (distance(from, to) * k)));
}

interface SightsProps {
  unit: Placed;
  target: Box;
  /** Of the weapons that can fire. */
  lines: readonly LineOfFire[];
}

/** The target's brackets, and each line of fire with the shortest range. Without any, a dotted one. */
export function Sights({ unit, target, lines }: SightsProps): ReactNode {
  const k = use(ScaleContext);
  const half = Math.min(radiusOf(target), 0.6) * k + 5;
  const [shortest] = lines.toSorted((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
  return (
    <g className="inert">
      {shortest ? (
        <path className="sight" d={lines.map(({ from, to }) => lineThrough(from, to)).join('')} />
      ) : (
        <path className="blocked" d={lineThrough(unit.state.pose, target)} />
      )}
      <OnScreen at={target}>
        {[0, 90, 180, 270].map((turn) => (
          <path
            key={turn}
            className="sight"
            transform={`rotate(${turn})`}
            d={`M${half - 7} ${half}h7v-7`}
          />
        ))}
      </OnScreen>
      {shortest && (
        <OnScreen at={labelPoint(shortest, k)}>
          <text className="haloed range" y={-6}>
            {rangeText(distance(shortest.from, shortest.to))}
          </text>
        </OnScreen>
      )}
    </g>
  );
}
