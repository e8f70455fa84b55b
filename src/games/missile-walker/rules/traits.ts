import type { Table } from '@/core/fight/table';
import { figure, joined } from '@/core/format';
import { modifierTerms, modifierTotal, type Modifier } from '@/core/modifiers';
import { range, sum } from '@/core/numbers';
import { modifierText } from './labels';
import type { DamageDice } from './schema';
import { UNTRAINED, type SkillDie } from './terms';

/** A roll succeeds on this, and each further 4 is a raise. */
const TARGET_NUMBER = 4;
export const RAISE = 4;
const WILD_DIE = 6;
/** The sides of the one extra damage die that a raise brings. */
const RAISE_DIE = 6;
const UNTRAINED_ROLL = { sides: 4, modifier: -2 };

export interface Trait {
  die: SkillDie;
  wildCard: boolean;
}

/** On every action of someone who takes this many: 0, −2 or −4. */
export function multiActionPenalty(actions: number): number {
  return 2 - 2 * actions;
}

/** The chance that one acing die reaches a total: it must ace so many times, then make the rest. */
function dieReaches(sides: number, total: number): number {
  if (total <= 1) return 1;
  const aces = Math.floor((total - 1) / sides);
  const rest = total - aces * sides;
  return (sides - rest + 1) / sides ** (aces + 1);
}

/** The chance of at least so many successes, counting each raise as one more. */
export function successChance(trait: Trait, modifier: number, successes: number = 1): number {
  const thrown = trait.die === UNTRAINED ? UNTRAINED_ROLL : { sides: trait.die, modifier: 0 };
  const needed = TARGET_NUMBER + RAISE * (successes - 1) - modifier - thrown.modifier;
  if (!trait.wildCard) return dieReaches(thrown.sides, needed);
  // Two 1s are a Critical Failure whatever the modifier, so one die must show at least 2.
  const least = Math.max(2, needed);
  return 1 - (1 - dieReaches(thrown.sides, least)) * (1 - dieReaches(WILD_DIE, least));
}

/** The chance of each total after one more acing die, for as many totals as `before` holds. */
function withAcingDie(before: readonly number[], sides: number): number[] {
  const after: number[] = [];
  // The totals from which a face short of an ace leads to this one, as a running sum.
  let withinReach = 0;
  for (let total = 0; total < before.length; total++) {
    const aced = total >= sides;
    if (aced) withinReach -= before[total - sides] ?? 0;
    after.push((withinReach + (aced ? (after[total - sides] ?? 0) : 0)) / sides);
    withinReach += before[total] ?? 0;
  }
  return after;
}

/** The chance that damage reaches a total. Only the totals short of it matter, and they are few. */
export function damageChance(
  { dice, sides, bonus }: DamageDice,
  raise: boolean,
  total: number,
): number {
  const thrown = [...Array<number>(dice).fill(sides), ...(raise ? [RAISE_DIE] : [])];
  const noDice = range(0, total - bonus - 1).map((short) => Number(short === 0));
  return Math.max(0, 1 - sum(thrown.reduce(withAcingDie, noDice)));
}

/** Each die's faces. Dice on their top face are thrown again, together, until none is. */
function throwAcing(table: Table, count: number, sides: number, purpose: string): number[][] {
  const dice = table.roll(count, sides, purpose).map((face) => [face]);
  const acedIn = (some: number[][]) => some.filter((faces) => faces.at(-1) === sides);
  for (let aced = acedIn(dice); aced.length > 0; aced = acedIn(aced)) {
    const again = table.roll(aced.length, sides, `${purpose}, ace`);
    again.forEach((face, index) => aced[index]?.push(face));
  }
  return dice;
}

export interface TraitRoll {
  /** 0 for a failure, 1 for a success, and one more for each raise. */
  successes: number;
  critical: boolean;
  /** "8, −2 cloak = 6, a success". */
  working: string;
}

export function traitResultText({ successes, critical }: Omit<TraitRoll, 'working'>): string {
  if (critical) return 'a Critical Failure';
  return ['a failure', 'a success', 'a raise'][successes] ?? `${successes - 1} raises`;
}

export function rollTrait(
  table: Table,
  purpose: string,
  { die, wildCard }: Trait,
  given: readonly Modifier[],
): TraitRoll {
  const untrained = die === UNTRAINED;
  const sides = untrained ? UNTRAINED_ROLL.sides : die;
  const modifiers: Modifier[] = [['untrained', untrained ? UNTRAINED_ROLL.modifier : 0], ...given];
  const own = throwAcing(table, 1, sides, purpose);
  const wild = wildCard ? throwAcing(table, 1, WILD_DIE, `${purpose}, Wild Die`) : [];
  const best = Math.max(...[...own, ...wild].map(sum));
  const total = best + modifierTotal(modifiers);
  const critical = wildCard && best === 1;
  const successes = critical ? 0 : Math.max(0, Math.floor((total - TARGET_NUMBER) / RAISE) + 1);
  const terms = modifierTerms(modifiers, modifierText);
  const steps = joined(' = ', [[best, ...terms].join(', '), terms.length > 0 && figure(total)]);
  return { successes, critical, working: `${steps}, ${traitResultText({ successes, critical })}` };
}

/** The dice ace, so their faces matter. */
export function rollDamage(
  table: Table,
  purpose: string,
  damage: DamageDice,
  raise: boolean,
): number {
  const dice = throwAcing(table, damage.dice, damage.sides, purpose);
  const extra = raise ? throwAcing(table, 1, RAISE_DIE, `${purpose}, raise`) : [];
  return sum([...dice, ...extra].flat()) + damage.bonus;
}
