import { signed } from './format';
import { sumBy } from './numbers';

/** A modifier to a roll. It keeps its reason, so that the roll can show its working. */
export type Modifier = readonly [reason: string, amount: number];

export function modifierTotal(modifiers: readonly Modifier[]): number {
  return sumBy(modifiers, ([, amount]) => amount);
}

/** Those that change the roll, each in the game's own wording: by default "Agility +1". */
export function modifierTerms(
  modifiers: readonly Modifier[],
  write: (modifier: Modifier) => string = ([reason, amount]) => `${reason} ${signed(amount)}`,
): string[] {
  return modifiers.filter(([, amount]) => amount !== 0).map(write);
}
