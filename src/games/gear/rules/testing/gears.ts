import { withKeys } from '@/core/testing/arbitraries';
import { gearRules } from '../game';
import { gearSchema } from '../schema';

export const [hunter, jager, grizzly] = gearRules.examples.map(({ design }) => design);

const keyed = (parts) =>
  withKeys(parts.map((each) => (typeof each === 'string' ? { part: each } : each)));

/** The Hunter with some changes. A part may be given as its id alone. */
export function hunterWith(changes) {
  const { weapons, perks, flaws, ...rest } = { ...hunter, ...changes };
  return gearSchema.parse({
    ...rest,
    weapons: keyed(weapons),
    perks: keyed(perks),
    flaws: keyed(flaws),
  });
}
