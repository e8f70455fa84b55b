import { bracketed, joined } from '@/core/format';
import { withKey } from '@/core/parts';
import type { Body } from '@/games/car-wars/design/body';
import { mountRow } from '@/games/car-wars/design/catalogue';
import { equipmentName, linkedEquipment } from '@/games/car-wars/design/links';
import { isCupola } from '@/games/car-wars/design/options';
import { gunnersIn, mountOf, weaponsAt } from '@/games/car-wars/design/room';
import type { Hull, Link, Mount, Weapon } from '@/games/car-wars/design/schema';
import { MOUNT_TYPE_NAMES, positionName, type Position } from '@/games/car-wars/design/terms';
import {
  custom,
  fitted,
  inSentence,
  placeName,
  plating,
  weaponExtras,
  weaponName,
  weaponTitle,
} from './write-parts';

/** "#2", for one of several parts that the same words would fit. */
function tag<Part>(parts: Part[], part: Part, ambiguous: boolean): string | false {
  return ambiguous && `#${parts.indexOf(part) + 1}`;
}

function mountTag({ mounts }: Hull, mount: Mount) {
  const shared = mounts.some((other) => other !== mount && other.position === mount.position);
  return tag(mounts, mount, shared);
}

function side({ part, position }: Mount) {
  return (position !== 'top' || mountRow(part).positions.length > 1) && positionName(position);
}

/** A mount that is described elsewhere in the block. */
export function mountReference(hull: Hull, mount: Mount): string {
  const { type } = mountRow(mount.part);
  return joined(' ', [side(mount), MOUNT_TYPE_NAMES[type], mountTag(hull, mount)]);
}

function mountText(hull: Hull, mount: Mount, pair: boolean = false): string {
  const { part, options } = mount;
  const row = mountRow(part);
  const type = MOUNT_TYPE_NAMES[row.type];
  return joined(' ', [
    pair ? 'left and right' : side(mount),
    isCupola(row) && gunnersIn(hull, mount).length === 0 && 'unmanned',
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

/** Whether two weapons are one kind on the left and right, which one phrase can give. */
function mirrored(hull: Hull, left: Weapon, right: Weapon): boolean {
  const text = (weapon: Weapon, position: string) => {
    const mount = mountOf(hull, weapon);
    const alone = !mount || (!mountTag(hull, mount) && weaponsAt(hull, mount.key).length === 1);
    const aimed = hull.crew.some(({ aims }) => aims === weapon.key);
    if ((mount?.position ?? weapon.place) !== position || !alone || aimed) return position;
    const place = mount && mountText(hull, mount, true);
    return [weapon.count, weaponTitle(weapon, 1), weaponExtras(weapon), place].join();
  };
  const links = hull.links.filter(({ weapons }) =>
    weapons.some((key) => key === left.key || key === right.key),
  );
  return (
    left.count === 1 &&
    text(left, 'left') === text(right, 'right') &&
    links.length < 2 &&
    links.every((link) => joinsExactly(hull, link, [left, right]))
  );
}

function joinsExactly(hull: Hull, link: Link, group: Weapon[]): boolean {
  const { weapons } = link;
  return (
    !linkedEquipment(hull, link)[0] &&
    weapons.length === group.length &&
    group.every(({ key }) => weapons.includes(key))
  );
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
    const pair = !!next && mirrored(hull, weapon, next);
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

function weaponTag({ weapons }: Hull, weapon: Weapon) {
  const { part } = weapon;
  const alike = weapons.filter((other) => other.part === part);
  return tag(weapons, weapon, typeof part !== 'string' || alike.length > 1);
}

/** A weapon as a link or a computer names it. */
export function weaponReference(hull: Hull, key: number): string {
  const weapon = withKey(hull.weapons, key);
  const name = typeof weapon.part === 'string' ? weaponName(weapon.part) : 'weapon';
  return joined(' ', [name, weaponTag(hull, weapon)]);
}

/** Mounts, weapons and links, each kind in the design's order, which the ledger follows. */
export function armament(hull: Hull, body: Body): string[] {
  const { mounts, weapons, crew } = hull;
  const { groups, links } = groupsOf(hull);
  const used = [...new Set(weapons.flatMap((weapon) => mountOf(hull, weapon) ?? []))];
  // A mount is described with its first weapon, unless that would reorder the mounts.
  const inOrder = used.every((mount, index) => mount === mounts[index]);
  const listedMounts = (some: Mount[]) => some.map((mount) => mountText(hull, mount));

  const placeText = ({ weapon, pair }: Group) => {
    const mount = mountOf(hull, weapon);
    if (!mount) return pair ? 'l,r' : placeName(weapon.place as Position);
    if (inOrder && weaponsAt(hull, mount.key)[0] === weapon) {
      return `in ${mountText(hull, mount, pair)}`;
    }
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
  return [
    ...listedMounts(inOrder ? [] : mounts),
    ...groups.map(groupText),
    ...listedMounts(inOrder ? mounts.slice(used.length) : []),
    ...links.map(linkText),
  ];
}
