import { expect } from 'vitest';
import { randomDice, scriptedDice, type Roll } from '../dice';
import type { PlayRules, Table } from '../play';

/** Runs a rule with scripted dice, and fails unless it rolls exactly those. */
export function withDice<Result>(faces: number[], rule: (table: Table) => Result) {
  const log: string[] = [];
  const script = scriptedDice(faces);
  let used = 0;
  const roll: Roll = (count, sides, purpose) => {
    const rolled = script(count, sides, purpose);
    expect(Math.max(...rolled), `a face for ${purpose}`).toBeLessThanOrEqual(sides);
    used += count;
    return rolled;
  };
  const result = rule({ roll, say: (line) => log.push(line) });
  expect(used, 'dice rolled').toBe(faces.length);
  return { result, log: log.join('\n') };
}

/** Numbers in [0, 1) from a seed (the Park-Miller generator). */
export function seededRandom(seed = 2031) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Checks an exact chance against a seeded simulation, to four standard errors. */
export function expectSimulated(exact: number, trial: (table: Table) => boolean, runs = 10_000) {
  const table: Table = { roll: randomDice(seededRandom()), say: () => {} };
  let hits = 0;
  for (let run = 0; run < runs; run++) if (trial(table)) hits++;
  const standardError = Math.sqrt(Math.max(0, exact * (1 - exact)) / runs);
  expect(Math.abs(hits / runs - exact)).toBeLessThanOrEqual(4 * standardError + 1e-9);
}

/** Runs one event with exactly these dice. The result can be played on from. */
export function playEvent(rules: PlayRules, machine, event: unknown, faces: number[]) {
  const { result, log } = withDice(faces, (table) => rules.apply(machine, event, table));
  return { design: machine.design, state: rules.stateSchema.parse(result), log };
}
