import { Refusal } from '@/core/refusal';

// A migration works on plain JSON. It imports no game and reads no catalogue, because those move on
// and what was stored does not: each names the shapes that it meets, and holds its own figures.

export type Json = Record<string, unknown>;

/** A migration trusts the shapes that it names, so damaged data may trip it. */
export function trusting<Result>(migrate: () => Result): Result {
  try {
    return migrate();
  } catch (failure) {
    throw failure instanceof TypeError ? new Refusal('Its data is damaged.') : failure;
  }
}

/** A fight at one moment of its log. */
export interface Snapshot<State = Json, Dials = Json> {
  turn: number;
  shared: Json;
  machines: {
    id: string;
    game: string;
    /** Still in the older format, with its defaults filled in unless it came in a link. */
    readonly design: Json;
    label: string;
    side: string;
    state: State;
    dials: Dials;
  }[];
  joined: number;
}

/** The rule set of each game of formats 1 and 2. */
export const RULE_SET_OF: Readonly<Record<string, string>> = {
  walker: 'car-wars',
  car: 'car-wars',
  cycle: 'car-wars',
  trike: 'car-wars',
  warbot: 'warbot',
  warband: 'warbot',
  gear: 'gear',
  'missile-walker': 'missile-walker',
};
