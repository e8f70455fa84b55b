import * as turn from '@/games/car-wars/fight/turn';
import {
  fighter,
  type Action,
  type DialledFight,
  type Fight,
  type Fighter,
  type By,
  type Rule as TableRule,
  type Owed,
  type RuleSet,
} from '@/core/fight/fight';
import { dollars } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { collide } from '@/games/car-wars/fight/collisions';
import {
  unitIn,
  type Combat,
  type Play,
  type Rule,
  type Unit,
} from '@/games/car-wars/fight/combat';
import { PHASES, sharedSchema, startShared, type Shared } from '@/games/car-wars/fight/conditions';
import { isOut } from '@/games/car-wars/fight/crew';
import { takeHit } from '@/games/car-wars/fight/damage/hits';
import {
  aimOf,
  DIALLED,
  dialsSchema,
  spendDials,
  startDials,
  type Dials,
} from '@/games/car-wars/fight/dials';
import { promptsOf, rollDue, rollFirst, waiveDue } from '@/games/car-wars/fight/due';
import { automaticVolleys, fire, switchAutomatic } from '@/games/car-wars/fight/gunnery/firing';
import { followTower, settle, tidyUp } from '@/games/car-wars/fight/map/settle';
import * as setup from '@/games/car-wars/fight/map/setup';
import {
  advance,
  changeSpeed,
  manoeuvre,
  setSpeed,
  takeControls,
  wheelRound,
} from '@/games/car-wars/fight/movement/driving';
import { handlingClass } from '@/games/car-wars/fight/movement/handling';
import { meetHazard, runOver } from '@/games/car-wars/fight/movement/road-hazards';
import { ON_FOOT } from '@/games/car-wars/fight/on-foot/moves';
import { flip, remainsOf, setLeft, statusOf } from '@/games/car-wars/fight/record';
import * as aftermath from '@/games/car-wars/fight/repairs/aftermath';
import { billOf } from '@/games/car-wars/fight/repairs/bill';
import { startState, stateSchema, type State } from '@/games/car-wars/fight/state';
import { anatomyOf, type AnyVehicle } from './anatomy';
import { passBetween, stomp, twist } from './walker/fight/moves';

export interface CarWars {
  design: AnyVehicle;
  state: State;
  dials: Dials;
  shared: Shared;
}

function unitOf({ id, label, side, design, state }: Fighter<CarWars>): Unit {
  return { id, label, side, anatomy: anatomyOf(design), state };
}

export function combatOf(fight: Fight<CarWars>): Combat {
  return { fight, units: fight.machines.map(unitOf) };
}

/** The end of the turn, with each machine's automatic fire going where it is dialled, or along its line. */
export function turnEndOf(fight: DialledFight<CarWars>): turn.TurnEnd {
  const combat = combatOf(fight);
  const automatic = combat.units.flatMap((unit) => {
    const { dials } = fighter(fight, unit.id);
    if (fight.shared.map && !dials.overruled) return [];
    const aim = aimOf(combat, unit, dials);
    return automaticVolleys(unit).map(({ id }) => ({ machine: unit.id, volley: id, ...aim }));
  });
  return { automatic };
}

/** A move of the whole table. Its verdict ends with any roll that it has called for. */
function tableMove<Args = void>(
  make: (play: Play, args: Args) => void,
  byHand: boolean = false,
): TableRule<CarWars, Args> {
  const settled: TableRule<CarWars, Args>['make'] = (fight, args, table) => {
    const play = { ...table, ...combatOf(fight) };
    const waited = new Set(play.units.flatMap(({ state }) => state.waiting));
    make(play, args);
    // The referee may have more to set before any dice are rolled.
    (byHand ? tidyUp : settle)(play);
    table.verdict(() => {
      const units = play.units.filter(({ state }) => state.waiting.some((due) => !waited.has(due)));
      return promptsOf({ fight, units })
        .map(({ label, title }) => `${title} is due for ${label}.`)
        .join(' ');
    });
  };
  return { byHand, make: settled };
}

const RULES = {
  changeSpeed,
  setSpeed,
  advance,
  manoeuvre,
  takeControls,
  wheelRound,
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
  twist,
  stomp,
  passBetween,
};

type Rules = typeof RULES;
type ArgsFor<Name extends keyof Rules> = Parameters<Rules[Name]['make']>[2];
type MachineMoves = { [Name in keyof Rules]: TableRule<CarWars, ArgsFor<Name> & By> };

type Lister<Args> = (combat: Combat, unit: Unit, dials: Dials) => Args[];
const listers: { [Name in keyof Rules]?: Lister<ArgsFor<Name>> } = DIALLED;

function machineMove(rule: Rule, name: keyof Rules): TableRule<CarWars, By> {
  return {
    ...tableMove<By>(
      (play, args) => rule.make(play, unitIn(play, args.machine), args),
      rule.byHand,
    ),
    list(fight, { id: machine }, dials) {
      const combat = combatOf(fight);
      const unit = unitIn(combat, machine);
      const choices = listers[name]?.(combat, unit, dials) ?? rule.choices?.(combat, unit) ?? [];
      return choices.map((args) => ({ machine, ...args }));
    },
    whyNot(fight, args) {
      const combat = combatOf(fight);
      return rule.whyNot?.(combat, unitIn(combat, args.machine), args);
    },
  };
}

const machineMoves = Object.fromEntries(
  (Object.keys(RULES) as (keyof Rules)[]).map((name) => [name, machineMove(RULES[name], name)]),
) as unknown as MachineMoves;

/** A rig is on one side. The rules see only machines' states, so that is settled here. */
const hitch: MachineMoves['hitch']['make'] = (fight, args, table) => {
  machineMoves.hitch.make(fight, args, table);
  const trailer = fighter(fight, args.machine);
  const { side } = fighter(fight, args.to ?? trailer.id);
  if (side !== trailer.side) table.verdict(`It joins ${side}.`);
  trailer.side = side;
};

const moves = {
  rollReflexes: {
    ...tableMove(turn.rollReflexes),
    whyNot: (fight: Fight<CarWars>) =>
      turn.lackReflexes(combatOf(fight))[0] ? undefined : 'Everyone has rolled for reflexes.',
  },
  moveOn: {
    ...tableMove(turn.moveOn),
    whyNot: (fight: Fight<CarWars>) => turn.whyNotMoveOn(combatOf(fight)),
  },
  nextPhase: {
    ...tableMove<turn.TurnEnd>(turn.nextPhase),
    whyNot: (fight: Fight<CarWars>) =>
      fight.shared.phase === PHASES ? turn.whyNotEndTurn(combatOf(fight)) : undefined,
  },
  endTurn: {
    ...tableMove<turn.TurnEnd>(turn.endTurn),
    whyNot: (fight: Fight<CarWars>) => turn.whyNotEndTurn(combatOf(fight)),
  },
  setConditions: tableMove(turn.setConditions),
  startMap: tableMove<{ arena?: string }>(setup.startMap, true),
  leaveMap: tableMove(setup.leaveMap, true),
  setWall: tableMove(setup.setWall, true),
  setCounter: tableMove(setup.setCounter, true),
  removeFromMap: tableMove(setup.removeFromMap, true),
  ...machineMoves,
  hitch: { ...machineMoves.hitch, make: hitch },
};

export type CarWarsMoves = typeof moves;

function actorOf({ args }: Action): string | undefined {
  return (args as { machine?: string } | undefined)?.machine;
}

/** A roll that is due holds up the clock, and most of what its own machine might do. */
function rollOwedBy(unit: Unit): Owed[] {
  const reason = rollFirst(unit);
  const holdsUp = (action: Action) =>
    action.move === 'nextPhase' ||
    action.move === 'endTurn' ||
    (actorOf(action) === unit.id && RULES[action.move as keyof Rules]?.waits === true);
  return reason ? [{ machine: unit.id, reason, holdsUp }] : [];
}

export const carWarsRules: RuleSet<CarWars, CarWarsMoves> = {
  schemas: { state: stateSchema, dials: dialsSchema, shared: sharedSchema },
  moves,
  owed: (fight) => fight.machines.map(unitOf).flatMap(rollOwedBy),
  spendDials({ machines }, action) {
    const actor = machines.find(({ id }) => id === actorOf(action));
    if (actor) spendDials(actor.dials, action.move);
  },
  startShared,
  settingsOf: ({ weather, ground, night, concussion, map }) => ({
    ...{ weather, ground, night, concussion },
    ...(map && { map: setup.clearedMap(map) }),
  }),
  setUpOf: ({ untrained, towedBy }) => ({ untrained, ...(towedBy && { towedBy }) }),
  start: () => ({ state: startState(), dials: startDials() }),
  afterJoining(fight, machine) {
    const unit = unitOf(machine);
    unit.state.status = handlingClass(unit, fight.shared);
    if (unit.state.towedBy) followTower(combatOf(fight), unit);
    else if (fight.shared.map) setup.enter(combatOf(fight), unit);
  },
  afterLeaving({ machines }, { id }) {
    const towed = machines.find(({ state }) => state.towedBy === id)?.state;
    delete towed?.towedBy;
    delete towed?.hauled;
  },
  status: (machine) => statusOf(unitOf(machine)),
  isOut: (machine) => isOut(unitOf(machine)),
  toMove(fight) {
    const next = turn.nextToMove(combatOf(fight));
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
