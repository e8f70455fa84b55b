import { bracketed, listed, multiple } from '@/core/format';
import { checked } from '@/core/notation/checked';
import { Cursor } from '@/core/notation/cursor';
import { readList, type ItemReader } from '@/core/notation/lists';
import type { Reading, Unknown } from '@/core/notation/reader';
import { nextKey } from '@/core/parts';
import { tidyName } from '@/core/schema';
import { addOnRow, weaponRow } from '../catalogue';
import { derive, type WarbotFigures } from '../derive';
import { addAddOn } from '../edits';
import { locationTitle, placeText } from '../labels';
import { locationName, type Location } from '../locations';
import {
  customAddOnSchema,
  customWeaponSchema,
  limits,
  MOST_ADD_ONS,
  MOST_WEAPONS,
  type AddOn,
  type Warbot,
  type Weapon,
} from '../schema';
import { derived, Draft, readDetails, recordFigures, type Details, type ListedBot } from './draft';
import type { BlockListing } from './listings';
import {
  CHASSIS_NAMES,
  passFiller,
  readLocation,
  readPoints,
  skipInches,
  STAT_NAMES,
  takePart,
  VOCABULARY,
} from './vocabulary';

/** Checks a price printed with a part: "Cannon (7 points)", "Cannon - 7 pts". */
function notePrice(draft: Draft, row: { name: string; cost: number }, details: Details): void {
  const { cursor } = draft;
  const from = cursor.at;
  const value =
    details.cost ??
    cursor.attempt(() => {
      cursor.mark('-:');
      return cursor.startsLine ? undefined : readPoints(cursor);
    });
  const cost = details.count * row.cost;
  if (value === undefined || value === row.cost || value === cost) return;
  draft.sums.push({ from, to: cursor.at, value, price: { name: row.name, cost } });
}

function buyWeapon(draft: Draft, from: number, part: Weapon['part'], details: Details): void {
  const { weapons } = draft.bot;
  const { count, locations } = details;
  const row = weaponRow(part);
  if (!draft.allows(from, 'A count', count, limits.count)) return;
  if (weapons.length + count > MOST_WEAPONS) {
    return draft.reject(from, `A bot holds at most ${MOST_WEAPONS} weapons.`);
  }
  draft.buy(from, bracketed(multiple(count, row.name), locations.map(locationName)));
  for (let copy = 0; copy < count; copy++) {
    const slots = locations.splice(0, row.hands);
    weapons.push({ key: nextKey(weapons), part, slots });
  }
  if (locations.length > 0) {
    const spare = listed(locations.slice(0, 3).map(locationName));
    draft.assume(`${row.name} does not need the place given for it (${spare}).`);
  }
  recordFigures(draft, from, row, details);
  notePrice(draft, row, details);
}

function buyAddOn(draft: Draft, from: number, part: AddOn['part'], details: Details): void {
  const { bot } = draft;
  const row = addOnRow(part);
  const [place, ...others] = details.locations;
  const location = part === 'dam' ? (place ?? 'body') : undefined;
  const same = bot.addOns.find((addOn) => addOn.part === part && addOn.location === location);
  for (const count of [details.count, details.count + (same?.count ?? 0)]) {
    if (!draft.allows(from, 'A count', count, limits.count)) return;
  }
  if (location && others.length > 0)
    return draft.reject(from, 'Give each location its own +1 DAM.');
  if (!same && bot.addOns.length >= MOST_ADD_ONS) {
    return draft.reject(from, `A bot holds at most ${MOST_ADD_ONS} add-ons.`);
  }
  if (location && !place) draft.assume('+1 DAM names no location, so it is on the body.');
  if (!location && place) draft.assume(`${row.name} belongs to the whole bot, not one location.`);
  const { power, inches, attacks, hands, words } = details;
  if ((power ?? inches ?? attacks ?? hands ?? (row.origin ? undefined : words)) !== undefined) {
    draft.assume(`${row.name} is an add-on, so the figures given for it are left out.`);
  }
  addAddOn(bot, part, details.count, location);
  draft.buy(
    from,
    bracketed(multiple(details.count, row.name), [location && locationName(location)]),
  );
  notePrice(draft, row, details);
}

function buyCustom(draft: Draft, from: number, name: string, details: Details): void {
  const { custom: kind, cost, inches, attacks, power, hands } = details;
  const figures = { inches, attacks, power, hands };
  const words = tidyName(details.words ?? '');
  const custom =
    kind === 'add-on'
      ? checked(customAddOnSchema, { name, effect: words, cost })
      : checked(customWeaponSchema, { name, kind, ...figures, keywords: words, cost });
  if ('problem' in custom) return draft.reject(from, custom.problem);
  const part = custom.value;
  if ('kind' in part) buyWeapon(draft, from, part, { ...details, overPow: true });
  else buyAddOn(draft, from, part, details);
  if (cost === undefined) draft.assume(`“${name}” has no price, so it costs 0.`);
  if ('kind' in part && Object.values(figures).includes(undefined)) {
    draft.assume(`Some figures of “${name}” are not given: check them in its card.`);
  }
}

/** A weapon in the profile is checked against the one that was bought. */
function checkListed(draft: Draft, from: number, name: string, details: Details, id?: string) {
  const unlisted = draft.unlisted ?? [];
  const index = unlisted.findIndex(({ part }) =>
    typeof part === 'string' ? part === id : !id && part.name === name,
  );
  const [weapon] = index < 0 ? [] : unlisted.splice(index, 1);
  if (weapon) recordFigures(draft, from, weaponRow(weapon.part), details);
  else draft.reject(from, 'It is under “Attacks” but not in the build, so it is not bought.');
}

/** Reads one weapon or add-on with all that goes with it. `slot` is a place named before it. */
function readPart(draft: Draft, cursor: Cursor, from: number, slot?: Location): boolean {
  const part = takePart(cursor);
  const { addOn, weapon, count = cursor.count() ?? 1 } = part ?? {};
  const typed = part ? (weapon?.name ?? '') : cursor.quoted();
  if (typed === undefined) return false;
  const name = tidyName(typed);
  const details = readDetails(draft, weapon?.keywords);
  details.count *= count;
  if (slot) details.locations.unshift(slot);
  if (addOn) buyAddOn(draft, from, addOn, details);
  else if (draft.unlisted) checkListed(draft, from, name, details, weapon?.id);
  else if (details.custom) buyCustom(draft, from, name, details);
  else if (weapon) buyWeapon(draft, from, weapon.id, details);
  else draft.doubt(from, { keep: keeper(name, details.cost, details.count) });
  return true;
}

/** Keeps words that were not understood as a custom add-on, if a design can hold them as one. */
function keeper(name: string, cost = 0, count = 1): Unknown<Warbot>['keep'] {
  const part = customAddOnSchema.safeParse({ name, cost }).data;
  if (!part || !limits.count.safeParse(count).success) return undefined;
  return (bot) => ({ ...bot, addOns: [...bot.addOns, { key: nextKey(bot.addOns), part, count }] });
}

/** "Ox (32 points)" or "Ox - 32 pts". */
const PRICED_NAME = /^(.*\S)(?: ?[([]| [-–—] )(\d{1,6}) ?(?:points?|pts?)[)\]]?$/i;

/** A listing's name, apart from any points written with it. A quoted name is left whole. */
export function nameAndPoints(
  text: string,
  { name, start, tokens }: BlockListing,
): [string?, number?] {
  const quoted = /["“]/.test(text.slice(start, tokens[0]?.start));
  const [, bare, points] = (!quoted && name && PRICED_NAME.exec(name)) || [];
  return bare ? [bare, Number(points)] : [name];
}

/** A number after a label, unless it is the count of a part or the +1 of "ARM +1". */
function labelledNumber(cursor: Cursor): number | undefined {
  cursor.skip(':=|-(');
  const signed = cursor.token?.text.startsWith('+');
  return signed || cursor.peek(takePart) ? undefined : cursor.number();
}

function readChassis(draft: Draft, cursor: Cursor, from: number): boolean {
  const chassis = cursor.take(CHASSIS_NAMES);
  if (chassis && draft.settles(from, 'chassis', 'A bot has one chassis.')) {
    draft.bot.chassis = chassis.id;
    draft.buy(from, chassis.name);
  }
  return chassis !== undefined;
}

/** "ARM 7" or "Mounting points: 4". */
function readStat(draft: Draft, cursor: Cursor, from: number): boolean {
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
function readLocated(draft: Draft, cursor: Cursor, from: number): boolean {
  const location = readLocation(cursor);
  if (!location) return false;
  const value = labelledNumber(cursor);
  if (value === undefined)
    return cursor.accept('empty|none|nothing') || readPart(draft, cursor, cursor.at, location);
  const wounds = ({ locations }: WarbotFigures) =>
    locations.find(({ id }) => id === location)?.wounds ?? 0;
  return draft.record(from, derived(`${locationTitle(location)} wounds`, wounds, 'detail'), value);
}

function readSum({ sums }: Draft, cursor: Cursor, from: number): boolean {
  const value = readPoints(cursor);
  if (value !== undefined) sums.push({ from, to: cursor.at, value });
  return value !== undefined;
}

function readLabel(draft: Draft, cursor: Cursor): boolean {
  const profile = cursor.attempt(() => cursor.accept('attacks') && cursor.mark(':'));
  if (profile) draft.unlisted = [...draft.bot.weapons];
  return profile || cursor.attempt(() => cursor.accept('type') && cursor.mark(':=|-'));
}

function reportUnknown(draft: Draft, cursor: Cursor): void {
  // The count stays outside the highlight, so that a suggestion replaces the name alone.
  const count = cursor.attempt(() => {
    const value = cursor.count();
    return !cursor.endsWords ? value : undefined;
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
  const cost = cursor.first(() => cursor.mark('(') && readPoints(cursor));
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
function recordSums(draft: Draft, copies: number, inName: number | undefined): void {
  const { sums } = draft;
  // In a warband, a bot's points may be printed for one copy or for all.
  const ours = (bot: Warbot, printed: number) => {
    const each = derive(bot).points;
    return printed === copies * each ? printed : each;
  };
  const points = { label: 'Points', rank: 'total', price: true, ours } as const;
  if (inName !== undefined) draft.record({ from: 0, to: 0 }, points, inName);
  for (const sum of sums) {
    const { price, value } = sum;
    const isPrice = price && (inName !== undefined || sum !== sums.at(-1));
    draft.record(sum, isPrice ? derived(`${price.name} cost`, () => price.cost) : points, value);
  }
}

const ITEMS = [readChassis, readStat, readSum, readLocated, readPart, readLabel, passFiller];

/** `others` let a warband take its own terms from among a bot's. */
export function readBot(
  text: string,
  listing: BlockListing,
  ...others: ItemReader<Draft>[]
): Reading<ListedBot> {
  const [name, total] = nameAndPoints(text, listing);
  const finish = (draft: Draft) => {
    const { bot } = draft;
    if (!draft.settled.has('chassis')) draft.assume('No chassis was read, so it is a Medium Bot.');
    bot.name = name ?? derive(bot).chassis.name;
    if (name === undefined) draft.assume('No name was found, so it is called after its chassis.');
    if (listing.heading) draft.assume(`“${listing.heading}” is taken as a heading, and left out.`);
    noteMoves(draft);
    recordSums(draft, listing.count ?? 1, total);
    return bot;
  };
  return readList(new Cursor(text, listing.tokens), VOCABULARY, {
    start: (source) => new Draft(source),
    items: [...others, ...ITEMS],
    stray: reportUnknown,
    finish,
  });
}
