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
import { gaugeOf, type HullView } from './view';

function pointsLeft(view: HullView, location: LocationId, layer: Layer): number {
  return gaugeOf(view, `${location}.${layer}`)?.left ?? pointsAt(view.armour, layer, location);
}

/** How thick what is left of a location's armour is drawn. A point of metal counts as three. */
export function thickness(view: HullView, location: LocationId): number {
  const points = pointsLeft(view, location, 'plastic') + 3 * pointsLeft(view, location, 'metal');
  return points > 0 ? clamp(1.5 + points / 6.5, 2, 13) : 0;
}

/** The same for the wall at a position, if there is one. */
export function thicknessAt(view: HullView, position: Position): number {
  const [wall] = wallsOn(view.body.locations, facesAt(position)[0]);
  return wall ? thickness(view, wall.id) : 0;
}

interface ArmourProps {
  view: HullView;
  location: Location;
}

/** Where a location's armour leads, and what it is called. */
function partOf({ id: hull, armour }: HullView, { id, name }: Location) {
  const layer = armour.metal[id] && !armour.plastic[id] ? 'metal' : 'plastic';
  return {
    field: fieldIn(hull, `armour.${layer}.${id}`),
    title: `${name}: ${pointsText(armour, id)}`,
  };
}

export function ArmourPart({
  view,
  location,
  ...part
}: ArmourProps & { lost?: boolean; children: ReactNode }): ReactNode {
  return <DrawnPart {...partOf(view, location)} {...part} />;
}

// Pieces take plain values, so that typing one location's armour draws no other again.

const Slab = memo(function Slab(props: ReturnType<typeof partOf> & { d: string; lost?: boolean }) {
  const { d, ...part } = props;
  return (
    <DrawnPart {...part}>
      <path className={part.lost ? undefined : 'marked'} d={d} />
    </DrawnPart>
  );
});

interface PlateProps extends ArmourProps {
  outline: (thickness: number) => string;
}

/** A location's armour. It thins as it is shot away, and leaves a ghost of what it was. */
export function DrawnPlate({ view, location, outline }: PlateProps): ReactNode {
  const left = thickness(view, location.id);
  const full = thickness({ ...view, damage: undefined }, location.id);
  return (
    <>
      {left < full && <Slab {...partOf(view, location)} d={outline(full)} lost />}
      {left > 0 && <Slab {...partOf(view, location)} d={outline(left)} />}
    </>
  );
}

type Outlines = Partial<Record<LocationId, PlateProps['outline']>>;

/** The armour of those locations that have an outline in this view. */
export function Plates({ view, outlines }: { view: HullView; outlines: Outlines }): ReactNode {
  return view.body.locations.map((location) => {
    const outline = outlines[location.id];
    return outline && <DrawnPlate key={location.id} {...{ view, location, outline }} />;
  });
}

/** Where a caption is centred, and whether its figure goes under its name. */
export type Spot = readonly [x: number, y: number, stacked?: boolean];

interface CaptionsProps {
  view: HullView;
  spots: Record<LocationId, Spot>;
  /** For a tight corner: initials, and only what is left. */
  brief?: boolean;
}

/** "Front 38", or once it has been hit "Front 21 of 38". */
export function ArmourCaptions({ view, spots, brief }: CaptionsProps): ReactNode {
  const { armour } = view;
  return view.body.locations.map((location) => {
    const [x, y, stacked] = spots[location.id] ?? [];
    const short = !location.apart && (brief || location.half !== undefined);
    const full = pointsText(armour, location.id);
    const left = pointsText(armour, location.id, (layer) => pointsLeft(view, location.id, layer));
    return (
      <Caption
        key={location.id}
        {...{ x, y, stacked, ...partOf(view, location) }}
        name={short ? initialsOf(location) : location.name}
        points={left === full ? full : short || location.half ? `${left}▾` : `${left} of ${full}`}
        hurt={left !== full}
      />
    );
  });
}

interface CaptionProps extends ReturnType<typeof partOf> {
  x?: number;
  y?: number;
  stacked?: boolean;
  name: string;
  points: string;
  hurt: boolean;
}

const Caption = memo(function Caption(props: CaptionProps) {
  const { x, y, stacked, name, points, hurt, ...part } = props;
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
