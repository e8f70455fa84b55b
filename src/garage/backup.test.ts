import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { allLabels, backedUpAt, backUpGarage, inNoBackup } from './backup';
import { recover } from './deleted';
import { saveDesign } from './designs';
import { moveIn } from './migrations/move-in';
import { fights } from './drawers';
import { planRestore, restore as carryOut } from './restore';
import { designs } from './shelf';
import { useGarage } from './storage';
import { emptyStorage, fullDatabase, machine, storePlay, toyLoaders } from './testing/fakes';

beforeEach(() => {
  emptyStorage();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const backUp = async () => (await backUpGarage()).text;
const atRisk = () => inNoBackup(allLabels()).map(({ name }) => name);

async function restore(text) {
  const plan = await planRestore(text, toyLoaders);
  await carryOut(plan);
  return plan.items.map(({ name, outcome }) => `${name}: ${outcome}`);
}

async function designAndFight() {
  saveDesign(machine('One'));
  storePlay('a', 'Two');
  await moveIn(async () => toyLoaders);
  return backUp();
}

test('a backup brings back every design and fight, and a second restore adds nothing', async () => {
  const backup = await designAndFight();
  const before = allLabels();
  expect(backedUpAt()).toBeGreaterThan(0);
  emptyStorage();
  expect(await restore(`\ufeff${backup}\r\n`)).toEqual(['One: add', 'Splinter fight: add']);
  expect([allLabels(), atRisk()]).toEqual([before, []]);
  expect(backedUpAt()).toBe(JSON.parse(backup).savedAt);
  expect(await restore(backup)).toEqual(['One: duplicate', 'Splinter fight: duplicate']);
});

test('a restore whose designs cannot fit says so first, and writes nothing', async () => {
  const backup = await designAndFight();
  emptyStorage().room = 50;
  expect((await planRestore(backup, toyLoaders)).problem).toMatch('no room for its designs');
  await expect(restore(backup)).rejects.toThrow('no room for its designs');
  expect([allLabels(), useGarage.getState().trouble]).toEqual([[], undefined]);
});

test('a restore whose fights are refused leaves nothing behind', async () => {
  const backup = await designAndFight();
  emptyStorage();
  fullDatabase();
  await expect(restore(backup)).rejects.toThrow('no room for its fights');
  expect([designs.list(), fights.list()]).toEqual([[], []]);
});

test('a backup that lacks some of the garage does not count as its backup', async () => {
  saveDesign(machine('One'));
  const backup = await backUp();
  emptyStorage();
  saveDesign(machine('Two'));
  await restore(backup);
  expect([backedUpAt(), atRisk()]).toEqual([undefined, ['Two']]);
});

test('what was in Recently deleted during a backup is in no backup', async () => {
  fights.write('f', { name: 'Two', revision: 1 });
  const keys = [designs.remove(saveDesign(machine('One')).id), fights.remove('f')];
  await backUp();
  keys.forEach(recover);
  expect(atRisk()).toEqual(['One', 'Two']);
});

test('a visit with the clock ahead neither covers later work nor stays the latest', async () => {
  vi.setSystemTime('2031-01-01');
  fights.write('ahead', { name: 'Ahead', revision: 1 });
  await backUp();
  vi.setSystemTime('2030-01-01');
  fights.write('later', { name: 'Later', revision: 1 });
  expect([fights.list()[0].name, atRisk()]).toEqual(['Later', ['Later']]);
});

test('format 1 plays in a backup become a fight, once', async () => {
  storePlay('a', 'One');
  storePlay('b', 'Two');
  storePlay('c', 'Three', { state: 'broken' });
  const plays = [...'abc'].map((id) => ({
    id,
    entry: JSON.parse(localStorage[`workshop:play:${id}`]),
  }));
  const backup = JSON.stringify({ kind: 'walker-workshop-backup', format: 1, designs: [], plays });
  emptyStorage();
  expect(await restore(backup)).toEqual(['Splinter fight: add', 'Three: unreadable']);
  expect(await restore(backup)).toEqual(['One: duplicate', 'Two: duplicate', 'Three: unreadable']);
});

test('newer work is kept, with the older version beside it', async () => {
  const saved = saveDesign(machine('One', 1));
  const backup = await backUp();
  const newer = saveDesign(machine('One', 2), saved);
  expect(await restore(backup)).toEqual(['One: beside']);
  expect(designs.read(saved.id)).toBe(newer.text);
  expect(designs.list().map(({ name }) => name)).toEqual(['One', 'One (from backup)']);
  expect(await restore(backup)).toEqual(['One: duplicate']);
});

test('entries that cannot be read are reported, and the rest restored', async () => {
  localStorage.setItem('workshop:design:a', '{"format":1,"ga');
  localStorage.setItem('workshop:design:b', '{"format":9,"design":{"name":"Future"}}');
  saveDesign(machine('Good'));
  const backup = await backUp();
  emptyStorage();
  expect(await restore(backup)).toEqual(['Entry 1: unreadable', 'Future: unreadable', 'Good: add']);
});

test.each([
  ['{"name": "x"}', /not a Walker Workshop backup/],
  ['{"kind": "walker-workshop-backup", "form', /damaged or cut short/],
  ['{"kind": "walker-workshop-backup", "format": 99}', /newer version/],
])('%s is refused', async (text, message) => {
  await expect(restore(text)).rejects.toThrow(message);
});
