import { figure, joined } from '@/core/format';
import { wordsIn } from '@/games/car-wars/design/derive';
import {
  facesAt,
  facingAt,
  FACINGS,
  isEnd,
  OPPOSITE,
  type Facing,
  type Half,
} from '@/games/car-wars/design/terms';
import type { Component, Plate } from '../anatomy/components';
import {
  platesOn,
  type HullParts,
  type MountParts,
  type Parts,
  type AnatomySection,
} from '../anatomy/parts';
import type { Gun } from '../anatomy/weapons';
import type { Hit, TargetPart } from '../combat';
import { isAfoot, isExposed } from '../crew';
import { pickOne } from '../rolls';
import { BODY, change, leftOf, spend } from '../state';

const TURRET = -2;
const SEARCHLIGHT = -3;
const SEARCHLIGHTS: unknown[] = ['searchlight', 'armoured-searchlight'];

function tell({ play, hushed }: Hit, line: () => string): void {
  if (!hushed) play.say(line);
}

function resist(plate: Plate, has: number, hit: Hit, points: number) {
  if (hit.kind === 'collision') {
    const stopped = Math.min(points, plate.metal ? 3 * has : has);
    const lost = plate.metal ? Math.min(Math.ceil(stopped / 3), Math.ceil(has / 2)) : stopped;
    return { stopped, lost };
  }
  const share = hit.laser && plate.reflective ? 2 : 1;
  const felt = Math.floor(points / share);
  return { stopped: felt <= has ? points : share * has, lost: plate.metal ? hit.wear : felt };
}

/** Returns what gets past, as does each step below. */
export function throughPlates(hit: Hit, plates: readonly Plate[], points: number): number {
  const { state } = hit.unit;
  let going = points;
  for (const plate of plates) {
    const has = leftOf(state, plate);
    if (going === 0 || has === 0 || (plate.worn && hit.kind === 'collision')) continue;
    const { stopped, lost } = resist(plate, has, hit, going);
    const left = lost > 0 ? spend(state, plate, lost) : has;
    const how = plate.metal ? ' as metal' : '';
    tell(hit, () => `${plate.name} stops ${figure(stopped)}${how}: ${change(has, left)}.`);
    if (plate.metal) hit.wornMetal ||= lost > 0;
    else if (!plate.fireproof && !(hit.laser && plate.reflective)) hit.kindled = BODY;
    going -= stopped;
  }
  return going;
}

/** Damage that nothing stops. */
export function damagePart(hit: Hit, part: Component, points: number): number {
  const { state } = hit.unit;
  const had = leftOf(state, part);
  const taken = Math.min(points, had);
  if (taken === 0 || isAfoot(state, part)) return points;
  const left = spend(state, part, taken);
  tell(hit, () => `${part.name} takes ${taken}: ${change(had, left)}.`);
  hit.hurt.push({ part, had });
  if (hit.simultaneous) state.thisPhase.had[part.id] ??= had;
  if (!part.fireproof) hit.kindled ??= part.burnsAlone ? part.id : BODY;
  return points - taken;
}

export function strikePart(hit: Hit, part: Component, points: number): number {
  if (isAfoot(hit.unit.state, part)) return points;
  const felt = part.halves === hit.kind ? Math.floor(points / 2) : points;
  return damagePart(hit, part, throughPlates(hit, part.covers, felt));
}

/** Even shares, with any odd points going to the first. */
function inShares<Item>(
  items: readonly Item[],
  points: number,
  take: (item: Item, share: number) => number,
) {
  if (items.length === 0) return points;
  const [each, odd] = [Math.floor(points / items.length), points % items.length];
  return items
    .slice(0, points)
    .reduce((past, item, index) => past + take(item, each + Number(index < odd)), 0);
}

/** A shot damages one item in each place, and a collision is shared among them all. */
export function throughPlace(hit: Hit, parts: readonly Component[], points: number): number {
  if (points === 0) return 0;
  const standing = parts.filter((part) => isExposed(hit.unit.state, part));
  const strike = (part: Component, share: number) => strikePart(hit, part, share);
  if (hit.kind === 'collision') return inShares(standing, points, strike);
  const part = pickOne(hit.play, 'Which part?', standing, ({ name }) => name);
  return part ? strike(part, points) : points;
}

function throughInside(hit: Hit, { inside }: HullParts, points: number) {
  const through = ({ parts }: (typeof inside)[number], arriving: number) =>
    throughPlace(hit, parts, arriving);
  if (isEnd(hit.from)) {
    const met = hit.from === 'front' ? inside : inside.toReversed();
    return met.reduce((arriving, location) => through(location, arriving), points);
  }
  if (hit.kind === 'collision') return inShares(inside, points, through);
  const location = pickOne(hit.play, 'Where inside?', inside, ({ name }) => name);
  return location ? through(location, points) : points;
}

/** Armour, a weapon on that side, the inside, a weapon on the far side, and the far armour. */
function strikeSection(hit: Hit, points: number, hull: HullParts, { walls }: AnatomySection): void {
  const [near, far] = [walls[hit.from], walls[OPPOSITE[hit.from]]];
  let going = throughPlates(hit, near.plates, points);
  going = throughPlace(hit, near.parts, going);
  if (going === 0) return;
  going = throughInside(hit, hull, going);
  going = throughPlace(hit, far.parts, going);
  going = throughPlates(hit, far.plates.toReversed(), going);
  if (going > 0) hit.play.say(() => `${figure(going)} passes out of the far side.`);
}

export type SizeModifier = (side: Facing) => number;

/** From above or below, a vehicle is as easy to hit as from the side. */
export function sizeFrom(row: { side: number; frontOrBack: number }): SizeModifier {
  return (side) => (isEnd(side) ? row.frontOrBack : row.side);
}

/** The id of the target part for a hull, or for its back half. */
export function sectionId({ id }: HullParts, half?: Half): string {
  return joined('.', [id === 'main' ? BODY : id, half === 'back' && half]);
}

/** The sections of hulls that stand in line, so that only the first and the last show an end. */
export function bodyParts(hulls: readonly HullParts[], size: SizeModifier): TargetPart[] {
  const line = hulls.flatMap((hull) => hull.sections.map((section) => ({ hull, section })));
  return line.map(({ hull, section }, index): TargetPart => {
    const { half, walls } = section;
    const hidden = { front: index > 0, back: index < line.length - 1 };
    const plant = hull.enclosed.filter(({ kind }) => kind === 'plant');
    const layers = new Map(FACINGS.map((side) => [side, [...walls[side].plates, ...plant]]));
    return {
      id: sectionId(hull, half),
      wallName(side) {
        const flank = (side === 'left' || side === 'right') && 'side';
        return wordsIn(hull.id, joined(' ', [side, !isEnd(side) && (half ?? flank)]));
      },
      modifier: (side) => (isEnd(side) && hidden[side] ? undefined : size(side)),
      metal: hull.metal,
      vital: Number(hull.id === 'main'),
      layers: (side) => layers.get(side) ?? [],
      strike: (hit, points) => strikeSection(hit, points, hull, section),
    };
  });
}

/** A turret or sponson shares its side's armour; a pod has only its own. */
function mountPart(hull: HullParts, mount: MountParts, size: SizeModifier): TargetPart {
  const { id, name, position, external, held } = mount;
  const [face] = facesAt(position);
  const plates = external ? [] : platesOn(hull, face);
  const layers = [...plates, ...(held[0]?.covers ?? []), ...held];
  return {
    id,
    name,
    metal: hull.metal,
    vital: 0,
    layers: () => layers,
    modifier: (side) => (side === OPPOSITE[face.facing] ? undefined : TURRET + size(side)),
    strike(hit, points) {
      const inner = throughPlates(hit, plates, points);
      const going = throughPlace(hit, held, inner);
      if (going > 0) hit.play.say(() => `${figure(going)} passes by without reaching the body.`);
    },
  };
}

/** A component as a target part, with nothing before it but its own covers. */
export function byItself(part: Component): Omit<TargetPart, 'modifier'> {
  const layers = [...part.covers, part];
  return {
    id: part.id,
    name: part.name.toLowerCase(),
    metal: part.covers.some(({ metal }) => metal),
    vital: 0,
    layers: () => layers,
    strike: (hit, points) => void strikePart(hit, part, points),
  };
}

/** The first of a group of searchlights that is fixed to the body. */
function searchlightPart(light: Gun, size: SizeModifier): TargetPart[] {
  const { weapon, id } = light.battery;
  if (!weapon || !SEARCHLIGHTS.includes(weapon.part) || light.id !== `${id}.1`) return [];
  if (typeof weapon.place === 'number') return [];
  const facing = facingAt(weapon.place);
  const modifier = (side: Facing) => (side === facing ? SEARCHLIGHT + size(side) : undefined);
  return [{ ...byItself(light), modifier }];
}

/** The mounts and searchlights of a vehicle of some size. */
export function fittingParts({ hulls, guns }: Parts, size: SizeModifier): TargetPart[] {
  return [
    ...hulls.flatMap((hull) => hull.mounts.map((mount) => mountPart(hull, mount, size))),
    ...guns.flatMap((gun) => searchlightPart(gun, size)),
  ];
}
