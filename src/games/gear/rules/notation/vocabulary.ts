import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import {
  PILOTS,
  TRAITS,
  WEAPONS,
  type PilotRow,
  type TraitRow,
  type WeaponRow,
} from '../catalogue';
import { TRAIT_LISTS, type Facing, type Mode, type Quality, type TraitList } from '../terms';

export type PartList = 'weapons' | TraitList;

/** Each figure's labels. The first is the one that messages use. */
export const STAT_LABELS = {
  size: 'Size',
  armour: 'Armour|base armour|armour rating',
  manoeuvre: 'Manoeuvre|manoeuver|man|manoeuvrability',
  fireControl: 'Fire Control|FC',
  sensors: 'Sensors',
  communications: 'Communications|comms',
  walker: 'Walker speed|walker|walk|walking|walking speed',
  ground: 'Ground speed|ground|ground (SMS)|SMS|wheeled|wheels|rolling',
  piloting: 'Piloting|piloting skill',
  agility: 'Agility|agi',
  gunnery: 'Gunnery|gunnery skill',
  perception: 'Perception|per',
  fireControlMultiplier: 'Fire Control multiplier|offence multiplier|offense multiplier',
  manoeuvreMultiplier: 'Manoeuvre multiplier|defence multiplier',
  printedTv: 'Printed TV|printed threat value',
  tv: 'Threat value|TV|threat value (TV)|threat',
  offensive: 'Offensive|offensive score',
  defensive: 'Defensive|defensive score',
  miscellaneous: 'Miscellaneous|miscellaneous score|misc|misc score',
};
export type Stat = keyof typeof STAT_LABELS;

export type Part = { list: 'weapons'; row: WeaponRow } | { list: TraitList; row: TraitRow };

type Term =
  | { type: 'stat'; stat: Stat }
  | { type: 'part'; part: Part }
  | { type: 'grade'; grade: PilotRow }
  /** `list` is where an unknown part under it would go. */
  | { type: 'heading'; list?: PartList }
  | { type: 'filler' };

const each = (names: string, term: Term) => names.split('|').map((name) => [name, term] as const);

function namesOf({ row }: Part): string[] {
  return [row.name, ...('code' in row ? [row.code] : (row.aliases ?? []))];
}

export const PARTS: Part[] = [
  ...WEAPONS.map((row) => ({ list: 'weapons' as const, row })),
  ...TRAIT_LISTS.flatMap((list) => TRAITS[list].map((row) => ({ list, row }))),
];

export const TERMS: Lexicon<Term> = new Lexicon<Term>([
  ...PARTS.flatMap((part) => namesOf(part).map((name) => [name, { type: 'part', part }] as const)),
  ...(Object.keys(STAT_LABELS) as Stat[]).flatMap((stat) =>
    each(STAT_LABELS[stat], { type: 'stat', stat }),
  ),
  ...PILOTS.map((grade) => [grade.name, { type: 'grade', grade }] as const),
  ...each('weapons|armament|weapon payload', { type: 'heading', list: 'weapons' }),
  ...each('perks|perks and flaws', { type: 'heading', list: 'perks' }),
  ...each('flaws', { type: 'heading', list: 'flaws' }),
  ...each('speed|top speed|movement|pilot|crew|crew 1|crew: 1|chassis|stats', { type: 'heading' }),
  ...each('a|an|and|with|none|gear|heavy gear|type|class|estimate|estimated', { type: 'filler' }),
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

export const WEAPON_FIGURE_WORDS: Lexicon<WeaponFigure> = new Lexicon(
  (Object.keys(WEAPON_FIGURES) as WeaponFigure[]).flatMap((figure) =>
    WEAPON_FIGURES[figure].split('|').map((name) => [name, figure] as const),
  ),
);

export const QUALITY_WORDS: Lexicon<Quality> = phrases({
  haywire: 'haywire',
  'armour-piercing': 'armour-piercing',
  'armour-crushing': 'armour-crushing',
  heat: 'heat',
});

export const DETAIL_WORDS: Lexicon<Facing | Mode> = phrases({
  'front|forward': 'front',
  'flank|rear flank|side': 'flank',
  'rear|back': 'rear',
  'walker|walking': 'walker',
  'ground|SMS|wheeled': 'ground',
});

export const SHOT_WORDS = 'round|shot|shell|rd|rnd|ammo|ammunition';
export const ROUND_WORDS = `${SHOT_WORDS}|rocket|missile|grenade`;

export function firstLabel(labels: string): string {
  return labels.replace(/\|.*/, '');
}

/** Moves past one word of the notation, to tell a stat block from talk. */
export function knows(cursor: Cursor): boolean {
  const term = cursor.attempt(() => {
    const found = cursor.take(TERMS);
    return found !== undefined && found.type !== 'filler';
  });
  return (
    term ||
    cursor.accept(`${ROUND_WORDS}|gear|custom|cost|rating|estimate`) ||
    [WEAPON_FIGURE_WORDS, QUALITY_WORDS, DETAIL_WORDS].some((words) => cursor.take<string>(words))
  );
}
