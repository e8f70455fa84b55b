import { cure, error, type Cure } from '@/core/findings';
import type { Body } from '../body';
import { tankRow, weaponRow } from '../catalogue';
import { hullOf } from '../derive';
import { addAccessory, standardTank } from '../edits';
import { isTargetingLaser, TANK_OPTIONS } from '../options';
import type { PlantRow } from '../rows';
import { isPowered, type Plant, type Powered, type Vehicle } from '../schema';
import { checkOptions, setCure, type Findings } from './finding';

export function lacksLaserBattery(vehicle: Powered, body: Body): boolean {
  if (body.plantRow(vehicle.plant.part).kind !== 'gas') return false;
  const hulls = [vehicle, ...(body.joins ?? []).map((id) => hullOf(vehicle, id))];
  const rows = hulls.flatMap(({ weapons }) => weapons.map(({ part }) => weaponRow(part)));
  return (
    rows.some((row) => row.category === 'laser' && !isTargetingLaser(row)) &&
    hulls.every(({ accessories }) => accessories.every(({ part }) => part !== 'laser-battery'))
  );
}

export function plantCures(plant: Plant, rows: PlantRow[]): Cure<Vehicle>[] {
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
