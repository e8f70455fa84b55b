import { expect, test } from 'vitest';
import { newHistory, withAction } from '@/core/fight/history';
import { fightAgain, resultOf } from '@/core/fight/result';
import { carWarsRules } from '@/games/car-wars/kinds/rule-set';
import { build } from '@/games/car-wars/kinds/oversized/testing/vectors';
import { oldTally } from '@/garage/migrations/old-tally';
import { armed, bout, car, EASY } from '../testing/bout';
import { going, mapBout, tank } from '../testing/on-map';
import { isKilled } from './aftermath';

const MG = { part: 'machine-gun', place: 'front' };
const gunned = (weapon = MG) => tank(armed(weapon));
const at = (target, side = 'front') => ({ target, side, range: 2 });

/** Plays logged steps of [move, args, face], in which every die shows that face, and ends the fight. */
function played({ fight }, ...steps) {
  return [...steps, ['end']].reduce(
    (history, [move, args = {}, face = 4]) =>
      withAction(carWarsRules, history, { move, args }, (count) => Array(count).fill(face)),
    newHistory(fight),
  );
}
const results = ({ fight }) => resultOf(carWarsRules, fight).machines;
const scores = (history) => results(history).map(({ dealt, taken }) => [dealt, taken]);
const shoot = (machine, target, face = 4) => [
  'fire',
  { machine, volley: '2', ...at(target) },
  face,
];

test('automatic fire is shared out among its firers, at the end of one turn', () => {
  const firing = [gunned(), { automatic: ['2.1'] }];
  const rockets = [gunned({ part: 'rocket-launcher', place: 'front' }), { automatic: ['2.1'] }];
  const automatic = ['1', '3'].map((machine) => ({ machine, volley: 'front', ...at('2') }));
  const history = played(bout(firing, tank(), rockets), ['endTurn', { automatic }, 6]);
  expect(scores(history)).toEqual([
    [6, 0],
    [0, 18],
    [12, 0],
  ]);
  expect(results(history).map(({ fired, firedOn }) => [fired, firedOn])).toEqual([
    [true, false],
    [false, true],
    [true, false],
  ]);
});

test('in a collision each deals the other’s damage, and a wall deals nobody’s', () => {
  const ram = (other) => ['collide', { machine: '1', type: 'headOn', other }];
  // 30 mph is 1d, and each has a damage modifier of 1.
  const pair = () => bout([tank(), going(30)], tank());
  expect(scores(played(pair(), ram({ machine: '2' })))).toEqual([
    [4, 4],
    [4, 4],
  ]);
  expect(scores(played(pair(), ram({ dp: 20 })))).toEqual([
    [0, 4],
    [0, 0],
  ]);
});

const miner = gunned({ part: 'minedropper', place: 'back' });
const drop = ['fire', { machine: '1', volley: '2', target: 'elsewhere', side: 'front', range: 2 }];

test('mines are the work of whoever dropped them, with a map or without', () => {
  const plain = played(bout(miner, tank(), tank()), drop, [
    'runOver',
    { machine: '2', counter: 'mines' },
    1,
  ]);
  // 2d to the underbody and 1d to each tyre.
  expect(scores(plain)).toEqual([
    [6, 0],
    [0, 6],
    [0, 0],
  ]);
  const game = mapBout([miner, [0, 0, 0]], [tank(), [0, -2.25, 0], going(50)]);
  const [layer, victim] = results(played(game, drop, ['advance', { machine: '2' }, 1]));
  expect(victim.taken).toBeGreaterThan(0);
  expect(layer.dealt).toBe(victim.taken);
});

test('a fire’s kill goes to whoever lit it, though another hit it since', () => {
  const game = bout(gunned({ part: 'flamethrower', place: 'left' }), tank(), gunned());
  const history = played(
    game,
    shoot('1', '2'),
    shoot('3', '2'),
    ['endTurn', {}, 1],
    ['endTurn', {}, 1],
  );
  const [lit, burnt, other] = results(history);
  expect(burnt).toMatchObject({ killed: true, killedBy: '1', bill: { salvage: 0 } });
  expect([lit.dealt, other.dealt]).toEqual([burnt.taken - 4, 4]);
  expect(history.fight.ended.winner).toBe('Red');
});

test('shooting a wreck steals no kill, and a friend has none', () => {
  const weak = [car(), { left: { plant: 1 } }];
  const twice = played(bout(gunned(), weak, gunned()), shoot('1', '2'), shoot('3', '2'));
  expect(results(twice).map(({ kills }) => kills)).toEqual([['2'], [], []]);
  const friendly = played(bout(gunned(), tank(), weak), shoot('1', '3'));
  expect(results(friendly)[2]).toMatchObject({ killed: true, killedBy: undefined });
});

test('someone on foot scores for their vehicle, which they have abandoned', () => {
  const crew = [{ key: 1, role: 'driver', gear: [{ part: 'rifle', count: 1 }] }];
  const afoot = { afoot: { 1: {} } };
  const shot = ['fire', { machine: '1', volley: '1.hand0', ...at('2/1') }, 6];
  const [firer, victim] = results(played(bout([car({ crew }), afoot], [car(), afoot]), shot));
  expect(firer).toMatchObject({ dealt: 3, killed: true });
  // It was abandoned before the shot.
  expect(victim).toMatchObject({ killed: true, killedBy: undefined });
  expect(victim).toMatchObject({ firedOn: true, crew: [{ health: 'dead', afoot: true }] });
});

test('a kill can neither move nor fire, and has not escaped', () => {
  const killed = (design, state) => isKilled(bout([design, state]).unit);
  expect(killed(EASY, { fallen: 'left' })).toBe(false);
  expect(killed(gunned(), { left: { plant: 0 } })).toBe(false);
  expect(killed(gunned(), { left: { plant: 0, '2.1.load0': 0 } })).toBe(true);
  expect(killed(gunned(), { left: { 1: 1 } })).toBe(true);
  expect(killed(car(), { departed: true })).toBe(false);
  expect(killed(build('semi-van'), {})).toBe(false);
});

test('a slip that is typed back is no damage, and a reset clears the tally', () => {
  const set = (left) => ['setLeft', { machine: '2', gauge: 'front.plastic', left }];
  const pair = () => bout(gunned(), tank());
  expect(scores(played(pair(), shoot('1', '2'), set(4), set(46)))).toEqual([
    [4, 0],
    [0, 4],
  ]);
  expect(scores(played(pair(), shoot('1', '2'), ['reset']))).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

test('a fight from format 2 is credited by the words of its log', () => {
  const { fight, steps } = played(bout(gunned(), gunned()), shoot('2', '1'), shoot('1', '2', 5));
  const old = steps
    .slice(0, -1)
    .map((step) => ({ ...step, action: undefined, changes: { machines: step.changes.machines } }));
  const history = { fight: { ...fight, tally: undefined, ended: undefined }, steps: old, done: 2 };
  const tally = oldTally(carWarsRules, history);
  const ended = withAction(carWarsRules, history, { move: 'end' }, () => [], undefined, tally);
  expect(scores(ended)).toEqual([
    [5, 4],
    [4, 5],
  ]);
  expect(results(ended)[0]).toMatchObject({ fired: true, firedOn: true });
});

test('only the ticked repairs are made, and the ended fight is left as it was', () => {
  const ended = played(bout(gunned(), [tank(), { left: { plant: 4 } }]), shoot('1', '2'));
  const args = { vehicle: '2', repair: 'plant', ticked: false };
  const { fight } = withAction(carWarsRules, ended, { move: 'tickRepair', args }, () => []);
  const before = JSON.stringify(fight);
  const again = fightAgain(carWarsRules, fight, 'ticked');
  expect(again.machines.map(({ state }) => state.left)).toEqual([{}, { plant: 4 }]);
  expect(JSON.stringify(fight)).toBe(before);
});
