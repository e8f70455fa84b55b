import { range } from '@/core/numbers';
import type { BodyRow } from '@/games/car-wars/kinds/oversized/catalogue';
import type { Shape } from '@/games/car-wars/kinds/road/ui/drawing/shape';

// Twelve units are a foot. Each hull is drawn about its own middle.

/** A shape, and all that goes with it from `span[0]` to `span[1]`: a cab's frame, a trailer's tongue. */
export interface LongShape extends Shape {
  span: readonly [back: number, front: number];
}

const FOOT = 12;
const BEAM = [54, 54, 54] as const;
/** The length of frame behind a cab, for a fifth wheel or for a carrier. */
const FRAME = { tractor: 140, cab: 188 };

/** One piece of path at each of several places, evenly spaced between two ends. */
function repeated(from: number, to: number, gap: number, piece: (x: number) => string): string {
  const count = Math.max(1, Math.round((to - from) / gap));
  return range(1, count - 1)
    .map((step) => piece(Math.round(from + ((to - from) * step) / count)))
    .join('');
}

function cabShape({ id, kind, style }: BodyRow): LongShape {
  const [bonnet, sleeper] = [style === 'longnose' ? 60 : 0, id.includes('sleeper') ? 44 : 0];
  const half = (84 + bonnet + sleeper) / 2;
  const [screen, roof] = [half - bonnet, bonnet ? 120 : 130];
  const tail = -half - (kind === 'cab' ? FRAME.cab : FRAME.tractor);
  const door = screen - 58;
  const nose = bonnet ? `L${screen}-84L${half - 6}-78q6 1 6 8V-24` : `L${half}-82V-24`;
  return {
    shell: `M${-half}-24V${6 - roof}q0-6 6-6H${screen - 16}q7 0 8 7${nose}zM${-half}-34H${tail}v-12H${-half}z${kind === 'tractor' ? `M${tail + 34}-46l4-8h40l8 8z` : ''}M${half - 14}-24v-12h17v12z`,
    glass: `M${door + 6}-86V${12 - roof}H${screen - 15}L${screen - 9}-86z${sleeper ? `M${12 - half}-92v-16h18v16z` : ''}M${-half - 52}-22v-18h46v18z`,
    seams: `M${door} ${6 - roof}V-56H${screen - 6}V-82M${door + 6}-76h10M${door}-50h-14M${-half}-62H${door}${bonnet ? `M${screen}-84V-52${repeated(screen + 6, half - 10, 8, (x) => `M${x}-72v12`)}` : ''}`,
    tubes: `M${-half - 5}-46V${-roof - 12}l-7-6`,
    wheels: { back: [tail + 28, 22], front: [bonnet ? half - 40 : half - 42, 22] },
    tandem: 52,
    size: [half, 24, bonnet ? 76 : 82, roof - 6],
    roof: [4 - half, screen - 12, roof],
    sill: [-half, Math.max(half - 68, 20 - half)],
    beam: bonnet ? [54, 54, 40] : BEAM,
    topside: {
      under: `M${-half}-20H${tail}v40H${-half}z${kind === 'tractor' ? `M${tail + 36}-5a22 22 0 1 1 0 10l22-5z` : ''}`,
      glass: `M${screen - 18}-44h12q8 44 0 88h-12z`,
      seams: `M${8 - half}-44H${screen - 18}M${8 - half} 44H${screen - 18}${bonnet ? `M${screen}-22L${half}-18M${screen} 22L${half} 18` : ''}`,
    },
    span: [tail, half],
  };
}

function busShape({ feet }: BodyRow): LongShape {
  const half = (feet * FOOT) / 2;
  const [door, back] = [half - 44, Math.max(28, 3 * feet - 30) - half];
  const panes = repeated(8 - half - 40, door - 6, 40, (x) => `M${x}-76v-32h34v32z`);
  return {
    shell: `M${-half}-20v-88q0-14 14-14H${half - 20}q12 0 14 12l6 42v48z`,
    glass: `${panes}M${door + 4}-66v-42h24l6 42z`,
    seams: `M${-half}-64H${door}M${-half}-58H${door}M${door}-112v88h36M${door + 18}-66v42${repeated(back + 84, door - 60, 48, (x) => `M${x}-52v32`)}`,
    wheels: { back: [back, 21], front: [feet < 30 ? door + 8 : door - 30, 21] },
    tandem: 52,
    size: [half, 20, 68, 104],
    roof: [12 - half, half - 16, 122],
    sill: [back + 78, door - 56],
    beam: BEAM,
    topside: {
      under: '',
      glass: `M${half - 22}-46h12q8 46 0 92h-12z`,
      seams: `M${10 - half}-44H${half - 22}M${10 - half} 44H${half - 22}`,
    },
    span: [-half, half],
  };
}

/** The frame of a carrier or trailer: the heights of its floor and roof, and what it runs on. */
function underframe({ kind, feet, backTyres }: BodyRow, half: number, shift = 0) {
  const nose = half - shift;
  if (kind === 'carrier') return { floor: 50, roof: 142, radius: 0, back: 0, tongue: 0, tubes: '' };
  if (kind === 'semi-trailer') {
    const tubes = `M${nose - 130}-52V-5h-8h16M${nose - 36}-52v9M${6 - half - shift}-52v26h8`;
    return { floor: 52, roof: 152, radius: 22, back: 44 - half, tongue: 0, tubes };
  }
  const radius = feet < 6 ? 11 : 16;
  const floor = radius + 8;
  const roof = floor + Math.min(92, 12 + 8 * feet);
  const back = -half / 5 - (backTyres > 2 ? 21 : 0);
  const tubes = `M${nose} ${-floor - 3}h34v-5M${nose + 14} ${-floor - 3}V-3`;
  return { floor, roof, radius, back, tongue: 40, tubes };
}

type Walls = Pick<Shape, 'shell' | 'glass' | 'seams'> & { above: string };

function wallsOf({ style }: BodyRow, half: number, floor: number, roof: number): Walls {
  const high = roof - floor;
  const box = `M${-half} ${-floor}V${4 - roof}l4-4H${half - 4}l4 4V${-floor}z`;
  const rails = `M${-half} ${-floor - 7}H${half}M${-half} ${8 - roof}H${half}`;
  const across = (gap: number) => repeated(-half, half, gap, (x) => `M${x}-54v108`);
  switch (style) {
    case 'reefer':
      return {
        shell: box,
        glass: `M${half - 30} ${14 - roof}h24v${high * 0.4}h-24z`,
        seams: `${rails}M${-half} ${-floor - high * 0.3}H${half}M${-half} ${-floor - high * 0.36}H${half}M${10 - half} ${8 - roof}V${-floor - 7}`,
        above: `M${half - 34}-30h26v60h-26z`,
      };
    case 'tanker': {
      const bulge = Math.min(24, half / 3);
      return {
        shell: `M${bulge - half} ${-floor - 7}a${bulge} ${(high - 7) / 2} 0 0 1 0 ${7 - high}H${half - bulge}a${bulge} ${(high - 7) / 2} 0 0 1 0 ${high - 7}zM${-half} ${-floor}v-7H${half}v7z`,
        glass: repeated(-half, half, 120, (x) => `M${x - 36} ${-roof}v6h20v-6z`),
        seams: `${repeated(-half, half, 60, (x) => `M${x} ${-roof}V${-floor - 7}m4 0V${-roof}`)}M${6 - half} ${-floor - high * 0.7}H${half - 6}`,
        above: `${across(60)}M${-half}-14H${half}M${-half} 14H${half}`,
      };
    }
    case 'dumper':
      return {
        shell: `M${12 - half} ${-floor}L${-half} ${-roof}H${half - 18}l6-12h12V${-floor}z`,
        glass: `M${-half} ${-roof}H${half - 18}v7H${1 - half}z`,
        seams: repeated(-half, half, 36, (x) => `M${x - 3} ${7 - roof}V${-floor}m6 0V${7 - roof}`),
        above: `M${8 - half}-46H${half - 18}v92H${8 - half}z`,
      };
    default:
      return {
        shell: box,
        glass: '',
        seams: rails + repeated(-half, half, 24, (x) => `M${x} ${8 - roof}V${-floor - 7}`),
        above: across(48),
      };
  }
}

/** A flatbed's hull is its box, which stands at the front of its bed. */
function flatbed(row: BodyRow, whole: LongShape, floor: number): LongShape {
  const [length] = whole.size;
  const half = Math.min(26, length / 2);
  const [shift, deck] = [length - half, floor + 9];
  const [tail, roof, upper] = [-length - shift, deck + 2.2 * half, deck + 84];
  const dual = row.beds?.includes('upper-front');
  const middle = (tail - half) / 2;
  const slab = (from: number, to: number, height: number) => (t: number) =>
    `M${from} ${-height}l2 ${-t}H${to - 2}l2 ${t}z`;
  const { back, front } = whole.wheels;
  return {
    ...whole,
    shell: `M${tail} ${-floor}V${-deck}H${half}V${-floor}zM${-half} ${-deck}V${-roof}H${half - 5}l5 5V${-deck}z${dual ? `M${tail} ${8 - upper}v-8H${-half}v8z` : ''}`,
    glass: '',
    seams: `M${6 - half} ${6 - roof}H${half - 6}V${-deck - 6}H${6 - half}z${repeated(tail, -half, 30, (x) => `M${x} ${-floor}V${-deck}`)}`,
    tubes:
      underframe(row, length, shift).tubes +
      (dual ? repeated(tail - 96, -half + 96, 104, (x) => `M${x} ${-deck}V${-upper}`) : ''),
    wheels: { back: [back[0] - shift, back[1]], front: [front[0] - shift, front[1]] },
    size: [half, floor, roof, roof],
    roof: [-half, half, roof],
    sill: [-half, half],
    plates: {
      bed: slab(tail, -half, deck),
      'bed-front': slab(middle, -half, deck),
      'bed-back': slab(tail, middle, deck),
      'upper-front': slab(middle, -half, upper),
      'upper-back': slab(tail, middle, upper),
    },
    topside: {
      under: `M${-half}-54H${tail}v108H${-half}z`,
      glass: '',
      seams: [-27, 0, 27].map((y) => `M${tail} ${y}H${-half}`).join(''),
    },
    span: [tail, whole.span[1] - shift],
  };
}

function loadShape(row: BodyRow): LongShape {
  const half = (row.feet * FOOT) / 2;
  const { floor, roof: full, radius, back, tongue, tubes } = underframe(row, half);
  const roof = row.style === 'dumper' ? floor + (full - floor) * 0.72 : full;
  const { above, ...walls } = wallsOf(row, half, floor, roof);
  const under = tongue ? `M${half}-26l${tongue} 26l${-tongue} 26z` : '';
  const shape: LongShape = {
    ...walls,
    tubes,
    wheels: { back: [back, radius], front: [half - 62, radius] },
    tandem: 2 * radius + 10,
    size: [half, floor, roof, roof],
    roof: [-half, half, roof],
    sill: [-half, half],
    beam: BEAM,
    topside: { under, glass: '', seams: above },
    span: [-half, half + tongue],
  };
  return row.beds ? flatbed(row, shape, floor) : shape;
}

export function shapeOf(row: BodyRow): LongShape {
  if (row.style === 'cabover' || row.style === 'longnose') return cabShape(row);
  return row.style === 'bus' ? busShape(row) : loadShape(row);
}
