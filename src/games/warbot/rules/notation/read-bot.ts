import type { Figure } from '@/core/notation/block-draft';
import { Cursor } from '@/core/notation/cursor';
import { readItems, readStatements, type ItemReader } from '@/core/notation/statements';
import type { Reading } from '@/core/notation/reader';
import { tidyName } from '@/core/schema';
import { derive, type WarbotFigures } from '../derive';
import { locationTitle, placeText } from '../labels';
import type { Warbot } from '../schema';
import { derived, Draft, pointsFigure } from './draft';
import type { Passage } from './passages';
import { keeper, readPart } from './read-parts';
import {
  CHASSIS_NAMES,
  GRAMMAR,
  passFiller,
  passPart,
  readLocation,
  readPoints,
  skipInches,
  STAT_NAMES,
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

function readChassis(draft: Draft): boolean {
  const from = draft.cursor.at;
  const chassis = draft.cursor.take(CHASSIS_NAMES);
  if (!chassis) return false;
  if (draft.chassis) draft.reject(from, 'A bot has one chassis.');
  else draft.buy(from, chassis.name);
  draft.chassis ??= chassis;
  return true;
}

/** "ARM 7" or "Mounting points: 4". */
function readStat(draft: Draft): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const plural = cursor.token?.text === 'arms' || cursor.tokens[from + 1]?.text === 'points';
  const slots = plural && cursor.accept('mounting points|arms');
  const stat = slots ? undefined : cursor.take(STAT_NAMES);
  const value = slots || stat ? labelledNumber(cursor) : undefined;
  if (value === undefined) return false;
  skipInches(cursor);
  const figure = stat
    ? derived(stat, ({ stats }) => stats[stat])
    : derived('Mounting points', (figures) => figures.slots.length);
  draft.record(from, figure, value);
  return true;
}

/** "Head (3)", "Right arm: Cannon" or "Left arm: empty". */
function readLocated(draft: Draft): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const location = readLocation(cursor);
  if (!location) return false;
  const value = labelledNumber(cursor);
  if (value === undefined) return cursor.accept('empty|none|nothing') || readPart(draft, location);
  const wounds = ({ locations }: WarbotFigures) =>
    locations.find(({ id }) => id === location)?.wounds ?? 0;
  return draft.record(from, derived(`${locationTitle(location)} wounds`, wounds, 'detail'), value);
}

function readSum({ cursor, sums }: Draft): boolean {
  const from = cursor.at;
  const value = readPoints(cursor);
  if (value !== undefined) sums.push({ from, to: cursor.at, value });
  return value !== undefined;
}

function readHeading(draft: Draft): boolean {
  const { cursor } = draft;
  const profile = cursor.attempt(() => cursor.accept('attacks') && cursor.mark(':'));
  if (profile) draft.unlisted = [...draft.bot.weapons];
  return profile || cursor.attempt(() => cursor.accept('type') && cursor.mark(':=|-'));
}

function reportUnknown(draft: Draft): void {
  const { cursor } = draft;
  // The count stays outside the passage, so that a suggestion replaces the name alone.
  const count = cursor.attempt(() => {
    const value = cursor.count();
    return cursor.token?.kind === 'word' && !cursor.startsLine ? value : undefined;
  });
  const from = cursor.at;
  cursor.skipItem(() => Boolean(cursor.times() ?? readPoints(cursor)) || cursor.sees('and'));
  // Its brackets are part of it, unless they hold its count or its price.
  cursor.attempt(() => {
    if (cursor.times() !== undefined || !cursor.mark('(') || readPoints(cursor) !== undefined)
      return false;
    cursor.skipItem();
    return cursor.mark(')');
  });
  const words = { from, to: cursor.at };
  const name = tidyName(draft.words(words));
  const times = cursor.times();
  const cost = cursor.attempt(() => (cursor.mark('(') ? readPoints(cursor) : undefined));
  draft.doubt(words, /\p{L}/u.test(name) ? { keep: keeper(name, cost, times ?? count) } : {});
}

/** Says so where a weapon could not go where the text put it. */
function noteMoves(draft: Draft): void {
  const { bot } = draft;
  for (const weapon of derive(bot).weapons) {
    const wished = bot.weapons.find(({ key }) => key === weapon.key)?.slots ?? [];
    if (wished.every((slot) => weapon.slots.includes(slot))) continue;
    const place = placeText(weapon).toLowerCase();
    draft.assume(`${weapon.row.name} cannot go just where the text puts it (now: ${place}).`);
  }
}

/** A wrong price after a part is that part's, unless no other figure could be the total. */
function recordSums(draft: Draft, points: Figure<Warbot>, inName: number | undefined): void {
  const { sums } = draft;
  if (inName !== undefined) draft.record({ from: 0, to: 0 }, points, inName);
  for (const sum of sums) {
    const { price, value } = sum;
    const isPrice = price && (inName !== undefined || sum !== sums.at(-1));
    draft.record(sum, isPrice ? derived(`${price.name} cost`, () => price.cost) : points, value);
  }
}

const ITEMS: ItemReader<Draft>[] = [
  readChassis,
  readStat,
  readSum,
  readLocated,
  readPart,
  readHeading,
  passFiller,
];

/** `readOther` lets a warband take its own terms from among a bot's. */
export function readBot(
  text: string,
  passage: Passage,
  readOther: ItemReader<Draft> = () => false,
): Reading<Warbot> {
  const [name, total] = nameAndPoints(text, passage);
  return readStatements(new Cursor(text, passage.tokens), GRAMMAR, (source) => {
    const draft = new Draft(source);
    const { bot } = draft;
    readItems(draft, [readOther, ...ITEMS], reportUnknown);
    if (draft.chassis) bot.chassis = draft.chassis.id;
    else draft.assume('No chassis was read, so it is a Medium Bot.');
    bot.name = name ?? derive(bot).chassis.name;
    if (name === undefined) draft.assume('No name was found, so it is called after its chassis.');
    if (passage.heading) draft.assume(`“${passage.heading}” is taken as a heading, and left out.`);
    noteMoves(draft);
    recordSums(draft, pointsFigure(passage.count ?? 1), total);
    return { draft, design: bot };
  });
}
