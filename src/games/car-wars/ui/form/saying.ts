import type { Recipe } from '@/core/findings';
import { notify } from '@/ui/notices';
import { sideEffects } from '@/games/car-wars/design/edits';
import type { Hull } from '@/games/car-wars/design/schema';

/** An edit that tells the player whatever it returns. */
export function saying<Design>(recipe: (draft: Design) => string): Recipe<Design> {
  return (draft) => {
    const text = recipe(draft);
    if (text) notify(text);
  };
}

/** An edit of the part with this key, which tells the player what it does to any other. */
export function ofPart(key: number, recipe: Recipe<Hull>): Recipe<Hull> {
  return saying((draft) => sideEffects(draft, key, () => recipe(draft)));
}
