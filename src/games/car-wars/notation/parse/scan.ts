import { Cursor } from '@/core/notation/cursor';
import type { Sort, Word } from '@/core/notation/passages';
import { squashed } from '@/core/notation/spelling';
import { isMark, startsLine } from '@/core/notation/tokens';
import { WEAPONS } from '@/games/car-wars/design/catalogue';
import { readArmourHeading, readArmourTail, readPoints } from './read-armour';
import { readCustom } from './read-custom';
import { readCrewSize, readHeading, readSetting } from './read-settings';
import { readFigure, readLeftOver, readPartFigure } from './read-figures';
import {
  armourType,
  readComposite,
  readLoad,
  readPlating,
  readQuantity,
  readSkill,
  readTank,
} from './read-fittings';
import {
  is,
  isAdjective,
  isJoint,
  isThing,
  type Context,
  type Joint,
  type Kind,
  type Meaning,
  type Read,
  type Term,
  type Wording,
} from './term';
import { SINGULARS, VOCABULARY } from './vocabulary';

const MARKS: [string, Joint][] = [
  ['([{', 'open'],
  [')]}', 'close'],
  [',', 'comma'],
  [';', 'semicolon'],
  ['-|@', 'dash'],
  [':=', 'colon'],
  ['.!?', 'stop'],
];

function readMark(cursor: Cursor): Meaning | undefined {
  const next = cursor.tokens[cursor.at + 1];
  // The hyphen of "front-mounted" only joins.
  const joins =
    cursor.token?.gap === 'none' && next && next.gap !== 'space' && next.kind !== 'mark';
  const hyphen = joins && cursor.text.charAt(cursor.token.start) !== '—' && cursor.mark('-');
  if (hyphen || cursor.mark('"')) return { kind: 'filler' };
  // The stop of "lbs., $500" ends nothing.
  if (isMark(next, ',;)]') && cursor.mark('.')) return { kind: 'filler' };
  const joint = MARKS.find(([marks]) => cursor.mark(marks))?.[1];
  return joint && { kind: 'joint', joint };
}

/** The longest term at the cursor. Of two as long, the earlier reader's. */
function longest(cursor: Cursor, context: Context, readers: readonly Read[]) {
  const from = cursor.at;
  let best: { found: Meaning | readonly Meaning[]; to: number } | undefined;
  for (const read of readers) {
    cursor.at = from;
    const found = read(cursor, context);
    if (found && cursor.at > (best?.to ?? from)) best = { found, to: cursor.at };
  }
  cursor.at = best?.to ?? from;
  return best && ('kind' in best.found ? [best.found] : best.found);
}

const readPart: Read = (cursor, context) =>
  longest(cursor, context, [
    ...context.wording.readers,
    () => cursor.take(context.wording.names),
    () => cursor.take(VOCABULARY),
    readTank,
  ]);

/** "Fake MG", "fake 2-space EWP". */
const readFake: Read = (cursor) => {
  if (!cursor.accept('fake|dummy')) return undefined;
  cursor.measure('spaces');
  const [model, more] = cursor.take(VOCABULARY) ?? [];
  const named = model?.kind === 'mount' || (model?.kind === 'weapon' && model.part);
  return named && !more ? { ...model, fake: true } : undefined;
};

const ABBREVIATIONS = new Map(WEAPONS.map(({ id, aliases }) => [aliases?.[0], id]));

/** In a link's brackets, "OD" and "PoD" can only be weapons. A lone "L" may still be a side. */
const readLinkedWeapon: Read = (cursor, { inLink }) => {
  const word = inLink ? cursor.wordsFrom(cursor.at++) : '';
  const part = word[1] && (ABBREVIATIONS.get(word) ?? ABBREVIATIONS.get(word.replace(/s$/, '')));
  return part ? { kind: 'weapon', part } : undefined;
};

const LABELS =
  'chassis|suspension|susp|sus|tyres|plant|power plant|PP|engine|frame|tank|gas tank|fuel tank';
const LONGEST_VALUE = 10;

/** "Chassis: heavy" and "chassis heavy" are read as "heavy chassis", and "Tires: 4 solid" as "4 solid tires". */
const readLabelled: Read = (cursor, context) => {
  const { text, tokens, at } = cursor;
  if (!context.opensItem || !cursor.accept(LABELS)) return undefined;
  const label = tokens.slice(at, cursor.at).map((token) => ({ ...token, gap: 'space' as const }));
  const bracket = cursor.mark('(');
  const marked = bracket || cursor.mark(':=|-') || cursor.afterTab;
  if (!marked) cursor.mark(',');
  const rest = tokens.slice(cursor.at, cursor.at + LONGEST_VALUE);
  const end = rest.findIndex((token, index) => index > 0 && startsLine(token));
  const line = new Cursor(text, end < 0 ? rest : rest.slice(0, end));
  // A value that is a whole name by itself needs no label.
  readPart(line, context);
  for (let length = line.tokens.length; length > 0 && length >= line.at; length--) {
    const swapped = new Cursor(text, [...rest.slice(0, length), ...label]);
    const found = readPart(swapped, context);
    const ends = length === line.tokens.length || isMark(rest[length], ',;.');
    if (!found || !swapped.done || !(marked || (ends && !cursor.startsLine))) continue;
    cursor.at += length;
    if (bracket) cursor.mark(')');
    return found;
  }
  return undefined;
};

const READERS: Read[] = [
  readArmourTail,
  readArmourHeading,
  readPoints,
  readLabelled,
  readFigure,
  readLeftOver,
  readPartFigure,
  readSetting,
  readCrewSize,
  readHeading,
  readSkill,
  readLinkedWeapon,
  readPart,
  readFake,
  readComposite,
  readPlating,
  readLoad,
  readCustom,
  readQuantity,
  readMark,
];

/** The meaning of the words at the cursor. What is not said of their context is taken not to hold. */
function readTerm(
  cursor: Cursor,
  wording: Wording,
  around: Partial<Context> = {},
): readonly Meaning[] | undefined {
  const context: Context = {
    ...{ wording, last: undefined, opensItem: false, inBrackets: false, inArmour: false },
    inLink: false,
    ...around,
    seesPart: () => {
      const [next] = [cursor.peek(() => readPart(cursor, context)) ?? []].flat();
      return /weapon|mount|link|option|accessory|own/.test(next?.kind ?? '');
    },
  };
  // Most marks can start nothing else, and there may be a million of them.
  const plain = cursor.token?.kind === 'mark' && !isMark(cursor.token, '$#+/([');
  return longest(cursor, context, plain ? [readMark] : READERS);
}

const SORTS: Partial<Record<Kind, Sort>> = {
  ...{ joint: 'small', count: 'number', times: 'number', unknown: 'strange', place: 'place' },
  ...{ crew: 'holder', crewSize: 'holder', mount: 'holder', points: 'figure', fault: 'figure' },
  ...{ figure: 'figure', heading: 'label', armour: 'label', hull: 'section', setting: 'figure' },
  ...{ body: 'known', size: 'known', tag: 'known', facing: 'place' },
};

function sortOf({ kind, note }: Meaning): Sort {
  return kind === 'filler' ? (note ? 'known' : 'small') : (SORTS[kind] ?? 'part');
}

export function knows(cursor: Cursor, wording: Wording): Sort | undefined {
  const around = { opensItem: true, inArmour: cursor.token?.kind === 'word' };
  const meaning = readTerm(cursor, wording, around)?.at(-1);
  return meaning && sortOf(meaning);
}

/** A block's terms as the segmenter takes them, with the small words that `scan` passed over. */
export function sortTerms(terms: Term[], cursor: Cursor, from: number): Word[] {
  const words: Word[] = [];
  const fill = (end: number) => {
    for (let at = words.at(-1)?.to ?? from; at < end; at++)
      words.push({ from: at, to: at + 1, sort: 'small' });
  };
  let [complete, performs, itemised] = [false, false, false];
  for (const term of terms) {
    const figure = is(term, 'figure') ? term.figure : '';
    complete ||= is(term, 'crew', 'points');
    performs ||= /Speed|accel|hc/.test(figure);
    // In an itemised list every line has a price, and a labelled one may open with its total.
    itemised =
      isThing(term) || is(term, 'armour') || (itemised && !term.opens && !isJoint(term, 'stop'));
    const total = figure === 'cost' && term.depth === 0 && complete && (performs || !itemised);
    if (term.from === words.at(-1)?.from) continue;
    fill(term.from);
    // "All of it fireproof" is no list, but it speaks of the design.
    const material = is(term, 'unknown') && cursor.within(term, () => armourType(cursor));
    const sort = total ? 'total' : material ? 'figure' : sortOf(term);
    words.push({ from: term.from, to: term.to, sort });
  }
  fill(cursor.tokens.length);
  return words;
}

/** Whether an armour list goes on after a term. A slip or a "(ramplate)" does not end one. */
function staysInArmour(term: Term, before: Term | undefined): boolean {
  if (is(term, 'figure')) return term.figure === 'armourPoints';
  const aside = term.depth > 0 || is(term, 'unknown') || isJoint(before, 'with');
  return !is(term, 'heading', 'plating', 'hull') && (!isThing(term) || aside);
}

/** Cuts tokens into terms, from the cursor up to an index. What no reader takes is unknown. */
export function scan(cursor: Cursor, wording: Wording, end: number = cursor.tokens.length): Term[] {
  const terms: Term[] = [];
  let depth = 0;
  let inArmour = false;
  let link: Term | undefined;
  let opens: Term['opens'];
  let article: Term['article'];
  while (cursor.token && cursor.at < end) {
    const { at: from, token } = cursor;
    if (token.gap === 'line' || cursor.afterTab) opens ??= 'line';
    if (token.gap === 'bullet' || token.gap === 'paragraph') [opens, depth] = ['item', 0];
    const last = terms.at(-1);
    const follows =
      !last ||
      isJoint(last, 'comma', 'semicolon', 'stop', 'dash') ||
      is(last, 'heading', 'figure', 'points', 'hull');
    const opensItem = depth === 0 && (follows || !!opens);
    const inLink = depth > (link?.depth ?? Infinity);
    const found = readTerm(cursor, wording, {
      last,
      opensItem,
      inBrackets: depth > 0,
      inLink,
      inArmour,
    });
    if (!found) cursor.at++;
    const word = cursor.tokens[cursor.at - 1]?.text ?? '';
    const plural =
      word.endsWith('s') &&
      !SINGULARS.has(word) &&
      !SINGULARS.has(squashed(cursor.wordsFrom(from)));
    for (const meaning of found ?? [{ kind: 'unknown' }]) {
      if (meaning.kind === 'filler') article = meaning.article ?? article;
      if (meaning.kind === 'filler' && !meaning.note) continue;
      // A bracket that was never closed ends with its list.
      if (meaning.kind === 'armour' || meaning.kind === 'heading') depth = 0;
      const term = { ...meaning, from, to: cursor.at, depth, opens, plural, article } as Term;
      if (isJoint(term, 'both')) article = 'the';
      else if (!isAdjective(term) && !is(term, 'count')) article = undefined;
      if (isJoint(term, 'open') && !inLink) link = is(last, 'link') ? last : undefined;
      if (isJoint(term, 'open')) depth++;
      if (isJoint(term, 'close')) depth = Math.max(0, depth - 1);
      inArmour = is(term, 'armour', 'points') || (inArmour && staysInArmour(term, last));
      terms.push(term);
      opens = undefined;
    }
  }
  return terms;
}
