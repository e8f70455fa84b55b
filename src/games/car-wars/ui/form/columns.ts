import { dollars, figure } from '@/core/format';
import type { Column, PartChoice } from '@/ui/part-choice';
import type { Amounts } from '@/games/car-wars/design/ledger/line';
import { amountsText } from './figures';

const rate = (heading: string, name: string, decimals: number): Column => ({
  heading,
  name,
  format: (value) => value.toFixed(decimals),
  mostFirst: true,
});

const COST: Column = { heading: 'Cost', name: 'cost', format: dollars };
const WEIGHT: Column = { heading: 'Weight,\nlb', name: 'weight', format: figure };
const SPACES: Column = { heading: 'Spaces', name: 'spaces', format: figure };
const TO_HIT: Column = { heading: 'To hit', name: 'to-hit number', format: figure };
const DAMAGE = rate('Damage\na turn', 'average damage a turn, counting misses', 1);
const PER_THOUSAND = rate('… per\n$1,000', 'damage for each $1,000', 2);
const PER_POUND = rate('… per\nlb', 'damage for each pound', 3);
const PER_SPACE = rate('… per\nspace', 'damage for each space', 2);

/** A part's figures, as a line for a phone and as cells for the table. */
export function figuresOf(
  amounts: Amounts,
  { toHit, damage }: { toHit?: number; damage?: number } = {},
): Pick<PartChoice, 'figures' | 'cells'> {
  const { cost = 0, weight = 0, spaces } = amounts;
  const per = (amount = 0) => (damage && amount > 0 ? damage / amount : undefined);
  return {
    figures: amountsText(amounts) + (toHit ? ` · to hit ${toHit}` : ''),
    cells: new Map([
      [COST, cost],
      [WEIGHT, weight],
      [SPACES, spaces],
      [TO_HIT, toHit],
      [DAMAGE, per(1)],
      [PER_THOUSAND, per(cost / 1000)],
      [PER_POUND, per(weight)],
      [PER_SPACE, per(spaces)],
    ]),
  };
}
