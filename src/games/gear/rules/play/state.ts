import * as z from 'zod/mini';
import { machineMoves, type Fight, type Fighter, type Move } from '@/core/fight/fight';
import { targetSchema } from '@/core/fight/targets';
import { text, whole } from '@/core/schema';
import { limits, type Gear } from '../schema';
import {
  BACKUPS,
  FACINGS,
  MODES,
  PACES,
  QUALITIES,
  type Backup,
  type Mode,
  type Pace,
} from '../terms';
import { has } from '../traits';
import { fullLoad } from '../weapons';

export const SKILLS = ['Piloting', 'Gunnery'] as const;

export const METRES_PER_HEX = 50;
const FARTHEST_HEX = 9999;

export const playLimits = {
  actions: whole(1, 10),
  actionsUsed: whole(0, 10),
  armour: whole(0, limits.armour.max),
  penalty: whole(-99, 0),
  modifier: whole(-20, 20),
  cover: whole(0, 20),
  total: whole(0, 99),
  damage: whole(0, 99_999),
  rounds: whole(0, limits.count.max * limits.rounds.max),
  hexes: whole(0, FARTHEST_HEX),
  metres: whole(0, FARTHEST_HEX * METRES_PER_HEX),
};

export const stateSchema = z.strictObject({
  mode: z.enum(MODES),
  pace: z.enum(PACES),
  /** Its place in the order of play, once that is rolled. */
  initiative: z.optional(playLimits.total),
  /** Declared for this turn. */
  actions: playLimits.actions,
  actionsUsed: playLimits.actionsUsed,
  actionsLost: z.boolean(),
  /** It has had its turn. It may still use any action that it has in hand. */
  passed: z.optional(z.boolean()),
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

export const dialsSchema = z.strictObject({
  target: targetSchema,
  /** A weapon's key, or the name of a blow. Until one is dialled, it is the first. */
  means: z.optional(text(20)),
  metres: playLimits.metres,
  /** The ROF that is used. */
  burst: limits.rof,
  cover: playLimits.cover,
  /** The target's. */
  facing: z.enum(FACINGS),
  /** The total of a target that is not in the fight. */
  defence: playLimits.total,
  /** A hit or an attack from outside the fight. */
  incoming: z.strictObject({
    damage: playLimits.damage,
    total: playLimits.total,
    multiplier: limits.multiplier,
    facing: z.enum(FACINGS),
    qualities: z.array(z.enum(QUALITIES)).check(z.maxLength(QUALITIES.length)),
  }),
  skill: z.enum(SKILLS),
  threshold: playLimits.total,
});

export const sharedSchema = z.strictObject({
  /** The referee's modifier to every attack. */
  weather: playLimits.modifier,
  initiativeEachTurn: z.boolean(),
});

export type GearState = z.output<typeof stateSchema>;
export type Dials = z.output<typeof dialsSchema>;

export interface Gears {
  design: Gear;
  state: GearState;
  dials: Dials;
  shared: z.output<typeof sharedSchema>;
}

export type GearFight = Fight<Gears>;
export type GearInPlay = Fighter<Gears>;
export type GearMove = Move<Gears, unknown>;

export function freeActions(gear: Gear): number {
  return has(gear, 'advanced-controls') ? 2 : 1;
}

/** A Gear that cannot move at all stands on its legs. */
export function modesOf({ topSpeed }: Gear): [Mode, ...Mode[]] {
  const [first = 'walker', ...rest] = MODES.filter((mode) => topSpeed[mode] > 0);
  return [first, ...rest];
}

export function start({ design }: { design: Gear }): Pick<Gears, 'state' | 'dials'> {
  const loads = design.weapons.flatMap((weapon) => {
    const load = fullLoad(weapon);
    return load === undefined ? [] : [[weapon.key, load] as const];
  });
  return {
    state: {
      mode: modesOf(design)[0],
      pace: 'combat',
      actions: freeActions(design),
      actionsUsed: 0,
      actionsLost: false,
      evading: false,
      fallen: false,
      armour: design.armour,
      overkill: false,
      damageModifier: 0,
      stumble: 0,
      otherModifier: 0,
      spent: [],
      rounds: Object.fromEntries(loads),
    },
    dials: {
      metres: 2 * METRES_PER_HEX,
      burst: 0,
      cover: 0,
      facing: 'front',
      defence: 4,
      incoming: { damage: design.armour, total: 6, multiplier: 8, facing: 'front', qualities: [] },
      skill: 'Piloting',
      threshold: 4,
    },
  };
}

export function isDestroyed({ state }: GearInPlay): boolean {
  return state.overkill || state.armour === 0;
}

export const byGear = machineMoves<Gears>((machine) =>
  isDestroyed(machine) ? `${machine.label} is destroyed.` : undefined,
);

/** A fallen Gear lies still, whatever speed was set. */
export function paceOf({ fallen, pace }: GearState): Pace {
  return fallen ? 'still' : pace;
}

export function actionsLeft({ actions, actionsUsed, actionsLost, evading }: GearState): number {
  return actionsLost || evading ? 0 : Math.max(0, actions - actionsUsed);
}

/** Those of some perks that the Gear has and has not lost. */
export function intact({ design, state }: GearInPlay, perks: readonly Backup[]): Backup[] {
  return perks.filter((perk) => has(design, perk) && !state.spent.includes(perk));
}

/** A running penalty made worse, within what a state can hold. */
export function worsened(penalty: number, by: number): number {
  return Math.max(playLimits.penalty.min, penalty - by);
}
