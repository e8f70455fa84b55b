import { divisionOf } from '@/games/car-wars/design/budget';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KINDS, KITS } from '@/games/car-wars/kinds/search';
import type { Contender } from './brief';

/** Against fewer, a design could win by one trick. */
const LEAST_RIVALS = 4;

const STOCK = KINDS.flatMap((game) =>
  KITS[game].stock.map(({ design }) => ({
    rival: { game, design },
    division: divisionOf(RULES[game].derive(design).cost),
  })),
);

/** The stock designs of a budget's Division, made up with the nearest of the others. */
export function rivalsFor(budget: number): Contender[] {
  const distance = ({ division }: { division: number }) =>
    Math.abs(Math.log(division / divisionOf(budget)));
  return STOCK.toSorted((a, b) => distance(a) - distance(b))
    .filter((each, index) => index < LEAST_RIVALS || distance(each) === 0)
    .map(({ rival }) => rival);
}
