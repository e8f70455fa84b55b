import { fighter } from '@/core/fight/fight';
import type { By } from '@/core/fight/machine-moves';
import { takeMove } from '@/core/fight/order-of-play';
import type { Table } from '@/core/fight/table';
import { counted, figure, signed } from '@/core/format';
import { speedAt } from '../speed';
import { MODE_NAMES, PACE_NAMES, type Mode, type Pace } from '../terms';
import { takeDamage } from './damage';
import { EVADING_BONUS, extraActions, marginText, passes, rollTest } from './rolls';
import { roughGroundTest, skillTest } from './rolls';
import { worsened, type GearFight, type GearInPlay, type Skill } from './state';
import { ORDER } from './turn';

export function spendAction(fight: GearFight, machine: GearInPlay): void {
  takeMove(ORDER, fight, machine);
  machine.state.actionsUsed += 1;
}

export function declare(fight: GearFight, args: By & { actions: number }, table: Table): void {
  const machine = fighter(fight, args.machine);
  machine.state.actions = args.actions;
  const [, penalty] = extraActions(machine);
  table.say(
    `${machine.label} declares ${counted(args.actions, 'action')}${penalty ? `, each at ${signed(penalty)}` : ''}`,
  );
}

export function evade(fight: GearFight, by: By, table: Table): void {
  const machine = fighter(fight, by.machine);
  takeMove(ORDER, fight, machine);
  machine.state.evading = true;
  table.say(`${machine.label} evades`);
  table.verdict(`Evading: ${signed(EVADING_BONUS)} to defence, and no other action this turn.`);
}

export function getUp(fight: GearFight, by: By, table: Table): void {
  const machine = fighter(fight, by.machine);
  spendAction(fight, machine);
  machine.state.fallen = false;
  table.say(`${machine.label} spends an action to get up`);
}

/** Any other test that the referee calls for. */
export interface Trial {
  skill: Skill;
  threshold: number;
}

export function testSkill(fight: GearFight, args: By & Trial, table: Table): void {
  const machine = fighter(fight, args.machine);
  const { skill, threshold } = args;
  table.say(`${machine.label} tests ${skill}`);
  const result = rollTest(skillTest(machine, skill), table);
  table.verdict(
    `${passes(result, threshold) ? 'Passed' : 'Failed'}. ${marginText(result, threshold)}.`,
  );
}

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

export function setSpeed(fight: GearFight, args: By & Partial<Speed>, table: Table): void {
  const { label, state } = fighter(fight, args.machine);
  const { mode = state.mode, pace = state.pace } = args;
  Object.assign(state, { mode, pace });
  table.say(`${label} · ${speedName(state)}`);
}

export function crossRoughGround(fight: GearFight, by: By, table: Table): void {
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
}
