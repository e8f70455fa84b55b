import { beforeEach, expect, test } from 'vitest';
import { backedUpAt, backUpGarage } from './backup';
import { saveDesign } from './designs';
import { carryPlaysOver } from './migrations/plays';
import { planRestore } from './restore';
import { designs, fights } from './shelf';
import { emptyStorage, machine, storePlay, toyLoaders } from './testing/fakes';

beforeEach(() => {
  emptyStorage();
});

const texts = () => [...designs.list(), ...fights.list()].map(({ id, text }) => [id, text]);

async function restore(text) {
  const plan = await planRestore(text, toyLoaders);
  for (const item of plan) item.store?.();
  return plan.map(({ name, outcome }) => `${name}: ${outcome}`);
}

test('a backup brings back every design and fight, and a second restore adds nothing', async () => {
  saveDesign(machine('One'));
  storePlay('a', 'Two');
  await carryPlaysOver(toyLoaders);
  const [before, backup] = [texts(), backUpGarage()];
  expect(backedUpAt()).toBeGreaterThan(0);
  emptyStorage();
  expect(await restore(`\ufeff${backup}\r\n`)).toEqual(['One: add', 'Splinter fight: add']);
  expect(texts()).toEqual(before);
  expect(backedUpAt()).toBe(JSON.parse(backup).savedAt);
  expect(await restore(backup)).toEqual(['One: duplicate', 'Splinter fight: duplicate']);
});

test('a backup that lacks some of the garage does not count as its backup', async () => {
  saveDesign(machine('One'));
  const backup = backUpGarage();
  emptyStorage();
  saveDesign(machine('Two'));
  await restore(backup);
  expect(backedUpAt()).toBeUndefined();
});

test('format 1 plays in a backup become a fight, once', async () => {
  storePlay('a', 'One');
  storePlay('b', 'Two');
  storePlay('c', 'Three', { state: 'broken' });
  const backup = backUpGarage();
  emptyStorage();
  expect(await restore(backup)).toEqual(['Splinter fight: add', 'Three: unreadable']);
  expect(await restore(backup)).toEqual(['One: duplicate', 'Two: duplicate', 'Three: unreadable']);
});

test('newer work is kept, with the older version beside it', async () => {
  const saved = saveDesign(machine('One', 1));
  const backup = backUpGarage();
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
  const backup = backUpGarage();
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
