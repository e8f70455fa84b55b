import { expect, test } from 'vitest';
import { playDuel, replayDuel } from '@/core/duel';
import { merged, winsOf } from '@/core/duel-odds';
import { fighter } from '@/core/fight/fight';
import { scoring } from '@/core/trials';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { drivenDuel } from '@/games/car-wars/kinds/duel';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { oversizedExamples } from '@/games/car-wars/kinds/oversized/examples';
import { carWarsRules } from '@/games/car-wars/kinds/rule-set';
import { walkerExamples } from '@/games/car-wars/kinds/walker/examples';
import { wheeledExamples } from '@/games/car-wars/kinds/wheeled/examples';
import { driverIn } from '../drivers/driver';
import { ARENAS } from '../map/arenas';
import { armed, car, EASY, entrant, SCOUT } from '../testing/bout';
import { plainDriver } from '../testing/plain-driver';

import { debriefOf } from './debrief';

const duelOf = (first, second, arena = 'open-floor') => ({
  duellists: [first, second].map(entrant),
  arena,
});
const scorecardOf = (match, duels, from = 0) => scoring(drivenDuel)({ match, duels, from });
const all = (points) => ({
  armour: { plastic: { front: points, back: points, left: points, right: points, top: points } },
});

test('any two kinds drive to an end, in every arena', () => {
  const examples = { walker: walkerExamples, ...wheeledExamples, ...oversizedExamples };
  const designs = Object.values(RULES).flatMap(({ id, blank }) => [blank, examples[id][0].design]);
  for (const [seed, first] of designs.entries()) {
    for (const second of [first, designs.at(seed - 1)]) {
      const { id } = ARENAS[seed % ARENAS.length];
      const { turns } = playDuel(drivenDuel, duelOf(first, second, id), seed);
      expect(turns).toBeGreaterThan(0);
      expect(turns).toBeLessThanOrEqual(60);
    }
  }
});

test.each([0, 1])('seed %i replays as a fight of legal actions, to the same ending', (seed) => {
  const duel = duelOf(EASY, car(armed({ part: 'machine-gun' })));
  const { history, machines, ...ending } = replayDuel(carWarsRules, drivenDuel, duel, seed);
  const [first, second] = machines.map((id) => fighter(history.fight, id));
  expect(ending).toEqual(playDuel(drivenDuel, duel, seed));
  expect(first.design).toBe(EASY);
  expect([second, first].findIndex((each) => carWarsRules.isOut(each))).toBe(ending.winner);
  for (const [id, { left, full }] of Object.entries(carWarsRules.damage(second))) {
    expect(ending.counts[1][`lost ${id}`] ?? 0).toBe(full - left);
  }
});

test('the scorecard is the same however the seeds are shared out', () => {
  const duel = duelOf(SCOUT, EASY);
  const [early, late, whole] = [
    scorecardOf(duel, 5),
    scorecardOf(duel, 4, 5),
    scorecardOf(duel, 9),
  ];
  expect(merged([early, late])).toEqual(whole);
  expect(merged([late, early])).toEqual({ ...whole, won: expect.any(BigInt) });
});

test('swapping the two swaps the winner and the counts', () => {
  const { winner, counts } = playDuel(drivenDuel, duelOf(SCOUT, EASY), 3);
  expect(playDuel(drivenDuel, duelOf(EASY, SCOUT), 3)).toMatchObject({
    winner: 1 - winner,
    counts: counts.toReversed(),
  });
});

test('a debrief tells of fire, of armour lost and of a gun that ran dry', () => {
  const ammo = [{ part: 'machine-gun-standard', shots: 1 }];
  const victim = car({ ...all(5), ...armed({ part: 'machine-gun', ammo }) });
  const torch = car({ ...all(80), ...armed({ part: 'flamethrower' }) });
  const scorecard = scorecardOf(duelOf(victim, torch), 12);
  const { losses, burned, damage, weapons } = debriefOf(anatomyOf(victim), scorecard);
  expect(losses).toBe(winsOf(scorecard, 1));
  expect(burned).toBeGreaterThan(0);
  expect(damage['front.plastic'].left).toBeLessThan(5);
  expect(weapons[0].ranDry).toBeGreaterThan(6);
  expect(weapons[0].bore).toBeGreaterThan(weapons[0].fired);
  expect(debriefOf(anatomyOf(torch), scorecard, 1).burned).toBe(0);
});

test('a driver that runs into a wall by itself loses unforced', () => {
  const reckless = (seat) => ({
    ...plainDriver(seat),
    pace() {
      const speed = seat.unit.state.speed + 10;
      if (seat.allows('changeSpeed', { speed })) seat.take('changeSpeed', { speed });
    },
    steer: () => seat.take('advance'),
  });
  const parked = (seat) => ({
    ...reckless(seat),
    pace: () => seat.unit.state.speed > 0 && seat.take('changeSpeed', { speed: 0 }),
  });
  const rules = (duel, step) => drivenDuel(duel, step, [reckless, parked]);
  const { winner, counts } = playDuel(rules, duelOf(car(), car()), 0);
  expect([winner, counts[0].unforced, counts[0].rammed]).toEqual([1, 1, undefined]);
});

test('the driver beats a twin that only steers at it and fires', () => {
  const design = car({ ...all(40), ...armed({ part: 'vulcan-machine-gun' }) });
  const rules = (duel, step) =>
    drivenDuel(
      duel,
      step,
      duel.duellists.map(({ hire }) => hire),
    );
  const duellists = [driverIn, plainDriver].map((hire) => ({ ...entrant(design), hire }));
  const scorecard = scoring(rules)({ match: { duellists, arena: 'pillars' }, duels: 30, from: 0 });
  expect(winsOf(scorecard, 0)).toBeGreaterThan(2 * winsOf(scorecard, 1));
});
