import fc from 'fast-check';
import { idOf } from '@/core/testing/arbitraries';
import { hulls, rarely, vehicles } from '@/games/car-wars/design/testing/parts';
import { axle, road, seldom } from '@/games/car-wars/kinds/road/testing/parts';
import { wheeledBody } from '../body';
import { BODIES, chassisFor, suspensionsFor, takesSidecar } from '../catalogue';
import { carRules, cycleRules, trikeRules } from '../game';
import { sidecarSchema } from '../schema';

const bodiesOf = (...kinds) => BODIES.filter(({ kind }) => kinds.includes(kind));

const sidecars = fc.oneof(
  ...bodiesOf('sidecar').map((row) => {
    const body = wheeledBody(cycleRules.blank, sidecarSchema.parse({ body: row.id }));
    const own = {
      suspension: idOf(suspensionsFor(row)),
      wheel: axle,
      linked: seldom,
      onLeft: rarely(fc.constant(true)),
    };
    return fc.tuple(hulls(body), fc.record(own)).map(([hull, rest]) => {
      // A turret sidecar's first mount is the turret that it comes with.
      const turret = { key: hull.mounts[0]?.key ?? 99, part: row.builtInMount, position: 'top' };
      const mounts = row.builtInMount ? [turret, ...hull.mounts.slice(1)] : hull.mounts;
      const crew = hull.crew.map((member) =>
        row.builtInMount && member.cupola === turret.key
          ? { ...member, cupola: undefined }
          : member,
      );
      return { ...hull, ...rest, mounts, crew, body: row.id };
    });
  }),
);

/** Any design of a kind that the form can make, legal or not. */
const designsOf = ({ blank, schema }, ...kinds) =>
  fc
    .oneof(
      ...bodiesOf(...kinds).map((row) =>
        vehicles(wheeledBody({ ...blank, body: row.id }), {
          body: fc.constant(row.id),
          chassis: idOf(chassisFor(row)),
          suspension: idOf(suspensionsFor(row)),
          ...road,
          sixWheels: row.sixWheels === 'no' ? fc.constant(false) : seldom,
          ...(takesSidecar(row) && { sidecar: fc.option(sidecars, { nil: undefined, freq: 2 }) }),
        }),
      ),
    )
    .map((design) => schema.parse(design));

export const cars = designsOf(carRules, 'car', 'race-car');
export const cycles = designsOf(cycleRules, 'cycle');
export const trikes = designsOf(trikeRules, 'trike', 'reversed-trike');

/** By game id, for the suite that every game runs through. */
export const designs = { car: cars, cycle: cycles, trike: trikes };
