import { figure } from '@/core/format';
import { Cursor } from '@/core/notation/cursor';
import { ListDraft, readList } from '@/core/notation/lists';
import { agrees, type Reader, type Reading, type Unknown } from '@/core/notation/reader';
import { isMark } from '@/core/notation/tokens';
import { ignoreRefusal, Refusal } from '@/core/refusal';
import { LONGEST_NAME, shownName, tidyName } from '@/core/schema';
import { derive } from '../derive';
import { pointsText } from '../labels';
import { limits, MOST_ENTRIES, type WarbandEntry, type Warband, type Warbot } from '../schema';
import { deriveWarband } from '../warband';
import type { WarbandTerms } from './draft';
import { listingsOf, mentionsWarband, type BlockListing } from './listings';
import { nameAndPoints, readBot } from './read-bot';
import { passFiller, POINTS, readPoints, TECHNOLOGIST, VOCABULARY } from './vocabulary';

/** A warband's own terms may stand in its heading's draft or in a bot's. */
type Host = Pick<ListDraft<unknown>, 'cursor' | 'buy' | 'allows'>;

/** "Technologist", "Technician (10 points)" or "no technologist". */
function readTechnologist(draft: Host, terms: WarbandTerms): boolean {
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
  terms.technologist = priced ? { cost } : {};
  draft.buy(from, 'Technologist');
  return true;
}

/** "Limit 100 points", "100 point limit" or "92 of 100 points". */
function readLimit(draft: Host, terms: WarbandTerms): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const labelled = cursor.accept('points limit|point limit|limit');
  cursor.skip(':=');
  const first = cursor.number();
  const outOf = cursor.first(() => (cursor.mark('/') || cursor.accept('of')) && cursor.number());
  const unit = cursor.accept(POINTS);
  const named = labelled || (outOf === undefined ? cursor.accept('limit') : unit);
  if (first === undefined || !named) return false;
  if (outOf !== undefined) terms.total = first;
  const limit = outOf ?? first;
  if (draft.allows(from, 'The limit', limit, limits.pointsLimit)) {
    terms.limit = limit;
    draft.buy(from, `Limit of ${pointsText(limit)}`);
  }
  return true;
}

/** Among the bots, a total is the warband's only if it stands apart. */
function readTerm(draft: Host, terms: WarbandTerms, inHeading: boolean): boolean {
  const { cursor } = draft;
  const reads = [readTechnologist, readLimit];
  if (reads.some((read) => cursor.attempt(() => read(draft, terms)))) return true;
  const apart = cursor.token?.gap === 'paragraph' && cursor.sees('total');
  const total = inHeading || apart ? readPoints(cursor) : undefined;
  if (total !== undefined) terms.total = total;
  return total !== undefined;
}

function readHeading(text: string, heading: BlockListing): Reading<Warband & WarbandTerms> {
  const [name, total] = nameAndPoints(text, heading);
  const band: Warband & WarbandTerms = { name: name ?? 'Warband', entries: [], total };
  /** "Warband: Iron Tithe" gives the name second. */
  const readOpening = (draft: ListDraft<Warband>, cursor: Cursor) => {
    if (cursor.at > 0 || !cursor.accept('warband|Splinter warband')) return false;
    const namesNext = name === undefined && cursor.mark(':-') && !cursor.endsLine;
    if (!namesNext || readTerm(draft, band, true)) return true;
    const from = cursor.at;
    const quoted = cursor.quoted();
    if (quoted === undefined)
      cursor.skipItem(() => isMark(cursor.token, '-') && cursor.token?.gap !== 'none');
    band.name = tidyName(quoted ?? draft.words(from)).slice(0, LONGEST_NAME);
    return true;
  };
  return readList(new Cursor(text, heading.tokens), VOCABULARY, {
    start: (source) => new ListDraft<Warband>(source),
    items: [readOpening, (draft) => readTerm(draft, band, true), passFiller],
    stray(draft, cursor, from) {
      cursor.skipItem();
      draft.reject(from);
    },
    finish: () => band,
  });
}

/** Has a bot's doubtful words kept in its entry. They are not copied, as suggestions are lazy. */
function inEntry(key: number, unknown: Unknown<Warbot>): Unknown<Warband> {
  const keep = unknown.keep?.bind(unknown);
  const kept = (entry: WarbandEntry) =>
    keep && entry.key === key ? { ...entry, bot: keep(entry.bot) } : entry;
  const keepInBand = (band: Warband) => ({ ...band, entries: band.entries.map(kept) });
  return Object.assign(unknown, { keep: keep && keepInBand });
}

/** Adds a bot's reading to the warband's. Of its figures, only those that differ are listed. */
function addBot(
  band: Reading<Warband>,
  own: Reading<Warbot>,
  listing: BlockListing,
  count: number,
) {
  const { entries } = band.design;
  const audit = band.audit.bind(band);
  const key = entries.push({ key: entries.length + 1, count, bot: own.design });
  const name = shownName(own.design.name);
  const opening = { start: listing.start, end: listing.tokens[0]?.start ?? listing.end };
  band.bought = [...band.bought, { ...opening, label: `${count} × ${name}` }, ...own.bought];
  band.unknown = [...band.unknown, ...own.unknown.map((each) => inEntry(key, each))];
  band.prose = [...band.prose, ...own.prose];
  band.assumptions = [...band.assumptions, ...own.assumptions.map((each) => `${name}: ${each}`)];
  band.audit = (audited) => [
    ...audit(audited),
    ...own
      .audit(audited.entries[key - 1]?.bot ?? own.design)
      .filter((line) => !agrees(line))
      .map((line) => ({ ...line, label: `${name}: ${line.label}` })),
  ];
}

/** "Gadfly x2" or "Gadfly (x2)". */
const COUNTED_NAME = /^(.*\S) \(?[x×] ?(\d{1,6})\)?$/i;

/**
 * Reads a heading and the bots that belong to it. A bot with a count before it always does. One
 * without does not, once the printed total has been reached or a remark has come between.
 */
function readWarband(text: string, heading: BlockListing, following: readonly BlockListing[]) {
  const reading = readHeading(text, heading);
  const band = reading.design;
  let [end, spent, brokenOff] = [heading.end, 0, false];
  for (const listing of following) {
    const paidUp = spent + (band.technologist?.cost ?? 0) >= (band.total ?? Infinity);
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
      readTerm(draft, (draft.bot.terms ??= {}), false),
    );
    Object.assign(band, own.design.terms);
    delete own.design.terms;
    addBot(reading, own, listing, count);
    spent += count * derive(own.design).points;
    [end, brokenOff] = [listing.end, own.prose.length > 0];
  }
  const printed = band.total;
  delete band.total;
  if (printed === undefined) return { ...reading, end };
  const line = { label: 'Points', printed, format: figure, total: true };
  const audit = (design: Warband) => [
    { ...line, ours: deriveWarband(design).points },
    ...reading.audit(design),
  ];
  return { ...reading, end, audit };
}

/** Has the listing that opens a text read. What that leaves of the text buys nothing. */
function readFirst<Design>(
  text: string,
  kind: BlockListing['kind'],
  read: (first: BlockListing, following: BlockListing[]) => Reading<Design> & { end: number },
): Reading<Design> {
  const [first, ...following] = listingsOf(text);
  if (first?.kind !== kind) throw new Refusal(`No Splinter ${kind} was found here.`);
  const { end, ...reading } = read(first, following);
  const next = following.find(({ start }) => start >= end);
  if (next) reading.prose.push({ start: next.start, end: text.length });
  return reading;
}

export const warbotReader: Reader<Warbot> = {
  noun: 'bot',
  knows: VOCABULARY.knows,
  find: (text) => listingsOf(text).filter(({ kind }) => kind === 'bot'),
  read: (text) =>
    readFirst(text, 'bot', (listing) => {
      const { count, end } = listing;
      const reading = readBot(text, listing);
      if (count !== undefined)
        reading.assumptions.push(`The count of ${count} is left out: only a warband has counts.`);
      return { ...reading, end };
    }),
};

/** How far a warband runs. One that will be refused takes the bots after it along. */
function warbandEnd(
  text: string,
  heading: BlockListing,
  following: readonly BlockListing[],
): number {
  try {
    return readWarband(text, heading, following).end;
  } catch (failure) {
    ignoreRefusal(failure);
    const next = following.findIndex(({ kind }) => kind === 'warband');
    return (following.slice(0, next < 0 ? undefined : next).at(-1) ?? heading).end;
  }
}

export const warbandReader: Reader<Warband> = {
  knows: VOCABULARY.knows,
  find(text) {
    if (!mentionsWarband(text)) return [];
    return listingsOf(text).flatMap((listing, index, listings) => {
      if (listing.kind !== 'warband') return [];
      const following = listings.slice(index + 1, index + 2 + MOST_ENTRIES);
      return { start: listing.start, end: warbandEnd(text, listing, following) };
    });
  },
  read: (text) => readFirst(text, 'warband', (heading, bots) => readWarband(text, heading, bots)),
};
