import type { By, Move } from '@/core/fight/fight';
import type { Vehicle } from '@/games/car-wars/design/schema';
import { collide } from './collisions';
import type { Combat, Play, UnitMove } from './combat';
import type { Shared } from './conditions';
import { takeHit } from './damage/hits';
import type { Dials } from './dials';
import { rollDue, waiveDue } from './due';
import { fire, switchAutomatic } from './gunnery/firing';
import * as setup from './map/setup';
import { DRIVING } from './movement/driving';
import { meetHazard, runOver } from './movement/road-hazards';
import { ON_FOOT } from './on-foot/moves';
import { flip, setLeft } from './record';
import type { State } from './state';
import * as turn from './turn';

/** A move of the whole table. */
export interface TableMove<Args = unknown> {
  /** It is the referee's, who may have more to set before any dice are rolled. */
  byHand?: boolean;
  whyNot?(combat: Combat, args: Args): string | undefined;
  make(play: Play, args: Args): void;
}

export const TABLE_MOVES = {
  rollReflexes: { whyNot: turn.whyNotRollReflexes, make: turn.rollReflexes },
  moveOn: { whyNot: turn.whyNotMoveOn, make: turn.moveOn },
  nextPhase: { whyNot: turn.whyNotNextPhase, make: turn.nextPhase },
  endTurn: { whyNot: turn.whyNotEndTurn, make: turn.endTurn },
  setConditions: { make: turn.setConditions },
  startMap: { byHand: true, make: setup.startMap },
  leaveMap: { byHand: true, make: setup.leaveMap },
  setWall: { byHand: true, make: setup.setWall },
  setCounter: { byHand: true, make: setup.setCounter },
  removeFromMap: { byHand: true, make: setup.removeFromMap },
} satisfies Record<string, TableMove<never>>;

/** The moves of every kind of vehicle. */
export const UNIT_MOVES = {
  ...DRIVING,
  meetHazard,
  runOver,
  rollDue,
  waiveDue,
  fire,
  switchAutomatic,
  takeHit,
  collide,
  setLeft,
  flip,
  ...ON_FOOT,
  place: setup.place,
  hitch: setup.hitch,
};

export interface VehicleFight {
  design: Vehicle;
  state: State;
  dials: Dials;
  shared: Shared;
}

type TableMoves = typeof TABLE_MOVES;

type OfTable<T extends VehicleFight, Taken extends unknown[]> = [Taken] extends [[Play]]
  ? Move<T, void>
  : Move<T, Taken[1]>;

type OfMachines<T extends VehicleFight, Moves> = {
  [Name in keyof Moves]: Moves[Name] extends UnitMove<infer Args> ? Move<T, Args & By> : never;
};

/** The table's moves and the machines', with any that a kind adds, as a rule set has them. */
export type MovesWith<Own, T extends VehicleFight = VehicleFight> = {
  [Name in keyof TableMoves]: OfTable<T, Parameters<TableMoves[Name]['make']>>;
} & OfMachines<T, typeof UNIT_MOVES & Own>;
