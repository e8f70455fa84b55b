import { figure } from '@/core/format';
import type { Total } from '@/core/game';
import { totals as vehicleTotals } from '@/games/car-wars/design/totals';
import { plantRow, TRUCK_LOAD_OFFSET } from './catalogue';
import type { WalkerFigures } from './derive';
import type { Walker } from './schema';

export function totals(walker: Walker, figures: WalkerFigures): Total[] {
  const { frame } = figures;
  const truckLoad = plantRow(walker.plant.part).powerFactors + TRUCK_LOAD_OFFSET;
  return vehicleTotals(walker, figures, {
    plantRating: `${figure(truckLoad)} truck load − ${figure(TRUCK_LOAD_OFFSET)}`,
    hcWorking: () => [
      { label: `Handling class of the ${frame.id} frame`, value: figure(frame.hc), field: 'frame' },
    ],
  });
}
