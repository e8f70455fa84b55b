import { optionRow, weaponRow } from './catalogue';
import { SINGLE_WEAPON_COMPUTERS } from './options';
import type { Armament, CrewMember, Weapon } from './schema';

/** A manned cupola's weapons are its gunner's, and the rest belong to the crew in the body. */
export function canFire({ crew }: Armament, member: CrewMember, { place }: Weapon): boolean {
  const seat = crew.find(({ cupola }) => cupola === place)?.cupola;
  return member.role !== 'passenger' && member.cupola === seat;
}

/**
 * The weapon that a person's single-weapon computer or cyberlink serves: the one chosen, or else
 * the first that they can fire. A smokescreen or the like, which is never aimed, is passed over.
 */
export function servedWeapon(hull: Armament, member: CrewMember): Weapon | undefined {
  if (!member.options.some((id) => SINGLE_WEAPON_COMPUTERS.includes(id))) return undefined;
  if (member.aims !== undefined) return hull.weapons.find(({ key }) => key === member.aims);
  return hull.weapons.find((weapon) => {
    const { toHit, origin } = weaponRow(weapon.part);
    return (toHit || origin) && canFire(hull, member, weapon);
  });
}

/** Identical weapons in one position count as one, however the design lists them. */
function isServed(hull: Armament, member: CrewMember, weapon: Weapon): boolean {
  const served = servedWeapon(hull, member);
  return (
    served?.place === weapon.place && JSON.stringify(served.part) === JSON.stringify(weapon.part)
  );
}

/** What a person's own computer adds with a weapon. */
export function computerBonus(hull: Armament, member: CrewMember, weapon: Weapon): number {
  const serves = (id: string) =>
    !SINGLE_WEAPON_COMPUTERS.includes(id) || isServed(hull, member, weapon);
  return Math.max(0, ...member.options.filter(serves).map((id) => optionRow(id).toHitBonus ?? 0));
}
