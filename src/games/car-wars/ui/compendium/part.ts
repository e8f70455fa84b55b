import { ifGiven, labelled, type Part } from '@/core/compendium';
import { counted, dollars, figure, joined, pounds, signed } from '@/core/format';
import { BOOK_NAMES } from '@/games/car-wars/design/terms';
import type { Figures, Row } from '@/games/car-wars/design/rows';

type Labels = Parameters<typeof labelled>[0];

/** A row as a part, with what every Car Wars row says of where it comes from. */
export function partOf(
  row: Row,
  { figures, details, ...rest }: Partial<Omit<Part, 'figures' | 'details'>> & Shown,
): Part {
  const { name, aliases, book, military, sources } = row;
  return {
    name,
    aliases,
    ...rest,
    figures: labelled(figures),
    details: labelled({
      ...details,
      Restriction: military && 'Military equipment',
      Book: book && BOOK_NAMES[book],
      Sources: ifGiven(sources, (count) => (count > 1 ? `${count} agree` : '1, unconfirmed')),
    }),
  };
}

interface Shown {
  figures: Labels;
  details?: Labels;
}

export function bulk({ cost, weight, spaces, dp }: Partial<Figures>): Labels {
  return {
    Cost: ifGiven(cost, dollars),
    Weight: ifGiven(weight, pounds),
    Spaces: ifGiven(spaces, figure),
    DP: dp,
  };
}

export function fireText(row: { fireModifier?: number; burnDuration?: number }): string {
  const { fireModifier, burnDuration } = row;
  return joined(', ', [
    ifGiven(fireModifier, (modifier) => `fire modifier ${modifier}`),
    ifGiven(burnDuration, (turns) => `burn duration ${counted(turns, 'turn')}`),
  ]);
}

export const percentage = (change: number): string => `${signed(change)}%`;
export const inches = (length: number): string => `${figure(length)}″`;
export const spaced = (id: string): string => id.replaceAll('-', ' ');
