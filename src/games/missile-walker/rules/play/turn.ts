import type { Table } from '@/core/fight/table';
import { capitalised, counted } from '@/core/format';
import { Refusal } from '@/core/refusal';
import { CONDITIONS } from '../terms';
import { cardName, collectCards, dealCards, orderOfPlay, withoutCards } from './cards';
import { dumpHeat } from './orders';
import { runPower } from './power';
import { CREW_ACTIONS, ready, requireNoStrike } from './state';
import type { By, Machine, SalvoStage, WalkerFight } from './state';

/** A salvo that could have attacked, and did not, has cruised. */
const NEXT_STAGES: Record<SalvoStage, SalvoStage> = {
  'spun up': 'spun up',
  launched: 'ready to attack',
  'ready to attack': 'cruising, ready to attack',
  cruising: 'cruising, ready to attack',
  'cruising, ready to attack': 'cruising, ready to attack',
};

export function nextToAct(fight: WalkerFight): Machine | undefined {
  return orderOfPlay(fight).find(({ state }) => state.progress !== 'done');
}

/** The automatic steps, once a turn. */
function startWalker({ shared }: WalkerFight, machine: Machine, table: Table): void {
  const { label, state } = machine;
  if (state.progress !== 'waiting') return;
  state.progress = 'acting';
  table.say(`${label}’s turn starts.`);
  runPower(machine, table);
  if (state.cold && state.heat >= shared.heatLimit) {
    dumpHeat(machine);
    table.verdict(`${label} can store no more heat, and dumps it.`);
  } else if (state.cold) {
    table.say(`Running cold: ${counted(++state.heat, 'turn')} of heat stored.`);
  }
}

/** A walker may act out of order, as with a Joker or from Hold. Those that have acted are then done. */
export function takeTurn(fight: WalkerFight, machine: Machine, table: Table): void {
  if (machine.state.progress !== 'waiting') return;
  for (const { state } of fight.machines) {
    if (state.progress === 'acting' && state.acted.length > 0) state.progress = 'done';
  }
  startWalker(fight, machine, table);
}

function callNext(fight: WalkerFight, table: Table): void {
  const next = nextToAct(fight);
  if (!next) return table.verdict('Every walker has had its turn.');
  const { card } = next.state;
  table.verdict(`${next.label} acts${card === undefined ? '' : ` on the ${cardName(card)}`}.`);
  startWalker(fight, next, table);
}

/** In the first turn, and for a walker that joins late. */
export function deal(fight: WalkerFight, _args: unknown, table: Table): void {
  requireNoStrike(fight);
  if (withoutCards(fight).length === 0) throw new Refusal('Every walker has its Action Card.');
  table.say('Action Cards are dealt');
  dealCards(fight, table);
  callNext(fight, table);
}

/** Starts the turn of the walker with the highest card, after ending it if it has started. */
export function nextWalker(fight: WalkerFight, _args: unknown, table: Table): void {
  requireNoStrike(fight);
  const present = nextToAct(fight);
  if (!present) throw new Refusal('Every walker has had its turn.');
  if (present.state.progress === 'acting') {
    present.state.progress = 'done';
    table.say(`${present.label} has had its turn`);
  }
  callNext(fight, table);
}

/** For the referee, who has judged that some action did not count. */
export function freeCrew(fight: WalkerFight, by: By, table: Table): void {
  const { label, state } = ready(fight, by);
  Object.assign(state, { acted: [], batteriesLoaded: 0 });
  table.say(`${label} · Everyone is free to act again`);
}

function refresh({ label, state, dials }: Machine, table: Table): void {
  Object.assign(state, { progress: 'waiting', actionsLeft: CREW_ACTIONS, acted: [] });
  Object.assign(state, { batteriesLoaded: 0, paidToRun: false, hot: false });
  for (const salvo of state.salvos) {
    if (salvo.stage === 'ready to attack')
      table.say(`${label}’s ${salvo.name} did not attack, and cruises.`);
    salvo.stage = NEXT_STAGES[salvo.stage];
  }
  for (const condition of CONDITIONS) {
    if (state[condition] === 1) table.say(`${label} is no longer ${capitalised(condition)}.`);
    state[condition] = Math.max(0, state[condition] - 1);
  }
  for (const orders of Object.values(dials.jobs)) orders.actions = 1;
}

/** A walker that never had its turn still gets its automatic steps. */
export function endTurn(fight: WalkerFight, _args: unknown, table: Table): void {
  requireNoStrike(fight);
  table.say(`Turn ${fight.turn} ends`);
  for (const machine of orderOfPlay(fight)) {
    startWalker(fight, machine, table);
    refresh(machine, table);
  }
  fight.turn++;
  collectCards(fight, table);
  if (fight.shared.ownCards) return table.verdict('Deal the Action Cards, and enter each.');
  if (!nextToAct(fight)) return;
  dealCards(fight, table);
  callNext(fight, table);
}
