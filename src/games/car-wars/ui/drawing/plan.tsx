import type { ReactNode } from 'react';
import { mountRow } from '@/games/car-wars/design/catalogue';
import { ARCS, type FireArc } from '@/games/car-wars/design/firepower';
import { isPod } from '@/games/car-wars/design/options';
import type { Mount } from '@/games/car-wars/design/schema';
import { CORNERS } from '@/games/car-wars/design/terms';
import { Plate, thickness } from './armour';
import { MountPart } from './mounts';
import { arcOf, standing, type HullView } from './view';
import { Barrels } from './weapons';

// Seen from above, front up, about the origin.

function point(degrees: number, radius: number): string {
  const radians = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(radians)).toFixed(1)} ${(-radius * Math.cos(radians)).toFixed(1)}`;
}

/** Wider arcs are drawn shorter, so that each edge shows. */
function wedge({ centre, width }: FireArc, most: number): string {
  const radius = most - (width > 90 ? width / 20 : 0);
  const to = (degrees: number) => `A${radius} ${radius} 0 0 1 ${point(degrees, radius)}`;
  const from = point(centre - width / 2, radius);
  return `M${width < 360 ? '0 0L' : ''}${from}${to(centre)}${to(centre + width / 2)}z`;
}

/** The arcs that the weapons still standing cover. */
export function FireArcs({ views, radius }: { views: HullView[]; radius: number }): ReactNode {
  const wedges = views.flatMap((view) =>
    view.hull.weapons.flatMap((weapon) => {
      const arc = arcOf(view, weapon);
      return arc && standing(view, weapon) ? wedge(arc, radius) : [];
    }),
  );
  const diagonals = [45, 135].map((angle) => `M${point(angle, radius)}L${point(angle, -radius)}`);
  return (
    <>
      <g strokeDasharray="2 4">
        <circle className="thin" r={radius} />
        <path className="thin" d={diagonals.join('')} />
      </g>
      <g fill="var(--accent)" fillOpacity={0.09} stroke="var(--accent)" strokeWidth={0.75}>
        {[...new Set(wedges)].map((d) => (
          <path key={d} d={d} />
        ))}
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
  const quarter = ARCS.findIndex((arc) => arc === mount.position);
  const size = 7 + 2 * Math.min(row.capacity, 5);
  const [out] = outline[quarter] ?? [];
  const distance = out
    ? out + thickness(view, mount.position) * 0.7 + (isPod(row) ? size * 0.7 : 2)
    : 0;
  const aim = isPod(row) ? 180 * Number(mount.facing === 'back') : 90 * Math.max(0, quarter);
  return (
    <MountPart
      view={view}
      mount={mount}
      transform={`translate(${point(90 * quarter, distance)}) rotate(${aim - 90})`}
    >
      <Barrels
        view={view}
        place={mount.key}
        transform={`translate(${size - 6} 0) scale(0.75)`}
        spread={2 * size}
      />
      {isPod(row) ? (
        <rect x={-size - 4} y={-size * 0.7} width={2 * size + 8} height={size * 1.4} rx={4} />
      ) : (
        <circle r={size} />
      )}
    </MountPart>
  );
}

/** A hull's weapons, armour and mounts, round the body that is passed as children. */
export function HullPlan({
  view,
  outline,
  children,
}: PlanProps & { children: ReactNode }): ReactNode {
  const { mounts } = view.hull;
  return (
    <>
      {ARCS.map((side, quarter) => {
        const [out = 0, half = 0] = outline[quarter] ?? [];
        const shared = mounts.some(({ position }) => position === side);
        const at = (across: number) =>
          `translate(${out + thickness(view, side) * 0.7 - 6} ${across}) scale(0.75)`;
        return (
          <g key={side} transform={`rotate(${90 * quarter - 90})`}>
            <Barrels
              view={view}
              place={side}
              transform={at(shared ? half * 0.65 : 0)}
              spread={shared ? 20 : Math.max(24, 2 * half)}
            />
            {CORNERS.filter((corner) => corner.startsWith(side)).map((corner) => (
              <Barrels
                key={corner}
                view={view}
                place={corner}
                transform={at(corner === 'front-left' || corner === 'back-right' ? -half : half)}
                spread={14}
              />
            ))}
            <Plate
              view={view}
              side={side}
              outline={(t) => `M${out} ${-half}l${t * 0.7} 2V${half - 2}L${out} ${half}z`}
            />
          </g>
        );
      })}
      {children}
      {mounts.map((mount) => (
        <MountPlan key={mount.key} view={view} outline={outline} mount={mount} />
      ))}
    </>
  );
}
