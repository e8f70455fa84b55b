import { mountRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { standardTank } from '@/games/car-wars/design/edits';
import { mountLabel } from '@/games/car-wars/design/labels';
import { isDropped, mountTakes } from '@/games/car-wars/design/options';
import { capacityUsed, weaponsAt } from '@/games/car-wars/design/room';
import type { MountRow } from '@/games/car-wars/design/rows';
import { isPowered, type Accessory, type Mount } from '@/games/car-wars/design/schema';
import { thingBefore, type Clause, type Phrase } from '../parse/phrases';
import { is, mentions, ofKind } from '../parse/term';
import { inSentence } from '../write-parts';
import { loadWeapon } from './ammo';
import { buyCrew, completeCrew, manCupolas, seat } from './crew';
import { nameOf, type Draft } from './draft';
import { fitAll, settleFarLinks } from './fit';
import { addUnknown } from './keep';
import {
  isDefinite,
  placeMounts,
  placeWeapons,
  refersBack,
  resolve,
  sizesOf,
  unmaskFakes,
} from './place';
import { plate } from './plate';
import { guessBoosters, weighBoosters } from './printed';

// What is left open until everything is bought: positions, seats and sizes.

function placeTheUnplaced(draft: Draft): void {
  const { hull, open } = draft;
  for (const weapon of open.unplaced) {
    const row = weaponRow(weapon.part);
    const takes = ({ key, part }: Mount) =>
      !weaponsAt(hull, key)[0] && mountTakes({ ...mountRow(part), capacity: 1 }, row);
    const waiting = isDropped(row) ? undefined : hull.mounts.find(takes);
    if (waiting) weapon.place = waiting.key;
    const where = waiting ? `in the ${mountLabel(waiting)}` : `at the ${weapon.place}`;
    // An empty mount, or the back for a dropped weapon, is hardly in doubt.
    const say = waiting || isDropped(row) ? 'assume' : 'guess';
    if (typeof weapon.part === 'string')
      draft[say](`No position is given for the ${nameOf(weapon)}: it is put ${where}.`);
  }
}

/** The smallest that holds its contents, unless the totals show a larger one. */
function sizeMount(draft: Draft, mount: Mount, phrase: Phrase): void {
  const { hull } = draft;
  const sizes = sizesOf(mountRow(mount.part).type);
  const inside = weaponsAt(hull, mount.key).map(({ part }) => weaponRow(part));
  const holds = (row: MountRow) =>
    row.capacity >= capacityUsed(hull, mount) &&
    (row.capacity > 0 || (inside[0] && inside.every((weapon) => mountTakes(row, weapon))));
  const sense = (row: MountRow) => ({ means: `a ${inSentence(row.name)}`, row });
  const [smallest = sizes.at(-1) as MountRow, ...larger] = sizes.filter(holds);
  const { row } = draft.usually(phrase.noun, [sense(smallest), ...larger.slice(0, 2).map(sense)]);
  mount.part = row.id;
  if (row !== smallest) draft.open.unsized.delete(mount);
}

function buyWeapon(draft: Draft, phrase: Phrase<'weapon'>): void {
  const { part, spots, holders } = phrase;
  const { things, fittings } = phrase.clause;
  // "All weapons linked".
  if (!part && fittings[0] && things.length === 1) return resolve(draft, phrase);
  if (!part) return draft.reject(phrase, 'This does not say which weapon.');
  // A name with no number or position may be said again: "..., MGs linked", "RL: extra magazine".
  const bare = !phrase.count && !spots[0] && !holders[0] && phrase.article !== 'a' && !phrase.fake;
  const before = bare ? draft.hull.weapons.filter((weapon) => weapon.part === part) : [];
  const placed = before.some((weapon) => !draft.open.unplaced.has(weapon));
  const plain = before[0] && phrase.plural && fittings[0];
  if (plain) draft.assume(`“${draft.words(phrase)}” with no position means those listed before.`);
  if (plain || (placed && !draft.means(phrase, 'the one listed before', 'another')))
    return void (phrase.weapons = before);
  // The decoy plate that is dropped has the name that a dummy of the real one would have.
  if (part === 'fake-drop-spike-plate' && draft.totalsShow(phrase.noun, 'a dummy weapon'))
    phrase.fake = true;
  const withLast = phrase.after.join() === 'with' && thingBefore(phrase)?.weapons[0];
  const check = 'This is bought as another weapon. Check that it is not ammunition for the last.';
  if (withLast && !holders[0] && part !== 'targeting-laser') draft.reject(phrase, check);
  const alone = ofKind(things, 'weapon').length === 1;
  const linked = alone && ofKind(fittings, 'link').some(({ leads }) => leads);
  placeWeapons(draft, phrase, part, linked || phrase.plural);
}

function buyAccessory(draft: Draft, phrase: Phrase, part: Accessory['part']): void {
  const { spots, count = Math.max(1, spots.length) } = phrase;
  const name = draft.words(phrase.noun);
  // "3x ATAD" is one device with three sensors.
  const sensors =
    /^atads?$/i.test(name) && count > 1 && !draft.totalsShow(phrase, 'so many devices');
  phrase.accessories = [draft.addAccessory(phrase, { part, count: sensors ? 1 : count })];
  if (sensors) draft.addAccessory(phrase, { part: 'atad-extra-sensor', count: count - 1 });
  if (spots[0]) draft.assume(`The position of “${name}” is not recorded.`);
}

function buyMount(draft: Draft, phrase: Phrase<'mount'>): void {
  const { things } = phrase.clause;
  // A mount is bought with the weapon that gives its side, and a gunner's after the weapons.
  if (mentions(things, 'crew') || things.some(({ holders }) => holders.includes(phrase))) return;
  if (!phrase.fake || phrase.type !== 'turret' || phrase.spots[0]) placeMounts(draft, phrase);
  else buy(draft, Object.assign(phrase, { kind: 'accessory', part: 'fake-turret' }));
}

/** Buys what a phrase names, but for the body, plant and tank. */
function buy(draft: Draft, phrase: Phrase): void {
  if (is(phrase, 'unknown')) return addUnknown(draft, phrase);
  if (!draft.inLimits(phrase, 'count', phrase.count) || refersBack(draft, phrase)) return;
  if (is(phrase, 'weapon')) buyWeapon(draft, phrase);
  else if (is(phrase, 'mount')) buyMount(draft, phrase);
  else if (is(phrase, 'crew')) buyCrew(draft, phrase);
  else if (is(phrase, 'accessory')) buyAccessory(draft, phrase, phrase.part);
  else if (is(phrase, 'own')) draft.dialect.buy?.(draft, phrase);
  else if ((phrase.count ?? 1) > 1)
    draft.reject(phrase, `A ${draft.body.noun} has only one of these.`);
}

function buyPower(draft: Draft, bought: Phrase[]): void {
  const { design, body } = draft;
  if (draft.hullId !== 'main' || !isPowered(design)) {
    for (const phrase of ofKind(bought, 'plant', 'tank'))
      draft.reject(phrase, `A ${body.noun} has none of its own, so this was left out.`);
    return;
  }
  const plant = draft.theOne(ofKind(bought, 'plant'), 'plant', ({ part }) => part);
  design.plant.part = plant?.part ?? design.plant.part;
  const { name } = body.plantRow(design.plant.part);
  if (!plant) draft.assume(`No plant is named: it has a ${inSentence(name)}.`);

  const tanks = ofKind(bought, 'tank');
  if (!tanks[0]) return;
  draft.credit(tanks[0], 'tank');
  const kind = draft.theOne(tanks, 'tank', ({ part }) => part);
  const size = draft.theOne(tanks, 'tank', ({ gallons }) => gallons);
  if (size && !draft.inLimits(size, 'gallons', size.gallons)) return;
  const tank = (design.tank = standardTank(body));
  [tank.part, tank.gallons] = [kind?.part ?? tank.part, size?.gallons ?? tank.gallons];
  if (!kind) draft.assume('The kind of tank is not given: it is heavy-duty.');
  if (!size) draft.assume(`The size of the tank is not given: it is ${tank.gallons} gallons.`);
}

/** Terms that belong to no part: settings, remarks and strays. */
function applyRest(draft: Draft, { rest, things }: Clause): void {
  for (const term of rest) {
    if (is(term, 'setting') && term.suits?.(draft.hull) === false)
      draft.reject(term, `A ${draft.body.noun} cannot have ${term.label}, so it was left out.`);
    else if (is(term, 'setting')) {
      term.apply(draft.design, draft.hull);
      draft.buy(term, term.label);
    } else if (is(term, 'fault')) draft.reject(term, term.message);
    else if (is(term, 'count', 'times'))
      draft.reject(term, 'It is not clear what this number is for.');
    else if (is(term, 'place', 'facing'))
      draft.reject(term, 'It is not clear what is in this position.');
    else if (is(term, 'size') && !mentions(things, 'unknown'))
      draft.assume(`“${draft.words(term)}” is taken as a remark, and buys nothing.`);
  }
}

/** Builds the hull in hand from its clauses. */
export function assemble(draft: Draft): void {
  const { clauses, dialect, open } = draft;
  const bought = draft.all('bought');
  draft.theOne(ofKind(bought, 'body'), 'body', ({ id }) => id);
  buyPower(draft, bought);
  dialect.prepare?.(draft);
  plate(draft);
  for (const clause of clauses) applyRest(draft, clause);
  for (const phrase of bought) buy(draft, phrase);
  for (const clause of clauses) seat(draft, clause);
  unmaskFakes(draft);
  completeCrew(draft);
  // Weapons first, as one that is only referred to may bring its mount with it.
  const references = draft.all('things').filter((phrase) => phrase.refers || isDefinite(phrase));
  for (const phrase of references) if (is(phrase, 'weapon')) resolve(draft, phrase);
  for (const phrase of references) if (!is(phrase, 'weapon')) resolve(draft, phrase);
  fitAll(draft);
  for (const weapon of draft.hull.weapons) loadWeapon(draft, weapon);
  if (draft.hullId !== 'main') settleFarLinks(draft);
  // A pod's size waits on its boosters, and their exact weight on all the rest.
  guessBoosters(draft);
  placeTheUnplaced(draft);
  manCupolas(draft);
  for (const [mount, phrase] of open.unsized) sizeMount(draft, mount, phrase);
  dialect.finish?.(draft);
  weighBoosters(draft);
}
