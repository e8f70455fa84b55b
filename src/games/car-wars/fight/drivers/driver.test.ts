import { expect, test } from 'vitest';
import { playAction, whyNot } from '@/core/fight/actions';
import { randomDice, seeded } from '@/core/dice';
import { quietTable } from '@/core/fight/table';
import { carWarsRules } from '@/games/car-wars/kinds/rule-set';
import { armed, bout, car, SCOUT } from '../testing/bout';
import { nextToMove } from '../turn';
import { driverIn } from './driver';
import { tacticsOf } from './tactics';

const ARMOUR = { front: 40, back: 40, left: 40, right: 40, top: 10 };
const armoured = (fields = {}, sides = {}) =>
  car({ armour: { plastic: { ...ARMOUR, ...sides } }, ...fields });
const gun = (place = 'front') => armed({ part: 'machine-gun', place });

/** Drives the first for some turns on the open floor, while the second goes straight on. */
function driven(turns, ...machines) {
  const { fight, combat, unit, second } = bout(...machines.map(([design]) => design));
  const table = quietTable(randomDice(seeded(1)));
  const play = (move, args) => playAction(carWarsRules, fight, { move, args }, table);
  play('startMap', { arena: 'open-floor' });
  machines.forEach(([, x, y, h, speed, thisPhase], at) => {
    const { state } = fight.machines[at];
    Object.assign(state, { pose: { x, y, h }, speed });
    Object.assign(state.thisPhase, thisPhase);
  });
  const taken = [];
  const driver = driverIn({
    ...{ combat, unit, foe: second },
    allows: (move, args) => !whyNot(carWarsRules, fight, { move, args: { machine: '1', ...args } }),
    take(move, args) {
      taken.push({ move, ...args });
      play(move, { machine: '1', ...args });
    },
  });
  while (fight.turn <= turns) {
    if (fight.shared.phase === 1) driver.pace();
    for (let next = nextToMove(combat); next; next = nextToMove(combat)) {
      if (next === unit) driver.steer();
      else play('advance', { machine: '2' });
    }
    driver.shoot();
    play('nextPhase', {});
  }
  const made = (move) => taken.filter((each) => each.move === move);
  return { made, state: unit.state, other: second.state, map: fight.shared.map };
}

test('it keeps off a wall that it is heading for', () => {
  const { state } = driven(4, [armoured(gun()), 26, 12, 90, 40], [armoured(), 4, 4, 0, 0]);
  expect(state.left['front.plastic']).toBeUndefined();
  expect(state.speed).toBeGreaterThan(0);
});

test('it gets away from a wall that it has stopped against', () => {
  const { made } = driven(12, [armoured(gun()), 31.25, 12, 90, 0], [armoured(), 20, 12, 0, 0]);
  expect(made('fire').length).toBeGreaterThan(0);
});

test.each(['front', 'left', 'right', 'back'])('it brings a gun on its %s to bear', (place) => {
  const { made } = driven(8, [armoured(gun(place)), 8, 6, 45, 20], [armoured(), 16, 12, 0, 0]);
  expect(made('fire').filter(({ bearing }) => bearing === place).length).toBeGreaterThan(1);
});

test('it rams with a ramplate, and shoots without one', () => {
  const blow = (accessories) => {
    const design = armoured({ ...gun(), accessories });
    const { other } = driven(3, [design, 8, 12, 90, 40], [armoured(), 16, 12, 0, 0]);
    return other.pose.x !== 16;
  };
  expect([blow([{ key: 9, part: 'ramplate' }]), blow([])]).toEqual([true, false]);
});

test('it lays mines before a pursuer, and not otherwise', () => {
  const layer = [armoured(armed({ part: 'minedropper', place: 'back' })), 12, 12, 90, 30];
  expect(driven(1, layer, [armoured(), 9, 12, 90, 30]).made('fire')).toHaveLength(1);
  expect(driven(1, layer, [armoured(), 9, 12, 270, 30]).made('fire')).toHaveLength(0);
});

test('a walker twists its torso towards the enemy', () => {
  const { made } = driven(1, [SCOUT, 10, 12, 0, 0], [armoured(), 16, 12, 0, 0]);
  expect(made('twist').map(({ by }) => by)).toEqual([15, 15]);
});

test('it reads its tactics anew in each turn', () => {
  const { combat, unit, second, state, endTurn } = bout(armoured(gun()), armoured());
  expect(tacticsOf(combat, unit, second).guns).toHaveLength(1);
  state.left[unit.anatomy.guns[0].id] = 0;
  endTurn();
  expect(tacticsOf(combat, unit, second).guns).toEqual([]);
});

test('a skid that it owes as it first looks does not bind its later manoeuvres', () => {
  const skidding = [armoured(gun()), 26, 12, 90, 20, { forced: { skid: 0.5 } }];
  const { made } = driven(2, skidding, [armoured(), 4, 4, 0, 0]);
  expect(made('manoeuvre').length).toBeGreaterThan(0);
  expect(made('manoeuvre').filter(({ after }) => after)).toEqual([]);
});
