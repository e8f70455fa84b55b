import type { Fight, Fighter, FightTypes } from './fight';
import type { Table } from './table';

/**
 * A turn in which the machines go one after another. The move stays with a machine, whatever it
 * has left to do, until the players call the next or another machine acts.
 */
export interface OrderOfPlay<T extends FightTypes> {
  /** Those still in the fight, first to last. */
  inOrder(fight: Fight<T>): Fighter<T>[];
  hasActed: (machine: Fighter<T>) => boolean;
  /** Whether the move has been with it and gone on, this turn. */
  isDone(machine: Fighter<T>): boolean;
  finish(machine: Fighter<T>): void;
}

/** The machine whose move it is. There is none once all have had their turns. */
export function mover<T extends FightTypes>(
  order: OrderOfPlay<T>,
  fight: Fight<T>,
): Fighter<T> | undefined {
  const left = order.inOrder(fight).filter((machine) => !order.isDone(machine));
  return left.findLast((machine) => order.hasActed(machine)) ?? left[0];
}

/** A machine may act out of order. One that it overtakes keeps its place, unless it has acted. */
export function takeMove<T extends FightTypes>(
  order: OrderOfPlay<T>,
  fight: Fight<T>,
  machine: Fighter<T>,
): void {
  if (order.isDone(machine)) return;
  for (const other of order.inOrder(fight)) {
    if (other !== machine && order.hasActed(other)) order.finish(other);
  }
}

/** Ends the turn of the machine whose move it is. */
export function passMove<T extends FightTypes>(
  order: OrderOfPlay<T>,
  fight: Fight<T>,
  table: Table,
): void {
  const machine = mover(order, fight);
  if (!machine) return;
  takeMove(order, fight, machine);
  order.finish(machine);
  table.say(`${machine.label} has had its turn`);
}
