import { figure } from '@/core/format';
import { Cursor } from '@/core/notation/cursor';
import { splitProse } from '@/core/notation/prose';
import type { AuditLine, Reading, Unknown } from '@/core/notation/reader';
import { isMark } from '@/core/notation/tokens';
import { Unknowns } from '@/core/notation/unknowns';
import { Refusal } from '@/core/refusal';
import { LONGEST_NAME, shownName, tidyName } from '@/core/schema';
import { derive } from '../derive';
import { limits, MOST_ENTRIES, type Entry, type Warband, type Warbot } from '../schema';
import { deriveWarband } from '../warband';
import type { Passage } from './passages';
import { nameAndPoints, readBot } from './read-bot';
import { FILLER, knows, POINTS, readPoints, SEPARATORS, TECHNOLOGIST } from './vocabulary';

interface Muster {
  band: Warband;
  /** The warband's printed total. */
  total?: number;
}

/** "Technologist", "Technician (10 points)" or "no technologist". */
function readTechnologist(cursor: Cursor, { band }: Muster): boolean {
  const none = cursor.accept('no|without');
  if (cursor.token?.text === '1') cursor.count();
  if (!cursor.accept(TECHNOLOGIST)) return false;
  const cost = cursor.attempt(() => {
    cursor.mark('(:-');
    return cursor.token?.gap === 'paragraph' ? undefined : readPoints(cursor);
  });
  if (!none) band.technologist = cost === undefined ? {} : { cost };
  return true;
}

/** "Limit 100 points", "100 point limit" or "92 of 100 points". */
function readLimit(cursor: Cursor, muster: Muster): boolean {
  const labelled = cursor.accept('points limit|point limit|limit');
  cursor.skip(':=');
  const first = cursor.number();
  const outOf = cursor.attempt(() =>
    cursor.mark('/') || cursor.accept('of') ? cursor.number() : undefined,
  );
  const unit = cursor.accept(POINTS);
  const named = labelled || (outOf === undefined ? cursor.accept('limit') : unit);
  if (first === undefined || !named) return false;
  muster.band.limit = outOf ?? first;
  if (outOf !== undefined) muster.total = first;
  return true;
}

/** Among the bots, a total is the warband's only if it stands apart. */
function readTerm(cursor: Cursor, muster: Muster, inHeading: boolean): boolean {
  if ([readTechnologist, readLimit].some((read) => cursor.attempt(() => read(cursor, muster)))) {
    return true;
  }
  const apart = cursor.token?.gap === 'paragraph' && cursor.sees('total');
  const total = inHeading || apart ? readPoints(cursor) : undefined;
  muster.total = total ?? muster.total;
  return total !== undefined;
}

function readHeading(text: string, heading: Passage) {
  const { cursor, prose } = splitProse(new Cursor(text, heading.tokens), knows);
  const unknowns = new Unknowns<Warband>(cursor, () => []);
  const [name, total] = nameAndPoints(text, heading);
  const muster: Muster = { band: { name: name ?? 'Warband', entries: [] }, total };
  cursor.accept('warband|Splinter warband');
  // "Warband: Iron Tithe" gives the name second.
  if (name === undefined && cursor.mark(':-') && !cursor.startsLine && !cursor.done) {
    const from = cursor.at;
    if (!readTerm(cursor, muster, true)) {
      const quoted = cursor.quoted();
      if (quoted === undefined)
        unknowns.skipItem(() => isMark(cursor.token, '-') && cursor.token?.gap !== 'none');
      muster.band.name = tidyName(quoted ?? cursor.wordsFrom(from)).slice(0, LONGEST_NAME);
    }
  }
  while (!cursor.done) {
    const from = cursor.at;
    if (cursor.mark(SEPARATORS) || readTerm(cursor, muster, true) || cursor.accept(FILLER))
      continue;
    unknowns.skipItem();
    unknowns.add(from);
  }
  return { muster, prose, unknown: unknowns.list };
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

/** A bot's points may be printed for one copy or for all. Only what differs is listed. */
function entryAudit({ count, bot }: Entry, reading: Reading<Warbot>): AuditLine[] {
  return reading
    .audit(bot)
    .filter(
      ({ label, printed, ours }) =>
        printed !== ours && !(label === 'Points' && printed === count * ours),
    )
    .map((line) => ({ ...line, label: `${shownName(bot.name)}: ${line.label}` }));
}

function checkFigures({ limit, technologist, entries }: Warband): void {
  const figures = [
    ['The points limit', limit, limits.pointsLimit],
    ['The technologist’s cost', technologist?.cost, limits.cost],
    ...entries.map(
      ({ count, bot }) => [`The count of ${shownName(bot.name)}`, count, limits.copies] as const,
    ),
  ] as const;
  for (const [what, value, schema] of figures) {
    if (value === undefined || schema.safeParse(value).success) continue;
    throw new Refusal(
      `${what} must be a whole number from ${figure(schema.min)} to ${figure(schema.max)}, not ${figure(value)}.`,
    );
  }
}

/** "Gadfly x2" or "Gadfly (x2)". */
const COUNTED_NAME = /^(.*\S) \(?[x×] ?(\d{1,6})\)?$/i;

/**
 * Reads a heading and the bots that belong to it. A bot with a count before it always does. One
 * without does not, once the printed total has been reached or prose has come between.
 */
export function readWarband(
  text: string,
  heading: Passage,
  following: Iterable<Passage>,
): Reading<Warband> & { end: number } {
  const { muster, prose, unknown } = readHeading(text, heading);
  const { band } = muster;
  const readings: Reading<Warbot>[] = [];
  let [end, spent] = [heading.end, 0];
  for (const passage of following) {
    const paidUp = spent + (band.technologist?.cost ?? 0) >= (muster.total ?? Infinity);
    const brokenOff = (readings.at(-1)?.prose.length ?? 0) > 0;
    if (passage.kind !== 'bot' || (passage.count === undefined && (paidUp || brokenOff))) break;
    if (readings.length >= MOST_ENTRIES) {
      throw new Refusal(`A warband holds at most ${MOST_ENTRIES} different bots.`);
    }
    const reading = readBot(text, passage, (cursor) => readTerm(cursor, muster, false));
    const bot = reading.design;
    const [, name, times] = (passage.count === undefined && COUNTED_NAME.exec(bot.name)) || [];
    const count = passage.count ?? Number(times ?? 1);
    band.entries.push({
      key: readings.push(reading),
      count,
      bot: { ...bot, name: name ?? bot.name },
    });
    spent += count * derive(bot).points;
    end = passage.end;
  }
  checkFigures(band);

  const { total } = muster;
  return {
    end,
    design: band,
    unknown: [
      ...unknown,
      ...readings.flatMap((reading, index) =>
        reading.unknown.map((each) => inEntry(index + 1, each)),
      ),
    ],
    prose: [...prose, ...readings.flatMap((reading) => reading.prose)],
    assumptions: readings.flatMap(({ design, assumptions }) =>
      assumptions.map((assumption) => `${shownName(design.name)}: ${assumption}`),
    ),
    audit: (design) => [
      ...(total === undefined
        ? []
        : [
            { label: 'Points', printed: total, ours: deriveWarband(design).points, format: figure },
          ]),
      ...design.entries.flatMap((entry, index) => {
        const reading = readings[index];
        return reading ? entryAudit(entry, reading) : [];
      }),
    ],
  };
}
