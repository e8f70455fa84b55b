import { counted, listed } from '@/core/format';
import type { Extent } from '@/core/notation/cursor';
import { range } from '@/core/numbers';
import { mountRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { standardTank } from '@/games/car-wars/design/edits';
import { mountLabel } from '@/games/car-wars/design/labels';
import { isCupola, isDropped, mountTakes } from '@/games/car-wars/design/options';
import { capacityUsed, gunnersIn, weaponsAt } from '@/games/car-wars/design/room';
import type { MountRow } from '@/games/car-wars/design/rows';
import {
  isPowered,
  limits,
  partSchemas,
  type CrewMember,
  type Mount,
} from '@/games/car-wars/design/schema';
import type { Role } from '@/games/car-wars/design/terms';
import type { Clause, Phrase } from '../parse/phrases';
import { is, type TermOf } from '../parse/term';
import { inSentence } from '../write-parts';
import { loadWeapon } from './ammo';
import { guessBoosters, weighBoosters } from './boosters';
import type { Draft } from './draft';
import { fitAll } from './fit';
import { settleFarLinks } from './fit-weapons';
import { addUnknown, type UnknownPart } from './keep';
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

// What is left open until everything is bought: positions, seats and sizes.

function placeTheUnplaced(draft: Draft): void {
  const { hull, open } = draft;
  for (const weapon of open.unplaced) {
    const row = weaponRow(weapon.part);
    const waiting = hull.mounts.find(
      ({ key, part }) =>
        weaponsAt(hull, key).length === 0 &&
        !isDropped(row) &&
        mountTakes({ ...mountRow(part), capacity: 1 }, row),
    );
    if (waiting) weapon.place = waiting.key;
    const where = waiting ? `in the ${mountLabel(waiting)}` : `at the ${weapon.place}`;
    // An empty mount, or the back for a dropped weapon, is hardly in doubt.
    if (typeof weapon.part === 'string')
      draft[waiting || isDropped(row) ? 'assume' : 'guess'](
        `No position is given for the ${inSentence(row.name)}: it is put ${where}.`,
      );
  }
}

/** The smallest that holds its contents, unless the totals show a larger one. */
function size(draft: Draft, mount: Mount, phrase: Phrase): void {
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

export function assumeSizes(draft: Draft, mounts: Iterable<Mount>): void {
  for (const mount of mounts) {
    const spaces = counted(mountRow(mount.part).capacity, 'space');
    draft.assume(`No size is given for the ${mountLabel(mount)}: it holds ${spaces}.`);
  }
}

function closeOpenQuestions(draft: Draft): void {
  const { hull, open } = draft;
  placeTheUnplaced(draft);
  for (const mount of hull.mounts) {
    const empty = isCupola(mountRow(mount.part)) && !gunnersIn(hull, mount)[0];
    const gunner = hull.crew.find(({ role, cupola }) => role === 'gunner' && !cupola);
    if (empty && gunner && !open.unmanned.has(mount)) {
      gunner.cupola = mount.key;
      draft.assume('A gunner sits in the cupola.');
    }
  }
  for (const [mount, phrase] of open.unsized) size(draft, mount, phrase);
}

function addPerson(draft: Draft, role: Role, where?: Extent): CrewMember {
  const member = partSchemas.crewMember.parse({ key: draft.key(), role });
  draft.hull.crew.push(member);
  if (where) draft.credit(where, `crew.${member.key}`);
  return member;
}

/** "Crew: driver, gunner" and then "Gunner: hi-res computer" name one gunner. So do two drivers. */
function buyCrew(
  draft: Draft,
  phrase: Phrase,
  { role, another, plural }: TermOf<'crew'>,
  clause: Clause,
) {
  if (!role) return;
  const { described } = draft.open;
  const peers =
    (phrase.count ?? another) ? [] : draft.hull.crew.filter((other) => other.role === role);
  const same = peers.find(
    (other) => role === 'driver' || (clause.labelled && !described.has(other)),
  );
  const count = phrase.count ?? (plural ? 2 : 1);
  phrase.crew = same ? [same] : range(1, count).map(() => addPerson(draft, role, phrase));
  if (phrase.crew[0] && clause.labelled) described.add(phrase.crew[0]);
}

function buyWeapon(draft: Draft, phrase: Phrase, noun: TermOf<'weapon'>, clause: Clause) {
  const { things, fittings } = clause;
  const { part } = noun;
  if (!part) {
    // "All weapons linked".
    if (fittings[0] && things.length === 1) resolve(draft, phrase);
    else draft.reject(phrase, 'This does not say which weapon.');
    return;
  }
  // A name with no number or position may be said again: "..., MGs linked", "RL: extra magazine".
  const bare = !phrase.count && !phrase.spots[0] && !phrase.holders[0] && noun.article !== 'a';
  const before =
    bare && !noun.fake ? draft.hull.weapons.filter((weapon) => weapon.part === part) : [];
  const placed = before.some((weapon) => !draft.open.unplaced.has(weapon));
  const plain = before[0] && noun.plural && fittings[0];
  if (plain) draft.assume(`“${draft.words(phrase)}” with no position means those listed before.`);
  if (plain || (placed && !draft.means(phrase, 'the one listed before', 'another')))
    return void (phrase.weapons = before);
  // The decoy plate that is dropped has the name that a dummy of the real one would have.
  if (part === 'fake-drop-spike-plate' && draft.totalsShow(noun, 'a dummy weapon'))
    Object.assign(noun, { fake: true });
  const host = things[things.indexOf(phrase) - 1];
  if (
    phrase.after.join() === 'with' &&
    host?.weapons[0] &&
    !phrase.holders[0] &&
    part !== 'targeting-laser'
  )
    draft.reject(
      phrase,
      'This is bought as another weapon. Check that it is not ammunition for the last.',
    );
  const alone = things.filter(({ noun }) => is(noun, 'weapon')).length === 1;
  const linked = alone && fittings.some(({ noun, leads }) => is(noun, 'link') && leads);
  placeWeapons(draft, phrase, part, linked);
}

/** Buys what a phrase names, but for the body, plant and tank. */
function buy(draft: Draft, phrase: Phrase, clause: Clause): void {
  const { noun, count, spots } = phrase;
  if (!draft.allows(phrase, 'The count', count ?? 1, limits.count)) return;
  if (refersBack(draft, phrase)) return;
  if (is(noun, 'weapon')) buyWeapon(draft, phrase, noun, clause);
  else if (is(noun, 'crew')) buyCrew(draft, phrase, noun, clause);
  else if (is(noun, 'own')) draft.dialect.buy?.(draft, phrase, clause);
  else if (is(noun, 'mount')) {
    // A mount is bought with the weapon that gives its side, and a gunner's after the weapons.
    const waits = clause.things.some(
      (other) => other.holders.includes(phrase) || is(other.noun, 'crew'),
    );
    if (noun.fake && noun.type === 'turret' && !waits && !spots[0]) {
      phrase.noun = { ...noun, kind: 'accessory', part: 'fake-turret' };
      buy(draft, phrase, clause);
    } else if (!waits) placeMounts(draft, phrase);
  } else if (is(noun, 'accessory')) {
    const number = count ?? Math.max(1, spots.length);
    // "3x ATAD" is one device with three sensors.
    const sensors =
      /^atads?$/i.test(draft.words(noun)) &&
      number > 1 &&
      !draft.totalsShow(phrase, 'so many devices')
        ? number - 1
        : 0;
    phrase.accessories = [draft.addAccessory(phrase, { part: noun.part, count: number - sensors })];
    if (sensors) draft.addAccessory(phrase, { part: 'atad-extra-sensor', count: sensors });
    if (spots[0]) draft.assume(`The position of “${draft.words(noun)}” is not recorded.`);
  } else if ((count ?? 1) > 1) {
    draft.reject(phrase, `A ${draft.body.noun} has only one of these.`);
  }
}

/** "Gunner (in cupola w/VMG)". */
function seat(draft: Draft, { things }: Clause): void {
  const own = things.filter(({ refers }) => !refers);
  const gunners = own.flatMap(({ crew }) => crew).filter(({ role }) => role === 'gunner');
  own.forEach((phrase, index) => {
    if (!own.some((other) => isDefinite(other) && other.holders.includes(phrase)))
      placeMounts(draft, phrase);
    const sitter = phrase.after.includes('in') ? own[index - 1]?.crew.at(-1) : undefined;
    for (const { key, part } of phrase.mounts) {
      const free = isCupola(mountRow(part)) ? gunners.find(({ cupola }) => !cupola) : undefined;
      const member = free ?? sitter;
      if (member) member.cupola = key;
    }
  });
}

function buyPower(draft: Draft, named: Phrase[]): void {
  const { design, body } = draft;
  if (draft.hullId !== 'main' || !isPowered(design)) {
    for (const phrase of named.filter(({ noun }) => is(noun, 'plant', 'tank')))
      draft.reject(phrase, `A ${body.noun} has none of its own, so this was left out.`);
    return;
  }
  const plant = draft.theOne(named, 'plant', ({ noun }) => is(noun, 'plant') && noun.part);
  if (plant) design.plant.part = plant.value;
  if (plant) draft.credit(plant.phrase, 'plant');
  else
    draft.assume(
      `No plant is named: it has a ${inSentence(body.plantRow(design.plant.part).name)}.`,
    );

  const tank = named.find(({ noun }) => is(noun, 'tank'));
  if (!tank) return;
  const kind = draft.theOne(named, 'tank', ({ noun }) => is(noun, 'tank') && noun.part);
  const size = draft.theOne(named, 'tank', ({ noun }) => is(noun, 'tank') && noun.gallons);
  if (size && !draft.allows(size.phrase, 'The gallons', size.value, limits.gallons)) return;
  const usual = standardTank(body);
  design.tank = {
    ...usual,
    part: kind?.value ?? usual.part,
    gallons: size?.value ?? usual.gallons,
  };
  draft.credit(tank, 'tank');
  if (!kind) draft.assume('The kind of tank is not given: it is heavy-duty.');
  if (!size) draft.assume(`The size of the tank is not given: it is ${usual.gallons} gallons.`);
}

function completeCrew(draft: Draft, clauses: Clause[]): void {
  const { crew } = draft.hull;
  const [size] = clauses.flatMap(({ rest, things }) => [
    ...rest.filter((term) => is(term, 'crewSize')),
    ...things.flatMap(({ noun, refers, count }) =>
      is(noun, 'crew') && !noun.role && count && !refers ? { ...noun, value: count } : [],
    ),
  ]);
  if (size?.value === 0) return;
  if (draft.body.skill && !crew.some(({ role }) => role === 'driver')) {
    addPerson(draft, 'driver', size);
    crew.unshift(...crew.splice(-1));
    if (!size) draft.assume('No driver is listed: one is added.');
    else if (crew.length === 1 && draft.allows(size, 'The crew', size.value, limits.count)) {
      for (let more = size.value - 1; more > 0; more--) addPerson(draft, 'gunner', size);
      const gunners = size.value > 1 ? [counted(size.value - 1, 'gunner')] : [];
      draft.assume(`The crew is ${listed(['a driver', ...gunners])}.`);
    }
  }
  const working = crew.filter(({ role }) => role !== 'passenger').length;
  if (size && size.value !== crew.length && size.value !== working)
    draft.reject(size, `The block lists a crew of ${working}.`);
}

/** Terms that belong to no part: settings, remarks and strays. */
function applyRest(draft: Draft, { rest, things }: Clause): void {
  for (const term of rest) {
    if (is(term, 'setting')) {
      term.apply(draft.design, draft.hull);
      draft.buy(term, term.label);
    } else if (is(term, 'fault')) draft.reject(term, term.message);
    else if (is(term, 'count', 'times'))
      draft.reject(term, 'It is not clear what this number is for.');
    else if (is(term, 'place', 'facing'))
      draft.reject(term, 'It is not clear what is in this position.');
    else if (is(term, 'size') && !things.some(({ noun }) => is(noun, 'unknown')))
      draft.assume(`“${draft.words(term)}” is taken as a remark, and buys nothing.`);
  }
}

/** Builds the hull that some clauses describe. Returns the parts that it did not know. */
export function assemble(draft: Draft, clauses: Clause[]): UnknownPart[] {
  const things = clauses.flatMap((clause) => clause.things);
  const named = things.filter(({ refers }) => !refers);
  const unknown: UnknownPart[] = [];
  const body = draft.theOne(named, 'body', ({ noun }) => is(noun, 'body') && noun.id);
  if (body) draft.credit(body.phrase, draft.body.field);
  buyPower(draft, named);
  draft.dialect.prepare?.(draft, clauses);
  plate(draft, clauses);
  for (const clause of clauses) applyRest(draft, clause);
  for (const clause of clauses) {
    for (const phrase of clause.things.filter(({ refers }) => !refers)) {
      if (is(phrase.noun, 'unknown')) unknown.push(...addUnknown(draft, phrase, clause));
      else buy(draft, phrase, clause);
    }
  }
  for (const clause of clauses) seat(draft, clause);
  unmaskFakes(draft, named);
  completeCrew(draft, clauses);
  // Weapons first, as one that is only referred to may bring its mount with it.
  const references = things.filter((phrase) => phrase.refers || isDefinite(phrase));
  for (const phrase of references) if (is(phrase.noun, 'weapon')) resolve(draft, phrase);
  for (const phrase of references) if (!is(phrase.noun, 'weapon')) resolve(draft, phrase, named);
  fitAll(draft, clauses);
  for (const weapon of draft.hull.weapons) loadWeapon(draft, weapon);
  if (draft.hullId !== 'main') settleFarLinks(draft);
  // A pod's size waits on its boosters, and their exact weight on all the rest.
  guessBoosters(draft, clauses);
  closeOpenQuestions(draft);
  draft.dialect.finish?.(draft, clauses);
  weighBoosters(draft, clauses);
  return unknown;
}
