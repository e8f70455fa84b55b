import { withSoundCures, type Cure, type Finding } from '@/core/findings';
import type { HullFigures, VehicleFigures } from '../derive';
import type { VehicleRules } from '../kind';
import type { Vehicle } from '../schema';
import { checkCrew } from './crew';
import {
  checkAccessories,
  checkArmour,
  checkPlating,
  PLATED_POWER,
  platedParts,
} from './equipment';
import { merged, ofHull, type HullFinding } from './finding';
import { checkLimits, trimArmour } from './limits';
import { checkMounts, checkSides } from './mounts';
import { checkPower } from './power';
import { checkPurchases, type Purchase } from './purchases';
import { checkWeapons } from './weapons';

interface KindChecks<Design extends Vehicle, Figures extends VehicleFigures> extends Pick<
  VehicleRules<Design, Figures>,
  'derive' | 'bodyChoices'
> {
  /** What it buys that no other kind does. */
  purchases?: (design: Design) => Iterable<Purchase<Design>>;
  /** The checks that are its alone. */
  findings?: (design: Design, figures: Figures) => Iterable<Finding<Design>>;
  /** Fields that a player thinks of as one thing, such as a car's two axles. */
  alike?: RegExp;
}

function checkHull({ hull, body }: HullFigures): HullFinding[] {
  return [
    ...checkCrew(hull, body),
    ...checkMounts(hull, body),
    ...checkSides(hull, body),
    ...checkWeapons(hull),
    ...checkPlating(hull, platedParts(hull)),
    ...checkArmour(hull, body),
    ...checkAccessories(hull, body),
  ];
}

/** Makes the `check` of a kind of vehicle. */
export function checker<Design extends Vehicle, Figures extends VehicleFigures>(
  kind: KindChecks<Design, Figures>,
): (design: Design, figures: Figures) => Finding<Design>[] {
  const findingsOf = (design: Design, figures = kind.derive(design)): Finding<Design>[] => {
    const findings = [
      ...checkLimits(kind, design, figures),
      ...checkPower(design, figures.body),
      ...checkPlating(design, PLATED_POWER),
      ...figures.hulls.flatMap((hull) => ofHull(hull.id, checkHull(hull))),
      ...(kind.findings?.(design, figures) ?? []),
      ...checkPurchases(design, figures, kind.purchases?.(design) ?? []),
    ];
    return kind.alike ? merged(findings, kind.alike) : findings;
  };

  // Designs are armoured to the last pound, so a cure that adds anything must often make room.
  const trim = trimArmour(kind, true);
  const makingRoom = (first: Cure<Design>): Cure<Design> => ({
    label: `${first.label} and trim the armour`,
    apply: (design) => trim.apply(first.apply(design)),
  });

  return (design, figures) =>
    withSoundCures(design, findingsOf(design, figures), findingsOf, makingRoom);
}
