import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { poseAt } from '@/core/geometry/pose';
import { overlap } from '@/core/geometry/shapes';
import { oversizedExamples } from '@/games/car-wars/kinds/oversized/examples';
import { armed, bout, car, cycle, EASY, LONG, SCOUT, trike, walker } from '../testing/bout';
import { firingRange } from '../testing/firing-range';
import { dialsOverruling, spendDials } from '../dials';
import { wallTarget } from '../gunnery/aim';
import { boxOf } from './board';
import { arcsOnMap } from './muzzles';
import { shotsAt } from './shots';

const gun = (place) => ({ part: 'machine-gun', place });
const GUNS = car(armed(gun('front'), gun('right')));

const O = [0, 0, 0];
const smoke = (x, y, h = 0) => ({ kind: 'smoke', x, y, h, length: 1, width: 0.5 });

describe('the vectors', () => {
  test('14: a side is free, another is not, and a cloud covers part of the line', () => {
    const game = firingRange([GUNS, O], [car(), [1, 5, 60]]);
    expect(game.sides('2')).toEqual({ right: [4.092], back: [4.092, 'oblique'] });
    game.map.counters[1] = smoke(0.3, 2.5);
    const [{ firing, plan }] = game.shots('2').shots;
    expect(firing).toMatchObject({ side: 'right', smoke: 1.015 });
    expect(plan.shots[0].roll.modifiers).toContainEqual(['range', -1]);
    expect(plan.shots[0].roll.modifiers).toContainEqual(['smoke or paint', -3]);
  });

  test('15: a car’s front arc is narrow', () => {
    const game = firingRange([GUNS, O], [car(), [2, 2, 0]]);
    expect(game.sides('2')).toBe('The target is outside its arc');
    expect(game.sides('3')).toEqual({ left: [2.121], back: [2.121, 'oblique'] });
  });

  test('16: the range is to the nearest point in arc', () => {
    const game = firingRange([GUNS, O], [car(), [2.3, 4.3, 0]]);
    expect(Object.keys(game.sides('2'))).toEqual(['left']);
    const { range, line } = game.shots('2').firing;
    expect([range, line.to.x, line.to.y]).toEqual(
      [4.143, 2.05, 4.1].map((n) => expect.closeTo(n, 2.9)),
    );
  });

  test('17: a twist brings the guns to bear, and the underbody is open', () => {
    const small = walker({ frame: 'small', ...armed(gun('front')) });
    const game = firingRange([small, O], [car(), [1.1, 0.3, 0]]);
    expect(game.sides('2')).toBe('The target is outside its arc');
    game.state.twist = 45;
    expect(game.sides('2').left).toEqual([0.585]);
    expect(firingRange([TURRET, [1.1, 0.3, 0]], [SCOUT, O]).sides('2')).toHaveProperty('underbody');
    expect(firingRange([TURRET, [1.13, 0.3, 0]], [SCOUT, O]).sides('2')).not.toHaveProperty(
      'underbody',
    );
  });
});

const wall = (x, y, more = {}) => ({
  kind: 'wall',
  x,
  y,
  h: 90,
  length: 4,
  width: 0.25,
  height: 1.5,
  dp: 5,
  ...more,
});
const TURRET = car({ mounts: [{ key: 9, part: 'turret-1', position: 'top' }], ...armed(gun(9)) });
const STRIDER = walker(armed(gun('front'), gun('underbody')));
const PLATED = car({ armour: { plastic: { front: 30, back: 30, left: 30, right: 30 } } });

describe('the line of fire', () => {
  test('a wall blocks it, a low wall does not, and a breach is a window', () => {
    const game = firingRange([GUNS, O], [car(), [0, 6, 0]]);
    game.map.walls[1] = wall(0, 3);
    expect(game.sides('2')).toBe('Blocked by the wall');
    game.map.walls[1].breaches = [{ slab: 0, from: -0.125, to: 0.125, count: 1 }];
    expect(game.sides('2')).toEqual({ back: [5] });
    game.map.walls[1] = wall(0, 3, { kind: 'lowWall', height: 0.2 });
    expect(game.sides('2')).toEqual({ back: [5] });
  });

  test('there is no gap between two walls that meet, and a line may graze one', () => {
    const game = firingRange([GUNS, O], [car(), [0, 6, 0]]);
    game.map.walls = { 1: wall(-2, 3), 2: wall(2, 3) };
    expect(game.sides('2')).toBe('Blocked by the wall');
    delete game.map.walls[2];
    expect(game.sides('2')).toEqual({ back: [5] });
  });

  test('a car hides a car from a car, but a walker fires over one that is near it', () => {
    const screened = (firer, y) =>
      firingRange([firer, O], [car(), [0, 8, 0]], [car(), [0, y, 90]]).sides('2');
    expect(screened(GUNS, 2)).toMatch(/^Blocked by Car/);
    expect(screened(STRIDER, 2)).toEqual({ back: [7.125], top: [7.125, 'above'] });
    expect(screened(STRIDER, 6)).toEqual({ top: [7.125, 'above'] });
  });

  test('only an underbody weapon fires beneath a walker', () => {
    const game = firingRange([STRIDER, O], [cycle(), [0, 0.2, 0]]);
    expect([game.sides('2'), game.sides('3')]).toEqual([
      'The target is in its blind spot',
      { top: [0.2] },
    ]);
  });

  test('a twist turns the sides that a walker shows, and a fall shows its underbody', () => {
    const shown = (state) =>
      Object.keys(firingRange([GUNS, O], [SCOUT, [0, 4, 0], state]).sides('2')).sort();
    expect([{}, { twist: 45 }, { fallen: 'front' }].map(shown)).toEqual([
      ['back'],
      ['back', 'right'],
      ['underbody'],
    ]);
  });

  test('a side hit on a bus strikes the half that the line meets, or the one chosen', () => {
    const game = firingRange([GUNS, O], [oversizedExamples.bus[0].design, [0.75, 4, 90]]);
    const aimed = (part) => game.shots('2', { part }).firing;
    expect(aimed()).toMatchObject({ side: 'right', part: 'body.back', range: 3.25 });
    // √(0.75² + 3.25²), to the join.
    expect(aimed('body')).toMatchObject({ part: 'body', range: 3.335 });
  });

  test('clouds that overlap count once', () => {
    const game = firingRange([GUNS, O], [car(), [0, 6, 0]]);
    game.map.counters = { 1: smoke(0, 2), 2: smoke(0, 2.5) };
    expect(game.shots('2').firing.smoke).toBe(1.5);
  });

  test('a firer in two arcs takes the worse speed', () => {
    const game = firingRange([TURRET, O], [car(), [2, 4, 0], { speed: 60 }]);
    const [{ plan }] = game.shots('2', { side: 'back' }).shots;
    expect(plan.sight.aim).toMatchObject({ side: 'back', circumstances: [] });
    expect(plan.shots[0].roll.modifiers).toContainEqual(['speed as 60 mph', -4]);
  });

  test('a trike’s side gun covers its front, and the arcs are drawn so', () => {
    const game = firingRange([trike(armed(gun('left'))), O], [car(), [0, 6, 0]]);
    expect(game.sides('2')).toEqual({ back: [5.5] });
    expect(arcsOnMap(game.unit)).toMatchObject([{ h: expect.closeTo(360 - 63.435), width: 180 }]);
  });

  test('each gun of a link has its own range, or cannot bear', () => {
    const links = [{ key: 9, smart: true, weapons: [2, 3] }];
    const game = firingRange([{ ...GUNS, links }, O], [car(), [2.3, 4.4, 0]]);
    const ranges = () =>
      game.shots('link.9').shots[0].plan.shots.map(({ sight }) => sight?.aim.range);
    expect(ranges()).toEqual([4.143, 4.295]);
    game.other.pose.x = 0;
    expect(ranges()).toEqual([3.4, undefined]);
  });
});

describe('where rounds go', () => {
  test('a level miss flies on at the new range and −2, and a shot from above does not', () => {
    const three = (firer) => firingRange([firer, O], [PLATED, [0, 3, 0]], [PLATED, [0, 6, 90]]);
    // 7, less 2 for both standing still, and 1 more for the range.
    expect(three(GUNS).shoot('2', {}, 1, 1, 4, 4, 5).verdict).toMatch(
      /^Miss\. A stray round hits Car.*: 5 to the right side/,
    );
    expect(three(GUNS).shoot('2', {}, 1, 1, 4, 3).verdict).toBe('Miss.');
    expect(three(STRIDER).shoot('2', {}, 1, 1).verdict).toBe('Miss.');
  });

  test('automatic fire attacks whatever is straight out', () => {
    const firing = (x) => firingRange([GUNS, O, { automatic: ['2.1'] }], [PLATED, [x, 3, 0]]);
    expect(firing(0).endTurn(3, 3, 4).verdict).toMatch(/It hits Car.*: 4 to the back/);
    expect(firing(0.3).endTurn().verdict).toMatch(/It hits nobody/);
  });

  test('a hit of a wall’s DP breaches it', () => {
    const shotFor = (points) => {
      const game = firingRange([GUNS, O]);
      game.map.walls[1] = wall(1, 3);
      return game.shoot('2', { target: wallTarget('1') }, 2, 2, points).map.walls[1].breaches;
    };
    expect([shotFor(4), shotFor(5)]).toEqual([
      undefined,
      [{ slab: 0, from: -1.125, to: -0.875, count: 1 }],
    ]);
  });

  test('a flamethrower leaves smoke from its muzzle, and an oil gun a slick where it is aimed', () => {
    const laid = (part, order, ...faces) =>
      Object.values(
        firingRange([car(armed({ part, place: 'right' })), O], [PLATED, [3, 0, 0]]).shoot(
          '2',
          order,
          ...faces,
        ).map.counters,
      );
    expect(laid('flamethrower', {}, 1, 1)).toMatchObject([
      { kind: 'smoke', x: 0.75, y: 0, h: 90, length: 1, width: 0.5 },
    ]);
    expect(laid('oil-gun', { target: 'ground', spot: { x: 4, y: 3 } }, 4, 4)).toMatchObject([
      { kind: 'oil', x: expect.closeTo(4, 1), y: expect.closeTo(3, 1) },
    ]);
  });
});

test('the referee overrules one shot, and the map measures the next', () => {
  const game = firingRange([GUNS, O], [PLATED, [5, 0, 0]]);
  expect(game.listed('fire')[0].refusal).toBe(
    'Machine Gun (front): the target is outside its arc.',
  );
  game.dial({ overruled: true, range: 9 });
  expect(game.listed('fire')[0]).toMatchObject({ args: { range: 9 }, refusal: undefined });
  spendDials(game.dials, 'fire');
  expect(game.listed('fire')[1].args.range).toBe(4.5);
});

describe('anywhere', () => {
  const fine = (most) =>
    fc.integer({ min: -100 * most, max: 100 * most }).map((n) => n / 100 + 0.0013);
  const pose = fc.record({ x: fine(4), y: fine(4), h: fine(180) });
  // Each is the same on its left and its right.
  const ALIKE = [
    TURRET,
    STRIDER,
    car(armed(gun('front'), gun('back'))),
    cycle(armed(gun('front'))),
  ];
  const scene = (designs) =>
    fc.record({
      machines: fc.array(
        fc.record({
          design: fc.constantFrom(...designs),
          pose,
          speed: fc.constantFrom(0, 40, 70),
          reverse: fc.boolean(),
          twist: fc.constantFrom(0, 15, -45),
        }),
        { minLength: 2, maxLength: 4 },
      ),
      walls: fc.array(pose, { maxLength: 2 }),
      clouds: fc.array(pose, { maxLength: 4 }),
    });
  const stateOf = ({ design, speed, reverse, twist }, way = 1) => ({
    speed,
    reverse,
    twist: 'frame' in design ? way * twist : 0,
  });
  function staged({ machines, walls, clouds }, move = (at) => at, way = 1) {
    const game = firingRange(
      ...machines.map((each) => {
        const { x, y, h } = move(each.pose);
        return [each.design, [x, y, h], stateOf(each, way)];
      }),
    );
    walls.forEach((at, id) => (game.map.walls[1 + id] = wall(0, 0, { ...move(at), length: 2 })));
    clouds.forEach((at, id) => (game.map.counters[9 + id] = { ...smoke(0, 0), ...move(at) }));
    return game;
  }
  const OPTIONS = { seed: 20, numRuns: 300 };

  test('a shot on the map equals the same shot dialled by hand', () => {
    let compared = 0;
    const property = fc.property(scene([...ALIKE, EASY, LONG, SCOUT]), (set) => {
      const game = staged(set);
      for (const { volley, shots } of shotsAt(game.combat, game.unit, { target: '2' })) {
        for (const { firing } of shots.filter((each) => !each.firing.groups)) {
          const byHand = bout(...set.machines.map((each) => [each.design, stateOf(each)]));
          byHand.dial({ target: '2', ...dialsOverruling(firing) });
          game.dial({ target: '2', wantedSide: firing.side });
          expect(game.row(volley.id).shots).toEqual(byHand.row(volley.id).shots);
          compared++;
        }
      }
    });
    fc.assert(property, OPTIONS);
    expect(compared).toBeGreaterThan(200);
  });

  test('turning or mirroring the arena changes no measurement', () => {
    const measures = (game, swap = {}) =>
      shotsAt(game.combat, game.unit, { target: '2' }).map(
        ({ shots, hold }) =>
          hold ??
          shots.map(({ firing: { side, range: inches, smoke: cloud }, plan }) => [
            swap[side] ?? side,
            inches,
            cloud,
            plan.shots.map(({ roll }) => roll?.needed),
          ]),
      );
    const property = fc.property(scene(ALIKE), pose, (set, by) => {
      // Two counters never share a spot, where no side would be nearer than another.
      const [one, other] = staged(set).combat.units.map((unit) => boxOf(unit));
      fc.pre(!overlap(one, other));
      const plain = measures(staged(set));
      expect(measures(staged(set, ({ x, y, h }) => poseAt(by, y, x, h)))).toEqual(plain);
      const mirrored = staged(set, ({ x, y, h }) => ({ x: -x, y, h: -h }), -1);
      expect(measures(mirrored, { left: 'right', right: 'left' })).toEqual(plain);
    });
    fc.assert(property, OPTIONS);
  });
});
