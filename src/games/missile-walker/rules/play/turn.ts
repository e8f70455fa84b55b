import { mover, passMove, takeMove, type OrderOfPlay } from '@/core/fight/order-of-play';
import type { Table } from '@/core/fight/table';
import { capitalised, counted } from '@/core/format';
import type { Modifier } from '@/core/modifiers';
import { range } from '@/core/numbers';
import { CONDITIONS } from '../terms';
import { dumpHeat, payForTurn } from './power';
import {
  byWalker,
  CARDS_IN_DECK,
  CREW_ACTIONS,
  isWrecked,
  whyWrecked,
  type WalkerFighter,
  type MissileWalkers,
  type MissileWalkerState,
  type WalkerFight,
  type WalkerMove,
} from './state';

// A card is its place in the order of play: 1 is the two of clubs, and 53 and 54 are the Jokers.

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const SUITS = ['♣', '♦', '♥', '♠'];
const JOKERS = ['Black Joker', 'Red Joker'];
const FIRST_JOKER = RANKS.length * SUITS.length + 1;
const JOKER_BONUS = 2;

export const DECK: readonly number[] = range(1, CARDS_IN_DECK);

export function cardName(card: number): string {
  const rank = RANKS[Math.floor((card - 1) / SUITS.length)];
  return JOKERS[card - FIRST_JOKER] ?? `${rank}${SUITS[(card - 1) % SUITS.length]}`;
}

/** On the crew's trait rolls and on their damage. */
export function joker({ card = 0 }: MissileWalkerState): Modifier {
  return ['Joker', card >= FIRST_JOKER ? JOKER_BONUS : 0];
}

/** The highest card first, then any without a card in the order of joining. */
export function byCard({ machines }: WalkerFight): WalkerFighter[] {
  const rank = ({ state }: WalkerFighter) => state.card ?? 0;
  return machines.filter((machine) => !isWrecked(machine)).sort((a, b) => rank(b) - rank(a));
}

export function withoutCards(fight: WalkerFight): WalkerFighter[] {
  return byCard(fight).filter(({ state }) => state.card === undefined);
}

/** The deck is shuffled after a turn in which a Joker was dealt, and when it is too thin to go round. */
function collectCards({ machines, shared }: WalkerFight, table: Table): void {
  for (const { state } of machines) delete state.card;
  const goesRound = shared.dealt.length + machines.length <= CARDS_IN_DECK;
  if (goesRound && shared.dealt.every((card) => card < FIRST_JOKER)) return;
  shared.dealt = [];
  table.say('The deck is shuffled.');
}

const ALL_DONE = 'Every walker has had its turn.';

export const ORDER: OrderOfPlay<MissileWalkers> = {
  inOrder: byCard,
  hasActed: ({ state }) => state.acted.length > 0,
  isDone: ({ state }) => state.progress === 'done',
  finish: ({ state }) => void (state.progress = 'done'),
};

/** The automatic steps, once a turn. */
function startWalker({ shared }: WalkerFight, machine: WalkerFighter, table: Table): void {
  const { label, state } = machine;
  if (state.progress !== 'waiting') return;
  state.progress = 'acting';
  table.say(`${label}’s turn starts.`);
  payForTurn(machine, table);
  if (state.cold && state.heat >= shared.heatLimit) {
    dumpHeat(machine);
    table.verdict(`${label} can store no more heat, and dumps it.`);
  } else if (state.cold) {
    table.say(`Running cold: ${counted(++state.heat, 'turn')} of heat stored.`);
  }
}

/** A walker may act out of order, as with a Joker or from Hold. */
export function takeTurn(fight: WalkerFight, machine: WalkerFighter, table: Table): void {
  takeMove(ORDER, fight, machine);
  startWalker(fight, machine, table);
}

function startNext(fight: WalkerFight, table: Table): void {
  const next = mover(ORDER, fight);
  if (!next) return table.verdict(ALL_DONE);
  const { card } = next.state;
  table.verdict(`${next.label} acts${card === undefined ? '' : ` on the ${cardName(card)}`}.`);
  startWalker(fight, next, table);
}

/** One card to each walker that has none. Then the first of them all is called. */
function dealCards(fight: WalkerFight, table: Table): void {
  const { shared } = fight;
  for (const { state } of withoutCards(fight)) {
    if (shared.dealt.length === CARDS_IN_DECK) shared.dealt = [];
    const deck = DECK.filter((card) => !shared.dealt.includes(card));
    state.card = deck[table.lot(deck.length) - 1] ?? 1;
    shared.dealt.push(state.card);
  }
  const hands = byCard(fight).map(({ label, state }) => `${label} ${cardName(state.card ?? 1)}`);
  table.say(`Action Cards: ${hands.join(', ')}.`);
  startNext(fight, table);
}

function refresh({ label, state }: WalkerFighter, table: Table): void {
  Object.assign(state, { progress: 'waiting', actionsLeft: CREW_ACTIONS, acted: [] });
  Object.assign(state, { batteriesLoaded: 0, paidToRun: false, hot: false });
  for (const salvo of state.salvos) {
    const { name, stage } = salvo;
    if (stage === 'spun up') continue;
    if (stage === 'ready to attack') table.say(`${label}’s ${name} did not attack, and cruises.`);
    salvo.stage = stage === 'launched' ? 'ready to attack' : 'cruising, ready to attack';
  }
  for (const condition of CONDITIONS) {
    if (state[condition] === 1) table.say(`${label} is no longer ${capitalised(condition)}.`);
    state[condition] = Math.max(0, state[condition] - 1);
  }
}

export const turnMoves = {
  /** In the first turn, and for a walker that joins late. */
  deal: {
    whyNot: (fight) => (withoutCards(fight)[0] ? undefined : 'Every walker has its Action Card.'),
    make(fight, _args, table) {
      table.say('Action Cards are dealt');
      dealCards(fight, table);
    },
  } as WalkerMove,

  /** Starts the turn of the walker with the highest card, after ending it if it has started. */
  callNext: {
    whyNot: (fight) => (mover(ORDER, fight) ? undefined : ALL_DONE),
    make(fight, _args, table) {
      if (mover(ORDER, fight)?.state.progress === 'acting') passMove(ORDER, fight, table);
      startNext(fight, table);
    },
  } as WalkerMove,

  /** A walker that never had its turn still gets its automatic steps. */
  endTurn: {
    make(fight, _args, table) {
      table.say(`Turn ${fight.turn} ends`);
      for (const machine of byCard(fight)) {
        startWalker(fight, machine, table);
        refresh(machine, table);
      }
      fight.turn++;
      collectCards(fight, table);
      if (fight.shared.ownCards) table.verdict('Deal the Action Cards, and enter each.');
      else if (mover(ORDER, fight)) dealCards(fight, table);
    },
  } as WalkerMove,

  /** A card from the players' own deck, or one that an Edge or a Benny has redrawn. */
  setCard: byWalker<{ card?: number }>({
    byHand: true,
    whyNot(machine, { card }, { machines }) {
      const holder = machines.find((other) => other !== machine && other.state.card === card);
      const held = holder && card ? `${holder.label} holds the ${cardName(card)}.` : undefined;
      return whyWrecked(machine) ?? held;
    },
    make({ label, state }, { card }, { say }, { shared }) {
      say(`${label} · Action Card: ${card ? cardName(card) : 'none'}`);
      state.card = card;
      if (card && !shared.ownCards && !shared.dealt.includes(card)) shared.dealt.push(card);
    },
  }),

  /** For the referee, who has judged that some action did not count. */
  freeCrew: byWalker({
    byHand: true,
    make({ label, state }, _args, { say }) {
      Object.assign(state, { acted: [], batteriesLoaded: 0 });
      say(`${label} · Everyone is free to act again`);
    },
  }),
};
