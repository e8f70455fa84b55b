import { withSoundCures, type Cure, type Finding } from '@/core/findings';
import { groupBy } from '@/core/parts';
import type { HullFigures, VehicleFigures } from '../derive';
import type { BodyChoice } from '../kind';
import type { Vehicle } from '../schema';
import { checkCrew } from './crew';
import { checkAccessories, checkArmour, checkPlating, platedParts, platedPower } from './equipment';
import { cureOn, ofHull, type Findings, type VehicleFinding } from './finding';
import { checkMounts, checkSides } from './mounts';
import { checkPurchases, type PurchasedPart } from './purchases';
import { checkLimits, checkPower, trimArmour } from './vehicle';
import { checkWeapons } from './weapons';

interface KindChecks<Design extends Vehicle, Figures extends VehicleFigures> {
  derive: (design: Design) => Figures;
  bodyChoices: (design: Design) => BodyChoice<Design>[];
  /** What it buys that no other kind does. */
  purchases?: (design: Design, figures: Figures) => Iterable<PurchasedPart>;
  /** The checks that are its alone. */
  findings?: (design: Design, figures: Figures) => Iterable<VehicleFinding>;
  /** Fields that a player thinks of as one thing, such as a car's two axles. */
  alike?: RegExp;
}

function* checkHull({ hull, body }: HullFigures): Findings {
  yield* checkCrew(hull, body);
  yield* checkMounts(hull, body);
  yield* checkSides(hull, body);
  yield* checkWeapons(hull);
  yield* checkPlating(platedParts(hull));
  yield* checkArmour(hull, body);
  yield* checkAccessories(hull, body);
}

/** Findings that say the same of fields that are alike become one, whose cures mend them all. */
function merged(findings: VehicleFinding[], alike: RegExp): VehicleFinding[] {
  const curesOf = ({ cure, otherCures = [] }: VehicleFinding) =>
    cure ? [cure, ...otherCures] : [];
  const groups = groupBy(findings, (each) => (alike.test(each.field) ? each.message : each));
  return [...groups.values()].map((same) => {
    const first = same[0] as VehicleFinding;
    if (same.length === 1) return first;
    const [cure, ...otherCures] = curesOf(first).map(({ label }): Cure<Vehicle> => {
      const steps = same.flatMap(curesOf).filter((step) => step.label === label);
      return { label, apply: (design) => steps.reduce((done, step) => step.apply(done), design) };
    });
    return { ...first, cure, otherCures };
  });
}

/** Makes the `check` of a kind of vehicle. */
export function checker<Design extends Vehicle, Figures extends VehicleFigures>(
  kind: KindChecks<Design, Figures>,
): (design: Design, figures: Figures) => Finding<Design>[] {
  const findingsOf = (design: Design, figures = kind.derive(design)): Finding<Design>[] => {
    const otherBodies = () =>
      kind
        .bodyChoices(design)
        .map((body) => cureOn(design, `Use the ${body.name}`, (draft) => body.fit(draft)));
    const findings = [
      ...checkLimits(design, figures, otherBodies),
      ...checkPower(design, figures.body),
      ...checkPlating(platedPower(design)),
      ...figures.hulls.flatMap((hull) => ofHull(hull.id, checkHull(hull))),
      ...(kind.findings?.(design, figures) ?? []),
      ...checkPurchases(design, figures, kind.purchases?.(design, figures) ?? []),
    ];
    return kind.alike ? merged(findings, kind.alike) : findings;
  };

  // Designs are armoured to the last pound, so a cure that adds anything must often make room.
  const makingRoom = (first: Cure<Design>): Cure<Design> => ({
    label: `${first.label} and trim the armour`,
    apply(design) {
      const cured = first.apply(design);
      return trimArmour(cured, kind.derive(cured), { budget: cured.budget }).apply(cured);
    },
  });

  return (design, figures) =>
    withSoundCures(design, findingsOf(design, figures), findingsOf, makingRoom);
}
