import { vi } from 'vitest';
import * as z from 'zod/mini';
import { Refusal } from '@/core/refusal';
import { listOf, nameSchema, whole, withDefault } from '@/core/schema';

/** The garage knows games only through the contract, so a toy will do. */
export const toy = {
  id: 'toy',
  schema: z.strictObject({
    name: nameSchema,
    size: withDefault(whole(0, 999), 1),
    parts: listOf(nameSchema, 2, 'parts'),
  }),
  loadPlay: async () => ({ rules: { stateSchema: z.int(), start: () => 0 } }),
};

export const machine = (name: string, size = 1) => ({
  game: toy,
  design: { name, size, parts: [] },
});

export async function loadToy(id: string) {
  if (id !== toy.id) throw new Refusal('No such game.');
  return toy;
}

/** Gives the test an empty localStorage. Set `room` on the result to make it fill up. */
export function emptyStorage() {
  const quota = { room: Infinity };
  const storage = Object.create({
    getItem: (key: string) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem: (key: string) => Reflect.deleteProperty(storage, key),
    setItem(key: string, text: string) {
      if (Object.values({ ...storage, [key]: text }).join('').length > quota.room) {
        throw new DOMException('Full', 'QuotaExceededError');
      }
      storage[key] = text;
    },
  });
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('navigator', {});
  return quota;
}
