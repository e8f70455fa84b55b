import { beforeEach, expect, test } from 'vitest';
import { emptyStorage, fullDatabase } from '@/garage/testing/fakes';
import { goneTo, newHistory } from '@/core/fight/history';
import { newFight } from '@/core/fight/roster';
import { settled } from '@/garage/database';
import { fights } from '@/garage/drawers';
import { useGarage } from '@/garage/storage';
import { loadGame } from '../../games';
import { commit, commitAction, entrantOf, openFight } from '../open-fight';
import { loadRuleSet } from '../rule-sets';
import { receiveTurn, sendTurn } from './post';

const [game, ruleSet] = [await loadGame('gear'), await loadRuleSet('gear')];
const names = () => fights.list().map(({ name }) => name);
const turnsIn = async (id) =>
  (await openFight(id)).record.steps.map(({ action }) => action.args.turn);
const play = async (id, turn) =>
  commitAction(await openFight(id), { move: 'setTurn', args: { turn } });

/** Links to a fight's first step, and to its first two. Nothing is left in the garage. */
const [first, second] = await (async () => {
  emptyStorage();
  const fight = newFight(ruleSet.rules, [entrantOf({ game, design: game.blank })]);
  const record = { name: 'Duel', ruleSet: 'gear', earlier: [], revision: 0, ...newHistory(fight) };
  commit({ id: 'duel', record, ruleSet }, record);
  const after = async (turn) => (await play('duel', turn), (await sendTurn('duel', false)).code);
  return [await after(2), await after(3)];
})();

beforeEach(async () => {
  emptyStorage();
  await settled();
});

test('undone steps are kept in a copy, and the fight goes on where it was', async () => {
  const { id } = await receiveTurn(first);
  const open = await play(id, 50);
  commit(open, { ...open.record, ...goneTo(open.record, 1) });
  const { other, ...received } = await receiveTurn(second);
  expect(received).toMatchObject({ id, outcome: 'continued' });
  expect(names()).toEqual(['Duel', 'Duel (undone steps)']);
  expect([await turnsIn(id), await turnsIn(other.id)]).toEqual([
    [2, 3],
    [2, 50],
  ]);
});

test('a link that parts a fight makes one more version, however often it is opened', async () => {
  await play((await receiveTurn(first)).id, 50);
  const { id } = await receiveTurn(second);
  expect(await receiveTurn(second)).toMatchObject({ id, outcome: 'known' });
  expect(names()).toEqual(['Duel (from link)', 'Duel']);
});

test('a deleted fight stays deleted, and the link makes a new one', async () => {
  const { id } = await receiveTurn(first);
  fights.remove(id);
  expect((await receiveTurn(second)).outcome).toBe('new');
  expect(fights.has(id)).toBe(true);
  expect(names()).toEqual(['Duel']);
});

test('with storage full, a fight goes on in memory and can be shared', async () => {
  const refusing = fullDatabase();
  const { id } = await receiveTurn(first);
  await receiveTurn(second);
  await settled();
  expect(useGarage.getState().recordTrouble).toBe('full');
  expect(await turnsIn(id)).toEqual([2, 3]);
  expect((await sendTurn(id, true)).steps).toBe(2);
  refusing.mockRestore();
});
