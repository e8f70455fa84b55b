import { expect, test } from 'vitest';
import { randomDice, seeded } from '@/core/dice';
import { newHistory, withAction } from '@/core/fight/history';
import { resultOf } from '@/core/fight/result';
import { newFight } from '@/core/fight/roster';
import { randomPlay } from '../testing/play';

test('a salvo’s Wounds and its kill go to the walker that sent it', () => {
  const { rules, entrants } = randomPlay;
  const fight = newFight(rules, [entrants[0], entrants[0]]);
  const salvo = { key: 1, name: 'Salvo', missiles: 'P'.repeat(12), stage: 'ready to attack' };
  fight.machines[0].state.salvos = [salvo];
  const orders = { modifier: 10, tilt: 0, actions: 1 };
  const args = { machine: '1', salvo: 1, target: '2', inSight: false, oneByOne: false, orders };
  const dice = randomDice(seeded(1));
  const struck = withAction(rules, newHistory(fight), { move: 'attack', args }, dice);
  const ended = withAction(rules, struck, { move: 'end' }, dice);
  const toWreck = entrants[0].design.hull.wounds + 1;
  expect(resultOf(rules, ended.fight).machines).toMatchObject([
    { won: true, fired: true, dealt: toWreck, kills: ['2'] },
    { killed: true, firedOn: true, taken: toWreck },
  ]);
});
