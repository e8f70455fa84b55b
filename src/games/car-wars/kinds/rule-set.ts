import {
  fighter,
  type Action,
  type Fight,
  type Fighter,
  type By,
  type Move,
  type Owed,
  type RuleSet,
} from '@/core/fight/fight';
import { dollars } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { unitIn, type Combat, type UnitMove, type Unit } from '@/games/car-wars/fight/combat';
import { sharedSchema, startShared } from '@/games/car-wars/fight/conditions';
import { isOut } from '@/games/car-wars/fight/crew';
import {
  DIALLED,
  dialsSchema,
  spendDials,
  startDials,
  type Dials,
} from '@/games/car-wars/fight/dials';
import { promptsOf, rollFirst } from '@/games/car-wars/fight/due';
import { followTower, settle, tidyUp } from '@/games/car-wars/fight/map/settle';
import { clearedMap, enter } from '@/games/car-wars/fight/map/setup';
import { handlingClass } from '@/games/car-wars/fight/movement/handling';
import {
  UNIT_MOVES,
  TABLE_MOVES,
  type MovesWith,
  type TableMove,
  type VehicleFight,
} from '@/games/car-wars/fight/moves';
import { remainsOf, statusOf } from '@/games/car-wars/fight/record';
import * as aftermath from '@/games/car-wars/fight/repairs/aftermath';
import { billOf } from '@/games/car-wars/fight/repairs/bill';
import { startState } from '@/games/car-wars/fight/state';
import { nextToMove } from '@/games/car-wars/fight/turn';
import { anatomyOf, type AnyVehicle } from './anatomy';
import { WALKER_MOVES } from './walker/fight/moves';
import { twistingSchema, withTorso, type Twisting } from './walker/fight/torso';

/** Every machine's state has what any kind adds, so that all are stored alike. */
export interface CarWars extends VehicleFight {
  design: AnyVehicle;
  state: Twisting;
}

export type CarWarsMoves = MovesWith<typeof WALKER_MOVES, CarWars>;

const EVERY_UNIT_MOVE: Record<string, UnitMove> = { ...UNIT_MOVES, ...WALKER_MOVES };
const LISTERS: Record<string, (combat: Combat, unit: Unit, dials: Dials) => object[]> = DIALLED;

function unitOf({ id, label, side, design, state }: Fighter<CarWars>): Unit {
  return { id, label, side, anatomy: anatomyOf(design), state };
}

export function combatOf(fight: Fight<CarWars>): Combat {
  return { fight, units: fight.machines.map(unitOf) };
}

function newlyDueText({ fight, units }: Combat, waited: Set<object>): string {
  const called = units.filter(({ state }) => state.waiting.some((due) => !waited.has(due)));
  const prompts = promptsOf({ fight, units: called });
  return prompts.map(({ label, title }) => `${title} is due for ${label}.`).join(' ');
}

/** Its verdict ends with any roll that it has called for. */
function tableMove<Args>(move: TableMove<Args>): Move<CarWars, Args> {
  return {
    byHand: move.byHand,
    whyNot: (fight, args) => move.whyNot?.(combatOf(fight), args),
    make(fight, args, table) {
      const play = { ...table, ...combatOf(fight) };
      const waited = new Set(play.units.flatMap(({ state }) => state.waiting));
      move.make(play, args);
      (move.byHand ? tidyUp : settle)(play);
      table.verdict(() => newlyDueText(play, waited));
    },
  };
}

function machineMove(move: UnitMove, name: string): Move<CarWars, By> {
  return {
    ...tableMove<By>({
      byHand: move.byHand,
      whyNot: (combat, args) => move.whyNot?.(combat, unitIn(combat, args.machine), args),
      make: (play, args) => move.make(play, unitIn(play, args.machine), args),
    }),
    list(fight, { id: machine }, dials) {
      const combat = combatOf(fight);
      const unit = unitIn(combat, machine);
      const choices = LISTERS[name]?.(combat, unit, dials) ?? move.choices?.(combat, unit) ?? [];
      return choices.map((args) => ({ machine, ...args }));
    },
  };
}

const moves = Object.fromEntries([
  ...Object.entries<TableMove>(TABLE_MOVES).map(([name, move]) => [name, tableMove(move)]),
  ...Object.entries(EVERY_UNIT_MOVE).map(([name, move]) => [name, machineMove(move, name)]),
]) as CarWarsMoves;

/** A rig is on one side. The rules see only machines' states, so that is settled here. */
const hitch: CarWarsMoves['hitch']['make'] = (fight, args, table) => {
  moves.hitch.make(fight, args, table);
  const trailer = fighter(fight, args.machine);
  const { side } = fighter(fight, args.to ?? trailer.id);
  if (side !== trailer.side) table.verdict(`It joins ${side}.`);
  trailer.side = side;
};

function actorOf({ args }: Action): string | undefined {
  return (args as { machine?: string } | undefined)?.machine;
}

/** A roll that is due holds up the clock, and most of what its own machine might do. */
function rollOwedBy(unit: Unit): Owed[] {
  const reason = rollFirst(unit);
  const holdsUp = (action: Action) =>
    action.move === 'nextPhase' ||
    action.move === 'endTurn' ||
    (actorOf(action) === unit.id && EVERY_UNIT_MOVE[action.move]?.waits === true);
  return reason ? [{ machine: unit.id, reason, holdsUp }] : [];
}

export const carWarsRules: RuleSet<CarWars, CarWarsMoves> = {
  schemas: { state: twistingSchema, dials: dialsSchema, shared: sharedSchema },
  moves: { ...moves, hitch: { ...moves.hitch, make: hitch } },
  owed: (fight) => fight.machines.map(unitOf).flatMap(rollOwedBy),
  spendDials({ machines }, action) {
    const actor = machines.find(({ id }) => id === actorOf(action));
    if (actor) spendDials(actor.dials, action.move);
  },
  startShared,
  settingsOf({ weather, ground, night, concussion, map }) {
    return { weather, ground, night, concussion, ...(map && { map: clearedMap(map) }) };
  },
  setUpOf: ({ untrained, towedBy }, alone) => ({
    untrained,
    ...(towedBy && !alone && { towedBy }),
  }),
  start: () => ({ state: withTorso(startState()), dials: startDials() }),
  afterJoining(fight, machine) {
    const unit = unitOf(machine);
    unit.state.status = handlingClass(unit, fight.shared);
    if (unit.state.towedBy) followTower(combatOf(fight), unit);
    else if (fight.shared.map) enter(combatOf(fight), unit);
  },
  afterLeaving({ machines }, { id }) {
    const towed = machines.find(({ state }) => state.towedBy === id)?.state;
    delete towed?.towedBy;
    delete towed?.hauled;
  },
  status: (machine) => statusOf(unitOf(machine)),
  isOut: (machine) => isOut(unitOf(machine)),
  toMove(fight) {
    const next = nextToMove(combatOf(fight));
    return next ? [next.id] : [];
  },
  damage: (machine) => remainsOf(unitOf(machine)),
  aftermath: {
    harm: (machine) => aftermath.harmOf(unitOf(machine)),
    harmIn: 'points of armour and DP',
    isKilled: (machine) => aftermath.isKilled(unitOf(machine)),
    hasEscaped: ({ state }) => state.departed === true,
    crew: (machine) => aftermath.crewOf(unitOf(machine)),
    bill: (machine) => billOf(unitOf(machine)),
    lasting: (machine, repairs) => aftermath.lastingOf(unitOf(machine), repairs),
  },
  worth: (side) => dollars(sumBy(side, ({ design }) => anatomyOf(design).figures.cost)),
};
