import type * as z from 'zod/mini';
import type { Roll } from './dice';

/** What a rule may ask of the table: dice, and a line in the log. */
export interface Table {
  roll: Roll;
  /** Records a step of the working. The first line of an event is its heading. */
  say: (line: string) => void;
}

/** A machine in play: a frozen copy of its design, and all that has happened to it. */
export interface InPlay<Design, State> {
  design: Design;
  state: State;
}

/**
 * Play is pure: the same state, event and dice give the same result. With real dice an event is
 * run again for each roll that it asks for. A rule throws a `Refusal` for an event it forbids.
 */
export interface PlayRules<Design = unknown, State = unknown, Event = unknown> {
  stateSchema: z.ZodMiniType<State>;
  start(design: Design): State;
  apply(machine: InPlay<Design, State>, event: Event, table: Table): State;
  /** An event that lands on another machine of the same game. Returns both new states. */
  attack?(
    attacker: InPlay<Design, State>,
    target: InPlay<Design, State>,
    event: Event,
    table: Table,
  ): [attacker: State, target: State];
  /** A few words on how it stands, for the list of machines: "Turn 3, 40 mph". */
  status(machine: InPlay<Design, State>): string;
}
