import type { Extent } from '@/core/notation/cursor';
import { range } from '@/core/numbers';
import {
  armourRow,
  gearRow,
  mountRow,
  optionRow,
  weaponRow,
} from '@/games/car-wars/design/catalogue';
import { FUSE, HAND_OPTIONS } from '@/games/car-wars/design/hand-weapons';
import { crewLabel } from '@/games/car-wars/design/labels';
import { COMPUTERS, SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import { CELLS, cellSets, weaponsAt } from '@/games/car-wars/design/room';
import {
  limits,
  type CrewMember,
  type Gear,
  type Mount,
  type Plating,
} from '@/games/car-wars/design/schema';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import { ROLES } from '@/games/car-wars/design/terms';
import type { Clause, Phrase } from '../parse/phrases';
import { is, isFake, type TermOf } from '../parse/term';
import { inSentence } from '../write-parts';
import { equipHandWeapon, handGrenade } from './hand-weapons';
import { isDefinite } from './place';
import { addOption, isQuantified, thingsBefore, type Draft, type Fitting } from './draft';
import { fitLink, fitLoad, fitWeaponOption, weaponsFor } from './fit-weapons';

/** The people that a fitting is for. Given to nobody, it is the driver's, or else the next free hand's. */
function peopleFor(
  draft: Draft,
  fitting: Fitting,
  name: string,
  has: (member: CrewMember) => boolean,
): CrewMember[] {
  const { noun, near, targets, each } = fitting;
  const { crew } = draft.hull;
  if (targets.some((target) => is(target.noun, 'crew')))
    return targets.flatMap((target) => target.crew);
  const personal =
    is(noun, 'option') || (is(noun, 'gear') && gearRow(noun.part).category === 'worn');
  const several = personal ? (fitting.count ?? (noun.plural ? 2 : 1)) : 1;
  const [nearest, ...others] = near.map((thing) => thing.crew).filter((some) => some[0]);
  // "Driver, gunner, both with computers".
  if (nearest?.length === 1 && !others[0] && isQuantified(fitting))
    return crew.slice(0, crew.indexOf(nearest[0] as CrewMember) + 1);
  if (nearest) {
    const all =
      others[0] && (each || noun.plural || several > 1 || draft.totalsShow(fitting, 'one each'));
    return all ? [nearest, ...others].flat() : nearest;
  }
  const free = ROLES.flatMap((role) =>
    crew.filter((member) => member.role === role && !has(member)),
  );
  // "Gunner w/body armour, SMG" runs on, but a computer by itself is the driver's.
  const runsOn = (thingsBefore(fitting).at(-1)?.crew ?? []).filter(
    (member) =>
      !is(noun, 'option') &&
      free.includes(member) &&
      (is(noun, 'skill') || member.gear[0] || member.options[0]),
  );
  const count = each ? crew.length : several;
  const chosen = [...new Set([...runsOn, ...free])].slice(0, count);
  if (chosen.length < count) draft.reject(fitting, 'There is nobody left to give this to.');
  for (const member of crew.length > 1 ? chosen : [])
    draft.assume(`The ${crewLabel(crew, member).toLowerCase()} has the ${inSentence(name)}.`);
  return chosen;
}

function fitCrewOption(draft: Draft, fitting: Fitting, id: string): void {
  const { targets, near } = fitting;
  const row = optionRow(id);
  const rivals = COMPUTERS.includes(row) ? COMPUTERS.map((other) => other.id) : [id];
  const has = ({ options, role }: CrewMember) =>
    options.some((other) => rivals.includes(other)) ||
    (id === 'extra-driver-controls' && role === 'driver');
  const people = peopleFor(draft, fitting, row.name, has);
  addOption(draft, fitting, people, id);
  if (!SINGLE_WEAPON_COMPUTERS.includes(id)) return;
  const served = (targets[0] ? targets : near)
    .map(
      ({ weapons, mounts }) =>
        weapons[0] ?? (targets[0] && mounts[0] && weaponsAt(draft.hull, mounts[0].key)[0]),
    )
    .filter((weapon) => !!weapon);
  const named = [...new Set(served)];
  // "Two SWCs (driver to MG, gunner to RL)" pairs them off. The choice is free, so no total checks it.
  const paired = named.length === people.length;
  if (targets[0] && named[1] && !paired)
    draft.reject(fitting, 'It is not clear which weapon each computer serves.');
  people.forEach((member, index) => {
    const weapon = named[paired ? index : 0] ?? near.find(({ weapons }) => weapons[0])?.weapons[0];
    if (weapon) member.aims = weapon.key;
  });
}

function fitGear(draft: Draft, fitting: Fitting, piece: Gear): void {
  const { part, count: stated } = piece;
  const { name } = gearRow(part);
  const people = peopleFor(draft, fitting, name, ({ gear }) =>
    gear.some((item) => item.part === part && !fitting.count),
  );
  const count = !fitting.each && stated === people.length ? 1 : stated;
  if (!people[0]) draft.reject(fitting, 'There is nobody to carry this.');
  if (!draft.allows(fitting, 'The count', count, limits.count)) return;
  for (const { gear } of people) gear.push({ ...structuredClone(piece), count });
  draft.credit(fitting, '', name);
}

function fitSkill(draft: Draft, fitting: Fitting, { skill, level }: TermOf<'skill'>): void {
  if (level !== null && !draft.allows(fitting, 'A skill', level, limits.skill)) return;
  const field = skill === 'gunner' ? 'gunnerSkill' : (draft.body.skill?.field ?? 'driverSkill');
  if (level === null && (skill === 'gunner' || !draft.body.skill?.rare))
    return draft.reject(fitting, 'Anyone can drive this.');
  for (const member of peopleFor(draft, fitting, 'skill', () => false))
    Object.assign(member, { [field]: level });
}

/** Component armour, a pod's own and a wheel's weigh at most this many times a point of plastic. */
const MOST_POINTS = 10;

/** The points of a plating that gives none. */
export function mostPoints(draft: Draft, where: Extent, { weightFactor }: ArmourRow): number {
  const points = Math.floor(MOST_POINTS / weightFactor);
  draft.assume(`“${draft.words(where)}” gives no points: it is ${points}, the most allowed.`);
  return points;
}

function platings({ design, hull }: Draft, phrase: Phrase, component: boolean): Plating[] {
  const { noun } = phrase;
  if (is(noun, 'plant')) return design.plant ? [design.plant.componentArmour] : [];
  if (is(noun, 'tank')) return design.tank ? [design.tank.componentArmour] : [];
  if (is(noun, 'crew') && !noun.role) return [hull.crewArmour];
  const pods = [phrase, ...phrase.holders]
    .flatMap(({ mounts }) => mounts)
    .filter(({ part }) => /ewp|pintle/.test(mountRow(part).type));
  if (!component && pods[0]) return pods.map(({ armour }) => armour);
  return [...phrase.crew, ...phrase.weapons].map(({ componentArmour }) => componentArmour);
}

/** The phrases that a plating protects: those it names, the one beside it, or the one before. */
function hostsOf(draft: Draft, fitting: Fitting, component: boolean): Phrase[] {
  const { targets, near, each } = fitting;
  const takes = (phrase: Phrase) => platings(draft, phrase, component).length > 0;
  if (targets[0]) return targets;
  const hosts = near.filter(takes);
  if (near[0])
    return hosts.filter(
      ({ noun }, index) =>
        index === 0 || (each && !is(noun, 'mount') && !is(hosts[0]?.noun, 'mount')),
    );
  const before = thingsBefore(fitting).filter(takes).slice(-1);
  if (before[0])
    draft.assume(`“${draft.words(fitting)}” protects “${draft.words(before[0].noun)}”.`);
  return before;
}

/** Component armour, or a pod's own: plain "armour" is the pod's wherever there is a pod. */
function fitPlating(draft: Draft, fitting: Fitting, term: TermOf<'plating'>): void {
  const { targets, near, each, count } = fitting;
  const { component } = term;
  const { hull } = draft;
  const of = (phrase: Phrase) => platings(draft, phrase, component);
  if (is(near[0]?.noun, 'accessory') && !targets[0] && !component)
    return draft.assume(`“${draft.words(term)}” buys nothing on an accessory.`);
  if (!component && near[0] && is(near[0].noun, 'mount') && !of(near[0])[0])
    return draft.reject(fitting, 'Only an EWP or a pintle mount has armour of its own.');

  const hosts = hostsOf(draft, fitting, component);
  if (
    !component &&
    !near[0] &&
    !targets[0] &&
    hosts[0] &&
    !hosts[0].holders[0] &&
    !hosts[0].mounts[0]
  )
    draft.reject(fitting, `This is taken as component armour for “${draft.words(hosts[0].noun)}”.`);
  const people = targets.flatMap(({ crew }) => crew);
  const everyone = hull.crew.every((member) => member.cupola ?? people.includes(member));
  const shared = !each && !count && people.length > 1 && everyone;
  const covered = shared
    ? [hull.crewArmour, ...hosts.filter(({ crew }) => !crew[0]).flatMap(of)]
    : hosts.flatMap(of);
  if (shared && targets.some(({ noun }) => is(noun, 'crew') && noun.role))
    draft.assume('One set of component armour covers the whole crew.');
  if (
    each &&
    !fitting.after.includes('each') &&
    fitting.after.includes('with') &&
    hosts.some(({ weapons }) => weapons.some((weapon) => weapon.count > 1))
  )
    draft.assume('One set of component armour covers each group of identical weapons.');
  if (!covered[0]) return draft.reject(fitting, 'It is not clear what this armour protects.');
  for (const accessory of targets.flatMap(({ accessories }) => accessories))
    accessory.withPlant = true;

  const own = hull.armour.plasticType;
  const special = typeof own === 'string' && own !== 'plastic';
  const type =
    term.type ??
    (special && draft.totalsShow(term, 'of the vehicle’s own armour') ? own : 'plastic');
  const points = term.points ?? mostPoints(draft, term, armourRow(type));
  const figures = [points, term.metal?.points ?? 0];
  if (!figures.every((each) => draft.allows(fitting, 'The points', each, limits.points))) return;
  for (const plating of new Set(covered)) {
    if (plating.points > 0) draft.reject(fitting, 'That part has armour already.');
    else Object.assign(plating, { type, points }, term.metal && { metal: { ...term.metal } });
  }
  if (covered.includes(hull.crewArmour)) draft.credit(fitting, 'crew');
}

function mountsFor({ hull }: Draft, { near, targets, each }: Phrase): Mount[] {
  const named = targets.flatMap(({ mounts }) => mounts);
  const groups = near.map(({ mounts }) => mounts).filter((mounts) => mounts[0]);
  const only = hull.mounts.length === 1 && !near[0] ? hull.mounts : [];
  return named[0] ? named : each && groups[0] ? groups.flat() : (groups[0] ?? only);
}

/** What an insulator by itself covers: the plant or tank that it follows, if it follows no weapon. */
function insulated(
  { design, hull, body, open }: Draft,
  fitting: Fitting,
): 'plant' | 'tank' | undefined {
  const before = thingsBefore(fitting).at(-1)?.noun;
  if (is(before, 'plant', 'tank')) return before.kind;
  const armed = hull.weapons.some((weapon) => (open.phrases.get(weapon)?.from ?? 0) < fitting.from);
  const electric =
    hull === design && design.plant && body.plantRow(design.plant.part).kind === 'electric';
  return !armed && electric ? 'plant' : undefined;
}

function fitOption(draft: Draft, fitting: Fitting, id: string): void {
  if (id === 'extra-clip') return fitWeaponOption(draft, fitting, 'extra-magazine');
  if (id !== FUSE && HAND_OPTIONS.some((row) => row.id === id))
    return draft.reject(fitting, 'This goes on a hand weapon: name it after one.');
  const { plant, tank } = draft.design;
  const { fits } = draft.body.accessoryRow(id);
  const host =
    [...fitting.targets, ...fitting.near].find(({ noun }) => is(noun, 'plant', 'tank', 'weapon'))
      ?.noun.kind ??
    (fits.includes('gas-tank') && !fitting.near[0] ? insulated(draft, fitting) : undefined);
  const forPlant =
    /plant|engine/.test(fits.join()) && (!fits.includes('weapon') || host === 'plant');
  if (fits.includes('crew')) fitCrewOption(draft, fitting, id);
  else if (fits.includes('mount')) addOption(draft, fitting, mountsFor(draft, fitting), id);
  else if (fits.includes('gas-tank') && host === 'tank')
    addOption(draft, fitting, tank ? [tank] : [], id);
  else if (id === CELLS && plant) {
    const { count = 1 } = fitting;
    if (draft.allows(fitting, 'The sets', cellSets(plant) + count, limits.cellSets))
      plant.options.push(...range(1, count).map(() => id));
    draft.credit(fitting, '', draft.body.accessoryRow(id).name);
  } else if (forPlant) addOption(draft, { ...fitting, count: undefined }, plant ? [plant] : [], id);
  else fitWeaponOption(draft, fitting, id);
}

function fitFlag(draft: Draft, fitting: Fitting, flag: string): void {
  const { loads, unmanned } = draft.open;
  if (flag === 'housed')
    for (const accessory of fitting.near[0]?.accessories ?? []) accessory.withPlant = true;
  if (flag === 'unmanned') for (const mount of mountsFor(draft, fitting)) unmanned.add(mount);
  if (flag !== 'unloaded') return;
  for (const weapon of weaponsFor(draft, fitting, ({ part }) => weaponRow(part).shots > 0))
    loads.set(weapon, []);
}

/** Puts one option, load, link or piece of gear on the part that it is for. */
function fit(draft: Draft, fitting: Fitting, later: Fitting[] = []): void {
  const { noun } = fitting;
  const [host] = fitting.near;
  // In "the linked MGs" it only tells which are meant.
  if (fitting.leads && host && isDefinite(host)) return;
  if (noun.article === 'the' && !fitting.leads)
    draft.reject(fitting, 'This speaks of something already listed, so it buys and moves nothing.');
  else if (isFake(host?.noun) && !fitting.near.some(({ mounts, crew }) => mounts[0] ?? crew[0]))
    draft.reject(fitting, 'A fake takes no ammunition, armour, options or link.');
  else if (is(noun, 'option')) fitOption(draft, fitting, noun.id);
  else if (is(noun, 'plating')) fitPlating(draft, fitting, noun);
  else if (is(noun, 'link')) fitLink(draft, fitting, noun);
  else if (is(noun, 'gear')) {
    const gear = { part: noun.part, count: fitting.count ?? 1 };
    equipHandWeapon(draft, gear, fitting, later);
    fitGear(draft, fitting, gear);
  } else if (is(noun, 'skill')) fitSkill(draft, fitting, noun);
  else if (is(noun, 'flag')) fitFlag(draft, fitting, noun.flag);
  else if (is(noun, 'load')) {
    const grenade = handGrenade(draft, fitting, noun);
    if (grenade) fitGear(draft, fitting, grenade);
    else fitLoad(draft, fitting, noun);
  }
}

export function fitAll(draft: Draft, clauses: Clause[]): void {
  const fittings = clauses.flatMap((clause) =>
    clause.fittings.map((each) => ({ ...each, clause })),
  );
  // Links come last, as another fitting may part a group of weapons in two.
  const waiting = fittings.filter(({ noun }) => !is(noun, 'link'));
  for (let fitting; (fitting = waiting.shift());) fit(draft, fitting, waiting);
  for (const fitting of fittings) if (is(fitting.noun, 'link')) fit(draft, fitting);
}
