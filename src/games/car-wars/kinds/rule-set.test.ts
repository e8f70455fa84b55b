import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playDuel } from '@/core/duel';
import { actionsOf } from '@/core/fight/actions';
import { fighter } from '@/core/fight/fight';
import { range } from '@/core/numbers';
import { randomFight, testRandomFights } from '@/core/testing/fights';
import { DIALLED } from '@/games/car-wars/fight/dials';
import { promptsOf } from '@/games/car-wars/fight/due';
import { drivingOdds, volleyRows } from '@/games/car-wars/fight/gunnery/gunsight';
import { flagsOf, recordOf, statusOf } from '@/games/car-wars/fight/record';
import {
  armed,
  bout,
  car,
  cycle,
  EASY,
  entrant,
  LONG,
  walker,
} from '@/games/car-wars/fight/testing/bout';
import { randomPlay } from '@/games/car-wars/fight/testing/random-play';
import { carWarsDuel } from './duel';
import { designs as oversized } from './oversized/testing/designs';
import { carWarsRules, combatOf } from './rule-set';
import { walkers } from './walker/testing/designs';
import { cars, cycles, trikes } from './wheeled/testing/designs';

testRandomFights(randomPlay);

test('any designs at all can fight and duel, and the screen’s questions have plain answers', () => {
  const any = fc.oneof(walkers, cars, cycles, trikes, ...Object.values(oversized));
  const designs = fc.array(any, { minLength: 2, maxLength: 2 });
  const property = fc.property(fc.noShrink(designs), fc.nat(), (pair, seed) => {
    const entrants = pair.map(entrant);
    const { start, next } = randomFight({ ...randomPlay, entrants }, seed);
    const { fight } = range(1, 30).reduce((history) => next(history).after, start);
    const combat = combatOf(fight);
    for (const unit of combat.units) {
      const { dials } = fighter(fight, unit.id);
      const answers = [
        volleyRows(combat, unit, DIALLED.fire(combat, unit, dials)),
        actionsOf(carWarsRules, fight, fighter(fight, unit.id), dials),
        drivingOdds(combat, unit),
        promptsOf(combat),
      ];
      const text = JSON.stringify([answers, recordOf(unit), flagsOf(unit)]);
      expect(text).not.toMatch(/undefined|NaN|:null/);
    }
    const duellists = entrants.map((each) => ({ ...each, speed: 40 }));
    expect(
      playDuel(carWarsDuel, { duellists, range: 4, approach: 'circling' }, seed).turns,
    ).toBeGreaterThan(0);
  });
  fc.assert(property, { numRuns: 25 });
});

test('every kind stores the torso’s keys, and a new turn clears only what is the turn’s', () => {
  const b = bout(EASY, car()).make('twist', { by: 15 });
  Object.assign(b.other.thisTurn, { blinded: true, standIn: '1' });
  const fresh = structuredClone(bout(car()).state.thisTurn);
  const last = b.state.thisTurn;
  expect(b.endTurn().state.thisTurn).not.toBe(last);
  expect([b.state.twist, b.other.twist, fresh.twisted]).toEqual([15, 0, 0]);
  expect([b.state.thisTurn, b.other.thisTurn]).toStrictEqual([fresh, fresh]);
});

describe('the record', () => {
  const names = (design) =>
    recordOf(bout(design).unit).flatMap(({ gauges }) =>
      gauges.map(({ name, full }) => `${name} ${full}`),
    );

  test('lists what can be hurt, with its DP', () => {
    const design = walker({
      plant: { part: 'small-truck-engine', componentArmour: { points: 5 } },
      tank: { part: 'duelling-tank', gallons: 10 },
      ...armed({ part: 'machine-gun', count: 2, options: { 'extra-magazine': 1 } }),
      accessories: [
        { key: 3, part: 'laser-battery', withPlant: true },
        { key: 4, part: 'radar' },
        { key: 5, part: 'stealthkote' },
      ],
    });
    expect(names(design).slice(8)).toEqual([
      ...[
        'Left leg DP 10',
        'Right leg DP 10',
        'Engine 18',
        expect.stringMatching(/tank 8$/),
        'Driver 3',
      ],
      ...['Machine Gun (front) 1 4', 'Machine Gun (front) 2 4', 'Laser battery 1', 'Plant CA 5'],
      ...['Machine Gun (front) 1 shots 10', 'Machine Gun (front) 2 shots 10'],
    ]);
  });

  test('keeps a sidecar’s parts apart from the cycle’s', () => {
    const guns = armed({ part: 'smokescreen', place: 'back' });
    const b = bout(cycle({ ...guns, sidecar: { body: 'heavy-sidecar', linked: true, ...guns } }));
    expect(b.fire('sidecar.2').state.left).toEqual({ 'sidecar.2.1.load0': 9 });
    expect(b.endTurn().fire('sidecar.link').state.left).toEqual({
      '2.1.load0': 9,
      'sidecar.2.1.load0': 8,
    });
  });

  test('gives the drawing a torn pod’s weapon as lost', () => {
    const { fight } = bout([LONG, { gone: ['4'], fallen: 'left' }]);
    expect(carWarsRules.damage(fight.machines[0])).toMatchObject({
      4: { left: 0 },
      7.1: { left: 0 },
      8.1: { left: 3 },
      upright: { left: 0 },
    });
  });

  test('is summed up by its speed and its worst damage', () => {
    expect(
      statusOf(
        bout([EASY, { speed: 40 }])
          .hit({}, 5)
          .hit({ side: 'back' }, 5).unit,
      ),
    ).toBe('40 mph, back armour 20 of 25');
  });

  test('lets the referee overrule it', () => {
    const b = bout([EASY, { speed: 40 }], LONG)
      .fire('4', 1, 1)
      .make('flip', { flag: 'acted' });
    expect(b.row('4').hold).toBeUndefined();
    b.make('flip', { flag: 'fire.body' })
      .make('flip', { flag: 'fallen' })
      .make('setLeft', { gauge: 'leftLeg', left: 3 });
    expect(statusOf(b.unit)).toBe('Toppled, 40 mph, on fire, left leg 3 of 15');
    expect(b.make('flip', { flag: 'fallen' }).state.fallen).toBeUndefined();
  });

  test('stays short for a hundred groups of 99 guns', () => {
    const weapons = range(2, 101).map((key) => ({ key, part: 'light-laser', count: 99 }));
    const b = bout(walker({ weapons, links: [{ key: 200, weapons: range(2, 101) }] }), car());
    expect(b.listed('fire')).toHaveLength(101);
    expect(b.row('link.200').hold).toContain('At most 100');
    expect(recordOf(b.unit).flatMap(({ gauges }) => gauges).length).toBeLessThan(200);
    expect(b.make('flip', { flag: 'fire.body' }).endTurn().log.length).toBeLessThan(500);
  });
});
