import * as z from 'zod/mini';
import type { InPlay } from '@/core/play';
import { whole } from '@/core/schema';
import { limits, type Gear } from '../schema';
import { BACKUPS, MODES, PACES, type Backup } from '../terms';
import { has } from '../traits';
import { fullLoad } from '../weapons';

export const playLimits = {
  turn: whole(1, 9999),
  actions: whole(1, 10),
  actionsUsed: whole(0, 10),
  armour: whole(0, limits.armour.max),
  penalty: whole(-99, 0),
  modifier: whole(-20, 20),
  cover: whole(0, 20),
  total: whole(0, 99),
  damage: whole(0, 99_999),
  rounds: whole(0, limits.count.max * limits.rounds.max),
};

export const stateSchema = z.strictObject({
  turn: playLimits.turn,
  mode: z.enum(MODES),
  pace: z.enum(PACES),
  /** Declared for this turn. */
  actions: playLimits.actions,
  actionsUsed: playLimits.actionsUsed,
  actionsLost: z.boolean(),
  evading: z.boolean(),
  fallen: z.boolean(),
  armour: playLimits.armour,
  overkill: z.boolean(),
  damageModifier: playLimits.penalty,
  /** Lasts to the end of the turn. */
  stumble: playLimits.penalty,
  /** The referee's, on every roll until it is changed. */
  otherModifier: playLimits.modifier,
  spent: z.array(z.enum(BACKUPS)).check(z.maxLength(BACKUPS.length)),
  /** By the key of each weapon that can run out. */
  rounds: z.record(z.string(), playLimits.rounds),
  /** A hit whose backup roll has left the player a choice. */
  pending: z.optional(z.strictObject({ penalty: whole(1, 4), die: whole(1, 6) })),
});

export type GearState = z.output<typeof stateSchema>;
export type GearInPlay = InPlay<Gear, GearState>;

export function freeActions(gear: Gear): number {
  return has(gear, 'advanced-controls') ? 2 : 1;
}

export function start(gear: Gear): GearState {
  const loads = gear.weapons.flatMap((weapon) => {
    const load = fullLoad(weapon);
    return load === undefined ? [] : [[weapon.key, load] as const];
  });
  return {
    turn: 1,
    mode: gear.topSpeed.walker === 0 && gear.topSpeed.ground > 0 ? 'ground' : 'walker',
    pace: 'combat',
    actions: freeActions(gear),
    actionsUsed: 0,
    actionsLost: false,
    evading: false,
    fallen: false,
    armour: gear.armour,
    overkill: false,
    damageModifier: 0,
    stumble: 0,
    otherModifier: 0,
    spent: [],
    rounds: Object.fromEntries(loads),
  };
}

export function isDestroyed({ overkill, armour }: GearState): boolean {
  return overkill || armour === 0;
}

/** Those of some perks that the Gear has and has not lost. */
export function intact({ design, state }: GearInPlay, perks: readonly Backup[]): Backup[] {
  return perks.filter((perk) => has(design, perk) && !state.spent.includes(perk));
}

/** A running penalty made worse, within what a state can hold. */
export function worsened(penalty: number, by: number): number {
  return Math.max(playLimits.penalty.min, penalty - by);
}
