import type { Fight, Fighter, Move, RuleSet } from '@/core/fight/fight';
import { dollars } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { switchAutomatic } from '@/games/car-wars/fight/gunnery/automatic';
import { collide } from '@/games/car-wars/fight/collisions/collisions';
import { sharedSchema, startShared, type Shared } from '@/games/car-wars/fight/conditions';
import { runOver } from '@/games/car-wars/fight/movement/counters';
import { dialsSchema, startDials, type Dials } from '@/games/car-wars/fight/dials';
import {
  changeSpeed,
  manoeuvre,
  meetHazard,
  setSpeed,
  takeControls,
} from '@/games/car-wars/fight/movement/driving';
import { promptsOf, rollDue, waiveDue } from '@/games/car-wars/fight/due';
import { fire } from '@/games/car-wars/fight/gunnery/firing';
import { flip } from '@/games/car-wars/fight/flags';
import { handlingClass } from '@/games/car-wars/fight/movement/handling';
import { takeHit } from '@/games/car-wars/fight/damage/hits';
import { damageOf, setLeft } from '@/games/car-wars/fight/damage/record';
import { statusOf } from '@/games/car-wars/fight/status';
import type { Arena, Scene, Unit } from '@/games/car-wars/fight/scene';
import * as sequence from '@/games/car-wars/fight/sequence';
import { isOut } from '@/games/car-wars/fight/crew';
import { startState, stateSchema, type State } from '@/games/car-wars/fight/state';
import { passBetween, stomp, twist } from './walker/fight/moves';
import { anatomyOf, type AnyVehicle } from './anatomy';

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

export function arenaOf(fight: Fight<CarWars>): Arena {
  return { fight, units: fight.machines.map(unitOf) };
}

/** A rule as a move of the fight. Its verdict ends with any roll that it has called for. */
function move<Args = void>(rule: (scene: Scene, args: Args) => void): Move<CarWars, Args> {
  return (fight, args, table) => {
    const scene = { ...table, ...arenaOf(fight) };
    const waited = new Map(scene.units.map(({ id, state }) => [id, new Set(state.waiting)]));
    rule(scene, args);
    const units = scene.units.filter(({ id, state }) =>
      state.waiting.some((due) => !waited.get(id)?.has(due)),
    );
    for (const { label, title } of promptsOf({ fight, units })) {
      table.verdict(`${title} is due for ${label}.`);
    }
  };
}

const moves = {
  rollReflexes: move(sequence.rollReflexes),
  advance: move(sequence.advance),
  nextPhase: move(sequence.nextPhase),
  endTurn: move(sequence.endTurn),
  setConditions: move(sequence.setConditions),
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
    const next = sequence.nextToMove(arenaOf(fight));
    return next ? [next.id] : [];
  },
  damage: (machine) => damageOf(unitOf(machine)),
  worth: (side) => dollars(sumBy(side, ({ design }) => anatomyOf(design).figures.cost)),
};
