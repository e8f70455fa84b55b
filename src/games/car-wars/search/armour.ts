import { weightOn, type VehicleFigures } from '@/games/car-wars/design/derive';
import { stripped, weightLimit, type Goals } from '@/games/car-wars/design/fit-armour';
import { mostAt, pointsAt } from '@/games/car-wars/design/ledger/armour';
import { limits, type Armour } from '@/games/car-wars/design/schema';
import type { Layer, Location } from '@/games/car-wars/design/terms';
import type { Sketch } from './choices';

/** The points that every location must have. */
export const LEAST_ARMOUR = 5;
/** Metal any thinner at the front is not worth the bookkeeping. */
const LEAST_METAL = 4;
/** The points to a share by which a spread is priced: enough that rounding does not tell. */
const SAMPLE = 100;
/** No duel shows the underbody, but mines do. */
const SHARES = { front: 1.15, back: 0.9, left: 1, right: 1, underbody: 0.45 };

type ByLocation = (location: Location) => number;

/**
 * All the armour that a bare vehicle can carry and pay for, or nothing if a location would be thin.
 * Fit armour goes point by point, which is too slow for thousands of candidates.
 */
export function armourFor(bare: VehicleFigures, sketch: Sketch, goals: Goals): Armour | undefined {
  const [main] = bare.hulls;
  const { body } = main;
  const spareWeight = Math.min(
    body.load - weightOn(bare, main),
    weightLimit(bare.drive, goals) - bare.weight,
  );
  const spareCost = (goals.budget ?? Infinity) - bare.cost;
  const none = stripped(main.hull.armour);
  const armour = { ...none };
  const shareOf: ByLocation = ({ facing, apart }) => {
    if (apart) return sketch.apartShare;
    return facing === 'top' ? sketch.topShare : SHARES[facing];
  };

  const layerOf = (layer: Layer, pointsFor: ByLocation) => {
    const points = { ...none[layer] };
    for (const at of body.locations) {
      points[at.id] = Math.min(pointsFor(at), mostAt(body, layer, at.id), limits.points.max);
    }
    return points;
  };
  /** How many times a layer fits into what is left. */
  const room = (layer: Layer, points: Armour[Layer]) => {
    const used = body.armourPrice(armour);
    const { cost, weight } = body.armourPrice({ ...none, [layer]: points });
    return Math.min((spareWeight - used.weight) / weight, (spareCost - used.cost) / cost);
  };
  /** Adds a portion of all that would fit, spread as given. */
  const add = (layer: Layer, spread: ByLocation, portion = 1) => {
    const sample = layerOf(layer, (at) => Math.round(SAMPLE * spread(at)));
    const unit = SAMPLE * portion * Math.max(0, room(layer, sample));
    armour[layer] = layerOf(
      layer,
      (at) => pointsAt(armour, layer, at.id) + Math.floor(unit * spread(at)),
    );
  };

  if (sketch.metalShare > 0) {
    add('metal', shareOf, sketch.metalShare);
    if (pointsAt(armour, 'metal', 'front') < LEAST_METAL) return undefined;
  }
  armour.plastic = layerOf('plastic', ({ id }) =>
    Math.max(0, LEAST_ARMOUR - pointsAt(armour, 'metal', id)),
  );
  const least = body.armourPrice(armour);
  if (least.weight > spareWeight || least.cost > spareCost) return undefined;
  add('plastic', shareOf);
  add('plastic', ({ id }) => Number(id === 'front'));
  return armour;
}
