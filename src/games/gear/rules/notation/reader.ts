import { listed } from '@/core/format';
import { findBlocks, openBlock } from '@/core/notation/blocks';
import { familiarity } from '@/core/notation/passages';
import type { Reader } from '@/core/notation/reader';
import { readItems, readStatements } from '@/core/notation/statements';
import { gearRules } from '../game';
import { gearSchema, limits, type Gear } from '../schema';
import { MODES, RATINGS } from '../terms';
import { Draft } from './read-notes';
import { GRAMMAR, SEPARATORS, STATS, TERMS } from './vocabulary';
import { openingIn } from './find';
import { readPart, readStranger } from './read-parts';
import { passUnused, readStat } from './read-stats';

const SKILLS = ['piloting', 'agility', 'gunnery', 'perception'] as const;

/** A figure, a pilot's grade, or words that buy nothing. */
function readTerm(draft: Draft): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const term = cursor.take(TERMS);
  if (term?.type === 'stat') readStat(draft, from, term.stat);
  if (term?.type === 'unused') passUnused(draft, from);
  if (term?.type === 'grade') {
    draft.grade = term.grade;
    draft.buy(from, `${term.grade.name} pilot`);
  }
  return term ? term.type !== 'part' : cursor.mark(SEPARATORS);
}

/** The design, with what the text left out filled in and said. */
function assemble(draft: Draft, name: string | undefined): Gear {
  const { grade } = draft;
  const { blank } = gearRules;
  const given = (stat: keyof typeof STATS) => draft.given(STATS[stat]);
  const missing = (wanted: readonly (keyof typeof STATS)[]) =>
    wanted.filter((stat) => given(stat) === undefined).map((stat) => STATS[stat].label);
  if (name === undefined) draft.assume('It has no name, so it is called “Imported Gear”.');
  for (const stat of ['size', 'armour'] as const) {
    if (given(stat) === undefined)
      draft.assume(`No ${STATS[stat].label} is given, so it is ${blank[stat]}.`);
  }
  const [zeroes, unskilled] = [missing([...RATINGS, ...MODES]), missing(SKILLS)];
  if (zeroes.length > 0) draft.assume(`Not given, and taken as 0: ${listed(zeroes)}.`);
  if (!grade && unskilled.length > 0) {
    draft.assume(`Not given, and taken from a Qualified pilot: ${listed(unskilled)}.`);
  }
  const bookTv = draft.tvIsEstimate ? undefined : limits.tv.safeParse(given('tv')).data;
  const present = (figures: Record<string, number | undefined>) =>
    Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined));
  return gearSchema.parse({
    name: name ?? 'Imported Gear',
    size: given('size') ?? blank.size,
    armour: given('armour') ?? blank.armour,
    ...Object.fromEntries(RATINGS.map((rating) => [rating, given(rating)])),
    topSpeed: { walker: given('walker') ?? 0, ground: given('ground') ?? 0 },
    pilot: Object.fromEntries(SKILLS.map((skill) => [skill, given(skill) ?? grade?.[skill]])),
    ...draft.parts,
    multipliers: present({
      fireControl: given('fireControlMultiplier'),
      manoeuvre: given('manoeuvreMultiplier'),
    }),
    ...present({ printedTv: given('printedTv') ?? bookTv }),
  });
}

export const gearReader: Reader<Gear> = {
  noun: 'gear',
  find: (text) => findBlocks(text, openingIn(text)),
  score: (passage) => familiarity(passage, GRAMMAR.knows),
  read(text) {
    const { name, cursor } = openBlock(text, openingIn(text));
    return readStatements(cursor, GRAMMAR, (source) => {
      const draft = new Draft(source);
      readItems(draft, [readPart, readTerm], readStranger);
      return { draft, design: assemble(draft, name) };
    });
  },
};
