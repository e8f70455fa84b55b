import { counted } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { isDropped } from '@/games/car-wars/design/options';
import type { WeaponRow } from '@/games/car-wars/design/rows';
import { limits, partSchemas, type Weapon } from '@/games/car-wars/design/schema';
import { sidesAt, type Position } from '@/games/car-wars/design/terms';
import { phraseOf, type Phrase, type Spot } from '../parse/phrases';
import { is } from '../parse/term';
import { addLoad } from './ammo';
import type { Draft } from './draft';
import { inBody, placeMounts } from './mounts';

interface Slot {
  place: Weapon['place'];
  share?: number;
}

/** "Front left" is a corner of a car. On any other body it must be one or the other. */
function positionOf(draft: Draft, spot: Spot): Position {
  const [end, side] = sidesAt(spot.place);
  if (!side || draft.body.places.includes(spot.place)) return spot.place;
  return draft.either(spot, [
    { means: `the ${end}`, words: end },
    { means: `the ${side}`, words: side },
  ]).words;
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
  const slots = [
    ...own.map((spot) => ({ place: positionOf(draft, spot), share: spot.share })),
    ...holders.flatMap((holder) =>
      holder.mounts.map(({ key, position }) => {
        const spot = [...holder.spots, ...spots].find(({ place }) => place === position);
        return { place: key, share: holder.share ?? spot?.share };
      }),
    ),
  ];
  return slots[0] || !facing ? slots : [{ place: facing }];
}

/** "5 HRs (3 front, left, right)". A place with no number has one, or as many as the place before. */
function sharedOut({ count }: Phrase, slots: Slot[]): number[] | undefined {
  const ones = slots.map(({ share }) => share ?? 1);
  let last = count ?? 1;
  const carried = slots.map(({ share }) => (last = share ?? last));
  // In "two MGs front and one back", the two is the front's share.
  if (slots[0]?.share === undefined) return carried;
  return [ones, carried].find((shares) => count === undefined || sumBy(shares, Number) === count);
}

/** "2 MGs left and right" is two in all in the rulebook, and two on each side in Combat Garage. */
function spreadOver(draft: Draft, phrase: Phrase, count: number, slots: Slot[]): number[] {
  const { noun, holders, spots } = phrase;
  const each = { means: `${count} in each position`, counts: slots.map(() => count) };
  const counts = slots.map((_, index) => Math.ceil((count - index) / slots.length));
  const shared = { means: `${count} in all`, counts };
  const even = count % slots.length === 0;
  const sides = [...spots, ...holders.flatMap((holder) => holder.spots)];
  const plain =
    holders.every((holder) => holder.noun.from > noun.from) &&
    (holders.some((holder) => holder.count) || sides.every((spot) => spot.inBrackets));
  const saysEach = phrase.each || holders.some((holder) => holder.each);
  if (count < slots.length || (saysEach && !even)) return each.counts;
  if (saysEach) return draft.usually(phrase, [each, shared]).counts;
  if (!even) return draft.either(phrase, [each, shared]).counts;
  return draft[plain ? 'usually' : 'either'](phrase, [shared, each]).counts;
}

function countsOf(
  draft: Draft,
  phrase: Phrase,
  slots: Slot[],
  several: boolean,
): number[] | undefined {
  const { count } = phrase;
  if (slots.some(({ share }) => share !== undefined)) return sharedOut(phrase, slots);
  if (slots.length > 1) {
    const counts = spreadOver(draft, phrase, count ?? 1, slots);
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
  const { aside, noun, count } = phrase;
  if (aside === undefined) return undefined;
  if (count !== undefined || (row.shots > 1 && aside > MOST_ALIKE)) return aside;
  const doubtful = row.shots > 1 && !noun.plural && aside > 1;
  if (doubtful && draft.means(noun, counted(aside, 'weapon'), counted(aside, 'shot'))) return aside;
  phrase.count = aside;
  return undefined;
}

/** Hardly any gun is fixed on top, so its "(T)" is more likely a turret. */
function settleLetterT(draft: Draft, phrase: Phrase): void {
  const [spot, another] = phrase.spots;
  if (!spot || another || phrase.holders[0] || draft.words(spot).toLowerCase() !== 't') return;
  const [turret, top] = [
    { means: 'a turret', words: 'turret' },
    { means: 'the top', words: 'top' },
  ];
  if (draft.either(spot, [turret, top]) === top) return;
  const { from, to } = spot;
  phrase.holders = [
    phraseOf({ ...phrase.noun, from, to, kind: 'mount', type: 'turret', part: undefined }),
  ];
}

/** Buys the weapons of a phrase: one group for each place. */
export function placeWeapons(
  draft: Draft,
  phrase: Phrase,
  part: Weapon['part'],
  linked: boolean = false,
): void {
  const { noun, tag } = phrase;
  const row = weaponRow(part);
  const shots = shotsAside(draft, phrase, row);
  if (row.category !== 'discharger') settleLetterT(draft, phrase);
  const stated = slotsOf(draft, phrase);
  const slots: Slot[] = stated[0] ? stated : [{ place: isDropped(row) ? 'back' : 'front' }];
  const counts = countsOf(draft, phrase, slots, linked || (noun.plural && is(noun, 'weapon')));
  if (!counts) {
    const message = `It is not clear how ${phrase.count} are shared between their positions`;
    return draft.reject(phrase, `${message}, so they were left out.`);
  }
  if (!counts.every((count) => draft.allows(phrase, 'The count', count, limits.count))) return;
  slots.forEach(({ place }, index) => {
    const weapon = partSchemas.weapon.parse({
      key: draft.key(),
      part,
      place,
      count: counts[index],
    });
    draft.hull.weapons.push(weapon);
    phrase.weapons.push(weapon);
    draft.credit(phrase, `weapon.${weapon.key}`);
    draft.open.phrases.set(weapon, phrase);
    draft.open.tags.set(weapon, tag);
    if (!stated[0]) draft.open.unplaced.add(weapon);
  });
  if (shots === undefined) return;
  addLoad(
    draft,
    phrase.weapons,
    { ...noun, kind: 'load', shots, options: [] },
    sumBy(counts, Number),
  );
}
