import { counted, listed } from '@/core/format';
import { extentOf, type Extent } from '@/core/notation/cursor';
import { range } from '@/core/numbers';
import { groupBy, withoutKey } from '@/core/parts';
import { optionRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { FUSE, HAND_OPTIONS } from '@/games/car-wars/design/hand-weapons';
import { equipmentIn } from '@/games/car-wars/design/links';
import { ammoOptions, isTargetingLaser, weaponOptions } from '@/games/car-wars/design/options';
import { CELLS, cellSets, positionOf, quantity, weaponsAt } from '@/games/car-wars/design/room';
import { limits, type Link, type Mount, type Weapon } from '@/games/car-wars/design/schema';
import { facesAt, facingAt, isOn } from '@/games/car-wars/design/terms';
import { follows, type Clause, type Phrase } from '../parse/phrases';
import { is, isMagazine, mentions, ofKind, type MeaningKind } from '../parse/term';
import { inSentence } from '../write-parts';
import { addLoad, ammoNamed } from './ammo';
import { equipped, fitCrewOption, fitSkill, giveGear, handGrenade } from './crew';
import { addOption, howMany, nameOf, type Draft, type StatedLoad } from './draft';
import { isDefinite, isFake, NOT_LISTED, weaponsMeant } from './place';
import { fitPlating } from './plate';

// Weapons' options and ammunition.

const isLaser = ({ part }: Weapon) => weaponRow(part).category === 'laser';
const isRocket = ({ part }: Weapon) => weaponRow(part).category.includes('rocket');
const weaponsOf = (phrases: Phrase[] = []) => phrases.flatMap(({ weapons }) => weapons);
const nearestArmed = ({ near }: Phrase) => near.filter(({ weapons }) => weapons[0]).slice(0, 1);

/** The last of some weapons to be listed before some words. */
function lastBefore({ open }: Draft, weapons: Weapon[], { from }: Extent): Weapon | undefined {
  return weapons.findLast((weapon) => (open.phrases.get(weapon)?.from ?? 0) < from);
}

/**
 * For "…, each linked" and "…, both with HD ammo" after a comma: the weapons of the items that it
 * may reach back over, item by item and the nearest last.
 */
function itemsReached(fitting: Phrase): Weapon[][] {
  const count = howMany(weaponsOf(fitting.clause.bought));
  const apart = (follows(fitting, 'comma') && fitting.depth === 0) || count === 1;
  if (!apart || !follows(fitting, 'each', 'both', 'all')) return [];
  const items: Weapon[][] = [];
  let clause: Clause | undefined = fitting.clause;
  for (; weaponsOf(clause?.bought)[0]; clause = clause?.previous)
    items.unshift(weaponsOf(clause?.bought));
  return follows(fitting, 'both') ? items.slice(count === 2 ? -1 : -2) : items;
}

/** "All" is not said of one or two, so after those it reaches further back. */
function meansAll(draft: Draft, all: Phrase, last: Weapon[]): boolean {
  return howMany(last) <= 2 || draft.means(all, 'the last weapons named', 'all those before it');
}

/** The weapons that a fitting names, and those in any mount that it names by itself. */
function weaponsNamed({ hull }: Draft, { targets }: Phrase): Weapon[] {
  const held = ofKind(targets, 'mount')
    .filter((mount) => !targets.some(({ holders }) => holders.includes(mount)))
    .flatMap(({ mounts }) => mounts.flatMap(({ key }) => weaponsAt(hull, key)));
  return [...weaponsOf(targets), ...held];
}

/** The weapons that a fitting is for: those it names, those beside it, or the last that it suits. */
function weaponsFor(draft: Draft, fitting: Phrase, suits: (it: Weapon) => boolean): Weapon[] {
  const { near, targets, each, spots, noun } = fitting;
  const { hull, open } = draft;
  if (mentions(targets, 'weapon', 'mount')) return weaponsNamed(draft, fitting);
  const own = weaponsOf(each && weaponsOf(near).every(suits) ? near : nearestArmed(fitting));
  if (own[0] && follows(fitting, 'one')) return [singleOut(draft, own[0])];
  const reached = itemsReached(fitting).flat().filter(suits);
  const reaches = () =>
    follows(fitting, 'each') ? howMany(own) < 2 : meansAll(draft, fitting, own);
  if (reached.length > own.length && reaches()) return reached;
  if (own[0]) return own;
  const isThere = (weapon: Weapon) =>
    !spots[0] || spots.some(({ place }) => isOn(positionOf(hull, weapon), facesAt(place)[0]));
  const suited = hull.weapons.filter(suits).filter(isThere);
  const last = lastBefore(draft, suited, fitting) ?? suited[0];
  if (!last) draft.reject(fitting, 'There is no weapon here that takes this.');
  else draft[suited[1] ? 'guess' : 'assume'](`“${draft.words(noun)}” is for the ${nameOf(last)}.`);
  const sides = new Map(suited.map((weapon) => [facingAt(positionOf(hull, weapon)), weapon]));
  if (spots[1]) return [...sides.values()];
  return suited.filter((weapon) => last && open.phrases.get(weapon) === open.phrases.get(last));
}

const GUIDANCE_LINK = 'laser-guidance-link';

function guidingLaser({ hull }: Draft): Weapon | undefined {
  const lasers = hull.weapons.filter(isLaser);
  return lasers.find(({ part }) => isTargetingLaser(weaponRow(part))) ?? lasers[0];
}

function fitLoad(draft: Draft, fitting: Phrase, load: Omit<StatedLoad, 'among'>): void {
  const takes = ({ part }: Weapon, id: string) =>
    ammoOptions(weaponRow(part)).some((option) => option.id === id);
  const suits = (weapon: Weapon) =>
    !!ammoNamed(weapon, load.ammo) && load.options.every((id) => takes(weapon, id));
  const weapons = weaponsFor(draft, fitting, suits);
  addLoad(draft, weapons, { ...load, among: fitting.each ? 1 : howMany(weapons) });
  const laser = load.options.includes('laser-guided') && guidingLaser(draft);
  if (laser && draft.totalsShow(load.noun, 'guidance with its link'))
    laser.options[GUIDANCE_LINK] = 1;
}

/** "HRs with LGL to TL": the link goes on the laser, and every rocket is guided. */
function fitGuidance(draft: Draft, fitting: Phrase): void {
  const { noun, targets } = fitting;
  const named = weaponsOf([...targets, ...nearestArmed(fitting)]);
  const lasers = named.filter(isLaser);
  const laser = lasers[0] ?? guidingLaser(draft);
  if (!laser) return draft.reject(fitting, 'There is no laser for this to go on.');
  for (const each of lasers[0] && !targets[0] ? lasers : [laser]) each.options[GUIDANCE_LINK] = 1;
  if (!lasers[0]) draft.assume(`The laser guidance link is on the ${nameOf(laser)}.`);
  const all = !named.some(isRocket) && draft.totalsShow(noun, 'guidance for every rocket as well');
  const rockets = (all ? draft.hull.weapons : named).filter(isRocket);
  addLoad(draft, rockets, { noun, options: ['laser-guided'], among: 1 });
}

/** Parts one weapon from its group, so that it can have what the others do not. */
function singleOut(draft: Draft, weapon: Weapon): Weapon {
  const { hull, open } = draft;
  const phrase = open.phrases.get(weapon);
  if (weapon.count === 1 || !phrase) return weapon;
  const one = { ...structuredClone(weapon), key: draft.key('weapon', phrase), count: 1 };
  weapon.count--;
  hull.weapons.splice(hull.weapons.indexOf(weapon), 0, one);
  phrase.weapons.push(one);
  open.phrases.set(one, phrase);
  for (const load of open.loads.get(weapon) ?? []) addLoad(draft, [one], load);
  return one;
}

/** "2 MGs with an extra magazine" have one each, unless the totals show one between them. */
function sharers(draft: Draft, fitting: Phrase<'option'>, weapons: Weapon[]): Weapon[] {
  const { id, each, count, plural, noun } = fitting;
  const open = !each && (count ?? 1) === 1 && !plural && howMany(weapons) > 1;
  if (!weapons[0] || !open || !isMagazine(fitting) || id === 'dual-weapon-magazine') return weapons;
  const one = count
    ? !draft.totalsShow(noun, 'one for each weapon')
    : draft.totalsShow(noun, 'one between them');
  if (one) return [singleOut(draft, weapons[0])];
  const name = inSentence(optionRow(id).name);
  draft.assume(`Each of the ${howMany(weapons)} weapons has its own ${name}.`);
  return weapons;
}

function fitWeaponOption(draft: Draft, fitting: Phrase<'option'>): void {
  const { id, noun, each, size, count: stated = 1 } = fitting;
  const { fits, name, per } = optionRow(id);
  if (id === GUIDANCE_LINK) return fitGuidance(draft, fitting);
  if (fits.includes('ammo'))
    return fitLoad(draft, fitting, { noun, options: [id], shots: fitting.count });
  const optionFor = ({ part }: Weapon) =>
    id === 'extra-magazine' && weaponRow(part).category === 'one-shot-rocket'
      ? 'rocket-magazine'
      : id;
  const suits = (weapon: Weapon) =>
    weaponOptions(weaponRow(weapon.part)).some((option) => option.id === optionFor(weapon));
  const weapons = sharers(draft, fitting, weaponsFor(draft, fitting, suits));
  const among = per === 'side' ? stated : each ? 1 : howMany(weapons);
  if (stated > 1 && stated % among !== 0) {
    const between = counted(among, 'weapon');
    return draft.reject(fitting, `It is not clear how ${stated} are shared between ${between}.`);
  }
  for (const weapon of weapons) {
    const option = optionFor(weapon);
    const earlier = per === 'side' ? 0 : quantity(weapon, option);
    const count = Math.max(1, stated / among) * (size ?? 1) + earlier;
    if (!draft.inLimits(fitting, 'count', stated && count)) return;
    weapon.options[option] = count;
    draft.credit(fitting, `weapon.${weapon.key}`, name);
    if (option === 'rocket-magazine' && !size && stated <= among)
      draft.open.unsizedMagazines.add(weapon);
  }
}

// Links.

/** A link that names nothing joins weapons that have no link yet: identical ones, or else those in one place. */
function unlinked(draft: Draft, smart: boolean): Weapon[] {
  const { weapons, links } = draft.hull;
  const free = weapons.filter(({ key }) => !links.some((link) => link.weapons.includes(key)));
  const groupsBy = (field: 'part' | 'place') =>
    [...groupBy(free, (weapon) => weapon[field]).values()].filter((group) => howMany(group) > 1);
  const alike = groupsBy('part');
  const group = alike.find((some) => some.length > 1 === smart) ?? alike[0] ?? groupsBy('place')[0];
  const names = new Set(group?.map((weapon) => `${nameOf(weapon)}s`));
  if (group) draft.assume(`A link that names no weapons joins the ${listed([...names])}.`);
  else draft.assume('A link names no weapons, and is bought joining none.');
  return group ?? [];
}

/** The weapons of each link that "linked" buys. */
function linkedGroups(draft: Draft, fitting: Phrase, named: Weapon[]): Weapon[][] {
  const { near, targets, each, clause } = fitting;
  const [nearest] = nearestArmed(fitting);
  const own = nearest?.weapons ?? [];
  const reached = itemsReached(fitting);
  if (!named[0] && reached[1]) {
    if (follows(fitting, 'each')) return reached.filter((item) => howMany(item) > 1);
    return [meansAll(draft, fitting, own) ? reached.flat() : own];
  }
  // "2 linked MGs each side" is a link for each pair.
  if (!named[0] && own.length > 1 && own.every(({ count }) => count > 1)) {
    const perPlace = nearest?.each === true || follows(fitting, 'each');
    const other = perPlace ? 'one link for them all' : 'a link for each position';
    if (perPlace !== draft.totalsShow(fitting.noun, other)) return own.map((weapon) => [weapon]);
  }
  // "Linked MG and RL" joins both; "2 linked MGs and an RL" does not.
  const together = !named[0] && (howMany(own) < 2 || each);
  const members = [...new Set([...(together ? weaponsOf(near) : own), ...named])];
  const others =
    targets.some(({ accessories }) => accessories[0]) || is(near[0], 'accessory', 'own');
  if (howMany(members) > 1 || others) return [members];
  // "MG front, MG back, linked" and "MG front, link to RL" reach back to the item before.
  const before = weaponsOf(clause.previous?.bought).filter((weapon) => !members.includes(weapon));
  if (!before[0] || !members[0]) return [];
  draft.assume(`The link also joins the ${nameOf(before[0])} listed before it.`);
  return [[...before, ...members]];
}

/** In the order of the design. */
function keysOf({ hull }: Draft, weapons: Weapon[]): number[] {
  return hull.weapons.filter((weapon) => weapons.includes(weapon)).map(({ key }) => key);
}

function fitLink(draft: Draft, fitting: Phrase<'link'>): void {
  const { near, targets, count = 1, smart = false, equipment: said = [] } = fitting;
  const { hull } = draft;
  if (!draft.inLimits(fitting, 'count', count)) return;
  const fitted = equipmentIn(hull);
  const meant = said.map((name) => {
    // "Fire extinguisher" is whichever kind is fitted.
    const id = fitted.includes(name.id) ? name.id : fitted.find((each) => each.endsWith(name.id));
    if (!id && !draft.isPair) draft.reject(name, NOT_LISTED);
    else if (!id) draft.assume(`The link does not reach “${draft.words(name)}” in another body.`);
    return id;
  });
  const beside = [...targets, ...near.slice(0, 1)].flatMap(({ accessories }) => accessories);
  const equipment = fitted.filter(
    (id) => meant.includes(id) || beside.some(({ part }) => part === id),
  );
  const add = (weapons: Weapon[]) => {
    const link: Link = { key: draft.key('link', fitting), smart, weapons: keysOf(draft, weapons) };
    if (equipment[0]) link.equipment = equipment;
    if (draft.hullId === 'main') draft.farLinks.set(link, targets);
    hull.links.push(link);
  };
  const named = weaponsNamed(draft, fitting);
  const toOne = targets[0]?.after.at(-1) === 'to' && howMany(named) === 1;
  if (fitting.adjective || weaponsOf(near)[0] || toOne) {
    const groups = linkedGroups(draft, fitting, named);
    if (!groups[0]) draft.reject(fitting, 'It is not clear what is linked.');
    return groups.forEach(add);
  }
  const unused = ofKind(fitting.clause.fittings, 'flag').some(({ flag }) => flag === 'unused');
  const bare = !targets[0] && !said[0] && !unused;
  // "2 linked MGs, link" is two links, unless the totals show one named twice.
  const repeats = bare && hull.links.length >= count;
  if (repeats && draft.totalsShow(fitting.noun, 'the link already bought')) return;
  for (let made = 0; made < count; made++) add(bare ? unlinked(draft, smart) : named);
}

/** Finds in the hull in hand what the main one's links name. Combat Garage lists them all there. */
export function settleFarLinks(draft: Draft): void {
  const { design, hull, dialect, body } = draft;
  for (const [link, targets] of draft.farLinks) {
    const far = ofKind(targets, 'weapon').flatMap((phrase) => {
      if (!phrase.linked || howMany(phrase.weapons) > Number(phrase.plural)) return [];
      const found = weaponsMeant(draft, phrase);
      if (!found[0] && !phrase.weapons[0]) draft.reject(phrase, NOT_LISTED);
      return found;
    });
    if (!far[0]) continue;
    const wholly = !link.weapons[0] && !link.equipment;
    if (wholly) {
      hull.links.push({ ...link, weapons: keysOf(draft, far) });
      draft.credit(extentOf(targets), `link.${link.key}`);
    }
    if (wholly || (!link.smart && dialect.bridge?.(design)))
      design.links = withoutKey(design.links, link.key);
    else draft.assume(`A link to the ${body.noun} is paid for, but fires nothing in it.`);
  }
}

// Other options, and which kind of fitting goes where.

function mountsFor({ hull }: Draft, { near, targets, each }: Phrase): Mount[] {
  const named = targets.flatMap(({ mounts }) => mounts);
  const groups = near.map(({ mounts }) => mounts).filter((mounts) => mounts[0]);
  const only = hull.mounts.length === 1 && !near[0] ? hull.mounts : [];
  return named[0] ? named : each && groups[0] ? groups.flat() : (groups[0] ?? only);
}

/** What an insulator by itself covers: the plant or tank that it follows, if it follows no weapon. */
function insulated(draft: Draft, fitting: Phrase): MeaningKind | undefined {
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
  const waiting = draft.all('fittings');
  waiting.sort((a, b) => Number(is(a, 'link')) - Number(is(b, 'link')));
  for (let fitting; (fitting = waiting.shift());) fit(draft, fitting, waiting);
}
