import { beforeEach, expect, test, vi } from 'vitest';
import { findSaved, openDesign, saveDesign } from './designs';
import { designs } from './shelf';
import { emptyStorage, machine, toy } from './testing/fakes';
import { useCorrections } from './totals';

beforeEach(() => {
  emptyStorage();
  useCorrections.setState([], true);
});

test('a corrected figure is told of once, and is no edit', async () => {
  saveDesign(machine('Ox', 5));
  const [{ savedAt }] = designs.list();
  const corrected = { ...toy, totals: () => [{ label: 'Cost', value: 30, text: '$30' }] };
  for (const game of [toy, corrected, corrected]) {
    await openDesign(designs.list()[0], async () => game);
  }
  expect(useCorrections.getState()).toEqual(['Ox: Cost fell by $20, to $30.']);
  expect(designs.list()).toMatchObject([{ savedAt }]);
});

test('a design is found whatever order its fields were filled in', async () => {
  const { id } = saveDesign({ game: toy, design: { size: 2, parts: [], name: 'Ox' } });
  expect([await findSaved(machine('Ox', 2)), await findSaved(machine('Ox', 3))]).toEqual([
    id,
    undefined,
  ]);
});

test('the last edit has the highest order, whatever the clock has done', () => {
  const now = Date.now();
  for (const [name, days] of Object.entries({ A: 0, B: 365, C: 1, D: -365 })) {
    vi.setSystemTime(now + days * 86_400_000);
    saveDesign(machine(name));
  }
  vi.useRealTimers();
  const inOrder = designs.list().sort((a, b) => a.order - b.order);
  expect(inOrder.map(({ name }) => name)).toEqual(['A', 'B', 'C', 'D']);
});
