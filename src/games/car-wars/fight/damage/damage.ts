import { figure } from '@/core/format';
import { SIDES, type Side } from '@/games/car-wars/design/terms';
import type { Component, Plate } from '../anatomy/components';
import type { HullParts, MountParts } from '../anatomy/parts';
import type { Hit, Play, TargetPart, Unit } from '../combat';
import { isLost } from '../crew';
import { pickOne } from '../rolls';
import { BODY, change, leftOf, spend } from '../state';

export const FAR_SIDE: Readonly<Record<Side, Side>> = {
  front: 'back',
  back: 'front',
  left: 'right',
  right: 'left',
  top: 'underbody',
  underbody: 'top',
};

const TURRET = -2;
const SEARCHLIGHT = -3;

export function isEnd(side: Side): boolean {
  return side === 'front' || side === 'back';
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
export function throughPlates(
  { say }: Play,
  { state }: Unit,
  hit: Hit,
  plates: readonly Plate[] = [],
  points: number,
): number {
  let going = points;
  for (const plate of plates) {
    const has = leftOf(state, plate);
    if (going === 0 || has === 0 || (plate.worn && hit.kind === 'collision')) continue;
    const { stopped, lost } = resist(plate, has, hit, going);
    const left = lost > 0 ? spend(state, plate, lost) : has;
    const how = plate.metal ? ' as metal' : '';
    say(() => `${plate.name} stops ${figure(stopped)}${how}: ${change(has, left)}.`);
    if (plate.metal) hit.wornMetal ||= lost > 0;
    else if (!plate.fireproof && !(hit.laser && plate.reflective)) hit.kindled = BODY;
    going -= stopped;
  }
  return going;
}

/** Damage that nothing stops. */
export function damagePart(
  { say }: Play,
  { state }: Unit,
  hit: Hit,
  part: Component,
  points: number,
): number {
  const had = leftOf(state, part);
  const taken = Math.min(points, had);
  if (taken === 0) return points;
  const left = spend(state, part, taken);
  say(() => `${part.name} takes ${taken}: ${change(had, left)}.`);
  hit.hurt.push({ part, had });
  if (hit.simultaneous) state.thisPhase.had[part.id] ??= had;
  if (!part.fireproof) hit.kindled ??= part.burnsAlone ? part.id : BODY;
  return points - taken;
}

export function strikePart(
  play: Play,
  unit: Unit,
  hit: Hit,
  part: Component,
  points: number,
): number {
  const felt = part.halves === hit.kind ? Math.floor(points / 2) : points;
  return damagePart(play, unit, hit, part, throughPlates(play, unit, hit, part.covers, felt));
}

/** Even shares, with any odd points going to the first. */
function shared<Item>(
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
export function throughPlace(
  play: Play,
  unit: Unit,
  hit: Hit,
  parts: readonly Component[],
  points: number,
): number {
  if (points === 0) return 0;
  const standing = parts.filter((part) => !isLost(unit.state, part));
  const strike = (part: Component, share: number) => strikePart(play, unit, hit, part, share);
  if (hit.kind === 'collision') return shared(standing, points, strike);
  const part = pickOne(play, 'Which part?', standing, ({ name }) => name);
  return part ? strike(part, points) : points;
}

function throughInside(play: Play, unit: Unit, hit: Hit, { inside }: HullParts, points: number) {
  const through = ({ parts }: (typeof inside)[number], arriving: number) =>
    throughPlace(play, unit, hit, parts, arriving);
  if (isEnd(hit.from)) {
    const met = hit.from === 'front' ? inside : inside.toReversed();
    return met.reduce((arriving, location) => through(location, arriving), points);
  }
  if (hit.kind === 'collision') return shared(inside, points, through);
  const location = pickOne(play, 'Where inside?', inside, ({ name }) => name);
  return location ? through(location, points) : points;
}

/** Armour, a weapon on that side, the inside, a weapon on the far side, and the far armour. */
export function strikeHull(play: Play, unit: Unit, hit: Hit, points: number): void {
  const { hull } = unit.anatomy;
  const far = FAR_SIDE[hit.from];
  let going = throughPlates(play, unit, hit, hull.armour[hit.from], points);
  going = throughPlace(play, unit, hit, hull.sides[hit.from], going);
  if (going === 0) return;
  going = throughInside(play, unit, hit, hull, going);
  going = throughPlace(play, unit, hit, hull.sides[far], going);
  going = throughPlates(play, unit, hit, hull.armour[far]?.toReversed(), going);
  if (going > 0) play.say(() => `${figure(going)} passes out of the far side.`);
}

type Size = (side: Side) => number;

/** From above or below, a vehicle is as easy to hit as from the side. */
export function sizeFrom(row: { side: number; frontOrBack: number }): Size {
  return (side) => (isEnd(side) ? row.frontOrBack : row.side);
}

export function bodyPart(
  hull: HullParts,
  size: Size,
  strike: TargetPart['strike'] = strikeHull,
): TargetPart {
  const plant = hull.enclosed.filter(({ kind }) => kind === 'plant');
  const layers = new Map(SIDES.map((side) => [side, [...(hull.armour[side] ?? []), ...plant]]));
  return {
    id: BODY,
    modifier: size,
    metal: hull.metal,
    vital: 1,
    layers: (side) => layers.get(side) ?? [],
    strike,
  };
}

/** A turret or sponson shares its side's armour; a pod has only its own. */
function mountPart(hull: HullParts, mount: MountParts, size: Size): TargetPart {
  const { id, name, position, external, held } = mount;
  const plates = external ? [] : (hull.armour[position] ?? []);
  const layers = [...plates, ...(held[0]?.covers ?? []), ...held];
  return {
    id,
    name,
    metal: hull.metal,
    vital: 0,
    layers: () => layers,
    modifier: (side) => (side === FAR_SIDE[position] ? undefined : TURRET + size(side)),
    strike(play, unit, hit, points) {
      const inner = throughPlates(play, unit, hit, plates, points);
      const going = throughPlace(play, unit, hit, held, inner);
      if (going > 0) play.say(() => `${figure(going)} passes by without reaching the body.`);
    },
  };
}

/** The mounts and searchlights of a body of some size. */
export function fittingParts(hull: HullParts, size: Size): TargetPart[] {
  const lights = Object.values(hull.sides)
    .flat()
    .filter(({ name }) => /searchlight \(\w+\)( 1)?$/i.test(name));
  return [
    ...hull.mounts.map((mount) => mountPart(hull, mount, size)),
    ...lights.map((light): TargetPart => ({
      id: light.id,
      name: light.name.toLowerCase(),
      metal: hull.metal,
      vital: 0,
      modifier: (side) => (side === light.place ? SEARCHLIGHT + size(side) : undefined),
      layers: () => [...light.covers, light],
      strike: (play, unit, hit, points) => void strikePart(play, unit, hit, light, points),
    })),
  ];
}
