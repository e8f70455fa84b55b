import { isEnd, type Facing } from '@/games/car-wars/design/terms';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import { vehicleParts, type HullParts } from '@/games/car-wars/fight/anatomy/parts';
import type { Gun } from '@/games/car-wars/fight/anatomy/weapons';
import type { Anatomy, Hit, Play, TargetPart, Unit } from '@/games/car-wars/fight/combat';
import {
  bodyParts,
  fittingParts,
  sizeFrom,
  strikePart,
} from '@/games/car-wars/fight/damage/damage';
import { hazard } from '@/games/car-wars/fight/movement/handling';
import { leftOf } from '@/games/car-wars/fight/state';
import { ROAD_HAZARDS, type RoadHazard } from '@/games/car-wars/fight/tables';
import { derive } from '../derive';
import { LEGS, type Leg, type Walker } from '../schema';
import { legRolls, oweStrainRolls, randomLeg, slide, toppleIfLegless, WALKER_ROLLS } from './legs';
import { walkerOdds } from './odds';
import { walkerReminders } from './reminders';
import { targetingOf, WALKER_CONTROL_TABLE, WALKER_MANOEUVRES, type TargetingRow } from './tables';

const POD_HAZARD = 1;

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
  const layers = [...leg.covers, leg];
  return {
    id: leg.id,
    name: leg.name.toLowerCase(),
    modifier: sizeFrom(row),
    metal: true,
    vital: 1,
    layers: () => layers,
    strike(play, unit, hit, points) {
      unit.state.thisPhase.had[leg.id] ??= leftOf(unit.state, leg);
      strikePart(play, unit, hit, leg, points);
    },
  };
}

/** While it stands, only the legs can be hit: one from a side, both from the front or back. */
function takesRam(play: Play, unit: Unit, hit: Hit, points: number): boolean {
  if (unit.state.fallen) return false;
  const legs = unit.anatomy.feet.filter(({ id }) => isEnd(hit.from) || id === `${hit.from}Leg`);
  const odd = points % legs.length > 0 && randomLeg(play, unit, 'Which leg takes the odd point?');
  for (const leg of legs) {
    strikePart(play, unit, hit, leg, Math.floor(points / legs.length) + Number(leg === odd));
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

export function walkerAnatomy(walker: Walker): Anatomy {
  const figures = derive(walker);
  const { frame } = figures;
  const parts = vehicleParts(walker, figures);
  const [torso, leg] = targetingOf(frame.id) as [TargetingRow, TargetingRow];
  const feet = LEGS.map((location) => legOf(parts.hulls[0], location, frame.legDp));
  return {
    ...parts,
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
    afterDamage: toppleIfLegless,
    afterMoving: oweStrainRolls,
    afterFiring,
    drag: slide,
    odds: walkerOdds,
  };
}
