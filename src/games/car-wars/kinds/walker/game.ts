import type { Finding } from '@/core/findings';
import { figure } from '@/core/format';
import type { Total } from '@/core/game';
import { checker } from '@/games/car-wars/design/checks';
import type { BodyChoice, VehicleRules } from '@/games/car-wars/design/kind';
import { headroom, vehicleTotals } from '@/games/car-wars/design/totals';
import { FRAMES, plantRow, TRUCK_LOAD_OFFSET } from './catalogue';
import { derive, type WalkerFigures } from './derive';
import { walkerSchema, type Walker } from './schema';

export function bodyChoices(): BodyChoice<Walker>[] {
  return FRAMES.map(({ id }) => ({ name: `${id} frame`, fit: (draft) => (draft.frame = id) }));
}

export const check: (walker: Walker, figures: WalkerFigures) => Finding<Walker>[] = checker({
  derive,
  bodyChoices,
});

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

export const walkerRules: VehicleRules<Walker, WalkerFigures> = {
  id: 'walker',
  schema: walkerSchema,
  blank: walkerSchema.parse({
    name: 'New walker',
    frame: 'standard',
    plant: { part: 'small-truck-plant' },
    crew: [{ key: 1, role: 'driver' }],
  }),
  derive,
  check,
  totals,
  headroom,
  bodyChoices,
};
