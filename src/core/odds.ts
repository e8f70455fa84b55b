import { DiceNeeded, scriptedDice, type Roll } from './dice';

/** One line of the "Odds" region. */
export interface Odds {
  label: string;
  /** From 0 to 1. */
  chance: number;
  /** The working, or what the figure takes for granted. */
  detail?: string;
  decimals?: number;
}

/** The exact average of a rule's result, over every way that its dice can fall. */
export function expected(rule: (roll: Roll) => number): number {
  const given = (faces: readonly number[]): number => {
    try {
      return rule(scriptedDice(faces));
    } catch (thrown) {
      if (!(thrown instanceof DiceNeeded)) throw thrown;
      return averageOver(faces, thrown.count, thrown.sides);
    }
  };
  const averageOver = (faces: readonly number[], count: number, sides: number): number => {
    if (count === 0) return given(faces);
    let total = 0;
    for (let face = 1; face <= sides; face++) {
      total += averageOver([...faces, face], count - 1, sides);
    }
    return total / sides;
  };
  return given([]);
}

/** The exact chance that a rule comes out true. Its dice must be few and must not ace. */
export function chance(rule: (roll: Roll) => boolean): number {
  return expected((roll) => Number(rule(roll)));
}
