import { listed } from '@/core/format';
import { groupBy } from '@/core/parts';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { limits, type Weapon } from '@/games/car-wars/design/schema';
import { is, type TermOf } from '../parse/term';
import { inSentence } from '../write-parts';
import type { Draft } from './draft';
import { howMany, itemsReached, meansAll, weaponsFor } from './fit-weapons';
import { thingsBefore, type Fitting } from './fitting';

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
  { smart, adjective }: TermOf<'link'>,
): void {
  const { near, targets, count = 1, clause } = fitting;
  const { hull } = draft;
  if (!draft.allows(fitting, 'The count', count, limits.count)) return;
  const add = (weapons: Weapon[]) => {
    const keys = hull.weapons.filter((weapon) => weapons.includes(weapon)).map(({ key }) => key);
    const link = { key: draft.key(), smart, weapons: keys };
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
  const repeats = !targets[0] && !unused && hull.links.length >= count;
  if (repeats && draft.totalsShow(fitting.noun, 'the link already bought')) return;
  for (let made = 0; made < count; made++)
    add(targets[0] || unused ? named : unlinked(draft, smart));
}
