import { cite } from '@/core/rulings';
import { isEnd, type Facing } from '@/games/car-wars/design/terms';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import { vehicleParts, type HullParts } from '@/games/car-wars/fight/anatomy/parts';
import type { Gun } from '@/games/car-wars/fight/anatomy/weapons';
import type {
  Anatomy,
  Hit,
  KindRules,
  Play,
  TargetPart,
  Unit,
} from '@/games/car-wars/fight/combat';
import {
  bodyParts,
  byItself,
  fittingParts,
  sizeFrom,
  strikePart,
} from '@/games/car-wars/fight/damage/damage';
import { hazard } from '@/games/car-wars/fight/movement/handling';
import { sizeText } from '@/games/car-wars/fight/reminders';
import { inches } from '@/games/car-wars/fight/rolls';
import { leftOf } from '@/games/car-wars/fight/state';
import { ROAD_HAZARDS, type RoadHazard } from '@/games/car-wars/fight/tables';
import type { Frame } from '../catalogue';
import { derive } from '../derive';
import { LEGS, type Leg, type Walker } from '../schema';
import {
  legRolls,
  oweStrainRolls,
  randomLeg,
  slide,
  SLIDE_SLOWS,
  toppleIfLegless,
  WALKER_ROLLS,
} from './legs';
import { letsThrough, PASSING_NEEDS, straddles, walkerOdds } from './moves';
import { targetingOf, WALKER_CONTROL_TABLE, WALKER_MANOEUVRES, type TargetingRow } from './tables';
import { TORSO } from './torso';

const POD_HAZARD = 1;
const FEET = 1 / 2;

/** Its wide feet come to no harm on these, and are less upset by them. */
const GROUND_HAZARDS: Record<string, number> = { debris: 0, obstacle: 1, kerb: 1 };

const WALKER_HAZARDS = ROAD_HAZARDS.map((counter): RoadHazard => {
  const hazard = GROUND_HAZARDS[counter.id];
  return hazard === undefined ? counter : { ...counter, hazard, feet: undefined };
});

/** Under its armour, a leg's own DP stops damage as metal does. */
function legOf({ armour }: HullParts, { id, name }: Leg, full: number): Component {
  const covers = [...(armour[id] ?? []), { id, name: `${name} DP`, full, metal: true }];
  return { id, name, full, kind: 'foot', place: id, covers };
}

function legPart(leg: Component, row: TargetingRow): TargetPart {
  return {
    ...byItself(leg),
    modifier: sizeFrom(row),
    vital: 1,
    strike(hit, points) {
      const { state } = hit.unit;
      state.thisPhase.had[leg.id] ??= leftOf(state, leg);
      strikePart(hit, leg, points);
    },
  };
}

/** While it stands, only the legs can be hit: one from a side, both from the front or back. */
function takesRam(hit: Hit, points: number): boolean {
  const { play, unit } = hit;
  if (unit.state.fallen) return false;
  const legs = unit.anatomy.feet.filter(({ id }) => isEnd(hit.from) || id === `${hit.from}Leg`);
  const odd = points % legs.length > 0 && randomLeg(play, unit, 'Which leg takes the odd point?');
  for (const leg of legs) {
    strikePart(hit, leg, Math.floor(points / legs.length) + Number(leg === odd));
  }
  return true;
}

/** Pods that fire other than as a matched left and right are a hazard. */
function afterFiring(play: Play, unit: Unit, guns: readonly Gun[]): void {
  const pods = unit.anatomy.hulls[0].mounts.filter(({ pod }) => pod);
  const firedOn = (side: Facing) =>
    pods
      .filter(({ position }) => position === side)
      .flatMap(({ id, pod }) =>
        guns.filter(({ place }) => place === id).map(({ battery }) => pod + battery.type),
      )
      .sort()
      .join();
  if (!pods.some(({ id }) => guns.some(({ place }) => place === id))) return;
  const left = firedOn('left');
  if (left === '' || left !== firedOn('right')) {
    hazard(play, unit, `${unit.label}’s lopsided pods`, POD_HAZARD);
  }
}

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
    ...TORSO,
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
    crashTable: WALKER_CONTROL_TABLE,
    rolls: WALKER_ROLLS,
    reminders: walkerReminders(frame),
    handlingClass: () => frame.hc,
    wreckedAs: ({ state }) => (state.fallen ? 'toppled' : undefined),
    standingRolls: legRolls,
    takesRam,
    straddles,
    letsThrough,
    afterDamage: ({ play, unit, from }) => toppleIfLegless(play, unit, from),
    afterMoving: oweStrainRolls,
    afterFiring,
    drag: slide,
    odds: walkerOdds,
  };
}
