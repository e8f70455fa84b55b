import { weaponRow } from '@/games/car-wars/design/catalogue';
import { mountOf, sideOf } from '@/games/car-wars/design/room';
import type { Weapon } from '@/games/car-wars/design/schema';
import type { Phrase } from '../parse/phrases';
import { is, type TermOf } from '../parse/term';
import type { Draft } from './draft';
import { isOfType } from './mounts';
import { placeWeapons } from './place';

function isNamed({ part, only = '' }: TermOf<'weapon'>, weapon: Weapon, loosely: boolean): boolean {
  const { category } = weaponRow(weapon.part);
  if (!part) return category.includes(only);
  return weapon.part === part || (loosely && part === 'laser' && category === 'laser');
}

function weaponsMeant({ hull, open }: Draft, phrase: Phrase, noun: TermOf<'weapon'>): Weapon[] {
  const { holders, tag } = phrase;
  const places = [phrase, ...holders].flatMap(({ spots }) => spots.map(({ place }) => place));
  const there = hull.weapons.filter((weapon) => {
    const mount = mountOf(hull, weapon);
    const holds = (holder: Phrase) =>
      mount && is(holder.noun, 'mount') && isOfType(mount, holder.noun.type);
    return (
      (tag === undefined || open.tags.get(weapon) === tag) &&
      (!places[0] ||
        places.some((place) => place === weapon.place || place === sideOf(hull, weapon))) &&
      (!holders[0] || holders.some(holds))
    );
  });
  const exact = there.filter((weapon) => isNamed(noun, weapon, false));
  return exact[0] ? exact : there.filter((weapon) => isNamed(noun, weapon, true));
}

/** Finds the parts that a phrase points at. A weapon that is new, and has a position, is bought. */
export function resolve(draft: Draft, phrase: Phrase): void {
  const { noun, spots, holders } = phrase;
  const { hull, design } = draft;
  if (is(noun, 'crew')) {
    phrase.crew = hull.crew.filter(({ role }) => !noun.role || role === noun.role);
  } else if (is(noun, 'mount')) {
    phrase.mounts = hull.mounts.filter(
      (mount) =>
        isOfType(mount, noun.type) &&
        (!spots[0] || spots.some(({ place }) => place === mount.position)),
    );
  } else if (is(noun, 'accessory')) {
    // "The extinguisher" may be an improved one.
    const isIt = (part: unknown) => typeof part === 'string' && part.endsWith(noun.part as string);
    phrase.accessories = hull.accessories.filter(({ part }) => isIt(part));
    if (!phrase.accessories[0])
      phrase.accessories = [draft.addAccessory(phrase, { part: noun.part })];
  } else if (is(noun, 'weapon')) {
    phrase.weapons = weaponsMeant(draft, phrase, noun);
    const placed = spots[0] ?? holders[0];
    if (!phrase.weapons[0] && noun.part && (placed || noun.part === 'targeting-laser'))
      placeWeapons(draft, phrase, noun.part);
  }
  const found = phrase.crew[0] ?? phrase.mounts[0] ?? phrase.weapons[0] ?? phrase.accessories[0];
  const always = is(noun, 'plant') || (is(noun, 'crew') && !noun.role);
  if (!found && !always && !(is(noun, 'tank') && design.tank))
    draft.reject(phrase, 'The stat block does not list this among its parts.');
}
