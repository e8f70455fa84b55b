import {
  bracketed,
  capitalised,
  counted,
  dollars,
  figure,
  joined,
  listed,
  mph,
} from '@/core/format';
import { quoted, writeName } from '@/core/notation/names';
import { withKey } from '@/core/parts';
import { drivingSkill, type Body } from '@/games/car-wars/design/body';
import { armourRow, gearRow, tankRow } from '@/games/car-wars/design/catalogue';
import type { HullFigures, VehicleFigures } from '@/games/car-wars/design/derive';
import {
  fittedTo,
  FUSE,
  handAmmoRow,
  handCapacity,
  handLoad,
  handShots,
} from '@/games/car-wars/design/hand-weapons';
import { initialsOf } from '@/games/car-wars/design/labels';
import { layerPoints } from '@/games/car-wars/design/armour';
import { optionRows } from '@/games/car-wars/design/ledger';
import { SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import { boosterWeight, CELLS, cellSets } from '@/games/car-wars/design/room';
import type {
  Accessory,
  Armour,
  CrewMember,
  Gear,
  Hull,
  Plant,
  Powered,
  Vehicle,
} from '@/games/car-wars/design/schema';
import {
  BOOK_NAMES,
  INTERIOR,
  LAYERS,
  MOUNT_TYPE_NAMES,
  type Layer,
  type MountType,
} from '@/games/car-wars/design/terms';
import { armament, mountReference, weaponReference } from './write-arms';
import {
  brief,
  custom,
  exact,
  fitted,
  inSentence,
  lbs,
  placeName,
  plating,
  several,
  weaponName,
  type Piece,
} from './write-parts';

// The pieces of the paragraph that players post. It holds every choice, so the reader can rebuild
// the design. Each kind of vehicle puts them together with its own.

export function powerText({ plant, tank }: Powered, body: Body): Piece[] {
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

/** "2x heavy pistol (w/extended clip and 24 shots hollow-point)". A standard load goes without saying. */
function gearText(gear: Gear): string {
  const { part, count, options, ammo } = gear;
  if (typeof part !== 'string') return several(count, custom('gear', part));
  const row = gearRow(part);
  const name = inSentence(row.name).replace(' - ', ' ');
  if (row.category === 'grenade')
    return several(count, joined(' ', [!!options?.[FUSE] && 'impact-fused', name]));
  const [first, second] = ammo ?? [];
  const usual = !first?.part && !second && handShots(gear) === handCapacity(gear);
  return bracketed(several(count, name), [
    fitted([
      ...fittedTo(gear).map((each) => several(each.count, inSentence(each.row.name))),
      ...(usual ? [] : handLoad(gear)).map((line) =>
        joined(' ', [
          counted(line.shots, 'shot'),
          line.part && inSentence(handAmmoRow(line.part).name),
        ]),
      ),
    ]),
  ]);
}

function crewMember(hull: Hull, body: Body, member: CrewMember): string {
  const { role, gunnerSkill, cupola, aims } = member;
  const options = optionRows(member.options);
  const aiming = options.find(({ id }) => SINGLE_WEAPON_COMPUTERS.includes(id));
  const extra = role === 'driver' && hull.crew.find((other) => other.role === role) !== member;
  const skill = drivingSkill(body, member);
  return bracketed(extra ? 'another driver' : role, [
    !!cupola && `in ${mountReference(hull, withKey(hull.mounts, cupola))}`,
    skill === null
      ? `no ${body.skill?.name} skill`
      : skill > 0 && `${body.skill?.name} skill ${skill}`,
    gunnerSkill > 0 && `Gunner skill ${gunnerSkill}`,
    fitted([
      ...options.map((row) => {
        const name = row.id.endsWith('weapon-computer') ? brief(row) : inSentence(row.name);
        return row === aiming && aims ? `${name} to ${weaponReference(hull, aims)}` : name;
      }),
      ...member.gear.map(gearText),
      plating(member.componentArmour),
    ]),
  ]);
}

export function crewText({ hull, body }: HullFigures): Piece[] {
  const people = hull.crew.map((member) => crewMember(hull, body, member));
  const shared = plating(hull.crewArmour);
  return [
    body.skill && !hull.crew.some(({ role }) => role === 'driver') && 'no driver',
    ...(people.join() === 'driver' ? ['driver only'] : people),
    shared && `${shared} around crew`,
  ];
}

export function boosterText(
  body: Body,
  booster: Pick<Accessory, 'part' | 'count' | 'short'>,
): string {
  return `${boosterWeight(booster)}-lb ${inSentence(body.accessoryRow(booster.part).name)}`;
}

/** `title` is for those that a kind of vehicle names or counts in a way of its own. */
export function accessoryText(body: Body, accessory: Accessory, title?: string): string {
  const { part, count, withPlant, position, model } = accessory;
  if (model) {
    const name = MOUNT_TYPE_NAMES[model as MountType] ?? weaponName(model);
    return bracketed(several(count, `fake ${name}`), [position && placeName(position)]);
  }
  const row = body.accessoryRow(part);
  const name = row.id === 'infrared-sighting-system' ? brief(row) : inSentence(row.name);
  return bracketed(
    title ?? several(count, typeof part === 'string' ? name : custom('accessory', part)),
    [position && placeName(position), withPlant && 'housed with plant'],
  );
}

function customArmour(armour: Armour, layers: Layer[]): Piece[] {
  return layers.map((layer) => {
    const type = armour[`${layer}Type`];
    if (typeof type === 'string') return false;
    return bracketed(quoted(type.name), [
      `custom ${layer} armour`,
      `cost factor ${exact(type.costFactor)}`,
      `weight factor ${exact(type.weightFactor)}`,
      type.fireproof && 'fireproof',
      type.laserReflective && 'laser-reflective',
    ]);
  });
}

/** All that follows the crew: weapons, accessories and cargo. */
export function contentsText(
  { hull, body }: HullFigures,
  accessory: (accessory: Accessory) => string = (each) => accessoryText(body, each),
): Piece[] {
  const { cargo, interior } = hull;
  return [
    ...armament(hull, body),
    ...hull.accessories.map(accessory),
    ...hull.mounts.map(
      ({ booster, ...mount }) =>
        booster &&
        bracketed(boosterText(body, booster), [
          placeName(booster.position),
          `in ${mountReference(hull, withKey(hull.mounts, mount.key))}`,
        ]),
    ),
    cargo.spaces + cargo.weight > 0 &&
      bracketed('reserved cargo', [counted(cargo.spaces, 'space'), lbs(cargo.weight)]),
    interior.join() !== INTERIOR.join() && bracketed('interior from front', interior),
  ];
}

/** Composite armour is metal over plastic: "F6/20". A layer with no points is left out unless `named`. */
export function armourText(
  { hull: { armour }, body }: HullFigures,
  adjective?: Piece,
  named: Layer[] = [],
): string {
  const layers = LAYERS.filter((layer) => layerPoints(armour, layer) > 0 || named.includes(layer));
  if (layers.length === 0) return capitalised(joined(', ', [adjective, 'no armour']));
  const types = layers
    .map((layer) => [armour[`${layer}Type`], layer] as const)
    .map(([type, layer]) => (typeof type === 'string' ? brief(armourRow(type)) : layer))
    .join('/');
  const points = body.locations.map((at) => {
    const { id: location, name, apart } = at;
    const label = apart ? `${name.toLowerCase()} ` : initialsOf(at);
    return label + layers.map((layer) => armour[layer][location]).join('/');
  });
  const heading = joined(' ', [adjective, types !== 'plastic' && types, 'armour']);
  return joined('. ', [
    ...customArmour(armour, layers),
    `${capitalised(heading)}: ${points.join(', ')}`,
  ]);
}

export function performanceText({ hc, acceleration, topSpeed }: VehicleFigures): string {
  return `HC ${figure(hc)}, accel ${mph(acceleration)}, top speed ${mph(topSpeed)}`;
}

export function totalsText({ weight, cost }: { weight: number; cost: number }): string {
  return `weight ${lbs(weight)}, cost ${dollars(cost)}`;
}

/** A vehicle's name, some lines, and the limits that it was built to. */
export function blockText({ name, budget, books, skillLimit }: Vehicle, lines: Piece[]): string {
  const limits = joined('; ', [
    budget !== undefined && `budget ${dollars(budget)}`,
    books && `books: ${listed(books.map((book) => BOOK_NAMES[book])) || 'none'}`,
    skillLimit !== undefined && `skill limit ${skillLimit}`,
  ]);
  return joined('\n', [`${writeName(name)}:`, ...lines, capitalised(limits)]);
}
