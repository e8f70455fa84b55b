import { cure, error, type Cure } from '@/core/findings';
import { counted, dollars, figure, joined, pounds } from '@/core/format';
import { layerLike, pointsAt } from '../armour';
import { drivingSkill, type Body } from '../body';
import { tankRow, weaponRow } from '../catalogue';
import {
  fieldIn,
  hullOf,
  weightOn,
  type HullFigures,
  type HullId,
  type VehicleFigures,
} from '../derive';
import { addAccessory, standardTank } from '../edits';
import { crewLabel } from '../labels';
import { isTargetingLaser, TANK_OPTIONS } from '../options';
import { heaviestForAcceleration } from '../performance';
import { has } from '../room';
import type { PlantRow } from '../rows';
import { isPowered, limits, type Plant, type Powered, type Vehicle } from '../schema';
import { mostArmour } from '../spread';
import { LAYERS } from '../terms';
import { checkOptions, cureOn, setCure, type Findings } from './finding';

// What is checked once for the whole vehicle, and not for each hull: its power and its limits.

export function lacksLaserBattery(vehicle: Powered, body: Body): boolean {
  if (body.plantRow(vehicle.plant.part).kind !== 'gas') return false;
  const hulls = [vehicle, ...(body.joins ?? []).map((id) => hullOf(vehicle, id))];
  const rows = hulls.flatMap(({ weapons }) => weapons.map(({ part }) => weaponRow(part)));
  return (
    rows.some((row) => row.category === 'laser' && !isTargetingLaser(row)) &&
    !hulls.some((hull) => has(hull, 'laser-battery'))
  );
}

function plantCures(plant: Plant, rows: PlantRow[]): Cure<Vehicle>[] {
  return rows.map(({ id, name }) => setCure(plant, `Use the ${name.toLowerCase()}`, { part: id }));
}

function* checkTank({ tank }: Vehicle, body: Body): Findings {
  const message = 'A gas engine needs a tank of at least 1 gallon.';
  if (!tank?.gallons) {
    // The usual size first; 5 gallons take no space, and 1 weighs least.
    const cures = [...new Set([body.usualGallons, 5, 1])].map((gallons) =>
      cure<Vehicle>(`${tank ? 'Make it' : 'Fit'} a ${gallons}-gallon tank`, (draft) => {
        draft.tank = { ...(tank ?? standardTank(body)), gallons };
      }),
    );
    yield error('no-tank', tank ? 'tank' : 'plant', message, ...cures);
  } else if (!tankRow(tank.part).origin && tankRow(tank.part).per !== 'gallon') {
    const usual = setCure(tank, 'Make it heavy-duty', { part: standardTank(body).part });
    yield error('no-tank', 'tank', message, usual);
  }
}

export function* checkPower(vehicle: Vehicle, body: Body): Findings {
  if (!isPowered(vehicle)) return;
  const { plant, tank } = vehicle;
  const row = body.plantRow(plant.part);
  const name = `the ${row.name.toLowerCase()}`;
  if (!row.origin && !body.plants.includes(row)) {
    const apart = ({ powerFactors }: PlantRow) => Math.abs(powerFactors - row.powerFactors);
    const alike = body.plants.filter(({ kind }) => kind === row.kind);
    const cures = plantCures(
      plant,
      alike.sort((a, b) => apart(a) - apart(b)),
    );
    yield error('wrong-plant', 'plant', `A ${body.noun} cannot take ${name}.`, ...cures);
  }
  yield* checkOptions(plant, name, 'plant', () => body.plantOptions(row), body.accessoryRow);
  if (row.kind === 'gas') yield* checkTank(vehicle, body);
  else if (tank) {
    const remove = cure<Vehicle>('Remove the tank', (draft) => delete draft.tank);
    yield error('needless-tank', 'tank', 'An electric plant may not have a gas tank.', remove);
  }
  if (tank) yield* checkOptions(tank, 'a gas tank', 'tank', () => TANK_OPTIONS);
  if (lacksLaserBattery(vehicle, body)) {
    const message = 'With a gas engine, lasers need a laser battery.';
    const add = cure<Vehicle>('Add a laser battery', (draft) =>
      addAccessory(draft, 'laser-battery'),
    );
    yield error('laser-battery', 'accessories', message, add);
  }
}

/**
 * Takes armour off in proportion until the load, the plant and any budget given allow it.
 * It comes off every hull, or off `only` one.
 */
export function trimArmour(
  design: Vehicle,
  figures: VehicleFigures,
  { budget = Infinity, only }: { budget?: number; only?: HullId } = {},
): Cure<Vehicle> {
  const label = `Trim the ${only && only !== 'main' ? `${only}’s ` : ''}armour to fit`;
  return cureOn(design, label, (draft) => {
    const weight = design.plant ? heaviestForAcceleration(figures.drive, 0) : Infinity;
    for (const [id, most] of mostArmour(figures, { cost: budget, weight }, { only }) ?? []) {
      const { armour } = hullOf(draft, id);
      for (const layer of LAYERS) {
        armour[layer] = layerLike(armour, (at) =>
          Math.min(pointsAt(armour, layer, at), pointsAt(most, layer, at)),
        );
      }
    }
  });
}

function* checkSkills({ id, hull, body }: HullFigures, most: number): Findings {
  for (const member of hull.crew) {
    const driving = member.role === 'driver' ? (drivingSkill(body, member) ?? 0) : 0;
    const over = joined(' and ', [
      driving > most && `${body.skill?.name} ${driving}`,
      member.gunnerSkill > most && `Gunner ${member.gunnerSkill}`,
    ]);
    if (!over) continue;
    const message = `${crewLabel(hull.crew, member)} has ${over}, and the skill limit is ${most}.`;
    const lower = cureOn(member, `Lower to ${most}`, (draft) => {
      draft.gunnerSkill = Math.min(draft.gunnerSkill, most);
      if (body.skill && driving > most) draft[body.skill.field] = most;
    });
    yield error('skill-limit', fieldIn(id, `crew.${member.key}`), message, lower);
  }
}

export function* checkLimits(
  vehicle: Vehicle,
  figures: VehicleFigures,
  otherBodies: () => Cure<Vehicle>[],
): Findings {
  for (const hull of figures.hulls) {
    const { id, body, spaces } = hull;
    const weight = weightOn(figures, hull);
    if (weight > body.load) {
      const message = `At ${pounds(weight)} it is ${pounds(weight - body.load)} over the ${body.name}’s load of ${pounds(body.load)}.`;
      const trim = trimArmour(vehicle, figures, { only: body.bearsAll ? undefined : id });
      yield error('load', fieldIn(id, 'armour'), message, trim, ...otherBodies());
    }
    if (spaces > body.spaces) {
      const message = `It needs ${counted(spaces, 'space')}, and the ${body.name} has ${body.spaces}.`;
      yield error('spaces', fieldIn(id, body.field), message, ...otherBodies());
    }
  }

  const { plant, budget, skillLimit } = vehicle;
  const { body, drive, cost, weight, acceleration } = figures;
  if (plant && acceleration === 0) {
    const { kind, powerFactors } = body.plantRow(plant.part);
    const needed = weight / (drive.steps.at(-1)?.pounds ?? 1);
    const message = `It cannot move: ${pounds(weight)} takes ${figure(needed)} power factors, and the plant gives ${figure(drive.powerFactors)}.`;
    const stronger = body.plants.filter(
      (row) => row.kind === kind && row.powerFactors > powerFactors,
    );
    yield error(
      'power',
      'plant',
      message,
      ...plantCures(plant, stronger),
      trimArmour(vehicle, figures),
    );
  }
  if (budget !== undefined && cost > budget) {
    const message = `At ${dollars(cost)} it is ${dollars(cost - budget)} over the budget of ${dollars(budget)}.`;
    const trim = trimArmour(vehicle, figures, { budget });
    const raise = setCure(vehicle, `Raise the budget to ${dollars(cost)}`, {
      budget: Math.ceil(cost),
    });
    yield error('budget', 'budget', message, trim, cost <= limits.cost.max && raise);
  }
  if (skillLimit === undefined) return;
  for (const hull of figures.hulls) yield* checkSkills(hull, skillLimit);
}
