import type { Size } from '@/core/geometry/shapes';
import type { Body } from './body';
import { ammoRow, mountRow, weaponRow } from './catalogue';
import { isPod, SINGLE_WEAPON_COMPUTERS } from './options';
import { mountOf, positionOf } from './room';
import type { Ammo, Armament, CrewMember, Weapon } from './schema';
import { facingAt, isEnd } from './terms';

export const ARCS = ['front', 'right', 'back', 'left'] as const;
export type Arc = (typeof ARCS)[number];

/** A wedge of the map, in degrees clockwise from the front. */
export interface FireArc {
  centre: number;
  width: number;
}

export const ALL_ROUND: FireArc = { centre: 0, width: 360 };

/** The arc of one side of a counter, which lies between its diagonals. */
export function arcOn({ length, width }: Size, side: Arc): FireArc {
  const end = (360 * Math.atan2(width, length)) / Math.PI;
  return { centre: 90 * ARCS.indexOf(side), width: isEnd(side) ? end : 180 - end };
}

/** Undefined for a weapon that fires straight up or down. */
export function fireArc(hull: Armament, body: Body, weapon: Weapon): FireArc | undefined {
  const mount = mountOf(hull, weapon);
  const row = mount && mountRow(mount.part);
  if (row && !isPod(row) && row.type !== 'sponson') return ALL_ROUND;
  const facing = row && isPod(row) ? mount.facing : facingAt(positionOf(hull, weapon));
  if (facing === 'top' || facing === 'underbody') return undefined;
  const { centre, width } = arcOn(body.counter, facing);
  if (row?.type === 'sponson') return { centre, width: 180 };
  if (isEnd(facing) || !body.sidesBearForward) return { centre, width };
  return { centre: facing === 'left' ? 360 - width / 2 : width / 2, width: 180 };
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
