import { counted, dollars, joined, listed, mph } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { notify } from '@/ui/notices';
import { hullOf, wordsIn, type VehicleFigures } from '@/games/car-wars/design/derive';
import { budgetWithin, fitArmour, type FitOptions } from '@/games/car-wars/design/fit-armour';
import { armourPoints, depthAt } from '@/games/car-wars/design/armour';
import type { VehicleProps } from '../form/props';

export function pointsOn({ hulls }: VehicleFigures): number {
  return sumBy(hulls, ({ hull }) => armourPoints(hull.armour));
}

function bareLocations({ hulls }: VehicleFigures): string[] {
  return hulls.flatMap(({ id, hull: { armour }, body }) =>
    body.locations
      .filter((at) => depthAt(armour, at.id) === 0)
      .map((at) => wordsIn(id, at.name.toLowerCase())),
  );
}

/** What the weight of the armour has cost, a sentence each. */
export function losses(before: VehicleFigures, after: VehicleFigures): string[] {
  return [
    after.topSpeed < before.topSpeed && `Top speed falls to ${mph(after.topSpeed)}.`,
    after.acceleration < before.acceleration && `Acceleration falls to ${mph(after.acceleration)}.`,
    after.hc < before.hc && `HC falls to ${after.hc}.`,
  ].filter((loss) => loss !== false);
}

export function applyFit(props: VehicleProps, options: FitOptions = {}): void {
  const { rules, design, derived, edit } = props;
  const fitted = fitArmour(design, derived, options);
  if (!fitted) {
    const budget = budgetWithin(design, options.budget);
    const tooDear = budget !== undefined && fitArmour({ ...design, budget: undefined }, derived);
    return notify(
      tooDear
        ? `It costs more than ${dollars(budget)} even with no armour. Take something off, or try Tune.`
        : 'It is too heavy even with no armour. Lighten it, or try Tune.',
    );
  }
  if (JSON.stringify(fitted) === JSON.stringify(design))
    return notify('Not one more point would fit.');

  const after = rules.derive(fitted);
  edit((draft) => {
    for (const { id, hull } of after.hulls) hullOf(draft, id).armour = hull.armour;
  });
  const more = pointsOn(after) - pointsOn(derived);
  const lost = losses(derived, after);
  const bare = bareLocations(after);
  notify(
    joined(' ', [
      more === 0
        ? 'The armour is shared out anew.'
        : `${more > 0 ? 'Added' : 'Trimmed'} ${counted(Math.abs(more), 'point')} of armour.`,
      ...lost,
      bare.length > 0 && `Still bare: ${listed(bare)}.`,
      (lost.length > 0 || bare.length > 0) &&
        'The arrow beside the button has other ways to fit it.',
    ]),
  );
}
