import { findHeads } from '@/core/notation/blocks';
import { Cursor } from '@/core/notation/cursor';
import { isMark, startsLine, type Span, type Token } from '@/core/notation/tokens';
import {
  CHASSIS_NAMES,
  FILLER,
  POINTS,
  readLocation,
  readPoints,
  takePart,
  TECHNOLOGIST,
} from './vocabulary';

/** One bot's block, or a warband's heading. Its span ends with its opening words. */
export interface BlockListing extends Span {
  kind: 'bot' | 'warband';
  name: string | undefined;
  heading?: string;
  /** The "2 x" before it. */
  count: number | undefined;
  /** From its opening words up to the next listing. */
  tokens: Token[];
}

/** An opening may look only a little way ahead, to keep the search linear. */
const FARTHEST = 120;

/** Whether the rest of a line is empty, or lists a part or a total. */
function lineReadsAsBuild(cursor: Cursor): boolean {
  const from = cursor.at;
  cursor.mark(',;.');
  if (cursor.endsLine) return true;
  for (; cursor.at < from + FARTHEST && !cursor.endsLine; cursor.at++) {
    const startsItem = cursor.follows(',;.');
    if (startsItem && (takePart(cursor) || readPoints(cursor) !== undefined)) return true;
  }
  return false;
}

/** "Monster" and "Artillery" are everyday words, so a chassis needs more to open a block. */
function opensWithChassis(cursor: Cursor): boolean {
  const afterColon = cursor.follows(':');
  const leads = cursor.startsLine || cursor.follows(':-(|=,;.');
  const first = cursor.token?.gap === 'paragraph';
  const labelled = cursor.attempt(() => cursor.accept('chassis|type') && cursor.mark(':=|-'));
  const chassis = leads && cursor.take(CHASSIS_NAMES);
  if (!chassis) return false;
  // "Chassis: Monster, Talon" with nothing above it is a bot called Chassis.
  if (labelled && first && !cursor.endsLine) return false;
  const ends = cursor.endsAt(',;.');
  const plainlyBot = chassis.name.endsWith('Bot');
  if (ends && (labelled || afterColon)) {
    return plainlyBot || cursor.peek(lineReadsAsBuild);
  }
  if (plainlyBot && (cursor.done || isMark(cursor.token, ',;'))) return true;
  return cursor.peek(() => {
    const end = cursor.at + 8;
    while (cursor.at < end && (cursor.mark(',;.:|/-()') || cursor.accept(FILLER)));
    if (takePart(cursor) || readLocation(cursor) || readPoints(cursor) !== undefined) return true;
    return cursor.mark('+') && !!takePart(cursor);
  });
}

/** "Ox: Cannon, Mace, Heavy Bot". */
function opensWithParts(cursor: Cursor): boolean {
  const from = cursor.at;
  if (from > 0 && !cursor.follows(':')) return false;
  while (cursor.at < from + FARTHEST) {
    const { at } = cursor;
    const part = takePart(cursor);
    if (!part && readPoints(cursor) === undefined) return false;
    cursor.times();
    cursor.bracketed(readLocation);
    cursor.times();
    const listed =
      cursor.mark(',;/|') || (part && cursor.token?.gap === 'bullet') || cursor.sees('and|on');
    cursor.accept('and|on a|on');
    const passed = cursor.tokens.slice(at + 1, cursor.at + 1);
    if (!listed || passed.some(({ gap }) => gap === 'paragraph')) return false;
    if (cursor.take(CHASSIS_NAMES)) return !isMark(cursor.token, ':');
  }
  return false;
}

function opensWarband(cursor: Cursor): boolean {
  const leads = cursor.startsLine || cursor.follows(':-(');
  if (!leads || !cursor.accept('warband|Splinter warband')) return false;
  return cursor.endsAt(',;.:()-') || cursor.sees(`limit|with|${TECHNOLOGIST}`);
}

const opening = (cursor: Cursor) => !!cursor.first(opensWarband, opensWithChassis, opensWithParts);

export const mentionsWarband = (text: string): boolean => /war.{0,3}band/is.test(text);

/**
 * Sets aside each "2 x" that starts a line, so that it is not taken for part of a name. Outside a
 * warband, or after an apostrophe, a number with no "x" does start a name: "'52 Stomper".
 */
function withoutCounts(text: string, tokens: readonly Token[]) {
  const cursor = new Cursor(text, tokens);
  const rest: Token[] = [];
  const counts = new Map<number, number>();
  const inWarband = mentionsWarband(text);
  for (let first = cursor.token; first; first = cursor.token) {
    const count = cursor.attempt(() => {
      const value = first.kind === 'number' && startsLine(first) ? cursor.count() : undefined;
      const bare = cursor.tokens[cursor.at - 1] === first;
      const inName = !inWarband || /['‘’]/.test(text.charAt(first.start - 1));
      const isOther = bare && (cursor.sees(POINTS) || (inName && !cursor.peek(takePart)));
      return cursor.token?.kind === 'mark' || isOther ? undefined : value;
    });
    const token = cursor.tokens[cursor.at++];
    if (!token) break;
    if (count !== undefined) counts.set(first.lead, count);
    rest.push(count === undefined ? token : { ...token, gap: first.gap, lead: first.lead });
  }
  return { rest, counts };
}

export function listingsOf(text: string): BlockListing[] {
  const { tokens } = new Cursor(text);
  const { rest, counts } = withoutCounts(text, tokens);
  const cursor = new Cursor(text, rest);
  const heads = findHeads(cursor, opening);
  let next = 0;
  const upTo = (offset: number) => {
    const from = next;
    while ((tokens[next]?.start ?? Infinity) < offset) next++;
    return tokens.slice(from, next);
  };
  return heads.map(({ name, at, start, end }, index) => {
    cursor.at = at;
    const kind = cursor.peek(opensWarband) ? 'warband' : 'bot';
    const withPart = takePart(cursor) !== undefined;
    // A count that opens the list of parts belongs to the first of them.
    const ownCount = withPart && rest[at]?.lead === start;
    upTo((ownCount ? start : rest[at]?.start) ?? 0);
    // A count between a name and its chassis shows the name to be a heading over several bots.
    const under = withPart || counts.has(start) ? undefined : counts.get(rest[at]?.lead ?? start);
    const count = ownCount ? undefined : (counts.get(start) ?? under);
    const title = under === undefined ? { name } : { name: undefined, heading: name };
    return { kind, ...title, count, start, end, tokens: upTo(heads[index + 1]?.start ?? Infinity) };
  });
}
