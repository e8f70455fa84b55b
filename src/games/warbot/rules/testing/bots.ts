import { withKeys } from '@/core/testing/arbitraries';
import { warbandSchema, warbotSchema } from '../schema';

const keyed = (parts) => withKeys(parts.map((part) => (part.part ? part : { part })));

/** A design from catalogue ids, or from whole parts without their keys. */
export function botOf(chassis: string, weapons: unknown[] = [], addOns: unknown[] = []) {
  return warbotSchema.parse({
    name: 'Test',
    chassis,
    weapons: keyed(weapons),
    addOns: keyed(addOns),
  });
}

export function bandOf(bots: [count: number, bot: unknown][], rest = {}) {
  const entries = bots.map(([count, bot], index) => ({ key: index + 1, count, bot }));
  return warbandSchema.parse({ name: 'Band', entries, ...rest });
}
