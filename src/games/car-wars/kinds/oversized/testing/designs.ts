import fc from 'fast-check';
import { idOf, oneOf, upTo } from '@/core/testing/arbitraries';
import { names } from '@/core/testing/names';
import { hulls, rarely, vehicles } from '@/games/car-wars/design/testing/parts';
import { bodywork, road } from '@/games/car-wars/kinds/road/testing/parts';
import { carrierBody, oversizedBody } from '../body';
import { bodiesOf, chassisFor, isTrailer } from '../catalogue';
import { busRules, trailerRules, truckRules } from '../game';
import { oversizedSchemas } from '../schema';

const carriers = fc.oneof(
  ...bodiesOf('carrier').map(({ id: body }) =>
    fc
      .tuple(hulls(carrierBody(oversizedSchemas.carrier.parse({ body }))), fc.record(bodywork))
      .map(([hull, rest]) => ({ ...hull, ...rest, body })),
  ),
);

const towers = fc.record({
  name: names,
  weight: upTo(15_000),
  powerFactors: upTo(60_000),
  moves: upTo(60_000),
  speedFactor: oneOf([200, 264.5]),
  speedLoss: oneOf([0, 10]),
  hitch: oneOf([0, 6000, 20_000]),
  fifthWheel: fc.boolean(),
});

/** Any design of a kind that the form can make, legal or not. */
const designsOf = ({ blank, schema }, ...kinds) =>
  fc
    .oneof(
      ...bodiesOf(...kinds).map((row) =>
        vehicles(oversizedBody({ ...blank, body: row.id }), {
          ...road,
          body: fc.constant(row.id),
          chassis: idOf(chassisFor(row)),
          ...(row.kind === 'cab' && { carrier: carriers }),
          ...(isTrailer(row) && {
            plant: fc.constant(undefined),
            tank: fc.constant(undefined),
            tower: fc.option(towers, { nil: undefined, freq: 2 }),
          }),
          ...(row.kind === 'semi-trailer' && { frontTyres: rarely(oneOf([2, 4])) }),
        }),
      ),
    )
    .map((design) => schema.parse(design));

/** By game id, for the suite that every game runs through. */
export const designs = {
  truck: designsOf(truckRules, 'cab', 'tractor'),
  bus: designsOf(busRules, 'bus'),
  trailer: fc.oneof(
    designsOf(trailerRules, 'semi-trailer'),
    designsOf(trailerRules, 'car-trailer'),
  ),
};
