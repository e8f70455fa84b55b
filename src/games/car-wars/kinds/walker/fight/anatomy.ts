import { cite } from '@/core/rulings';
import { vehicleParts } from '@/games/car-wars/fight/anatomy/parts';
import type { Anatomy, KindRules } from '@/games/car-wars/fight/combat';
import { bodyParts, fittingParts, sizeFrom } from '@/games/car-wars/fight/damage/damage';
import { sizeText } from '@/games/car-wars/fight/reminders';
import { inches } from '@/games/car-wars/fight/rolls';
import { ROAD_HAZARDS, type RoadHazard } from '@/games/car-wars/fight/tables';
import type { Frame } from '../catalogue';
import { derive } from '../derive';
import { LEGS, type Walker } from '../schema';
import { LEG_RULES, legOf, legPart, SLIDE_SLOWS } from './legs';
import { letsThrough, PASSING_NEEDS, straddles, walkerOdds } from './moves';
import { targetingOf, WALKER_MANOEUVRES, type TargetingRow } from './tables';
import { TORSO_RULES } from './torso';

const FEET = 1 / 2;

/** Its wide feet come to no harm on these, and are less upset by them. */
const GROUND_HAZARDS: Record<string, number> = { debris: 0, obstacle: 1, kerb: 1 };

const WALKER_HAZARDS = ROAD_HAZARDS.map((counter): RoadHazard => {
  const hazard = GROUND_HAZARDS[counter.id];
  return hazard === undefined ? counter : { ...counter, hazard, feet: undefined };
});

function walkerReminders({ id, counter, height, weaponHeight }: Frame): KindRules['reminders'] {
  return {
    moving: [
      'It moves as a car does, with bends of up to 60° and drifts, each at a car’s D. It cannot jump.',
      'It reverses as fast as it goes forwards, and counts as having off-road suspension.',
      `Its feet are the front ½″ of the ${inches(counter)} counter. It steps over anything up to 7 ft high that lies between the old front edge and the back of its new footprint: ½″ in each straight inch.`,
      'Wide feet make dropped weapons one pip likelier to go off, so mines do on 1 to 5.',
      'A leg that has lost half its DP rolls each turn above ¾ of top speed; one that has lost three quarters, above half.',
      `Once toppled, it scrapes for 1d and slows by ${SLIDE_SLOWS} mph as each turn ends. Only a large crane can raise it.`,
    ],
    firing: [
      `Body weapons fire from ${inches(weaponHeight)} up, and a top turret from ${inches(height)}, so it can usually shoot down on things.`,
      'Only underbody weapons reach what is directly beneath it. A universal sponson can fire straight down at the counter’s edge, but no further in.',
      'The arcs turn with the torso; the legs keep their heading. Twisting is never a hazard. Mark the torso’s facing with an arrow.',
      cite(
        'arcs',
        'The arcs are suggested: 90° for a side or a pod, 180° for a sponson, all round for a turret.',
      ),
      'Firing one pod alone, or a mismatched pair, is a D1 hazard.',
    ],
    damage: [
      ...targetingOf(id).map(
        ({ part, side, frontOrBack, suggested }) =>
          `${sizeText(`its ${part}`, side, frontOrBack)}${suggested ? cite('large-legs', ' (suggested)') : ''}.`,
      ),
      'Anyone within ½″ whose weapon can point upwards may aim at the underbody.',
      'A twisted torso turns its sides with it, so judge the side hit by the torso and not the counter.',
      'A leg’s armour covers it from every direction. Beneath that, its DP stops fire as metal does, and what gets past comes off the DP.',
    ],
    collisions: [
      'A walker cannot ram or kick. If it walks into a vehicle, that is a ram on the side it meets, with half damage both ways.',
      'Only the legs can be hit: one from the side, or both, sharing the damage, from the front or back.',
      'It may stomp on anything up to 5 ft high beneath it, at the end of its move or standing still. A cycle is always hit.',
      cite(
        'driving-roll',
        `A pedestrian gets between the legs unless it is being stomped on. A cyclist needs ${PASSING_NEEDS} on 2d + skill + HC − 2 (suggested).`,
      ),
    ],
  };
}

export function walkerAnatomy(walker: Walker): Anatomy {
  const figures = derive(walker);
  const { frame } = figures;
  const { counter, height, weaponHeight } = frame;
  const parts = vehicleParts(walker, figures);
  const [torso, leg] = targetingOf(frame.id) as [TargetingRow, TargetingRow];
  const feet = LEGS.map((location) => legOf(parts.hulls[0], location, frame.legDp));
  return {
    ...parts,
    ...TORSO_RULES,
    ...LEG_RULES,
    size: { length: counter, width: counter, height, weaponHeight, feet: FEET },
    feet,
    feetName: 'Legs',
    guards: [],
    targetParts: [
      ...bodyParts(parts.hulls, sizeFrom(torso)),
      ...feet.map((foot) => legPart(foot, leg)),
      ...fittingParts(parts, sizeFrom(torso)),
    ],
    manoeuvres: WALKER_MANOEUVRES,
    controlledSkids: [],
    roadHazards: WALKER_HAZARDS,
    tread: 1,
    reverseSpeed: figures.topSpeed,
    ramShare: 1 / 2,
    ramplate: false,
    slight: false,
    detachable: [],
    reminders: walkerReminders(frame),
    handlingClass: () => frame.hc,
    straddles,
    letsThrough,
    odds: walkerOdds,
  };
}
