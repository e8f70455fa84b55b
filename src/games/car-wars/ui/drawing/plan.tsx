import type { ReactNode } from 'react';
import { Paths } from '@/ui/drawing';
import { mountRow } from '@/games/car-wars/design/catalogue';
import { arcOn, ARCS, type Arc, type FireArc } from '@/games/car-wars/design/firepower';
import { isPod } from '@/games/car-wars/design/options';
import { mountAt } from '@/games/car-wars/design/room';
import type { Mount } from '@/games/car-wars/design/schema';
import {
  facesAt,
  facingAt,
  isCorner,
  POSITIONS,
  type Face,
  type Location,
  type Position,
} from '@/games/car-wars/design/terms';
import { Plates } from './armour';
import { ahead, arcOf, standing, type HullView } from './view';
import { Barrels, MountPart } from './weapons';

// Seen from above, front up, about the origin.

function point(degrees: number, radius: number): string {
  const radians = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(radians)).toFixed(1)} ${(-radius * Math.cos(radians)).toFixed(1)}`;
}

/** Wider arcs are drawn shorter, so that each edge shows. */
function arcPath({ centre, width }: FireArc, most: number): string {
  const radius = most - (width > 90 ? width / 20 : 0);
  const to = (degrees: number) => `A${radius} ${radius} 0 0 1 ${point(degrees, radius)}`;
  const from = point(centre - width / 2, radius);
  return `M${width < 360 ? '0 0L' : ''}${from}${to(centre)}${to(centre + width / 2)}z`;
}

/** The arcs that the weapons still standing cover. */
export function FireArcs({ views, radius }: { views: HullView[]; radius: number }): ReactNode {
  const paths = views.flatMap((view) =>
    view.hull.weapons.flatMap((weapon) => {
      const arc = arcOf(view, weapon);
      return arc && standing(view, weapon) ? arcPath(arc, radius) : [];
    }),
  );
  const corner = views[0] ? arcOn(views[0].body.counter, 'front').width / 2 : 0;
  const diagonals = [corner, -corner].map(
    (angle) => `M${point(angle, radius)}L${point(angle, -radius)}`,
  );
  return (
    <>
      <g strokeDasharray="2 4">
        <circle className="thin" r={radius} />
        <path className="thin" d={diagonals.join('')} />
      </g>
      <g fill="var(--accent)" fillOpacity={0.09} stroke="var(--accent)" strokeWidth={0.75}>
        <Paths of={[...new Set(paths)]} />
      </g>
    </>
  );
}

/** For each of `ARCS`: how far out that side is, and half the length of its plate. */
type Outline = readonly (readonly [out: number, half: number])[];

interface PlanProps {
  view: HullView;
  outline: Outline;
}

function MountPlan({ view, outline, mount }: PlanProps & { mount: Mount }) {
  const row = mountRow(mount.part);
  const quarter = ARCS.findIndex((arc) => arc === facingAt(mount.position));
  const size = 7 + 2 * Math.min(row.capacity, 5);
  const [out] = outline[quarter] ?? [];
  const distance = (t: number) => (out ? out + t * 0.7 + (isPod(row) ? size * 0.7 : 2) : 0);
  const along = -ahead(facesAt(mount.position)[0]) * (outline[1]?.[1] ?? 0);
  const aim = isPod(row) ? 180 * Number(mount.facing === 'back') : 90 * Math.max(0, quarter);
  const seated = (t: number) =>
    `translate(0 ${along}) translate(${point(90 * quarter, distance(t))}) rotate(${aim - 90})`;
  const muzzle = () => `translate(${size - 6} 0) scale(0.75)`;
  return (
    <MountPart view={view} mount={mount} transform={seated}>
      <Barrels view={view} place={mount.key} transform={muzzle} spread={2 * size} />
      {isPod(row) ? (
        <rect x={-size - 4} y={-size * 0.7} width={2 * size + 8} height={size * 1.4} rx={4} />
      ) : (
        <circle r={size} />
      )}
    </MountPart>
  );
}

/** The middle of a face along its side, and half its length. A side is drawn clockwise. */
function stretchOf(face: Face, whole: number): [middle: number, half: number] {
  return [ahead(face) * (face.facing === 'right' ? -whole : whole), face.half ? whole / 2 : whole];
}

/** The weapons and armour of one side, which faces right. */
function SidePlan({ view, outline, facing }: PlanProps & { facing: Arc }) {
  const quarter = ARCS.indexOf(facing);
  const [out = 0, whole = 0] = outline[quarter] ?? [];
  const barrels = (place: Position) => {
    const [middle, half] = stretchOf(facesAt(place)[0], whole);
    const shared = mountAt(view.hull, place);
    const [across, spread] = isCorner(place)
      ? [place === 'front-left' || place === 'back-right' ? -half : half, 14]
      : [middle + (shared ? half * 0.65 : 0), shared ? 20 : Math.max(24, 2 * half)];
    const transform = (t: number) => `translate(${out + t * 0.7 - 6} ${across}) scale(0.75)`;
    return <Barrels key={place} {...{ view, place, transform, spread }} />;
  };
  const outlineOf = (wall: Location) => {
    if (wall.apart || wall.facing !== facing) return undefined;
    const [middle, half] = stretchOf(wall, whole);
    const [from, to] = [middle - half, middle + half];
    return (t: number) => `M${out} ${from}l${t * 0.7} 2V${to - 2}L${out} ${to}z`;
  };
  return (
    <g transform={`rotate(${90 * quarter - 90})`}>
      {POSITIONS.filter((place) => facingAt(place) === facing).map(barrels)}
      <Plates view={view} outlineOf={outlineOf} />
    </g>
  );
}

/** A hull's weapons, armour and mounts, round the body that is passed as children. */
export function HullPlan({ children, ...plan }: PlanProps & { children: ReactNode }): ReactNode {
  return (
    <>
      {ARCS.map((facing) => (
        <SidePlan key={facing} {...plan} facing={facing} />
      ))}
      {children}
      {plan.view.hull.mounts.map((mount) => (
        <MountPlan key={mount.key} {...plan} mount={mount} />
      ))}
    </>
  );
}
