import type { Figure } from '@/core/notation/block-draft';
import type { Cursor, Extent } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { ListDraft } from '@/core/notation/lists';
import { isMark } from '@/core/notation/tokens';
import type { WeaponRow } from '../catalogue';
import { derive, type WarbotFigures } from '../derive';
import type { Location } from '../locations';
import type { Warband, Warbot, Weapon } from '../schema';
import { readLocation, readPoints, skipInches } from './vocabulary';

/** A figure in points that is not a part's right price. */
interface Sum extends Extent {
  value: number;
  /** The part that it follows, whose price it may be. */
  price?: { name: string; cost: number };
}

/** What is said of a whole warband, with its printed total. */
export type WarbandTerms = Pick<Warband, 'limit' | 'technologist'> & { total?: number };

/** A warband's terms may stand among a bot's items. They then stand or fall with that reading. */
export type ListedBot = Warbot & { terms?: WarbandTerms };

/** A bot part-way read. */
export class Draft extends ListDraft<Warbot> {
  readonly bot: ListedBot = { name: '', chassis: 'medium', weapons: [], addOns: [] };
  /** The last is the bot's total. */
  readonly sums: Sum[] = [];
  /** After "Attacks:", the weapons that the profile has yet to list. It buys nothing. */
  unlisted?: Weapon[];
}

/** What may follow a part's name: a count, its place, its price and its figures. */
export interface Details {
  count: number;
  locations: Location[];
  custom?: 'close' | 'ranged' | 'add-on';
  /** Quoted words: a custom weapon's keywords, or a custom add-on's effect. */
  words?: string;
  cost?: number;
  inches?: number;
  attacks?: number;
  hands?: number;
  power?: number;
  /** Whether the power was written with X. */
  overPow?: boolean;
}

const CUSTOM_KINDS = phrases({
  'custom close combat weapon|custom melee weapon': 'close',
  'custom ranged weapon|custom weapon': 'ranged',
  'custom add-on|custom': 'add-on',
});
const COUNTED = phrases({ 'hit|shot|attack': 'attacks', hand: 'hands' });

function readPower(cursor: Cursor): Partial<Details> | undefined {
  if (!cursor.accept('power|pow')) return undefined;
  cursor.skip(':=');
  if (cursor.accept('x')) return { overPow: true, power: cursor.number() ?? 0 };
  const power = cursor.number();
  return power === undefined ? undefined : { power };
}

function readDistance(cursor: Cursor): Partial<Details> | undefined {
  const labelled = cursor.accept('range|reach');
  cursor.skip(':=');
  if (cursor.accept('base contact|template')) return { inches: 0 };
  const inches = cursor.number();
  const { at } = cursor;
  skipInches(cursor);
  return inches !== undefined && (labelled || cursor.at > at) ? { inches } : undefined;
}

function readCounted(cursor: Cursor): Partial<Details> | undefined {
  const before = cursor.number();
  const figure = cursor.take(COUNTED);
  const value = before ?? cursor.number();
  return figure && value !== undefined ? { [figure]: value } : undefined;
}

function readLabelled(cursor: Cursor): Partial<Details> | undefined {
  const custom = cursor.take(CUSTOM_KINDS);
  if (custom) return { custom };
  const words = cursor.quoted();
  if (words !== undefined) return { words };
  const cost = readPoints(cursor);
  return cost === undefined ? undefined : { cost };
}

function readPlaces(cursor: Cursor): Location[] | undefined {
  cursor.accept('on the|on|in the|in|to the|to');
  if (cursor.accept('both arms|both hands')) return ['right-arm', 'left-arm'];
  const location = readLocation(cursor);
  return location && [location];
}

/** "Cannon Left arm: Mace" names the next weapon's place, and not this one's. */
function readOwnPlaces(cursor: Cursor): Partial<Details> | undefined {
  const locations = cursor.token?.gap !== 'bullet' && readPlaces(cursor);
  return locations && !isMark(cursor.token, ':') ? { locations } : undefined;
}

/** "x2", "(x2)" or "2x", unless it is the count of the next part. */
function readRepeat(cursor: Cursor): Partial<Details> | undefined {
  if (cursor.token?.gap === 'bullet') return undefined;
  const ownLine = cursor.startsLine;
  const times = cursor.times();
  const count = times ?? cursor.number();
  if (count === undefined || (times === undefined && !cursor.accept('x'))) return undefined;
  const ends = cursor.endsLine || cursor.token?.kind === 'mark';
  return ends || (times !== undefined && !ownLine) ? { count } : undefined;
}

/** `keywords` are the part's own, which may be printed and add nothing. */
export function readDetails(draft: Draft, keywords: string = ''): Details {
  const { cursor } = draft;
  const details: Details = { count: 1, locations: [] };
  const add = (found: Partial<Details> | undefined) => {
    const { count = 1, locations = [], ...figures } = found ?? {};
    details.count *= count;
    details.locations.push(...locations);
    Object.assign(details, figures);
    return found !== undefined;
  };
  const repeatOrPlace = () => add(cursor.first(readRepeat, readOwnPlaces));
  const note = () =>
    repeatOrPlace() ||
    cursor.mark('/+') ||
    cursor.accept(`and|${keywords}`) ||
    add(cursor.first(readLabelled, readPower, readCounted, readDistance));
  // Outside brackets, a new line that starts with a location is the next item.
  const opensNext = () => cursor.startsLine && cursor.peek(readPlaces);
  while (!opensNext() && (repeatOrPlace() || draft.readBrackets(note)));
  return details;
}

/** A figure that follows from a bot's build. */
export function derived(
  label: string,
  of: (figures: WarbotFigures) => number,
  rank?: 'detail',
): Figure<Warbot> {
  return { label, rank, ours: (bot) => of(derive(bot)) };
}

/** Has the figures that were printed with a weapon audited. */
export function recordFigures(draft: Draft, from: number, row: WeaponRow, details: Details): void {
  const close = row.kind === 'close';
  const pow = ({ stats }: WarbotFigures) => (close && !details.overPow ? stats.POW : 0);
  const checks: [string, number | undefined, (figures: WarbotFigures) => number][] = [
    ['power', details.power, (figures) => row.power + pow(figures)],
    [close ? 'reach' : 'range', details.inches, () => row.inches],
    [close ? 'hits' : 'shots', details.attacks, () => row.attacks],
    ['hands', details.hands, () => row.hands],
  ];
  for (const [what, value, of] of checks) {
    if (value !== undefined)
      draft.record(from, derived(`${row.name} ${what}`, of, 'detail'), value);
  }
}
