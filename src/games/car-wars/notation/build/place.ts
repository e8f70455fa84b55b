import { counted, listed } from '@/core/format';
import { evenShares } from '@/core/notation/block-draft';
import { extentOf } from '@/core/notation/cursor';
import { range, sum } from '@/core/numbers';
import { mountRow, MOUNTS, weaponRow } from '@/games/car-wars/design/catalogue';
import { removeMount, removeWeapon } from '@/games/car-wars/design/edits';
import { isDropped, isPod } from '@/games/car-wars/design/options';
import { mountAt, mountOf, positionOf, weaponsAt } from '@/games/car-wars/design/room';
import type { MountRow, WeaponRow } from '@/games/car-wars/design/rows';
import { partSchemas, type Mount, type Weapon } from '@/games/car-wars/design/schema';
import {
  facingAt,
  isCorner,
  MOUNT_TYPE_NAMES,
  positionName,
  type Facing,
  type MountType,
  type Position,
} from '@/games/car-wars/design/terms';
import { follows, phraseOf, type Phrase, type CountedPlace } from '../parse/phrases';
import { is } from '../parse/term';
import { addLoad } from './ammo';
import type { Draft } from './draft';

export const NOT_LISTED = 'The stat block does not list this among its parts.';

export function sizesOf(type: MountType): MountRow[] {
  return MOUNTS.filter((row) => row.type === type && !row.builtIn);
}

export function isFake(phrase: Phrase | undefined): boolean {
  return is(phrase, 'weapon', 'mount') && phrase.fake === true;
}

/** "The turret" may be a pop-up one, and "the EWP" a rocket EWP. */
function isOfType(mount: Mount, type: MountType): boolean {
  return mountRow(mount.part).type.endsWith(type);
}

/** Where the mounts of a phrase go, when it does not say. */
function likelySides(draft: Draft, phrase: Phrase<'mount'>): Position[] {
  const { hull, body } = draft;
  const { type, plural, each, count = plural || each ? 2 : 1 } = phrase;
  const allowed = sizesOf(type)[0]?.positions ?? [];
  if (allowed.length === 1) return range(1, phrase.count ?? 1).map(() => 'top');
  const empty = hull.mounts.filter((each) => isOfType(each, type) && !weaponsAt(hull, each.key)[0]);
  if (empty.length >= count) return empty.slice(0, count).map(({ position }) => position);
  const single: Facing[] = body.pairsMounts ? ['top'] : type === 'sponson' ? ['front'] : [];
  const order: Facing[] = [...(count === 1 ? single : []), 'left', 'right', ...allowed];
  const free = [...new Set(order)].filter((side) => allowed.includes(side) && !mountAt(hull, side));
  const sides = range(0, count - 1).map((index) => free[index] ?? 'left');
  const name = MOUNT_TYPE_NAMES[type];
  const subject = count > 1 ? `the ${name}s: they are` : `a ${name}: it is`;
  draft.assume(`No side is given for ${subject} put ${listed(sides)}.`);
  return sides;
}

/** The mount that was named before, or a new one. A position has one mount, unless told apart. */
function mountMeant(draft: Draft, phrase: Phrase<'mount'>, position: Position): Mount {
  const { phrases, unsized } = draft.open;
  const { type, size, fake } = phrase;
  const sizes = sizesOf(type);
  const part = phrase.part ?? sizes.find(({ capacity }) => capacity === size)?.id;
  if (size !== undefined && !part) {
    const offered = listed(sizes.map(({ capacity }) => String(capacity)));
    const name = MOUNT_TYPE_NAMES[type];
    draft.reject(phrase, `There is no ${size}-space ${name}. The sizes are ${offered}.`);
  }
  const known = draft.hull.mounts.find((mount) => {
    const { builtIn, capacity } = mountRow(mount.part);
    const last = phrases.get(mount) ?? phrase;
    const apart = fake || isFake(last) || last.tag !== phrase.tag || phrase.mounts.includes(mount);
    const sized = builtIn ? !phrase.part && capacity === size : mount.part === part;
    const alike = isOfType(mount, type) && (!part || sized || unsized.has(mount));
    return mount.position === position && alike && !apart;
  });
  const mount =
    known ?? partSchemas.mount.parse({ key: draft.key(), part: sizes[0]?.id, position });
  draft.credit(phrase, `mount.${mount.key}`);
  if (!known) draft.hull.mounts.push(mount);
  phrases.set(mount, phrase);
  if (!fake && !part && !known) unsized.set(mount, phrase);
  if (part && (!known || unsized.delete(mount))) mount.part = part;
  return mount;
}

/** In "2 MGs (one front, one in turret)", the front is not where the turret is. */
function inBody(spot: CountedPlace, holder: Phrase): boolean {
  const apart = spot.share !== undefined && holder.share !== undefined;
  return apart || (follows(holder, 'and') && spot.from < holder.noun.from);
}

/** The facings that a position's name is made of: "left back" and "back left" have two. */
const facingsIn = (position: Position) => position.split('-') as Facing[];

/** On a body in halves, a whole side means its front half, or its back if it is named `again`. */
function halfMeant(draft: Draft, side: Position, again = false): Position {
  const halves = draft.body.places.filter((each) => each.startsWith(`${side}-`) && !isCorner(each));
  const half = halves[Number(again)];
  if (half) draft.assume(`No half is given for the ${side}: the ${positionName(half)} is used.`);
  return half ?? side;
}

/** Buys or finds the mounts of a phrase. The weapon in them may be what gives their sides. */
export function placeMounts(draft: Draft, phrase: Phrase<'mount'>, weapon?: Phrase): void {
  const { type, count } = phrase;
  if (phrase.mounts[0] || !draft.inLimits(phrase, 'count', count)) return;
  const spots = [...phrase.spots, ...(weapon?.spots ?? []).filter((spot) => !inBody(spot, phrase))];
  const named = spots.flatMap(({ place }) =>
    isCorner(place) || !draft.body.places.includes(place) ? facingsIn(place) : place,
  );
  // A pod is on a side, and points front or back.
  const pointing = named.filter((side) => type.endsWith('ewp') && /^(front|back)$/.test(side));
  const stated = [...new Set(named.filter((side) => !pointing.includes(side)))];
  const sides = (stated[0] ? stated : likelySides(draft, phrase)).map((side, index, all) =>
    halfMeant(draft, side, all.indexOf(side) < index),
  );
  if (count !== undefined && count !== sides.length && !(count === 1 && phrase.each))
    draft.reject(phrase, `The number, ${count}, does not match the positions: ${listed(sides)}.`);
  const backwards = pointing.includes('back') || (phrase.facing ?? weapon?.facing) === 'back';
  for (const side of sides) {
    const mount = mountMeant(draft, phrase, side);
    if (backwards && isPod(mountRow(mount.part))) mount.facing = 'back';
    phrase.mounts.push(mount);
  }
}

/** Where some of a phrase's weapons go, and how many if it says. */
type Slot = Pick<Weapon, 'place'> & Pick<CountedPlace, 'share'>;

/** "Front left" is a corner of a car. On any other body it must be one or the other. */
function positionMeant(draft: Draft, spot: CountedPlace): Position {
  const { places } = draft.body;
  const [end, side] = facingsIn(spot.place);
  if (!end || !side || places.includes(spot.place)) return halfMeant(draft, spot.place);
  // A body that is not in halves may have a corner there.
  const corner = places.find((place) => place === `${side}-${end}`);
  if (corner || end === 'top' || end === 'underbody') return corner ?? end;
  const sense = (words: Facing) => ({ means: `the ${words}`, words });
  return draft.either(spot, [sense(end), sense(side)]).words;
}

function slotsOf(draft: Draft, phrase: Phrase): Slot[] {
  const { holders, spots, facing } = phrase;
  for (const holder of holders) placeMounts(draft, holder, phrase);
  const own = spots.filter(
    (spot, index) =>
      (!holders[0] || inBody(spot, holders[0])) &&
      spots.findIndex(({ place }) => place === spot.place) === index,
  );
  // In "4 HRs, one on each side" the ends are sides too.
  const [flank] = own;
  if (flank?.share && own[1]?.from === flank.from && phrase.count === 4 * flank.share)
    own.unshift({ ...flank, place: 'front' }, { ...flank, place: 'back' });
  const slots: Slot[] = own.map((spot) => ({ ...spot, place: positionMeant(draft, spot) }));
  for (const holder of holders) {
    for (const { key, position } of holder.mounts) {
      const spot = [...holder.spots, ...spots].find(({ place }) => place === position);
      slots.push({ place: key, share: holder.share ?? spot?.share });
    }
  }
  return slots[0] || !facing ? slots : [{ place: facing }];
}

/** "5 HRs (3 front, left, right)". A place with no number has one, or as many as the place before. */
function sharedOut({ count }: Phrase, slots: Slot[]): number[] | undefined {
  const ones = slots.map(({ share }) => share ?? 1);
  let last = count ?? 1;
  const carried = slots.map(({ share }) => (last = share ?? last));
  // In "two MGs front and one back", the two is the front's share.
  if (slots[0]?.share === undefined) return carried;
  return [ones, carried].find((shares) => count === undefined || sum(shares) === count);
}

/** "2 MGs left and right" is two in all in the rulebook, and two on each side in Combat Garage. */
function spreadOver(draft: Draft, phrase: Phrase, slots: Slot[]): number[] {
  const { noun, holders, count = 1 } = phrase;
  const each = { means: `${count} in each position`, counts: slots.map(() => count) };
  const shared = { means: `${count} in all`, counts: evenShares(count, slots.length) };
  const even = count % slots.length === 0;
  const sides = [phrase, ...holders].flatMap(({ spots }) => spots);
  const plain =
    holders.every((holder) => holder.noun.from > noun.from) &&
    (holders.some((holder) => holder.count) || sides.every(({ depth }) => depth > 0));
  const saysEach = phrase.each || holders.some((holder) => holder.each);
  if (count < slots.length || (saysEach && !even)) return each.counts;
  if (saysEach || !even) return draft.either(phrase, [each, shared], saysEach).counts;
  return draft.either(phrase, [shared, each], plain).counts;
}

function countsOf(draft: Draft, phrase: Phrase, slots: Slot[], several: boolean) {
  const { count } = phrase;
  if (slots.some(({ share }) => share !== undefined)) return sharedOut(phrase, slots);
  if (slots.length > 1) {
    const counts = spreadOver(draft, phrase, slots);
    phrase.each ||= counts[0] === count;
    return counts;
  }
  if (count !== undefined || !several) return [count ?? 1];
  const sense = (number: number) => ({ means: String(number), number });
  const { number } = draft.usually(phrase, [sense(2), sense(3), sense(4)]);
  if (number === 2)
    draft.assume(`No number is given for “${draft.words(phrase.noun)}”: two are bought.`);
  return [number];
}

/** Nobody mounts more of one gun than this, so a larger number in brackets is its shots. */
const MOST_ALIKE = 4;

/** Settles "MGs (2)" as a count, and gives the shots of "VMG (20)". */
function shotsAside(draft: Draft, phrase: Phrase, row: WeaponRow): number | undefined {
  const { aside, noun, count, plural } = phrase;
  if (aside === undefined) return undefined;
  if (count !== undefined || (row.shots > 1 && aside > MOST_ALIKE)) return aside;
  const doubtful = row.shots > 1 && !plural && aside > 1;
  if (doubtful && draft.means(noun, counted(aside, 'weapon'), counted(aside, 'shot'))) return aside;
  phrase.count = aside;
  return undefined;
}

/** A position may stand for a mount: "VMG (T)", or "MG in the left EWP and RL in the right". */
function implyMount(draft: Draft, phrase: Phrase): void {
  const [spot, another] = phrase.spots;
  if (!spot || another || phrase.holders[0]) return;
  const { place, article } = spot;
  const flanks = draft.hull.mounts.filter(({ position }) => /left|right/.test(position));
  const twin = article === 'the' && /^(left|right)$/.test(place) && !flanks[1] && flanks[0];
  const lettered = draft.words(spot).toLowerCase() === 't' && 'turret';
  const type = twin && twin.position !== place ? mountRow(twin.part).type : lettered;
  if (!type) return;
  const name = MOUNT_TYPE_NAMES[type];
  const mount = { means: `a ${name}`, words: lettered || `${place} ${name}` };
  if (draft.either(spot, [mount, { means: `the ${place}`, words: place }]) !== mount) return;
  const { depth, plural, clause } = phrase;
  phrase.holders = [phraseOf({ kind: 'mount', type, ...extentOf([spot]), depth, plural }, clause)];
}

/** Buys the weapons of a phrase: one group for each place. With no number, there may be `several`. */
export function placeWeapons(
  draft: Draft,
  phrase: Phrase,
  part: Weapon['part'],
  several = false,
): void {
  const row = weaponRow(part);
  const shots = shotsAside(draft, phrase, row);
  if (row.category !== 'discharger') implyMount(draft, phrase);
  const stated = slotsOf(draft, phrase);
  const slots: Slot[] = stated[0] ? stated : [{ place: isDropped(row) ? 'back' : 'front' }];
  const counts = countsOf(draft, phrase, slots, several);
  if (!counts) {
    const message = `It is not clear how ${phrase.count} are shared between their positions`;
    return draft.reject(phrase, `${message}, so they were left out.`);
  }
  if (!counts.every((count) => draft.inLimits(phrase, 'count', count))) return;
  slots.forEach(({ place }, index) => {
    const key = draft.key('weapon', phrase);
    const weapon = partSchemas.weapon.parse({ key, part, place, count: counts[index] });
    draft.hull.weapons.push(weapon);
    phrase.weapons.push(weapon);
    draft.open.phrases.set(weapon, phrase);
    if (!stated[0]) draft.open.unplaced.add(weapon);
  });
  if (shots !== undefined)
    addLoad(draft, phrase.weapons, { noun: phrase.noun, shots, options: [], among: sum(counts) });
}

/** Whether a position is one that some phrases name, if they name any. */
function isWhereSaid(position: Position, phrases: Phrase[]): boolean {
  const places = phrases.flatMap(({ spots }) => spots.map(({ place }) => place));
  return !places[0] || places.includes(position) || places.includes(facingAt(position));
}

export function weaponsMeant({ hull, open }: Draft, phrase: Phrase<'weapon'>): Weapon[] {
  const { part, only = '', holders, tag } = phrase;
  const there = hull.weapons.filter((weapon) => {
    const mount = mountOf(hull, weapon);
    return (
      (tag === undefined || open.phrases.get(weapon)?.tag === tag) &&
      isWhereSaid(positionOf(hull, weapon), [phrase, ...holders]) &&
      (!holders[0] || holders.some(({ type }) => mount && isOfType(mount, type)))
    );
  });
  const exact = there.filter((weapon) => weapon.part === part);
  // "The laser" may be one of any size.
  if (exact[0] || (part && part !== 'laser')) return exact;
  return there.filter((weapon) => weaponRow(weapon.part).category.includes(part ?? only));
}

/** Finds the parts already bought that a phrase may mean. */
function lookUp(draft: Draft, phrase: Phrase): boolean {
  const { crew, mounts, accessories } = draft.hull;
  if (is(phrase, 'weapon')) phrase.weapons = weaponsMeant(draft, phrase);
  if (is(phrase, 'crew')) phrase.crew = crew.filter(({ role }) => role === (phrase.role ?? role));
  if (is(phrase, 'mount'))
    phrase.mounts = mounts.filter(
      (mount) => isOfType(mount, phrase.type) && isWhereSaid(mount.position, [phrase]),
    );
  // "The extinguisher" may be an improved one.
  if (is(phrase, 'accessory'))
    phrase.accessories = accessories.filter(
      ({ part }) => typeof part === 'string' && part.endsWith(phrase.part as string),
    );
  return !!(phrase.crew[0] ?? phrase.mounts[0] ?? phrase.weapons[0] ?? phrase.accessories[0]);
}

/** "The RL". A mount is left out, as "in the turret" is how a list buys one. */
export function isDefinite(phrase: Phrase): boolean {
  return phrase.article === 'the' && is(phrase, 'weapon', 'crew', 'accessory');
}

/** Whether a name buys nothing: it is definite, or a sentence's bare name for what is listed. */
export function refersBack(draft: Draft, phrase: Phrase): boolean {
  const bare = phrase.article === 'none' && !phrase.count;
  return isDefinite(phrase) || (bare && !is(phrase, 'mount') && lookUp(draft, phrase));
}

/** Finds the parts that a phrase points at. Only "linked to RL front" and its like may buy one. */
export function resolve(draft: Draft, phrase: Phrase): void {
  const ownPart = (some: Phrase) => is(some, 'own') && JSON.stringify(some.part);
  const own = ownPart(phrase);
  const same = own && draft.all('bought').find((other) => ownPart(other) === own);
  if (same) {
    phrase.accessories = same.accessories;
    return;
  }
  // The other hull is not built yet.
  if (is(phrase, 'weapon', 'mount') && phrase.linked && draft.isPair && draft.hullId === 'main') {
    if ((phrase.linked.hull ?? 'main') === 'main') lookUp(draft, phrase);
    return;
  }
  const always = is(phrase, 'plant') || (is(phrase, 'crew') && !phrase.role);
  if (lookUp(draft, phrase) || always || (is(phrase, 'tank') && draft.design.tank)) return;
  const fresh = !isDefinite(phrase) && phrase.depth === 0;
  const placed = phrase.spots[0] ?? phrase.holders[0];
  const weapon = fresh && is(phrase, 'weapon') && phrase.part;
  if (fresh && is(phrase, 'accessory'))
    phrase.accessories = [draft.addAccessory(phrase, { part: phrase.part })];
  else if (weapon && (placed || weapon === 'targeting-laser'))
    placeWeapons(draft, phrase, weapon, phrase.plural);
  else draft.reject(phrase, NOT_LISTED);
}

/** Fakes are placed as the real things would be, and then become accessories that look like them. */
export function unmaskFakes(draft: Draft): void {
  const { hull, open } = draft;
  const fakes = draft.all('bought').filter(isFake);
  for (const phrase of fakes) {
    for (const weapon of phrase.weapons.splice(0)) {
      const { key, count, part } = weapon;
      const [model, position] = [part as string, positionOf(hull, weapon)];
      draft.addAccessory(phrase, { key, count, part: 'fake-weapon', model, position });
      open.unplaced.delete(weapon);
      removeWeapon(hull, key);
    }
  }
  for (const phrase of fakes) {
    for (const { key, part, position } of phrase.mounts.splice(0)) {
      if (weaponsAt(hull, key)[0])
        draft.reject(phrase, 'A fake mount holds only fakes, so its weapons are put in the body.');
      draft.addAccessory(phrase, {
        key,
        part: 'fake-turret',
        model: mountRow(part).type,
        position,
      });
      removeMount(hull, key);
    }
  }
  hull.accessories.sort((a, b) => a.key - b.key);
}
