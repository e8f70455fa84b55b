import { mover, passMove, takeMove, type OrderOfPlay } from '@/core/fight/order-of-play';
import type { Table } from '@/core/fight/table';
import { counted, figure, listed, signed } from '@/core/format';
import { speedAt, type Speed } from '../speed';
import { MODE_NAMES, PACE_NAMES } from '../terms';
import { takeDamage } from './damage';
import {
  EVADING_BONUS,
  extraActions,
  initiativeTest,
  marginText,
  passes,
  rollTest,
  roughGroundTest,
  skillTest,
} from './rolls';
import {
  actionsLeft,
  byGear,
  freeActions,
  isDestroyed,
  modesOf,
  playLimits,
  worsened,
  type Dials,
  type GearFight,
  type GearInPlay,
  type GearMove,
  type Gears,
} from './state';

const standing = ({ machines }: GearFight) => machines.filter((machine) => !isDestroyed(machine));

export const ORDER: OrderOfPlay<Gears> = {
  /** Highest initiative first, then those that have not rolled. Ties go in the order of joining. */
  inOrder: (fight) =>
    standing(fight).sort((a, b) => (b.state.initiative ?? -1) - (a.state.initiative ?? -1)),
  hasActed: ({ state }) => state.actionsUsed > 0 || state.evading || state.actionsLost,
  isDone: ({ state }) => Boolean(state.passed),
  finish: ({ state }) => void (state.passed = true),
};

export function unplaced(fight: GearFight): GearInPlay[] {
  return standing(fight).filter(({ state }) => state.initiative === undefined);
}

function rollOrder(fight: GearFight, gears: readonly GearInPlay[], table: Table): void {
  for (const machine of gears) {
    const { total } = rollTest(initiativeTest(machine), table);
    machine.state.initiative = Math.min(total, playLimits.total.max);
  }
  table.verdict(() => `Order of play: ${listed(ORDER.inOrder(fight).map(({ label }) => label))}.`);
}

export function whyNoAction({ state }: GearInPlay): string | undefined {
  if (state.actionsLost) return 'The fall has cost this turn’s actions.';
  if (state.evading) return 'A Gear that is evading can do nothing else this turn.';
  if (actionsLeft(state) === 0) return 'No action is left this turn.';
}

export function spendAction(fight: GearFight, machine: GearInPlay): void {
  takeMove(ORDER, fight, machine);
  machine.state.actionsUsed += 1;
}

/** Any other test that the referee calls for. */
export type Trial = Pick<Dials, 'skill' | 'threshold'>;

/** "Ground at Top speed". */
export function speedName({ mode, pace }: Speed): string {
  return `${MODE_NAMES[mode]}${pace === 'still' ? ', still' : ` at ${PACE_NAMES[pace]} speed`}`;
}

const ALL_DONE = 'Every Gear has had its turn.';
const STILL_DOWN = 'It has fallen, and must spend an action to get up.';

export const actionMoves = {
  /** For the Gears that have no place in the order yet. */
  rollInitiative: {
    whyNot: (fight) => (unplaced(fight)[0] ? undefined : 'Every Gear has rolled its initiative.'),
    make(fight, _args, table) {
      table.say('Initiative');
      rollOrder(fight, unplaced(fight), table);
    },
  } as GearMove,

  callNext: {
    whyNot: (fight) => (mover(ORDER, fight) ? undefined : ALL_DONE),
    make(fight, _args, table) {
      passMove(ORDER, fight, table);
      const next = mover(ORDER, fight);
      table.verdict(next ? `${next.label} acts.` : ALL_DONE);
    },
  } as GearMove,

  endTurn(fight: GearFight, _args: unknown, table: Table): void {
    const gears = standing(fight);
    table.say(`Turn ${++fight.turn} begins`);
    for (const { design, label, state } of gears) {
      if (state.stumble < 0) table.say(`${label}’s stumble is over.`);
      if (state.fallen) table.say(`${label} is still down. Getting up takes an action.`);
      Object.assign(state, { actionsUsed: 0, actionsLost: false, evading: false, stumble: 0 });
      state.actions = freeActions(design);
      delete state.passed;
    }
    if (fight.shared.initiativeEachTurn && gears.length > 1) rollOrder(fight, gears, table);
  },

  /** The penalty falls on every action, so it is fixed once the first is taken. */
  declare: byGear<{ actions: number }>({
    whyNot({ label, state: { actionsUsed } }) {
      if (actionsUsed) return `${label} has acted. Extra actions are declared before the first.`;
    },
    make(machine, { actions }, { say }) {
      machine.state.actions = actions;
      const [, penalty] = extraActions(machine);
      const cost = penalty ? `, each at ${signed(penalty)}` : '';
      say(`${machine.label} declares ${counted(actions, 'action')}${cost}`);
    },
  }),

  evade: byGear({
    list: () => [{}],
    whyNot(machine) {
      const { fallen, actionsUsed } = machine.state;
      if (fallen) return 'A fallen Gear cannot evade.';
      if (actionsUsed > 0) return 'A Gear that has fired or acted this turn cannot evade.';
      return whyNoAction(machine);
    },
    make(machine, _args, { say, verdict }, fight) {
      takeMove(ORDER, fight, machine);
      machine.state.evading = true;
      say(`${machine.label} evades`);
      verdict(`Evading: ${signed(EVADING_BONUS)} to defence, and no other action this turn.`);
    },
  }),

  getUp: byGear({
    list: (_dials, { state }) => (state.fallen ? [{}] : []),
    whyNot: (machine) =>
      machine.state.fallen ? whyNoAction(machine) : `${machine.label} is on its feet already.`,
    make(machine, _args, { say }, fight) {
      spendAction(fight, machine);
      machine.state.fallen = false;
      say(`${machine.label} spends an action to get up`);
    },
  }),

  testSkill: byGear<Trial>({
    list: ({ skill, threshold }) => [{ skill, threshold }],
    make(machine, { skill, threshold }, table) {
      table.say(`${machine.label} tests ${skill}`);
      const result = rollTest(skillTest(machine, skill), table);
      const outcome = passes(result, threshold) ? 'Passed' : 'Failed';
      table.verdict(`${outcome}. ${marginText(result, threshold)}.`);
    },
  }),

  setSpeed: byGear<Partial<Speed>>({
    whyNot({ design, label, state }, { mode = state.mode }) {
      if (state.fallen) return STILL_DOWN;
      if (!modesOf(design).includes(mode)) return `${label} has no ${MODE_NAMES[mode]} speed.`;
    },
    make({ label, state }, { mode = state.mode, pace = state.pace }, { say }) {
      Object.assign(state, { mode, pace });
      say(`${label} · ${speedName(state)}`);
    },
  }),

  crossRoughGround: byGear({
    list: () => [{}],
    whyNot({ design, state }) {
      if (state.fallen) return STILL_DOWN;
      if (state.mode === 'walker' || design.topSpeed.ground === 0) {
        return 'On foot, rough ground needs no test. On the SMS it does.';
      }
      if (state.pace === 'still') return 'Standing still, it crosses no ground.';
    },
    make(machine, _args, table, fight) {
      const { design, label, state } = machine;
      const { hexes, threshold, fallDamage } = speedAt(design, 'ground', state.pace);
      const speed = `${PACE_NAMES[state.pace]} speed, ${counted(hexes, 'hex', 'hexes')}`;
      table.say(`${label} crosses rough ground at ${speed}`);
      const result = rollTest(roughGroundTest(machine), table);
      if (result.fumble) {
        takeMove(ORDER, fight, machine);
        Object.assign(state, { fallen: true, actionsLost: true, evading: false, pace: 'still' });
        const working = `Size ${design.size} × (Threshold ${threshold} − 1)`;
        table.say(`It loses this turn’s actions, and takes ${working}.`);
        table.verdict(`It falls: ${figure(fallDamage)} damage.`);
        return takeDamage(machine, fallDamage, { qualities: [] }, table);
      }
      table.say(`${marginText(result, threshold)}.`);
      if (passes(result, threshold)) return table.verdict('It keeps its footing.');
      state.stumble = worsened(state.stumble, threshold - result.total);
      table.verdict(`It stumbles: ${figure(state.stumble)} on every roll this turn.`);
    },
  }),
};
