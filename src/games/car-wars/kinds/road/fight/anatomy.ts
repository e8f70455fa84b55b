import type { Offset } from '@/core/geometry/pose';
import { has } from '@/games/car-wars/design/room';
import type { Parts } from '@/games/car-wars/fight/anatomy/parts';
import type { Anatomy, TargetPart, Unit } from '@/games/car-wars/fight/combat';
import { fittingParts, type SizeModifier } from '@/games/car-wars/fight/damage/damage';
import { wayOf } from '@/games/car-wars/fight/map/path';
import { crashComing } from '@/games/car-wars/fight/movement/skids';
import { sizeText } from '@/games/car-wars/fight/reminders';
import {
  CONTROLLED_SKIDS,
  MANOEUVRES,
  reverseSpeedFor,
  ROAD_HAZARDS,
} from '@/games/car-wars/fight/tables';
import { hasHitch } from '../body';
import { CRASH_RULES } from './crashes';
import { afterBursts, hcLost, missesWheels, tyrePart, wheelLossText, type Wheel } from './wheels';

function wreckedAs(unit: Unit, wheels: readonly Wheel[]): string | undefined {
  const { state, anatomy } = unit;
  const rolling = state.speed > 0 && crashComing(unit)?.lasts === 'roll';
  if (state.fallen && anatomy.slight) return 'wrecked';
  if (state.fallen && !rolling) return 'overturned';
  return missesWheels(state, wheels) ? 'missing wheels' : undefined;
}

function cornerOf({ set, side }: Wheel): Offset {
  return [set === 'front' ? 1 / 2 : -1 / 2, side ? wayOf(side) / 2 : 0];
}

const SPOILER_SPEED = 60;

/** What a kind must say of a vehicle on wheels. */
interface RoadVehicle {
  wheels: readonly Wheel[];
  size: SizeModifier;
  /** In inches. */
  height: number;
  handling: Record<'hc' | 'above60' | 'offRoad', number>;
  /** What can be aimed at besides its tyres and fittings: its body, and anything else. */
  body: readonly TargetPart[];
  others: readonly TargetPart[];
}

/** How a car moves, crashes and loses its wheels, for each kind to add to and differ from. */
export function roadAnatomy(parts: Parts, vehicle: RoadVehicle): Anatomy {
  const { figures } = parts;
  const { wheels, size, height, handling, body, others } = vehicle;
  const ramplate = has(figures.hulls[0].hull, 'ramplate');
  const tyres = wheels.map((wheel) => tyrePart(wheel, wheels, size));
  return {
    ...parts,
    ...CRASH_RULES,
    size: { ...figures.body.counter, height, weaponHeight: height / 2 },
    targetParts: [...body, ...tyres, ...others, ...fittingParts(parts, size)],
    tows: figures.hulls.some(({ hull }) => hasHitch(hull)) ? ['hitch'] : [],
    feet: wheels.flatMap(({ tyres }) => tyres),
    feetName: 'Tyres',
    guards: wheels.flatMap(({ guards }) => guards),
    manoeuvres: MANOEUVRES,
    controlledSkids: CONTROLLED_SKIDS,
    roadHazards: ROAD_HAZARDS,
    tread: 0,
    reverseSpeed: reverseSpeedFor(figures.topSpeed),
    untrained: -2,
    ramShare: 1,
    ramplate,
    slight: false,
    detachable: wheels.map(({ id, where }) => ({ id, name: `${where} wheel` })),
    reminders: {
      moving: ['A failed manoeuvre rolls on Crash Table 1, and a failed hazard on Crash Table 2.'],
      firing: figures.body.sidesBearForward ? ['Its side weapons cover the front arc too.'] : [],
      damage: [
        `${sizeText('it', size('left'), size('front'))}. A tyre is a further −3 and a turret −2.`,
        wheelLossText(wheels),
      ],
      collisions: ramplate
        ? ['Its ramplate doubles the damage that its front deals, and halves what it takes.']
        : [],
    },
    handlingClass(state, { ground }) {
      const onRoad = state.speed > SPOILER_SPEED ? handling.above60 : handling.hc;
      return (ground === 'offRoad' ? handling.offRoad : onRoad) - hcLost(state, wheels);
    },
    wreckedAs: (unit) => wreckedAs(unit, wheels),
    footAt: ({ place }) => cornerOf(wheels.find(({ id }) => id === place) as Wheel),
    afterDamage: (hit) => afterBursts(hit, wheels),
  };
}
