import type * as z from 'zod/mini';
import { figure, signed } from '@/core/format';
import type { Total } from '@/core/game';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { headroom, vehicleTotals } from '@/games/car-wars/design/totals';
import { startingWith } from '@/games/car-wars/kinds/road/schema';
import { check } from './checks';
import { derive, type WheeledFigures } from './derive';
import { bodyChoices } from './edits';
import { boostsOf, type Handling } from './performance';
import { carSchema, cycleSchema, trikeSchema, type Wheeled } from './schema';

/** The handling classes that differ from the plain one, each with when it holds. */
function otherHandling({ hc, above60, guardsRaised, offRoad }: Handling): [number, string][] {
  const cases: [number, string][] = [
    [above60, 'above 60 mph'],
    [guardsRaised, 'with guards raised'],
    [offRoad, 'off-road'],
  ];
  return cases.filter(([other]) => other !== hc);
}

export function totals(design: Wheeled, figures: WheeledFigures): Total[] {
  const { handling } = figures;
  const boosts = boostsOf(design, figures);
  return vehicleTotals(design, figures, {
    hcWorking: () =>
      handling.steps.map(({ label, hc, field }, index) => ({
        label,
        field,
        value: index === 0 ? figure(hc) : signed(hc),
      })),
    conditions: {
      topSpeed: boosts.flatMap(({ name, topSpeed }) =>
        topSpeed ? `${figure(topSpeed)} with ${name}` : [],
      ),
      acceleration: boosts.map(
        ({ name, acceleration }) => `${acceleration ? figure(acceleration) : 'more'} with ${name}`,
      ),
      hc: otherHandling(handling).map(([hc, when]) => `${figure(hc)} ${when}`),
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
