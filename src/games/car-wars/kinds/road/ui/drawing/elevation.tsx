import type { ReactNode } from 'react';
import { joined } from '@/core/format';
import { DrawnPart } from '@/ui/drawing';
import { fieldIn } from '@/games/car-wars/design/derive';
import {
  facesAt,
  facingAt,
  type Facing,
  type Half,
  type Position,
} from '@/games/car-wars/design/terms';
import { axlesOf, type Wheelset } from '@/games/car-wars/kinds/road/wheels';
import { Plates, thickness, thicknessAt } from '@/games/car-wars/ui/drawing/armour';
import { isLost, type HullView } from '@/games/car-wars/ui/drawing/view';
import { Barrels, Mounts, Ports, type Seats } from '@/games/car-wars/ui/drawing/weapons';
import type { Shape } from './shape';

/** One hull on its wheels, ready to draw. */
export interface DrawnHull {
  view: HullView;
  shape: Shape;
  wheelsets: Wheelset[];
}

/** One wheel's place, the props of its `DrawnPart`, and what is left of its guard and hub. */
export function wheelAt(
  { view, shape }: DrawnHull,
  set: Wheelset,
  at: string,
  side: 'left' | 'right',
): DrawnWheel {
  const where = joined('-', [at, set.tyres > 1 && side]);
  const left = (gauge: string) => view.damage?.[gauge]?.left;
  const piece = `wheel.${where}`;
  const [x, radius] = shape.wheels[set.id === 'front' ? 1 : 0];
  const burst = left(`tyre.${where}.1`) === 0 && !left(`tyre.${where}.2`);
  return {
    x: at === set.id ? x : x + (shape.tandem ?? 0),
    radius,
    part: {
      field: fieldIn(view.id, set.field),
      title: 'Tyres',
      piece,
      lost: burst || left(piece) === 0,
    },
    guard: left(`guards.${where}`) ?? set.axle.guards.points,
    hub: left(`hubs.${where}`) ?? set.axle.hubs.points,
  };
}

interface DrawnWheel {
  x: number;
  radius: number;
  part: { field: string; title: string; piece: string; lost: boolean };
  guard: number;
  hub: number;
}

/** Astride a cycle: the body, a leg, and an arm reaching for the bars. */
const RIDER = [
  'M-44-72q-2-32 26-52q14-6 22 8L-18-80z',
  'M-44-74q4-14 20-10L10-76q8 4 4 12L2-40l10 4v6h-22l8-32l-32-4q-10-2-10-8z',
  'M-14-114q2-10 12-6l14 16l22 1v8H6z',
];

function Wheel({ hull, set, at }: { hull: DrawnHull; set: Wheelset; at: string }) {
  const { x, radius, part, guard, hub } = wheelAt(hull, set, at, 'right');
  const [arch, rim] = [radius + 4, radius * (hull.shape.track === 0 ? 0.74 : 0.6)];
  const [, floor] = hull.shape.size;
  const knobbly = set.axle.options.includes('off-road');
  return (
    <DrawnPart {...part} transform={`translate(${x} ${-radius})`}>
      {hull.shape.track === undefined && floor < 2 * radius && (
        <path d={`M${-arch} ${radius - floor}V0a1 1 0 0 1 ${2 * arch} 0V${radius - floor}`} />
      )}
      {knobbly && <circle r={radius} strokeWidth={4} strokeDasharray="3 4" strokeLinecap="butt" />}
      <circle r={radius} className="shaded" />
      <circle r={rim} className={hub ? 'marked' : undefined} />
      {!hub && (
        <path
          className="thin"
          transform={`scale(${rim / 12})`}
          d="M-12 0h24M-6-10.4L6 10.4M6-10.4L-6 10.4"
        />
      )}
      <circle r={3} />
      {guard > 0 && <path className="marked" d={`M${-arch} 0a1 1 0 0 1 ${2 * arch} 0z`} />}
    </DrawnPart>
  );
}

/** A stretch of the body, or one half of it. */
function stretch(from: number, to: number, half?: Half): [from: number, to: number] {
  const middle = (from + to) / 2;
  return [half === 'front' ? middle : from, half === 'back' ? middle : to];
}

export function Elevation(hull: DrawnHull): ReactNode {
  const { view, shape, wheelsets } = hull;
  const [half, floor, nose, tail] = shape.size;
  const [from, to, roof] = shape.roof;
  const [[back, backRadius], [front, frontRadius]] = shape.wheels;
  const [middle, waist] = [(from + to) / 2, -(floor + tail) / 2];
  const [sillFrom, sillTo] = shape.sill ?? [
    back + backRadius + 5,
    frontRadius ? front - frontRadius - 5 : 36,
  ];
  // A cycle's ends are its fairings, above the wheels.
  const depth = shape.topside ? Infinity : 36;
  const [noseFoot, tailFoot] = [Math.max(floor, nose - depth), Math.max(floor, tail - depth)];
  const outlines: Partial<Record<Facing, (t: number, half?: Half) => string>> = {
    front: (t) => `M${half} ${-nose}l${t} 3V${-noseFoot - 2}l${-t} 2z`,
    back: (t) => `M${-half} ${-tail}l${-t} 3V${-tailFoot - 2}l${t} 2z`,
    top(t, which) {
      const [left, right] = stretch(from, to, which);
      return `M${left} ${-roof}l3 ${-t}H${right - 4}l4 ${t}z`;
    },
    underbody(t, which) {
      const [left, right] = stretch(sillFrom, sillTo, which);
      return `M${left} ${-floor}l2 ${t * 0.7}H${right - 2}L${right} ${-floor}z`;
    },
  };
  const plates = { ...shape.plates };
  for (const { id, facing, half: which, apart } of view.body.locations) {
    const outline = outlines[facing];
    if (outline && !apart) plates[id] = (t) => outline(t, which);
  }
  /** A part on one half stands a quarter of the length from the middle. */
  const along = (position: Position) =>
    ({ front: half / 2, back: -half / 2, whole: 0 })[facesAt(position)[0].half ?? 'whole'];
  const muzzleAt = (place: Position) => {
    const out = thicknessAt(view, place) - 12;
    const muzzles: Partial<Record<Facing, string>> = {
      front: `translate(${half + out} ${10 - nose})`,
      back: `translate(${-half - out} ${14 - tail}) scale(-1 1)`,
      top: `translate(${place === 'top' ? from + 8 : along(place) - 50} ${-roof - out}) rotate(-90)`,
      underbody: `translate(${along(place) / 2} ${-floor - 14}) rotate(90) scale(0.6)`,
    };
    return muzzles[facingAt(place)];
  };
  const seats: Seats = {
    top: [middle, -roof],
    front: [half, -nose],
    back: [-half, -tail],
    right: [0, waist],
    left: [10, waist - 4],
    underbody: [0, -floor],
  };
  for (const { position } of view.hull.mounts) {
    const [x, y] = seats[facingAt(position)];
    seats[position] ??= [x + along(position), y];
  }
  // A lone wheel runs inside the body, and a pair outside it.
  const wheels = (inside: boolean) =>
    wheelsets
      .filter(({ id, tyres }) => (tyres === 1 && id !== 'sidecar') === inside)
      .flatMap((set) => axlesOf(set).map((at) => <Wheel key={at} {...{ hull, set, at }} />));
  const helmet = shape.helmet && (
    <g transform={`translate(${shape.helmet.join(' ')})`}>
      <circle r={11} />
      <path className="shaded" d="M10-4H0q-2 7 10 8z" />
    </g>
  );
  const astride = shape.track === 0;
  return (
    <>
      <Mounts view={view} seats={seats} far />
      {wheels(true)}
      {view.body.places.map((place) => {
        const muzzle = muzzleAt(place);
        return (
          muzzle && (
            <Barrels
              key={place}
              view={view}
              place={place}
              transform={`${muzzle} scale(0.8)`}
              spread={26}
            />
          )
        );
      })}
      <DrawnPart field={fieldIn(view.id, 'body')} title="Body">
        <path d={shape.tubes} fill="none" strokeWidth={3.5} />
        {!astride && helmet}
        <path d={shape.shell} />
        <path d={shape.glass} className="shaded" />
        <path d={shape.seams} className="thin" />
        {shape.track === undefined && (
          <path
            className="thin"
            d={`M${half - 3} ${6 - nose}h-10v5h10M${3 - half} ${8 - tail}h7v7h-7`}
          />
        )}
      </DrawnPart>
      {astride && (
        <DrawnPart field="crew" title="Rider">
          {RIDER.map((d) => (
            <path key={d} d={d} />
          ))}
          {helmet}
        </DrawnPart>
      )}
      <Plates view={view} outlines={plates} />
      {wheels(false)}
      <Fittings {...hull} />
      {view.body.places
        .filter((place) => facingAt(place) === 'right')
        .map((place) => (
          <Ports
            key={place}
            {...{ view, place }}
            x={place === 'right' ? sillFrom + 24 : along(place) + 40}
            y={waist}
          />
        ))}
      <Mounts view={view} seats={seats} />
    </>
  );
}

type Anchor = 'front' | 'back' | 'deck' | 'roof' | 'floor';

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
  ['windjammer', 'roof', 'M-30 0v-24Q10-24 26 0z'],
  ['carrier', 'roof', 'M-34 0v-9q0-5 6-5H-4q12 2 14 14z'],
  ['sunroof', 'roof', 'M-12 0l-8-7l2-2L8 0z'],
  ['blades', 'floor', 'M-26-6h52q-12 9-62 9z'],
  ['jump-jets', 'floor', 'M-18 0h8l3 9h-14zM10 0h8l3 9h-14z'],
  ['side-door', 'floor', 'M-34-6v-26h16v26z'],
  ['windshell', 'floor', 'M50-62Q44-136-4-132Q34-122 42-62z'],
];

function Fittings({ view, shape }: DrawnHull): ReactNode {
  const [half, floor, nose, tail] = shape.size;
  const [from, to, roof] = shape.roof;
  const bumper = -(shape.topside ? floor : Math.max(floor, nose - 40));
  const places: Record<Anchor, string> = {
    front: `translate(${half + thickness(view, 'front')} ${bumper})`,
    back: `translate(${-half - thickness(view, 'back')} ${bumper}) scale(-1 1)`,
    deck: `translate(${-half} ${from < 20 - half ? -roof : -tail})`,
    roof: `translate(${(from + to) / 2} ${-roof - thicknessAt(view, 'top')})`,
    floor: `translate(0 ${-floor})`,
  };
  return view.hull.accessories.map(({ key, part, position }) => {
    const { id, name, origin } = view.body.accessoryRow(part);
    const [, anchor, outline] = FITTINGS.find(([word]) => !origin && id.includes(word)) ?? [];
    return (
      anchor && (
        <DrawnPart
          key={key}
          field={fieldIn(view.id, `accessory.${key}`)}
          title={name}
          lost={isLost(view, `${key}.1`)}
          transform={places[position === 'front' || position === 'back' ? position : anchor]}
        >
          <path className="marked" d={outline} />
        </DrawnPart>
      )
    );
  });
}
