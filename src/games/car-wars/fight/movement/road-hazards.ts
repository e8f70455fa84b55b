import { figure } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { readDamage } from '@/games/car-wars/design/firepower';
import type { Component } from '../anatomy/components';
import {
  bodySeen,
  newHit,
  type Hit,
  type Play,
  type UnitMove,
  type TargetPart,
  type Unit,
} from '../combat';
import { SURFACES } from '../conditions';
import { byItself } from '../damage/damage';
import { afterHit, litter } from '../damage/hits';
import { hazardTrace } from '../map/counters';
import { happensOn, rollDamage } from '../rolls';
import { leftOf } from '../state';
import { hitHazard, type RoadHazard } from '../tables';
import { hazard } from './handling';

/** The highest face of 1d that sets off spikes or mines. */
const SETS_OFF = { crossed: 4, adjacent: 2 };
const PAINT_TURNS = 4;

/** Rolls for the underbody and then for each foot. */
function damageBy(play: Play, unit: Unit, counter: RoadHazard, feet: readonly Component[]) {
  const landed: { hit: Hit; points: number }[] = [];
  function land(text: string | undefined, { metal, strike }: Omit<TargetPart, 'modifier'>) {
    const dice = readDamage(text);
    if (!dice) return;
    const { points, wear } = rollDamage(play, dice, counter.trigger === 'mines', metal);
    const hit = newHit(play, unit, counter.trigger ?? 'ground', 'underbody', wear);
    strike(hit, points);
    landed.push({ hit, points });
  }
  land(counter.underbody, bodySeen(unit.anatomy, 'underbody'));
  for (const foot of feet) if (leftOf(unit.state, foot) > 0) land(counter.feet, byItself(foot));
  return landed;
}

/** The worst surface that it meets in a phase counts. */
export function standOn({ state: { thisPhase } }: Unit, { surface }: RoadHazard): void {
  const had = thisPhase.surface ? SURFACES[thisPhase.surface].difficulty : -1;
  if (surface && SURFACES[surface].difficulty > had) thisPhase.surface = surface;
}

/** Returns false for spikes or mines that are not set off. `feet` are those that it reaches. */
export function cross(
  play: Play,
  unit: Unit,
  counter: RoadHazard,
  adjacent: boolean = false,
  feet: readonly Component[] = unit.anatomy.feet,
): boolean {
  const { anatomy, state, label } = unit;
  const { id, name, trigger, surface } = counter;
  play.say(`${label} ${adjacent ? 'passes beside' : 'runs over'}: ${name}`);
  if (trigger) {
    const most = SETS_OFF[adjacent ? 'adjacent' : 'crossed'] + anatomy.tread;
    const setOff = happensOn(play, 'They are set off', most);
    const mines = `The mines go off${state.pose ? '' : ': remove the counter'}.`;
    play.verdict(
      !setOff ? 'They are not set off.' : trigger === 'mines' ? mines : 'It hits the spikes.',
    );
    if (!setOff) return false;
  }
  if (surface) {
    standOn(unit, counter);
    play.verdict(`Manoeuvres and hazards are at +D${SURFACES[surface].difficulty} this phase.`);
  }
  if (counter.paints) {
    if (!anatomy.paintproof) state.painted = PAINT_TURNS;
    play.verdict(
      anatomy.paintproof ? 'The paint does not stick.' : 'It fires at −2 this turn and three more.',
    );
  }

  const landed = damageBy(play, unit, counter, feet);
  const points = sumBy(landed, (each) => each.points);
  if (points > 0) play.verdict(`It takes ${figure(points)} in all.`);
  const repeated = counter.oncePerPhase && state.thisPhase.crossed.includes(id);
  const difficulty = trigger === 'mines' ? hitHazard(points) || undefined : counter.hazard;
  if (difficulty !== undefined && !repeated) hazard(play, unit, name, difficulty);
  if (counter.oncePerPhase && !repeated) state.thisPhase.crossed.push(id);
  // One counter brings its fire modifier once to each place.
  const warmed = new Set<string | undefined>();
  for (const { hit, points: taken } of landed) {
    litter(hit, taken);
    afterHit(hit, warmed.has(hit.kindled) ? {} : counter);
    warmed.add(hit.kindled);
  }
  return true;
}

function hazardOf({ anatomy }: Unit, id: string): RoadHazard | undefined {
  return anatomy.roadHazards.find((candidate) => candidate.id === id);
}

export interface Crossing {
  counter: string;
  /** For spikes and mines that it passes beside. */
  adjacent?: boolean;
}

export const runOver: UnitMove<Crossing> = {
  waits: true,
  whyNot(_combat, unit, { counter, adjacent }) {
    const met = hazardOf(unit, counter);
    if (!met) return 'There is no such counter.';
    if (adjacent && !met.trigger) return 'Only spikes and mines matter when passed beside.';
  },
  make: (play, unit, { counter, adjacent }) =>
    void play.dealtBy(hazardTrace(counter, unit), () =>
      cross(play, unit, hazardOf(unit, counter) as RoadHazard, adjacent),
    ),
};

/** Any hazard that no other move covers. */
export const meetHazard: UnitMove<{ difficulty: number }> = {
  waits: true,
  make(play, unit, { difficulty }) {
    play.say(`${unit.label} meets a D${difficulty} hazard`);
    hazard(play, unit, 'Hazard', difficulty);
  },
};
