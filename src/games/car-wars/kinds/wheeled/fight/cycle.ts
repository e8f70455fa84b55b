import { figure } from '@/core/format';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import { isLost } from '@/games/car-wars/fight/crew';
import {
  isEnd,
  strikePart,
  throughPlace,
  throughPlates,
} from '@/games/car-wars/fight/damage/damage';
import type { HullParts } from '@/games/car-wars/fight/anatomy/parts';
import { pickOne } from '@/games/car-wars/fight/rolls';
import type { Blow, Mark, Scene, Strike, Unit } from '@/games/car-wars/fight/scene';
import type { Gun, Volley } from '@/games/car-wars/fight/anatomy/weapons';
import type { Side } from '@/games/car-wars/design/terms';
import { strikeWheel, type Wheel } from './wheels';

const RIDER = -3;
const SIDECAR_SIDE = 'right';

/** From the end where a wheel runs alone, 11 or 12 hits that wheel. */
export function hitsLoneWheel(
  scene: Scene,
  blow: Blow,
  wheels: readonly Wheel[],
): Wheel | undefined {
  const wheel = wheels.find(({ set, side }) => set === blow.from && !side);
  if (!wheel) return undefined;
  const rolled = scene.total(2, 6, 'The wheel, on 11 or more');
  scene.say(() => `Rolled ${rolled}: the ${rolled >= 11 ? 'wheel' : 'armour'}.`);
  return rolled >= 11 ? wheel : undefined;
}

function partsOfKind({ enclosed }: HullParts, kind: Component['kind']): Component[] {
  return enclosed.filter((part) => part.kind === kind);
}

/** One part takes a hit from the side. Returns what gets past. */
function strikeFlank(
  scene: Scene,
  unit: Unit,
  blow: Blow,
  wheels: readonly Wheel[],
  points: number,
): number {
  const { hull, plant } = unit.anatomy;
  const standing = (parts: Component[]) => parts.filter((part) => !isLost(unit.state, part));
  const weapons = standing(partsOfKind(hull, 'weapon'));
  const rolled = scene.total(2, 6, 'Where on the cycle?');
  const place = rolled <= 5 ? 'rider' : rolled <= 7 ? 'plant' : rolled <= 10 ? 'weapon' : 'tyre';
  scene.say(() => `Rolled ${rolled}: the ${place}.`);
  if (place === 'tyre') {
    const own = wheels.filter(({ set }) => set !== 'sidecar');
    const wheel = pickOne(scene, 'Which tyre?', own, ({ where }) => where) as Wheel;
    return strikeWheel(scene, unit, blow, wheel, points);
  }
  if (place === 'weapon' && weapons.length === 0)
    return strikeFlank(scene, unit, blow, wheels, points);
  const parts = {
    rider: () => standing(partsOfKind(hull, 'person')),
    plant: () => standing(hull.enclosed.filter((part) => part.place === plant.place)),
    weapon: () => weapons,
  }[place]();
  const part = pickOne(scene, 'Which part?', parts, ({ name }) => name);
  return part ? strikePart(scene, unit, blow, part, points) : points;
}

/** Its armour, then one part at random. */
function strikeSidecar(scene: Scene, unit: Unit, blow: Blow, points: number): void {
  const { armour, enclosed } = unit.anatomy.sidecar as HullParts;
  throughPlace(
    scene,
    unit,
    blow,
    enclosed,
    throughPlates(scene, unit, blow, armour[blow.from], points),
  );
}

function sidecarTakesIt(scene: Scene, least: number, most: number): boolean {
  const face = scene.total(1, 6, `The sidecar, on ${least} to ${most}`);
  scene.say(() => `The sidecar is hit on ${least} to ${most}: rolled ${face}.`);
  return face >= least && face <= most;
}

export function cycleStrike(wheels: readonly Wheel[]): Strike {
  return (scene, unit, blow, points) => {
    const { hull, sidecar, figures } = unit.anatomy;
    if (points === 0) return;
    if (sidecar && blow.from === SIDECAR_SIDE && sidecarTakesIt(scene, 5, 6)) {
      return strikeSidecar(scene, unit, blow, points);
    }
    const wheel = hitsLoneWheel(scene, blow, wheels);
    if (wheel) return void strikeWheel(scene, unit, blow, wheel, points);
    const inner = throughPlates(scene, unit, blow, hull.armour[blow.from], points);
    const going = inner > 0 ? strikeFlank(scene, unit, blow, wheels, inner) : 0;
    if (going === 0) return;
    const spaces = figures.hulls[1]?.body.spaces ?? 0;
    if (sidecar && blow.from === 'left' && sidecarTakesIt(scene, 1, spaces)) {
      return strikeSidecar(scene, unit, blow, going);
    }
    scene.say(() => `${figure(going)} is lost.`);
  };
}

/** Only dropped weapons can be linked between a cycle and its sidecar. */
export function sidecarLink(all: readonly Gun[]): Volley[] {
  const guns = all.filter(
    ({ battery: { weapon } }) => weapon && weaponRow(weapon.part).category.startsWith('dropped'),
  );
  return guns.length > 1
    ? [{ id: 'sidecar.link', name: 'Linked dropped weapons', guns, link: 'plain' }]
    : [];
}

/** The rider, and any sidecar. */
export function cycleMarks(
  hull: HullParts,
  sidecar: HullParts | undefined,
  size: (side: Side) => number,
): Mark[] {
  const riders = partsOfKind(hull, 'person').map((rider, index): Mark => ({
    id: rider.id,
    name: index === 0 ? 'rider' : rider.name.toLowerCase(),
    soft: 'person',
    metal: hull.metal,
    vital: Number(index === 0),
    modifier: (side) => (isEnd(side) || side === 'underbody' ? undefined : RIDER + size(side)),
    layers: () => [...rider.covers, rider],
    strike: (scene, unit, blow, points) => void strikePart(scene, unit, blow, rider, points),
  }));
  if (!sidecar) return riders;
  const mark: Mark = {
    id: 'sidecar',
    name: 'sidecar',
    metal: sidecar.metal,
    vital: 0,
    strike: strikeSidecar,
    modifier: (side) => (side === 'left' ? undefined : size(side)),
    layers: (side) => sidecar.armour[side] ?? [],
  };
  return [...riders, mark];
}
