import * as z from 'zod/mini';
import type { Named } from '../game';
import type { LedgerLine } from '../ledger';
import { Refusal } from '../refusal';
import { nameSchema } from '../schema';
import { copied } from '../sharing';
import type { Table } from './table';

/** The types that a rule set fills in. All but the design are plain JSON that moves change in place. */
export interface FightTypes {
  design: Named;
  /** All that has happened to one machine. */
  state: object;
  /** What its player has dialled in: target, range, modifiers. Dialling is not a step. */
  dials: object;
  /** What belongs to the whole fight: the phase, the weather, optional rules. */
  shared: object;
}

/** A design as it enters a fight. It is never changed or copied there, so it can key a cache. */
export interface Entrant<T extends FightTypes = FightTypes> {
  /** The id of its `Game`. One rule set may span several. */
  readonly game: string;
  readonly design: T['design'];
}

export interface Fighter<T extends FightTypes = FightTypes> extends Entrant<T> {
  /** A whole number, counting up in the order of joining. */
  readonly id: string;
  /** What the log calls it. No two in a fight share one. */
  label: string;
  side: string;
  state: T['state'];
}

/** A machine as its player has it. Moves are given a plain `Fighter`, so they cannot read dials. */
export type Dialled<T extends FightTypes = FightTypes> = Fighter<T> & { dials: T['dials'] };

const byId = <Item extends z.ZodMiniType>(item: Item) => z.record(z.string(), item);

/** What one machine has done and suffered. */
const scoreSchema = z.object({
  taken: z.optional(z.number()),
  /** The part of that which each other machine dealt. */
  from: z.optional(byId(z.number())),
  /** Those that damaged it before it was killed, the latest last. */
  hitBy: z.optional(z.array(z.string())),
  fired: z.optional(z.boolean()),
  firedOn: z.optional(z.boolean()),
  /** It came as a wreck from an earlier fight, and so is nobody's kill. */
  wreck: z.optional(z.boolean()),
});

/** It is kept in the fight, and not worked out from the log, of which a link may hold only the end. */
export const tallySchema = z.object({
  scores: byId(scoreSchema),
  /** The machine behind each thing that may do harm later: a mine, a fire. */
  traces: byId(z.string()),
});

/** What the referee has settled of a fight that is over. */
export const endedSchema = z.object({
  /** A side. */
  winner: z.optional(nameSchema),
  /** By the id of each machine that was killed, with that of whoever has the credit. */
  kills: byId(z.object({ by: z.optional(z.string()) })),
  /** The ids of the repairs that each machine's owner does without. */
  declined: byId(z.array(z.string())),
});

export type Score = z.infer<typeof scoreSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Ended = z.infer<typeof endedSchema>;

/** A fight as it stands. Its name and log are kept beside it, in a `FightRecord`. */
export interface Fight<T extends FightTypes = FightTypes, Machine = Fighter<T>> {
  turn: number;
  shared: T['shared'];
  machines: Machine[];
  /** The highest id yet given. Undo leaves it alone, so that no id is used twice. */
  joined: number;
  /** Only a fight with a log keeps one. */
  tally?: Tally;
  ended?: Ended;
}

export type DialledFight<T extends FightTypes = FightTypes> = Fight<T, Dialled<T>>;

/** What a move does, and when it may be made. */
export interface Move<T extends FightTypes, Args> {
  /** The arguments that a player would look for now, allowed or not. Here dials become arguments. */
  list?(fight: Fight<T>, machine: Fighter<T>, dials: T['dials']): Args[];
  /** Asked before the move is made, so the move need not check again. */
  whyNot?(fight: Fight<T>, args: Args): string | undefined;
  /** It sets a figure, as the common move `set` does, so the page stays with its machine. */
  byHand?: boolean;
  /** Changes the fight in place, or throws a `Refusal`. The same dice give the same result. */
  make: (fight: Fight<T>, args: Args, table: Table) => void;
}

export type ArgsOf<Made> = Made extends { make: infer Make }
  ? ArgsOf<Make>
  : Made extends (fight: never, args: infer Args, ...rest: never[]) => void
    ? Args
    : never;

/**
 * A move's name and all its arguments, as JSON. `machine` is the argument for whoever acts, and
 * `target` for what it aims at, which then stays its dialled target.
 */
export interface Action {
  move: string;
  args?: unknown;
}

/** One of a rule set's own actions. Its `move` tells the type of its `args`. */
export type ActionOf<Own> = {
  [Name in keyof Own]: { move: Name; args: ArgsOf<Own[Name]> };
}[keyof Own];

/** A roll or a choice that cannot be left behind. */
export interface Owed<Wanted = Action> {
  machine: string;
  /** A sentence, which is why an action has to wait: "Ox must first give up a weapon." */
  reason: string;
  /** Asked only of the rule set's own moves: the common ones never wait. */
  holdsUp(action: Wanted): boolean;
}

/** What is left of everything that can be worn down or lost, by the rule set's own ids. */
export type Damage = Readonly<Record<string, { left: number; full: number }>>;

/** A line of a bill. */
export interface Repair extends Omit<LedgerLine<'cost'>, 'field'> {
  id: string;
  /** "Armour", "Parts", "Tyres" or "Legs", "Ammunition", "Crew". */
  group: string;
  /** The ids of all that it makes whole. */
  mends: string[];
  /** It is work, and not a new part. */
  labour?: boolean;
}

export interface Bill {
  lines: Repair[];
  total: number;
  /** The total for an owner who does the work. */
  yourself: number;
  /** What the machine cost new, what it is worth now, and what it sells for. */
  price: number;
  salvage: number;
  sale: number;
}

export interface Crewman {
  name: string;
  role: string;
  health: 'unhurt' | 'wounded' | 'unconscious' | 'dead';
  afoot: boolean;
}

/** What a fight's result asks of its rules. */
export interface Aftermath<T extends FightTypes> {
  /** The damage that it has, as one figure. */
  harm(machine: Fighter<T>): number;
  /** What that figure counts: "wounds". */
  harmIn: string;
  /** Harm that nobody is named for is put down to the enemy, if just one is standing. */
  anonymous?: boolean;
  /** Where that is not the same as being out. */
  isKilled?(machine: Fighter<T>): boolean;
  hasEscaped?(machine: Fighter<T>): boolean;
  crew?(machine: Fighter<T>): Crewman[];
  bill?(machine: Fighter<T>): Bill;
  /** The part of its state that it takes to its next fight, after some repairs. */
  lasting(machine: Fighter<T>, repairs: readonly Repair[]): Partial<T['state']>;
}

/** Its functions are methods, so that any rule set can stand where a plain `RuleSet` is asked for. */
export interface RuleSet<T extends FightTypes = FightTypes, Own = unknown> {
  /** Shape and size limits. A step whose result fails them is refused, so what is stored opens. */
  schemas: { [Part in 'state' | 'dials' | 'shared']: z.ZodMiniType<T[Part]> };
  /** By name, each a `Move`, or just the `make` of one that is always legal and never listed. */
  moves: Own;
  /** Most urgent first. The page goes to the first machine that owes anything. */
  owed?(fight: Fight<T>): Owed<ActionOf<Own>>[];
  /** Resets the dials that an action has used up or outdated. It is part of the step, so Undo restores them. */
  spendDials?(fight: DialledFight<T>, action: ActionOf<Own>): void;
  startShared(): T['shared'];
  /** The part of what is shared that outlives a reset: the weather and the optional rules. */
  settingsOf?(shared: T['shared']): Partial<T['shared']>;
  /** Likewise for a machine's state: what its crew are trained in and, unless it goes on `alone`, what tows it. */
  setUpOf?(state: T['state'], alone?: boolean): Partial<T['state']>;
  /** An undamaged machine. Each call returns new objects. */
  start(entrant: Entrant<T>): Pick<T, 'state' | 'dials'>;
  /** Called once a machine has been added to `fight.machines`. */
  afterJoining?(fight: Fight<T>, machine: Fighter<T>): void;
  /** Called once a machine has been taken out, to drop whatever still names it. */
  afterLeaving?(fight: Fight<T>, machine: Fighter<T>): void;
  /** Its line in the overview: "40 mph, left leg 3 of 10". */
  status(machine: Fighter<T>, fight: Fight<T>): string;
  /** Whether it is out of the fight. */
  isOut(machine: Fighter<T>): boolean;
  /** The ids of those whose move it is. */
  toMove(fight: Fight<T>): string[];
  /** For its drawing and its printed sheet. */
  damage(machine: Fighter<T>): Damage;
  /** The ids of the rules that the fight uses in place of the usual ones, for its printed sheets. */
  variants?(fight: Fight<T>): string[];
  /** What a side's machines come to: "$125,700", "TV 760". */
  worth(side: readonly Entrant<T>[]): string;
  aftermath: Aftermath<T>;
}

export function fighter<Machine extends { id: string }>(
  fight: { machines: readonly Machine[] },
  id: string,
): Machine {
  const found = fight.machines.find((machine) => machine.id === id);
  if (!found) throw new Refusal('That machine is no longer in the fight.');
  return found;
}

/** A draft for moves to change. Only the designs are shared with the original. */
export function copyFight<Copied extends Fight>(fight: Copied): Copied {
  const machines = fight.machines.map((machine) => ({
    ...machine,
    state: copied(machine.state),
    dials: copied((machine as Dialled).dials),
  }));
  const draft = { ...fight, shared: copied(fight.shared), machines };
  if (fight.tally) draft.tally = copied(fight.tally);
  if (fight.ended) draft.ended = copied(fight.ended);
  return draft;
}

/** The arguments of a move that one machine makes. */
export interface By {
  machine: string;
}

/** A `Move` as the machine that makes the move sees it. `Args` leaves out `machine`. */
interface MachineMove<T extends FightTypes, Args> {
  byHand?: boolean;
  list?(dials: T['dials'], machine: Fighter<T>, fight: Fight<T>): NoInfer<Args>[];
  whyNot?(machine: Fighter<T>, args: Args, fight: Fight<T>): string | undefined;
  make(machine: Fighter<T>, args: Args, table: Table, fight: Fight<T>): void;
}

/** Makes the moves of one machine. Only one by hand is open to a machine that is out. */
export function machineMoves<T extends FightTypes>(
  whyOut: (machine: Fighter<T>) => string | undefined,
): <Args = object>(own: MachineMove<T, Args>) => Move<T, Args & By> {
  return (own) => ({
    byHand: own.byHand,
    list: (fight, machine, dials) =>
      (own.list?.(dials, machine, fight) ?? []).map((args) => ({ ...args, machine: machine.id })),
    whyNot(fight, args) {
      const machine = fighter(fight, args.machine);
      return (own.byHand ? undefined : whyOut(machine)) ?? own.whyNot?.(machine, args, fight);
    },
    make: (fight, args, table) => own.make(fighter(fight, args.machine), args, table, fight),
  });
}
