import { memo, type ReactNode } from 'react';
import { clamp } from '@/core/numbers';
import { DrawnPart } from '@/ui/drawing';
import { fieldIn } from '@/games/car-wars/design/derive';
import { initialsOf, pointsText } from '@/games/car-wars/design/labels';
import { pointsAt } from '@/games/car-wars/design/armour';
import {
  facesAt,
  wallsOn,
  type Layer,
  type Location,
  type LocationId,
  type Position,
} from '@/games/car-wars/design/terms';
import { gaugeOf, useArmour, type HullView } from './view';

/** How thick armour is drawn. A point of metal counts as three. */
function thicknessOf(pointsOf: (layer: Layer) => number): number {
  const points = pointsOf('plastic') + 3 * pointsOf('metal');
  return points > 0 ? clamp(1.5 + points / 6.5, 2, 13) : 0;
}

interface DrawnArmour {
  /** The props of its `DrawnPart`. */
  part: { field: string; title: string };
  /** How thick it is, and its points in words: as built, and as a fight has left it. */
  full: { thickness: number; points: string };
  left: DrawnArmour['full'];
}

/** The armour of any of a hull's locations. */
export function useDrawnArmour(view: HullView): (location: Location) => DrawnArmour {
  const armour = useArmour(view);
  return ({ id, name }) => {
    const measure = (pointsOf: (layer: Layer) => number) => ({
      thickness: thicknessOf(pointsOf),
      points: pointsText(armour, id, pointsOf),
    });
    const built = (layer: Layer) => pointsAt(armour, layer, id);
    const standing = (layer: Layer) => gaugeOf(view, `${id}.${layer}`)?.left ?? built(layer);
    const full = measure(built);
    const layer = built('metal') && !built('plastic') ? 'metal' : 'plastic';
    const part = {
      field: fieldIn(view.id, `armour.${layer}.${id}`),
      title: `${name}: ${full.points}`,
    };
    return { part, full, left: view.damage ? measure(standing) : full };
  };
}

/** A path or a transform, for armour of a thickness. */
export type ByThickness = (thickness: number) => string;

interface OnWallProps {
  view: HullView;
  /** A position, or a mount's key, which has no wall. */
  place: Position | number;
  transform: ByThickness;
  children: ReactNode;
}

/** What stands on the wall at a place, if there is one, and so moves out as its armour grows. */
export function OnWall({ view, place, transform, children }: OnWallProps): ReactNode {
  const armourAt = useDrawnArmour(view);
  const [wall] = typeof place === 'string' ? wallsOn(view.body.locations, facesAt(place)[0]) : [];
  return <g transform={transform(wall ? armourAt(wall).left.thickness : 0)}>{children}</g>;
}

// Pieces take plain values, so that typing one location's armour draws no other again.

const Slab = memo(function Slab({
  d,
  ...part
}: DrawnArmour['part'] & { d: string; lost?: boolean }) {
  return (
    <DrawnPart {...part}>
      <path className={part.lost ? undefined : 'marked'} d={d} />
    </DrawnPart>
  );
});

interface PlatesProps {
  view: HullView;
  /** Its outline, if it shows in this view. */
  outlineOf: (location: Location) => ByThickness | undefined;
}

/** Each location's armour. It thins as it is shot away, and leaves a ghost of what it was. */
export function Plates({ view, outlineOf }: PlatesProps): ReactNode {
  const armourAt = useDrawnArmour(view);
  return view.body.locations.flatMap((location) => {
    const outline = outlineOf(location);
    if (!outline) return [];
    const { part, full, left } = armourAt(location);
    const [was, is] = [full.thickness, left.thickness];
    return [
      is < was && <Slab key={`${location.id} ghost`} {...part} d={outline(was)} lost />,
      is > 0 && <Slab key={location.id} {...part} d={outline(is)} />,
    ];
  });
}

/** Where a caption is centred, and whether its figure goes under its name. */
export type CaptionSpot = readonly [x: number, y: number, stacked?: boolean];

interface CaptionsProps {
  view: HullView;
  spots: Record<LocationId, CaptionSpot>;
  /** For a tight corner: initials, and only what is left. */
  brief?: boolean;
}

/** "Front 38", or once it has been hit "Front 21 of 38". */
export function ArmourCaptions({ view, spots, brief }: CaptionsProps): ReactNode {
  const armourAt = useDrawnArmour(view);
  return view.body.locations.map((location) => {
    const { part, full, left } = armourAt(location);
    const short = !location.apart && (brief || location.half !== undefined);
    const loss = short || location.half ? '▾' : ` of ${full.points}`;
    const hurt = left.points !== full.points;
    return (
      <Caption
        key={location.id}
        {...part}
        spot={spots[location.id]}
        name={short ? initialsOf(location) : location.name}
        points={hurt ? left.points + loss : left.points}
        hurt={hurt}
      />
    );
  });
}

type CaptionProps = DrawnArmour['part'] & {
  spot?: CaptionSpot;
  name: string;
  points: string;
  hurt: boolean;
};

const Caption = memo(function Caption({ spot, name, points, hurt, ...part }: CaptionProps) {
  const [x, y, stacked] = spot ?? [];
  return (
    <DrawnPart {...part}>
      <text x={x} y={y} textAnchor="middle">
        <tspan className="note">{name} </tspan>
        <tspan className={hurt ? 'hurt' : undefined} {...(stacked && { x, dy: '1em' })}>
          {points}
        </tspan>
      </text>
    </DrawnPart>
  );
});
