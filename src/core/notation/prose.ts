import { Cursor } from './cursor';
import { CHATTER } from './names';
import type { Span } from './reader';
import { isMark, spanOf, startsLine, type Token } from './tokens';

/** Moves past one name or keyword of a game, and says whether there was one. */
export type Knows = (cursor: Cursor) => boolean;

/** Cuts tokens into sentences and lines. A line that is plainly wrapped stays with the last. */
function passages(text: string, tokens: readonly Token[]): Token[][] {
  const result: Token[][] = [];
  tokens.forEach((token, index) => {
    const before = tokens[index - 1];
    const lowerCase = /\p{Ll}/u.test(text.charAt(token.start));
    const wrapped = isMark(before, ',(-/:') || lowerCase;
    const newLine = startsLine(token) && !(token.gap === 'line' && wrapped);
    const newSentence = isMark(before, '.!?') && token.gap !== 'none' && token.kind !== 'mark';
    if (!before || newLine || newSentence) result.push([]);
    result.at(-1)?.push(token);
  });
  return result;
}

function census(text: string, passage: readonly Token[], knows: Knows) {
  const cursor = new Cursor(text, passage);
  const counts = { known: 0, unknown: 0, chatter: 0, labelled: false };
  while (cursor.token) {
    const { token, at } = cursor;
    if (token.kind === 'quoted' || (cursor.attempt(() => knows(cursor)) && cursor.at > at)) {
      cursor.at = Math.max(cursor.at, at + 1);
      const words = passage.slice(at, cursor.at).filter(({ kind }) => kind === 'word');
      counts.known += Math.max(1, words.length);
      counts.labelled ||= at === 0 && passage.slice(1, 5).some((other) => isMark(other, ':'));
      continue;
    }
    if (token.kind === 'word') counts.unknown++;
    if (token.kind === 'word' ? CHATTER.has(token.text) : isMark(token, '?!')) counts.chatter++;
    cursor.at++;
  }
  return counts;
}

/**
 * Tells a block from the prose after it. Returns a cursor over the block's tokens from this one's
 * place on, and the prose. Prose starts at a line or sentence that reads like talk ("I think it
 * needs a laser"), or after a blank line with hardly a known word. It runs until one that opens
 * with a known label and a colon, or is a list of known words. In doubt, words stay in the block, to be reported as unknown.
 */
export function splitProse(from: Cursor, knows: Knows): { cursor: Cursor; prose: Span[] } {
  const { text } = from;
  const kept: Token[][] = [];
  const prose: Span[] = [];
  let inProse = false;
  for (const passage of passages(text, from.tokens.slice(from.at))) {
    const { known, unknown, chatter, labelled } = census(text, passage, knows);
    const first = passage[0] as Token;
    const talk = chatter > 0 && first.gap !== 'bullet' && unknown + chatter > known;
    const apart = first.gap === 'paragraph' && unknown > 2 * known;
    const resumes = (labelled && !talk) || (unknown === 0 && known > 3);
    const open = prose.at(-1);
    if (open && inProse && !resumes) open.end = spanOf(passage).end;
    else {
      inProse = kept.length > 0 && !labelled && (talk || apart);
      if (inProse) prose.push(spanOf(passage));
      else kept.push(passage);
    }
  }
  return { cursor: new Cursor(text, kept.flat()), prose };
}
