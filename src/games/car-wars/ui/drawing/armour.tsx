import type { ReactNode } from 'react';
import { clamp } from '@/core/numbers';
import { DrawnPart } from '@/ui/drawing';
import { fieldIn } from '@/games/car-wars/design/derive';
import { pointsText } from '@/games/car-wars/design/labels';
import { pointsAt } from '@/games/car-wars/design/ledger/armour';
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
  return gaugeOf(view, `${location}.${layer}`)?.left ?? pointsAt(view.hull.armour, layer, location);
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

export function ArmourPart({
  view,
  location,
  ...part
}: ArmourProps & { lost?: boolean; children: ReactNode }): ReactNode {
  const { armour } = view.hull;
  const { id, name } = location;
  const layer = armour.metal[id] && !armour.plastic[id] ? 'metal' : 'plastic';
  return (
    <DrawnPart
      field={fieldIn(view.id, `armour.${layer}.${id}`)}
      title={`${name}: ${pointsText(armour, id)}`}
      {...part}
    />
  );
}

interface PlateProps {
  view: HullView;
  location: Location;
  outline: (thickness: number) => string;
}

/** A location's armour. It thins as it is shot away, and leaves a ghost of what it was. */
export function Plate({ view, location, outline }: PlateProps): ReactNode {
  const [left, full] = [
    thickness(view, location.id),
    thickness({ ...view, damage: undefined }, location.id),
  ];
  return (
    <>
      {left < full && (
        <ArmourPart view={view} location={location} lost>
          <path d={outline(full)} />
        </ArmourPart>
      )}
      {left > 0 && (
        <ArmourPart view={view} location={location}>
          <path className="marked" d={outline(left)} />
        </ArmourPart>
      )}
    </>
  );
}

/** The armour of those locations that have an outline in this view. */
export function Plates({
  view,
  outlines,
}: {
  view: HullView;
  outlines: Partial<Record<LocationId, PlateProps['outline']>>;
}): ReactNode {
  return view.body.locations.map((location) => {
    const outline = outlines[location.id];
    return outline && <Plate key={location.id} {...{ view, location, outline }} />;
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
  const { armour } = view.hull;
  return view.body.locations.map((location) => {
    const [x, y, stacked] = spots[location.id] ?? [];
    const full = pointsText(armour, location.id);
    const left = pointsText(armour, location.id, (layer) => pointsLeft(view, location.id, layer));
    return (
      <ArmourPart key={location.id} view={view} location={location}>
        <text x={x} y={y} textAnchor="middle">
          <tspan className="note">{location.name.slice(0, brief ? 1 : undefined)} </tspan>
          <tspan className={left === full ? undefined : 'hurt'} {...(stacked && { x, dy: '1em' })}>
            {left === full ? full : brief ? `${left}▾` : `${left} of ${full}`}
          </tspan>
        </text>
      </ArmourPart>
    );
  });
}
