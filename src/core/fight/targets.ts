import * as z from 'zod/mini';
import type { Action, DialledFight, Fight, Fighter, FightTypes } from './fight';

/** The target that a player dials for something that is not in the fight, and types figures for. */
export const ELSEWHERE = 'elsewhere';

/** A machine's id or `ELSEWHERE`. Until one is dialled, it is the first enemy still standing. */
export const targetSchema: z.ZodMiniOptional<z.ZodMiniString<string>> = z.optional(
  z.string().check(z.maxLength(20)),
);

export interface Aiming<T extends FightTypes> {
  /** What the field "Target" shows. */
  id: string;
  /** None for a target that is elsewhere, or that has left the fight. */
  target?: Fighter<T>;
  /** Why nothing can be aimed at it. A dialled target is never swapped for another. */
  fault?: string;
}

type IsOut<T extends FightTypes> = (machine: Fighter<T>) => boolean;

/**
 * What a machine aims at: what was dialled, or else the first enemy still standing. It is
 * `ELSEWHERE` by default only where the fight has no enemy at all, not even a wreck.
 */
export function targetId<Machine extends Pick<Fighter, 'id' | 'side'>>(
  { machines }: { machines: readonly Machine[] },
  { side }: Pick<Fighter, 'side'>,
  dialled: string | undefined,
  isOut: (machine: Machine) => boolean,
): string {
  if (dialled !== undefined) return dialled;
  const enemies = machines.filter((other) => other.side !== side);
  return (enemies.find((enemy) => !isOut(enemy)) ?? enemies[0])?.id ?? ELSEWHERE;
}

export function aimAt<T extends FightTypes>(
  { machines }: Fight<T>,
  id: string,
  isOut: IsOut<T>,
): Aiming<T> {
  if (id === ELSEWHERE) return { id };
  const target = machines.find((other) => other.id === id);
  if (!target) return { id, fault: 'The target has left the fight. Choose another.' };
  if (!isOut(target)) return { id, target };
  return { id, target, fault: `${target.label} is a wreck. Choose another target.` };
}

/** What a screen shows of a machine's dialled target. */
export function aiming<T extends FightTypes>(
  fight: Fight<T>,
  machine: Fighter<T> & { dials: { target?: string } },
  isOut: IsOut<T>,
): Aiming<T> {
  return aimAt(fight, targetId(fight, machine, machine.dials.target, isOut), isOut);
}

/** A target that has been fired at stays until the player changes it, even if it was the default. */
export function keepTarget({ machines }: DialledFight, { args }: Action): void {
  const { machine, target } = (args ?? {}) as { machine?: unknown; target?: unknown };
  const firer = machines.find(({ id }) => id === machine);
  if (firer && typeof target === 'string') Object.assign(firer.dials, { target });
}
