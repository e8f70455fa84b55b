import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { stripped, weightLimit, type Goals } from '@/games/car-wars/design/fit-armour';
import { limits, type Armour } from '@/games/car-wars/design/schema';
import { layerLike, pointsAt as worn } from '@/games/car-wars/design/ledger/armour';
import type { Layer, LocationId } from '@/games/car-wars/design/terms';
import type { Sketch } from './choices';

/** The points that every location must have. */
export const LEAST_ARMOUR = 5;
/** Metal any thinner at the front is not worth the bookkeeping. */
const LEAST_METAL = 4;
/** The points to a share by which a spread is priced: enough that rounding does not tell. */
const SAMPLE = 100;

/** No duel shows the underbody, but mines do. */
function sharesOf({ topShare, apartShare }: Sketch): Record<LocationId, number> {
  const [front, back, flank, underbody] = [1.15, 0.9, 1, 0.45];
  const legs = { leftLeg: apartShare, rightLeg: apartShare };
  return { front, back, left: flank, right: flank, top: topShare, underbody, ...legs };
}

/**
 * All the armour that a bare vehicle can carry and pay for, or nothing if a location would be thin.
 * Fit armour goes point by point, which is too slow for thousands of candidates.
 */
export function plate(bare: VehicleFigures, sketch: Sketch, goals: Goals): Armour | undefined {
  const [{ body, hull, weight }] = bare.hulls;
  const spareWeight = Math.min(body.load - weight, weightLimit(bare.drive, goals) - bare.weight);
  const spareCost = (goals.budget ?? Infinity) - bare.cost;
  const shares = sharesOf(sketch);
  const armour = stripped(hull.armour);

  const layerOf = (layer: Layer, pointsAt: (at: LocationId) => number) =>
    layerLike(armour, (at) => {
      if (body.locations.every(({ id }) => id !== at)) return 0;
      const cap = body.armourCaps?.[at];
      return Math.min(
        pointsAt(at),
        cap === undefined ? limits.points.max : layer === 'metal' ? 0 : cap,
      );
    });
  /** How many times a layer fits into what is left. */
  const room = (layer: Layer, points: Armour[Layer]) => {
    const used = body.armourPrice(armour);
    const { cost, weight } = body.armourPrice({ ...stripped(armour), [layer]: points });
    return Math.min((spareWeight - used.weight) / weight, (spareCost - used.cost) / cost);
  };
  /** Adds a portion of all that would fit, spread as given. */
  const add = (layer: Layer, spread: (at: LocationId) => number, portion = 1) => {
    const sample = layerOf(layer, (at) => Math.round(SAMPLE * spread(at)));
    const unit = SAMPLE * portion * Math.max(0, room(layer, sample));
    armour[layer] = layerOf(layer, (at) => worn(armour, layer, at) + Math.floor(unit * spread(at)));
  };

  if (sketch.metalShare > 0) {
    add('metal', (at) => shares[at] ?? 0, sketch.metalShare);
    if (worn(armour, 'metal', 'front') < LEAST_METAL) return undefined;
  }
  armour.plastic = layerOf('plastic', (at) =>
    Math.max(0, LEAST_ARMOUR - worn(armour, 'metal', at)),
  );
  const least = body.armourPrice(armour);
  if (least.weight > spareWeight || least.cost > spareCost) return undefined;
  add('plastic', (at) => shares[at] ?? 0);
  add('plastic', (at) => Number(at === 'front'));
  return armour;
}
