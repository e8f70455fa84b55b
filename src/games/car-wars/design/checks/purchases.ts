import { cure, error, type Cure, type Recipe } from '@/core/findings';
import { listed } from '@/core/format';
import { layersWorn, layerType } from '../armour';
import type { Body } from '../body';
import { bookOf, inBooks } from '../budget';
import { ammoRow, armourRow, gearRow, mountRow, optionRow, tankRow, weaponRow } from '../catalogue';
import { fieldIn, type HullFigures, type HullId, type VehicleFigures } from '../derive';
import { addAccessory, addWeapon, removeMount, removeWeapon, setOption } from '../edits';
import { fittedTo, handAmmoRow, setHandOption } from '../hand-weapons';
import { platingLayers, quantity } from '../room';
import type { AccessoryRow, Row } from '../rows';
import type { Hull, Vehicle, Weapon } from '../schema';
import { BOOK_NAMES } from '../terms';
import { platedParts, platedPower, type PlatedPart } from './equipment';
import { cureOn, optionIdsOf, setCure, takeOff, type Findings, type OptionOwner } from './finding';

/** One thing in a design, with the field that buys it and, if it can be done without, how. */
export interface PurchasedPart {
  row: Row & Pick<AccessoryRow, 'requires'>;
  field: string;
  removal?: () => Cure<Vehicle>;
}

/** One that this change to a piece of the design does without. */
export function removable<Piece extends object>(
  row: PurchasedPart['row'],
  field: string,
  piece: Piece,
  remove: Recipe<Piece>,
): PurchasedPart {
  return { row, field, removal: () => cureOn(piece, `Remove the ${row.name}`, remove) };
}

export function optionPurchases(
  owner: OptionOwner,
  field: string,
  rowOf: (id: string) => Row = optionRow,
): PurchasedPart[] {
  return optionIdsOf(owner).map((id) =>
    removable(rowOf(id), field, owner, (draft) => takeOff(draft, id)),
  );
}

function* platingPurchases(parts: readonly PlatedPart[]): Generator<PurchasedPart> {
  for (const { plating, kind, field } of parts) {
    yield removable(optionRow(kind), field, plating, (draft) => (draft.points = 0));
    for (const { type } of platingLayers(plating)) yield { row: armourRow(type), field };
  }
}

function* hullPurchases({ hull, body }: HullFigures): Generator<PurchasedPart> {
  for (const layer of layersWorn(hull.armour))
    yield { row: layerType(hull.armour, layer), field: 'armour' };
  yield* platingPurchases(platedParts(hull));
  for (const member of hull.crew) {
    const field = `crew.${member.key}`;
    yield* optionPurchases(member, field);
    for (const [index, gear] of member.gear.entries()) {
      yield removable(gearRow(gear.part), field, member, (draft) => draft.gear.splice(index, 1));
      for (const { row } of fittedTo(gear))
        yield removable(row, field, gear, (draft) => setHandOption(draft, row.id, 0));
      for (const { part } of gear.ammo ?? []) if (part) yield { row: handAmmoRow(part), field };
    }
  }
  for (const mount of hull.mounts) {
    const field = `mount.${mount.key}`;
    if (mount.booster) yield { row: body.accessoryRow(mount.booster.part), field };
    yield removable(mountRow(mount.part), field, hull, (draft) => removeMount(draft, mount.key));
    yield* optionPurchases(mount, field);
  }
  for (const weapon of hull.weapons) {
    const [row, field] = [weaponRow(weapon.part), `weapon.${weapon.key}`];
    yield removable(row, field, hull, (draft) => removeWeapon(draft, weapon.key));
    yield* optionPurchases(weapon, field);
    for (const line of weapon.ammo) {
      // The standard load comes with the weapon, from whatever book.
      if (line.part !== row.defaultAmmo) yield { row: ammoRow(line.part), field: `${field}.ammo` };
      yield* optionPurchases(line, `${field}.ammo`);
    }
  }
  for (const [index, { key, part, armourType }] of hull.accessories.entries()) {
    const [row, field] = [body.accessoryRow(part), `accessory.${key}`];
    yield removable(row, field, hull, (draft) => draft.accessories.splice(index, 1));
    if (armourType) yield { row: armourRow(armourType), field };
  }
}

/** One hull's purchases as purchases of the whole vehicle. */
export function purchasesIn(id: HullId, purchases: Iterable<PurchasedPart>): PurchasedPart[] {
  if (id === 'main') return [...purchases];
  return [...purchases].map((each) => ({ ...each, field: fieldIn(id, each.field) }));
}

function* purchasesOf(vehicle: Vehicle, { body, hulls }: VehicleFigures): Generator<PurchasedPart> {
  const { plant, tank } = vehicle;
  if (plant) {
    const row = body.plantRow(plant.part);
    // It must have a plant, so the books bind that choice only if they offer one.
    if (row.origin || body.plants.some((other) => inBooks(vehicle, other)))
      yield { row, field: 'plant' };
    yield* optionPurchases(plant, 'plant', body.accessoryRow);
  }
  if (tank) yield* [{ row: tankRow(tank.part), field: 'tank' }, ...optionPurchases(tank, 'tank')];
  yield* platingPurchases(platedPower(vehicle));
  for (const hull of hulls) yield* purchasesIn(hull.id, hullPurchases(hull));
}

/** Puts the link on a laser that can take it, or on a new targeting laser. */
function guidance(hull: Hull): Cure<Vehicle> {
  const link = (weapon: Weapon) => setOption(weapon, 'laser-guidance-link', 1);
  const laser = hull.weapons.find(
    (weapon) => weaponRow(weapon.part).category === 'laser' && !quantity(weapon, 'pulse'),
  );
  if (laser) return cureOn(laser, `Put one on the ${weaponRow(laser.part).name}`, link);
  return cureOn(hull, 'Add a targeting laser with one', (draft) =>
    link(addWeapon(draft, 'targeting-laser', 'front')),
  );
}

/** An autopilot needs any one of these. */
const SENSORS = ['radar', 'long-range-radar', 'infrared-sighting-system'];

function* checkNeeds(vehicle: Vehicle, body: Body, bought: PurchasedPart[]): Findings {
  // A need is reported once, and is then as good as met.
  const met = new Set(bought.map(({ row }) => row.id));
  for (const { row, field, removal } of bought) {
    const blind = row.id === 'autopilot' && !SENSORS.some((id) => met.has(id));
    for (const id of [...(row.requires ?? []), ...(blind ? ['radar'] : [])]) {
      if (met.has(id)) continue;
      met.add(id);
      const need = `${body.accessoryRow(id).name.toLowerCase()}${id === 'radar' ? ' or an IRSS' : ''}`;
      const message = `${row.name} will not work without the ${need}.`;
      const add = cure<Vehicle>('Add one', (draft) => addAccessory(draft, id));
      const supply = id === 'laser-guidance-link' ? guidance(vehicle) : add;
      yield error(`requires:${id}`, field, message, supply, removal?.());
    }
  }
}

/** Checks all that is bought, the kind's `own` purchases included. */
export function* checkPurchases(
  vehicle: Vehicle,
  figures: VehicleFigures,
  own: Iterable<PurchasedPart>,
): Findings {
  const bought = [...own, ...purchasesOf(vehicle, figures)];
  for (const { row, field, removal } of bought) {
    if (row.origin === 'unknown') {
      const message = `This version has no part “${row.id}”. It is kept, and counts for nothing in the totals.`;
      yield error(`unknown:${row.id}`, field, message);
    } else if (!inBooks(vehicle, row)) {
      const book = BOOK_NAMES[bookOf(row)];
      const message = `${row.name} is filed under “${book}”, which this design does not allow.`;
      const books = [...new Set([...(vehicle.books ?? []), bookOf(row)])];
      const allow = setCure(vehicle, `Allow “${book}”`, { books });
      yield error(`book:${row.id}`, field, message, removal?.(), allow);
    }
  }
  const military = new Set(bought.flatMap(({ row }) => (row.military ? row.name : [])));
  if (military.size > 0 && !vehicle.allowMilitary) {
    const message = `Military equipment is not allowed in this design: ${listed([...military])}.`;
    const allow = setCure(vehicle, 'Allow military equipment', { allowMilitary: true });
    yield error('military', 'military', message, allow);
  }
  yield* checkNeeds(vehicle, figures.body, bought);
}
