import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import * as z from 'zod/mini';
import { Refusal } from '@/core/refusal';
import { listOf, nameSchema, whole, withDefault } from '@/core/schema';
import { allRows, erase, keyOf } from '../records';
import { designs } from '../shelf';
import { useGarage } from '../storage';

/** The garage knows games only through the contract, so a toy will do. */
export const toy = {
  id: 'toy',
  schema: z.strictObject({
    name: nameSchema,
    size: withDefault(whole(0, 999), 1),
    parts: listOf(nameSchema, 2, 'parts'),
  }),
  derive: () => ({}),
  totals: ({ size }) => [{ label: 'Cost', value: 10 * size, text: `$${10 * size}` }],
};

export const machine = (name: string, size = 1) => ({
  game: toy,
  design: { name, size, parts: [] },
});

export async function loadToy(id: string) {
  if (id !== toy.id) throw new Refusal('No such game.');
  return toy;
}

const toyFights = {
  id: 'toys',
  name: 'Toy',
  games: [toy.id],
  rules: {
    schemas: { state: z.object({ hits: whole(0, 99) }), dials: z.object({}), shared: z.object({}) },
    startShared: () => ({}),
    start: () => ({ state: { hits: 0 }, dials: {} }),
  },
};

const anything = z.looseObject({});
const bot = z.object({ hits: whole(0, 99) });

/** Stands in for a rule set that format 1 had. */
const botFights = {
  games: ['warbot'],
  rules: {
    schemas: {
      state: z.object({ bots: z.record(z.string(), bot) }),
      dials: anything,
      shared: anything,
    },
  },
};

export const toyLoaders = {
  game: (id: string) => loadToy(id === 'warbot' ? toy.id : id),
  ruleSet: async (id?: string) => (id === 'warbot' ? botFights : toyFights),
};

/** Stores a machine in play as format 1 did. */
export function storePlay(id: string, name: string, rest = {}) {
  const log = [{ id: 'step', lines: ['Hit', 'Rolled 6'], before: 0 }];
  const play = {
    format: 1,
    revision: 1,
    savedAt: 5,
    copy: 1,
    startedAt: 1,
    state: { hits: 1 },
    log,
  };
  const text = JSON.stringify({ ...play, game: 'warbot', design: { name }, ...rest });
  localStorage.setItem(`workshop:play:${id}`, text);
}

/** Gives the test an empty garage. Set `room` or `longest` on the result to make localStorage fill up. */
export function emptyStorage() {
  const quota = { room: Infinity, longest: Infinity };
  const storage = Object.create({
    getItem: (key: string) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem: (key: string) => Reflect.deleteProperty(storage, key),
    setItem(key: string, text: string) {
      const size = Object.values({ ...storage, [key]: text }).join('').length;
      if (size > quota.room || text.length > quota.longest) {
        throw new DOMException('Full', 'QuotaExceededError');
      }
      storage[key] = text;
    },
  });
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('navigator', {});
  for (const { id } of designs.list()) designs.discard(id);
  for (const row of allRows()) erase(keyOf(row));
  useGarage.setState({ recordsRead: true });
  return quota;
}

/** Makes IndexedDB refuse every record, until the result is restored. The journal still has room. */
export function fullDatabase() {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'journal') return put.apply(this, args);
    throw new DOMException('Full', 'QuotaExceededError');
  });
}
