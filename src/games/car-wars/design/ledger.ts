import { counted, joined, pounds } from '@/core/format';
import { nearest, sumBy } from '@/core/numbers';
import { layerPoints, layerPrice, layersWorn, layerType, type ArmourRates } from './armour';
import type { Amounts, Body, Line, Price } from './body';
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
  boosterSpaces,
  boosterWeight,
  CELLS,
  cellSets,
  covered,
  crewSpaces,
  dualMagazines,
  isHoused,
  mountOf,
  plantSize,
  platingLayers,
  quantity,
  seatSpaces,
  tankSpaces,
  weaponRoom,
  weaponsAt,
  type WeaponRoom,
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

/** One of something, at its listed figures. */
export function lineOf(row: Amounts & { name: string }, owner: Owner): Line {
  return { name: row.name, ...owner, amounts: times(1, row) };
}

/** An option's own price plus its percentages of its host's. */
function optionAmounts(option: AccessoryRow, host: Price): Required<Amounts> {
  return {
    cost: nearest(option.cost + (host.cost * (option.costPct ?? 0)) / 100),
    weight: nearest(option.weight + (host.weight * (option.weightPct ?? 0)) / 100),
    spaces: option.spaces,
  };
}

/** An insulator or concealment: priced by the space covered. */
function coveringAmounts(option: AccessoryRow, spacesCovered: number): Amounts {
  return { ...times(covered(spacesCovered), option), spaces: option.spaces };
}

/** One piece of something that is priced by its points of armour. */
export function piecePrice(row: Price, type: ArmourRow, points: number): Price {
  return {
    cost: nearest(points * row.cost * type.costFactor),
    weight: nearest(points * row.weight * type.weightFactor),
  };
}

/** Priced by the spaces that it covers, and taking `spaces` itself. */
function platingLines(
  plating: Plating,
  spacesCovered: number,
  owner: Owner,
  spaces: number,
  id: 'component-armour' | 'ewp-armour' = 'component-armour',
): Line[] {
  const row = optionRow(id);
  return platingLayers(plating).map((layer, index) => {
    const type = armourRow(layer.type);
    const price = piecePrice(row, type, layer.points * covered(spacesCovered));
    return {
      name: row.name,
      field: `${owner.field}.armour`,
      detail: `${layer.points} ${type.name.toLowerCase()}, ${owner.detail}`,
      // Composite armour's two layers share the one space.
      amounts: { ...price, spaces: index ? 0 : spaces },
    };
  });
}

/** A person with no gear. */
export const BODY_WEIGHT = 150;

function gearWeight({ gear }: CrewMember): number {
  return sumBy(gear, (each) => each.count * gearPrice(each).weight);
}

function memberLines({ crew }: Hull, body: Body, member: CrewMember): Line[] {
  const name = crewLabel(crew, member);
  const owner = { field: `crew.${member.key}`, detail: name.toLowerCase() };
  const inBody = member.cupola === undefined;
  const passengers = crew.filter(({ role }) => role === 'passenger');
  const onPillion = passengers.slice(0, body.pillions).includes(member);
  const weight = body.personWeight(gearWeight(member), member.role);
  return [
    {
      name,
      field: owner.field,
      detail:
        weight > body.personWeight(0, member.role)
          ? `with ${pounds(gearWeight(member))} of gear`
          : undefined,
      amounts: { weight, spaces: inBody && !onPillion ? seatSpaces(body, member) : 0 },
      stowable: member.role === 'passenger',
    },
    ...optionRows(member.options).map((option) => lineOf(option, owner)),
    ...member.gear.map((gear) => ({
      field: owner.field,
      name: gearRow(gear.part).name,
      count: gear.count,
      detail: joined(', ', [gearDetails(gear).join(', ').replace(/^./, 'with $&'), owner.detail]),
      amounts: { cost: gear.count * gearPrice(gear).cost },
    })),
    ...platingLines(
      member.componentArmour,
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
  const row = body.plantRow(plant.part);
  const { spaces } = plantSize(body, plant);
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
      return { name: option.name, count, field: 'plant', amounts };
    }
    const count = body.optionCount(option);
    const amounts = times(
      count,
      option.per === 'covered-space'
        ? coveringAmounts(option, enclosed)
        : optionAmounts(option, row),
    );
    const addedPower = (row.powerFactors * (option.powerPct ?? 0)) / 100;
    amounts.cost += nearest(addedPower * (option.costPerAddedPf ?? 0));
    return { name: option.name, count, field: 'plant', amounts };
  });
  const owner = { field: 'plant', detail: 'plant' };
  return [
    lineOf(row, { field: 'plant' }),
    ...options,
    ...platingLines(plant.componentArmour, enclosed, owner, body.platingSpace),
  ];
}

/** A tank is costed and weighed full. */
export function tankLines(tank: Tank, body: Pick<Body, 'platingSpace'>): Line[] {
  const spaces = tankSpaces(tank);
  const gallons = { field: 'tank', detail: counted(tank.gallons, 'gallon') };
  const owner = { field: 'tank', detail: 'tank' };
  const [row, fuel] = [tankRow(tank.part), optionRow('fuel')];
  const price = {
    cost: nearest(tank.gallons * row.cost),
    weight: nearest(tank.gallons * row.weight),
  };
  return [
    { ...gallons, name: row.name, amounts: { ...price, spaces } },
    { ...gallons, name: fuel.name, amounts: times(tank.gallons, fuel) },
    ...optionRows(tank.options).map((option) => ({
      ...owner,
      name: option.name,
      amounts: coveringAmounts(option, spaces),
    })),
    ...platingLines(tank.componentArmour, spaces, owner, body.platingSpace),
  ];
}

/** With one full standard load. */
export function loadedFigures(row: WeaponRow): Price {
  const shot = row.defaultAmmo ? ammoRow(row.defaultAmmo) : { cost: 0, weight: 0 };
  return {
    cost: row.cost + nearest(row.shots * shot.cost),
    weight: row.weight + nearest(row.shots * shot.weight),
  };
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

/** How many of an option a group buys, and the amounts for one. */
function optionPurchase(
  hull: Armament,
  weapon: Weapon,
  room: WeaponRoom,
  option: AccessoryRow,
): [count: number, each: Amounts] {
  const row = weaponRow(weapon.part);
  const count = weapon.count * quantity(weapon, option.id);
  if (option.id === 'dual-weapon-magazine') return [dualMagazines(weapon), option];
  if (option.id === 'concealment') {
    return [count, { ...coveringAmounts(option, room.concealed), spaces: room.concealmentEach }];
  }
  switch (option.per) {
    case 'magazine-space':
      return [weapon.count, times(quantity(weapon, option.id), option)];
    case 'covered-space':
      return [count, coveringAmounts(option, room.protected / weapon.count)];
    case 'loaded-lb':
      return [
        count,
        { ...optionAmounts(option, row), cost: option.cost * loadedFigures(row).weight },
      ];
    case 'side': {
      const payer = weaponsAt(hull, weapon.place).find((other) => quantity(other, option.id));
      return [1, payer?.key === weapon.key ? option : {}];
    }
    default:
      return [count, optionAmounts(option, row)];
  }
}

export function weaponLines(hull: Armament, body: Body, weapon: Weapon): Line[] {
  const row = weaponRow(weapon.part);
  const mount = mountOf(hull, weapon);
  const room = weaponRoom(weapon, mount ? 1 : body.platingSpace);
  const { count } = weapon;
  const field = `weapon.${weapon.key}`;
  // A mount holds its weapons. Their magazines stay in the body unless the mount hangs outside.
  const magazinesInBody = !mount || !isExternal(mountRow(mount.part));
  const buy = (name: string, detail: string, number: number, each: Amounts, inBody: boolean) => ({
    name,
    detail,
    field,
    count: number,
    amounts: times(number, inBody ? each : { ...each, spaces: 0 }),
  });

  const ammo = weapon.ammo.map((line) => {
    const extras = optionRows(line.options).map(({ name }) => name.toLowerCase());
    const detail = joined(', ', [counted(line.shots, 'shot'), ...extras, row.name]);
    return buy(`${ammoRow(line.part).name} ammunition`, detail, count, ammoAmounts(line), false);
  });
  const options = optionRows(Object.keys(weapon.options)).map((option) => {
    const size = option.per === 'magazine-space' && counted(quantity(weapon, option.id), 'space');
    const inBody = MAGAZINES.includes(option.id) ? magazinesInBody : !mount;
    return buy(
      option.name,
      joined(', ', [size, row.name]),
      ...optionPurchase(hull, weapon, room, option),
      inBody,
    );
  });
  return [
    buy(row.name, placeLabel(hull, weapon), count, row, !mount),
    ...ammo,
    ...options,
    ...platingLines(
      weapon.componentArmour,
      room.protected,
      { field, detail: row.name },
      mount ? 0 : body.platingSpace,
    ),
  ];
}

export function boosterAmounts(
  row: AccessoryRow,
  booster: Pick<Booster, 'count' | 'short'>,
): Required<Amounts> {
  return {
    cost: booster.count * row.cost,
    weight: boosterWeight(booster),
    spaces: boosterSpaces(booster),
  };
}

export function mountLines(mount: Mount, { accessoryRow }: Pick<Body, 'accessoryRow'>): Line[] {
  const { booster } = mount;
  const row = mountRow(mount.part);
  const owner = { field: `mount.${mount.key}`, detail: mountLabel(mount) };
  return [
    lineOf(row, { ...owner, detail: positionName(mount.position) }),
    ...optionRows(mount.options).map((option) => lineOf(option, owner)),
    ...platingLines(mount.armour, 1, owner, 0, 'ewp-armour'),
    ...(booster ? [booster] : []).map((set) => {
      const item = accessoryRow(set.part);
      const detail = `${set.position}, ${owner.detail}`;
      return lineOf(
        { ...boosterAmounts(item, set), name: item.name, spaces: 0 },
        { ...owner, detail },
      );
    }),
  ];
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
