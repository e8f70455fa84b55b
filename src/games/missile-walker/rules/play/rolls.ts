import { figure, joined } from '@/core/format';
import { type Modifier, modifierTerms, modifierTotal } from '@/core/modifiers';
import { sum } from '@/core/numbers';
import type { Table } from '@/core/play';
import { modifierText } from '../labels';
import type { Damage } from '../schema';
import { UNTRAINED } from '../terms';
import { RAISE, RAISE_DIE, TARGET_NUMBER, UNTRAINED_ROLL, WILD_DIE, type Trait } from '../traits';
import { diceText } from '../warheads';

/** Each die's faces. Dice on their top face are thrown again, together, until none is. */
function throwAcing(table: Table, count: number, sides: number, purpose: string): number[][] {
  const dice = table.roll(count, sides, purpose).map((face) => [face]);
  const acedIn = (some: number[][]) => some.filter((faces) => faces.at(-1) === sides);
  for (let aced = acedIn(dice); aced.length > 0; aced = acedIn(aced)) {
    const again = table.roll(aced.length, sides, `${purpose}, after an ace`);
    again.forEach((face, index) => aced[index]?.push(face));
  }
  return dice;
}

const facesText = (dice: number[][]) => dice.map((faces) => faces.join('+')).join(', ');

export interface TraitRoll {
  /** 0 for a failure, 1 for a success, and one more for each raise. */
  successes: number;
  /** "d8 [3], Wild Die [6+2], −2 cloak = 6, a success". */
  working: string;
}

function verdict(successes: number): string {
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
  const steps = joined(', ', [
    `d${sides} [${facesText(own)}]`,
    wildCard && `Wild Die [${facesText(wild)}]`,
    ...modifierTerms(modifiers, modifierText),
  ]);
  const result = critical ? 'a Critical Failure' : verdict(successes);
  return { successes, working: `${steps} = ${figure(total)}, ${result}` };
}

export function rollDamage(
  table: Table,
  purpose: string,
  damage: Damage,
  raise: boolean,
): { total: number; working: string } {
  const dice = throwAcing(table, damage.dice, damage.sides, purpose);
  const extra = raise ? throwAcing(table, 1, RAISE_DIE, `${purpose}, for the raise`) : [];
  const total = sum([...dice, ...extra].flat()) + damage.bonus;
  const steps = joined(', ', [
    `${diceText(damage)} [${facesText(dice)}]`,
    raise && `raise d${RAISE_DIE} [${facesText(extra)}]`,
  ]);
  return { total, working: `${steps} = ${figure(total)}` };
}
