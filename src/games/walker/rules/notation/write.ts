import { lineLabel } from '@/core/ledger';
import { writeName } from '@/core/notation/names';
import type { WalkerFigures } from '../derive';
import type { Walker } from '../schema';

export function statBlock(walker: Walker, figures: WalkerFigures): string {
  return `${writeName(walker.name)}:\n${figures.ledger.map(lineLabel).join(', ')}`;
}
