import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { expireDeleted, isDeleted, listDeleted, recover } from './deleted';
import { saveDesign } from './designs';
import { designs } from './shelf';
import { emptyStorage, machine } from './testing/fakes';

const DAY = 24 * 60 * 60 * 1000;
const names = (listings) => listings.map(({ name }) => name).sort();
let quota;

beforeEach(() => {
  quota = emptyStorage();
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => vi.useRealTimers());

test('any number of deletions can each be undone, once', () => {
  const saved = [...'ABCDE'].map((name) => saveDesign(machine(name)));
  const keys = saved.map(({ id }) => designs.remove(id));
  expect(designs.list()).toEqual([]);
  expect(names(listDeleted())).toEqual([...'ABCDE']);
  [...keys, ...keys].forEach(recover);
  expect(designs.list()).toMatchObject(saved.map(({ id }) => ({ id })));
  expect(listDeleted()).toEqual([]);
});

test('a deleted design is kept for 30 days', () => {
  const key = designs.remove(saveDesign(machine('A')).id);
  vi.advanceTimersByTime(30 * DAY);
  expireDeleted();
  expect(names(listDeleted())).toEqual(['A']);
  vi.advanceTimersByTime(1);
  expireDeleted();
  expect(listDeleted()).toEqual([]);
  vi.advanceTimersByTime(2 * DAY);
  expireDeleted();
  expect(isDeleted(key)).toBe(false);
});

test('visits with the clock a year ahead, each within a day, erase nothing', () => {
  designs.remove(saveDesign(machine('A')).id);
  const now = Date.now();
  for (const days of [365, 365.5, 1, 367, 2]) {
    vi.setSystemTime(now + days * DAY);
    expireDeleted();
  }
  expect(names(listDeleted())).toEqual(['A']);
});

test('a visit with the clock a year behind ages nothing', () => {
  designs.remove(saveDesign(machine('A')).id);
  const now = Date.now();
  for (const days of [-365, 1, 3]) {
    vi.setSystemTime(now + days * DAY);
    expireDeleted();
  }
  expect(names(listDeleted())).toEqual(['A']);
});

test('restoring never overwrites an edit made since', () => {
  const saved = saveDesign(machine('Before'));
  designs.remove(saved.id);
  saveDesign(machine('After'), saved);
  recover(listDeleted()[0].id);
  expect(names(designs.list())).toEqual(['After', 'Before']);
});

test('with storage full a deletion makes room, and what has no room stays deleted', () => {
  const { id } = saveDesign(machine('A'));
  quota.room = Object.values(localStorage).join('').length + 10;
  const key = designs.remove(id);
  saveDesign(machine('B'));
  expect(Object.values(localStorage).join('')).toContain('"B"');
  expect(() => recover(key)).toThrow('no room');
  expect(names(listDeleted())).toEqual(['A']);
});
