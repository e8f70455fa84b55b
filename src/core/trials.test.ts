import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playDuel } from './duel';
import { finishShared, shareAmong } from './job';
import { range } from './numbers';
import { chanceOfLuck, changeOver, playTrials, scoring } from './trials';

/** The higher of a die and a bonus wins. */
function rules({ duellists }, step) {
  const [first, second] = duellists.map(({ design }) => step().total(1, 6, 'Roll') + design.bonus);
  const winner = first === second ? undefined : Number(second > first);
  return { winner, turns: first, cause: `by ${Math.abs(first - second)}` };
}
const matchOf = (...bonuses) => ({ duellists: bonuses.map((bonus) => ({ design: { bonus } })) });
const matches = [matchOf(0, 1), matchOf(2, 1), matchOf(1, 1)];

/** A core that gets copies, and takes as many ticks over each task as it is told. */
function handTaking(delays) {
  const work = scoring(rules);
  let done = 0;
  return async (task) => {
    for (let tick = delays[done++ % delays.length]; tick > 0; tick--) await null;
    return work(structuredClone(task));
  };
}

test('any number of cores, at any speeds, give the same answer and the same early figures', async () => {
  const cores = fc.array(fc.array(fc.nat(60), { minLength: 1 }), { minLength: 1, maxLength: 9 });
  async function reportsOn(hands, atOnce) {
    const reports = [];
    const steps = playTrials({ matches, duels: 41 }, shareAmong(hands), atOnce);
    return { answer: await finishShared(steps, (each) => reports.push(each)), reports };
  }
  const expected = matches.map((duel) => ({
    ...scoring(rules)({ match: duel, duels: 41, from: 0 }),
    won: range(0, 40)
      .filter((seed) => playDuel(rules, duel, seed).winner === 0)
      .reduce((bits, seed) => bits + 2n ** BigInt(seed), 0n),
  }));
  const property = fc.asyncProperty(cores, fc.integer({ min: 1, max: 9 }), async (all, atOnce) => {
    const shared = await reportsOn(all.map(handTaking), atOnce);
    expect(shared).toEqual(await reportsOn([scoring(rules)], atOnce));
    expect(shared.answer).toEqual(expected);
  });
  await fc.assert(property, { numRuns: 25 });
});

test('every core works, one that never starts holds nothing up, and few tasks are held', async () => {
  const worked = new Set();
  const hands = [1, 2, 3].map((core) => () => worked.add(core));
  let [drawn, answered, held] = [0, 0, 0];
  function* tasks() {
    while (drawn < 2000) yield drawn++;
  }
  for await (const [, task] of shareAmong([...hands, new Promise(() => {})])(tasks())) {
    expect(task).toBe(answered);
    held = Math.max(held, drawn - answered++);
  }
  expect([answered, worked.size]).toEqual([2000, 3]);
  expect(held).toBeLessThan(50);
});

test('a change counts only the seeds that both designs have played', () => {
  const before = { duels: 6, won: 0b110011n };
  const after = { duels: 4, won: 0b1110n };
  expect(changeOver([[before, after]])).toEqual({ duels: 4, before: 2, gained: 2, lost: 1 });
});

test.each([
  [0, 0, 1],
  [5, 0, 2 / 32],
  [0, 6, 2 / 64],
  [8, 2, (2 * (1 + 10 + 45)) / 1024],
  [2000, 2000, 1],
])('the chance of luck when %i duels are gained and %i lost', (gained, lost, chance) => {
  expect(chanceOfLuck({ gained, lost })).toBeCloseTo(chance, 9);
});
