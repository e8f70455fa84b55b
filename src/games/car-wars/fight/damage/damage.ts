import { figure } from '@/core/format';
import { SIDES, type Side } from '@/games/car-wars/design/terms';
import type { Component, Plate } from '../anatomy/components';
import { isLost } from '../crew';
import type { HullParts, MountParts } from '../anatomy/parts';
import { pickOne } from '../rolls';
import type { Blow, Mark, Scene, Unit } from '../scene';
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

function resist(plate: Plate, has: number, blow: Blow, points: number) {
  if (blow.kind === 'collision') {
    const stopped = Math.min(points, plate.metal ? 3 * has : has);
    const lost = plate.metal ? Math.min(Math.ceil(stopped / 3), Math.ceil(has / 2)) : stopped;
    return { stopped, lost };
  }
  const share = blow.laser && plate.reflective ? 2 : 1;
  const felt = Math.floor(points / share);
  return { stopped: felt <= has ? points : share * has, lost: plate.metal ? blow.wear : felt };
}

/** Returns what gets past, as does each step below. */
export function throughPlates(
  { say }: Scene,
  { state }: Unit,
  blow: Blow,
  plates: readonly Plate[] = [],
  points: number,
): number {
  let going = points;
  for (const plate of plates) {
    const has = leftOf(state, plate);
    if (going === 0 || has === 0 || (plate.worn && blow.kind === 'collision')) continue;
    const { stopped, lost } = resist(plate, has, blow, going);
    const left = lost > 0 ? spend(state, plate, lost) : has;
    const how = plate.metal ? ' as metal' : '';
    say(() => `${plate.name} stops ${figure(stopped)}${how}: ${change(has, left)}.`);
    if (plate.metal) blow.wornMetal ||= lost > 0;
    else if (!plate.fireproof && !(blow.laser && plate.reflective)) blow.kindled = BODY;
    going -= stopped;
  }
  return going;
}

/** Damage that nothing stops. */
export function damagePart(
  { say }: Scene,
  { state }: Unit,
  blow: Blow,
  part: Component,
  points: number,
): number {
  const had = leftOf(state, part);
  const taken = Math.min(points, had);
  if (taken === 0) return points;
  const left = spend(state, part, taken);
  say(() => `${part.name} takes ${taken}: ${change(had, left)}.`);
  blow.hurt.push({ part, had });
  if (blow.simultaneous) state.thisPhase.had[part.id] ??= had;
  if (!part.fireproof) blow.kindled ??= part.burnsAlone ? part.id : BODY;
  return points - taken;
}

export function strikePart(
  scene: Scene,
  unit: Unit,
  blow: Blow,
  part: Component,
  points: number,
): number {
  const felt = part.halves === blow.kind ? Math.floor(points / 2) : points;
  return damagePart(scene, unit, blow, part, throughPlates(scene, unit, blow, part.covers, felt));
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
  scene: Scene,
  unit: Unit,
  blow: Blow,
  parts: readonly Component[],
  points: number,
): number {
  if (points === 0) return 0;
  const standing = parts.filter((part) => !isLost(unit.state, part));
  const strike = (part: Component, share: number) => strikePart(scene, unit, blow, part, share);
  if (blow.kind === 'collision') return shared(standing, points, strike);
  const part = pickOne(scene, 'Which part?', standing, ({ name }) => name);
  return part ? strike(part, points) : points;
}

function throughInside(
  scene: Scene,
  unit: Unit,
  blow: Blow,
  { inside }: HullParts,
  points: number,
) {
  const through = ({ parts }: (typeof inside)[number], arriving: number) =>
    throughPlace(scene, unit, blow, parts, arriving);
  if (isEnd(blow.from)) {
    const met = blow.from === 'front' ? inside : inside.toReversed();
    return met.reduce((arriving, location) => through(location, arriving), points);
  }
  if (blow.kind === 'collision') return shared(inside, points, through);
  const location = pickOne(scene, 'Where inside?', inside, ({ name }) => name);
  return location ? through(location, points) : points;
}

/** Armour, a weapon on that side, the inside, a weapon on the far side, and the far armour. */
export function strikeHull(scene: Scene, unit: Unit, blow: Blow, points: number): void {
  const { hull } = unit.anatomy;
  const far = FAR_SIDE[blow.from];
  let going = throughPlates(scene, unit, blow, hull.armour[blow.from], points);
  going = throughPlace(scene, unit, blow, hull.sides[blow.from], going);
  if (going === 0) return;
  going = throughInside(scene, unit, blow, hull, going);
  going = throughPlace(scene, unit, blow, hull.sides[far], going);
  going = throughPlates(scene, unit, blow, hull.armour[far]?.toReversed(), going);
  if (going > 0) scene.say(() => `${figure(going)} passes out of the far side.`);
}

type Size = (side: Side) => number;

/** From above or below, a vehicle is as easy to hit as from the side. */
export function sizeFrom(row: { side: number; frontOrBack: number }): Size {
  return (side) => (isEnd(side) ? row.frontOrBack : row.side);
}

export function bodyMark(hull: HullParts, size: Size, strike: Mark['strike'] = strikeHull): Mark {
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
function mountMark(hull: HullParts, mount: MountParts, size: Size): Mark {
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
    strike(scene, unit, blow, points) {
      const inner = throughPlates(scene, unit, blow, plates, points);
      const going = throughPlace(scene, unit, blow, held, inner);
      if (going > 0) scene.say(() => `${figure(going)} passes by without reaching the body.`);
    },
  };
}

/** The mounts and searchlights of a body of some size. */
export function fittingMarks(hull: HullParts, size: Size): Mark[] {
  const lights = Object.values(hull.sides)
    .flat()
    .filter(({ name }) => /searchlight \(\w+\)( 1)?$/i.test(name));
  return [
    ...hull.mounts.map((mount) => mountMark(hull, mount, size)),
    ...lights.map((light): Mark => ({
      id: light.id,
      name: light.name.toLowerCase(),
      metal: hull.metal,
      vital: 0,
      modifier: (side) => (side === light.place ? SEARCHLIGHT + size(side) : undefined),
      layers: () => [...light.covers, light],
      strike: (scene, unit, blow, points) => void strikePart(scene, unit, blow, light, points),
    })),
  ];
}
