import type * as z from 'zod/mini';
import { capitalised, joined, mph, pounds, signed } from '@/core/format';
import type { Total } from '@/core/game';
import { cite } from '@/core/rulings';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { has } from '@/games/car-wars/design/room';
import { headroom as vehicleHeadroom, vehicleTotals } from '@/games/car-wars/design/totals';
import { AIRFOILS } from '@/games/car-wars/kinds/road/body';
import { startingWith } from '@/games/car-wars/kinds/road/schema';
import { wearsChains } from '@/games/car-wars/kinds/road/wheels';
import { check } from './checks';
import { derive, heaviestTrailer, UNDER_WAY, type OversizedFigures } from './derive';
import { bodyChoices } from './edits';
import { busSchema, trailerSchema, truckSchema, type Oversized } from './schema';
import { rigText } from './towing';

export function totals(design: Oversized, figures: OversizedFigures): Total[] {
  const { rig, hc, acceleration, hulls } = figures;
  const underWay = cite('under-way', `${UNDER_WAY.mph} from ${mph(UNDER_WAY.from)} (suggested)`);
  const turbo = design.plant?.options.includes('truck-turbocharger');
  const chains = { label: 'Tyre chains', value: signed(-1), field: 'wheels' };
  return vehicleTotals(design, figures, {
    heaviest: rig?.coupling && Math.min(rig.most, figures.body.load),
    hcWorking: () => [
      { label: 'Any truck or bus', value: '1', field: 'body' },
      ...(wearsChains(hulls[0].wheelsets) ? [chains] : []),
    ],
    conditions: {
      acceleration: acceleration > 0 ? [underWay, turbo && '5 more with the turbo'] : [],
      hc: [has(design, ...AIRFOILS) && `${hc + 1} above 60 mph`],
    },
  });
}

function headroom(design: Oversized, figures: OversizedFigures): string {
  const { rig, body } = figures;
  return capitalised(
    joined('; ', [
      vehicleHeadroom(design, figures),
      body.noun === 'tractor' && `pulls a trailer of ${pounds(heaviestTrailer(figures))}`,
      rig?.coupling && `with what tows it, ${rigText(rig)}`,
      !rig && body.load === Infinity && !design.plant && 'only what tows it limits its weight',
    ]),
  );
}

export type OversizedRules = VehicleRules<Oversized, OversizedFigures>;

function rulesOf(id: string, schema: z.ZodMiniType<Oversized>, fields: object): OversizedRules {
  return { ...startingWith(id, schema, fields), derive, check, totals, headroom, bodyChoices };
}

const DRIVEN = { plant: { part: 'regular-truck-plant' }, crew: [{ key: 1, role: 'driver' }] };

export const truckRules: OversizedRules = rulesOf('truck', truckSchema, {
  ...DRIVEN,
  body: 'tractor-longnose',
});
export const busRules: OversizedRules = rulesOf('bus', busSchema, { ...DRIVEN, body: 'bus-40' });
export const trailerRules: OversizedRules = rulesOf('trailer', trailerSchema, {
  body: 'semi-van',
  accessories: [{ key: 1, part: 'kingpin' }],
});
