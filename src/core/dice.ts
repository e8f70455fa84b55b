import { range } from './numbers';

/** Rolls `count` dice of `sides` faces. `purpose` is what a player with real dice is asked for. */
export type Roll = (count: number, sides: number, purpose: string) => number[];

/** Dice over a source of numbers in [0, 1), such as `Math.random`. */
export function randomDice(random: () => number): Roll {
  return (count, sides) => range(1, count).map(() => 1 + Math.floor(random() * sides));
}

/** Thrown by scripted dice that have run out. It says which dice the rule wants next. */
export class DiceNeeded extends Error {
  constructor(
    readonly count: number,
    readonly sides: number,
    readonly purpose: string,
  ) {
    super(`${purpose} needs ${count}d${sides}.`);
  }
}

/** Dice that show the given faces in turn: real dice typed in, or a test's script. */
export function scriptedDice(faces: readonly number[]): Roll {
  let used = 0;
  return (count, sides, purpose) => {
    if (used + count > faces.length) throw new DiceNeeded(count, sides, purpose);
    used += count;
    return faces.slice(used - count, used);
  };
}
