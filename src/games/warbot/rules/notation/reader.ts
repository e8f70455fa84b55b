import { figure } from '@/core/format';
import { BlockDraft } from '@/core/notation/block-draft';
import { Cursor } from '@/core/notation/cursor';
import { familiarity } from '@/core/notation/passages';
import { agrees, type Reader, type Reading, type Span, type Unknown } from '@/core/notation/reader';
import { anyOf, readItems, readStatements } from '@/core/notation/statements';
import { isMark } from '@/core/notation/tokens';
import { Refusal } from '@/core/refusal';
import { LONGEST_NAME, shownName, tidyName } from '@/core/schema';
import { derive } from '../derive';
import { pointsText } from '../labels';
import { limits, MOST_ENTRIES, type Entry, type Warband, type Warbot } from '../schema';
import { deriveWarband } from '../warband';
import { mentionsWarband, listingsOf, type Listing } from './listings';
import { nameAndPoints, readBot } from './read-bot';
import { GRAMMAR, passFiller, POINTS, readPoints, TECHNOLOGIST } from './vocabulary';

interface Muster {
  band: Warband;
  /** The warband's printed total. */
  total?: number;
}

/** A warband's own terms may stand in its heading's draft or in a bot's. */
type Host = Pick<BlockDraft<unknown>, 'cursor' | 'buy' | 'allows'>;

/** "Technologist", "Technician (10 points)" or "no technologist". */
function readTechnologist(draft: Host, { band }: Muster): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const none = cursor.accept('no|without');
  if (cursor.token?.text === '1') cursor.count();
  if (!cursor.accept(TECHNOLOGIST)) return false;
  const cost = cursor.attempt(() => {
    cursor.mark('(:-');
    return readPoints(cursor);
  });
  if (none) return true;
  const priced = cost !== undefined && draft.allows(from, 'The cost', cost, limits.cost);
  band.technologist = priced ? { cost } : {};
  draft.buy(from, 'Technologist');
  return true;
}

/** "Limit 100 points", "100 point limit" or "92 of 100 points". */
function readLimit(draft: Host, muster: Muster): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const labelled = cursor.accept('points limit|point limit|limit');
  cursor.skip(':=');
  const first = cursor.number();
  const outOf = cursor.attempt(() =>
    cursor.mark('/') || cursor.accept('of') ? cursor.number() : undefined,
  );
  const unit = cursor.accept(POINTS);
  const named = labelled || (outOf === undefined ? cursor.accept('limit') : unit);
  if (first === undefined || !named) return false;
  if (outOf !== undefined) muster.total = first;
  const limit = outOf ?? first;
  if (draft.allows(from, 'The limit', limit, limits.pointsLimit)) {
    muster.band.limit = limit;
    draft.buy(from, `Limit of ${pointsText(limit)}`);
  }
  return true;
}

/** Among the bots, a total is the warband's only if it stands apart. */
function readTerm(draft: Host, muster: Muster, inHeading: boolean): boolean {
  const { cursor } = draft;
  if ([readTechnologist, readLimit].some((read) => cursor.attempt(() => read(draft, muster)))) {
    return true;
  }
  const apart = cursor.token?.gap === 'paragraph' && cursor.sees('total');
  const total = inHeading || apart ? readPoints(cursor) : undefined;
  muster.total = total ?? muster.total;
  return total !== undefined;
}

function readHeading(text: string, heading: Listing, muster: Muster): Reading<Warband> {
  const [name, total] = nameAndPoints(text, heading);
  muster.band.name = name ?? 'Warband';
  muster.total = total;
  /** "Warband: Iron Tithe" gives the name second. */
  const readOpening = (draft: BlockDraft<Warband>, cursor: Cursor) => {
    if (cursor.at > 0 || !cursor.accept('warband|Splinter warband')) return false;
    const namesNext = name === undefined && cursor.mark(':-') && !cursor.startsLine && !cursor.done;
    if (!namesNext || readTerm(draft, muster, true)) return true;
    const from = cursor.at;
    const quoted = cursor.quoted();
    if (quoted === undefined)
      cursor.skipItem(() => isMark(cursor.token, '-') && cursor.token?.gap !== 'none');
    muster.band.name = tidyName(quoted ?? draft.words(from)).slice(0, LONGEST_NAME);
    return true;
  };
  return readStatements(new Cursor(text, heading.tokens), GRAMMAR, (source) => {
    const draft = new BlockDraft<Warband>(source);
    readItems(
      draft,
      anyOf(readOpening, () => readTerm(draft, muster, true), passFiller),
      (_, cursor, from) => {
        cursor.skipItem();
        draft.reject(from);
      },
    );
    return { draft, design: muster.band };
  });
}

function inEntry(key: number, unknown: Unknown<Warbot>): Unknown<Warband> {
  const keep = (entry: Entry) =>
    entry.key === key ? { ...entry, bot: unknown.keep?.(entry.bot) ?? entry.bot } : entry;
  return {
    start: unknown.start,
    end: unknown.end,
    message: unknown.message,
    get suggestions() {
      return unknown.suggestions;
    },
    keep: unknown.keep && ((band) => ({ ...band, entries: band.entries.map(keep) })),
  };
}

/** Adds a bot's reading to the warband's. Of its figures, only those that differ are listed. */
function withBot(
  band: Reading<Warband>,
  own: Reading<Warbot>,
  listing: Listing,
  count: number,
): Reading<Warband> {
  const { entries } = band.design;
  const key = entries.push({ key: entries.length + 1, count, bot: own.design });
  const name = shownName(own.design.name);
  const opening = { start: listing.start, end: listing.tokens[0]?.start ?? listing.end };
  return {
    design: band.design,
    bought: [...band.bought, { ...opening, label: `${count} × ${name}` }, ...own.bought],
    unknown: [...band.unknown, ...own.unknown.map((each) => inEntry(key, each))],
    prose: [...band.prose, ...own.prose],
    assumptions: [...band.assumptions, ...own.assumptions.map((each) => `${name}: ${each}`)],
    audit: (design) => [
      ...band.audit(design),
      ...own
        .audit(design.entries[key - 1]?.bot ?? own.design)
        .filter((line) => !agrees(line))
        .map((line) => ({ ...line, label: `${name}: ${line.label}` })),
    ],
  };
}

/** "Gadfly x2" or "Gadfly (x2)". */
const COUNTED_NAME = /^(.*\S) \(?[x×] ?(\d{1,6})\)?$/i;

/**
 * Reads a heading and the bots that belong to it. A bot with a count before it always does. One
 * without does not, once the printed total has been reached or a remark has come between.
 */
function readWarband(
  text: string,
  heading: Listing,
  following: Iterable<Listing>,
): Reading<Warband> & { end: number } {
  const band: Warband = { name: '', entries: [] };
  const muster: Muster = { band };
  let reading = readHeading(text, heading, muster);
  let [end, spent, brokenOff] = [heading.end, 0, false];
  for (const listing of following) {
    const paidUp = spent + (band.technologist?.cost ?? 0) >= (muster.total ?? Infinity);
    if (listing.kind !== 'bot' || (listing.count === undefined && (paidUp || brokenOff))) break;
    if (band.entries.length >= MOST_ENTRIES) {
      throw new Refusal(`A warband holds at most ${MOST_ENTRIES} different bots.`);
    }
    const [, name = listing.name, times = 1] =
      (listing.count === undefined && COUNTED_NAME.exec(listing.name ?? '')) || [];
    const count = listing.count ?? Number(times);
    if (!limits.copies.safeParse(count).success) {
      throw new Refusal(
        `The count of ${shownName(name ?? '')} must be a whole number from 1 to ${limits.copies.max}, not ${figure(count)}.`,
      );
    }
    const own = readBot(text, { ...listing, name, count }, (draft) =>
      readTerm(draft, muster, false),
    );
    reading = withBot(reading, own, listing, count);
    spent += count * derive(own.design).points;
    [end, brokenOff] = [listing.end, own.prose.length > 0];
  }
  const { total: printed } = muster;
  if (printed === undefined) return { ...reading, end };
  const line = { label: 'Points', printed, format: figure, total: true };
  const audit = (design: Warband) => [
    { ...line, ours: deriveWarband(design).points },
    ...reading.audit(design),
  ];
  return { ...reading, end, audit };
}

const score = (text: string): number => familiarity(text, GRAMMAR.knows);

function firstOf(kind: Listing['kind'], listings: readonly Listing[]): Listing {
  const [first] = listings;
  if (first?.kind !== kind) throw new Refusal(`No Splinter ${kind} was found here.`);
  return first;
}

/** What is left of a text after the part that was read, which buys nothing. */
function after(end: number, listings: readonly Listing[], text: string): Span[] {
  const next = listings.find(({ start }) => start >= end);
  return next ? [{ start: next.start, end: text.length }] : [];
}

export const warbotReader: Reader<Warbot> = {
  noun: 'bot',
  score,
  find: (text) =>
    listingsOf(text).flatMap(({ kind, start, end }) => (kind === 'bot' ? { start, end } : [])),
  read(text) {
    const listings = listingsOf(text);
    const listing = firstOf('bot', listings);
    const reading = readBot(text, listing);
    if (listing.count !== undefined) {
      reading.assumptions.push(
        `The count of ${listing.count} is left out: only a warband has counts.`,
      );
    }
    reading.prose.push(...after(listing.end, listings, text));
    return reading;
  },
};

/** How far a warband runs. One that will be refused takes the bots after it along. */
function warbandEnd(text: string, heading: Listing, following: readonly Listing[]): number {
  try {
    return readWarband(text, heading, following).end;
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    const next = following.findIndex(({ kind }) => kind === 'warband');
    return (following.slice(0, next < 0 ? undefined : next).at(-1) ?? heading).end;
  }
}

export const warbandReader: Reader<Warband> = {
  score,
  find(text) {
    if (!mentionsWarband(text)) return [];
    return listingsOf(text).flatMap((listing, index, listings) => {
      if (listing.kind !== 'warband') return [];
      const following = listings.slice(index + 1, index + 2 + MOST_ENTRIES);
      return { start: listing.start, end: warbandEnd(text, listing, following) };
    });
  },
  read(text) {
    const listings = listingsOf(text);
    const { end, ...reading } = readWarband(text, firstOf('warband', listings), listings.slice(1));
    return { ...reading, prose: [...reading.prose, ...after(end, listings, text)] };
  },
};
