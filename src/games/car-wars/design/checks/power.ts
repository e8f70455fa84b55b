import { cure, error, type Cure, type Finding } from '@/core/findings';
import type { Body } from '../body';
import { tankRow, weaponRow } from '../catalogue';
import { hullsOf } from '../derive';
import { addAccessory, standardTank } from '../edits';
import { optionRows } from '../ledger';
import { isTargetingLaser, TANK_OPTIONS } from '../options';
import type { PlantRow } from '../rows';
import { isPowered, type Powered, type Vehicle } from '../schema';
import { checkOptions, takeOff } from './finding';

export function lacksLaserBattery(vehicle: Powered, body: Body): boolean {
  const hulls = hullsOf(vehicle, body);
  return (
    body.plantRow(vehicle.plant.part).kind === 'gas' &&
    hulls
      .flatMap(({ weapons }) => weapons.map(({ part }) => weaponRow(part)))
      .some((row) => row.category === 'laser' && !isTargetingLaser(row)) &&
    hulls.every(({ accessories }) => accessories.every(({ part }) => part !== 'laser-battery'))
  );
}

function* checkTank({ tank }: Vehicle, body: Body): Generator<Finding<Vehicle>> {
  const usual = standardTank(body);
  const message = 'A gas engine needs a tank of at least 1 gallon.';
  // The usual size first; 5 gallons take no space, and 1 weighs least.
  const sizes = [...new Set([usual.gallons, 5, 1])];
  const refit = (label: string, change: object) =>
    cure<Vehicle>(label, (draft) => (draft.tank = { ...(tank ?? usual), ...change }));
  if (!tank) {
    const cures = sizes.map((gallons) => refit(`Fit a ${gallons}-gallon tank`, { gallons }));
    yield error('no-tank', 'plant', message, ...cures);
  } else if (tank.gallons === 0) {
    const cures = sizes.map((gallons) => refit(`Make it a ${gallons}-gallon tank`, { gallons }));
    yield error('no-tank', 'tank', message, ...cures);
  } else if (!tankRow(tank.part).origin && tankRow(tank.part).per !== 'gallon') {
    yield error('no-tank', 'tank', message, refit('Make it heavy-duty', { part: usual.part }));
  }
}

export function* checkPower(vehicle: Vehicle, body: Body): Generator<Finding<Vehicle>> {
  if (!isPowered(vehicle)) return;
  const { plant, tank } = vehicle;
  const row = body.plantRow(plant.part);
  if (!row.origin && !body.plants.includes(row)) {
    const nearest = body.plants
      .filter(({ kind }) => kind === row.kind)
      .sort(
        (a, b) =>
          Math.abs(a.powerFactors - row.powerFactors) - Math.abs(b.powerFactors - row.powerFactors),
      );
    yield error(
      'wrong-plant',
      'plant',
      `A ${body.noun} cannot take the ${row.name.toLowerCase()}.`,
      ...nearest.map(plantCure),
    );
  }
  yield* checkOptions<Vehicle>({
    name: `the ${row.name.toLowerCase()}`,
    field: 'plant',
    options: optionRows(plant.options, body.accessoryRow),
    allowed: body.plantOptions(row),
    remove: (draft, id) => takeOff(draft.plant, id),
  });
  if (row.kind === 'gas') yield* checkTank(vehicle, body);
  else if (tank) {
    yield error(
      'needless-tank',
      'tank',
      'An electric plant may not have a gas tank.',
      cure('Remove the tank', (draft) => delete draft.tank),
    );
  }
  yield* checkOptions<Vehicle>({
    name: 'a gas tank',
    field: 'tank',
    options: optionRows(tank?.options ?? []),
    allowed: TANK_OPTIONS,
    remove: (draft, id) => takeOff(draft.tank, id),
  });
  if (lacksLaserBattery(vehicle, body)) {
    yield error(
      'laser-battery',
      'accessories',
      'With a gas engine, lasers need a laser battery.',
      cure('Add a laser battery', (draft) => addAccessory(draft, 'laser-battery')),
    );
  }
}

export function plantCure({ id, name }: PlantRow): Cure<Vehicle> {
  return cure(`Use the ${name.toLowerCase()}`, ({ plant }) => plant && (plant.part = id));
}
