import effects from '@data/car-wars/effects.json';
import { cached } from '@/core/cached';
import { byId } from '@/core/parts';
import { ammoRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { damageOf, readDamage, type DamageDice } from '@/games/car-wars/design/firepower';
import { averageDamage } from '@/games/car-wars/design/hitting';
import type { GearRow, HandAmmoRow } from '@/games/car-wars/design/rows';
import type { Ammo, Weapon } from '@/games/car-wars/design/schema';

/** What a weapon or a kind of ammunition does beyond its dice. Ammunition overrides its weapon. */
interface Effects {
  fireModifier?: number;
  /** The turns after the first for which its fire modifier counts. */
  burnDuration?: number;
  /** In inches. */
  maxRange?: number;
  /** The radius in which pedestrians take 1d. */
  burst?: number;
  /** The size of what it leaves on the map. */
  counter?: string;
  /** The id of that counter's kind. Without one, it is a marker for the referee to settle. */
  lays?: string;
  /** All that it can harm, where that is not everything. The ground's share is left to the map. */
  harms?: 'tyres' | 'ground';
  /** A modifier of its own. */
  toHit?: number;
  /** All its rounds go at once. */
  salvo?: boolean;
  /** It can ignite when hit. */
  volatile?: boolean;
  /** It can blow up a burning vehicle. */
  explosive?: boolean;
  /** No source gives its effect. */
  suggested?: boolean;
}

/** One shot of one kind. */
export interface Round extends Effects {
  kind: string;
  /** As it is printed. */
  damage: string;
  /** Absent where a hit does nothing that the fight can apply. */
  dice?: DamageDice;
  /** It wears metal on a 5 too. */
  bursts?: boolean;
  laser?: boolean;
  infrared?: boolean;
  flame?: boolean;
  guided?: boolean;
}

const EFFECTS = byId(effects as (Effects & { id: string })[]);

const HAND_WEAPON_RANGE = 20;
const HARMS_VEHICLES = /anti-vehicular|bazooka|law$|anti-tank|launcher$|gyroslugger|flamethrower/;

export function roundOf(weapon: Weapon, ammo?: Ammo): Round {
  const row = weaponRow(weapon.part);
  const loaded = ammo && ammoRow(ammo.part);
  const { fireModifier, burnDuration } = loaded?.fireModifier ? loaded : row;
  const own: Effects = { ...EFFECTS.get(row.id), ...(loaded && EFFECTS.get(loaded.id)) };
  const damage = damageOf({ ...weapon, ammo: [] }, ammo);
  // Of two effects, which one applies depends on the map.
  const direct = own.harms !== 'ground' && !damage.includes('/');
  return {
    ...own,
    ...(fireModifier ? { fireModifier, burnDuration } : {}),
    kind: loaded?.name ?? 'Standard',
    damage,
    dice: direct ? readDamage(damage) : undefined,
    bursts: own.burst === undefined ? row.effect === 'burst' : own.burst > 0,
    laser: row.category === 'laser',
    infrared: 'infrared' in weapon.options,
    flame: row.category === 'flamethrower',
    guided: ammo?.options.includes('laser-guided'),
  };
}

export function handRoundOf(weapon: GearRow, special?: HandAmmoRow): Round {
  const { id } = weapon;
  const { damage = '' } = special ?? weapon;
  const lobbed = id.includes('grenade');
  return {
    kind: special?.name ?? 'Standard',
    fireModifier: special?.fireModifier,
    burnDuration: special?.burnDuration,
    damage,
    dice: lobbed || damage.includes('/') ? undefined : readDamage(damage),
    harms: HARMS_VEHICLES.test(id) || lobbed ? undefined : 'tyres',
    maxRange: HAND_WEAPON_RANGE,
  };
}

/** The mean damage of a hit. Duels ask for it at every shot. */
export const averageOf = cached(({ dice }: Round) => (dice ? averageDamage(dice) : 0));
