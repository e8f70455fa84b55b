import { divisionOf } from '@/games/car-wars/design/budget';
import type { Book } from '@/games/car-wars/design/terms';
import type { AnyVehicle } from '@/games/car-wars/kinds/anatomy';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KINDS, KITS, type Kind } from '@/games/car-wars/kinds/search';

/** The most designs that a search offers. */
export const OFFERS = 5;

/** A design and its kind. */
export interface Contender {
  game: Kind;
  design: AnyVehicle;
}

/** What a player asks for. */
export interface Brief {
  kind: Kind;
  budget: number;
  /** The least top speed, in mph. */
  speed?: number;
  /** Absent means all. */
  books?: Book[];
  /** At least one. The duels are shared evenly among them. */
  opponents: Contender[];
  /** A design of this kind, and the ids of its `keepableParts` that must stay. */
  keep?: { design: AnyVehicle; parts: string[] };
}

/** Against fewer, a design could win by one trick. */
const LEAST_RIVALS = 4;

/** The stock designs of a budget's Division, made up with the nearest of the others. */
export function rivalsFor(budget: number): Contender[] {
  const stock = KINDS.flatMap((game) =>
    KITS[game].stock.map(({ design }) => ({
      rival: { game, design },
      division: divisionOf(RULES[game].derive(design).cost),
    })),
  );
  const distance = ({ division }: { division: number }) =>
    Math.abs(Math.log(division / divisionOf(budget)));
  return stock
    .toSorted((a, b) => distance(a) - distance(b))
    .filter((each, index) => index < LEAST_RIVALS || distance(each) === 0)
    .map(({ rival }) => rival);
}
