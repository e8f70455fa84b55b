import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import type { Knows, Sort } from '@/core/notation/passages';
import { isMark } from '@/core/notation/tokens';
import { EQUIPMENT, HULLS, ROLES, SENSORS } from '../catalogue';
import { SKILLS, type RoleId } from '../terms';
import { WARHEADS } from '../warheads';

/** Between a label and its figure. */
export const LEADERS = ':=-|';

export const HEADINGS: Lexicon<Heading> = phrases({
  batteries: 'batteries',
  'packages|salvo packages|salvos|missiles|loadout': 'packages',
  'hull|power|defences|warheads|weapons|sensors|equipment|systems|crew|total|draws': 'other',
});
export type Heading = 'batteries' | 'packages' | 'other';

export const HULL_WORDS = new Lexicon(HULLS.map((row) => [row.name, row] as const));

export const WARHEAD_WORDS = new Lexicon([
  ...WARHEADS.map(({ name, letter }) => [name, letter] as const),
  ['electronic countermeasures', 'E'],
  ['fragmentation', 'F'],
]);

export const ROLE_WORDS = new Lexicon<RoleId>([
  ...ROLES.map(({ name, id }) => [name, id] as const),
  ['CWIS operator', 'ciws-operator'],
  ['captain', 'skipper'],
  ['executive officer', 'xo'],
  ['gunner', 'guns'],
  ['navigator', 'nav'],
  ['drone operator', 'drones'],
]);

export const SKILL_WORDS = new Lexicon(SKILLS.map((skill) => [skill, skill] as const));

export const SENSOR_WORDS = new Lexicon([
  ...SENSORS.map(({ name, id }) => [name, id] as const),
  ['EM', 'electromagnetic'],
  ['acoustic', 'sound'],
  ['magitec', 'magic'],
]);

export const EQUIPMENT_WORDS = new Lexicon(EQUIPMENT.map(({ name, id }) => [name, id] as const));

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
  const { token } = cursor;
  if (!token || cursor.startsLine || token.kind === 'quoted') return true;
  return isMark(token, ',;.)]|') || cursor.sees('and');
}

/** What a misspelt word may have been meant for. */
export const SUGGESTIBLE: readonly string[] = [
  ...[...WARHEADS, ...ROLES, ...SENSORS, ...EQUIPMENT].map(({ name }) => name),
  ...[
    'Size',
    'Toughness',
    'Armour',
    'Pace',
    'Wounds',
    'Battle',
    'Boating',
    'Shooting',
    'Wild Card',
  ],
  ...['reactor', 'capacitors', 'cloak', 'shields', 'CIWS', 'batteries', 'tubes', 'drone cube'],
];
