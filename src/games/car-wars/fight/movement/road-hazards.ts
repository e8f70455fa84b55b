import { figure } from '@/core/format';
import { sum } from '@/core/numbers';
import { readDamage } from '@/games/car-wars/design/firepower';
import { bodySeen, newHit, type Hit, type Play, type Rule, type Unit } from '../combat';
import { SURFACES } from '../conditions';
import { strikePart } from '../damage/damage';
import { afterHit, litter } from '../damage/hits';
import { rollDamage } from '../rolls';
import { leftOf } from '../state';
import { hitHazard, type RoadHazard } from '../tables';
import { hazard } from './handling';

const SETS_OFF = { crossed: 4, adjacent: 2 };
const PAINT_TURNS = 4;

/** The highest face of 1d that sets off spikes or mines. */
function setsOffOn({ anatomy }: Unit, adjacent: boolean): number {
  return (adjacent ? SETS_OFF.adjacent : SETS_OFF.crossed) + anatomy.tread;
}

/** Rolls for the underbody and then for each foot. */
function damageBy(play: Play, unit: Unit, counter: RoadHazard): { hit: Hit; points: number }[] {
  const { anatomy, state } = unit;
  const body = bodySeen(anatomy, 'underbody');
  const strike = (
    text: string | undefined,
    metal: boolean,
    land: (hit: Hit, points: number) => void,
  ) => {
    const dice = readDamage(text);
    if (!dice) return [];
    const { points, wear } = rollDamage(play, dice, counter.trigger === 'mines', metal);
    const hit = newHit(counter.trigger ?? 'ground', 'underbody', wear);
    land(hit, points);
    return { hit, points };
  };
  const under = strike(counter.underbody, body.metal, (hit, points) =>
    body.strike(play, unit, hit, points),
  );
  const feet = anatomy.feet
    .filter((foot) => leftOf(state, foot) > 0)
    .flatMap((foot) =>
      strike(
        counter.feet,
        foot.covers.some(({ metal }) => metal),
        (hit, points) => {
          strikePart(play, unit, hit, foot, points);
        },
      ),
    );
  return [under, feet].flat();
}

function cross(play: Play, unit: Unit, counter: RoadHazard, adjacent: boolean): void {
  const { anatomy, state, label } = unit;
  const { id, name, trigger, surface } = counter;
  play.say(`${label} ${adjacent ? 'passes beside' : 'runs over'}: ${name}`);
  if (trigger) {
    const most = setsOffOn(unit, adjacent);
    const face = play.total(1, 6, `Set off on ${most} or less`);
    play.say(`They are set off on 1 to ${most}: rolled ${face}.`);
    if (face > most) return play.verdict('They are not set off.');
    play.verdict(
      trigger === 'mines' ? 'The mines go off: remove the counter.' : 'It hits the spikes.',
    );
  }
  if (surface) {
    state.thisPhase.surface = surface;
    play.verdict(`Manoeuvres and hazards are at +D${SURFACES[surface].difficulty} this phase.`);
  }
  if (counter.paints) {
    if (!anatomy.paintproof) state.painted = PAINT_TURNS;
    play.verdict(
      anatomy.paintproof ? 'The paint does not stick.' : 'It fires at −2 this turn and three more.',
    );
  }

  const landed = damageBy(play, unit, counter);
  const points = sum(landed.map((each) => each.points));
  if (points > 0) play.verdict(`It takes ${figure(points)} in all.`);
  const repeated = counter.oncePerPhase && state.thisPhase.crossed.includes(id);
  const difficulty = trigger === 'mines' ? hitHazard(points) || undefined : counter.hazard;
  if (difficulty !== undefined && !repeated) hazard(play, unit, name, difficulty);
  if (counter.oncePerPhase && !repeated) state.thisPhase.crossed.push(id);
  // One counter brings its fire modifier once to each place.
  const warmed = new Set<string | undefined>();
  for (const { hit, points: taken } of landed) {
    litter(play, unit, hit, taken);
    afterHit(play, unit, hit, warmed.has(hit.kindled) ? {} : counter);
    warmed.add(hit.kindled);
  }
}

function hazardOf({ anatomy }: Unit, id: string): RoadHazard | undefined {
  return anatomy.roadHazards.find((candidate) => candidate.id === id);
}

/** `adjacent` is for spikes and mines that it passes beside. */
export const runOver: Rule<{ counter: string; adjacent?: boolean }> = {
  waits: true,
  whyNot(_combat, unit, { counter, adjacent }) {
    const met = hazardOf(unit, counter);
    if (!met) return 'There is no such counter.';
    if (adjacent && !met.trigger) return 'Only spikes and mines matter when passed beside.';
  },
  make: (play, unit, { counter, adjacent = false }) =>
    cross(play, unit, hazardOf(unit, counter) as RoadHazard, adjacent),
};

/** Any hazard that no other move covers. */
export const meetHazard: Rule<{ difficulty: number }> = {
  waits: true,
  make(play, unit, { difficulty }) {
    play.say(`${unit.label} meets a D${difficulty} hazard`);
    hazard(play, unit, 'Hazard', difficulty);
  },
};
