import { pounds } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { has } from './body';
import { bodyRow, suspensionRow } from './catalogue';
import type { BodyKind } from './rows';
import type { Axle, Wheeled } from './schema';
import { everyAxle, tyreCount } from './wheels';

/** One thing that adds to the handling class, or takes from it. */
export interface HandlingStep {
  label: string;
  hc: number;
  field: string;
  /** It does not count off-road. */
  roadOnly?: boolean;
}

export interface Handling {
  steps: HandlingStep[];
  /** On the road, at 60 mph or less, with the guards down. */
  hc: number;
  above60: number;
  offRoad: number;
  guardsRaised: number;
}

const OFF_ROAD_LOSS: Record<BodyKind, number> = {
  car: 3,
  'race-car': 3,
  cycle: 2,
  sidecar: 2,
  trike: 1,
  'reversed-trike': 1,
};
const AIRFOILS = ['spoiler', 'airdam', 'metal-spoiler', 'metal-airdam', 'cycle-windshell'];

const fitted = (option: string) => (axle: Axle) => axle.options.includes(option);

export function wearsChains(design: Wheeled): boolean {
  return everyAxle(design).some(fitted('tyre-chains'));
}

function* tyreSteps(design: Wheeled): Generator<HandlingStep> {
  const field = 'wheels.front';
  if (wearsChains(design)) {
    yield { label: 'Tyre chains', hc: -1, field };
    return;
  }
  if (everyAxle(design).every(fitted('radial'))) {
    yield { label: 'Radials all round', hc: 1, field, roadOnly: true };
  }
  for (const [end, axle] of Object.entries(design.wheels)) {
    if (!fitted('racing-slick')(axle)) continue;
    yield { label: `Slicks at the ${end}`, hc: 1, field: `wheels.${end}` };
  }
}

function hasFrontGuards(design: Wheeled): boolean {
  return design.wheels.front.guards.points > 0 && tyreCount(design, 'front') > 1;
}

function* stepsOf(design: Wheeled, weight: number): Generator<HandlingStep> {
  const { sidecar } = design;
  const body = bodyRow(design.body);
  const { name, hc } = suspensionRow(body, design.suspension);
  yield { label: name, hc, field: 'suspension' };
  if (body.hc !== 0 && weight > (body.hcOverWeight ?? 0)) {
    const over = body.hcOverWeight ? ` over ${pounds(body.hcOverWeight)}` : '';
    yield { label: body.name + over, hc: body.hc, field: 'body' };
  }
  yield* tyreSteps(design);
  const active = design.accessories.find(({ part }) => part === 'active-suspension');
  if (active) {
    yield { label: 'Active suspension', hc: 1, field: `accessory.${active.key}`, roadOnly: true };
  }
  if (hasFrontGuards(design)) yield { label: 'Front wheelguards', hc: -1, field: 'wheels.front' };
  if (sidecar) {
    const own = suspensionRow(bodyRow(sidecar.body), sidecar.suspension);
    yield { label: `Sidecar’s ${own.name.toLowerCase()}`, hc: own.hc, field: 'sidecar.suspension' };
  }
}

export function handlingOf(design: Wheeled, weight: number): Handling {
  const steps = [...stepsOf(design, weight)];
  const hc = sumBy(steps, (step) => step.hc);
  return {
    steps,
    hc,
    above60: hc + Number(has(design, ...AIRFOILS)),
    offRoad:
      sumBy(steps, (step) => (step.roadOnly ? 0 : step.hc)) +
      Number(everyAxle(design).every(fitted('off-road'))) -
      (design.suspension === 'off-road' ? 0 : OFF_ROAD_LOSS[bodyRow(design.body).kind]),
    guardsRaised: hc + Number(hasFrontGuards(design) && has(design, 'retractable-wheelguards')),
  };
}
