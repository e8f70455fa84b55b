import { memo, use, type CSSProperties, type FC, type ReactNode } from 'react';
import { cornersOf, type Size } from '@/core/geometry/shapes';
import { range } from '@/core/numbers';
import { counterName, kindOf } from '@/games/car-wars/fight/map/counters';
import type { Counter, FightMap, Wall } from '@/games/car-wars/fight/map/schema';
import { isRubble, piecesOf, wallName } from '@/games/car-wars/fight/map/walls';
import { lineThrough, OnScreen, placing, ScaleContext } from './viewport';

// The floor and all that stands or lies on it. Shapes are about the origin, with the front up.

export function boxPath({ length, width }: Size): string {
  return `M${-width / 2} ${-length / 2}h${width}v${length}h${-width}z`;
}

export function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** A range band: each is −1 to hit. */
const BAND = 4;
/** Lines every so many inches, with their strength. Those that would be under 8 pixels apart are left out. */
const GRIDS = [
  [1 / 4, 0.06],
  [1, 0.11],
  [BAND, 0.18],
] as const;

export const Floor: FC<Pick<FightMap, 'width' | 'depth' | 'gates'>> = memo(function Floor(props) {
  const { width, depth, gates } = props;
  const k = use(ScaleContext);
  const every = (step: number, most: number) =>
    range(1, Math.ceil(most / step) - 1).map((count) => count * step);
  const ruling = (step: number) =>
    [
      ...every(step, width).map((x) => `M${x} 0V${-depth}`),
      ...every(step, depth).map((y) => `M0 ${-y}H${width}`),
    ].join('');
  const ruleMark = (x: number, y: number) => (
    <OnScreen key={`${x} ${y}`} at={{ x, y }}>
      <text className="quiet" x={x ? 0 : -12} y={x ? 15 : 4}>
        {x + y}″
      </text>
    </OnScreen>
  );
  const numbered = k * BAND < 30 ? 5 * BAND : BAND;
  return (
    <g className="inert">
      <rect className="floor" y={-depth} width={width} height={depth} />
      {GRIDS.filter(([step]) => step * k >= 8).map(([step, strength]) => (
        <path key={step} className="grid" strokeOpacity={strength} d={ruling(step)} />
      ))}
      {every(numbered, width).map((x) => ruleMark(x, 0))}
      {every(numbered, depth).map((y) => ruleMark(0, y))}
      {gates.map((gate, index) => (
        <path
          key={index}
          className="gate"
          transform={placing(gate)}
          d="M-.6 -.6V.9H.6V-.6M-.25 0L0 -.25L.25 0M-.25 .3L0 .05L.25 .3"
        />
      ))}
    </g>
  );
});

/** A mark in each cell of a box. The cells grow, so that a large box has no more than 20 a side. */
function strewn({ length, width }: Size, mark: (x: number, y: number, turn: number) => string) {
  const middles = (size: number) => {
    const count = Math.min(20, Math.ceil(size * 4));
    return range(1, count).map((cell) => ((cell - 0.5) / count - 0.5) * size);
  };
  return middles(width)
    .flatMap((x, column) =>
      middles(length).map((y, row) =>
        mark(x, y, Math.floor(Math.abs(Math.sin(column * 13 + row * 7) * 999)) % 3),
      ),
    )
    .join('');
}

const SHARDS = [
  'm-.09 .05l.07-.13l.1 .1z',
  'm-.06-.08l.14 .04l-.1 .12z',
  'm-.08 0l.13-.06l-.02 .14z',
];

function shards(size: Size): string {
  return strewn(size, (x, y, turn) => `M${x} ${y}${SHARDS[turn]}`);
}

function puddle({ length, width }: Size): string {
  const [x, y] = [width / 2, length / 2];
  return `M0 ${-y}C${1.3 * x} ${-y} ${x} ${-y / 3} ${0.8 * x} 0S${1.4 * x} ${y} 0 ${y}S${-0.8 * x} ${y / 3} ${-0.9 * x} ${-y / 5}S${-x} ${-y} 0 ${-y}z`;
}

/** A cloud that fills the box. */
function billow({ length, width }: Size, bulge: number): string {
  const side = (x: number, y: number) => {
    const count = Math.min(20, Math.ceil(Math.abs(x + y) * (length > 2 ? 1.3 : 3.5)));
    const radius = (Math.abs(x + y) / count) * bulge;
    return `a${radius} ${radius} 0 0 1 ${x / count} ${y / count}`.repeat(count);
  };
  const [w, l] = [width - 0.08, length - 0.08];
  return `M${-w / 2} ${-l / 2}${side(w, 0)}${side(0, l)}${side(-w, 0)}${side(0, -l)}z`;
}

const spike = (x: number, y: number) => `M${x} ${y}v-.07v.07l.06 .04l-.06-.04l-.06 .04`;
const pebble = (x: number, y: number, turn: number) => (turn ? '' : disc(x, y, 0.035));
const mine = (x: number, y: number) => disc(x, y, 0.06);
const tint = (colour: string, percent: number, base: string = 'transparent') =>
  `color-mix(in srgb, ${colour} ${percent}%, ${base})`;

const DANGER = { fill: tint('var(--danger)', 12), stroke: 'var(--danger)' };
const EARTH = { fill: tint('#a08a62', 22), stroke: '#8d7a56' };
const FLAMES = { fill: tint('var(--flame)', 65), stroke: 'var(--flame)' };

/** For a kind of wall or counter, the first whose pattern matches. Any other is a plain box. */
const LOOKS: [pattern: RegExp, colours: CSSProperties, shape?: (size: Size) => string][] = [
  [/mines/, DANGER, (size) => boxPath(size) + strewn(size, mine)],
  [/spikes/, DANGER, (size) => boxPath(size) + strewn(size, spike)],
  [/flaming/, FLAMES, (size) => billow(size, 0.55)],
  [/oil/, { fill: tint('#30264a', 80, 'var(--ink)'), stroke: '#7d6fb0' }, puddle],
  [/ice/, { fill: '#9fd8ee88', stroke: '#4ba3c7' }, puddle],
  [/paint/, { fill: '#d45aae80', stroke: '#d45aae' }, (size) => billow(size, 0.6)],
  [/smoke/, { fill: '#8b939c99', stroke: '#8b939c' }, (size) => billow(size, 0.6)],
  [/debris/, EARTH, shards],
  [/gravel/, EARTH, (size) => billow(size, 0.8) + strewn(size, pebble)],
  [/kerb|marker|lowWall/, { fill: tint('var(--ink)', 20, 'var(--floor)') }],
  [/barrier/, { fill: '#e5b93c' }],
  [/tree/, { fill: '#4c8a55', stroke: '#3f7a49' }],
];

const lookOf = (kind: string) => LOOKS.find(([pattern]) => pattern.test(kind));

const DrawnCounter = memo(function DrawnCounter({ id, counter }: { id: string; counter: Counter }) {
  const [, colours, shape = boxPath] = lookOf(counter.kind) ?? [];
  return (
    <g data-thing={id} style={colours}>
      <title>{counterName(counter)}</title>
      <path transform={placing(counter)} d={shape(counter)} />
      {counter.name && (
        <OnScreen at={counter}>
          <text className="haloed" y={-10}>
            {counter.name}
          </text>
        </OnScreen>
      )}
    </g>
  );
});

/** Those that hang in the air, which are drawn over the machines, or those that do not. */
export const LaidCounters: FC<{ of: FightMap['counters']; clouds?: true }> = memo(
  ({ of, clouds }) =>
    Object.entries(of)
      .filter(([, counter]) => kindOf(counter).cloud === clouds)
      .map(([id, counter]) => <DrawnCounter key={id} id={id} counter={counter} />),
);

/** A hipped roof, which tells a building from a walled yard. */
function roofOf({ length, width }: Size): string {
  const [x, y, hip] = [width / 2, length / 2, Math.min(length, width) / 2];
  const ends = [-1, 1].flatMap((across) =>
    [-1, 1].map((along) => `M${across * x} ${along * y}l${-across * hip} ${-along * hip}`),
  );
  return `${ends.join('')}M${hip - x} ${hip - y}L${x - hip} ${y - hip}`;
}

function WallShape({ wall }: { wall: Wall }): ReactNode {
  const transform = placing(wall);
  if (isRubble(wall)) return <path transform={transform} d={billow(wall, 3) + shards(wall)} />;
  const pieces = piecesOf(wall).map((piece) => `${lineThrough(...cornersOf(piece))}z`);
  return (
    <>
      {wall.kind === 'building' && (
        <g transform={transform}>
          <path className="inside" d={boxPath(wall)} />
          <path className="faint" d={roofOf(wall)} />
        </g>
      )}
      {wall.breaches && <path className="faint" transform={transform} d={boxPath(wall)} />}
      {wall.kind === 'tree' && !wall.breaches && (
        <circle fillOpacity={0.22} transform={transform} r={wall.width / 2 + 0.35} />
      )}
      <path d={pieces.join('')} />
    </>
  );
}

export const Walls: FC<Pick<FightMap, 'walls'>> = memo(function Walls({ walls }) {
  return Object.entries(walls).map(([id, wall]) => (
    <g key={id} data-thing={id} style={isRubble(wall) ? EARTH : lookOf(wall.kind)?.[1]}>
      <title>{`${wallName(wall)}, ${wall.dp} DP`}</title>
      <WallShape wall={wall} />
    </g>
  ));
});
