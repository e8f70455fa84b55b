import { capitalised } from '@/core/format';
import { BlockDraft, type Figure, type Source } from '@/core/notation/block-draft';
import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, lexiconOf, phrases } from '@/core/notation/lexicon';
import type { Knows, Sort } from '@/core/notation/passages';
import type { ItemReader as KitItemReader } from '@/core/notation/statements';
import { suggester } from '@/core/notation/suggest';
import { whole, type NumberSchema } from '@/core/schema';
import { EQUIPMENT, HULLS, ROLES, SENSORS } from '../catalogue';
import { derive } from '../derive';
import { limits, missileWalkerSchema, type MissileWalker } from '../schema';
import { DRONES_IN_CUBE, FLOCKS, LAYER_NAMES, SKILLS, type Screen } from '../terms';
import { WARHEADS } from '../warheads';

/** Between a label and its figure. */
export const LEADERS = ':=-|';

export const HEADINGS: Lexicon<Heading> = phrases({
  batteries: 'batteries',
  'packages|salvo packages|salvos|missiles|loadout': 'packages',
  'hull|power|defences|warheads|weapons|sensors|equipment|systems|crew|total|draws': 'other',
});
export type Heading = 'batteries' | 'packages' | 'other';

export const HULL_WORDS = lexiconOf(HULLS);

export const WARHEAD_WORDS = new Lexicon([
  ...WARHEADS.map(({ name, letter }) => [name, letter] as const),
  ['electronic countermeasures', 'E'],
  ['fragmentation', 'F'],
]);

export const ROLE_WORDS = lexiconOf(ROLES, {
  'ciws-operator': 'CWIS operator',
  skipper: 'captain',
  xo: 'executive officer',
  guns: 'gunner',
  nav: 'navigator',
  drones: 'drone operator',
});

export const SKILL_WORDS = new Lexicon(SKILLS.map((skill) => [skill, skill] as const));

export const SENSOR_WORDS = lexiconOf(SENSORS, {
  electromagnetic: 'EM',
  sound: 'acoustic',
  magic: 'magitec',
});

export const EQUIPMENT_WORDS = lexiconOf(EQUIPMENT);

export const SCREEN_WORDS = phrases({
  'cloak|cloak layer|layers of cloak|cloaking generator': 'cloak',
  'shields|shield layer|layers of shields': 'shields',
});

export const CIWS_WORDS = 'ciws|cwis|close-in weapon system';
export const TUBE_WORDS = 'tubes|missile tubes|launch tubes';
export const CUBE_WORDS = 'drone cubes|cubes';
export const WILD_CARD = 'wild card|wc';

export const FIGURE_WORDS = phrases({
  size: 'size',
  toughness: 'toughness',
  armour: 'armour',
  pace: 'pace',
  wounds: 'wounds',
  capacitors: 'capacitors',
  'running|run': 'running',
  'launch|launching': 'launch',
  'ciws roll|cwis roll': 'ciws',
});

/** What may follow a figure of power. */
export const UNITS =
  'power|each|a turn|per turn|/turn|a round|per round|a layer|per layer|a missile|per missile|a roll|per roll';

const SORTS: readonly [Lexicon<unknown>, Sort][] = [
  [HEADINGS, 'known'],
  [HULL_WORDS, 'known'],
  [WARHEAD_WORDS, 'part'],
  [ROLE_WORDS, 'holder'],
  [SKILL_WORDS, 'known'],
  [SENSOR_WORDS, 'part'],
  [EQUIPMENT_WORDS, 'part'],
  [SCREEN_WORDS, 'part'],
  [FIGURE_WORDS, 'known'],
];
const PARTS = `${CIWS_WORDS}|${TUBE_WORDS}|${CUBE_WORDS}|${WILD_CARD}|reactor|ravens|wolves|custom`;

export const takeKnown: Knows = (cursor) =>
  SORTS.find(([words]) => cursor.take(words) !== undefined)?.[1] ??
  (cursor.accept(PARTS) && 'part');

/** Whether an item may end here. */
export function atBoundary(cursor: Cursor): boolean {
  return cursor.endsAt(',;.)]|') || cursor.token?.kind === 'quoted' || cursor.sees('and');
}

/** How many of one part a stat block may ask for at once. */
export const PART_COUNT: NumberSchema = whole(1, 60);

/** A figure that is a field of the design. */
export interface Setting extends Figure<MissileWalker> {
  get(walker: MissileWalker): number;
  set(walker: MissileWalker, value: number): void;
}

function setting<Field extends string>(
  label: string,
  schema: NumberSchema,
  ownerIn: (walker: MissileWalker) => Record<NoInfer<Field>, number>,
  field: Field,
): Setting {
  return {
    label,
    schema,
    get: (walker) => ownerIn(walker)[field],
    set: (walker, value) => (ownerIn(walker)[field] = value),
  };
}

export const HULL_FIGURES = ['size', 'toughness', 'armour', 'pace', 'wounds'] as const;

const ofHull = (field: keyof MissileWalker['hull']) =>
  setting(capitalised(field), limits[field], ({ hull }) => hull, field);

export const SETTINGS = {
  size: ofHull('size'),
  toughness: ofHull('toughness'),
  armour: ofHull('armour'),
  pace: ofHull('pace'),
  wounds: ofHull('wounds'),
  capacitors: setting('Capacitor storage', limits.power, (walker) => walker, 'capacitors'),
  running: setting('Draw to run', limits.power, ({ draws }) => draws, 'running'),
  launch: setting('Draw to launch', limits.power, ({ draws }) => draws, 'launch'),
  ciws: setting('Draw of a CIWS roll', limits.power, ({ draws }) => draws, 'ciws'),
};

const ofScreen = (screen: Screen) => ({
  layers: setting(
    `${capitalised(LAYER_NAMES[screen])}s`,
    limits.layers,
    (walker) => walker[screen],
    'layers',
  ),
  draw: setting(
    `Draw of a ${LAYER_NAMES[screen]}`,
    limits.power,
    (walker) => walker[screen],
    'draw',
  ),
});

export const SCREEN_SETTINGS = { cloak: ofScreen('cloak'), shields: ofScreen('shields') };

export const DRONE_CUBES = setting(
  'Drone cubes',
  limits.droneCubes,
  (walker) => walker,
  'droneCubes',
);

/** What a misspelt word may have been meant for. */
export const suggest: (words: string) => string[] = suggester([
  ...[...WARHEADS, ...ROLES, ...SENSORS, ...EQUIPMENT].map(({ name }) => name),
  ...[...HULL_FIGURES, ...SKILLS].map(capitalised),
  'Wild Card',
  ...['reactor', 'capacitors', 'cloak', 'shields', 'CIWS', 'batteries', 'tubes', 'drone cube'],
]);

export const TUBES: Figure<MissileWalker> = {
  label: 'Tubes',
  schema: limits.allTubes,
  rank: 'total',
  ours: (walker) => derive(walker).tubes,
};

export const BATTERIES: Figure<MissileWalker> = {
  label: 'Batteries',
  schema: PART_COUNT,
  ours: ({ batteries }) => batteries.length,
};

export const FLOCK_SIZES: Figure<MissileWalker>[] = FLOCKS.map((flock) => ({
  label: capitalised(flock),
  schema: limits.power,
  ours: ({ droneCubes }) => droneCubes * DRONES_IN_CUBE,
}));

/** A stat block part-way read. */
export class Draft extends BlockDraft<MissileWalker, Heading> {
  readonly walker: MissileWalker = missileWalkerSchema.parse({
    name: 'Missile walker',
    cloak: { layers: 0 },
    shields: { layers: 0 },
  });

  constructor(
    source: Source<Heading>,
    /** The letters of the eight warheads and of the block's own. */
    readonly letters: string,
  ) {
    super(source);
  }

  set(from: number, setting: Setting, value: number): void {
    if (this.record(from, setting, value)) setting.set(this.walker, value);
  }
}

export type ItemReader = KitItemReader<Draft>;

function skipUnits(cursor: Cursor): void {
  while (cursor.accept(UNITS));
}

/** The figure after a label: ": 30", " of 30", " (30)", " draws 3 a turn". */
export function figureAfter(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    cursor.skip(`${LEADERS}(`);
    cursor.accept('of|up to|draws|drawing|adds|adding|output|holds|holding');
    const value = cursor.number();
    skipUnits(cursor);
    return value;
  });
}

/**
 * The same for a part that can stand without a figure, where a number that opens the next line
 * ("cloak", then "3 shield layers") is the next part's.
 */
export function optionalFigureAfter(cursor: Cursor): number | undefined {
  const opensItem = cursor.peek(
    () =>
      cursor.startsLine &&
      cursor.number() !== undefined &&
      cursor.token?.kind === 'word' &&
      !cursor.startsLine &&
      !cursor.sees(`${UNITS}|layers`),
  );
  return opensItem ? undefined : figureAfter(cursor);
}

/** "(draw 2)", ", drawing 2 a turn", "at 2 each", "(2 power a layer)". */
export function readDraw(draft: Draft): number | undefined {
  const { cursor } = draft;
  const from = cursor.at;
  const draw = cursor.attempt(() => {
    cursor.skip('(,');
    cursor.accept('each');
    const named = cursor.accept('draw|drawing|at');
    cursor.skip(LEADERS);
    const value = cursor.number();
    if (!named && (cursor.startsLine || !cursor.sees(UNITS))) return undefined;
    skipUnits(cursor);
    return value;
  });
  return draw !== undefined && draft.allows(from, 'A draw', draw, limits.power) ? draw : undefined;
}

/** Passes the "2:" of "Battery 2: 6 tubes". */
export function skipOrdinal(cursor: Cursor): boolean {
  return cursor.attempt(() => {
    cursor.mark('#');
    return cursor.number() !== undefined && cursor.mark(':');
  });
}
