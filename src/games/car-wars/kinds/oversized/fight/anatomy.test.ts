import { expect, test } from 'vitest';
import { fightAgain } from '@/core/fight/result';
import { isOut } from '@/games/car-wars/fight/crew';
import { DIALLED } from '@/games/car-wars/fight/dials';
import { statusOf } from '@/games/car-wars/fight/record';
import { bout, car } from '@/games/car-wars/fight/testing/bout';
import { carWarsRules, combatOf } from '@/games/car-wars/kinds/rule-set';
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

test('a tractor at its gate pulls forward to make room for its trailer', () => {
  const b = bout(build('tractor-cabover'), build('semi-van')).make('startMap');
  const { x, y } = b.state.pose;
  b.make('hitch', { machine: '2', to: '1' });
  expect(b.state.pose).toEqual({ x: x + b.second.anatomy.size.length, y, h: 90 });
});

test('a trailer comes loose when the fifth wheel is destroyed, and coasts', () => {
  const b = bout([build('tractor-cabover'), { speed: 30 }], build('semi-van'));
  const hitch = () => b.make('hitch', { machine: '2', to: '1' });
  expect(hitch().make('setLeft', { gauge: 'coupling', left: 0 }).verdict).toContain('comes loose');
  expect([b.endTurn().state.speed, b.other.speed]).toEqual([30, 25]);
  expect(hitch).toThrow('is destroyed');
});

test.each([
  ['a reset', (b) => b.make('reset').fight],
  ['full repairs', (b) => fightAgain(carWarsRules, b.fight, 'all')],
  ['no repairs', (b) => fightAgain(carWarsRules, b.fight, 'none')],
])('a rig is on one side, and is still a rig after %s', (_, again) => {
  const b = bout(build('semi-van'), [build('tractor-cabover'), { untrained: ['gunnery'] }]);
  b.make('hitch', { to: '2' }).make('startMap');
  const poses = structuredClone([b.state.pose, b.other.pose]);
  const [trailer, tractor] = combatOf(again(b)).units;
  expect([trailer.side, trailer.state.towedBy, isOut(trailer)]).toEqual(['Blue', '2', false]);
  expect([trailer.state.pose, tractor.state.pose]).toEqual(poses);
  expect(tractor.state.untrained).toEqual(['gunnery']);
});

test.each([[[]], [[{ key: 5, role: 'gunner' }]]])(
  'a trailer with a crew of %j misses no driver',
  (crew) => {
    const b = bout(build('semi-van', { crew }));
    expect([statusOf(b.unit), b.listed('takeControls')]).toEqual(['0 mph', []]);
  },
);

test('a tyre’s number is kept apart from its DP', () => {
  const b = bout([BUS, { left: { 'tyre.back-right.1': 0 } }]);
  expect(statusOf(b.unit)).toBe('0 mph, back right tyre 1 at 0 of 18');
});
