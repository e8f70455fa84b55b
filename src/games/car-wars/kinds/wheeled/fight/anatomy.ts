import { figure } from '@/core/format';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { isEnd, OPPOSITE } from '@/games/car-wars/design/terms';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import {
  platesOn,
  vehicleParts,
  type HullParts,
  type Parts,
} from '@/games/car-wars/fight/anatomy/parts';
import type { Gun, Volley } from '@/games/car-wars/fight/anatomy/weapons';
import type { Anatomy, Hit, TargetPart } from '@/games/car-wars/fight/combat';
import { isExposed } from '@/games/car-wars/fight/crew';
import {
  bodyParts,
  byItself,
  sizeFrom,
  strikePart,
  throughPlace,
  throughPlates,
  type SizeModifier,
} from '@/games/car-wars/fight/damage/damage';
import { happensOn, pickOne } from '@/games/car-wars/fight/rolls';
import { roadAnatomy } from '@/games/car-wars/kinds/road/fight/anatomy';
import { crashAtOnce } from '@/games/car-wars/kinds/road/fight/crashes';
import { targetingOf, WITHOUT_BOOTLEGGER } from '@/games/car-wars/kinds/road/fight/tables';
import { strikeWheel, wheelsOn, type Wheel } from '@/games/car-wars/kinds/road/fight/wheels';
import { sidecarWheelset, wheelsetsOf } from '../body';
import { bodyRow } from '../catalogue';
import { derive } from '../derive';
import type { Wheeled } from '../schema';

const RIDER = -3;
const RIDERLESS = 4;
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

/** One part takes a hit from the side. Returns what gets past. */
function strikeFlank(hit: Hit, wheels: readonly Wheel[], points: number): number {
  const { play, unit } = hit;
  const rolled = play.total(2, 6, 'Where on the cycle?');
  const place = rolled <= 5 ? 'rider' : rolled <= 7 ? 'plant' : rolled <= 10 ? 'weapon' : 'tyre';
  play.say(() => `Rolled ${rolled}: the ${place}.`);
  if (place === 'tyre') {
    const own = wheels.filter(({ set }) => set !== 'sidecar');
    const wheel = pickOne(play, 'Which tyre?', own, ({ where }) => where) as Wheel;
    return strikeWheel(hit, wheel, points);
  }
  const isThere = (part: Component) =>
    place === 'plant'
      ? part.place === 'plant'
      : part.kind === (place === 'rider' ? 'person' : place);
  const parts = unit.anatomy.hulls[0].enclosed.filter(
    (part) => isThere(part) && isExposed(unit.state, part),
  );
  if (place === 'weapon' && parts.length === 0) return strikeFlank(hit, wheels, points);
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
function cycleParts({ hulls }: Parts, flank: Flank, size: SizeModifier): TargetPart[] {
  const [hull, sidecar] = hulls;
  const people = hull.enclosed.filter(({ kind }) => kind === 'person');
  const riders = people.map((rider, index): TargetPart => ({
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

/** How a cycle differs from a car. */
const CYCLE_RULES: Partial<Anatomy> = {
  manoeuvres: WITHOUT_BOOTLEGGER,
  reverseSpeed: 0,
  untrained: -3,
  slight: true,
  /** With nobody at the bars it crashes, unless a sidecar holds it up. */
  afterLosingDriver(_play, unit) {
    if (unit.anatomy.hulls.length === 1) crashAtOnce(unit, { difficulty: 3, bonus: RIDERLESS });
  },
};

export function wheeledAnatomy(design: Wheeled): Anatomy {
  const figures = derive(design);
  const parts = vehicleParts(design, figures);
  const { kind } = bodyRow(design.body);
  const flank = design.sidecar?.onLeft ? 'left' : 'right';
  const [wheels, size] = [wheelsOf(design), sizeFrom(targetingOf(design.body))];
  const [body] = bodyParts([parts.hulls[0]], size) as [TargetPart];
  const cycle = kind === 'cycle';
  const top = kind.endsWith('trike') ? [topPart(body)] : [];
  const road = roadAnatomy(parts, {
    wheels,
    size,
    height: 1 / 2,
    handling: figures.handling,
    body: [{ ...body, strike: cycle ? cycleStrike(wheels, flank) : carStrike(body, wheels) }],
    others: cycle ? cycleParts(parts, flank, size) : top,
  });
  if (!cycle) return road;
  return {
    ...road,
    ...CYCLE_RULES,
    volleys: [...(design.sidecar?.linked ? sidecarLink(parts.guns) : []), ...parts.volleys],
  };
}
