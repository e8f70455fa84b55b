import { expect } from 'vitest';
import { answeredDice, randomDice, seeded, type Roll } from '../dice';
import { quietTable, type Report, type Table } from '../fight/table';

/** Checks an exact chance against a seeded simulation, to four standard errors. */
export function expectSimulated(exact: number, trial: (table: Table) => boolean, runs = 10_000) {
  const table = quietTable(randomDice(seeded(2031)));
  let hits = 0;
  for (let run = 0; run < runs; run++) if (trial(table)) hits++;
  const standardError = Math.sqrt(Math.max(0, exact * (1 - exact)) / runs);
  expect(Math.abs(hits / runs - exact)).toBeLessThanOrEqual(4 * standardError + 1e-9);
}

/** Dice that fall as they did in a report. */
export function diceOf({ rolls, lots = [] }: Report): Roll {
  const rolled = answeredDice(rolls.map(([, , , faces]) => faces));
  const drawn = answeredDice(lots.map((lot) => [lot]));
  return (count, sides, purpose, kind) =>
    (kind === 'lot' ? drawn : rolled)(count, sides, purpose, kind);
}
