import { counted, joined, pounds } from '@/core/format';
import { nearest, sumBy } from '@/core/numbers';
import { layerPoints, layerPrice, layersWorn, layerType, type ArmourRates } from './armour';
import { rounded, type Amounts, type Body, type Line, type Price } from './body';
import {
  ACCESSORIES,
  ammoRow,
  armourRow,
  gearRow,
  mountRow,
  optionRow,
  tankRow,
  weaponRow,
} from './catalogue';
import { gearDetails, gearPrice } from './hand-weapons';
import { accessoryName, crewLabel, mountLabel, placeLabel } from './labels';
import { isExternal, MAGAZINES } from './options';
import {
  boosterWeight,
  CELLS,
  cellSets,
  covered,
  crewSpaces,
  dualMagazines,
  isHoused,
  mountOf,
  platingLayers,
  quantity,
  seatSpaces,
  tankSpaces,
  weaponRoom,
  weaponsAt,
  withCells,
} from './room';
import type { AccessoryRow, ArmourRow, WeaponRow } from './rows';
import type {
  Accessory,
  Ammo,
  Armament,
  Armour,
  Booster,
  CrewMember,
  Hull,
  Link,
  Mount,
  Plant,
  Plating,
  Tank,
  Vehicle,
  Weapon,
} from './schema';
import { positionName } from './terms';

/** Where a line is bought, and what tells it from its like. */
type Owner = Pick<Line, 'field' | 'detail'>;

const CATALOGUE_ORDER = new Map(ACCESSORIES.map(({ id }, index) => [id, index]));

/** Options in the catalogue's order, so that the order of choosing them changes nothing. */
export function optionRows(
  ids: readonly string[],
  rowOf: (id: string) => AccessoryRow = optionRow,
): AccessoryRow[] {
  const order = (id: string) => CATALOGUE_ORDER.get(id) ?? CATALOGUE_ORDER.size;
  return ids.toSorted((a, b) => order(a) - order(b) || a.localeCompare(b)).map((id) => rowOf(id));
}

export function times(
  count: number,
  { cost = 0, weight = 0, spaces = 0 }: Amounts,
): Required<Amounts> {
  return { cost: count * cost, weight: count * weight, spaces: count * spaces };
}

/** So many of something, at its listed figures unless `each` gives others. */
export function lineOf(
  row: Amounts & { name: string },
  owner: Owner,
  each: Amounts = row,
  count: number = 1,
): Line {
  return {
    name: row.name,
    count,
    field: owner.field,
    detail: owner.detail,
    amounts: times(count, each),
  };
}

/** An option's own price plus its percentages of its host's. */
function optionAmounts(option: AccessoryRow, host: Price): Required<Amounts> {
  const share = (column: keyof Price) => (host[column] * (option[`${column}Pct`] ?? 0)) / 100;
  return { ...rounded((column) => option[column] + share(column)), spaces: option.spaces };
}

/** An insulator or concealment: priced by the space covered. */
function coveringAmounts(option: AccessoryRow, spacesCovered: number): Required<Amounts> {
  return { ...times(covered(spacesCovered), option), spaces: option.spaces };
}

/** One piece of something that is priced by its points of armour. */
export function piecePrice(row: Price, type: ArmourRow, points: number): Price {
  return rounded((column) => points * row[column] * type[`${column}Factor`]);
}

/** Priced by the spaces that it covers, and taking `spaces` itself. */
function platingLines(
  plating: Plating,
  spacesCovered: number,
  owner: Owner,
  spaces: number,
  id: 'component-armour' | 'ewp-armour' = 'component-armour',
): Line[] {
  return platingLayers(plating).map((layer, index) => {
    const [row, type] = [optionRow(id), armourRow(layer.type)];
    const price = piecePrice(row, type, layer.points * covered(spacesCovered));
    const detail = `${layer.points} ${type.name.toLowerCase()}, ${owner.detail}`;
    // Composite armour's two layers share the one space.
    const amounts = { ...price, spaces: index ? 0 : spaces };
    return { name: row.name, field: `${owner.field}.armour`, detail, amounts };
  });
}

/** A person with no gear. */
export const BODY_WEIGHT = 150;

function memberLines({ crew }: Hull, body: Body, member: CrewMember): Line[] {
  const { role, gear, componentArmour } = member;
  const [name, field] = [crewLabel(crew, member), `crew.${member.key}`];
  const owner = { field, detail: name.toLowerCase() };
  const inBody = member.cupola === undefined;
  const pillions = crew.filter((each) => each.role === 'passenger').slice(0, body.pillions);
  const spaces = inBody && !pillions.includes(member) ? seatSpaces(body, member) : 0;
  const carried = sumBy(gear, (each) => each.count * gearPrice(each).weight);
  const weight = body.personWeight(carried, role);
  const laden = weight > body.personWeight(0, role) ? `with ${pounds(carried)} of gear` : undefined;
  return [
    { name, field, detail: laden, amounts: { weight, spaces }, stowable: role === 'passenger' },
    ...optionRows(member.options).map((option) => lineOf(option, owner)),
    ...gear.map((each) => {
      const detail = [...gearDetails(each), owner.detail].join(', ');
      const about = { field, detail: detail === owner.detail ? detail : `with ${detail}` };
      return lineOf(gearRow(each.part), about, { cost: gearPrice(each).cost }, each.count);
    }),
    ...platingLines(
      componentArmour,
      crewSpaces(body, member),
      owner,
      inBody ? body.platingSpace : 0,
    ),
  ];
}

function crewLines(hull: Hull, body: Body): Line[] {
  const inBody = hull.crew.filter((member) => member.cupola === undefined);
  const spaces = sumBy(inBody, (member) => crewSpaces(body, member));
  const owner = { field: 'crew', detail: 'whole crew' };
  return [
    ...hull.crew.flatMap((member) => memberLines(hull, body, member)),
    ...platingLines(hull.crewArmour, spaces, owner, body.platingSpace),
  ];
}

function plantLines({ accessories, armour }: Hull, body: Body, plant: Plant): Line[] {
  const [row, field] = [body.plantRow(plant.part), 'plant'];
  const spaces = withCells(plant, row.spaces);
  const chosen = optionRows([...new Set(plant.options)], body.accessoryRow);
  // Component armour and an insulator cover the same spaces, and neither covers the other.
  const enclosed =
    spaces +
    sumBy(chosen, (option) => (option.per === 'covered-space' ? 0 : option.spaces)) +
    sumBy(accessories, (accessory) =>
      isHoused(plant, accessory) ? body.accessoryAmounts(accessory, armour).spaces : 0,
    );
  const options = chosen.map((option) => {
    if (option.id === CELLS) {
      const count = cellSets(plant);
      const amounts = { ...optionAmounts(option, times(count, row)), spaces: spaces - row.spaces };
      return { name: option.name, count, field, amounts };
    }
    const each =
      option.per === 'covered-space'
        ? coveringAmounts(option, enclosed)
        : optionAmounts(option, row);
    const addedPower = (row.powerFactors * (option.powerPct ?? 0)) / 100;
    const cost = each.cost + nearest(addedPower * (option.costPerAddedPf ?? 0));
    return lineOf(option, { field }, { ...each, cost }, body.optionCount(option));
  });
  return [
    lineOf(row, { field }),
    ...options,
    ...platingLines(plant.componentArmour, enclosed, { field, detail: 'plant' }, body.platingSpace),
  ];
}

/** A tank is costed and weighed full. */
export function tankLines(tank: Tank, body: Pick<Body, 'platingSpace'>): Line[] {
  const spaces = tankSpaces(tank);
  const gallons = { field: 'tank', detail: counted(tank.gallons, 'gallon') };
  const owner = { field: 'tank', detail: 'tank' };
  const [row, fuel] = [tankRow(tank.part), optionRow('fuel')];
  return [
    lineOf(row, gallons, { ...rounded((column) => tank.gallons * row[column]), spaces }),
    lineOf(fuel, gallons, times(tank.gallons, fuel)),
    ...optionRows(tank.options).map((option) =>
      lineOf(option, owner, coveringAmounts(option, spaces)),
    ),
    ...platingLines(tank.componentArmour, spaces, owner, body.platingSpace),
  ];
}

/** With one full standard load. */
export function loadedFigures(row: WeaponRow): Price {
  const shot = row.defaultAmmo ? ammoRow(row.defaultAmmo) : { cost: 0, weight: 0 };
  const load = rounded((column) => row.shots * shot[column]);
  return { cost: row.cost + load.cost, weight: row.weight + load.weight };
}

/** For one weapon. Options add their dollars first, and any doubling comes after. */
function ammoAmounts({ part, shots, options }: Ammo): Amounts {
  const extras = optionRows(options);
  const added = (figure: 'cost' | 'weight' | 'costPct') =>
    sumBy(extras, (option) => option[figure] ?? 0);
  const row = ammoRow(part);
  return {
    cost: nearest(shots * (row.cost + added('cost')) * (1 + added('costPct') / 100)),
    weight: nearest(shots * (row.weight + added('weight'))),
  };
}

const priceOnly = ({ cost, weight }: Amounts) => ({ cost, weight });

export function weaponLines(hull: Armament, body: Body, weapon: Weapon): Line[] {
  const { key, count, componentArmour } = weapon;
  const [row, mount] = [weaponRow(weapon.part), mountOf(hull, weapon)];
  const room = weaponRoom(weapon, mount ? 1 : body.platingSpace);
  const owner = { field: `weapon.${key}`, detail: row.name };

  const ammoLine = (ammo: Ammo) => {
    const extras = optionRows(ammo.options).map(({ name }) => name.toLowerCase());
    const detail = joined(', ', [counted(ammo.shots, 'shot'), ...extras, row.name]);
    const name = `${ammoRow(ammo.part).name} ammunition`;
    return lineOf({ name }, { ...owner, detail }, ammoAmounts(ammo), count);
  };

  const optionLine = (option: AccessoryRow) => {
    const { id, per } = option;
    const number = quantity(weapon, id);
    // A mount holds its weapons. Their magazines stay in the body unless the mount hangs outside.
    const inBody = !mount || (MAGAZINES.includes(id) && !isExternal(mountRow(mount.part)));
    const buy = (each: Amounts, bought = count * number, about = owner) =>
      lineOf(option, about, inBody ? each : priceOnly(each), bought);
    if (id === 'dual-weapon-magazine') return buy(option, dualMagazines(weapon));
    if (id === 'concealment')
      return buy({ ...coveringAmounts(option, room.concealed), spaces: room.concealmentEach });
    if (per === 'covered-space') return buy(coveringAmounts(option, room.protected / count));
    if (per === 'loaded-lb')
      return buy({ ...optionAmounts(option, row), cost: option.cost * loadedFigures(row).weight });
    if (per === 'magazine-space') {
      const detail = `${counted(number, 'space')}, ${row.name}`;
      return buy(times(number, option), count, { ...owner, detail });
    }
    if (per !== 'side') return buy(optionAmounts(option, row));
    const payer = weaponsAt(hull, weapon.place).find((other) => quantity(other, id));
    return buy(payer?.key === key ? option : {}, 1);
  };

  const place = { ...owner, detail: placeLabel(hull, weapon) };
  return [
    lineOf(row, place, mount ? priceOnly(row) : row, count),
    ...weapon.ammo.map(ammoLine),
    ...optionRows(Object.keys(weapon.options)).map(optionLine),
    ...platingLines(componentArmour, room.protected, owner, mount ? 0 : body.platingSpace),
  ];
}

/** Those in a pod take its room, and none of the body's. */
export function boosterPrice(row: AccessoryRow, booster: Pick<Booster, 'count' | 'short'>): Price {
  return { cost: booster.count * row.cost, weight: boosterWeight(booster) };
}

export function mountLines(mount: Mount, { accessoryRow }: Pick<Body, 'accessoryRow'>): Line[] {
  const { booster } = mount;
  const owner = { field: `mount.${mount.key}`, detail: mountLabel(mount) };
  const lines = [
    lineOf(mountRow(mount.part), { ...owner, detail: positionName(mount.position) }),
    ...optionRows(mount.options).map((option) => lineOf(option, owner)),
    ...platingLines(mount.armour, 1, owner, 0, 'ewp-armour'),
  ];
  if (!booster) return lines;
  const [row, detail] = [accessoryRow(booster.part), `${booster.position}, ${owner.detail}`];
  return [...lines, lineOf(row, { ...owner, detail }, boosterPrice(row, booster))];
}

export function linkLine({ key, smart }: Link): Line {
  return lineOf(optionRow(smart ? 'smart-link' : 'link'), { field: `link.${key}` });
}

function armourLines(rates: ArmourRates, armour: Armour): Line[] {
  return layersWorn(armour).map((layer) => ({
    name: `${layerType(armour, layer).name} armour`,
    detail: joined(', ', [
      counted(layerPoints(armour, layer), 'point'),
      rates.slopePct !== undefined && `sloped, for ${rates.slopePct}% more`,
    ]),
    field: 'armour',
    amounts: layerPrice(rates, armour, layer),
  }));
}

/**
 * For one of the common accessories. StealthKote costs as 10 points of armour and weighs as 1.
 * A fake of any discharger is priced as the fake discharger.
 */
export function accessoryAmounts(rates: ArmourRates, row: AccessoryRow, model?: string): Amounts {
  if (model && weaponRow(model).category === 'discharger') return weaponRow('fake-discharger');
  return row.per === 'armour-location'
    ? { cost: 10 * rates.armourCost, weight: rates.armourWeight }
    : row;
}

function accessoryLine({ armour }: Hull, body: Body, accessory: Accessory): Line {
  const { key, part, count, position } = accessory;
  return {
    name: accessoryName(body, accessory),
    count,
    detail: position && positionName(position),
    field: `accessory.${key}`,
    amounts: body.accessoryAmounts(accessory, armour),
    stowable: body.accessoryRow(part).stowable,
  };
}

export function powerLines(hull: Hull & Partial<Vehicle>, body: Body): Line[] {
  const { plant, tank } = hull;
  return plant ? [...plantLines(hull, body, plant), ...(tank ? tankLines(tank, body) : [])] : [];
}

export function contentLines(hull: Hull, body: Body): Line[] {
  const { cargo } = hull;
  const reserved = { name: 'Reserved cargo', field: 'cargo', amounts: cargo, stowable: true };
  return [
    ...crewLines(hull, body),
    ...armourLines(body, hull.armour),
    ...hull.mounts.flatMap((mount) => mountLines(mount, body)),
    ...hull.weapons.flatMap((weapon) => weaponLines(hull, body, weapon)),
    ...hull.links.map(linkLine),
    ...hull.accessories.map((accessory) => accessoryLine(hull, body, accessory)),
    ...(cargo.spaces > 0 || cargo.weight > 0 ? [reserved] : []),
  ];
}
