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
import { layerPoints } from '@/games/car-wars/design/armour';
import type { Body, Price } from '@/games/car-wars/design/body';
import { armourRow } from '@/games/car-wars/design/catalogue';
import type { HullFigures, VehicleFigures } from '@/games/car-wars/design/derive';
import { initialsOf } from '@/games/car-wars/design/labels';
import { equipmentName, linkedEquipment } from '@/games/car-wars/design/links';
import { mountOf, weaponsAt } from '@/games/car-wars/design/room';
import type {
  Accessory,
  Armour,
  Hull,
  Link,
  Vehicle,
  Weapon,
} from '@/games/car-wars/design/schema';
import {
  BOOK_NAMES,
  INTERIOR,
  LAYERS,
  type Layer,
  type Position,
} from '@/games/car-wars/design/terms';
import {
  accessoryText,
  boosterText,
  brief,
  inFull,
  inSentence,
  lbs,
  memberText,
  mountReference,
  mountTag,
  mountText,
  placeName,
  plating,
  weaponExtras,
  weaponReference,
  weaponTag,
  weaponTitle,
  type Piece,
} from './write-parts';

// The pieces of the paragraph that players post. It holds every choice, so the reader can rebuild
// the design. Each kind of vehicle puts them together with its own.

/** Whether two weapons are one kind on the left and right, which one phrase can give. */
function areMirrored(hull: Hull, left: Weapon, right: Weapon): boolean {
  const text = (weapon: Weapon, position: string) => {
    const mount = mountOf(hull, weapon);
    const alone = !mount || (!mountTag(hull, mount) && weaponsAt(hull, mount.key).length === 1);
    const aimed = hull.crew.some(({ aims }) => aims === weapon.key);
    if ((mount?.position ?? weapon.place) !== position || !alone || aimed) return position;
    const place = mount && mountText(hull, mount, true);
    return [weapon.count, weaponTitle(weapon, 1), weaponExtras(weapon), place].join();
  };
  if (left.count > 1 || text(left, 'left') !== text(right, 'right')) return false;
  const [link, another] = hull.links.filter(({ weapons }) =>
    weapons.some((key) => key === left.key || key === right.key),
  );
  return !link || (!another && joinsExactly(hull, link, [left, right]));
}

function joinsExactly(hull: Hull, link: Link, group: Weapon[]): boolean {
  const { weapons } = link;
  const same = weapons.length === group.length && group.every(({ key }) => weapons.includes(key));
  return same && !linkedEquipment(hull, link)[0];
}

interface Group {
  weapon: Weapon;
  pair: boolean;
  link?: Link;
}

/** Mirrored pairs and "linked" are shorthand, used unless it would reorder the links. */
function groupsOf(hull: Hull): { groups: Group[]; links: Link[] } {
  const groups: Group[] = [];
  for (let index = 0; index < hull.weapons.length; index++) {
    const [weapon, next] = hull.weapons.slice(index) as [Weapon, Weapon?];
    const pair = !!next && areMirrored(hull, weapon, next);
    const members = pair ? [weapon, next] : [weapon];
    const link = hull.links.find((candidate) => joinsExactly(hull, candidate, members));
    groups.push({ weapon, pair, link: pair || weapon.count > 1 ? link : undefined });
    if (pair) index++;
  }
  const inline = groups.flatMap(({ link }) => link ?? []);
  const links = hull.links.filter((link) => !inline.includes(link));
  return [...inline, ...links].every(({ smart }, index) => smart === hull.links[index]?.smart)
    ? { groups, links }
    : { groups: hull.weapons.map((weapon) => ({ weapon, pair: false })), links: hull.links };
}

/** Mounts, weapons and links, each kind in the design's order, which the ledger follows. */
function armament(hull: Hull, body: Body): string[] {
  const { mounts, weapons, crew } = hull;
  const { groups, links } = groupsOf(hull);
  const used = [...new Set(weapons.flatMap((weapon) => mountOf(hull, weapon) ?? []))];
  // A mount is described with its first weapon, unless that would reorder the mounts.
  const inOrder = used.every((mount, index) => mount === mounts[index]);
  const apart = mounts.slice(inOrder ? used.length : 0).map((mount) => mountText(hull, mount));

  const placeText = ({ weapon, pair }: Group) => {
    const mount = mountOf(hull, weapon);
    if (!mount) return pair ? 'l,r' : placeName(weapon.place as Position);
    if (inOrder && weaponsAt(hull, mount.key)[0] === weapon)
      return `in ${mountText(hull, mount, pair)}`;
    const reference = mountReference(hull, mount);
    return pair ? `in ${reference.replace('left', 'left and right')}s` : `in ${reference}`;
  };
  const groupText = (group: Group) => {
    const { weapon, pair, link } = group;
    const count = pair ? 2 : weapon.count;
    const extras = weaponExtras(weapon);
    const named =
      crew.some(({ aims }) => aims === weapon.key) ||
      links.some((other) => other.weapons.includes(weapon.key));
    const title = joined(' ', [
      count > 1 && String(count),
      link && (link.smart ? 'smart linked' : 'linked'),
      weaponTitle(weapon, count),
      named && weaponTag(hull, weapon),
    ]);
    const details = [extras && (count > 1 ? `each ${extras}` : extras), placeText(group)];
    return bracketed(title, mountOf(hull, weapon) ? details : details.reverse());
  };
  const linkText = (link: Link) => {
    const members = weapons.filter(({ key }) => link.weapons.includes(key));
    const names = [
      ...members.map(({ key }) => weaponReference(hull, key)),
      ...linkedEquipment(hull, link).map((id) => inSentence(equipmentName(body, id))),
    ];
    return bracketed(link.smart ? 'smart link' : 'link', names[0] ? names : ['unused']);
  };
  const arms = groups.map(groupText);
  return [...(inOrder ? [...arms, ...apart] : [...apart, ...arms]), ...links.map(linkText)];
}

/** A hull's list: `base`, its crew, what is `personal` to them, its weapons, accessories and cargo. */
export function partsText(
  { hull, body }: HullFigures,
  base: Piece[],
  personal?: Piece,
  materialOf?: (accessory: Accessory) => Piece,
): string {
  const { crew, cargo, interior } = hull;
  const people = crew.map((member) => memberText(hull, body, member));
  const shared = plating(hull.crewArmour);
  const boosters = hull.mounts.map((mount) => {
    const { booster } = mount;
    const where = [booster && placeName(booster.position), `in ${mountReference(hull, mount)}`];
    return booster && bracketed(boosterText(body, booster), where);
  });
  return joined(', ', [
    ...base,
    body.skill && !crew.some(({ role }) => role === 'driver') && 'no driver',
    ...(people.join() === 'driver' ? ['driver only'] : people),
    shared && `${shared} around crew`,
    personal,
    ...armament(hull, body),
    ...hull.accessories.map((each) => accessoryText(body, each, materialOf?.(each))),
    ...boosters,
    cargo.spaces + cargo.weight > 0 &&
      bracketed('reserved cargo', [counted(cargo.spaces, 'space'), lbs(cargo.weight)]),
    interior.join() !== INTERIOR.join() && bracketed('interior from front', interior),
  ]);
}

function customArmour(armour: Armour, layer: Layer): Piece {
  const type = armour[`${layer}Type`];
  if (typeof type === 'string') return false;
  return bracketed(quoted(type.name), [
    `custom ${layer} armour`,
    `cost factor ${inFull(type.costFactor)}`,
    `weight factor ${inFull(type.weightFactor)}`,
    type.fireproof && 'fireproof',
    type.laserReflective && 'laser-reflective',
  ]);
}

/** Composite armour is metal over plastic: "F6/20". A layer with no points is left out unless `named`. */
export function armourText(
  { hull: { armour }, body }: HullFigures,
  adjective?: Piece,
  named: Layer[] = [],
): string {
  const layers = LAYERS.filter((layer) => layerPoints(armour, layer) > 0 || named.includes(layer));
  if (layers.length === 0) return capitalised(joined(', ', [adjective, 'no armour']));
  const nameOf = (layer: Layer, type = armour[`${layer}Type`]) =>
    typeof type === 'string' ? brief(armourRow(type)) : layer;
  const types = layers.map((layer) => nameOf(layer)).join('/');
  const points = body.locations.map((at) => {
    const label = at.apart ? `${at.name.toLowerCase()} ` : initialsOf(at);
    return label + layers.map((layer) => armour[layer][at.id]).join('/');
  });
  const heading = joined(' ', [adjective, types !== 'plastic' && types, 'armour']);
  const list = `${capitalised(heading)}: ${points.join(', ')}`;
  return joined('. ', [...layers.map((layer) => customArmour(armour, layer)), list]);
}

export function totalsText({ weight, cost }: Price): string {
  return `weight ${lbs(weight)}, cost ${dollars(cost)}`;
}

/** How the main hull's line ends. */
export function figuresText({ plant }: Vehicle, figures: VehicleFigures): string {
  const { hc, acceleration, topSpeed, hulls } = figures;
  const performance = `HC ${figure(hc)}, accel ${mph(acceleration)}, top speed ${mph(topSpeed)}`;
  return capitalised(joined(', ', [plant && performance, totalsText(hulls[0])]));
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
