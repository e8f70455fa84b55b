import { counted, listed } from '@/core/format';
import type { Extent } from '@/core/notation/cursor';
import { range } from '@/core/numbers';
import { gearRow, GRENADES, mountRow, optionRow, thrown } from '@/games/car-wars/design/catalogue';
import {
  FUSE,
  HAND_AMMO,
  HAND_OPTIONS,
  handCapacity,
  handShots,
  suiting,
} from '@/games/car-wars/design/hand-weapons';
import { crewLabel } from '@/games/car-wars/design/labels';
import { COMPUTERS, isCupola, SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import { isEmptyCupola, weaponsAt } from '@/games/car-wars/design/room';
import type { AmmoRow } from '@/games/car-wars/design/rows';
import { limits, partSchemas, type CrewMember, type Gear } from '@/games/car-wars/design/schema';
import { ROLES, type Role } from '@/games/car-wars/design/terms';
import { follows, type Clause, type Phrase } from '../parse/phrases';
import { is, mentions, ofKind } from '../parse/term';
import { ammoNames, USUAL_AMMO } from '../parse/vocabulary';
import { hasUsualLoad, inSentence } from '../write-parts';
import { addOption, type Draft } from './draft';
import { isDefinite, placeMounts } from './place';

function addPerson(draft: Draft, role: Role, where?: Extent): CrewMember {
  const member = partSchemas.crewMember.parse({ key: draft.key('crew', where), role });
  draft.hull.crew.push(member);
  return member;
}

/** "Crew: driver, gunner" and then "Gunner: hi-res computer" name one gunner. So do two drivers. */
export function buyCrew(draft: Draft, phrase: Phrase<'crew'>): void {
  const { role, another, plural, count, clause } = phrase;
  const { described } = draft.open;
  if (!role) return;
  const peers = (count ?? another) ? [] : draft.hull.crew.filter((other) => other.role === role);
  const same = peers.find((peer) => role === 'driver' || (clause.labelled && !described.has(peer)));
  const people = range(1, count ?? (plural ? 2 : 1));
  phrase.crew = same ? [same] : people.map(() => addPerson(draft, role, phrase));
  if (phrase.crew[0] && clause.labelled) described.add(phrase.crew[0]);
}

/** "Gunner (in cupola w/VMG)". */
export function seat(draft: Draft, { bought }: Clause): void {
  const gunners = bought.flatMap(({ crew }) => crew).filter(({ role }) => role === 'gunner');
  for (const phrase of ofKind(bought, 'mount')) {
    if (!bought.some((other) => isDefinite(other) && other.holders.includes(phrase)))
      placeMounts(draft, phrase);
    const sitter = follows(phrase, 'in') && bought[bought.indexOf(phrase) - 1]?.crew.at(-1);
    for (const { key, part } of phrase.mounts) {
      const member = (isCupola(mountRow(part)) && gunners.find(({ cupola }) => !cupola)) || sitter;
      if (member) member.cupola = key;
    }
  }
}

export function manCupolas(draft: Draft): void {
  const { hull, open } = draft;
  for (const mount of hull.mounts) {
    const gunner = hull.crew.find(({ role, cupola }) => role === 'gunner' && !cupola);
    if (!gunner || !isEmptyCupola(hull, mount) || open.unmanned.has(mount)) continue;
    gunner.cupola = mount.key;
    draft.assume('A gunner sits in the cupola.');
  }
}

export function completeCrew(draft: Draft): void {
  const { crew } = draft.hull;
  const [size] = draft.clauses.flatMap(({ rest, bought }) => [
    ...ofKind(rest, 'crewSize'),
    ...ofKind(bought, 'crew').flatMap(({ noun, role, count }) =>
      !role && count ? { ...noun, value: count } : [],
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

/** The people that a fitting is for. Given to nobody, it is the driver's, or else the next free hand's. */
function peopleFor(
  draft: Draft,
  fitting: Phrase,
  name: string,
  has: (member: CrewMember) => boolean,
): CrewMember[] {
  const { near, targets, each, plural, clause } = fitting;
  const { crew } = draft.hull;
  if (mentions(targets, 'crew')) return targets.flatMap((target) => target.crew);
  const worn = is(fitting, 'gear') && gearRow(fitting.part).category === 'worn';
  const several = worn || is(fitting, 'option') ? (fitting.count ?? (plural ? 2 : 1)) : 1;
  const [nearest, ...others] = near.map((thing) => thing.crew).filter((some) => some[0]);
  // "Driver, gunner, both with computers".
  if (nearest?.length === 1 && !others[0] && follows(fitting, 'each', 'both', 'all'))
    return crew.slice(0, crew.indexOf(nearest[0] as CrewMember) + 1);
  if (nearest) {
    const all =
      others[0] && (each || plural || several > 1 || draft.totalsShow(fitting, 'one each'));
    return all ? [nearest, ...others].flat() : nearest;
  }
  const free = ROLES.flatMap((role) => crew.filter((other) => other.role === role && !has(other)));
  // "Gunner w/body armour, SMG" runs on, but a computer by itself is the driver's.
  const last = is(fitting, 'option') ? [] : (clause.previous?.bought.at(-1)?.crew ?? []);
  const runsOn = last.filter(
    (member) => !has(member) && (is(fitting, 'skill') || member.gear[0] || member.options[0]),
  );
  const count = each ? crew.length : several;
  const chosen = [...new Set([...runsOn, ...free])].slice(0, count);
  if (chosen.length < count) draft.reject(fitting, 'There is nobody left to give this to.');
  if (crew.length === 1) return chosen;
  for (const member of chosen)
    draft.assume(`The ${crewLabel(crew, member).toLowerCase()} has the ${inSentence(name)}.`);
  return chosen;
}

export function fitCrewOption(draft: Draft, fitting: Phrase<'option'>): void {
  const { id, targets, near } = fitting;
  const row = optionRow(id);
  const rivals = COMPUTERS.includes(row) ? COMPUTERS.map((other) => other.id) : [id];
  const has = ({ options, role }: CrewMember) =>
    options.some((other) => rivals.includes(other)) ||
    (id === 'extra-driver-controls' && role === 'driver');
  const people = peopleFor(draft, fitting, row.name, has);
  addOption(draft, fitting, people);
  if (!SINGLE_WEAPON_COMPUTERS.includes(id)) return;
  const beside = near.flatMap(({ weapons }) => weapons[0] ?? []);
  const pointed = targets.flatMap(
    ({ weapons, mounts: [mount] }) =>
      weapons[0] ?? (mount && weaponsAt(draft.hull, mount.key)[0]) ?? [],
  );
  const named = [...new Set(targets[0] ? pointed : beside)];
  // "Two SWCs (driver to MG, gunner to RL)" pairs them off. The choice is free, so no total checks it.
  const paired = named.length === people.length;
  if (targets[0] && named[1] && !paired)
    draft.reject(fitting, 'It is not clear which weapon each computer serves.');
  people.forEach((member, index) => {
    const weapon = named[paired ? index : 0] ?? beside[0];
    if (weapon) member.aims = weapon.key;
  });
}

export function fitSkill(draft: Draft, fitting: Phrase<'skill'>): void {
  const { skill, level } = fitting;
  if (level !== null && !draft.allows(fitting, 'A skill', level, limits.skill)) return;
  if (level === null && !draft.body.skill?.rare)
    return draft.reject(fitting, 'Anyone can drive this.');
  const field = skill === 'gunner' ? 'gunnerSkill' : (draft.body.skill?.field ?? 'driverSkill');
  for (const member of peopleFor(draft, fitting, 'skill', () => false))
    Object.assign(member, { [field]: level });
}

// What people carry.

export function giveGear(draft: Draft, fitting: Phrase, piece: Gear): void {
  const { name } = gearRow(piece.part);
  const has = ({ gear }: CrewMember) =>
    !fitting.count && gear.some(({ part }) => part === piece.part);
  const people = peopleFor(draft, fitting, name, has);
  const count = !fitting.each && piece.count === people.length ? 1 : piece.count;
  if (!people[0]) draft.reject(fitting, 'There is nobody to carry this.');
  if (!draft.inLimits(fitting, 'count', count)) return;
  for (const { gear } of people) gear.push({ ...structuredClone(piece), count });
  draft.credit(fitting, '', name);
}

function grenadeNamed(draft: Draft, { noun, ammo }: Phrase<'load'>): AmmoRow | undefined {
  const said = /grenade/i.test(draft.words(noun));
  return GRENADES.find((row) => said && ammoNames(row).includes(ammo as string));
}

/** Grenades that go with a person, or with no launcher, are thrown. */
export function handGrenade(draft: Draft, load: Phrase<'load'>): Gear | undefined {
  const row = grenadeNamed(draft, load);
  const launched = draft.hull.weapons.some(({ part }) => /grenade-launcher/.test(part as string));
  const holder = load.near.find((thing) => !is(thing, 'mount'));
  if (!row || !(holder ? is(holder, 'crew') : !launched)) return undefined;
  if (load.options.some((id) => id !== FUSE))
    draft.reject(load.noun, 'A thrown grenade takes only an impact fuse.');
  const fused = load.options.includes(FUSE) && { options: { [FUSE]: 1 } };
  return { part: thrown(row).id, count: load.shots ?? 1, ...fused };
}

/** Some gear, with the clips, stocks and rounds that follow its name. They are taken off that list. */
export function equipped(draft: Draft, fitting: Phrase<'gear'>, later: Phrase[]): Gear {
  const gear: Gear = { part: fitting.part, count: fitting.count ?? 1 };
  const { id, name, category, shots: holds, costPerShot } = gearRow(gear.part);

  function addHandOption(where: Extent, option: string, count = 1): void {
    const row = suiting(HAND_OPTIONS, gear).find((each) => each.name === option);
    if (!row) draft.reject(where, `The ${inSentence(name)} does not take this.`);
    else if (draft.inLimits(where, 'count', count))
      gear.options = { ...gear.options, [row.id]: count };
  }

  function addRounds(load: Phrase<'load'>): void {
    const isNamed = (names: string[]) => names.includes(load.ammo as string);
    const row = suiting(HAND_AMMO, gear).find((each) => isNamed(ammoNames(each)));
    const usual = !load.ammo || isNamed(USUAL_AMMO) || grenadeNamed(draft, load) === GRENADES[0];
    if (!(row ?? usual) || !(holds ?? costPerShot) || load.options.some((id) => id !== FUSE))
      return draft.reject(load, `The ${inSentence(name)} has no such ammunition.`);
    const shots = load.shots ?? Math.max(0, handCapacity(gear) - (gear.ammo ? handShots(gear) : 0));
    if (!draft.inLimits(load, 'shots', shots)) return;
    if (load.options[0]) addHandOption(load, 'Impact fuse');
    gear.ammo = [...(gear.ammo ?? []), { ...(row && { part: row.id }), shots }];
  }

  const [opener] = later;
  // In "launcher and 2 smoke grenades" they are thrown, as are any that it has no room for.
  const launches = ({ depth }: Phrase) =>
    id.endsWith('grenade-launcher') &&
    depth === opener?.depth &&
    follows(opener, 'with', 'open') &&
    (depth > fitting.depth || !gear.ammo || handShots(gear) < handCapacity(gear));
  const uncounted: Phrase<'load'>[] = [];
  for (let next; category === 'hand-weapon' && (next = later[0]); later.shift()) {
    if (next.clause !== fitting.clause || next.near[0] !== fitting.near[0]) break;
    const wanted = is(next, 'option') && (next.id === 'extra-magazine' ? 'extra-clip' : next.id);
    const option = HAND_OPTIONS.find((row) => row.id === wanted);
    if (option) addHandOption(next, option.name, next.count);
    else if (!is(next, 'load') || (grenadeNamed(draft, next) && !launches(next))) break;
    else if (next.shots === undefined) uncounted.push(next);
    else addRounds(next);
  }
  // Rounds with no number fill whatever room the clips leave.
  uncounted.forEach(addRounds);
  if (hasUsualLoad(gear)) delete gear.ammo;
  return gear;
}
