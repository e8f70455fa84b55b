import { figure } from '@/core/format';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { isEnd, OPPOSITE } from '@/games/car-wars/design/terms';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import { platesOn, type HullParts } from '@/games/car-wars/fight/anatomy/parts';
import type { Gun, Volley } from '@/games/car-wars/fight/anatomy/weapons';
import type { Hit, Play, Strike, TargetPart, Unit } from '@/games/car-wars/fight/combat';
import { isExposed } from '@/games/car-wars/fight/crew';
import {
  byItself,
  strikePart,
  throughPlace,
  throughPlates,
  type Size,
} from '@/games/car-wars/fight/damage/damage';
import { happensOn, pickOne } from '@/games/car-wars/fight/rolls';
import { strikeWheel, type Wheel } from '@/games/car-wars/kinds/road/fight/wheels';

const RIDER = -3;

type Flank = 'left' | 'right';

/** From the end where a wheel runs alone, 11 or 12 hits that wheel. */
export function hitsLoneWheel(play: Play, hit: Hit, wheels: readonly Wheel[]): Wheel | undefined {
  const wheel = wheels.find(({ set, side }) => set === hit.from && !side);
  if (!wheel) return undefined;
  const rolled = play.total(2, 6, 'The wheel, on 11 or more');
  play.say(() => `Rolled ${rolled}: the ${rolled >= 11 ? 'wheel' : 'armour'}.`);
  return rolled >= 11 ? wheel : undefined;
}

function partsOfKind({ enclosed }: HullParts, kind: Component['kind']): Component[] {
  return enclosed.filter((part) => part.kind === kind);
}

/** One part takes a hit from the side. Returns what gets past. */
function strikeFlank(
  play: Play,
  unit: Unit,
  hit: Hit,
  wheels: readonly Wheel[],
  points: number,
): number {
  const { hulls, plant } = unit.anatomy;
  const [hull] = hulls;
  const standing = (parts: Component[]) => parts.filter((part) => isExposed(unit.state, part));
  const weapons = standing(partsOfKind(hull, 'weapon'));
  const rolled = play.total(2, 6, 'Where on the cycle?');
  const place = rolled <= 5 ? 'rider' : rolled <= 7 ? 'plant' : rolled <= 10 ? 'weapon' : 'tyre';
  play.say(() => `Rolled ${rolled}: the ${place}.`);
  if (place === 'tyre') {
    const own = wheels.filter(({ set }) => set !== 'sidecar');
    const wheel = pickOne(play, 'Which tyre?', own, ({ where }) => where) as Wheel;
    return strikeWheel(play, unit, hit, wheel, points);
  }
  if (place === 'weapon' && weapons.length === 0)
    return strikeFlank(play, unit, hit, wheels, points);
  const parts = {
    rider: () => standing(partsOfKind(hull, 'person')),
    plant: () => standing(hull.enclosed.filter((part) => part.place === plant.place)),
    weapon: () => weapons,
  }[place]();
  const part = pickOne(play, 'Which part?', parts, ({ name }) => name);
  return part ? strikePart(play, unit, hit, part, points) : points;
}

/** Its armour, then one part at random. */
function strikeSidecar(play: Play, unit: Unit, hit: Hit, points: number): void {
  const sidecar = unit.anatomy.hulls[1] as HullParts;
  const inner = throughPlates(play, unit, hit, platesOn(sidecar, { facing: hit.from }), points);
  throughPlace(play, unit, hit, sidecar.enclosed, inner);
}

export function cycleStrike(wheels: readonly Wheel[], flank: Flank): Strike {
  return (play, unit, hit, points) => {
    const { hulls, figures } = unit.anatomy;
    const [hull, sidecar] = hulls;
    if (points === 0) return;
    if (sidecar && hit.from === flank && happensOn(play, 'The sidecar is hit', 6, 5)) {
      return strikeSidecar(play, unit, hit, points);
    }
    const wheel = hitsLoneWheel(play, hit, wheels);
    if (wheel) return void strikeWheel(play, unit, hit, wheel, points);
    const inner = throughPlates(play, unit, hit, platesOn(hull, { facing: hit.from }), points);
    const going = inner > 0 ? strikeFlank(play, unit, hit, wheels, inner) : 0;
    if (going === 0) return;
    const spaces = figures.hulls[1]?.body.spaces ?? 0;
    if (sidecar && hit.from === OPPOSITE[flank] && happensOn(play, 'The sidecar is hit', spaces)) {
      return strikeSidecar(play, unit, hit, going);
    }
    play.say(() => `${figure(going)} is lost.`);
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
export function cycleParts(
  hull: HullParts,
  sidecar: HullParts | undefined,
  flank: Flank,
  size: Size,
): TargetPart[] {
  const riders = partsOfKind(hull, 'person').map((rider, index): TargetPart => ({
    ...byItself(rider),
    name: index === 0 ? 'rider' : rider.name.toLowerCase(),
    soft: 'person',
    vital: Number(index === 0),
    modifier: (side) => (isEnd(side) || side === 'underbody' ? undefined : RIDER + size(side)),
  }));
  if (!sidecar) return riders;
  const part: TargetPart = {
    id: 'sidecar',
    name: 'sidecar',
    metal: sidecar.metal,
    vital: 0,
    flank,
    strike: strikeSidecar,
    modifier: (side) => (side === OPPOSITE[flank] ? undefined : size(side)),
    layers: (facing) => platesOn(sidecar, { facing }),
  };
  return [...riders, part];
}
