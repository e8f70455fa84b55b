import { signed } from '@/core/format';
import type { Figure } from '@/core/notation/block-draft';
import { Lexicon, phrases, shortener } from '@/core/notation/lexicon';
import type { Vocabulary } from '@/core/notation/lists';
import type { WordSort } from '@/core/notation/passages';
import { suggester } from '@/core/notation/suggest';
import { decimal, type NumberSchema } from '@/core/schema';
import {
  PILOTS,
  TRAITS,
  WEAPONS,
  type PilotRow,
  type TraitRow,
  type WeaponRow,
} from '../catalogue';
import { derive, type GearFigures } from '../derive';
import { limits, type Gear } from '../schema';
import {
  KINDS,
  QUALITIES,
  TRAIT_LISTS,
  TRAIT_NOUNS,
  type WeaponKind,
  type TraitList,
} from '../terms';

/** A figure, with the labels that it goes by. */
export interface Stat extends Figure<Gear> {
  names: string;
  schema: NumberSchema;
}

function stat(names: string, schema: NumberSchema, more: Partial<Figure<Gear>> = {}): Stat {
  const format = schema === limits.modifier ? signed : undefined;
  return { label: names.replace(/\|.*/, ''), names, schema, format, ...more };
}

const ANY_AMOUNT = decimal(0, Number.MAX_SAFE_INTEGER);

/** The books print scores as whole numbers. */
const score = (labels: string, of: (figures: GearFigures) => number) =>
  stat(labels, ANY_AMOUNT, {
    ours: (gear, printed) => (Number.isInteger(printed) ? Math.round : Number)(of(derive(gear))),
  });

const threshold = (labels: string, times: number) =>
  stat(labels, ANY_AMOUNT, { ours: ({ armour }) => times * armour, rank: 'detail' });

export const STATS = {
  size: stat('Size', limits.size),
  armour: stat('Armour|base armour|armour rating|light damage', limits.armour),
  heavy: threshold('Heavy damage threshold|heavy damage', 2),
  overkill: threshold('Overkill threshold|overkill', 3),
  manoeuvre: stat('Manoeuvre|manoeuver|man|manoeuvrability|mnvr', limits.modifier),
  fireControl: stat('Fire Control|FC|firecon|fire ctrl|fcon', limits.modifier),
  sensors: stat('Sensors|sens', limits.modifier),
  communications: stat('Communications|comms|comm|commo', limits.modifier),
  walker: stat('Walker speed|walker|walk|walking|walking speed', limits.speed),
  ground: stat('Ground speed|ground|ground (SMS)|SMS|wheeled|wheels|rolling|grnd', limits.speed),
  piloting: stat('Piloting|piloting skill', limits.skill),
  agility: stat('Agility|agi', limits.modifier),
  gunnery: stat('Gunnery|gunnery skill', limits.skill),
  perception: stat('Perception|per', limits.modifier),
  fireControlMultiplier: stat(
    'Fire Control multiplier|offence multiplier|offense multiplier',
    limits.factor,
  ),
  manoeuvreMultiplier: stat('Manoeuvre multiplier|defence multiplier', limits.factor),
  printedTv: stat('Printed TV|printed threat value', limits.tv),
  tv: stat('Threat value|TV|threat value (TV)|threat', ANY_AMOUNT, {
    ours: (gear) => derive(gear).threatValue,
    rank: 'total',
    price: true,
  }),
  offensive: score('Offensive|offensive score|OTV', ({ offensive }) => offensive),
  defensive: score('Defensive|defensive score|DTV', ({ defensive }) => defensive),
  miscellaneous: score(
    'Miscellaneous|miscellaneous score|misc|misc score|MTV',
    ({ miscellaneous }) => miscellaneous,
  ),
};

/** The figures of a weapon that its brackets may give. */
export const WEAPON_FIGURES = {
  tv: stat('TV|threat value', limits.tv),
  tvPerRound: stat('TV per round', limits.tvPerRound),
  minSize: stat('Minimum size|min size', limits.size),
  accuracy: stat('Accuracy|acc', limits.modifier),
  multiplier: stat('Damage|damage multiplier|dam|DM', limits.multiplier),
  rof: stat('ROF|rate of fire', limits.rof),
  range: stat('Range|base range|short range|BR', limits.range),
};
export type WeaponFigure = keyof typeof WEAPON_FIGURES;

export type GearPartList = 'weapons' | TraitList;

/** A part that the catalogue lacks goes in the list that it stands under. */
export type Heading = GearPartList | 'other';

/** How datacards shorten the words of a part's name. */
const SHORT_FORMS = {
  advanced: 'adv',
  armour: 'arm',
  auxiliary: 'aux',
  backup: 'bkup',
  communications: 'comm',
  compartment: 'comp|compart',
  control: 'con|ctrl',
  environment: 'env',
  exposed: 'exp',
  heavy: 'hvy',
  hostile: 'host',
  improved: 'imp|impr',
  large: 'lg',
  light: 'lt',
  location: 'loc',
  manipulator: 'man|manip',
  medium: 'med',
  movement: 'move|mvt',
  protection: 'prot',
  reinforced: 'reinf',
  resistant: 'res|resist',
  system: 'sys',
  systems: 'sys',
};

const withShortForms = shortener(SHORT_FORMS);

export type GearPart = { list: 'weapons'; row: WeaponRow } | { list: TraitList; row: TraitRow };

interface Term {
  /** Words without one are filler. */
  sort?: WordSort;
  stat?: Stat;
  part?: GearPart;
  grade?: PilotRow;
  heading?: Heading;
  /** It labels a datacard's figure that a design has no place for. */
  unused?: true;
}

function namesOf({ row }: GearPart): string[] {
  return withShortForms([row.name, ...('code' in row ? [row.code] : (row.aliases ?? []))]);
}

export const PARTS: GearPart[] = [
  ...WEAPONS.map((row) => ({ list: 'weapons' as const, row })),
  ...TRAIT_LISTS.flatMap((list) => TRAITS[list].map((row) => ({ list, row }))),
];

const HEADINGS: [string, Heading][] = [
  ['weapons|armament|weapon payload', 'weapons'],
  ['perks|perks and flaws', 'perks'],
  ['flaws|defects', 'flaws'],
  ['pilot|crew|crew 1|crew: 1|crew: 1 (2 actions)|crew 1 (2 actions)', 'other'],
  ['chassis|stats|electronics', 'other'],
];
const UNUSED =
  'cost|height|width|weight|actions|bonus actions|deployment range|sensor range|comm range|communication range|lemon dice|default size|stacking size';
const FILLER =
  'a|an|and|with|none|speed|top speed|movement|movement mode|primary movement mode|secondary movement mode|primary movement|secondary movement|gear|heavy gear|type|class|estimate|estimated';

export const TERMS: Lexicon<Term> = new Lexicon<Term>([
  ...PARTS.map((part) => [namesOf(part), { sort: 'part', part }] as const),
  ...Object.values(STATS).map((stat) => [stat.names, { sort: 'known', stat }] as const),
  ...PILOTS.map((grade) => [grade.name, { sort: 'part', grade }] as const),
  ...HEADINGS.map(([names, heading]) => [names, { sort: 'label', heading }] as const),
  [UNUSED, { sort: 'known', unused: true }],
  [FILLER, {}],
]);

export const WEAPON_FIGURE_WORDS: Lexicon<WeaponFigure> = new Lexicon(
  Object.entries(WEAPON_FIGURES).map(([figure, { names }]) => [names, figure as WeaponFigure]),
);

export const QUALITY_WORDS = new Lexicon(QUALITIES.map((quality) => [quality, quality]));

export const DETAIL_WORDS = phrases({
  'front|forward|F|frt': 'front',
  'flank|rear flank|side': 'flank',
  'rear|back|Rr': 'rear',
  'walker|walking': 'walker',
  'ground|SMS|wheeled': 'ground',
});

export const CUSTOM_KINDS = new Lexicon<{ list: GearPartList; kind?: WeaponKind }>([
  ...KINDS.map((kind) => [`custom ${kind}`, { list: 'weapons', kind }] as const),
  ['custom weapon', { list: 'weapons' }],
  ...TRAIT_LISTS.map((list) => [`custom ${TRAIT_NOUNS[list]}`, { list }] as const),
]);

export const SHOT_WORDS = 'round|shot|shell|rd|rnd|ammo|ammunition';
export const ROUND_WORDS = `${SHOT_WORDS}|rocket|missile|grenade`;

export const VOCABULARY: Vocabulary<Heading> = {
  knows: (cursor) =>
    cursor.first<WordSort>(
      () => cursor.take(TERMS)?.sort,
      () => cursor.take(DETAIL_WORDS) && 'place',
      () => cursor.accept(`${ROUND_WORDS}|gear|custom|cost|rating|estimate`) && 'known',
      () => (cursor.take(WEAPON_FIGURE_WORDS) ?? cursor.take(QUALITY_WORDS)) && 'known',
    ),
  suggest: suggester([
    ...PARTS.flatMap(({ row }) => ('code' in row ? [row.name, row.code] : row.name)),
    ...Object.values(STATS).map(({ label }) => label),
  ]),
  // "Arm." is more often the end of a sentence.
  abbreviations: new Set(
    Object.values(SHORT_FORMS)
      .flatMap((forms) => forms.split('|'))
      .filter((form) => form !== 'arm')
      .concat('misc', 'sens'),
  ),
  heading: (cursor) => cursor.take(TERMS)?.heading,
};
