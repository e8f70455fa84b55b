import { figure, listed } from '@/core/format';
import { findBlocks, openBlock, type Opening } from '@/core/notation/blocks';
import { remarksOf, startDraft } from '@/core/notation/draft';
import { splitProse } from '@/core/notation/prose';
import type { AuditLine, Reader } from '@/core/notation/reader';
import { suggester } from '@/core/notation/suggest';
import { startsLine, type Token } from '@/core/notation/tokens';
import { derive } from '../derive';
import { gearRules } from '../game';
import { gearSchema, limits, type Gear } from '../schema';
import { MODES, RATINGS } from '../terms';
import type { Draft } from './draft';
import { readPart, readStranger } from './read-parts';
import { readStat, statLabel } from './read-stats';
import { knows, PARTS, TERMS, type Stat } from './vocabulary';

/** How far past "Gear" to look for a word that no other game has. */
const LOOK_AHEAD = 300;
const OWN_WORDS = new Set(['size', 'manoeuvre', 'tv', 'threat', 'perks', 'flaws']);
const SEPARATORS = ',;.:|/()[]-=+';
const SKILLS = ['piloting', 'agility', 'gunnery', 'perception'] as const;

const suggest = suggester([
  ...PARTS.flatMap(({ row }) => ('code' in row ? [row.name, row.code] : row.name)),
  ...(['size', 'armour', ...RATINGS, ...MODES, ...SKILLS, 'tv'] as const).map(statLabel),
]);

function hasOwnWord(tokens: readonly Token[], from: number): boolean {
  return tokens
    .slice(from, from + LOOK_AHEAD)
    .some(({ kind, text }) => kind === 'word' && OWN_WORDS.has(text));
}

/** "Gear", "a Size 6 Heavy Gear" or "Type: Gear", with more of a Gear's stat block after it. */
const opening: Opening = (cursor) => {
  const { at, token, tokens, text } = cursor;
  if (cursor.accept('type|class')) cursor.skip(':=|');
  cursor.accept('a');
  cursor.attempt(() => cursor.accept('size') && cursor.number() !== undefined);
  if (!token || !cursor.accept('heavy gear|gear')) return false;
  // "Personal gear" and "this Gear" open nothing.
  const before = tokens[at - 1];
  if (!startsLine(token) && before?.kind === 'word' && /\p{Ll}/u.test(text.charAt(before.start))) {
    return false;
  }
  const goesOn = cursor.peek(() => {
    // Another game's "Gear: hand grenades" lists what someone carries.
    const isLabel = cursor.mark(':');
    for (let marks = 0; marks < 4 && cursor.mark(SEPARATORS); marks++);
    cursor.accept('with');
    cursor.count();
    const type = cursor.take(TERMS)?.type ?? 'filler';
    return type !== 'filler' && !(isLabel && type === 'part');
  });
  return goesOn && hasOwnWord(tokens, at);
};

function readItem(draft: Draft): void {
  const { cursor, unknowns } = draft;
  const from = cursor.at;
  let counts = cursor.count();
  if (cursor.done || cursor.token?.kind === 'mark') [cursor.at, counts] = [from, undefined];
  const nameAt = cursor.at;
  const term = cursor.take(TERMS);
  if (counts !== undefined && term && term.type !== 'part') {
    cursor.at = nameAt;
    return unknowns.add(from);
  }
  if (counts !== undefined && !unknowns.allows(from, 'A count', counts, limits.count)) counts = 1;
  switch (term?.type) {
    case undefined:
      return readStranger(draft, counts);
    case 'part':
      return readPart(draft, term.part, counts);
    case 'stat':
      return readStat(draft, from, term.stat);
    case 'grade':
      draft.grade = term.grade;
      return;
    case 'heading':
      draft.list = term.list;
      return;
    case 'filler':
      return;
  }
}

/** The design, with what the text left out filled in and said. */
function assemble(draft: Draft, name: string | undefined): Gear {
  const { stats, assumptions, grade } = draft;
  const { blank } = gearRules;
  const missing = (wanted: readonly Stat[]) => wanted.filter((stat) => stats[stat] === undefined);
  if (name === undefined) assumptions.add('It has no name, so it is called “Imported Gear”.');
  for (const stat of ['size', 'armour'] as const) {
    if (stats[stat] === undefined)
      assumptions.add(`No ${statLabel(stat)} is given, so it is ${blank[stat]}.`);
  }
  const zeroes = missing([...RATINGS, ...MODES]).map(statLabel);
  if (zeroes.length > 0) assumptions.add(`Not given, and taken as 0: ${listed(zeroes)}.`);
  const unskilled = missing(SKILLS).map(statLabel);
  if (!grade && unskilled.length > 0) {
    assumptions.add(`Not given, and taken from a Qualified pilot: ${listed(unskilled)}.`);
  }
  let { printedTv } = stats;
  if (printedTv === undefined && !draft.tvIsEstimate && limits.tv.safeParse(stats.tv).success) {
    printedTv = stats.tv;
  }
  const given = (figures: Record<string, number | undefined>) =>
    Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined));
  return gearSchema.parse({
    name: name ?? 'Imported Gear',
    size: stats.size ?? blank.size,
    armour: stats.armour ?? blank.armour,
    ...Object.fromEntries(RATINGS.map((rating) => [rating, stats[rating]])),
    topSpeed: { walker: stats.walker ?? 0, ground: stats.ground ?? 0 },
    pilot: Object.fromEntries(SKILLS.map((skill) => [skill, stats[skill] ?? grade?.[skill]])),
    ...draft.parts,
    multipliers: given({
      fireControl: stats.fireControlMultiplier,
      manoeuvre: stats.manoeuvreMultiplier,
    }),
    ...given({ printedTv }),
  });
}

function audit({ stats, implied }: Draft, gear: Gear): AuditLine[] {
  const { threatValue, ...scores } = derive(gear);
  const printedScores = (['tv', 'offensive', 'defensive', 'miscellaneous'] as const).flatMap(
    (stat) => {
      const printed = stats[stat];
      if (printed === undefined) return [];
      const ours = stat === 'tv' ? threatValue : scores[stat];
      // The books print scores as whole numbers.
      return {
        label: statLabel(stat),
        printed,
        ours: Number.isInteger(printed) ? Math.round(ours) : ours,
      };
    },
  );
  return [...printedScores, ...implied].map((line) => ({ ...line, format: figure }));
}

export const gearReader: Reader<Gear> = {
  noun: 'gear',
  find: (text) => findBlocks(text, opening),
  read(text) {
    const block = openBlock(text, opening);
    const { cursor, prose } = splitProse(block.cursor, knows);
    const draft: Draft = {
      ...startDraft(cursor, suggest),
      stats: {},
      parts: { weapons: [], perks: [], flaws: [] },
      implied: [],
    };
    for (cursor.skip(SEPARATORS); !cursor.done; cursor.skip(SEPARATORS)) readItem(draft);
    const design = assemble(draft, block.name);
    return { design, prose, ...remarksOf(draft), audit: (gear) => audit(draft, gear) };
  },
};
