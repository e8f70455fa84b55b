import type { Cursor } from '@/core/notation/cursor';
import { isMark } from '@/core/notation/tokens';
import { measure } from './read-fittings';
import type { Meaning } from './term';

// What a block says of things that follow from its parts. None of it buys anything.

const LONGEST_ASIDE = 40;

/** Passes over a bracket, with any inside it. */
export function skipBracket(cursor: Cursor): boolean {
  return cursor.attempt(() => {
    const end = cursor.at + LONGEST_ASIDE;
    let depth = 0;
    do {
      if (isMark(cursor.token, '([')) depth++;
      if (isMark(cursor.token, ')]')) depth--;
      cursor.at++;
    } while (depth > 0 && !cursor.done && cursor.at < end);
    return depth === 0 && isMark(cursor.tokens[cursor.at - 1], ')]');
  });
}

export interface Room {
  spaces?: number;
  weight?: number;
}

/** "3 spaces", "[2 spaces, 100 lbs]", "250 lbs. and 4 spaces". */
export function readRoom(cursor: Cursor): Room | undefined {
  cursor.skip(':=|-');
  const bracket = cursor.mark('([');
  const room: Room = {};
  const piece = () => {
    const spaces = room.spaces === undefined ? measure(cursor, 'spaces|sp') : undefined;
    // "2-space turret" is the next item.
    const sizes = cursor.token?.kind === 'word' && cursor.tokens[cursor.at - 1]?.gap === 'none';
    if (spaces !== undefined) return sizes ? undefined : (room.spaces = spaces);
    const weight = room.weight === undefined ? measure(cursor, 'lbs|lb|pounds') : undefined;
    // "Cargo: 3 spaces, 9,000 lbs., $20,000" has gone on to the totals.
    const total = !bracket && cursor.peek(() => (cursor.skip(',;.'), cursor.sees('$|cost')));
    return weight === undefined || (total && room.spaces !== undefined)
      ? undefined
      : (room.weight = weight);
  };
  if (piece() === undefined) return undefined;
  cursor.attempt(() => (cursor.skip('.,'), cursor.accept('and|/|in|or'), piece()));
  if (bracket) cursor.attempt(() => (cursor.mark('.'), cursor.mark(')]')));
  return room;
}

const CARGO =
  'cargo|can carry|carries|cargo capacity|cargo space|cargo area|for cargo|of cargo|spare|spare capacity|free|left|left over|remaining|gear allocation|for personal equipment|for gear|for hand weapons|of personal equipment';

/** What is said of the room left over, and of range, which the rules work out for themselves. */
export function readLeftOver(cursor: Cursor): Meaning | undefined {
  const range = cursor.attempt(() => {
    const labelled = cursor.accept('range|mpg|base mpg|cruising speed|cruise speed|cruise');
    cursor.mark(':');
    const stated = cursor.number() !== undefined;
    return stated && (cursor.accept(labelled ? 'miles|mpg|mph' : 'miles|mpg|base mpg') || labelled);
  });
  if (range) return { kind: 'filler', note: 'Range and fuel use are not checked.' };
  const labelled = !cursor.sees('left|spare') && cursor.accept(CARGO);
  if (!labelled && cursor.token?.kind === 'mark') return undefined;
  const listed = labelled && cursor.attempt(() => (cursor.skip(':'), skipBracket(cursor)));
  if (labelled && !listed && cursor.attempt(() => (cursor.skip(':'), cursor.accept('none'))))
    return { kind: 'filler' };
  if (!listed) {
    if (!readRoom(cursor)) return undefined;
    const named = cursor.attempt(() => {
      cursor.mark('.');
      return !cursor.startsLine && cursor.accept(CARGO) && !cursor.sees(':|sponson|EWP');
    });
    if (!labelled && !named) return undefined;
    cursor.attempt(() => (cursor.mark('.'), skipBracket(cursor)));
  }
  return { kind: 'filler', note: 'Cargo is whatever is left over, so its figures buy nothing.' };
}

/** A catalogue part's own figures: "9 DP each", "to hit 7", "2d+1 damage". */
export function readPartFigure(cursor: Cursor): Meaning | undefined {
  const labelled = cursor.accept('DP|to hit|damage');
  cursor.skip(labelled ? ':=' : '');
  if (cursor.number() === undefined) return undefined;
  const dice = cursor.token?.gap === 'none' && cursor.accept('d6|d');
  if (dice && /^[+-]\d/.test(cursor.token?.text ?? '')) cursor.at++;
  const unit = cursor.accept('DP|DP each|damage|to hit');
  const note = 'A part’s DP, damage and to-hit number are the catalogue’s, and are not checked.';
  return labelled || dice || unit ? { kind: 'filler', note } : undefined;
}
