import { sum, sumBy } from '@/core/numbers';
import { chance } from '@/core/odds';
import type { Body } from './body';
import { ammoRow, mountRow, optionRow, weaponRow } from './catalogue';
import { isPod, SINGLE_WEAPON_COMPUTERS } from './options';
import { mountOf, positionOf, shotsLoaded } from './room';
import type { Ammo, Armament, CrewMember, Weapon } from './schema';
import { facingAt, type Facing } from './terms';

export const ARCS = ['front', 'right', 'back', 'left'] as const;
export type Arc = (typeof ARCS)[number];

/** A wedge of the map, in degrees clockwise from the front. */
export interface FireArc {
  centre: number;
  width: number;
}

function arcAbout(facing: Facing, width: number): FireArc | undefined {
  const index = ARCS.findIndex((arc) => arc === facing);
  return index < 0 ? undefined : { centre: 90 * index, width };
}

/** Undefined for a weapon that fires straight up or down. */
export function fireArc(hull: Armament, body: Body, weapon: Weapon): FireArc | undefined {
  const mount = mountOf(hull, weapon);
  if (!mount) {
    const side = facingAt(positionOf(hull, weapon));
    const flank = side === 'left' || side === 'right';
    if (flank && body.sidesBearForward) return { centre: side === 'left' ? 315 : 45, width: 180 };
    return arcAbout(side, 90);
  }
  const row = mountRow(mount.part);
  if (isPod(row)) return arcAbout(mount.facing, 90);
  return row.type === 'sponson'
    ? arcAbout(facingAt(mount.position), 180)
    : { centre: 0, width: 360 };
}

/** Whether it covers the middle of an arc. A sponson's edge just reaches its neighbours' middles. */
export function bearsOn({ centre, width }: FireArc, arc: Arc): boolean {
  const apart = Math.abs(centre - 90 * ARCS.indexOf(arc));
  return Math.min(apart, 360 - apart) <= width / 2;
}

export interface DamageDice {
  dice: number;
  bonus: number;
}

/** Reads "3d", "2d+2" or "18". Of two effects ("1d/2d") it takes the first. */
export function readDamage(text: string = ''): DamageDice | undefined {
  const match = /^(?:(\d{1,2})d6?([+-]\d+)?|(\d+))(?:\/.*)?$/i.exec(
    text.replace(/\s/g, '').replace('−', '-'),
  );
  return match
    ? { dice: Number(match[1] ?? 0), bonus: Number(match[2] ?? match[3] ?? 0) }
    : undefined;
}

/** The damage of one shot, with a pulse laser's +1 a die and tracer's −1. */
export function damageOf(
  weapon: Weapon,
  ammo: Ammo | undefined = weapon.ammo.find(({ shots }) => shots > 0),
): string {
  const row = ammo && ammoRow(ammo.part);
  // A player's own ammunition does the weapon's damage until it is given its own.
  const text = (row && (row.damage || !row.origin) ? row : weaponRow(weapon.part)).damage ?? '';
  const perDie =
    Number('pulse' in weapon.options) - Number(ammo?.options.includes('tracer') ?? false);
  const damage = readDamage(text);
  if (!damage?.dice || perDie === 0) return text;
  const bonus = damage.bonus + perDie * damage.dice;
  return `${damage.dice}d${bonus > 0 ? '+' : ''}${bonus || ''}`;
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
