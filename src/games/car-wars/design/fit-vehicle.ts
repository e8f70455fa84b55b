import { edited } from '@/core/findings';
import { hullOf, type HullId } from './derive';
import { evenSides } from './even-sides';
import { fitArmour, type FitOptions } from './fit-armour';
import type { VehicleRules } from './kind';
import type { Vehicle } from './schema';
import type { Location } from './terms';

export interface VehicleFit extends Omit<FitOptions, 'hull' | 'locked' | 'portion'> {
  locked?: Partial<Record<HullId, readonly Location[]>>;
}

/** A tool's own budget may be lower than the design's, but never higher. */
export function budgetWithin({ budget }: Vehicle, asked?: number): number | undefined {
  return budget === undefined ? asked : Math.min(budget, asked ?? budget);
}

/** Fits the armour of every hull, or gives undefined if the limits are passed even with none. */
export function fitVehicle(
  rules: Pick<VehicleRules, 'derive'>,
  design: Vehicle,
  options: VehicleFit = {},
): Vehicle | undefined {
  const budget = budgetWithin(design, options.budget);
  const fit = (vehicle: Vehicle | undefined, hull: HullId, portion = 1) => {
    const locked = options.locked?.[hull];
    const armour =
      vehicle && fitArmour(rules.derive(vehicle), { ...options, budget, hull, locked, portion });
    if (!vehicle || !armour) return undefined;
    const even = evenSides(armour, hullOf(vehicle, hull).armour, locked);
    return edited(vehicle, (draft) => (hullOf(draft, hull).armour = even));
  };
  if (!design.sidecar) return fit(design, 'main');

  // The pair draw on one plant and one budget: they go halves, then each takes up what is left.
  const halved = fit(design, 'main', 0.5) ?? design;
  return fit(fit(fit(halved, 'sidecar') ?? halved, 'main'), 'sidecar');
}
