import { expect, test } from 'vitest';
import { build } from '@/games/car-wars/kinds/oversized/testing/vectors';
import { bout, car } from '../testing/bout';
import { reachOf } from './driving';

const reach = ({ combat, unit }) => reachOf(combat, unit);
const rig = (tower, trailer) => bout(tower, trailer).make('hitch', { machine: '2', to: '1' });
const hitched = (part: string) => ({ accessories: [{ key: 9, part }] });

/** Its cargo brings it to this weight. */
function weighing(weight: number, make: (fields: object) => object) {
  const bare = bout(make({})).unit.anatomy.figures.weight;
  return make({ cargo: { weight: weight - bare, spaces: 0 } });
}

test.each([
  [0, 2.5],
  [22.5, 25],
  [25, 30],
  [60, 65],
])('a bus at %s mph can reach %s, and no more', (speed, most) => {
  const bus = () => bout([build('bus-40'), { speed }]);
  expect(() => bus().make('changeSpeed', { speed: most + 2.5 })).toThrow('It gains only');
  expect(bus().make('changeSpeed', { speed: most }).state.speed).toBe(most);
});

test('a tractor has the top speed of the rig until it is unhitched', () => {
  // The regular plant's load is 40,000: 200 × 40 ÷ 50 alone, and 200 × 40 ÷ 80 with the trailer.
  const tractor = weighing(10_000, (fields) => build('tractor-longnose', fields));
  const trailer = (weight: number) => weighing(weight, (fields) => build('semi-van', fields));
  const game = rig([tractor, { speed: 100 }], trailer(30_000));
  expect(reach(game)).toEqual({ acceleration: 5, topSpeed: 100, reverseSpeed: 20 });
  expect(() => game.make('changeSpeed', { speed: 105 })).toThrow('top speed is 100 mph');
  expect(reach(game.make('hitch', { machine: '2' })).topSpeed).toBe(160);
  expect(() => rig(tractor, trailer(30_001)).make('changeSpeed', { speed: 2.5 })).toThrow(
    'too little power',
  );
});

test('a car accelerates as the weight of both allows', () => {
  // 2,000 power factors: half of 4,000 lb, and a third of 6,000.
  const plant = { part: 'large-plant' };
  const tower = weighing(4000, (fields) => car({ plant, ...hitched('heavy-hitch'), ...fields }));
  const trailer = weighing(2000, (fields) => build('trailer-van-10', fields));
  expect(reach(bout(tower)).acceleration).toBe(10);
  expect(reach(rig(tower, trailer))).toMatchObject({ acceleration: 5, topSpeed: 90 });
});

test('a full trailer takes a hitch or a fifth wheel, and a semi-trailer only the latter', () => {
  const towers = [build('bus-40', hitched('extra-heavy-hitch')), build('tractor-cabover')];
  const offered = (fields) => bout(build('semi-van', fields), ...towers).listed('hitch').length;
  expect([offered({ frontTyres: 2 }), offered({})]).toEqual([2, 1]);
});
