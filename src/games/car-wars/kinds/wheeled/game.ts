import type * as z from 'zod/mini';
import { figure, signed } from '@/core/format';
import type { Total } from '@/core/game';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { headroom, vehicleTotals } from '@/games/car-wars/design/totals';
import { startingWith } from '@/games/car-wars/kinds/road/schema';
import { check } from './checks';
import { derive, type WheeledFigures } from './derive';
import { bodyChoices } from './edits';
import { boostsOf } from './performance';
import { carSchema, cycleSchema, trikeSchema, type Wheeled } from './schema';

export function totals(design: Wheeled, figures: WheeledFigures): Total[] {
  const { steps, hc, above60, guardsRaised, offRoad } = figures.handling;
  const when = (other: number, condition: string) =>
    other !== hc && `${figure(other)} ${condition}`;
  return vehicleTotals(design, figures, {
    hcWorking: () =>
      steps.map(({ label, hc, field }, index) => ({
        label,
        field,
        value: (index ? signed : figure)(hc),
      })),
    conditions: {
      ...boostsOf(design, figures),
      hc: [
        when(above60, 'above 60 mph'),
        when(guardsRaised, 'with guards raised'),
        when(offRoad, 'off-road'),
      ],
    },
  });
}

export type WheeledRules = VehicleRules<Wheeled, WheeledFigures>;

function rulesOf(
  id: string,
  schema: z.ZodMiniType<Wheeled>,
  body: string,
  part: string,
): WheeledRules {
  const fields = { body, suspension: 'heavy', plant: { part }, crew: [{ key: 1, role: 'driver' }] };
  return { ...startingWith(id, schema, fields), derive, check, totals, headroom, bodyChoices };
}

export const carRules = rulesOf('car', carSchema, 'mid-sized', 'large-plant');
export const cycleRules = rulesOf('cycle', cycleSchema, 'heavy-cycle', 'large-cycle-plant');
export const trikeRules = rulesOf('trike', trikeSchema, 'heavy-trike', 'super-trike-plant');
