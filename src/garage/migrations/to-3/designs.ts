import { Refusal } from '@/core/refusal';
import { RULE_SET_OF, type Migration } from '../step';
import { carWarsDesigns } from './car-wars-designs';
import { carWarsFights } from './car-wars-fights';
import { gear } from './gear';
import { missileWalker } from './missile-walker';
import { warbot } from './warbot';

/** By rule set. */
export const MIGRATIONS: Readonly<Record<string, readonly Migration[]>> = {
  'car-wars': [carWarsDesigns, carWarsFights],
  warbot: [warbot],
  gear: [gear],
  'missile-walker': [missileWalker],
};

/** A migration trusts the shapes that it names, so damaged data may trip it. */
export function trusting<Result>(migrate: () => Result): Result {
  try {
    return migrate();
  } catch (failure) {
    throw failure instanceof TypeError ? new Refusal('Its data is damaged.') : failure;
  }
}

/** A design of format 1 or 2, which have one shape. */
export function designTo3(game: string, stored: unknown): unknown {
  const design = structuredClone(stored) as object;
  for (const migration of MIGRATIONS[RULE_SET_OF[game] ?? ''] ?? []) {
    trusting(() => migration.design?.(design, game));
  }
  return design;
}
