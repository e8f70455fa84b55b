import { beforeEach, expect, test } from 'vitest';
import { admitFight } from '../fights';
import { carryPlaysOver } from './plays';
import { fights, plays } from '../shelf';
import { emptyStorage, storePlay, toyLoaders } from '../testing/fakes';

let quota;
beforeEach(() => {
  quota = emptyStorage();
  storePlay('b', 'Ox', { copy: 2, startedAt: 2, state: { hits: 7 } });
  storePlay('a', 'Ox');
});

const ids = (shelf) => shelf.list().map(({ id }) => id);

test('plays join one fight in the order that they began, with their states and logs', async () => {
  await carryPlaysOver(toyLoaders);
  const [{ text }] = fights.list();
  const { fight, earlier } = await admitFight(JSON.parse(text), toyLoaders);
  expect(fight.machines).toMatchObject([
    { label: 'Ox', state: { bots: { 0: { hits: 1 } } } },
    { label: 'Ox (2)', state: { bots: { 0: { hits: 7 } } } },
  ]);
  expect(earlier[1]).toMatchObject({ play: 'b', machine: '2', steps: [['Hit', 'Rolled 6']] });
  expect(ids(plays)).toEqual([]);
});

test('two runs at once, and one after, make one fight', async () => {
  await Promise.all([carryPlaysOver(toyLoaders), carryPlaysOver(toyLoaders)]);
  storePlay('a', 'Ox');
  await carryPlaysOver(toyLoaders);
  expect([ids(fights).length, ids(plays)]).toEqual([1, []]);
});

test('with storage full the plays stay until their fight is stored', async () => {
  quota.room = Object.values(localStorage).join('').length;
  await carryPlaysOver(toyLoaders);
  expect([ids(fights).length, ids(plays)]).toEqual([1, ['b', 'a']]);
  quota.room = Infinity;
  await carryPlaysOver(toyLoaders);
  expect([ids(fights).length, ids(plays)]).toEqual([1, []]);
});

test('what an old tab has played since is kept as a second fight', async () => {
  await carryPlaysOver(toyLoaders);
  storePlay('a', 'Ox', { revision: 2, savedAt: 9 });
  await carryPlaysOver(toyLoaders);
  expect([ids(fights).length, ids(plays)]).toEqual([2, []]);
});

test.each(['broken', { hits: 100 }])('a play whose state is %j is left as it is', async (state) => {
  storePlay('c', 'Odd', { state });
  await carryPlaysOver(toyLoaders);
  expect([ids(fights).length, ids(plays)]).toEqual([1, ['c']]);
});
