import { bracketed, counted, figure, joined, listed } from '@/core/format';
import { quoted } from '@/core/notation/names';
import { withKey } from '@/core/parts';
import { drivingSkill, type Body, type Price } from '@/games/car-wars/design/body';
import {
  ammoRow,
  armourRow,
  gearRow,
  mountRow,
  shortName,
  tankRow,
  weaponRow,
} from '@/games/car-wars/design/catalogue';
import {
  fittedTo,
  FUSE,
  handAmmoRow,
  handCapacity,
  handLoad,
  handShots,
} from '@/games/car-wars/design/hand-weapons';
import { optionRows } from '@/games/car-wars/design/ledger';
import { SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import {
  boosterWeight,
  CELLS,
  cellSets,
  isEmptyCupola,
  platingLayers,
  quantity,
  shotCapacity,
} from '@/games/car-wars/design/room';
import type { Row } from '@/games/car-wars/design/rows';
import type {
  Accessory,
  Ammo,
  Booster,
  CrewMember,
  Gear,
  Hull,
  Mount,
  Plant,
  Plating,
  Vehicle,
  Weapon,
} from '@/games/car-wars/design/schema';
import {
  MOUNT_TYPE_NAMES,
  positionName,
  type MountType,
  type Position,
} from '@/games/car-wars/design/terms';

// How a stat block writes each part.

export type Piece = string | false | undefined;

/** With every decimal place that it has. */
export const inFull = (value: number): string =>
  value.toLocaleString('en-GB', { maximumFractionDigits: 20 });

/** A name as it stands in a sentence: "fire extinguisher", but "ERIS receiver". */
export function inSentence(name: string): string {
  return name.replace(/\b[A-Z][a-z]+\b/g, (word) => word.toLowerCase());
}

/** Its abbreviation, if it has one in capitals. */
export function brief(row: Row): string {
  const [alias = ''] = row.aliases ?? [];
  return /^[A-Z]/.test(alias) ? alias : inSentence(row.name);
}

/** "w/PCs and SCs". */
export function fitted(extras: Piece[]): Piece {
  const present = extras.filter((extra): extra is string => Boolean(extra));
  return present.length > 0 && `w/${listed(present)}`;
}

export const lbs = (weight: number): string => `${figure(weight)} lbs`;

function several(count: number, name: string): string {
  return count > 1 ? `${count}x ${name}` : name;
}

/** "f", "top", "back left". */
export function placeName(place: Position): string {
  return place.includes('-') ? place.replace('-', ' ') : place.replace(/^([fblr]).*/, '$1');
}

export function plating(armour: Plating, noun: string = 'CA'): Piece {
  const layers = platingLayers(armour);
  const points = layers.map((layer) => layer.points).join('/');
  const types = layers.map(({ type }) => brief(armourRow(type))).join('/');
  return layers.length > 0 && joined(' ', [`${points}-pt`, types !== 'plastic' && types, noun]);
}

type Custom = Price & { name: string; spaces?: number; dp?: number; damage?: string };

/** A player's own part, with every figure that is not nought. */
export function custom(kind: string, part: Custom, more: Piece[] = []): string {
  return bracketed(quoted(part.name), [
    `custom ${kind}`,
    `$${inFull(part.cost)}`,
    `${inFull(part.weight)} lbs`,
    !!part.spaces && `${inFull(part.spaces)} space${part.spaces === 1 ? '' : 's'}`,
    !!part.dp && `${part.dp} DP`,
    ...more,
    !!part.damage && `damage ${quoted(part.damage)}`,
  ]);
}

/** Their abbreviations are little known, or mean something else too. */
const SPELT_OUT = /laser|sonic|discharger|accessory/;

function weaponName(id: string): string {
  const row = weaponRow(id);
  const spelt = SPELT_OUT.test(row.category) && id !== 'targeting-laser';
  return spelt ? inSentence(row.name) : shortName(row);
}

/** An option that makes a kind of laser: pulse, infrared. */
export const isBeam = ({ id, name }: Row): boolean =>
  name.endsWith(' laser') && !id.endsWith('laser');

/** "pulse laser", "MGs". */
export function weaponTitle({ part, options }: Weapon, count: number): string {
  const kinds = optionRows(Object.keys(options)).filter(isBeam);
  const name =
    typeof part === 'string'
      ? weaponName(part) + (count > 1 ? 's' : '')
      : custom('weapon', part, [
          part.category,
          !!part.toHit && `to hit ${part.toHit}`,
          part.effect,
          !!part.shots && counted(part.shots, 'shot'),
        ]);
  return [...kinds.map(({ id }) => id), name].join(' ');
}

function load(weapon: Weapon, { part, shots, options }: Ammo): Piece {
  const kinds = optionRows(options).map(({ id }) => id);
  const whole =
    typeof part === 'string' && weapon.ammo.length === 1 && shots === shotCapacity(weapon);
  const isDefault = part === weaponRow(weapon.part).defaultAmmo;
  const name = typeof part === 'string' ? brief(ammoRow(part)) : custom('ammo', part);
  if (!whole) return joined(' ', [counted(shots, 'shot'), ...kinds, name]);
  if (isDefault && kinds.length === 0) return false;
  return joined(' ', [...kinds, !isDefault && name, (isDefault || !name.endsWith('s')) && 'ammo']);
}

/** What each weapon of a group carries. A full standard load goes without saying. */
export function weaponExtras(weapon: Weapon): Piece {
  const { ammo, options, part, componentArmour } = weapon;
  const rows = optionRows(Object.keys(options)).filter((row) => !isBeam(row));
  return fitted([
    ammo.length === 0 && !!weaponRow(part).defaultAmmo && 'no ammo',
    ...ammo.map((line) => load(weapon, line)),
    ...rows.map((row) => {
      const count = quantity(weapon, row.id);
      const name = row.id.includes('magazine') ? inSentence(row.name) : brief(row);
      if (row.per === 'magazine-space') return `${count}-space ${name}`;
      return count > 1 ? `${count} ${name}s` : name;
    }),
    plating(componentArmour),
  ]);
}

/** "#2", for a weapon that its name would not tell from another. */
export function weaponTag({ weapons }: Hull, weapon: Weapon): Piece {
  const alike = weapons.filter(({ part }) => part === weapon.part);
  return (typeof weapon.part !== 'string' || !!alike[1]) && `#${weapons.indexOf(weapon) + 1}`;
}

/** A weapon as a link or a computer names it. */
export function weaponReference(hull: Hull, key: number): string {
  const weapon = withKey(hull.weapons, key);
  const name = typeof weapon.part === 'string' ? weaponName(weapon.part) : 'weapon';
  return joined(' ', [name, weaponTag(hull, weapon)]);
}

/** "#2", for one of several mounts in a position. */
export function mountTag({ mounts }: Hull, mount: Mount): Piece {
  const shared = mounts.some((other) => other !== mount && other.position === mount.position);
  return shared && `#${mounts.indexOf(mount) + 1}`;
}

function side({ part, position }: Mount) {
  return (position !== 'top' || mountRow(part).positions.length > 1) && positionName(position);
}

/** A mount that is described elsewhere in the block. */
export function mountReference(hull: Hull, mount: Mount): string {
  const { type } = mountRow(mount.part);
  return joined(' ', [side(mount), MOUNT_TYPE_NAMES[type], mountTag(hull, mount)]);
}

export function mountText(hull: Hull, mount: Mount, pair: boolean = false): string {
  const { part, options } = mount;
  const row = mountRow(part);
  const type = MOUNT_TYPE_NAMES[row.type];
  return joined(' ', [
    pair ? 'left and right' : side(mount),
    isEmptyCupola(hull, mount) && 'unmanned',
    typeof part === 'string' && `${row.capacity}-space`,
    options.includes('universal') && 'universal',
    typeof part === 'string'
      ? type + (pair ? 's' : '')
      : custom(type, part, [`holds ${part.capacity}`]),
    mountTag(hull, mount),
    mount.facing === 'back' && 'facing back',
    fitted([plating(mount.armour, 'armour'), options.includes('ewp-ejector') && 'ejector']),
  ]);
}

export function powerText({ plant, tank }: Vehicle, body: Body): Piece[] {
  if (!plant) return [];
  const { part } = plant;
  const name =
    typeof part === 'string'
      ? inSentence(body.plantRow(part).name).replace('truck power', 'truck')
      : custom(part.kind === 'gas' ? 'gas engine' : 'plant', part, [
          `${figure(part.powerFactors)} power factors`,
        ]);
  const withExtras = (title: string, { options, componentArmour }: Omit<Plant, 'part'>) => {
    const rows = optionRows([...new Set(options)], body.accessoryRow);
    const names = rows.map(
      (row) =>
        row.aliases?.find((alias) => /^[A-Z]+s$/.test(alias)) ??
        several(row.id === CELLS ? cellSets({ options }) : 1, brief(row)),
    );
    return bracketed(title, [fitted([...names, plating(componentArmour)])]);
  };
  if (!tank) return [withExtras(name, plant)];
  const kind =
    typeof tank.part === 'string' ? inSentence(tankRow(tank.part).name) : custom('tank', tank.part);
  return [withExtras(name, plant), withExtras(`${tank.gallons}-gallon ${kind}`, tank)];
}

export function hasUsualLoad(gear: Gear): boolean {
  const [first, second] = gear.ammo ?? [];
  return !first?.part && !second && handShots(gear) === handCapacity(gear);
}

/** "2x heavy pistol (w/extended clip and 24 shots hollow-point)". A standard load goes without saying. */
function gearText(gear: Gear): string {
  const { part, count, options } = gear;
  if (typeof part !== 'string') return several(count, custom('gear', part));
  const row = gearRow(part);
  const name = inSentence(row.name).replace(' - ', ' ');
  if (row.category === 'grenade')
    return several(count, joined(' ', [!!options?.[FUSE] && 'impact-fused', name]));
  const extras = fittedTo(gear).map((each) => several(each.count, inSentence(each.row.name)));
  const rounds = (hasUsualLoad(gear) ? [] : handLoad(gear)).map(({ shots, part }) =>
    joined(' ', [counted(shots, 'shot'), part && inSentence(handAmmoRow(part).name)]),
  );
  return bracketed(several(count, name), [fitted([...extras, ...rounds])]);
}

export function memberText(hull: Hull, body: Body, member: CrewMember): string {
  const { role, gunnerSkill, cupola, aims } = member;
  const options = optionRows(member.options);
  const aiming = options.find(({ id }) => SINGLE_WEAPON_COMPUTERS.includes(id));
  const extra = role === 'driver' && hull.crew.find((other) => other.role === role) !== member;
  const skill = drivingSkill(body, member);
  const fittings = options.map((row) => {
    const name = row.id.endsWith('weapon-computer') ? brief(row) : inSentence(row.name);
    return row === aiming && aims ? `${name} to ${weaponReference(hull, aims)}` : name;
  });
  const driving = `${body.skill?.name} skill`;
  return bracketed(extra ? 'another driver' : role, [
    !!cupola && `in ${mountReference(hull, withKey(hull.mounts, cupola))}`,
    skill === null ? `no ${driving}` : skill > 0 && `${driving} ${skill}`,
    gunnerSkill > 0 && `Gunner skill ${gunnerSkill}`,
    fitted([...fittings, ...member.gear.map(gearText), plating(member.componentArmour)]),
  ]);
}

export function boosterText(body: Body, booster: Accessory | Booster): string {
  return `${boosterWeight(booster)}-lb ${inSentence(body.accessoryRow(booster.part).name)}`;
}

/** `material` is the type of armour that it is made of, where that must be said. */
export function accessoryText(body: Body, accessory: Accessory, material?: Piece): string {
  const { part, count, withPlant, position, model } = accessory;
  const where = position && placeName(position);
  const fake = model && `fake ${MOUNT_TYPE_NAMES[model as MountType] ?? weaponName(model)}`;
  if (fake) return bracketed(several(count, fake), [where]);
  const row = body.accessoryRow(part);
  const catalogued = row.id === 'infrared-sighting-system' ? brief(row) : inSentence(row.name);
  const name =
    typeof part === 'string' ? joined(' ', [material, catalogued]) : custom('accessory', part);
  const measured =
    row.per === '10-lb'
      ? boosterText(body, accessory)
      : row.per === 'point' && `${count}-pt ${name}`;
  return bracketed(measured || several(count, name), [where, withPlant && 'housed with plant']);
}
