import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '@/core/numbers';
import { settled } from './database';
import { recover } from './deleted';
import { fights } from './drawers';
import { emptyStorage } from './testing/fakes';

beforeEach(() => {
  emptyStorage();
});
afterEach(() => {
  vi.restoreAllMocks();
});

test('a step writes itself and the fight’s head, however long the log', async () => {
  const steps = range(1, 300).map((number) => ({ number }));
  fights.write('f', { steps });
  await settled();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const rewound = [...steps.slice(0, 200), { number: 0 }];
  fights.write('f', { steps: rewound });
  await settled();
  expect(put).toHaveBeenCalledTimes(2);
  // It is read afresh once it has been deleted and recovered.
  recover(fights.remove('f'));
  await settled();
  expect(await fights.entry('f')).toEqual({ steps: rewound });
});
