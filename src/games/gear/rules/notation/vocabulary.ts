import { signed } from '@/core/format';
import type { Figure } from '@/core/notation/block-draft';
import { Lexicon, phrases, shortener } from '@/core/notation/lexicon';
import type { Knows } from '@/core/notation/passages';
import type { Grammar } from '@/core/notation/statements';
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
import { combatSpeed } from '../speed';
import {
  MODE_NAMES,
  TRAIT_LISTS,
  type Facing,
  type Mode,
  type Quality,
  type TraitList,
} from '../terms';

/** A figure, with the labels that it goes by. */
export interface Stat extends Figure<Gear> {
  names: string[];
}

function stat(labels: string, schema: NumberSchema, more: Partial<Figure<Gear>> = {}): Stat {
  const names = labels.split('|');
  const format = schema === limits.modifier ? signed : undefined;
  return { label: names[0] ?? '', names, schema, format, ...more };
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

/** The speeds that follow from a mode's Top speed: Combat, then half-Combat. */
export function lesserSpeeds(mode: Mode): Figure<Gear>[] {
  return ['Combat', 'half-Combat'].map((band, halvings) => ({
    label: `${MODE_NAMES[mode]} ${band} speed`,
    ours: ({ topSpeed }) => Math.floor(combatSpeed(topSpeed[mode]) / 2 ** halvings),
    rank: 'detail',
  }));
}

export type PartList = 'weapons' | TraitList;

/** A part that the catalogue lacks goes in the list that it stands under. */
export type Heading = PartList | 'other';

export const SEPARATORS = ',;.:|/()[]-=+';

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

export type Part = { list: 'weapons'; row: WeaponRow } | { list: TraitList; row: TraitRow };

type Term =
  | { type: 'stat'; stat: Stat }
  | { type: 'part'; part: Part }
  | { type: 'grade'; grade: PilotRow }
  | { type: 'heading'; heading: Heading }
  /** The label of a datacard's figure that a design has no place for. */
  | { type: 'unused' }
  | { type: 'filler' };

const each = (names: string, term: Term) => names.split('|').map((name) => [name, term] as const);

function namesOf({ row }: Part): string[] {
  return withShortForms([row.name, ...('code' in row ? [row.code] : (row.aliases ?? []))]);
}

export const PARTS: Part[] = [
  ...WEAPONS.map((row) => ({ list: 'weapons' as const, row })),
  ...TRAIT_LISTS.flatMap((list) => TRAITS[list].map((row) => ({ list, row }))),
];

export const TERMS: Lexicon<Term> = new Lexicon<Term>([
  ...PARTS.flatMap((part) => namesOf(part).map((name) => [name, { type: 'part', part }] as const)),
  ...Object.values(STATS).flatMap((stat) => each(stat.names.join('|'), { type: 'stat', stat })),
  ...PILOTS.map((grade) => [grade.name, { type: 'grade', grade }] as const),
  ...each('weapons|armament|weapon payload', { type: 'heading', heading: 'weapons' }),
  ...each('perks|perks and flaws', { type: 'heading', heading: 'perks' }),
  ...each('flaws|defects', { type: 'heading', heading: 'flaws' }),
  ...each(
    'pilot|crew|crew 1|crew: 1|crew: 1 (2 actions)|crew 1 (2 actions)|chassis|stats|electronics',
    { type: 'heading', heading: 'other' },
  ),
  ...each(
    'cost|height|width|weight|actions|bonus actions|deployment range|sensor range|comm range|communication range|lemon dice|default size|stacking size',
    { type: 'unused' },
  ),
  ...each(
    'a|an|and|with|none|speed|top speed|movement|movement mode|primary movement mode|secondary movement mode|primary movement|secondary movement|gear|heavy gear|type|class|estimate|estimated',
    { type: 'filler' },
  ),
]);

/** The figures of a weapon that its brackets may give. */
export const WEAPON_FIGURES = {
  tv: 'TV|threat value',
  tvPerRound: 'TV per round',
  minSize: 'Minimum size|min size',
  accuracy: 'Accuracy|acc',
  multiplier: 'Damage|damage multiplier|dam|DM',
  rof: 'ROF|rate of fire',
  range: 'Range|base range|short range|BR',
};
export type WeaponFigure = keyof typeof WEAPON_FIGURES;

export const WEAPON_FIGURE_WORDS: Lexicon<WeaponFigure> = phrases(
  Object.fromEntries(
    Object.entries(WEAPON_FIGURES).map(([figure, names]) => [names, figure as WeaponFigure]),
  ),
);

export const QUALITY_WORDS: Lexicon<Quality> = phrases({
  haywire: 'haywire',
  'armour-piercing': 'armour-piercing',
  'armour-crushing': 'armour-crushing',
  heat: 'heat',
});

export const DETAIL_WORDS: Lexicon<Facing | Mode> = phrases({
  'front|forward|F|frt': 'front',
  'flank|rear flank|side': 'flank',
  'rear|back|Rr': 'rear',
  'walker|walking': 'walker',
  'ground|SMS|wheeled': 'ground',
});

export const SHOT_WORDS = 'round|shot|shell|rd|rnd|ammo|ammunition';
export const ROUND_WORDS = `${SHOT_WORDS}|rocket|missile|grenade`;

export function firstLabel(labels: string): string {
  return labels.replace(/\|.*/, '');
}

const SORTS = {
  part: 'part',
  grade: 'part',
  heading: 'label',
  stat: 'known',
  unused: 'known',
} as const;

const knows: Knows = (cursor) => {
  const sort = cursor.attempt(() => {
    const type = cursor.take(TERMS)?.type ?? 'filler';
    return type !== 'filler' && SORTS[type];
  });
  if (sort || cursor.take(DETAIL_WORDS)) return sort || 'place';
  const other =
    cursor.accept(`${ROUND_WORDS}|gear|custom|cost|rating|estimate`) ||
    (cursor.take(WEAPON_FIGURE_WORDS) ?? cursor.take(QUALITY_WORDS));
  return other && 'known';
};

export const GRAMMAR: Grammar<Heading> = {
  knows,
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
  opens(cursor) {
    const term = cursor.take(TERMS);
    return term?.type === 'heading' ? term.heading : undefined;
  },
};
