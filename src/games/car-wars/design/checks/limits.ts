import { cure, edited, error, type Cure, type Finding } from '@/core/findings';
import { counted, dollars, figure, joined, pounds } from '@/core/format';
import { withKey } from '@/core/parts';
import { drivingSkill } from '../body';
import { fieldIn, hullOf, weightOn, type HullId, type VehicleFigures } from '../derive';
import { fitArmour } from '../fit-armour';
import type { VehicleRules } from '../kind';
import { crewLabel } from '../labels';
import { layerLike, pointsAt } from '../armour';
import { isPowered, limits, type Vehicle } from '../schema';
import { LAYERS } from '../terms';
import { plantCure } from './power';

export type Refitting<Design extends Vehicle> = Pick<
  VehicleRules<Design>,
  'derive' | 'bodyChoices'
>;

/**
 * Takes armour off in proportion until the load, the plant and, if asked, the budget allow it.
 * It comes off every hull, or off the one given.
 */
export function trimArmour<Design extends Vehicle>(
  rules: Refitting<Design>,
  toBudget: boolean,
  only?: HullId,
): Cure<Design> {
  return {
    label: only && only !== 'main' ? `Trim the ${only}’s armour to fit` : 'Trim the armour to fit',
    apply(design) {
      const figures = rules.derive(design);
      const fitted = fitArmour(toBudget ? design : { ...design, budget: undefined }, figures, {
        only,
      });
      if (!fitted) return design;
      return edited(design, (draft) => {
        for (const { id } of figures.hulls) {
          const [{ armour }, most] = [hullOf(draft, id), hullOf(fitted, id).armour];
          for (const layer of LAYERS) {
            armour[layer] = layerLike(armour, (at) =>
              Math.min(pointsAt(armour, layer, at), pointsAt(most, layer, at)),
            );
          }
        }
      });
    },
  };
}

function* checkSkills(vehicle: Vehicle, { hulls }: VehicleFigures): Generator<Finding<Vehicle>> {
  const most = vehicle.skillLimit;
  if (most === undefined) return;
  for (const { id, hull, body } of hulls) {
    for (const member of hull.crew) {
      const driving = member.role === 'driver' ? (drivingSkill(body, member) ?? 0) : 0;
      const over = joined(' and ', [
        driving > most && `${body.skill?.name} ${driving}`,
        member.gunnerSkill > most && `Gunner ${member.gunnerSkill}`,
      ]);
      if (!over) continue;
      yield error(
        'skill-limit',
        fieldIn(id, `crew.${member.key}`),
        `${crewLabel(hull.crew, member)} has ${over}, and the skill limit is ${most}.`,
        cure(`Lower to ${most}`, (draft) => {
          const own = withKey(hullOf(draft, id).crew, member.key);
          own.gunnerSkill = Math.min(own.gunnerSkill, most);
          if (body.skill && driving > most) own[body.skill.field] = most;
        }),
      );
    }
  }
}

export function* checkLimits<Design extends Vehicle>(
  rules: Refitting<Design>,
  vehicle: Design,
  figures: VehicleFigures,
): Generator<Finding<Design>> {
  const otherBodies = () =>
    rules
      .bodyChoices(vehicle)
      .map((choice) => cure<Design>(`Use the ${choice.name}`, (draft) => choice.fit(draft)));
  for (const hull of figures.hulls) {
    const { id, body, spaces } = hull;
    const weight = weightOn(figures, hull);
    if (weight > body.load) {
      yield error(
        'load',
        fieldIn(id, 'armour'),
        `At ${pounds(weight)} it is ${pounds(weight - body.load)} over the ${body.name}’s load of ${pounds(body.load)}.`,
        trimArmour(rules, false, body.bearsAll ? undefined : id),
        ...otherBodies(),
      );
    }
    if (spaces > body.spaces) {
      yield error(
        'spaces',
        fieldIn(id, body.field),
        `It needs ${counted(spaces, 'space')}, and the ${body.name} has ${body.spaces}.`,
        ...otherBodies(),
      );
    }
  }

  const { body, drive, cost, weight, acceleration } = figures;
  if (isPowered(vehicle) && acceleration === 0) {
    const { kind, powerFactors } = body.plantRow(vehicle.plant.part);
    const needed = weight / (drive.steps.at(-1)?.pounds ?? 1);
    yield error<Design>(
      'power',
      'plant',
      `It cannot move: ${pounds(weight)} takes ${figure(needed)} power factors, and the plant gives ${figure(drive.powerFactors)}.`,
      ...body.plants
        .filter((row) => row.kind === kind && row.powerFactors > powerFactors)
        .map(plantCure),
      trimArmour(rules, false),
    );
  }
  if (vehicle.budget !== undefined && cost > vehicle.budget) {
    yield error(
      'budget',
      'budget',
      `At ${dollars(cost)} it is ${dollars(cost - vehicle.budget)} over the budget of ${dollars(vehicle.budget)}.`,
      trimArmour(rules, true),
      cost <= limits.cost.max &&
        cure(`Raise the budget to ${dollars(cost)}`, (draft) => (draft.budget = Math.ceil(cost))),
    );
  }
  yield* checkSkills(vehicle, figures);
}
