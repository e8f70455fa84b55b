import { fighter, type By } from '@/core/fight/fight';
import { mover, passMove, takeMove, type OrderOfPlay } from '@/core/fight/order-of-play';
import type { Table } from '@/core/fight/table';
import { counted, figure, listed, signed } from '@/core/format';
import { speedAt } from '../speed';
import { MODE_NAMES, PACE_NAMES, type Mode, type Pace } from '../terms';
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
import { freeActions, isDestroyed, playLimits, worsened } from './state';
import type { GearFight, GearInPlay, GearMove, Gears, Skill } from './state';

const standing = ({ machines }: GearFight) => machines.filter((machine) => !isDestroyed(machine));

export const ORDER: OrderOfPlay<Gears> = {
  /** Highest initiative first, then those that have not rolled. Ties go in the order of joining. */
  inOrder: (fight) =>
    standing(fight).sort((a, b) => (b.state.initiative ?? -1) - (a.state.initiative ?? -1)),
  hasActed: ({ state }) => state.actionsUsed > 0 || state.evading || state.actionsLost,
  isDone: ({ state }) => Boolean(state.passed),
  finish: ({ state }) => void (state.passed = true),
};

export function isOrderRolled(fight: GearFight): boolean {
  return ORDER.inOrder(fight).every(({ state }) => state.initiative !== undefined);
}

function rollOrder(fight: GearFight, gears: readonly GearInPlay[], table: Table): void {
  for (const machine of gears) {
    const { total } = rollTest(initiativeTest(machine), table);
    machine.state.initiative = Math.min(total, playLimits.total.max);
  }
  table.verdict(() => `Order of play: ${listed(ORDER.inOrder(fight).map(({ label }) => label))}.`);
}

/** For the Gears that have no place in the order yet. */
const rollInitiative: GearMove = (fight, _args, table) => {
  table.say('Initiative');
  const unplaced = standing(fight).filter(({ state }) => state.initiative === undefined);
  rollOrder(fight, unplaced, table);
};

const callNext: GearMove = (fight, _args, table) => {
  const present = mover(ORDER, fight);
  if (!present) return;
  passMove(ORDER, fight, present, table);
  const next = mover(ORDER, fight);
  table.verdict(next ? `${next.label} acts.` : 'Every Gear has had its turn.');
};

const endTurn: GearMove = (fight, _args, table) => {
  const gears = standing(fight);
  fight.turn++;
  table.say(`Turn ${fight.turn} begins`);
  for (const { design, label, state } of gears) {
    if (state.stumble < 0) table.say(`${label}’s stumble is over.`);
    if (state.fallen) table.say(`${label} is still down. Getting up takes an action.`);
    Object.assign(state, { actionsUsed: 0, actionsLost: false, evading: false, stumble: 0 });
    state.actions = freeActions(design);
    delete state.passed;
  }
  if (fight.shared.initiativeEachTurn && gears.length > 1) rollOrder(fight, gears, table);
};

export function spendAction(fight: GearFight, machine: GearInPlay): void {
  takeMove(ORDER, fight, machine);
  machine.state.actionsUsed += 1;
}

const declare: GearMove<By & { actions: number }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  machine.state.actions = args.actions;
  const [, penalty] = extraActions(machine);
  table.say(
    `${machine.label} declares ${counted(args.actions, 'action')}${penalty ? `, each at ${signed(penalty)}` : ''}`,
  );
};

const evade: GearMove<By> = (fight, by, table) => {
  const machine = fighter(fight, by.machine);
  takeMove(ORDER, fight, machine);
  machine.state.evading = true;
  table.say(`${machine.label} evades`);
  table.verdict(`Evading: ${signed(EVADING_BONUS)} to defence, and no other action this turn.`);
};

const getUp: GearMove<By> = (fight, by, table) => {
  const machine = fighter(fight, by.machine);
  spendAction(fight, machine);
  machine.state.fallen = false;
  table.say(`${machine.label} spends an action to get up`);
};

/** Any other test that the referee calls for. */
export interface Trial {
  skill: Skill;
  threshold: number;
}

const testSkill: GearMove<By & Trial> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const { skill, threshold } = args;
  table.say(`${machine.label} tests ${skill}`);
  const result = rollTest(skillTest(machine, skill), table);
  table.verdict(
    `${passes(result, threshold) ? 'Passed' : 'Failed'}. ${marginText(result, threshold)}.`,
  );
};

export interface Speed {
  mode: Mode;
  pace: Pace;
}

/** "Ground at Top speed". */
export function speedName({ mode, pace }: Speed): string {
  return pace === 'still'
    ? `${MODE_NAMES[mode]}, still`
    : `${MODE_NAMES[mode]} at ${PACE_NAMES[pace]} speed`;
}

const setSpeed: GearMove<By & Partial<Speed>> = (fight, args, table) => {
  const { label, state } = fighter(fight, args.machine);
  const { mode = state.mode, pace = state.pace } = args;
  Object.assign(state, { mode, pace });
  table.say(`${label} · ${speedName(state)}`);
};

const crossRoughGround: GearMove<By> = (fight, by, table) => {
  const machine = fighter(fight, by.machine);
  const { design, label, state } = machine;
  const { hexes, threshold, fallDamage } = speedAt(design, 'ground', state.pace);
  table.say(
    `${label} crosses rough ground at ${PACE_NAMES[state.pace]} speed, ${counted(hexes, 'hex', 'hexes')}`,
  );
  const result = rollTest(roughGroundTest(machine), table);
  if (result.fumble) {
    takeMove(ORDER, fight, machine);
    Object.assign(state, { fallen: true, actionsLost: true, evading: false, pace: 'still' });
    table.say(
      `It loses this turn’s actions, and takes Size ${design.size} × (Threshold ${threshold} − 1).`,
    );
    table.verdict(`It falls: ${figure(fallDamage)} damage.`);
    return takeDamage(machine, fallDamage, { qualities: [] }, table);
  }
  table.say(`${marginText(result, threshold)}.`);
  if (passes(result, threshold)) return table.verdict('It keeps its footing.');
  state.stumble = worsened(state.stumble, threshold - result.total);
  table.verdict(`It stumbles: ${figure(state.stumble)} on every roll this turn.`);
};

export const turnMoves = { rollInitiative, callNext, endTurn };

export const actionMoves = { setSpeed, crossRoughGround, declare, evade, getUp, testSkill };
