import { cure, error, type Cure, type Finding, type Recipe } from '@/core/findings';
import { listed } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { bookOf, inBooks } from '../budget';
import { ammoRow, armourRow, gearRow, mountRow, optionRow, tankRow, weaponRow } from '../catalogue';
import { fieldIn, hullOf, type HullFigures, type HullId, type VehicleFigures } from '../derive';
import { addAccessory, addWeapon, removeMount, removeWeapon } from '../edits';
import { fittedTo, handAmmoRow, setHandOption } from '../hand-weapons';
import { layersWorn, layerType } from '../armour';
import { setOption } from '../loading';
import { platingLayers, quantity } from '../room';
import type { AccessoryRow, Row } from '../rows';
import type { Gear, Hull, Vehicle } from '../schema';
import { BOOK_NAMES } from '../terms';
import { PLATED_POWER, platedParts, type PlatedPart } from './equipment';
import { takeOff } from './finding';

/** One thing in a design, with the field that buys it and, if it can be done without, how. */
export interface Purchase<Design = Vehicle> {
  row: Row & Pick<AccessoryRow, 'requires'>;
  field: string;
  remove?: Recipe<Design>;
}

/** The options in a list that `ownerOf` finds in a draft. */
export function optionPurchases<Design>(
  field: string,
  rows: readonly Row[],
  ownerOf: (draft: Design) => { options: string[] } | undefined,
): Purchase<Design>[] {
  return rows.map((row) => ({ row, field, remove: (draft) => takeOff(ownerOf(draft), row.id) }));
}

function* platingPurchases<Design>(
  design: Design,
  parts: readonly PlatedPart<Design>[],
): Generator<Purchase<Design>> {
  for (const { kind, field, plating } of parts) {
    const present = plating(design);
    if (!present?.points) continue;
    const remove = (draft: Design) => Object.assign(plating(draft) ?? {}, { points: 0 });
    yield { row: optionRow(kind), field: `${field}.armour`, remove };
    for (const { type } of platingLayers(present))
      yield { row: armourRow(type), field: `${field}.armour` };
  }
}

function* hullPurchases({ hull, body }: HullFigures): Generator<Purchase<Hull>> {
  for (const layer of layersWorn(hull.armour)) {
    yield { row: layerType(hull.armour, layer), field: 'armour' };
  }
  yield* platingPurchases(hull, platedParts(hull));
  for (const { key, gear, options } of hull.crew) {
    const [field, own] = [`crew.${key}`, (draft: Hull) => withKey(draft.crew, key)];
    yield* optionPurchases(field, options.map(optionRow), own);
    for (const [index, item] of gear.entries()) {
      yield { row: gearRow(item.part), field, remove: (draft) => own(draft).gear.splice(index, 1) };
      for (const { row } of fittedTo(item))
        yield {
          row,
          field,
          remove: (draft) => setHandOption(own(draft).gear[index] as Gear, row.id, 0),
        };
      for (const { part } of item.ammo ?? []) if (part) yield { row: handAmmoRow(part), field };
    }
  }
  for (const { key, part, options, booster } of hull.mounts) {
    const field = `mount.${key}`;
    if (booster) yield { row: body.accessoryRow(booster.part), field };
    yield { row: mountRow(part), field, remove: (draft) => removeMount(draft, key) };
    yield* optionPurchases<Hull>(field, options.map(optionRow), ({ mounts }) =>
      withKey(mounts, key),
    );
  }
  for (const { key, part, options, ammo } of hull.weapons) {
    const [field, own] = [`weapon.${key}`, (draft: Hull) => withKey(draft.weapons, key)];
    const row = weaponRow(part);
    yield { row, field, remove: (draft) => removeWeapon(draft, key) };
    for (const id of Object.keys(options)) {
      yield { row: optionRow(id), field, remove: (draft) => setOption(own(draft), id, 0) };
    }
    for (const [index, line] of ammo.entries()) {
      // The standard load comes with the weapon, from whatever book.
      if (line.part !== row.defaultAmmo) yield { row: ammoRow(line.part), field: `${field}.ammo` };
      const rows = line.options.map(optionRow);
      yield* optionPurchases<Hull>(`${field}.ammo`, rows, (draft) => own(draft).ammo[index]);
    }
  }
  for (const { key, part, armourType } of hull.accessories) {
    const field = `accessory.${key}`;
    const remove = (draft: Hull) => (draft.accessories = withoutKey(draft.accessories, key));
    yield { row: body.accessoryRow(part), field, remove };
    if (armourType) yield { row: armourRow(armourType), field };
  }
}

function inHull(id: HullId, { row, field, remove }: Purchase<Hull>): Purchase {
  return {
    row,
    field: fieldIn(id, field),
    remove: remove && ((draft) => remove(hullOf(draft, id))),
  };
}

function* purchasesOf(vehicle: Vehicle, { body, hulls }: VehicleFigures): Generator<Purchase> {
  const { plant, tank } = vehicle;
  if (plant) {
    const row = body.plantRow(plant.part);
    // It must have a plant, so the books bind that choice only if they offer one.
    if (row.origin || body.plants.some((other) => inBooks(vehicle, other)))
      yield { row, field: 'plant' };
    yield* optionPurchases<Vehicle>(
      'plant',
      plant.options.map(body.accessoryRow),
      (draft) => draft.plant,
    );
  }
  if (tank) {
    yield { row: tankRow(tank.part), field: 'tank' };
    yield* optionPurchases<Vehicle>('tank', tank.options.map(optionRow), (draft) => draft.tank);
  }
  yield* platingPurchases(vehicle, PLATED_POWER);
  for (const hull of hulls) for (const each of hullPurchases(hull)) yield inHull(hull.id, each);
}

function removal<Design>({ row, remove }: Purchase<Design>): Cure<Design> | undefined {
  return remove && cure(`Remove the ${row.name}`, remove);
}

/** Puts the link on a laser that can take it, or on a new targeting laser. */
function guidance({ weapons }: Hull): Cure<Hull> {
  const laser = weapons.find(
    (weapon) => weaponRow(weapon.part).category === 'laser' && !quantity(weapon, 'pulse'),
  );
  return cure(
    laser ? `Put one on the ${weaponRow(laser.part).name}` : 'Add a targeting laser with one',
    (draft) => {
      const guide = laser
        ? withKey(draft.weapons, laser.key)
        : addWeapon(draft, 'targeting-laser', 'front');
      setOption(guide, 'laser-guidance-link', 1);
    },
  );
}

function* checkNeeds<Design extends Vehicle>(
  vehicle: Design,
  { body }: VehicleFigures,
  bought: Purchase<Design>[],
): Generator<Finding<Design>> {
  const has = (id: string) => bought.some(({ row }) => row.id === id);
  const reported = new Set<string>();
  for (const purchase of bought) {
    const { row, field } = purchase;
    const sensing =
      row.id === 'autopilot' &&
      !['radar', 'long-range-radar', 'infrared-sighting-system'].some(has);
    for (const id of [...(row.requires ?? []), ...(sensing ? ['radar'] : [])]) {
      if (has(id) || reported.has(id)) continue;
      reported.add(id);
      const need = `${body.accessoryRow(id).name.toLowerCase()}${id === 'radar' ? ' or an IRSS' : ''}`;
      yield error<Design>(
        `requires:${id}`,
        field,
        `${row.name} will not work without the ${need}.`,
        id === 'laser-guidance-link'
          ? guidance(vehicle)
          : cure('Add one', (draft) => addAccessory(draft, id)),
        removal(purchase),
      );
    }
  }
}

/** Checks all that is bought, the kind's `own` purchases included. */
export function* checkPurchases<Design extends Vehicle>(
  vehicle: Design,
  figures: VehicleFigures,
  own: Iterable<Purchase<Design>>,
): Generator<Finding<Design>> {
  const bought = [...own, ...purchasesOf(vehicle, figures)];
  for (const purchase of bought) {
    const { row, field } = purchase;
    if (row.origin === 'unknown') {
      yield error(
        `unknown:${row.id}`,
        field,
        `This version has no part “${row.id}”. It is kept, and counts for nothing in the totals.`,
      );
    } else if (!inBooks(vehicle, row)) {
      const book = BOOK_NAMES[bookOf(row)];
      yield error(
        `book:${row.id}`,
        field,
        `${row.name} is filed under “${book}”, which this design does not allow.`,
        removal(purchase),
        cure(
          `Allow “${book}”`,
          (draft) => (draft.books &&= [...new Set([...draft.books, bookOf(row)])]),
        ),
      );
    }
  }
  const military = bought.filter(({ row }) => row.military);
  if (military.length > 0 && !vehicle.allowMilitary) {
    const names = listed([...new Set(military.map(({ row }) => row.name))]);
    yield error(
      'military',
      'military',
      `Military equipment is not allowed in this design: ${names}.`,
      cure('Allow military equipment', (draft) => (draft.allowMilitary = true)),
    );
  }
  yield* checkNeeds(vehicle, figures, bought);
}
