import type { Extent } from '@/core/notation/cursor';
import { range } from '@/core/numbers';
import { armourRow, mountRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { FUSE, HAND_OPTIONS } from '@/games/car-wars/design/hand-weapons';
import { CELLS, cellSets } from '@/games/car-wars/design/room';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import { limits, type Mount, type Plating } from '@/games/car-wars/design/schema';
import { follows, type Phrase } from '../parse/phrases';
import { is, ofKind, type Kind } from '../parse/term';
import { equipped, fitCrewOption, fitSkill, giveGear, handGrenade } from './crew';
import { addOption, howMany, type Draft } from './draft';
import { fitLink, fitLoad, fitWeaponOption, lastBefore, weaponsFor } from './fit-weapons';
import { isDefinite, isFake } from './place';

/** Component armour, a pod's own and a wheel's weigh at most this many times a point of plastic. */
const MOST_POINTS = 10;

/** The points of a plating that gives none. */
export function mostPoints(draft: Draft, where: Extent, { weightFactor }: ArmourRow): number {
  const points = Math.floor(MOST_POINTS / weightFactor);
  draft.assume(`“${draft.words(where)}” gives no points: it is ${points}, the most allowed.`);
  return points;
}

function platings({ design, hull }: Draft, phrase: Phrase, component: boolean): Plating[] {
  if (is(phrase, 'plant', 'tank')) return [design[phrase.kind]?.componentArmour ?? []].flat();
  if (is(phrase, 'crew') && !phrase.role) return [hull.crewArmour];
  const pods = [phrase, ...phrase.holders]
    .flatMap(({ mounts }) => mounts)
    .filter(({ part }) => /ewp|pintle/.test(mountRow(part).type));
  if (!component && pods[0]) return pods.map(({ armour }) => armour);
  return [...phrase.crew, ...phrase.weapons].map(({ componentArmour }) => componentArmour);
}

/** The phrases that a plating protects: those it names, the one beside it, or the one before. */
function hostsOf(draft: Draft, fitting: Phrase<'plating'>): Phrase[] {
  const { targets, near, each, component, clause } = fitting;
  const takes = (phrase: Phrase) => platings(draft, phrase, component).length > 0;
  if (targets[0]) return targets;
  const hosts = near.filter(takes);
  const several = each && !is(hosts[0], 'mount');
  if (near[0]) return several ? hosts.filter((host) => !is(host, 'mount')) : hosts.slice(0, 1);
  const before = clause.previous?.bought.findLast(takes);
  if (!before) return [];
  const name = draft.words(before.noun);
  draft.assume(`“${draft.words(fitting)}” protects “${name}”.`);
  if (!component && !before.holders[0] && !before.mounts[0])
    draft.reject(fitting, `This is taken as component armour for “${name}”.`);
  return [before];
}

/** Component armour, or a pod's own: plain "armour" is the pod's wherever there is a pod. */
function fitPlating(draft: Draft, fitting: Phrase<'plating'>): void {
  const { noun, targets, near, each, count, component, metal } = fitting;
  const { hull } = draft;
  const of = (phrase: Phrase) => platings(draft, phrase, component);
  if (!component && is(near[0], 'accessory') && !targets[0])
    return draft.assume(`“${draft.words(noun)}” buys nothing on an accessory.`);
  if (!component && is(near[0], 'mount') && !of(near[0])[0])
    return draft.reject(fitting, 'Only an EWP or a pintle mount has armour of its own.');

  const hosts = hostsOf(draft, fitting);
  const people = targets.flatMap(({ crew }) => crew);
  const everyone = hull.crew.every((member) => member.cupola ?? people.includes(member));
  const shared = !each && !count && people.length > 1 && everyone;
  const covered = shared
    ? [hull.crewArmour, ...hosts.filter(({ crew }) => !crew[0]).flatMap(of)]
    : hosts.flatMap(of);
  if (shared && ofKind(targets, 'crew').some(({ role }) => role))
    draft.assume('One set of component armour covers the whole crew.');
  const grouped = hosts.some(({ weapons }) => howMany(weapons) > weapons.length);
  if (grouped && each && follows(fitting, 'with') && !follows(fitting, 'each'))
    draft.assume('One set of component armour covers each group of identical weapons.');
  if (!covered[0]) return draft.reject(fitting, 'It is not clear what this armour protects.');
  for (const accessory of targets.flatMap(({ accessories }) => accessories))
    accessory.withPlant = true;

  const own = hull.armour.plasticType;
  const special = typeof own === 'string' && own !== 'plastic';
  const type =
    fitting.type ??
    (special && draft.totalsShow(noun, 'of the vehicle’s own armour') ? own : 'plastic');
  const points = fitting.points ?? mostPoints(draft, noun, armourRow(type));
  if (![points, metal?.points].every((each) => draft.inLimits(fitting, 'points', each))) return;
  for (const plating of new Set(covered)) {
    if (plating.points > 0) draft.reject(fitting, 'That part has armour already.');
    else Object.assign(plating, { type, points }, metal && { metal: { ...metal } });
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
function insulated(draft: Draft, fitting: Phrase): Kind | undefined {
  const { design, hull, body } = draft;
  const before = fitting.clause.previous?.bought.at(-1);
  if (is(before, 'plant', 'tank')) return before.kind;
  const electric =
    hull === design && design.plant && body.plantRow(design.plant.part).kind === 'electric';
  return electric && !lastBefore(draft, hull.weapons, fitting) ? 'plant' : undefined;
}

function fitOption(draft: Draft, fitting: Phrase<'option'>): void {
  const { id, targets, near, count = 1 } = fitting;
  if (id === 'extra-clip') return fitWeaponOption(draft, { ...fitting, id: 'extra-magazine' });
  if (id !== FUSE && HAND_OPTIONS.some((row) => row.id === id))
    return draft.reject(fitting, 'This goes on a hand weapon: name it after one.');
  const { plant, tank } = draft.design;
  const { fits, name } = draft.body.accessoryRow(id);
  const host =
    ofKind([...targets, ...near], 'plant', 'tank', 'weapon')[0]?.kind ??
    (fits.includes('gas-tank') && !near[0] ? insulated(draft, fitting) : undefined);
  const forPlant =
    /plant|engine/.test(fits.join()) && (!fits.includes('weapon') || host === 'plant');
  if (fits.includes('crew')) fitCrewOption(draft, fitting);
  else if (fits.includes('mount')) addOption(draft, fitting, mountsFor(draft, fitting));
  else if (fits.includes('gas-tank') && host === 'tank')
    addOption(draft, fitting, tank ? [tank] : []);
  else if (id === CELLS && plant) {
    if (draft.allows(fitting, 'The sets', cellSets(plant) + count, limits.cellSets))
      plant.options.push(...range(1, count).map(() => id));
    draft.credit(fitting, '', name);
  } else if (forPlant) addOption(draft, { ...fitting, count: 1 }, plant ? [plant] : []);
  else fitWeaponOption(draft, fitting);
}

function fitFlag(draft: Draft, fitting: Phrase<'flag'>): void {
  const { loads, unmanned } = draft.open;
  const { flag, near } = fitting;
  if (flag === 'housed') for (const each of near[0]?.accessories ?? []) each.withPlant = true;
  if (flag === 'unmanned') for (const mount of mountsFor(draft, fitting)) unmanned.add(mount);
  if (flag !== 'unloaded') return;
  for (const weapon of weaponsFor(draft, fitting, ({ part }) => weaponRow(part).shots > 0))
    loads.set(weapon, []);
}

/** Puts one option, load, link or piece of gear on the part that it is for. */
function fit(draft: Draft, fitting: Phrase, later: Phrase[]): void {
  const { near, leads, article } = fitting;
  // In "the linked MGs" it only tells which are meant.
  if (leads && near[0] && isDefinite(near[0])) return;
  if (article === 'the' && !leads)
    draft.reject(fitting, 'This speaks of something already listed, so it buys and moves nothing.');
  else if (isFake(near[0]) && !near.some(({ mounts, crew }) => mounts[0] ?? crew[0]))
    draft.reject(fitting, 'A fake takes no ammunition, armour, options or link.');
  else if (is(fitting, 'option')) fitOption(draft, fitting);
  else if (is(fitting, 'plating')) fitPlating(draft, fitting);
  else if (is(fitting, 'link')) fitLink(draft, fitting);
  else if (is(fitting, 'gear')) giveGear(draft, fitting, equipped(draft, fitting, later));
  else if (is(fitting, 'skill')) fitSkill(draft, fitting);
  else if (is(fitting, 'flag')) fitFlag(draft, fitting);
  else if (is(fitting, 'load')) {
    const grenade = handGrenade(draft, fitting);
    if (grenade) giveGear(draft, fitting, grenade);
    else fitLoad(draft, fitting, fitting);
  }
}

export function fitAll(draft: Draft): void {
  // Links come last, as another fitting may part a group of weapons in two.
  const waiting = draft
    .all('fittings')
    .sort((a, b) => Number(is(a, 'link')) - Number(is(b, 'link')));
  for (let fitting; (fitting = waiting.shift());) fit(draft, fitting, waiting);
}
