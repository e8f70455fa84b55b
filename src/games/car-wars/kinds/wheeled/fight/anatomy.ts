import { floorTo } from '@/core/numbers';
import { hasAccessory, vehicleParts } from '@/games/car-wars/fight/anatomy/parts';
import type { Anatomy, Strike, TargetPart, Unit } from '@/games/car-wars/fight/combat';
import { bodyParts, fittingParts, sizeFrom } from '@/games/car-wars/fight/damage/damage';
import { crashComing } from '@/games/car-wars/fight/movement/skids';
import { sizeText } from '@/games/car-wars/fight/reminders';
import { CONTROLLED_SKIDS, MANOEUVRES, ROAD_HAZARDS } from '@/games/car-wars/fight/tables';
import { bodyRow } from '../catalogue';
import { derive } from '../derive';
import type { Wheeled } from '../schema';
import { crashRiderless, drag, spinRolls, tumble, WHEELED_ROLLS } from './crashes';
import { cycleParts, cycleStrike, hitsLoneWheel, sidecarLink } from './cycle';
import { CRASH_TABLE_1, targetingOf } from './tables';
import {
  afterBursts,
  hcLost,
  missesWheels,
  strikeWheel,
  tyrePart,
  wheelLossText,
  wheelsOf,
  type Wheel,
} from './wheels';

const TRIKE_TOP = -2;
const SPOILER_SPEED = 60;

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

function wreckedAs(unit: Unit, wheels: readonly Wheel[]): string | undefined {
  const { state, anatomy } = unit;
  const rolling = state.speed > 0 && crashComing(unit)?.lasts === 'roll';
  if (state.fallen && anatomy.slight) return 'wrecked';
  if (state.fallen && !rolling) return 'overturned';
  return missesWheels(state, wheels) ? 'missing wheels' : undefined;
}

export function wheeledAnatomy(design: Wheeled): Anatomy {
  const figures = derive(design);
  const parts = vehicleParts(design, figures);
  const [hull, sidecar] = parts.hulls;
  const { kind } = bodyRow(design.body);
  const cycle = kind === 'cycle';
  const wheels = wheelsOf(design);
  const targeting = targetingOf(design.body);
  const size = sizeFrom(targeting);
  const [body] = bodyParts([hull], size);
  return {
    ...parts,
    size: { length: cycle ? 1 / 2 : 1, width: 1 / 2, height: 1 / 2, weaponHeight: 1 / 4 },
    volleys: [...(design.sidecar?.linked ? sidecarLink(parts.guns) : []), ...parts.volleys],
    feet: wheels.flatMap(({ tyres }) => tyres),
    feetName: 'Tyres',
    guards: wheels.flatMap(({ guards }) => guards),
    targetParts: [
      { ...body, strike: cycle ? cycleStrike(wheels) : carStrike(body, wheels) },
      ...wheels.map((wheel) => tyrePart(wheel, wheels, size)),
      ...(cycle ? cycleParts(hull, sidecar, size) : []),
      ...(kind.endsWith('trike') ? [topPart(body)] : []),
      ...fittingParts(parts, size),
    ],
    manoeuvres: MANOEUVRES.filter(({ type }) => !cycle || type !== 'bootlegger'),
    controlledSkids: CONTROLLED_SKIDS,
    roadHazards: ROAD_HAZARDS,
    tread: 0,
    reverseSpeed: cycle ? 0 : floorTo(2.5, figures.topSpeed / 5),
    untrained: cycle ? -3 : -2,
    ramShare: 1,
    ramplate: hasAccessory(design, 'ramplate'),
    slight: cycle,
    detachable: wheels.map(({ id, where }) => ({ id, name: `${where} wheel` })),
    crashTable: CRASH_TABLE_1,
    rolls: WHEELED_ROLLS,
    reminders: {
      moving: ['A failed manoeuvre rolls on Crash Table 1, and a failed hazard on Crash Table 2.'],
      firing: kind.endsWith('trike') ? ['Its side weapons cover the front arc too.'] : [],
      damage: [
        `${sizeText('it', targeting.side, targeting.frontOrBack)}. A tyre is a further −3 and a turret −2.`,
        wheelLossText(wheels),
      ],
      collisions: hasAccessory(design, 'ramplate')
        ? ['Its ramplate doubles the damage that its front deals, and halves what it takes.']
        : [],
    },
    handlingClass(state, { ground }) {
      const { hc, above60, offRoad } = figures.handling;
      const onRoad = state.speed > SPOILER_SPEED ? above60 : hc;
      return (ground === 'offRoad' ? offRoad : onRoad) - hcLost(state, wheels);
    },
    wreckedAs: (unit) => wreckedAs(unit, wheels),
    standingRolls: spinRolls,
    afterDamage: (play, unit, hit) => afterBursts(play, unit, hit, wheels),
    afterLosingDriver: cycle ? crashRiderless : undefined,
    tumble,
    drag,
  };
}
