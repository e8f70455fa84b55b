import { sum, sumBy } from '@/core/numbers';
import { chance } from '@/core/odds';
import type { Body } from './body';
import { optionRow, weaponRow } from './catalogue';
import {
  ARCS,
  damageOf,
  fireArc,
  readDamage,
  servedWeapon,
  type Arc,
  type DamageDice,
  type FireArc,
} from './firepower';
import { SINGLE_WEAPON_COMPUTERS } from './options';
import { shotsLoaded } from './room';
import type { Armament, CrewMember, Weapon } from './schema';

// How likely a weapon is to hit, and what it does on average. A builder opens without these.

/** Whether it covers the middle of an arc. A sponson's edge just reaches its neighbours' middles. */
export function bearsOn({ centre, width }: FireArc, arc: Arc): boolean {
  const apart = Math.abs(centre - 90 * ARCS.indexOf(arc));
  return Math.min(apart, 360 - apart) <= width / 2;
}

/** A roll never does less than nothing. */
export function averageDamage({ dice, bonus }: DamageDice): number {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = Array.from(
      { length: before.length + 6 },
      (_, total) => sum(before.slice(Math.max(0, total - 6), total)) / 6,
    );
  }
  return sum(chances.map((odds, total) => odds * Math.max(0, total + bonus)));
}

/** A natural 2 always misses. */
export function hits(rolled: number, needed: number): boolean {
  return rolled > 2 && rolled >= needed;
}

export function hitChance(needed: number): number {
  return chance((roll) => hits(sum(roll(2, 6, 'To hit')), needed));
}

/** Weapons that may well do damage, but whose figures give no average. */
export function unrated({ weapons }: Armament): Weapon[] {
  return weapons.filter((weapon) => {
    const { origin, toHit } = weaponRow(weapon.part);
    return origin && !(toHit && readDamage(damageOf(weapon)));
  });
}

/**
 * The average damage into an arc if every weapon that bears fires once at its own to-hit number,
 * with no modifiers. Dropped weapons, which make no roll, are left out.
 */
export function damageInto(hull: Armament, body: Body, arc: Arc): number {
  return sumBy(hull.weapons, (weapon) => {
    const { toHit, shots } = weaponRow(weapon.part);
    const damage = readDamage(damageOf(weapon));
    const covers = fireArc(hull, body, weapon);
    const empty = shots > 0 && shotsLoaded(weapon) === 0;
    if (!toHit || !damage || !covers || empty || !bearsOn(covers, arc)) return 0;
    // A multi-fire pod looses all six of its rockets at once.
    const rockets =
      weapon.part === 'multi-fire-rocket-pod' ? Math.min(shots, shotsLoaded(weapon)) : 1;
    return weapon.count * rockets * hitChance(toHit) * averageDamage(damage);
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
