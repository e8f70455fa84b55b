import { expect, test } from 'vitest';
import { armed, bout, car, weighing } from './testing/bout';

const plated = (fields = {}) =>
  weighing(5000, car({ armour: { plastic: { front: 30, back: 30 } }, ...fields }));
const triggered = (place = 'front') =>
  plated(armed({ part: 'machine-gun', place, options: { 'bumper-trigger': 1 } }));
const shunt = { type: 'rearEnd', other: { machine: '2' } };

test('it fires at what is struck, whatever is dialled, before the ram and for no action', () => {
  const b = bout([triggered(), { speed: 20 }], [plated(), { speed: 10 }]);
  b.dial({ target: 'ground', range: 30, smoke: 4, side: 'left' });
  // To hit 7, +4 at point blank and −1 for a car's back: 4 hits. The ram at 10 mph is 1d−2.
  b.make('collide', shunt, 2, 2, 5, 6);
  expect(b.verdict).toMatch(/^The bumper trigger of Car fires at Car 2\. Hit: 5 to the back\./);
  expect(b.other.left['back.plastic']).toBe(30 - 5 - 4);
  expect(b.state).toMatchObject({ left: { '2.1.load0': 9 }, thisTurn: { acted: [] } });
  expect(b.row('2').hold).toBe('Fired this turn');
  expect(b.dials).toMatchObject({ target: 'ground', range: 30 });
});

test('the victim’s fires too', () => {
  const b = bout([plated(), { speed: 20 }], [triggered('back'), { speed: 10 }]);
  expect(b.make('collide', shunt, 2, 2, 5, 6).state.left['front.plastic']).toBe(30 - 5 - 4);
});

test('it fires at a fixed object', () => {
  const b = bout([triggered(), { speed: 10 }]);
  expect(b.make('collide', { type: 'headOn', other: { dp: 9 } }, 1, 2, 3, 6).verdict).toContain(
    'Hit: 3 to the building.',
  );
});

test('not on another side, nor once it has fired this turn', () => {
  const behind = bout([triggered('back'), { speed: 20 }], [plated(), { speed: 10 }]);
  const spent = bout([triggered(), { speed: 20 }], [plated(), { speed: 10 }]).fire('2', 1, 1);
  for (const b of [behind, spent]) {
    expect(b.make('collide', shunt, 6).other.left['back.plastic']).toBe(26);
  }
});
