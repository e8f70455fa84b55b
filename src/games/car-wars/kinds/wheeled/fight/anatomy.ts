import { figure } from '@/core/format';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { isEnd, OPPOSITE } from '@/games/car-wars/design/terms';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import { platesOn, vehicleParts, type HullParts } from '@/games/car-wars/fight/anatomy/parts';
import type { Gun, Volley } from '@/games/car-wars/fight/anatomy/weapons';
import type { Anatomy, Hit, TargetPart } from '@/games/car-wars/fight/combat';
import { isExposed } from '@/games/car-wars/fight/crew';
import {
  bodyParts,
  byItself,
  fittingParts,
  sizeFrom,
  strikePart,
  throughPlace,
  throughPlates,
  type SizeModifier,
} from '@/games/car-wars/fight/damage/damage';
import { happensOn, pickOne } from '@/games/car-wars/fight/rolls';
import {
  roadRules,
  SPOILER_SPEED,
  WITHOUT_BOOTLEGGER,
} from '@/games/car-wars/kinds/road/fight/anatomy';
import { crashRiderless } from '@/games/car-wars/kinds/road/fight/crashes';
import { targetingOf } from '@/games/car-wars/kinds/road/fight/tables';
import {
  hcLost,
  strikeWheel,
  tyrePart,
  wheelsOn,
  type Wheel,
} from '@/games/car-wars/kinds/road/fight/wheels';
import { sidecarWheelset, wheelsetsOf } from '../body';
import { bodyRow } from '../catalogue';
import { derive } from '../derive';
import type { Wheeled } from '../schema';

const RIDER = -3;
const TRIKE_TOP = -2;

type Flank = 'left' | 'right';

/** From the end where a wheel runs alone, 11 or 12 hits that wheel. */
function hitsLoneWheel({ play, from }: Hit, wheels: readonly Wheel[]): Wheel | undefined {
  const wheel = wheels.find(({ set, side }) => set === from && !side);
  if (!wheel) return undefined;
  const rolled = play.total(2, 6, 'The wheel, on 11 or more');
  play.say(() => `Rolled ${rolled}: the ${rolled >= 11 ? 'wheel' : 'armour'}.`);
  return rolled >= 11 ? wheel : undefined;
}

function partsOfKind({ enclosed }: HullParts, kind: Component['kind']): Component[] {
  return enclosed.filter((part) => part.kind === kind);
}

/** One part takes a hit from the side. Returns what gets past. */
function strikeFlank(hit: Hit, wheels: readonly Wheel[], points: number): number {
  const { play, unit } = hit;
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
    return strikeWheel(hit, wheel, points);
  }
  if (place === 'weapon' && weapons.length === 0) return strikeFlank(hit, wheels, points);
  const parts = {
    rider: () => standing(partsOfKind(hull, 'person')),
    plant: () => standing(hull.enclosed.filter((part) => part.place === plant.place)),
    weapon: () => weapons,
  }[place]();
  const part = pickOne(play, 'Which part?', parts, ({ name }) => name);
  return part ? strikePart(hit, part, points) : points;
}

/** Its armour, then one part at random. */
function strikeSidecar(hit: Hit, points: number): void {
  const sidecar = hit.unit.anatomy.hulls[1] as HullParts;
  const inner = throughPlates(hit, platesOn(sidecar, { facing: hit.from }), points);
  throughPlace(hit, sidecar.enclosed, inner);
}

function cycleStrike(wheels: readonly Wheel[], flank: Flank): TargetPart['strike'] {
  return (hit, points) => {
    const { play, unit } = hit;
    const { hulls, figures } = unit.anatomy;
    const [hull, sidecar] = hulls;
    if (points === 0) return;
    if (sidecar && hit.from === flank && happensOn(play, 'The sidecar is hit', 6, 5)) {
      return strikeSidecar(hit, points);
    }
    const wheel = hitsLoneWheel(hit, wheels);
    if (wheel) return void strikeWheel(hit, wheel, points);
    const inner = throughPlates(hit, platesOn(hull, { facing: hit.from }), points);
    const going = inner > 0 ? strikeFlank(hit, wheels, inner) : 0;
    if (going === 0) return;
    const spaces = figures.hulls[1]?.body.spaces ?? 0;
    if (sidecar && hit.from === OPPOSITE[flank] && happensOn(play, 'The sidecar is hit', spaces)) {
      return strikeSidecar(hit, going);
    }
    play.say(() => `${figure(going)} is lost.`);
  };
}

/** Only dropped weapons can be linked between a cycle and its sidecar. */
function sidecarLink(all: readonly Gun[]): Volley[] {
  const guns = all.filter(
    ({ battery: { weapon } }) => weapon && weaponRow(weapon.part).category.startsWith('dropped'),
  );
  return guns.length > 1
    ? [{ id: 'sidecar.link', name: 'Linked dropped weapons', guns, link: 'plain' }]
    : [];
}

/** The rider, and any sidecar. */
function cycleParts(
  hull: HullParts,
  sidecar: HullParts | undefined,
  flank: Flank,
  size: SizeModifier,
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

/** A trike is a car, but for its lone wheel. */
function carStrike(body: TargetPart, wheels: readonly Wheel[]): TargetPart['strike'] {
  return (hit, points) => {
    const wheel = hit.kind === 'gunfire' && hitsLoneWheel(hit, wheels);
    if (wheel) strikeWheel(hit, wheel, points);
    else body.strike(hit, points);
  };
}

/** A trike's top slopes, and so can be hit from the ground. */
function topPart(body: TargetPart): TargetPart {
  return {
    id: 'top',
    name: 'top',
    metal: body.metal,
    vital: 1,
    layers: () => body.layers('top'),
    modifier: (side) =>
      ['front', 'left', 'right'].includes(side)
        ? TRIKE_TOP + (body.modifier(side) ?? 0)
        : undefined,
    strike: (hit, points) => body.strike(Object.assign(hit, { from: 'top' }), points),
  };
}

export function wheelsOf(design: Wheeled): Wheel[] {
  const { armour, sidecar } = design;
  return [
    ...wheelsOn(wheelsetsOf(design), armour),
    ...(sidecar ? wheelsOn([sidecarWheelset(sidecar)], sidecar.armour) : []),
  ];
}

export function wheeledAnatomy(design: Wheeled): Anatomy {
  const figures = derive(design);
  const parts = vehicleParts(design, figures);
  const [hull, sidecar] = parts.hulls;
  const { kind } = bodyRow(design.body);
  const cycle = kind === 'cycle';
  const flank = design.sidecar?.onLeft ? 'left' : 'right';
  const wheels = wheelsOf(design);
  const size = sizeFrom(targetingOf(design.body));
  const [body] = bodyParts([hull], size);
  return {
    ...parts,
    ...roadRules(parts, wheels, size),
    size: { ...figures.body.counter, height: 1 / 2, weaponHeight: 1 / 4 },
    volleys: [...(design.sidecar?.linked ? sidecarLink(parts.guns) : []), ...parts.volleys],
    targetParts: [
      { ...body, strike: cycle ? cycleStrike(wheels, flank) : carStrike(body, wheels) },
      ...wheels.map((wheel) => tyrePart(wheel, wheels, size)),
      ...(cycle ? cycleParts(hull, sidecar, flank, size) : []),
      ...(kind.endsWith('trike') ? [topPart(body)] : []),
      ...fittingParts(parts, size),
    ],
    ...(cycle && {
      manoeuvres: WITHOUT_BOOTLEGGER,
      reverseSpeed: 0,
      untrained: -3,
      slight: true,
      afterLosingDriver: crashRiderless,
    }),
    handlingClass(state, { ground }) {
      const { hc, above60, offRoad } = figures.handling;
      const onRoad = state.speed > SPOILER_SPEED ? above60 : hc;
      return (ground === 'offRoad' ? offRoad : onRoad) - hcLost(state, wheels);
    },
  };
}
