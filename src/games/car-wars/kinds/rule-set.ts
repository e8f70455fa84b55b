import type { Fight, Fighter, Move, RuleSet } from '@/core/fight/fight';
import { dollars } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { collide } from '@/games/car-wars/fight/collisions';
import type { Combat, Play, Unit } from '@/games/car-wars/fight/combat';
import { sharedSchema, startShared, type Shared } from '@/games/car-wars/fight/conditions';
import { isOut } from '@/games/car-wars/fight/crew';
import { takeHit } from '@/games/car-wars/fight/damage/hits';
import { dialsSchema, startDials, type Dials } from '@/games/car-wars/fight/dials';
import { promptsOf, rollDue, waiveDue } from '@/games/car-wars/fight/due';
import { fire, switchAutomatic } from '@/games/car-wars/fight/gunnery/firing';
import {
  changeSpeed,
  manoeuvre,
  meetHazard,
  setSpeed,
  takeControls,
} from '@/games/car-wars/fight/movement/driving';
import { handlingClass } from '@/games/car-wars/fight/movement/handling';
import { runOver } from '@/games/car-wars/fight/movement/road-hazards';
import { damageOf, flip, setLeft, statusOf } from '@/games/car-wars/fight/record';
import { startState, stateSchema, type State } from '@/games/car-wars/fight/state';
import {
  advance,
  endTurn,
  nextPhase,
  nextToMove,
  rollReflexes,
  setConditions,
} from '@/games/car-wars/fight/turn';
import { anatomyOf, type AnyVehicle } from './anatomy';
import { passBetween, stomp, twist } from './walker/fight/moves';

export interface CarWars {
  design: AnyVehicle;
  state: State;
  dials: Dials;
  readableDials: Dials;
  shared: Shared;
}

export function unitOf({ id, label, side, design, state, dials }: Fighter<CarWars>): Unit {
  return { id, label, side, anatomy: anatomyOf(design), state, dials };
}

export function combatOf(fight: Fight<CarWars>): Combat {
  return { fight, units: fight.machines.map(unitOf) };
}

/** A rule as a move of the fight. Its verdict ends with any roll that it has called for. */
function move<Args = void>(rule: (play: Play, args: Args) => void): Move<CarWars, Args> {
  return (fight, args, table) => {
    const play = { ...table, ...combatOf(fight) };
    const waited = new Map(play.units.map(({ id, state }) => [id, new Set(state.waiting)]));
    rule(play, args);
    const units = play.units.filter(({ id, state }) =>
      state.waiting.some((due) => !waited.get(id)?.has(due)),
    );
    for (const { label, title } of promptsOf({ fight, units })) {
      table.verdict(`${title} is due for ${label}.`);
    }
  };
}

const moves = {
  rollReflexes: move(rollReflexes),
  advance: move(advance),
  nextPhase: move(nextPhase),
  endTurn: move(endTurn),
  setConditions: move(setConditions),
  changeSpeed: move(changeSpeed),
  setSpeed: move(setSpeed),
  manoeuvre: move(manoeuvre),
  meetHazard: move(meetHazard),
  runOver: move(runOver),
  takeControls: move(takeControls),
  rollDue: move(rollDue),
  waiveDue: move(waiveDue),
  fire: move(fire),
  switchAutomatic: move(switchAutomatic),
  takeHit: move(takeHit),
  collide: move(collide),
  twist: move(twist),
  stomp: move(stomp),
  passBetween: move(passBetween),
  setLeft: move(setLeft),
  flip: move(flip),
};

export type CarWarsMoves = typeof moves;

export const carWarsRules: RuleSet<CarWars, CarWarsMoves> = {
  schemas: { state: stateSchema, dials: dialsSchema, shared: sharedSchema },
  moves,
  startShared,
  settingsOf: ({ weather, ground, night, concussion }) => ({ weather, ground, night, concussion }),
  start: () => ({ state: startState(), dials: startDials() }),
  afterJoining(fight, machine) {
    machine.state.status = handlingClass(unitOf(machine), fight.shared);
  },
  status: (machine) => statusOf(unitOf(machine)),
  isOut: (machine) => isOut(unitOf(machine)),
  toMove(fight) {
    const next = nextToMove(combatOf(fight));
    return next ? [next.id] : [];
  },
  damage: (machine) => damageOf(unitOf(machine)),
  worth: (side) => dollars(sumBy(side, ({ design }) => anatomyOf(design).figures.cost)),
};
