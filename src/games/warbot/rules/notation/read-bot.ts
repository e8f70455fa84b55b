import { Cursor } from '@/core/notation/cursor';
import { remarksOf, startDraft } from '@/core/notation/draft';
import { splitProse } from '@/core/notation/prose';
import type { Reading } from '@/core/notation/reader';
import { tidyName } from '@/core/schema';
import { derive } from '../derive';
import { locationTitle, placeText } from '../labels';
import type { Warbot } from '../schema';
import type { Passage } from './passages';
import { auditOf, type Printed } from './printed';
import { keeper, readPart, type Draft } from './read-parts';
import {
  CHASSIS_NAMES,
  FILLER,
  knows,
  passPart,
  readLocation,
  readPoints,
  SEPARATORS,
  skipInches,
  STAT_NAMES,
  suggest,
} from './vocabulary';

/** "Ox (32 points)" or "Ox - 32 pts". */
const PRICED_NAME = /^(.*\S)(?: ?[([]| [-–—] )(\d{1,6}) ?(?:points?|pts?)[)\]]?$/i;

/** A passage's name, apart from any points written with it. A quoted name is left whole. */
export function nameAndPoints(text: string, { name, start, tokens }: Passage): [string?, number?] {
  const quoted = /["“]/.test(text.slice(start, tokens[0]?.start));
  const [, bare, points] = (!quoted && name && PRICED_NAME.exec(name)) || [];
  return bare ? [bare, Number(points)] : [name];
}

/** A number after a label, unless it is the count of a part or the +1 of "ARM +1". */
function labelledNumber(cursor: Cursor): number | undefined {
  cursor.skip(':=|-(');
  const signed = cursor.token?.text.startsWith('+');
  return signed || cursor.peek(() => passPart(cursor)) ? undefined : cursor.number();
}

/** "ARM 7" or "Mounting points: 4". */
function readStat(cursor: Cursor): Printed | undefined {
  const plural = cursor.token?.text === 'arms' || cursor.tokens[cursor.at + 1]?.text === 'points';
  const slots = plural && cursor.accept('mounting points|arms');
  const stat = slots ? undefined : cursor.take(STAT_NAMES);
  const value = slots || stat ? labelledNumber(cursor) : undefined;
  if (value === undefined) return undefined;
  skipInches(cursor);
  return stat
    ? { label: stat, value, ours: ({ stats }) => stats[stat] }
    : { label: 'Mounting points', value, ours: (figures) => figures.slots.length };
}

/** "Head (3)", "Right arm: Cannon" or "Left arm: empty". */
function readLocated(draft: Draft): boolean {
  const { cursor } = draft;
  const location = readLocation(cursor);
  if (!location) return false;
  const value = labelledNumber(cursor);
  if (value === undefined) return cursor.accept('empty|none|nothing') || readPart(draft, location);
  draft.printed.push({
    label: `${locationTitle(location)} wounds`,
    value,
    ours: ({ locations }) => locations.find(({ id }) => id === location)?.wounds ?? 0,
    minor: true,
  });
  return true;
}

function readFigure(draft: Draft): boolean {
  const { cursor } = draft;
  const stat = cursor.attempt(() => readStat(cursor));
  const value = stat ? undefined : readPoints(cursor);
  if (stat) draft.printed.push(stat);
  if (value !== undefined) draft.sums.push({ value });
  return stat !== undefined || value !== undefined;
}

function readHeading(draft: Draft): boolean {
  const { cursor } = draft;
  const profile = cursor.attempt(() => cursor.accept('attacks') && cursor.mark(':'));
  if (profile) draft.unlisted = [...draft.bot.weapons];
  return profile || cursor.attempt(() => cursor.accept('type') && cursor.mark(':=|-'));
}

function reportUnknown({ cursor, unknowns }: Draft): void {
  // The count stays outside the passage, so that a suggestion replaces the name alone.
  const count = cursor.attempt(() => {
    const value = cursor.count();
    return cursor.token?.kind === 'word' && !cursor.startsLine ? value : undefined;
  });
  const from = cursor.at;
  unknowns.skipItem(() => Boolean(cursor.times() ?? readPoints(cursor)) || cursor.sees('and'));
  // Its brackets are part of it, unless they hold its count or its price.
  cursor.attempt(() => {
    if (cursor.times() !== undefined || !cursor.mark('(') || readPoints(cursor) !== undefined)
      return false;
    unknowns.skipItem();
    return cursor.mark(')');
  });
  const [end, name] = [cursor.at, tidyName(cursor.wordsFrom(from))];
  const times = cursor.times();
  const cost = cursor.attempt(() => (cursor.mark('(') ? readPoints(cursor) : undefined));
  const after = cursor.at;
  cursor.at = end;
  unknowns.add(from, /\p{L}/u.test(name) ? { keep: keeper(name, cost, times ?? count) } : {});
  cursor.at = after;
}

/** Says so where a weapon could not go where the text put it. */
function noteMoves({ bot, assumptions }: Draft): void {
  for (const weapon of derive(bot).weapons) {
    const wished = bot.weapons.find(({ key }) => key === weapon.key)?.slots ?? [];
    if (wished.every((slot) => weapon.slots.includes(slot))) continue;
    const place = placeText(weapon).toLowerCase();
    assumptions.add(`${weapon.row.name} cannot go just where the text puts it (now: ${place}).`);
  }
}

function printedSums({ sums }: Draft, total: number | undefined): Printed[] {
  const all: Draft['sums'] = total === undefined ? sums : [...sums, { value: total }];
  return all.map(({ value, price }, index) =>
    price && index < all.length - 1
      ? { label: `${price.name} cost`, value, ours: () => price.cost }
      : { label: 'Points', value, ours: ({ points }) => points },
  );
}

/** `readOther` lets a warband take its own terms from among a bot's. */
export function readBot(
  text: string,
  passage: Passage,
  readOther: (cursor: Cursor) => boolean = () => false,
): Reading<Warbot> {
  const { cursor, prose } = splitProse(new Cursor(text, passage.tokens), knows);
  const [name, total] = nameAndPoints(text, passage);
  const bot: Warbot = { name: name ?? '', chassis: 'medium', weapons: [], addOns: [] };

  const draft: Draft = { ...startDraft(cursor, suggest), bot, printed: [], sums: [] };
  let chassis: ReturnType<typeof CHASSIS_NAMES.match>;

  while (!cursor.done) {
    const from = cursor.at;
    const match = CHASSIS_NAMES.match(cursor.tokens, from);
    if (match) {
      cursor.at = match.next;
      if (chassis) draft.unknowns.reject(from, 'A bot has one chassis.');
      chassis ??= match;
      continue;
    }
    const understood =
      readOther(cursor) ||
      readFigure(draft) ||
      cursor.attempt(() => readLocated(draft)) ||
      readPart(draft) ||
      readHeading(draft) ||
      cursor.accept(FILLER) ||
      cursor.mark(SEPARATORS);
    if (!understood) reportUnknown(draft);
  }

  if (chassis) bot.chassis = chassis.value.id;
  else draft.assumptions.add('No chassis was read, so it is a Medium Bot.');
  if (name === undefined) {
    bot.name = derive(bot).chassis.name;
    draft.assumptions.add('No name was found, so it is called after its chassis.');
  }
  noteMoves(draft);
  const printed = [...printedSums(draft, total), ...draft.printed];
  return {
    design: bot,
    prose,
    ...remarksOf(draft),
    audit: (design) => auditOf(printed, derive(design)),
  };
}
