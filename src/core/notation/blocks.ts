import { LONGEST_NAME, tidyName } from '../schema';
import { Cursor } from './cursor';
import { readsAsTalk } from './names';
import { isChatter } from './talk';
import {
  afterTab,
  isLowerCase,
  isMark,
  startsLine,
  wordsOf,
  type Span,
  type Token,
} from './tokens';

/**
 * Moves past the words that open one of a game's blocks ("Heavy Bot", "Size 6, Armour") and says
 * whether they were there. It is tried at every token, so it must look only a little way ahead.
 */
export type Opening = (cursor: Cursor) => boolean;

export interface BlockHead extends Span {
  /** Undefined if the block has none. It always fits the name schema. */
  name: string | undefined;
  /** The index of the opening's first token. */
  at: number;
}

const NAME_LABEL =
  /^(?:(?:design|vehicle|walker|unit|model) )?name ?[:=|] ?|^(?:design|vehicle) ?: ?/i;

/** The tokens that stand before `end` on their line, or in their sentence. */
function lineBefore(tokens: readonly Token[], end: number): Token[] | undefined {
  for (let first = end - 1; first >= 0 && end - first <= 2 * LONGEST_NAME; first--) {
    const [before, stop, token] = [tokens[first - 2], tokens[first - 1], tokens[first] as Token];
    const sentence = isMark(stop, '.!?') && token.gap === 'space' && (before?.text.length ?? 0) > 3;
    if (startsLine(token) || (sentence && token.kind !== 'mark')) return tokens.slice(first, end);
  }
  return undefined;
}

/** The name in a sentence such as "Here is my latest, the Iron Heron". */
function nameInTalk(text: string, line: readonly Token[]): Token[] {
  const last = line.findLastIndex((token) => isLowerCase(text, token) || isMark(token, ',:'));
  return line.slice(last + 1);
}

interface Naming {
  name: string;
  start: number;
  colon: boolean;
}

function nameBefore(cursor: Cursor, at: number, mayLookUp: boolean = true): Naming | undefined {
  const { text, tokens } = cursor;
  let end = at;
  while (end > 0 && at - end < 6 && isMark(tokens[end - 1], ':-,;(|=.')) end--;
  const marks = tokens.slice(end, at);
  const colon = marks.some((mark) => isMark(mark, ':'));
  const whole = lineBefore(tokens, end) ?? [];
  const line = whole.slice(whole.findIndex((token) => !isMark(token, '|"')));
  const [first, last] = [whole[0], line.at(-1)];
  if (!first || !last) return undefined;
  const { lead } = first;
  if (last.kind === 'quoted' && (colon || line.length === 1)) {
    const labelled = NAME_LABEL.test(wordsOf(text, line));
    return { name: tidyName(last.text), start: labelled ? lead : last.lead, colon };
  }
  const ownLine = tokens.slice(end, at + 1).some(startsLine);
  const words = tidyName(wordsOf(text, line));
  const subject = /^(['‘’]?[\p{Lu}\d][^,:;]*) is an?$/u.exec(words)?.[1];
  if (subject && !readsAsTalk(words.replace(/ is an?$/, '')) && !isChatter(first.text)) {
    return { name: subject, start: lead, colon };
  }
  if (!ownLine && marks.length === 0 && !afterTab(cursor.text, tokens, at)) return undefined;
  if (NAME_LABEL.test(words)) {
    const name = last.kind === 'quoted' ? tidyName(last.text) : words.replace(NAME_LABEL, '');
    return { name, start: lead, colon };
  }
  // A table's heading row or a byline may stand between a name and its block.
  const between = isMark(first, '|')
    ? ownLine
    : !colon && ownLine && end > whole.length && /^(designed )?by /i.test(words);
  if (between) return mayLookUp ? nameBefore(cursor, end - whole.length, false) : undefined;
  const label = line.findLastIndex((token) => isMark(token, ':'));
  const titled = line[label + 1];
  if (!colon && !ownLine && label > 0 && titled) {
    // "Division 25: Picket - Small walker".
    return { name: tidyName(wordsOf(text, line.slice(label + 1))), start: titled.lead, colon };
  }
  if (readsAsTalk(words)) {
    const name = colon ? nameInTalk(text, line) : [];
    return name[0] && { name: tidyName(wordsOf(text, name)), start: name[0].lead, colon };
  }
  // Without a colon, the line above may be the end of another block, or of a sentence.
  const figured = ownLine && /\d{3}/.test(words);
  const follows = first.gap !== 'paragraph' && (figured || /^\p{Ll}|^\d/u.test(words));
  const listing = /[$:;]|, /.test(words) || (ownLine && isMark(marks[0], '.,;'));
  return colon || !(follows || listing) ? { name: words, start: lead, colon } : undefined;
}

/** Every block in a text, from its name (if it has one) to the end of its opening words. */
export function findHeads(cursor: Cursor, opening: Opening): BlockHead[] {
  const heads: BlockHead[] = [];
  for (cursor.at = 0; cursor.token;) {
    const { at, token } = cursor;
    if (!cursor.attempt(opening)) {
      cursor.at++;
      continue;
    }
    let named = nameBefore(cursor, at);
    if (named && named.name.length > LONGEST_NAME) named = undefined;
    // A design may be named "Heavy Bot": opening words in a name open nothing.
    const mayHoldOpening = named?.colon && !/[,:;]/.test(named.name);
    while (named && mayHoldOpening && (heads.at(-1)?.end ?? 0) > named.start) heads.pop();
    if (named && named.start < (heads.at(-1)?.end ?? 0)) named = undefined;
    const { end } = cursor.previous ?? token;
    heads.push({ name: named?.name, at, start: named?.start ?? token.lead, end });
  }
  return heads;
}

/** A reader's `find`. */
export function findBlocks(text: string, opening: Opening): BlockHead[] {
  return findHeads(new Cursor(text), opening);
}

/** The start of a reader's `read`: the first block's name, and a cursor at its opening words. */
export function openBlock(text: string, opening: Opening): { name?: string; cursor: Cursor } {
  const cursor = new Cursor(text);
  const [head] = findHeads(cursor, opening);
  cursor.at = head?.at ?? 0;
  return { name: head?.name, cursor };
}
