import { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { shownName } from '@/core/schema';
import { HALVES, type LocationId } from '@/games/car-wars/design/terms';
import { firstBody, readOtherBody } from '@/games/car-wars/kinds/road/notation/opening';
import { flag, ROAD_READERS, roadNames } from '@/games/car-wars/kinds/road/notation/words';
import { amounts } from '@/games/car-wars/notation/parse/read-armour';
import { readRoom } from '@/games/car-wars/notation/parse/read-figures';
import { fault, setting } from '@/games/car-wars/notation/parse/read-settings';
import { spelt } from '@/games/car-wars/notation/parse/spellings';
import type { Meaning, Wording } from '@/games/car-wars/notation/parse/term';
import { namesIn } from '@/games/car-wars/notation/parse/vocabulary';
import { BODIES, bodiesOf, PLANTS, suitsTruckPlant, type BodyRow } from '../catalogue';
import { BEDS, oversizedSchemas } from '../schema';

/** "40' van", "40-foot van semi", "Cabover", "Sleeper longnose". */
function namesOf({ id, name, kind, style, feet }: BodyRow): string[] {
  if (kind === 'cab')
    return [
      name,
      style,
      `${style} cab`,
      `${style} ten-wheeler`,
      `${style} 10-wheeler`,
      `ten-wheeler ${style}`,
      `10-wheeler ${style}`,
    ];
  if (kind === 'tractor')
    return [name, name.replace(' tractor', ''), name.replace('Standard ', '')];
  if (id === 'minibus') return [name];
  const types =
    id === 'semi-dual-flatbed'
      ? ['dual-level flatbed', 'dual flatbed', 'two-level flatbed']
      : [style];
  const sizes = id.includes('mini')
    ? ['mini', ...(style === 'van' ? [] : ['mini-van'])]
    : ['', ' ft', ' ft.', ' foot'].map((unit) => `${feet}${unit}`);
  const nouns = {
    carrier: ['carrier'],
    bus: [],
    'semi-trailer': ['trailer', 'semi', 'semi-trailer'],
    'car-trailer': ['trailer', 'car trailer'],
  }[kind];
  const plain = sizes.flatMap((size) => types.map((type) => `${size} ${type}`));
  const unsized =
    kind === 'carrier' || kind === 'semi-trailer' ? nouns.filter((noun) => noun !== 'trailer') : [];
  return [
    ...plain,
    ...plain.flatMap((each) => nouns.map((noun) => `${each} ${noun}`)),
    ...unsized.flatMap((noun) => types.map((type) => `${type} ${noun}`)),
  ];
}

function bodyNames<Value>(rows: readonly BodyRow[], valueOf: (id: string) => Value) {
  return rows.flatMap((row) => spelt(namesOf(row)).map((name) => [name, valueOf(row.id)] as const));
}

const IDS = new Lexicon(
  bodyNames(
    BODIES.filter(({ kind }) => kind !== 'carrier'),
    (id) => id,
  ),
);

/** The id of a body, or else what kind of vehicle it is. */
export function readBody(cursor: Cursor): string | undefined {
  return cursor.take(IDS) ?? readOtherBody(cursor);
}

const PLANT_NAMES = PLANTS.flatMap(({ id, kind }) => {
  const nouns =
    kind === 'gas'
      ? ['engine', 'gas engine', 'truck engine', 'gas truck engine', 'truck gas engine']
      : ['power plant', 'truck power plant', 'electric power plant', 'electric'];
  const names = nouns.map((noun) => `${id.replace(/-.*/, '')} ${noun}`);
  return namesIn({ [names.join('|')]: { kind: 'plant', part: id } });
});

const SIDES = ['left', 'right', 'top', 'underbody'] as const;
const HALF_WORDS = { front: ['front', 'forward'], back: ['back', 'rear'] };

/** Each half of a side, with its names: "left back" and "LB". "Back left" is a corner. */
const HALF_NAMES = SIDES.flatMap((side) =>
  HALVES.map((half) => {
    const words = HALF_WORDS[half].flatMap((word) => [
      `${side} ${word}`,
      ...(side === 'top' || side === 'underbody' ? [`${word} ${side}`] : []),
    ]);
    return {
      position: `${side}-${half}` as const,
      words: words.join('|'),
      letters: side.charAt(0) + half.charAt(0),
    };
  }),
);

const LOCATIONS = phrases<readonly LocationId[]>({
  ...Object.fromEntries(
    HALF_NAMES.map(({ position, words, letters }) => [`${words}|${letters}`, [position]]),
  ),
  ...Object.fromEntries(BEDS.map(({ id, name }) => [name, [id]])),
  'upper|upper bed|upper deck|upper level': ['upper'],
});

const DECKS = phrases({
  'bed|lower bed|lower|lower deck|lower level': 'bed',
  'upper|upper bed|upper deck|upper level': 'upper',
});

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
  if (cursor.accept('overall cargo'))
    return (
      readRoom(cursor) && {
        kind: 'filler',
        note: 'Cargo is whatever is left over, so its figures buy nothing.',
      }
    );
  const figure = cursor.take(LIMITS);
  cursor.skip(':');
  const value = cursor.amount();
  cursor.accept('lbs|lb');
  return figure && value !== undefined
    ? { kind: 'figure', figure, value, labelled: true }
    : undefined;
}

const TOWER_FIGURES = phrases({
  weighs: 'weight',
  'power factors': 'powerFactors',
  moves: 'moves',
  'speed factor': 'speedFactor',
  'speed loss': 'speedLoss',
  'hitch bears': 'hitch',
});

/** `Towed by "Name" (weighs 13,465, power factors 46,000, …)`, as the stat block writes it. */
function readTower(cursor: Cursor): Meaning | undefined {
  const name = cursor.accept('towed by') ? cursor.quoted() : undefined;
  if (name === undefined || !cursor.mark('(')) return undefined;
  const fields: Record<string, unknown> = { name };
  while (!cursor.mark(')')) {
    cursor.skip(',');
    const key = cursor.take(TOWER_FIGURES);
    if (key) fields[key] = cursor.number();
    else if (cursor.accept('fifth wheel')) fields.fifthWheel = true;
    else return undefined;
  }
  const { data: tower } = oversizedSchemas.tower.safeParse(fields);
  return tower
    ? setting(`Towed by ${shownName(name)}`, { tower })
    : fault('What tows it was left out: some of its figures are missing or past a limit.');
}

const CARRIER: Meaning = { kind: 'hull', hull: 'carrier' };

/** The words of a truck's block, a bus's or a trailer's. */
export function oversizedWords(game: string): Wording {
  const own =
    game === 'truck'
      ? [
          ...bodyNames(bodiesOf('carrier'), (id): Meaning[] => [CARRIER, { kind: 'body', id }]),
          ...namesIn({
            carrier: CARRIER,
            'cab:|together:|combined:': { kind: 'hull', hull: 'main' },
          }),
        ]
      : HALF_NAMES.flatMap(({ position, words }) =>
          namesIn({ [words]: { kind: 'place', place: position } }),
        );
  return {
    readers: [
      firstBody(readBody),
      readDeck,
      readLimit,
      ...(game === 'trailer' ? [readTower] : []),
      ...ROAD_READERS,
    ],
    names: new Lexicon([
      ...own,
      ...bodyNames(
        BODIES.filter(({ kind }) => kind !== 'carrier'),
        (id): Meaning[] => [{ kind: 'body', id }],
      ),
      ...PLANT_NAMES,
      ...namesIn({ 'turbocharger|turbocharged': { kind: 'option', id: 'truck-turbocharger' } }),
      ...roadNames(suitsTruckPlant),
    ]),
    locations: LOCATIONS,
    armourWords: phrases<Meaning>({ sloped: flag('sloped'), box: { kind: 'filler' } }),
  };
}
