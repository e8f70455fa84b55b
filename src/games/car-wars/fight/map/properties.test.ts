import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomDice, seeded } from '@/core/dice';
import { playAction } from '@/core/fight/actions';
import { newFight } from '@/core/fight/roster';
import { quietTable } from '@/core/fight/table';
import { distance, tidyPose, turnBetween } from '@/core/geometry/pose';
import { overlap } from '@/core/geometry/shapes';
import { moved } from '@/core/geometry/sweep';
import { Refusal } from '@/core/refusal';
import { testRandomFights } from '@/core/testing/fights';
import { build } from '@/games/car-wars/kinds/oversized/testing/vectors';
import { carWarsRules, combatOf } from '@/games/car-wars/kinds/rule-set';
import { armed, cycle, EASY, entrant, SCOUT, weighing } from '../testing/bout';
import { MIDDLE, tank } from '../testing/on-map';
import { randomPlay } from '../testing/random-play';
import { nextToMove } from '../turn';
import { boxOf, isPlaced } from './board';
import { COUNTER_KINDS } from './counters';
import { ghostsOf } from './ghosts';
import { WALL_KINDS } from './schema';
import { isRubble, piecesOf } from './walls';

const layer = tank(armed({ part: 'minedropper', place: 'back', with: 'mines' }));
const CARS = [tank(), layer, weighing(20_000, tank()), tank()];
const RING = 5;

/** A way of laying the whole arena down, and what it makes of left and right. */
const asIs = { pose: (pose) => pose, side: (side) => side, mirrors: false };
const turned = (degrees: number) => ({
  ...asIs,
  pose: (pose) => moved(pose, { about: { x: MIDDLE, y: MIDDLE }, degrees }),
});
const mirrored = {
  pose: ({ x, y, h }) => ({ x: 2 * MIDDLE - x, y, h: -h }),
  side: (side) => (side === 'left' ? 'right' : 'left'),
  mirrors: true,
};

/**
 * All the dice of a step fall alike, so that it does not matter which tyre or leg is rolled for
 * first. In a mirror, those that choose a side fall the other way.
 */
function evenDice(seed: number, mirrors: boolean) {
  return (count, sides, purpose) => {
    const choosesSide = /^Which (way|leg)/.test(purpose) || (purpose === 'a lot' && sides === 12);
    // A vault lands on its top.
    const face = purpose === 'Which side lands?' ? 5 : 1 + Math.floor(seeded(seed)() * sides);
    return Array(count).fill(mirrors && choosesSide ? sides + 1 - face : face);
  };
}

/** Machines driven wildly about a small, cluttered yard. It yields after every step. */
function* brawl(seed: number, designs, laid = asIs, dice = (step) => randomDice(seeded(step))) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const within = (reach: number) => MIDDLE + reach * (2 * random() - 1);
  const anywhere = () =>
    tidyPose(laid.pose({ x: within(RING - 1), y: within(RING - 1), h: 360 * random() }));
  const fight = newFight(carWarsRules, designs.map(entrant));
  const size = { width: 2 * MIDDLE, depth: 2 * MIDDLE };
  fight.shared.map = {
    arena: 'yard',
    ...size,
    gates: [anywhere()],
    walls: {},
    counters: {},
    laid: 0,
  };
  function play(move: string, args = {}) {
    try {
      playAction(carWarsRules, fight, { move, args }, quietTable(dice(random() * 2 ** 32)));
      return true;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
    }
  }
  for (const [x, y, h] of [
    [RING, 0, 0],
    [-RING, 0, 0],
    [0, RING, 90],
    [0, -RING, 90],
  ]) {
    play('setWall', { ...laid.pose({ x: MIDDLE + x, y: MIDDLE + y, h }), length: 11, dp: 999 });
  }
  for (const kind of Object.keys(WALL_KINDS)) {
    play('setWall', {
      kind,
      ...anywhere(),
      length: kind === 'tree' ? 0.25 : 2,
      width: kind === 'building' ? 1.8 : 0.25,
      dp: 3,
    });
  }
  for (const { id: kind } of COUNTER_KINDS) play('setCounter', { kind, ...anywhere() });
  for (const { id: machine } of fight.machines) while (!play('place', { machine, ...anywhere() }));
  for (const { id: machine } of combatOf(fight).units.filter(({ anatomy }) => anatomy.coupling)) {
    while (!play('hitch', { machine, to: '1' })) play('place', { machine: '1', ...anywhere() });
  }

  for (let step = 0; step < 120; step++) {
    const combat = combatOf(fight);
    const unit = nextToMove(combat);
    const { id: machine, state } = pick(combat.units);
    const luck = random();
    if (luck < 0.25 && state.speed === 0) {
      play('setSpeed', { machine, speed: pick([5, 20, 30, 30, 55, 90, 200]) });
      if (luck < 0.08) play('flip', { machine, flag: 'reverse' });
    } else if (luck < 0.3) play('fire', { machine: '2', volley: '2', target: 'nothing' });
    else if (!unit) play('nextPhase');
    else {
      const { steering } = pick(
        ghostsOf(combat, unit, { skid: pick([undefined, undefined, 0.5]) }),
      );
      if (!steering || luck > 0.7) play('advance', { machine: unit.id });
      else
        play('manoeuvre', { machine: unit.id, ...steering, towards: laid.side(steering.towards) });
    }
    yield combatOf(fight);
  }
}

const always = (numRuns: number, holds: (seed: number) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), holds), { numRuns });

test.each([
  ['cars, walkers and a cycle', [...CARS, SCOUT, EASY, cycle()]],
  ['a rig and a bus', [build('tractor-cabover'), layer, build('semi-van'), build('bus-40'), SCOUT]],
])('with %s, nothing overlaps after a step or gets out of the yard', (_, designs) =>
  always(20, (seed) => {
    for (const { fight, units } of brawl(seed, designs)) {
      const placed = units.filter(isPlaced);
      // A building may fall on those inside, and a cycle be beneath a walker.
      const walls = Object.values(fight.shared.map.walls).filter((wall) => !isRubble(wall));
      // A trailer's corner swings over its tractor, and may come loose there.
      const beneath = (a, b) =>
        (a.anatomy.slight && b.anatomy.straddles) || (a.anatomy.coupling && b.id === '1');
      const faults = placed.flatMap((unit) => [
        ...walls.flatMap(piecesOf).filter((piece) => overlap(boxOf(unit), piece)),
        ...placed
          .filter((other) => other !== unit && !beneath(unit, other) && !beneath(other, unit))
          .map((other) => boxOf(other))
          .filter((box) => overlap(boxOf(unit), box)),
        ...[unit.state.pose].filter(
          ({ x, y }) => Math.max(Math.abs(x - MIDDLE), Math.abs(y - MIDDLE)) > RING,
        ),
      ]);
      expect(faults).toEqual([]);
    }
  }),
);

test.each([
  ['turning', turned(137)],
  ['mirroring', mirrored],
])('%s the whole arena changes no result', (_, laid) =>
  always(10, (seed) => {
    const designs = [...CARS, SCOUT];
    const copy = brawl(seed, designs, laid, (step) => evenDice(step, laid.mirrors));
    for (const { fight, units } of brawl(seed, designs, asIs, (step) => evenDice(step, false))) {
      const other = copy.next().value;
      const gist = ({ state: { speed, status, reverse, crash, left } }) =>
        JSON.stringify([speed, status, reverse, crash, Object.values(left).toSorted()]);
      expect(other.units.map(gist)).toEqual(units.map(gist));
      const kinds = ({ shared }) =>
        Object.values(shared.map.counters)
          .map(({ kind }) => kind)
          .sort();
      expect(kinds(other.fight)).toEqual(kinds(fight));
      for (const [at, { state }] of units.entries()) {
        const [wanted, found] = [laid.pose(state.pose), other.units[at].state.pose];
        expect(distance(wanted, found)).toBeLessThan(0.01);
        expect(Math.abs(turnBetween(wanted.h, found.h))).toBeLessThan(0.1);
      }
    }
  }),
);

describe('random play on a map', () =>
  testRandomFights({
    ...randomPlay,
    entrants: [layer, SCOUT, cycle(), tank()].map(entrant),
    anyMove(fight, pick) {
      const { map } = fight.shared;
      if (!map) return ['startMap', {}];
      const machine = pick(fight.machines).id;
      const near = () => ({
        x: pick([1.5, 3, 4.2]),
        y: pick([1.5, 2.7, 4]),
        h: pick([0, 50, 180, 270]),
      });
      return pick([
        () => randomPlay.anyMove(fight, pick),
        () => [pick(['moveOn', 'nextPhase', 'endTurn']), {}],
        () => [pick(['moveOn', 'nextPhase']), {}],
        () => ['setSpeed', { machine, speed: pick([20, 60, 100]) }],
        () => ['place', { machine, ...near() }],
        () => ['setWall', { kind: pick(Object.keys(WALL_KINDS)), ...near(), length: 1, dp: 2 }],
        () => ['setCounter', { kind: pick(COUNTER_KINDS).id, ...near() }],
        () =>
          pick([
            ['removeFromMap', { id: String(map.laid) }],
            ['moveOn', {}],
            ['leaveMap', {}],
          ]),
      ])();
    },
  }));
