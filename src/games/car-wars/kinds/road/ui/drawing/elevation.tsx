import type { ReactNode } from 'react';
import { DrawnPart, Paths } from '@/ui/drawing';
import { fieldIn } from '@/games/car-wars/design/derive';
import {
  facesAt,
  facingAt,
  type Facing,
  type Half,
  type Location,
  type Position,
} from '@/games/car-wars/design/terms';
import { OnWall, Plates, type ByThickness } from '@/games/car-wars/ui/drawing/armour';
import { ahead, hasLost } from '@/games/car-wars/ui/drawing/view';
import { Barrels, Mounts, Ports, type MountSeat } from '@/games/car-wars/ui/drawing/weapons';
import { drawnWheels, type DrawnHull, type DrawnWheel, type Shape } from './shape';

/** Astride a cycle: the body, a leg, and an arm reaching for the bars. */
const RIDER = [
  'M-44-72q-2-32 26-52q14-6 22 8L-18-80z',
  'M-44-74q4-14 20-10L10-76q8 4 4 12L2-40l10 4v6h-22l8-32l-32-4q-10-2-10-8z',
  'M-14-114q2-10 12-6l14 16l22 1v8H6z',
];

const SPOKES = 'M-12 0h24M-6-10.4L6 10.4M6-10.4L-6 10.4';

function Wheel({ shape, set, x, radius, part, guard, hub }: DrawnWheel & { shape: Shape }) {
  const [arch, rim] = [radius + 4, radius * (shape.track === 0 ? 0.74 : 0.6)];
  const [, floor] = shape.size;
  const knobbly = set.axle.options.includes('off-road');
  return (
    <DrawnPart {...part} transform={`translate(${x} ${-radius})`}>
      {shape.track === undefined && floor < 2 * radius && (
        <path d={`M${-arch} ${radius - floor}V0a1 1 0 0 1 ${2 * arch} 0V${radius - floor}`} />
      )}
      {knobbly && <circle r={radius} strokeWidth={4} strokeDasharray="3 4" strokeLinecap="butt" />}
      <circle r={radius} className="shaded" />
      <circle r={rim} className={hub ? 'marked' : undefined} />
      {!hub && <path className="thin" transform={`scale(${rim / 12})`} d={SPOKES} />}
      <circle r={3} />
      {guard > 0 && <path className="marked" d={`M${-arch} 0a1 1 0 0 1 ${2 * arch} 0z`} />}
    </DrawnPart>
  );
}

/** A stretch of the body, or one half of it. */
function stretch([from, to]: readonly [number, number, ...number[]], half?: Half) {
  const middle = (from + to) / 2;
  return [half === 'front' ? middle : from, half === 'back' ? middle : to] as const;
}

/** The stretch of the floor that is armoured. */
function sillOf({ sill, wheels: { back, front } }: Shape) {
  return sill ?? ([back[0] + back[1] + 5, front[1] ? front[0] - front[1] - 5 : 36] as const);
}

function plateOf(shape: Shape, location: Location): ByThickness | undefined {
  if (location.apart) return shape.plates?.[location.id];
  const [half, floor, nose, tail] = shape.size;
  const roof = shape.roof[2];
  const onTop = location.facing === 'top';
  const [from, to] = stretch(onTop ? shape.roof : sillOf(shape), location.half);
  // A cycle's ends are its fairings, above the wheels.
  const foot = (top: number) => (shape.topside ? floor : Math.max(floor, top - 36));
  const plates: Partial<Record<Facing, ByThickness>> = {
    front: (t) => `M${half} ${-nose}l${t} 3V${-foot(nose) - 2}l${-t} 2z`,
    back: (t) => `M${-half} ${-tail}l${-t} 3V${-foot(tail) - 2}l${t} 2z`,
    top: (t) => `M${from} ${-roof}l3 ${-t}H${to - 4}l4 ${t}z`,
    underbody: (t) => `M${from} ${-floor}l2 ${t * 0.7}H${to - 2}L${to} ${-floor}z`,
  };
  return plates[location.facing];
}

export function Elevation(hull: DrawnHull): ReactNode {
  const { view, shape } = hull;
  const [half, floor, nose, tail] = shape.size;
  const [from, to, roof] = shape.roof;
  const waist = -(floor + tail) / 2;
  const along = (position: Position) => half * ahead(facesAt(position)[0]);
  const barrels = (place: Position) => {
    const x = place === 'top' ? from + 8 : along(place) - 50;
    const muzzles: Partial<Record<Facing, ByThickness>> = {
      front: (t) => `translate(${half + t - 12} ${10 - nose}) scale(0.8)`,
      back: (t) => `translate(${12 - half - t} ${14 - tail}) scale(-0.8 0.8)`,
      top: (t) => `translate(${x} ${12 - roof - t}) rotate(-90) scale(0.8)`,
      underbody: () => `translate(${along(place) / 2} ${-floor - 14}) rotate(90) scale(0.48)`,
    };
    const transform = muzzles[facingAt(place)];
    return transform && <Barrels key={place} {...{ view, place, transform }} spread={26} />;
  };
  const ports = (place: Position) => {
    const x = place === 'right' ? sillOf(shape)[0] + 24 : along(place) + 40;
    return facingAt(place) === 'right' && <Ports key={place} {...{ view, place, x }} y={waist} />;
  };
  const seats: Record<Facing, MountSeat> = {
    top: [(from + to) / 2, -roof],
    front: [half, -nose],
    back: [-half, -tail],
    right: [0, waist],
    left: [10, waist - 4],
    underbody: [0, -floor],
  };
  const seatOf = (position: Position): MountSeat => {
    const [x, y] = seats[facingAt(position)];
    return [x + along(position), y];
  };
  // A lone wheel runs inside the body, and a pair outside it.
  const wheels = (inside: boolean) =>
    drawnWheels(hull)
      .filter(({ far, set }) => !far && (set.tyres === 1 && set.id !== 'sidecar') === inside)
      .map((wheel) => <Wheel key={wheel.part.piece} {...wheel} shape={shape} />);
  const helmet = shape.helmet && (
    <g transform={`translate(${shape.helmet.join(' ')})`}>
      <circle r={11} />
      <path className="shaded" d="M10-4H0q-2 7 10 8z" />
    </g>
  );
  const lamps = `M${half - 3} ${6 - nose}h-10v5h10M${3 - half} ${8 - tail}h7v7h-7`;
  const astride = shape.track === 0;
  return (
    <>
      <Mounts view={view} seatOf={seatOf} far />
      {wheels(true)}
      {view.body.places.map(barrels)}
      <DrawnPart field={fieldIn(view.id, 'body')} title="Body">
        <path d={shape.tubes} fill="none" strokeWidth={3.5} />
        {!astride && helmet}
        <path d={shape.shell} />
        <path d={shape.glass} className="shaded" />
        <path d={shape.seams} className="thin" />
        {shape.track === undefined && <path d={lamps} className="thin" />}
      </DrawnPart>
      {astride && (
        <DrawnPart field="crew" title="Rider">
          <Paths of={RIDER} />
          {helmet}
        </DrawnPart>
      )}
      <Plates view={view} outlineOf={(location) => plateOf(shape, location)} />
      {wheels(false)}
      <Fittings {...hull} />
      {view.body.places.map(ports)}
      <Mounts view={view} seatOf={seatOf} />
    </>
  );
}

type Anchor = 'front' | 'back' | 'deck' | 'top' | 'underbody';

/** The accessories that show, by a word of their ids. Those at an end point outwards from it. */
const FITTINGS: [word: string, anchor: Anchor, outline: string][] = [
  ['ramplate', 'front', 'M0-24h5L20 6H0zM4-12h7M4-3h11'],
  ['spikes', 'front', 'M0-12l15 3l-15 3zM0-5l15 3l-15 3z'],
  ['brushcutter', 'front', 'M0 2h18l-3-4l-3 2l-3-4l-3 2l-6-5z'],
  ['airdam', 'front', 'M-20 0H0l5 8h-22z'],
  ['tow-bar', 'front', 'M0-3h16v3H0zM16-5h5v7h-5z'],
  ['booster', 'back', 'M0-9h8l10-4v14l-10-4H0z'],
  ['chute', 'back', 'M0-32h9q5 6 0 12H0z'],
  ['spoiler', 'deck', 'M10 0L6-11h5L17 0zM-4-18l28 5v3H-2z'],
  ['windjammer', 'top', 'M-30 0v-24Q10-24 26 0z'],
  ['carrier', 'top', 'M-34 0v-9q0-5 6-5H-4q12 2 14 14z'],
  ['sunroof', 'top', 'M-12 0l-8-7l2-2L8 0z'],
  ['blades', 'underbody', 'M-26-6h52q-12 9-62 9z'],
  ['jump-jets', 'underbody', 'M-18 0h8l3 9h-14zM10 0h8l3 9h-14z'],
  ['side-door', 'underbody', 'M-34-6v-26h16v26z'],
  ['windshell', 'underbody', 'M50-62Q44-136-4-132Q34-122 42-62z'],
];

function Fittings({ view, shape }: DrawnHull): ReactNode {
  const [half, floor, nose, tail] = shape.size;
  const [from, to, roof] = shape.roof;
  const bumper = -(shape.topside ? floor : Math.max(floor, nose - 40));
  const anchors: Record<Anchor, ByThickness> = {
    front: (t) => `translate(${half + t} ${bumper})`,
    back: (t) => `translate(${-half - t} ${bumper}) scale(-1 1)`,
    deck: () => `translate(${-half} ${from < 20 - half ? -roof : -tail})`,
    top: (t) => `translate(${(from + to) / 2} ${-roof - t})`,
    underbody: () => `translate(0 ${-floor})`,
  };
  return view.hull.accessories.map(({ key, part, position }) => {
    const { id, name, origin } = view.body.accessoryRow(part);
    const [, usual, outline] = FITTINGS.find(([word]) => !origin && id.includes(word)) ?? [];
    if (!usual) return null;
    const at = position === 'front' || position === 'back' ? position : usual;
    const field = fieldIn(view.id, `accessory.${key}`);
    return (
      <OnWall key={key} view={view} place={at === 'deck' ? 'top' : at} transform={anchors[at]}>
        <DrawnPart field={field} title={name} lost={hasLost(view, `${key}.1`)}>
          <path className="marked" d={outline} />
        </DrawnPart>
      </OnWall>
    );
  });
}
