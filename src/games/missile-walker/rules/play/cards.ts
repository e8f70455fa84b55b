import { fighter } from '@/core/fight/fight';
import type { By } from '@/core/fight/machine-moves';
import type { Table } from '@/core/fight/table';
import type { Modifier } from '@/core/modifiers';
import { range } from '@/core/numbers';
import { CARDS_IN_DECK, isWrecked } from './state';
import type { Machine, MissileWalkerState, WalkerFight } from './state';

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
export function byCard({ machines }: WalkerFight): Machine[] {
  const rank = ({ state }: Machine) => state.card ?? 0;
  return machines.filter((machine) => !isWrecked(machine)).sort((a, b) => rank(b) - rank(a));
}

export function withoutCards(fight: WalkerFight): Machine[] {
  return byCard(fight).filter(({ state }) => state.card === undefined);
}

/** A card from the players' own deck, or one that an Edge or a Benny has redrawn. */
export function setCard(fight: WalkerFight, args: By & { card?: number }, table: Table): void {
  const { label, state } = fighter(fight, args.machine);
  const { card } = args;
  const { dealt } = fight.shared;
  table.say(`${label} · Action Card: ${card === undefined ? 'none' : cardName(card)}`);
  delete state.card;
  if (card === undefined) return;
  state.card = card;
  if (!fight.shared.ownCards && !dealt.includes(card)) dealt.push(card);
}

/** The deck is shuffled after a turn in which a Joker was dealt, and when it is too thin to go round. */
export function collectCards({ machines, shared }: WalkerFight, table: Table): void {
  for (const { state } of machines) delete state.card;
  const goesRound = shared.dealt.length + machines.length <= CARDS_IN_DECK;
  if (goesRound && shared.dealt.every((card) => card < FIRST_JOKER)) return;
  shared.dealt = [];
  table.say('The deck is shuffled.');
}

/** One card to each walker that has none. */
export function dealCards(fight: WalkerFight, table: Table): void {
  const { shared } = fight;
  for (const { state } of withoutCards(fight)) {
    if (shared.dealt.length === CARDS_IN_DECK) shared.dealt = [];
    const deck = DECK.filter((card) => !shared.dealt.includes(card));
    state.card = deck[table.lot(deck.length) - 1] ?? 1;
    shared.dealt.push(state.card);
  }
  const hands = byCard(fight).map(({ label, state }) => `${label} ${cardName(state.card ?? 1)}`);
  table.say(`Action Cards: ${hands.join(', ')}.`);
}
