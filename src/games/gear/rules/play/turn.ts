import { mover, passMove, type OrderOfPlay } from '@/core/fight/order-of-play';
import type { Table } from '@/core/fight/table';
import { listed } from '@/core/format';
import { initiativeTest, rollTest } from './rolls';
import { freeActions, isDestroyed, playLimits } from './state';
import type { GearFight, GearInPlay, Gears } from './state';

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
export function rollInitiative(fight: GearFight, _args: unknown, table: Table): void {
  table.say('Initiative');
  const unplaced = standing(fight).filter(({ state }) => state.initiative === undefined);
  rollOrder(fight, unplaced, table);
}

export function callNext(fight: GearFight, _args: unknown, table: Table): void {
  const present = mover(ORDER, fight);
  if (!present) return;
  passMove(ORDER, fight, present);
  table.say(`${present.label} has had its turn`);
  const next = mover(ORDER, fight);
  table.verdict(next ? `${next.label} acts.` : 'Every Gear has had its turn.');
}

export function endTurn(fight: GearFight, _args: unknown, table: Table): void {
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
}
