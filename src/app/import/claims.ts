import type { Named } from '@/core/game';
import { familiarity } from '@/core/notation/passages';
import type { Reader, Reading } from '@/core/notation/reader';
import type { Span } from '@/core/notation/tokens';
import type { Workshop } from '@/ui/workshop';

export interface GameReader {
  game: Workshop;
  reader: Reader<Named>;
}

/** A game's claim that one of its stat blocks starts here. */
export type Claim = Span & GameReader;

/** How much of a passage is scored: a few lines tell one game from another. */
const SCORED = 400;

/** What lies from a name to the end of the opening words. A bus may be named "Small walker". */
const AFTER_NAME = /^[^\n,;]*:|^[ \t]*\r?\n[^:]+$/;

/** Where each stat block starts, and whose it is. Between rivals, the readers' scores decide. */
export function blockStarts(text: string, readers: readonly GameReader[]): Claim[] {
  const claims = readers
    .flatMap((each) => each.reader.find(text).map(({ start, end }) => ({ start, end, ...each })))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const blocks: Claim[] = [];
  claims.forEach((claim, index) => {
    const last = blocks.at(-1);
    const next = claims
      .slice(index + 1, index + 1 + readers.length)
      .find(({ start }) => start >= claim.end);
    const passage = text.slice(claim.start, next?.start).slice(0, SCORED);
    const score = ({ reader }: Claim) => familiarity(passage, reader.knows);
    if (!last) blocks.push(claim);
    else if (claim.start === last.start) {
      const isName = AFTER_NAME.test(text.slice(claim.end, last.end));
      if (!isName && score(claim) > score(last)) blocks.splice(-1, 1, claim);
    } else if (claim.start >= last.end) {
      // In the middle of a line, the words may just be more of the block that is open.
      const ownLine = /[\r\n]\s*$/.test(text.slice(Math.max(0, claim.start - 20), claim.start));
      if (ownLine || score(claim) >= score(last)) blocks.push(claim);
    }
  });
  return blocks;
}

/** After a blank line, "Name: first item,". */
const NAMED_LIST = /\n[ \t]*\r?\n[^\n:,]{1,120}:\s{0,4}([^\n:,]{1,40}),/g;

/** Where a design whose opening words are misspelt starts. Its parts are not this block's. */
export function strayDesign(
  text: string,
  { unknown }: Reading<Named>,
  readers: readonly GameReader[],
): number | undefined {
  if (unknown.length === 0) return undefined;
  const nouns = readers.flatMap(({ reader }) => reader.noun ?? []).join('|');
  const endsWithNoun = new RegExp(`\\b(${nouns})$`, 'i');
  return [...text.matchAll(NAMED_LIST)].find(({ 0: whole, 1: first = '', index }) => {
    const itemEnd = index + whole.length - 1;
    const inItem = ({ start, end }: Span) => start < itemEnd && end > itemEnd - first.length;
    return endsWithNoun.test(first.trim()) && unknown.some(inItem);
  })?.index;
}
