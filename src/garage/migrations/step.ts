// A migration works on plain JSON. It imports no game and reads no catalogue, because those move on
// and what was stored does not: each names the shapes that it meets, and holds its own figures.

export type Json = Record<string, unknown>;

/** A fight at one moment of its log. */
export interface Snapshot<State = Json, Dials = Json, Shared = Json, Design = Json> {
  turn: number;
  shared: Shared;
  machines: {
    id: string;
    game: string;
    /** Still in the older format, with its defaults filled in unless it came in a link. */
    readonly design: Design;
    label: string;
    side: string;
    state: State;
    dials: Dials;
  }[];
  joined: number;
}

/** What one format changed in one rule set. Each function changes its argument in place. */
export interface Migration {
  /** A design of any of the rule set's games. In a link, fields that had their defaults are missing. */
  design?(design: object, game: string): void;
  /** Called on every snapshot along a fight's log, so that undo and redo lead to sound ones. */
  snapshot?(fight: Snapshot<object, object, object, object>): void;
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
