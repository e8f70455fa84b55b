import { joined, pounds } from '@/core/format';
import { checked } from '@/core/notation/checked';
import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import type { Reader } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { HALVES, type LocationId } from '@/games/car-wars/design/terms';
import { CHASSIS, EQUIPMENT } from '@/games/car-wars/kinds/road/catalogue';
import { buyRoadPart, buyTyres, finishRoad } from '@/games/car-wars/kinds/road/notation/buy';
import {
  firstBody,
  opensBlock,
  readOpening,
  readOtherBody,
} from '@/games/car-wars/kinds/road/notation/opening';
import { flag, ROAD_READERS, roadNames } from '@/games/car-wars/kinds/road/notation/words';
import type { Audited } from '@/games/car-wars/notation/build/draft';
import { seesWithin } from '@/games/car-wars/notation/find';
import { readPair } from '@/games/car-wars/notation/parse/read-armour';
import { readFields } from '@/games/car-wars/notation/parse/read-parts';
import {
  CARGO_REMARK,
  labelledFigure,
  readRoom,
  setting,
} from '@/games/car-wars/notation/parse/read-statements';
import { fault, type Meaning } from '@/games/car-wars/notation/parse/term';
import {
  crossed,
  namesIn,
  nearestNames,
  spelt,
  type Name,
} from '@/games/car-wars/notation/parse/vocabulary';
import { vehicleReader } from '@/games/car-wars/notation/reader';
import {
  BODIES,
  bodiesOf,
  bodyRow,
  chassisFor,
  PLANTS,
  suitsTruckPlant,
  type BodyKind,
  type BodyRow,
} from '../catalogue';
import { heaviestCarrier, heaviestTrailer } from '../derive';
import { addCarrier } from '../edits';
import type { OversizedRules } from '../game';
import { BEDS, oversizedSchemas, type Oversized } from '../schema';

const TEN_WHEELER = 'ten-wheeler|10-wheeler';

/** What may follow a body's size and style, and what may follow its style alone. */
const NOUNS: Partial<Record<BodyKind, [sized: string, unsized?: string]>> = {
  carrier: ['carrier', 'carrier'],
  'semi-trailer': ['trailer|semi|semi-trailer', 'semi|semi-trailer'],
  'car-trailer': ['trailer|car trailer'],
};

/** "40' van", "40-foot van semi", "Cabover", "Sleeper longnose". */
function namesOf({ id, name, kind, style, feet }: BodyRow): (string | undefined)[] {
  if (kind === 'cab')
    return [name, style, crossed(style, `cab|${TEN_WHEELER}`), crossed(TEN_WHEELER, style)];
  if (kind === 'tractor')
    return [name, name.replace(' tractor', ''), name.replace('Standard ', '')];
  if (id === 'minibus') return [name];
  const dual = id === 'semi-dual-flatbed';
  const styles = dual ? crossed('dual-level|dual|two-level', 'flatbed') : style;
  const mini = style === 'van' ? 'mini' : 'mini|mini-van';
  const sizes = id.includes('mini') ? mini : `${feet}|${feet} ft|${feet} ft.|${feet} foot`;
  const [sized, unsized] = NOUNS[kind] ?? [];
  const plain = crossed(sizes, styles);
  return [plain, sized && crossed(plain, sized), unsized && crossed(styles, unsized)];
}

const bodyNames = (row: BodyRow) => spelt(joined('|', namesOf(row)).split('|'));
const MAIN_BODIES = BODIES.filter(({ kind }) => kind !== 'carrier');
const IDS = new Lexicon(MAIN_BODIES.map((row) => [bodyNames(row), row.id] as const));

/** The id of a body, or else what kind of vehicle it is. */
function readBody(cursor: Cursor): string | undefined {
  return cursor.take(IDS) ?? readOtherBody(cursor);
}

function bodyTerms(rows: readonly BodyRow[], ...hull: Meaning[]): Name[] {
  return rows.map((row) => [bodyNames(row), [...hull, { kind: 'body', id: row.id }]]);
}

const PLANT_NOUNS = {
  electric: 'power plant|truck power plant|electric power plant|electric',
  gas: 'engine|gas engine|truck engine|gas truck engine|truck gas engine',
};

const NAMES: Name[] = [
  ...bodyTerms(MAIN_BODIES),
  ...PLANTS.flatMap(({ id, kind }) =>
    namesIn({ [crossed(id.replace(/-.*/, ''), PLANT_NOUNS[kind])]: { kind: 'plant', part: id } }),
  ),
  ...namesIn({ 'turbocharger|turbocharged': { kind: 'option', id: 'truck-turbocharger' } }),
  ...roadNames(suitsTruckPlant),
];

const CARRIER: Meaning = { kind: 'hull', hull: 'carrier' };
const CARRIER_NAMES = [
  ...bodyTerms(bodiesOf('carrier'), CARRIER),
  ...namesIn({ carrier: CARRIER, 'cab:|together:|combined:': { kind: 'hull', hull: 'main' } }),
];

const SIDES = ['left', 'right', 'top', 'underbody'] as const;
const HALF_WORDS = { front: 'front|forward', back: 'back|rear' };

/** Each half of a side, with its names: "left back" and "LB". "Back left" is a corner. */
const HALF_NAMES = SIDES.flatMap((side) =>
  HALVES.map((half) => {
    const reversed = (side === 'top' || side === 'underbody') && crossed(HALF_WORDS[half], side);
    const words = joined('|', [crossed(side, HALF_WORDS[half]), reversed]);
    return { place: `${side}-${half}` as const, words, letters: side.charAt(0) + half.charAt(0) };
  }),
);
const HALF_PLACES = HALF_NAMES.flatMap(({ place, words }) =>
  namesIn({ [words]: { kind: 'place', place } }),
);

const UPPER = 'upper|upper bed|upper deck|upper level';

const LOCATION_NAMES = new Lexicon<readonly LocationId[]>([
  ...HALF_NAMES.map(({ place, words, letters }) => [`${words}|${letters}`, [place]] as const),
  ...BEDS.map(({ id, name }) => [name, [id]] as const),
  [UPPER, ['upper']],
]);

const DECKS = phrases({ 'bed|lower bed|lower|lower deck|lower level': 'bed', [UPPER]: 'upper' });

/** "Bed F 22, B 22": the second letter is the bed's back half, and not the back of the box. */
function readDeck(cursor: Cursor): Meaning[] | undefined {
  const deck = cursor.take(DECKS);
  return deck && readPair(cursor, { 'front|f': `${deck}-front`, 'back|b': `${deck}-back` });
}

const LIMITS = phrases({
  'max trailer weight|maximum trailer weight': 'heaviestTrailer',
  'max carrier weight|maximum carrier weight': 'heaviestCarrier',
});

/** What Combat Garage prints after a truck's totals. */
function readLimit(cursor: Cursor): Meaning | undefined {
  if (cursor.accept('overall cargo')) return readRoom(cursor) && CARGO_REMARK;
  const figure = cursor.take(LIMITS);
  cursor.skip(':');
  const value = cursor.amount();
  cursor.accept('lbs|lb');
  return figure && value !== undefined ? labelledFigure(figure, value) : undefined;
}

const TOWER_FIGURES = phrases({
  weighs: 'weight',
  'power factors': 'powerFactors',
  moves: 'moves',
  'speed factor': 'speedFactor',
  'speed loss': 'speedLoss',
  'hitch bears': 'hitch',
});
const TOWER_WORDS = phrases({ 'fifth wheel': { fifthWheel: true } });

/** `Towed by "Name" (weighs 13,465, power factors 46,000, …)`, as the stat block writes it. */
function readTower(cursor: Cursor): Meaning | undefined {
  const name = cursor.accept('towed by') ? cursor.quoted() : undefined;
  if (name === undefined || !cursor.mark('(')) return undefined;
  const fields = readFields(cursor, TOWER_FIGURES, TOWER_WORDS);
  if (!fields) return undefined;
  const tower = checked(oversizedSchemas.tower, { name, ...fields });
  return 'value' in tower
    ? setting(`Towed by ${shownName(name)}`, { tower: tower.value })
    : fault(`What tows it was left out. ${tower.problem}`);
}

const suggest = nearestNames([...BODIES, ...CHASSIS, ...PLANTS, ...EQUIPMENT]);

const GAMES: Record<BodyKind, string> = {
  cab: 'truck',
  carrier: 'truck',
  tractor: 'truck',
  bus: 'bus',
  'semi-trailer': 'trailer',
  'car-trailer': 'trailer',
};

function gameOf(body: string | undefined): string | undefined {
  const row = BODIES.find(({ id }) => id === body);
  return row ? GAMES[row.kind] : body?.replace(/^a /, '');
}

/** How many tokens before a carrier are searched for its cab. */
const REACH_BACK = 1000;

/** "15' Van" after a cab is its carrier, unless it goes on to a chassis or tyres of its own. */
function seesCarrier(cursor: Cursor, body: string): boolean {
  const { tokens, at } = cursor;
  if (!body.endsWith('-15') || seesWithin(cursor, 'chassis|tyres', 12)) return false;
  return tokens
    .slice(Math.max(0, at - REACH_BACK), at)
    .some(({ text }) => /^(cabover|longnose|cab|nose)$/.test(text));
}

/** A trailer may list nothing that other vehicles do, but for its tyres. */
function opens(cursor: Cursor): boolean {
  const body = cursor.peek(() => readOpening(cursor, readBody)) ?? '';
  const towed = /^(semi|trailer)-/.test(body);
  return !seesCarrier(cursor, body) && opensBlock(cursor, readBody, towed ? 1 : 2);
}

/** Tyres beyond a semi-trailer's own eight are at its front. */
function addWheels(design: Oversized, total: number): void {
  const { kind, backTyres } = bodyRow(design.body);
  const extra = total - backTyres;
  if (kind === 'semi-trailer' && (extra === 2 || extra === 4)) design.frontTyres = extra;
}

function limit(label: string, ours: (figures: VehicleFigures) => number): Audited {
  return { label, format: pounds, tolerance: 8, meanings: (_, whole) => [ours(whole)] };
}

export function oversizedReader(rules: OversizedRules): Reader<Oversized> {
  const tower = rules.id === 'trailer' ? [readTower] : [];
  return vehicleReader<Oversized>({
    rules,
    suggest,
    opens,
    readers: [firstBody(readBody), readDeck, readLimit, ...tower, ...ROAD_READERS],
    names: new Lexicon([...(rules.id === 'truck' ? CARRIER_NAMES : HALF_PLACES), ...NAMES]),
    locations: LOCATION_NAMES,
    armourWords: phrases<Meaning>({ sloped: flag('sloped'), box: { kind: 'filler' } }),
    claims: (cursor) => gameOf(readOpening(cursor, readBody)) === rules.id,
    figures: {
      heaviestTrailer: limit('Heaviest trailer', heaviestTrailer),
      heaviestCarrier: limit('Heaviest carrier', heaviestCarrier),
    },
    start(body) {
      const plant = rules.blank.plant && { plant: { part: rules.blank.plant.part } };
      const { data } = rules.schema.safeParse({ name: `Imported ${rules.id}`, body, ...plant });
      if (data) return data;
      throw new Refusal(
        `This ${rules.id} has no body that the rules know. Give its size and kind, such as “${bodyRow(rules.blank.body).name}”.`,
      );
    },
    attach(design, body) {
      if (!body || bodyRow(body).kind !== 'carrier')
        return 'The carrier was left out. It needs a kind, such as “15-ft van”.';
      addCarrier(design, body);
    },
    prepare: (draft) => buyTyres(draft, (total) => addWheels(draft.design, total)),
    buy: buyRoadPart,
    finish: (draft) => finishRoad(draft, chassisFor(bodyRow(draft.design.body)).length > 1),
  });
}
