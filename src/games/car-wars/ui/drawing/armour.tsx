import type { ReactNode } from 'react';
import { clamp } from '@/core/numbers';
import { DrawnPart } from '@/ui/drawing';
import { fieldIn } from '@/games/car-wars/design/derive';
import { armourText } from '@/games/car-wars/design/labels';
import { LOCATION_NAMES, type Layer, type Location } from '@/games/car-wars/design/terms';
import { gaugeOf, type HullView } from './view';

function pointsLeft(view: HullView, location: Location, layer: Layer): number {
  return gaugeOf(view, `${location}.${layer}`)?.left ?? view.hull.armour[layer][location];
}

/** How thick what is left of a location's armour is drawn. A point of metal counts as three. */
export function thickness(view: HullView, location: Location): number {
  const points = pointsLeft(view, location, 'plastic') + 3 * pointsLeft(view, location, 'metal');
  return points > 0 ? clamp(1.5 + points / 6.5, 2, 13) : 0;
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
  const layer = armour.metal[location] > 0 && armour.plastic[location] === 0 ? 'metal' : 'plastic';
  return (
    <DrawnPart
      field={fieldIn(view.id, `armour.${layer}.${location}`)}
      title={`${LOCATION_NAMES[location]}: ${armourText(armour, location)}`}
      {...part}
    />
  );
}

interface PlateProps {
  view: HullView;
  side: Location;
  outline: (thickness: number) => string;
}

/** A side's armour. It thins as it is shot away, and leaves a ghost of what it was. */
export function Plate({ view, side, outline }: PlateProps): ReactNode {
  const [left, full] = [thickness(view, side), thickness({ ...view, damage: undefined }, side)];
  return (
    <>
      {left < full && (
        <ArmourPart view={view} location={side} lost>
          <path d={outline(full)} />
        </ArmourPart>
      )}
      {left > 0 && (
        <ArmourPart view={view} location={side}>
          <path className="marked" d={outline(left)} />
        </ArmourPart>
      )}
    </>
  );
}

/** Where a caption is centred, and whether its figure goes under its name. */
export type Spot = readonly [x: number, y: number, stacked?: boolean];

interface CaptionsProps {
  view: HullView;
  spots: Partial<Record<Location, Spot>>;
  /** For a tight corner: initials, and only what is left. */
  brief?: boolean;
}

/** "Front 38", or once it has been hit "Front 21 of 38". */
export function ArmourCaptions({ view, spots, brief }: CaptionsProps): ReactNode {
  const { armour } = view.hull;
  return view.body.locations.map((location) => {
    const [x, y, stacked] = spots[location] ?? [];
    const full = armourText(armour, location);
    const left = armourText(armour, location, (layer) => pointsLeft(view, location, layer));
    return (
      <ArmourPart key={location} view={view} location={location}>
        <text x={x} y={y} textAnchor="middle">
          <tspan className="note">
            {LOCATION_NAMES[location].slice(0, brief ? 1 : undefined)}{' '}
          </tspan>
          <tspan className={left === full ? undefined : 'hurt'} {...(stacked && { x, dy: '1em' })}>
            {left === full ? full : brief ? `${left}▾` : `${left} of ${full}`}
          </tspan>
        </text>
      </ArmourPart>
    );
  });
}
