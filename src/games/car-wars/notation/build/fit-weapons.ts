import { counted, listed } from '@/core/format';
import { extentOf } from '@/core/notation/cursor';
import { sumBy } from '@/core/numbers';
import { groupBy, withoutKey } from '@/core/parts';
import { optionRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { equipmentIn } from '@/games/car-wars/design/links';
import {
  ammoOptions,
  isTargetingLaser,
  MAGAZINES,
  weaponOptions,
} from '@/games/car-wars/design/options';
import { positionOf, weaponsAt } from '@/games/car-wars/design/room';
import { limits, type Weapon } from '@/games/car-wars/design/schema';
import { facesAt, facingAt, isOn } from '@/games/car-wars/design/terms';
import type { Clause } from '../parse/phrases';
import { is, type TermOf } from '../parse/term';
import { inSentence } from '../write-parts';
import { addLoad, ammoNamed } from './ammo';
import { isQuantified, thingsBefore, type Draft, type Fitting } from './draft';
import { NOT_LISTED, weaponsMeant } from './place';

const howMany = (weapons: Weapon[]): number => sumBy(weapons, ({ count }) => count);
const isLaser = ({ part }: Weapon) => weaponRow(part).category === 'laser';
const isRocket = ({ part }: Weapon) => weaponRow(part).category.includes('rocket');

const weaponsOf = (clause: Clause | undefined) =>
  clause?.things.filter(({ refers }) => !refers).flatMap(({ weapons }) => weapons) ?? [];

/**
 * For "…, each linked" and "…, both with HD ammo" after a comma: the weapons of the items that it
 * may reach back over, item by item and the nearest last.
 */
function itemsReached(fitting: Fitting): Weapon[][] {
  const { after, noun, clause } = fitting;
  const own = weaponsOf(clause);
  const apart = (after.includes('comma') && noun.depth === 0) || howMany(own) === 1;
  const items = apart && isQuantified(fitting) ? [own] : [];
  for (
    let { previous } = clause;
    items[0]?.[0] && weaponsOf(previous)[0];
    previous = previous?.previous
  )
    items.unshift(weaponsOf(previous));
  return after.includes('both') ? items.slice(howMany(items.at(-1) ?? []) === 2 ? -1 : -2) : items;
}

/** "All" is not said of one or two, so after those it reaches further back. */
function meansAll(draft: Draft, fitting: Fitting, last: Weapon[]): boolean {
  return (
    howMany(last) <= 2 || draft.means(fitting, 'the last weapons named', 'all those before it')
  );
}

/** The weapons that a fitting is for: those it names, those beside it, or the last that it suits. */
export function weaponsFor(
  draft: Draft,
  fitting: Fitting,
  suits: (weapon: Weapon) => boolean,
): Weapon[] {
  const { near, targets, each, spots, after } = fitting;
  const { hull, open } = draft;
  if (targets.some(({ noun }) => is(noun, 'weapon', 'mount'))) {
    const named = targets.flatMap(({ weapons }) => weapons);
    const holding = targets.filter(
      (target) => !targets.some(({ holders }) => holders.includes(target)),
    );
    return [
      ...named,
      ...holding.flatMap(({ mounts }) => mounts.flatMap(({ key }) => weaponsAt(hull, key))),
    ];
  }
  const groups = near.map(({ weapons }) => weapons).filter((weapons) => weapons[0]);
  const reached = itemsReached(fitting).flat().filter(suits);
  const own = each && groups.flat().every(suits) ? groups.flat() : (groups[0] ?? []);
  if (own[0] && after.includes('one')) return [singleOut(draft, own[0])];
  if (reached.length > own.length) {
    if (after.includes('each') ? howMany(own) < 2 : meansAll(draft, fitting, own)) return reached;
  }
  if (own[0]) return own;
  const suited = hull.weapons.filter(
    (weapon) =>
      suits(weapon) &&
      (!spots[0] || spots.some(({ place }) => isOn(positionOf(hull, weapon), facesAt(place)[0]))),
  );
  const last =
    suited.findLast((weapon) => (open.phrases.get(weapon)?.from ?? 0) < fitting.from) ?? suited[0];
  if (!last) draft.reject(fitting, 'There is no weapon here that takes this.');
  else
    draft[suited[1] ? 'guess' : 'assume'](
      `“${draft.words(fitting.noun)}” is for the ${inSentence(weaponRow(last.part).name)}.`,
    );
  const sides = new Map(suited.map((weapon) => [facingAt(positionOf(hull, weapon)), weapon]));
  if (spots[1]) return [...sides.values()];
  return suited.filter((weapon) => last && open.phrases.get(weapon) === open.phrases.get(last));
}

const GUIDANCE_LINK = 'laser-guidance-link';

function guidingLaser({ hull }: Draft): Weapon | undefined {
  const lasers = hull.weapons.filter(isLaser);
  return lasers.find(({ part }) => isTargetingLaser(weaponRow(part))) ?? lasers[0];
}

export function fitLoad(draft: Draft, fitting: Fitting, term: TermOf<'load'>): void {
  const suits = (weapon: Weapon) =>
    !!ammoNamed(weapon, term.ammo) &&
    term.options.every((id) =>
      ammoOptions(weaponRow(weapon.part)).some((option) => option.id === id),
    );
  const weapons = weaponsFor(draft, fitting, suits);
  addLoad(draft, weapons, term, fitting.each ? 1 : howMany(weapons));
  const laser = term.options.includes('laser-guided') && guidingLaser(draft);
  if (laser && draft.totalsShow(term, 'guidance with its link')) laser.options[GUIDANCE_LINK] = 1;
}

/** "HRs with LGL to TL": the link goes on the laser, and every rocket is guided. */
function fitGuidance(draft: Draft, fitting: Fitting): void {
  const { noun, near, targets } = fitting;
  const { weapons } = draft.hull;
  const named = [...targets, near.find((thing) => thing.weapons[0])].flatMap(
    (thing) => thing?.weapons ?? [],
  );
  const laser = named.find(isLaser) ?? guidingLaser(draft);
  if (!laser) return draft.reject(fitting, 'There is no laser for this to go on.');
  for (const each of named.some(isLaser) && !targets[0] ? named.filter(isLaser) : [laser])
    each.options[GUIDANCE_LINK] = 1;
  if (!named.includes(laser))
    draft.assume(`The laser guidance link is on the ${inSentence(weaponRow(laser.part).name)}.`);
  const guide = (rockets: Weapon[]) =>
    addLoad(draft, rockets, { ...noun, kind: 'load', options: ['laser-guided'] }, 1);
  if (named.some(isRocket)) guide(named.filter(isRocket));
  else if (draft.totalsShow(noun, 'guidance for every rocket as well'))
    guide(weapons.filter(isRocket));
}

function magazineFor(weapon: Weapon, id: string): string {
  const oneShot = weaponRow(weapon.part).category === 'one-shot-rocket';
  return oneShot && id === 'extra-magazine' ? 'rocket-magazine' : id;
}

/** Parts one weapon from its group, so that it can have what the others do not. */
function singleOut(draft: Draft, weapon: Weapon): Weapon {
  const { hull, open } = draft;
  const phrase = open.phrases.get(weapon);
  if (weapon.count === 1 || !phrase) return weapon;
  const one = { ...structuredClone(weapon), key: draft.key(), count: 1 };
  weapon.count--;
  hull.weapons.splice(hull.weapons.indexOf(weapon), 0, one);
  phrase.weapons.push(one);
  open.phrases.set(one, phrase);
  draft.credit(phrase, `weapon.${one.key}`);
  for (const { term, among } of open.loads.get(weapon) ?? []) addLoad(draft, [one], term, among);
  return one;
}

/** "2 MGs with an extra magazine" have one each, unless the totals show one between them. */
function sharers(draft: Draft, fitting: Fitting, id: string, weapons: Weapon[]): Weapon[] {
  const { each, count, noun } = fitting;
  const [first] = weapons;
  const open = !each && (count ?? 1) === 1 && !noun.plural && howMany(weapons) > 1;
  if (!first || !open || !MAGAZINES.includes(id) || id === 'dual-weapon-magazine') return weapons;
  const one = count
    ? !draft.totalsShow(noun, 'one for each weapon')
    : draft.totalsShow(noun, 'one between them');
  if (one) return [singleOut(draft, first)];
  draft.assume(
    `Each of the ${howMany(weapons)} weapons has its own ${inSentence(optionRow(id).name)}.`,
  );
  return weapons;
}

export function fitWeaponOption(draft: Draft, fitting: Fitting, id: string): void {
  const { noun, each, size, count: stated = 1 } = fitting;
  const { fits, name, per } = optionRow(id);
  if (id === GUIDANCE_LINK) return fitGuidance(draft, fitting);
  if (fits.includes('ammo'))
    return fitLoad(draft, fitting, { ...noun, kind: 'load', options: [id], shots: fitting.count });
  const suits = (weapon: Weapon) =>
    weaponOptions(weaponRow(weapon.part)).some((option) => option.id === magazineFor(weapon, id));
  const weapons = sharers(draft, fitting, id, weaponsFor(draft, fitting, suits));
  const among = per === 'side' ? stated : each ? 1 : howMany(weapons);
  if (stated > 1 && stated % among !== 0)
    return draft.reject(
      fitting,
      `It is not clear how ${stated} are shared between ${counted(among, 'weapon')}.`,
    );
  for (const weapon of weapons) {
    const option = magazineFor(weapon, id);
    const earlier = per === 'side' ? 0 : (weapon.options[option] ?? 0);
    const count = Math.max(1, stated / among) * (size ?? 1) + earlier;
    if (!draft.allows(fitting, 'The count', stated && count, limits.count)) return;
    weapon.options[option] = count;
    draft.credit(fitting, `weapon.${weapon.key}`, name);
    if (option === 'rocket-magazine' && !size && stated <= among)
      draft.open.unsizedMagazines.add(weapon);
  }
}

const nameOf = ({ part }: Weapon) => inSentence(weaponRow(part).name);

/** A link that names nothing joins weapons that have no link yet: identical ones, or else those in one place. */
function unlinked(draft: Draft, smart: boolean): Weapon[] {
  const { weapons, links } = draft.hull;
  const free = weapons.filter(({ key }) => !links.some((link) => link.weapons.includes(key)));
  const groupsBy = (field: 'part' | 'place') =>
    [...groupBy(free, (weapon) => weapon[field]).values()].filter((group) => howMany(group) > 1);
  const alike = groupsBy('part');
  const [group = []] = [
    ...alike.filter((some) => some.length > 1 === smart),
    ...alike,
    ...groupsBy('place'),
  ];
  draft.assume(
    group[0]
      ? `A link that names no weapons joins the ${listed([...new Set(group.map((weapon) => nameOf(weapon) + 's'))])}.`
      : 'A link names no weapons, and is bought joining none.',
  );
  return group;
}

/** The weapons of each link that "linked" buys. */
function linkedGroups(draft: Draft, fitting: Fitting, named: Weapon[]): Weapon[][] | undefined {
  const { near, each, after } = fitting;
  const bought = near.filter(({ weapons }) => weapons[0]);
  const own = bought[0]?.weapons ?? [];
  const reached = itemsReached(fitting);
  if (!named[0] && reached[1]) {
    if (after.includes('each')) return reached.filter((item) => howMany(item) > 1);
    return [meansAll(draft, fitting, own) ? reached.flat() : own];
  }
  // "2 linked MGs each side" is a link for each pair.
  if (!named[0] && own.length > 1 && own.every(({ count }) => count > 1)) {
    const perPlace = bought[0]?.each === true || after.includes('each');
    const other = perPlace ? 'one link for them all' : 'a link for each position';
    if (perPlace !== draft.totalsShow(fitting.noun, other)) return own.map((weapon) => [weapon]);
  }
  // "Linked MG and RL" joins both; "2 linked MGs and an RL" does not.
  const together = !named[0] && (howMany(own) < 2 || each);
  const members = [
    ...new Set([...(together ? bought.flatMap(({ weapons }) => weapons) : own), ...named]),
  ];
  const others =
    fitting.targets.some(({ accessories }) => accessories[0]) ||
    is(near[0]?.noun, 'accessory', 'own');
  if (howMany(members) > 1 || others) return [members];
  // "MG front, MG back, linked" and "MG front, link to RL" reach back to the item before.
  const before = thingsBefore(fitting)
    .flatMap(({ weapons }) => weapons)
    .filter((weapon) => !members.includes(weapon));
  if (!before[0] || !members[0]) return undefined;
  draft.assume(`The link also joins the ${nameOf(before[0])} listed before it.`);
  return [[...before, ...members]];
}

export function fitLink(
  draft: Draft,
  fitting: Fitting,
  { smart, adjective, equipment: said = [] }: TermOf<'link'>,
): void {
  const { near, targets, count = 1, clause } = fitting;
  const { hull } = draft;
  if (!draft.allows(fitting, 'The count', count, limits.count)) return;
  const fitted = equipmentIn(hull);
  const meant = said.flatMap((name) => {
    // "Fire extinguisher" is whichever kind is fitted.
    const id =
      fitted.find((each) => each === name.id) ?? fitted.find((each) => each.endsWith(name.id));
    if (!id && !draft.hullIds[1]) draft.reject(name, NOT_LISTED);
    else if (!id) draft.assume(`The link does not reach “${draft.words(name)}” in another body.`);
    return id ?? [];
  });
  const beside = [...targets, ...near.slice(0, 1)].flatMap(({ accessories }) => accessories);
  const equipment = fitted.filter(
    (id) => meant.includes(id) || beside.some(({ part }) => part === id),
  );
  const add = (weapons: Weapon[]) => {
    const keys = hull.weapons.filter((weapon) => weapons.includes(weapon)).map(({ key }) => key);
    const link = { key: draft.key(), smart, weapons: keys, ...(equipment[0] && { equipment }) };
    if (draft.hullId === 'main') draft.farLinks.set(link, targets);
    hull.links.push(link);
    draft.credit(fitting, `link.${link.key}`);
  };
  const pointed = targets.some(({ noun }) => is(noun, 'weapon', 'mount'));
  const named = pointed ? weaponsFor(draft, fitting, () => true) : [];
  const reaches =
    adjective ||
    near.some(({ weapons }) => weapons[0]) ||
    (targets[0]?.after.at(-1) === 'to' && howMany(named) === 1);
  if (reaches) {
    const groups = linkedGroups(draft, fitting, named);
    if (!groups?.[0]) return draft.reject(fitting, 'It is not clear what is linked.');
    return groups.forEach(add);
  }
  const unused = clause.fittings.some(({ noun }) => is(noun, 'flag') && noun.flag === 'unused');
  // "2 linked MGs, link" is two links, unless the totals show one named twice.
  const repeats = !targets[0] && !said[0] && !unused && hull.links.length >= count;
  if (repeats && draft.totalsShow(fitting.noun, 'the link already bought')) return;
  for (let made = 0; made < count; made++)
    add(targets[0] || said[0] || unused ? named : unlinked(draft, smart));
}

/** Finds in the hull in hand what the main one's links name. Combat Garage lists them all there. */
export function settleFarLinks(draft: Draft): void {
  const { design, hull, dialect, body } = draft;
  for (const [link, targets] of draft.farLinks) {
    const far = targets.flatMap((phrase) => {
      const { noun, weapons } = phrase;
      if (!is(noun, 'weapon') || !noun.linked || howMany(weapons) > Number(noun.plural)) return [];
      const found = weaponsMeant(draft, phrase, noun);
      if (!found[0] && !weapons[0]) draft.reject(phrase, NOT_LISTED);
      return found;
    });
    if (!far[0]) continue;
    const wholly = !link.weapons[0] && !link.equipment;
    if (wholly) {
      link.weapons = hull.weapons.filter((weapon) => far.includes(weapon)).map(({ key }) => key);
      hull.links.push(link);
      draft.credit(extentOf(targets), `link.${link.key}`);
    }
    if (wholly || (!link.smart && dialect.bridge?.(design)))
      design.links = withoutKey(design.links, link.key);
    else draft.assume(`A link to the ${body.noun} is paid for, but fires nothing in it.`);
  }
}
