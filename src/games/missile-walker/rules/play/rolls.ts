import type { Table } from '@/core/fight/table';
import { figure, joined } from '@/core/format';
import { type Modifier, modifierTerms, modifierTotal } from '@/core/modifiers';
import { sum } from '@/core/numbers';
import { modifierText } from '../labels';
import type { DamageDice } from '../schema';
import { UNTRAINED } from '../terms';
import { RAISE, RAISE_DIE, TARGET_NUMBER, UNTRAINED_ROLL, WILD_DIE, type Trait } from '../traits';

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

export function resultText({ successes, critical }: Omit<TraitRoll, 'working'>): string {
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
  return { successes, critical, working: `${steps}, ${resultText({ successes, critical })}` };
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
