import { describe, expect, test } from 'vitest';
import { hullFigures } from '@/games/car-wars/design/derive';
import { HALVED, WALLS, wallsAt } from '@/games/car-wars/design/terms';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { vehicleParts } from '../anatomy/parts';
import { partsSeenFrom } from '../gunnery/gunsight';
import { armed, bout, car, weighing } from '../testing/bout';
import { bodyParts, fittingParts } from './damage';

// Bodies that the product does not have: a car's rules on other locations and more hulls.

const TEN = wallsAt(HALVED);

/** Each hull is an id, its locations and its weapons. Every location has 5 points of armour. */
function target(...hulls) {
  const design = car();
  const base = anatomyOf(design);
  const each = hulls.map(([id, locations, weapons = []]) => {
    const plastic = Object.fromEntries(locations.map((location) => [location.id, 5]));
    const own = car({ ...armed(...weapons), ...(id !== 'main' && { crew: [] }) });
    const hull = { ...own, armour: { ...own.armour, plastic } };
    return hullFigures(id, hull, { ...base.figures.body, locations }, []);
  });
  const parts = vehicleParts(design, { ...base.figures, hulls: each });
  const size = () => 0;
  const targetParts = [...bodyParts(parts.hulls, size), ...fittingParts(parts, size)];
  const gunner = car({ ...armed({ part: 'machine-gun' }), armour: { plastic: { front: 30 } } });
  const b = bout([weighing(5000, gunner), { speed: 20 }], design);
  // A design's anatomy is worked out once, so this is what the fight goes on to use.
  Object.assign(b.second.anatomy, parts, { targetParts });
  return b;
}

const seen = (b, side) => partsSeenFrom(b.second, side).map(({ name }) => name);

describe('a body of ten locations', () => {
  const bus = (...weapons) => target(['main', TEN, weapons]);

  test('shows two halves from a side, and one wall from an end', () => {
    expect(['left', 'front', 'back'].map((side) => seen(bus(), side))).toEqual([
      ['Left front', 'Left back'],
      ['Front'],
      ['Back'],
    ]);
  });

  test('a shot goes through the half that it meets, and out of the opposite wall', () => {
    const b = bus({ part: 'machine-gun', place: 'left-back' }, { part: 'laser', place: 'back' });
    // 5 of armour, a 3 DP gun, the driver's 3 and then 2 more.
    b.hit({ machine: '2', side: 'left', part: 'body.back' }, 13, 3);
    expect(b.other.left).toEqual({ 'left-back.plastic': 0, 2.1: 0, 1: 0, 'right-back.plastic': 3 });
  });

  test('a ram strikes the half that it touches', () => {
    const ram = { type: 'tBone', side: 'right', other: { machine: '2' } };
    const b = bus().make('collide', { ...ram, sections: ['body', 'body.back'] }, 3);
    expect(b.other.left).toEqual({ 'right-back.plastic': 2 });
  });

  test('a fire takes 1 from each', () => {
    const b = bus().make('flip', { machine: '2', flag: 'fire.body' }).endTurn();
    expect(TEN.map(({ id }) => b.other.left[`${id}.plastic`])).toEqual(Array(10).fill(4));
  });
});

describe('a cab with a carrier', () => {
  const truck = () => target(['main', WALLS], ['carrier', WALLS]);

  test('shows the cab from ahead, the carrier from behind, and both from a side', () => {
    expect(['front', 'back', 'right'].map((side) => seen(truck(), side))).toEqual([
      ['Front'],
      ['Carrier back'],
      ['Right side', 'Carrier right side'],
    ]);
  });

  test('shots and rams from behind strike the carrier', () => {
    const b = truck().dial({ side: 'back' }).fire('2', 5, 5, 2);
    expect(b.verdict).toBe('Hit: 2 to the carrier back.');
    b.make('collide', { type: 'rearEnd', other: { machine: '2' } }, 1);
    expect(b.other.left).toEqual({ 'carrier.back.plastic': 2 });
  });
});

test('a searchlight is known by its id, and not by its name', () => {
  const own = { name: 'Searchlight', dp: 1 };
  const lights = [
    { key: 2, part: 'searchlight', count: 2 },
    { key: 3, part: own },
  ];
  const parts = partsSeenFrom(bout(car({ weapons: lights })).unit, 'front');
  expect(parts.filter(({ name }) => name.startsWith('Search'))).toMatchObject([
    { id: '2.1', toHit: -4 },
  ]);
});
