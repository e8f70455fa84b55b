import type { Cursor } from '@/core/notation/cursor';
import type { WordSort, Word } from '@/core/notation/passages';
import { squashed } from '@/core/notation/spelling';
import { isMark } from '@/core/notation/tokens';
import { ARMOUR_LIST_READERS, armourType, readComposite, readPlating } from './read-armour';
import {
  longest,
  PART_READERS,
  readCustom,
  readLabelled,
  readLoad,
  readQuantity,
} from './read-parts';
import { FIGURE_READERS, STATEMENT_READERS } from './read-statements';
import {
  is,
  isJoint,
  isModifier,
  isThing,
  SEPARATORS,
  type Context,
  type Connective,
  type MeaningKind,
  type Meaning,
  type Read,
  type Term,
  type Wording,
} from './term';
import { SINGULARS } from './vocabulary';

const MARKS: [string, Connective][] = [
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
  const kind = MARKS.find(([marks]) => cursor.mark(marks))?.[1];
  return kind && { kind };
}

const READERS: Read[] = [
  ...ARMOUR_LIST_READERS,
  readLabelled,
  ...FIGURE_READERS,
  ...STATEMENT_READERS,
  ...PART_READERS,
  readComposite,
  readPlating,
  readLoad,
  (cursor) => readCustom(cursor),
  readQuantity,
  readMark,
];

function readTerm(cursor: Cursor, context: Context): Meaning[] | undefined {
  // Most marks can start nothing else, and there may be a million of them.
  const plain = cursor.token?.kind === 'mark' && !isMark(cursor.token, '$#+/([');
  return longest(cursor, context, plain ? [readMark] : READERS);
}

/** What the segmenter takes each kind of term for. Any other is a part. */
const SORTS: [WordSort, MeaningKind[]][] = [
  ['number', ['count', 'times']],
  ['strange', ['unknown']],
  ['place', ['place', 'facing']],
  ['holder', ['crew', 'crewSize', 'mount']],
  ['figure', ['figure', 'points', 'setting', 'fault']],
  ['label', ['heading', 'armour']],
  ['section', ['hull']],
  ['known', ['body', 'size', 'tag']],
];

function sortOf(meaning: Meaning): WordSort {
  if (is(meaning, 'filler')) return meaning.note ? 'known' : 'small';
  if (isJoint(meaning)) return 'small';
  return SORTS.find(([, kinds]) => kinds.includes(meaning.kind))?.[0] ?? 'part';
}

export function knows(cursor: Cursor, wording: Wording): WordSort | undefined {
  const inArmour = cursor.token?.kind === 'word';
  const meaning = readTerm(cursor, { wording, opensItem: true, inArmour })?.at(-1);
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
      isThing(term) || is(term, 'armour') || (itemised && !term.opens && !is(term, 'stop'));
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
  const aside = term.depth > 0 || is(term, 'unknown') || is(before, 'with');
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
    const inBrackets = depth > 0;
    const parted = is(last, ...SEPARATORS, 'heading', 'figure', 'points', 'hull');
    const opensItem = !inBrackets && (!last || parted || !!opens);
    const inLink = depth > (link?.depth ?? Infinity);
    const found = readTerm(cursor, { wording, last, opensItem, inBrackets, inLink, inArmour });
    if (!found) cursor.at++;
    const word = cursor.previous?.text ?? '';
    const plural =
      word.endsWith('s') &&
      !SINGULARS.has(word) &&
      !SINGULARS.has(squashed(cursor.wordsFrom(from)));
    for (const meaning of found ?? [{ kind: 'unknown' }]) {
      if (meaning.kind === 'filler') article = meaning.article ?? article;
      if (meaning.kind === 'filler' && !meaning.note) continue;
      // A bracket that was never closed ends with its list.
      if (is(meaning, 'armour', 'heading')) depth = 0;
      const term = { ...meaning, from, to: cursor.at, depth, opens, plural, article } as Term;
      if (is(term, 'both')) article = 'the';
      else if (!isModifier(term)) article = undefined;
      if (is(term, 'open') && !inLink) link = is(last, 'link') ? last : undefined;
      if (is(term, 'open')) depth++;
      if (is(term, 'close')) depth = Math.max(0, depth - 1);
      inArmour = is(term, 'armour', 'points') || (inArmour && staysInArmour(term, last));
      terms.push(term);
      opens = undefined;
    }
  }
  return terms;
}
