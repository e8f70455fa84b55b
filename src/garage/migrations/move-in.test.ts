import { openDB } from 'idb';
import { beforeEach, expect, test } from 'vitest';
import { inNoBackup } from '../backup';
import { listDeleted } from '../deleted';
import { admitFight } from '../fights';
import { fights } from '../drawers';
import { designs } from '../shelf';
import { keysUnder } from '../storage';
import { emptyStorage, fullDatabase, storePlay, toyLoaders } from '../testing/fakes';
import { moveIn } from './move-in';
import { hasOldKeys } from './old-keys';

beforeEach(() => {
  emptyStorage();
  storePlay('b', 'Ox', { copy: 2, startedAt: 2, state: { hits: 7 } });
  storePlay('a', 'Ox');
});

const carryOver = () => moveIn(async () => toyLoaders);
const left = () => keysUnder('workshop:play:');

test('plays join one fight in the order that they began, with their states and logs', async () => {
  await carryOver();
  const [{ id }] = fights.list();
  const { fight, earlier } = await admitFight(await fights.entry(id), toyLoaders);
  expect(fight.machines).toMatchObject([
    { label: 'Ox', state: { bots: { 0: { hits: 1 } } } },
    { label: 'Ox (2)', state: { bots: { 0: { hits: 7 } } } },
  ]);
  expect(earlier[1]).toMatchObject({ play: 'b', machine: '2', steps: [['Hit', 'Rolled 6']] });
  expect(left()).toEqual([]);
});

test('two runs at once, and one after, make one fight', async () => {
  await Promise.all([carryOver(), carryOver()]);
  storePlay('a', 'Ox');
  await carryOver();
  expect([fights.list().length, left()]).toEqual([1, []]);
});

test('with storage full the plays stay until their fight is stored', async () => {
  const disk = fullDatabase();
  await carryOver();
  expect([fights.list().length, left()]).toEqual([1, ['b', 'a']]);
  disk.mockRestore();
  fights.add('other', 'Any change tries again.');
  await carryOver();
  expect([fights.list().length, left()]).toEqual([2, []]);
});

test('what an old tab has played since is kept as a second fight', async () => {
  await carryOver();
  storePlay('a', 'Ox', { revision: 2, savedAt: 9 });
  await carryOver();
  expect([fights.list().length, left()]).toEqual([2, []]);
});

test.each(['broken', { hits: 100 }])(
  'a play whose state is %j is kept apart, as it is',
  async (state) => {
    storePlay('c', 'Odd', { state });
    await carryOver();
    expect([fights.list().length, left()]).toEqual([2, []]);
    expect(await fights.entry('c')).toMatchObject({ format: 1, state });
  },
);

test('fights and deleted entries of format 2 move once, and what was backed up still is', async () => {
  const now = Date.now();
  const old = (name, savedAt) => JSON.stringify({ format: 2, revision: 1, name, savedAt });
  const keys = {
    'workshop:fight:f': old('Old', 10),
    'workshop:fight:g': old('New', 30),
    [`workshop:deleted:${now}:workshop:design:d`]: old('Design', 10),
    [`workshop:deleted:${now - 1}:workshop:fight:f`]: old('Fight', 5),
    'workshop:backed-up-at': '20',
  };
  emptyStorage();
  // A crash may bring the old keys back.
  for (let visit = 1; visit <= 2; visit++) {
    Object.assign(localStorage, keys);
    await carryOver();
  }
  const names = (labels) => labels.map(({ name }) => name);
  expect(names(fights.list())).toEqual(['New', 'Old']);
  expect(names(listDeleted())).toEqual(['Design', 'Fight']);
  expect(names(inNoBackup(fights.list()))).toEqual(['New']);
  expect(hasOldKeys()).toBe(false);
});

test('what a crash lost in format 2 is taken from its journal', async () => {
  const text = (revision) => JSON.stringify({ format: 2, revision, savedAt: revision });
  const old = await openDB('workshop', 1, { upgrade: (db) => db.createObjectStore('journal') });
  await old.put('journal', { text: text(3), at: 20 }, 'workshop:design:lost');
  await old.put('journal', { text: text(1), at: 20 }, 'workshop:design:newer');
  await old.put('journal', { at: 20 }, 'workshop:design:deleted');
  old.close();
  for (const id of ['lost', 'newer', 'deleted']) localStorage[`workshop:design:${id}`] = text(2);
  localStorage['workshop:complete-to'] = '10';
  await carryOver();
  expect(designs.list()).toMatchObject([
    { id: 'lost', revision: 3 },
    { id: 'newer', revision: 2 },
  ]);
});
