import { vehicleParts } from '@/games/car-wars/fight/anatomy/parts';
import type { Anatomy, Strike, TargetPart } from '@/games/car-wars/fight/combat';
import { bodyParts, fittingParts, sizeFrom } from '@/games/car-wars/fight/damage/damage';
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
import { cycleParts, cycleStrike, hitsLoneWheel, sidecarLink } from './cycle';

const TRIKE_TOP = -2;

/** A trike is a car, but for its lone wheel. */
function carStrike(body: TargetPart, wheels: readonly Wheel[]): Strike {
  return (play, unit, hit, points) => {
    const wheel = hit.kind === 'gunfire' && hitsLoneWheel(play, hit, wheels);
    if (wheel) strikeWheel(play, unit, hit, wheel, points);
    else body.strike(play, unit, hit, points);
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
    strike: (play, unit, hit, points) =>
      body.strike(play, unit, Object.assign(hit, { from: 'top' }), points),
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
