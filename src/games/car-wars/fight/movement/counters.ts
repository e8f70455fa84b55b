import { figure } from '@/core/format';
import { sum } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import { readDamage } from '@/games/car-wars/design/firepower';
import { litter, settle } from '../damage/aftermath';
import { SURFACES } from '../conditions';
import { strikePart } from '../damage/damage';
import { dueProblem } from '../due';
import { hazard } from './handling';
import { rollDamage } from '../rolls';
import { newBlow, refuse, unitIn, type Blow, type Mark, type Scene, type Unit } from '../scene';
import { leftOf } from '../state';
import { hitHazard, type Counter } from '../tables';

const SETS_OFF = { crossed: 4, adjacent: 2 };
const PAINT_TURNS = 4;

/** The highest face of 1d that sets off spikes or mines. */
function setsOffOn({ anatomy }: Unit, adjacent: boolean): number {
  return (adjacent ? SETS_OFF.adjacent : SETS_OFF.crossed) + anatomy.tread;
}

/** Rolls for the underbody and then for each tyre or leg. */
function damageBy(scene: Scene, unit: Unit, counter: Counter): { blow: Blow; points: number }[] {
  const { anatomy, state } = unit;
  const body = anatomy.marks[0] as Mark;
  const strike = (
    text: string | undefined,
    metal: boolean,
    land: (blow: Blow, points: number) => void,
  ) => {
    const dice = readDamage(text);
    if (!dice) return [];
    const { points, wear } = rollDamage(scene, dice, counter.trigger === 'mines', metal);
    const blow = newBlow(counter.trigger ?? 'ground', 'underbody', wear);
    land(blow, points);
    return { blow, points };
  };
  const under = strike(counter.underbody, body.metal, (blow, points) =>
    body.strike(scene, unit, blow, points),
  );
  const feet = anatomy.feet
    .filter((foot) => leftOf(state, foot) > 0)
    .flatMap((foot) =>
      strike(
        counter.feet,
        foot.covers.some(({ metal }) => metal),
        (blow, points) => {
          strikePart(scene, unit, blow, foot, points);
        },
      ),
    );
  return [under, feet].flat();
}

/** `adjacent` is for spikes and mines that it passes beside. */
export function runOver(
  scene: Scene,
  {
    machine,
    counter: id,
    adjacent = false,
  }: { machine: string; counter: string; adjacent?: boolean },
): void {
  const unit = unitIn(scene, machine);
  const { anatomy, state, label } = unit;
  const counter = anatomy.counters.find((candidate) => candidate.id === id);
  if (!counter) throw new Refusal('There is no such counter.');
  refuse(dueProblem(unit));
  const { name, trigger, surface } = counter;
  scene.say(`${label} ${trigger && adjacent ? 'passes beside' : 'runs over'}: ${name}`);
  if (trigger) {
    const most = setsOffOn(unit, adjacent);
    const face = scene.total(1, 6, `Set off on ${most} or less`);
    scene.say(`They are set off on 1 to ${most}: rolled ${face}.`);
    if (face > most) return scene.verdict('They are not set off.');
    scene.verdict(
      trigger === 'mines' ? 'The mines go off: remove the counter.' : 'It hits the spikes.',
    );
  }
  if (surface) {
    state.thisPhase.surface = surface;
    scene.verdict(`Manoeuvres and hazards are at +D${SURFACES[surface].difficulty} this phase.`);
  }
  if (counter.paints) {
    if (!anatomy.paintproof) state.painted = PAINT_TURNS;
    scene.verdict(
      anatomy.paintproof ? 'The paint does not stick.' : 'It fires at −2 this turn and three more.',
    );
  }

  const landed = damageBy(scene, unit, counter);
  const points = sum(landed.map((each) => each.points));
  if (points > 0) scene.verdict(`It takes ${figure(points)} in all.`);
  const repeated = counter.oncePerPhase && state.thisPhase.crossed.includes(id);
  const difficulty = trigger === 'mines' ? hitHazard(points) || undefined : counter.hazard;
  if (difficulty !== undefined && !repeated) hazard(scene, unit, name, difficulty);
  if (counter.oncePerPhase && !repeated) state.thisPhase.crossed.push(id);
  // One counter brings its fire modifier once to each place.
  const warmed = new Set<string | undefined>();
  for (const { blow, points: taken } of landed) {
    litter(scene, unit, blow, taken);
    settle(scene, unit, blow, warmed.has(blow.kindled) ? {} : counter);
    warmed.add(blow.kindled);
  }
}
