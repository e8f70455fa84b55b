import { joined } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { shownName } from '@/core/schema';
import { HALVES, type LocationId } from '@/games/car-wars/design/terms';
import { firstBody, readOtherBody } from '@/games/car-wars/kinds/road/notation/opening';
import { flag, ROAD_READERS, roadNames } from '@/games/car-wars/kinds/road/notation/words';
import { amounts } from '@/games/car-wars/notation/parse/read-armour';
import { readFields } from '@/games/car-wars/notation/parse/read-custom';
import {
  CARGO_REMARK,
  printed,
  readRoom,
  setting,
} from '@/games/car-wars/notation/parse/read-statements';
import { fault, type Meaning, type Wording } from '@/games/car-wars/notation/parse/term';
import { crossed, namesIn, spelt, type Name } from '@/games/car-wars/notation/parse/vocabulary';
import {
  BODIES,
  bodiesOf,
  PLANTS,
  suitsTruckPlant,
  type BodyKind,
  type BodyRow,
} from '../catalogue';
import { BEDS, oversizedSchemas } from '../schema';

const TEN_WHEELER = 'ten-wheeler|10-wheeler';

/** What may follow a body's size and style, and what may follow its style alone. */
const NOUNS: Partial<Record<BodyKind, [sized: string, unsized?: string]>> = {
  carrier: ['carrier', 'carrier'],
  'semi-trailer': ['trailer|semi|semi-trailer', 'semi|semi-trailer'],
  'car-trailer': ['trailer|car trailer'],
};

/** "40' van", "40-foot van semi", "Cabover", "Sleeper longnose". */
function namesOf({ id, name, kind, style, feet }: BodyRow): string[] {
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
  return [
    plain,
    sized ? crossed(plain, sized) : [],
    unsized ? crossed(styles, unsized) : [],
  ].flat();
}

const bodyNames = (row: BodyRow) => spelt(namesOf(row).join('|').split('|'));
const MAIN_BODIES = BODIES.filter(({ kind }) => kind !== 'carrier');
const IDS = new Lexicon(MAIN_BODIES.map((row) => [bodyNames(row), row.id] as const));

/** The id of a body, or else what kind of vehicle it is. */
export function readBody(cursor: Cursor): string | undefined {
  return cursor.take(IDS) ?? readOtherBody(cursor);
}

const PLANT_NOUNS = {
  electric: 'power plant|truck power plant|electric power plant|electric',
  gas: 'engine|gas engine|truck engine|gas truck engine|truck gas engine',
};

const NAMES: Name[] = [
  ...MAIN_BODIES.map((row): Name => [bodyNames(row), [{ kind: 'body', id: row.id }]]),
  ...PLANTS.flatMap(({ id, kind }) =>
    namesIn({ [crossed(id.replace(/-.*/, ''), PLANT_NOUNS[kind])]: { kind: 'plant', part: id } }),
  ),
  ...namesIn({ 'turbocharger|turbocharged': { kind: 'option', id: 'truck-turbocharger' } }),
  ...roadNames(suitsTruckPlant),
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

const UPPER = 'upper|upper bed|upper deck|upper level';

const LOCATIONS = new Lexicon<readonly LocationId[]>([
  ...HALF_NAMES.map(({ place, words, letters }) => [`${words}|${letters}`, [place]] as const),
  ...BEDS.map(({ id, name }) => [name, [id]] as const),
  [UPPER, ['upper']],
]);

const DECKS = phrases({ 'bed|lower bed|lower|lower deck|lower level': 'bed', [UPPER]: 'upper' });

/** "Bed F 22, B 22": the second letter is the bed's back half, and not the back of the box. */
function readDeck(cursor: Cursor): Meaning[] | undefined {
  const deck = cursor.take(DECKS);
  const halves = HALVES.flatMap((half): Meaning[] => {
    cursor.skip(':,');
    const found = cursor.accept(`${half}|${half.charAt(0)}`) ? amounts(cursor) : [];
    return found[0] ? [{ kind: 'points', locations: [`${deck}-${half}`], amounts: found }] : [];
  });
  return deck && halves[1] ? halves : undefined;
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
  return figure && value !== undefined ? printed(figure, value) : undefined;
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
  const { data: tower } = oversizedSchemas.tower.safeParse({ name, ...fields });
  return tower
    ? setting(`Towed by ${shownName(name)}`, { tower })
    : fault('What tows it was left out: some of its figures are missing or past a limit.');
}

const CARRIER: Meaning = { kind: 'hull', hull: 'carrier' };

const TRUCK_NAMES = [
  ...bodiesOf('carrier').map((row): Name => [
    bodyNames(row),
    [CARRIER, { kind: 'body', id: row.id }],
  ]),
  ...namesIn({ carrier: CARRIER, 'cab:|together:|combined:': { kind: 'hull', hull: 'main' } }),
];

/** The words of a truck's block, a bus's or a trailer's. */
export function oversizedWords(game: string): Wording {
  const halves = HALF_NAMES.flatMap(({ place, words }) =>
    namesIn({ [words]: { kind: 'place', place } }),
  );
  const tower = game === 'trailer' ? [readTower] : [];
  return {
    readers: [firstBody(readBody), readDeck, readLimit, ...tower, ...ROAD_READERS],
    names: new Lexicon([...(game === 'truck' ? TRUCK_NAMES : halves), ...NAMES]),
    locations: LOCATIONS,
    armourWords: phrases<Meaning>({ sloped: flag('sloped'), box: { kind: 'filler' } }),
  };
}
