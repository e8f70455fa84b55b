import { counted, joined } from '@/core/format';
import { nearest, sumBy } from '@/core/numbers';
import type { Body, Price } from '../body';
import { optionRow, ammoRow, mountRow, weaponRow } from '../catalogue';
import { mountLabel, placeLabel } from '../labels';
import { isExternal, MAGAZINES } from '../options';
import {
  boosterSpaces,
  boosterWeight,
  dualMagazines,
  mountOf,
  quantity,
  weaponRoom,
  weaponsAt,
  type WeaponRoom,
} from '../room';
import type { AccessoryRow, WeaponRow } from '../rows';
import type { Ammo, Armament, Booster, Link, Mount, Weapon } from '../schema';
import { positionName } from '../terms';
import {
  coveringAmounts,
  lineOf,
  optionAmounts,
  optionRows,
  platingLines,
  times,
  type Amounts,
  type Line,
} from '.';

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
