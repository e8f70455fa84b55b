import { expect, test } from 'vitest';
import { playDuel } from '@/core/duel';
import { range } from '@/core/numbers';
import { carWarsDuel } from '@/games/car-wars/kinds/duel';
import { armed, car, cycle, driver, EASY, entrant, LONG, SCOUT, walker } from '../testing/bout';
import { randomPlay } from '../testing/random-play';

const duelOf = (first, second, { speed = 30, ...terms } = {}) => ({
  duellists: [first, second].map((design) => ({ ...entrant(design), speed })),
  ...{ range: 4, approach: 'circling', ...terms },
});
const endings = (duel, runs) => range(0, runs - 1).map((seed) => playDuel(carWarsDuel, duel, seed));
const share = (all, winner) => all.filter((ending) => ending.winner === winner).length / all.length;
const headings = (duel, seed = 0) => {
  const log = [];
  playDuel(carWarsDuel, duel, seed, log);
  return log.map(({ verdict, lines }) => `${lines[0]} | ${verdict}`).join('\n');
};
const all = (points) => ({
  armour: { plastic: { front: points, back: points, left: points, right: points, top: points } },
});

test.each(['head-on', 'circling'])('a design against itself is even, %s', (approach) => {
  const results = endings(duelOf(SCOUT, SCOUT, { approach }), 400);
  expect(share(results, 0)).toBeGreaterThan(0.2);
  expect(Math.abs(share(results, 0) - share(results, 1))).toBeLessThan(3 / Math.sqrt(400));
});

test('swapping the two changes nothing', () => {
  const mirrored = endings(duelOf(LONG, EASY, { approach: 'head-on' }), 100).map((ending) =>
    ending.winner === undefined ? ending : { ...ending, winner: 1 - ending.winner },
  );
  expect(mirrored).toEqual(endings(duelOf(EASY, LONG, { approach: 'head-on' }), 100));
});

test('one gun agrees with an exact calculation', () => {
  // Any hit of a flat 18 goes through plant and driver. It needs 6, with −3 for range, −1 for size
  // and +2 for both standing: 8, then 7 and 6 as the fire is sustained.
  const gun = car(armed({ part: 'autocannon', ammo: [{ part: 'autocannon-dpu', shots: 3 }] }));
  const results = endings(duelOf(gun, car(), { approach: 'head-on', range: 12, speed: 0 }), 4000);
  const exact = 1 - (21 / 36) * (15 / 36) * (10 / 36);
  const margin = (chance) => 3 * Math.sqrt((chance * (1 - chance)) / 4000);
  const atOnce = results.filter(({ turns }) => turns === 1).length / 4000;
  expect(Math.abs(share(results, 0) - exact)).toBeLessThan(margin(exact));
  expect(Math.abs(atOnce - 15 / 36)).toBeLessThan(margin(15 / 36));
  expect(new Set(results.map(({ cause }) => cause))).toEqual(
    new Set(['driver', 'neither has anything left to fire']),
  );
});

test.each([
  ['a bare leg', walker(all(90)), /to the (left|right) leg/],
  ['a tyre', car(all(200)), /to the front (left|right) tyre/],
  ['the body, where that is thin', car(), /to the front\./],
  ['a rider', cycle(all(90)), /to the (rider|\w+ tyre)/],
])('a crew aims at %s', (_, foe, hit) => {
  const gunner = car({ ...driver({ gunnerSkill: 3 }), ...armed({ part: 'blast-cannon' }) });
  expect(headings(duelOf(gunner, foe, { approach: 'head-on', range: 2, speed: 20 }))).toMatch(hit);
});

test.each([
  ['out of range', { part: 'flamethrower' }, { range: 11 }],
  ['at the back', { part: 'machine-gun', place: 'back' }, { approach: 'head-on' }],
])('a lone weapon %s draws the duel at once', (_, weapon, terms) => {
  expect(playDuel(carWarsDuel, duelOf(car(armed(weapon)), car(), terms), 0)).toEqual({
    turns: 1,
    cause: 'neither can reach the other',
  });
});

test('a crew aims at a pod for its gun, but not once the gun is empty', () => {
  const empty = { ...LONG, weapons: LONG.weapons.map((weapon) => ({ ...weapon, ammo: [] })) };
  const logs = (foe) =>
    range(0, 9)
      .map((seed) => headings(duelOf(EASY, foe), seed))
      .join();
  expect(logs(LONG)).toMatch(/to the (left|right) EWP/);
  expect(logs(empty)).not.toMatch(/to the (left|right) EWP/);
});

test('a new name changes nothing', () => {
  const named = (name) => endings(duelOf({ ...EASY, name }, LONG), 20);
  expect(named('Aardvark')).toEqual(named('Zebra'));
});

test('any two examples fight to an end, which a log does not change', () => {
  const designs = randomPlay.entrants.map(({ design }) => design);
  for (const [seed, first] of designs.entries()) {
    for (const second of designs) {
      const [duel, log] = [duelOf(first, second, { speed: 60 }), []];
      expect(playDuel(carWarsDuel, duel, seed, log)).toEqual(playDuel(carWarsDuel, duel, seed));
      expect(log.filter(({ lines }) => lines.length === 0)).toEqual([]);
    }
  }
});
