import { capitalised } from '@/core/format';
import type { Figure } from '@/core/notation/block-draft';
import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, lexiconOf, phrases } from '@/core/notation/lexicon';
import { ListDraft, type ItemReader } from '@/core/notation/lists';
import type { Knows, WordSort } from '@/core/notation/passages';
import { suggester } from '@/core/notation/suggest';
import { cite } from '@/core/rulings';
import { whole, type NumberSchema } from '@/core/schema';
import { EQUIPMENT, HULLS, ROLES, SENSORS } from '../catalogue';
import { derive, flockSize } from '../derive';
import { limits, missileWalkerSchema, type Hull, type MissileWalker } from '../schema';
import { SKILLS } from '../terms';
import { WARHEADS } from '../warheads';

/** Between a label and its figure. */
export const LEADERS = ':=-|';

export type Heading = 'batteries' | 'packages' | 'other';

export const WORDS = {
  heading: phrases<Heading>({
    batteries: 'batteries',
    'packages|salvo packages|salvos|missiles|loadout': 'packages',
    'hull|power|defences|warheads|weapons|sensors|equipment|systems|crew|total|draws': 'other',
  }),
  hull: lexiconOf(HULLS),
  warhead: lexiconOf(WARHEADS, { ECM: 'electronic countermeasures', Frag: 'fragmentation' }),
  role: lexiconOf(ROLES, {
    'ciws-operator': 'CWIS operator',
    skipper: 'captain',
    xo: 'executive officer',
    guns: 'gunner',
    nav: 'navigator',
    drones: 'drone operator',
  }),
  skill: new Lexicon(SKILLS.map((skill) => [skill, skill])),
  sensor: lexiconOf(SENSORS, { electromagnetic: 'EM', sound: 'acoustic', magic: 'magitec' }),
  equipment: lexiconOf(EQUIPMENT),
  screen: phrases({
    'cloak|cloak layer|layers of cloak|cloaking generator': 'cloak',
    'shields|shield layer|layers of shields': 'shields',
  }),
  figure: phrases({
    size: 'size',
    toughness: 'toughness',
    armour: 'armour',
    pace: 'pace',
    wounds: 'wounds',
    capacitors: 'capacitors',
    'running|run': 'running',
    'launch|launching': 'launch',
    'ciws roll|cwis roll': 'ciws',
  }),
};

export const CIWS = 'ciws|cwis|close-in weapon system';
export const TUBES = 'tubes|missile tubes|launch tubes';
export const CUBES = 'drone cubes|cubes';
export const WILD_CARD = 'wild card|wc';

const SORTS: readonly [Lexicon<unknown>, WordSort][] = [
  [WORDS.heading, 'known'],
  [WORDS.hull, 'known'],
  [WORDS.warhead, 'part'],
  [WORDS.role, 'holder'],
  [WORDS.skill, 'known'],
  [WORDS.sensor, 'part'],
  [WORDS.equipment, 'part'],
  [WORDS.screen, 'part'],
  [WORDS.figure, 'known'],
];
const PARTS = `${CIWS}|${TUBES}|${CUBES}|${WILD_CARD}|reactor|ravens|wolves|custom`;

export const takeKnown: Knows = (cursor) =>
  SORTS.find(([words]) => cursor.take(words) !== undefined)?.[1] ??
  (cursor.accept(PARTS) && 'part');

export const HULL_FIGURES = ['size', 'toughness', 'armour', 'pace', 'wounds'] as const;

/** What a misspelt word may have been meant for. */
export const suggest: (words: string) => string[] = suggester([
  ...[...WARHEADS, ...ROLES, ...SENSORS, ...EQUIPMENT].map(({ name }) => name),
  ...[...HULL_FIGURES, ...SKILLS].map(capitalised),
  'Wild Card',
  ...['reactor', 'capacitors', 'cloak', 'shields', 'CIWS', 'batteries', 'tubes', 'drone cube'],
]);

/** How many of one part a stat block may ask for at once. */
export const PART_COUNT: NumberSchema = whole(1, 60);

export const FIGURES = {
  size: { label: 'Size', schema: limits.size },
  toughness: { label: 'Toughness', schema: limits.toughness },
  armour: { label: 'Armour', schema: limits.armour },
  pace: { label: 'Pace', schema: limits.pace },
  wounds: { label: 'Wounds', schema: limits.wounds },
  capacitors: { label: 'Capacitor storage', schema: limits.power },
  running: { label: 'Draw to run', schema: limits.power },
  launch: { label: 'Draw to launch', schema: limits.power },
  ciws: { label: 'Draw of a CIWS roll', schema: limits.power },
  cloak: { label: 'Cloak layers', schema: limits.layers },
  cloakDraw: { label: 'Draw of a cloak layer', schema: limits.power },
  shields: { label: 'Shield layers', schema: limits.layers },
  shieldsDraw: { label: 'Draw of a shield layer', schema: limits.power },
  droneCubes: { label: 'Drone cubes', schema: limits.droneCubes },
  ravens: { label: 'Ravens', schema: limits.power, ours: flockSize },
  wolves: { label: 'Wolves', schema: limits.power, ours: flockSize },
  batteries: { label: 'Batteries', schema: PART_COUNT, ours: ({ batteries }) => batteries.length },
  tubes: {
    label: 'Tubes',
    schema: limits.allTubes,
    rank: 'total',
    ours: (walker) => derive(walker).tubes,
  },
} satisfies Record<string, Figure<MissileWalker>>;

/** A stat block part-way read. */
export class Draft extends ListDraft<MissileWalker, Heading> {
  /** Its parts. The figures are put in at the end. */
  readonly walker: MissileWalker = missileWalkerSchema.parse({ name: '' });
  /** It gives the figures that the text does not. */
  hullClass?: Hull;

  /** As `assume`, for a figure that is ours and not the author's. */
  suggested(sentence: string): void {
    this.assume(cite('missile-walker', sentence));
  }
}

export type ReadItem = ItemReader<Draft>;

/** Whether an item may end here. */
export function atBoundary(cursor: Cursor): boolean {
  return cursor.endsAt(',;.)]|') || cursor.token?.kind === 'quoted' || cursor.sees('and');
}

/** What may follow a figure of power. */
export const UNITS =
  'power|each|a turn|per turn|/turn|a round|per round|a layer|per layer|a missile|per missile|a roll|per roll';

/** The figure after a label: ": 30", " of 30", " (30)", " draws 3 a turn". */
export function figureAfter(cursor: Cursor): number | undefined {
  return cursor.after(`${LEADERS}(`, () => {
    cursor.accept('of|up to|draws|drawing|adds|adding|output|holds|holding');
    const value = cursor.number();
    while (cursor.accept(UNITS));
    return value;
  });
}

/** Passes the "2:" of "Battery 2: 6 tubes". */
export function skipOrdinal(cursor: Cursor): boolean {
  return cursor.after('#', () => cursor.number() !== undefined && cursor.mark(':'));
}
