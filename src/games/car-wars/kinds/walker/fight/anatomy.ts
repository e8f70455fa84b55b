import type { Arc } from '@/games/car-wars/design/firepower';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import {
  bodyMark,
  fittingMarks,
  isEnd,
  sizeFrom,
  strikeHull,
  strikePart,
} from '@/games/car-wars/fight/damage/damage';
import { hazard } from '@/games/car-wars/fight/movement/handling';
import { partsOf, type HullParts } from '@/games/car-wars/fight/anatomy/parts';
import type { Anatomy, Blow, Mark, Scene, Unit } from '@/games/car-wars/fight/scene';
import { leftOf } from '@/games/car-wars/fight/state';
import { COUNTERS, MANOEUVRES, type Counter } from '@/games/car-wars/fight/tables';
import type { Gun } from '@/games/car-wars/fight/anatomy/weapons';
import { LEGS, LOCATION_NAMES, type Leg, type Side } from '@/games/car-wars/design/terms';
import { derive } from '../derive';
import type { Walker } from '../schema';
import { legRolls, oweStrainRolls, WALKER_ROLLS } from './due';
import { walkerOdds } from './odds';
import { walkerReminders } from './reminders';
import { targetingOf, WALKER_CONTROL_TABLE, type TargetingRow } from './tables';
import { randomLeg, slide, toppleIfLegless } from './topple';

const POD_HAZARD = 1;

/** Its wide feet come to no harm on these, and are less upset by them. */
const GROUND_HAZARDS: Record<string, number> = { debris: 0, obstacle: 1, kerb: 1 };

const WALKER_COUNTERS = COUNTERS.map((counter): Counter => {
  const hazard = GROUND_HAZARDS[counter.id];
  return hazard === undefined ? counter : { ...counter, hazard, feet: undefined };
});

/** Under its armour, a leg's own DP stops damage as metal does. */
function legOf({ armour }: HullParts, id: Leg, full: number): Component {
  const name = LOCATION_NAMES[id];
  const covers = [...(armour[id] ?? []), { id, name: `${name} DP`, full, metal: true }];
  return { id, name, full, kind: 'foot', place: id, covers };
}

function legMark(leg: Component, row: TargetingRow): Mark {
  const layers = [...leg.covers, leg];
  return {
    id: leg.id,
    name: leg.name.toLowerCase(),
    modifier: sizeFrom(row),
    metal: true,
    vital: 1,
    layers: () => layers,
    strike(scene, unit, blow, points) {
      unit.state.thisPhase.had[leg.id] ??= leftOf(unit.state, leg);
      strikePart(scene, unit, blow, leg, points);
    },
  };
}

/** While it stands, only the legs can be hit: one from a side, both from the front or back. */
function takeRam(scene: Scene, unit: Unit, blow: Blow & { from: Arc }, points: number): void {
  if (unit.state.fallen) return strikeHull(scene, unit, blow, points);
  const legs = unit.anatomy.feet.filter(({ id }) => isEnd(blow.from) || id === `${blow.from}Leg`);
  const odd = points % legs.length > 0 && randomLeg(scene, unit, 'Which leg takes the odd point?');
  for (const leg of legs) {
    strikePart(scene, unit, blow, leg, Math.floor(points / legs.length) + Number(leg === odd));
  }
}

/** Pods that fire other than as a matched left and right are a hazard. */
function afterFiring(scene: Scene, unit: Unit, guns: readonly Gun[]): void {
  const pods = unit.anatomy.hull.mounts.filter(({ pod }) => pod);
  const firedOn = (side: Side) =>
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
    hazard(scene, unit, `${unit.label}’s lopsided pods`, POD_HAZARD);
  }
}

export function walkerAnatomy(walker: Walker): Anatomy {
  const figures = derive(walker);
  const { frame } = figures;
  const parts = partsOf(walker, figures);
  const { hull } = parts;
  const [torso, leg] = targetingOf(frame.id) as [TargetingRow, TargetingRow];
  const feet = LEGS.map((id) => legOf(hull, id, frame.legDp));
  return {
    ...parts,
    feet,
    feetName: 'Legs',
    guards: [],
    marks: [
      bodyMark(hull, sizeFrom(torso)),
      ...feet.map((foot) => legMark(foot, leg)),
      ...fittingMarks(hull, sizeFrom(torso)),
    ],
    manoeuvres: MANOEUVRES.filter(({ walkers }) => walkers).map((row) => ({
      ...row,
      maySkid: false,
    })),
    counters: WALKER_COUNTERS,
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
    takeRam,
    afterDamage: toppleIfLegless,
    afterMoving: oweStrainRolls,
    afterFiring,
    drag: slide,
    odds: walkerOdds,
  };
}
