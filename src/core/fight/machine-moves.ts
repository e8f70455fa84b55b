import { fighter, type Fight, type Fighter, type FightTypes, type Legality } from './fight';

/** The arguments of a move that one machine makes. */
export interface By {
  machine: string;
}

/** A `Legality` as the machine that makes the move sees it. */
interface OwnLegality<T extends FightTypes, Args> {
  /** All but `machine`. */
  list?(dials: T['dials'], machine: Fighter<T>, fight: Fight<T>): Omit<Args, 'machine'>[];
  whyNot?(machine: Fighter<T>, args: Args, fight: Fight<T>): string | undefined;
}

/** Gives the legality of each move that takes a machine still in the fight. */
export function machineMoves<T extends FightTypes>(
  whyOut: (machine: Fighter<T>) => string | undefined,
): <Args extends By>(own?: OwnLegality<T, NoInfer<Args>>) => Legality<T, Args> {
  return <Args extends By>(own: OwnLegality<T, Args> = {}): Legality<T, Args> => ({
    list: (fight, machine, dials) =>
      (own.list?.(dials, machine, fight) ?? []).map(
        (args) => ({ ...args, machine: machine.id }) as Args,
      ),
    whyNot(fight, args) {
      const machine = fighter(fight, args.machine);
      return whyOut(machine) ?? own.whyNot?.(machine, args, fight);
    },
  });
}
