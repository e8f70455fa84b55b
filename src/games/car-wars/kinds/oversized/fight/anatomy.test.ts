import { expect, test } from 'vitest';
import { DIALLED } from '@/games/car-wars/fight/dials';
import { statusOf } from '@/games/car-wars/fight/record';
import { bout, car } from '@/games/car-wars/fight/testing/bout';
import { build } from '../testing/vectors';

const SIDES = { 'left-front': 50, 'left-back': 50, 'right-front': 50, 'right-back': 50 };
const BUS = build('bus-40', { armour: { plastic: SIDES } });

test.each([
  ['body', 'left-front.plastic'],
  ['body.back', 'left-back.plastic'],
])('a side hit on %s strikes only %s', (part, plate) => {
  expect(bout(BUS).hit({ side: 'left', part }, 7).state.left).toEqual({ [plate]: 43 });
});

test('a ram strikes the half that is dialled', () => {
  const b = bout([car(), { speed: 20 }], BUS);
  Object.assign(b.dials.collision, { type: 'tBone', side: 'right', otherSection: 'body.back' });
  const [ram] = DIALLED.collide(b.combat, b.unit, b.dials);
  expect(Object.keys(b.make('collide', ram, 3).other.left)).toEqual(['right-back.plastic']);
});

test('a hit from below meets a flatbed’s bed before its box', () => {
  const flatbed = build('trailer-flatbed-10', { armour: { plastic: { bed: 5, underbody: 9 } } });
  expect(bout(flatbed).hit({ side: 'underbody', part: 'body' }, 7).state.left).toEqual({
    'bed.plastic': 0,
    'underbody.plastic': 7,
  });
});

test('a tractor takes a semi-trailer, and no car trailer', () => {
  const hitches = (body) => bout(build(body), build('tractor-cabover')).listed('hitch');
  expect([hitches('semi-van').length, hitches('trailer-van-10').length]).toEqual([1, 0]);
});

test.each([[[]], [[{ key: 5, role: 'gunner' }]]])(
  'a trailer with a crew of %j misses no driver',
  (crew) => {
    const b = bout(build('semi-van', { crew }));
    expect([statusOf(b.unit), b.listed('takeControls')]).toEqual(['0 mph', []]);
  },
);
