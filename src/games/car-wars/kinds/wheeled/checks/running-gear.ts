import { cure, error, type Cure, type Finding } from '@/core/findings';
import { ofHull, takeOff } from '@/games/car-wars/design/checks/finding';
import { accessoryRow, chassisRow, suits } from '@/games/car-wars/kinds/road/catalogue';
import { checkWheelset } from '@/games/car-wars/kinds/road/checks/wheels';
import { everyAxle, setTyres, tyresAlike } from '@/games/car-wars/kinds/road/wheels';
import { bodyName, sidecarWheelset, wheeledBody } from '../body';
import { bodyRow, suspensionRow, suspensionsFor, takesSidecar } from '../catalogue';
import { needsSixWheels, setSidecar } from '../edits';
import { isDragRacer } from '../performance';
import type { Sidecar, Wheeled } from '../schema';

function* checkSuspension<Own extends Wheeled | Sidecar>(hull: Own): Generator<Finding<Own>> {
  const body = bodyRow(hull.body);
  const row = suspensionRow(body, hull.suspension);
  if (suits(body, row)) return;
  yield error(
    'suspension',
    'suspension',
    `The ${bodyName(body)} cannot have ${row.name.toLowerCase()}.`,
    ...suspensionsFor(body)
      .toSorted((a, b) => b.hc - a.hc)
      .map(({ id, name }) =>
        cure<Own>(`Use ${name.toLowerCase()}`, (draft) => (draft.suspension = id)),
      ),
  );
}

function* checkBody(design: Wheeled): Generator<Finding<Wheeled>> {
  const body = bodyRow(design.body);
  const name = bodyName(body);
  const set = (label: string, change: Partial<Wheeled>): Cure<Wheeled> =>
    cure(label, (draft) => Object.assign(draft, change));
  if (!suits(body, chassisRow(design.chassis))) {
    const standard = set('Use the standard chassis', { chassis: 'standard' });
    yield error('chassis', 'chassis', `The ${name}’s chassis is always standard.`, standard);
  }
  if (design.sixWheels && body.sixWheels === 'no') {
    const four = set('Remove the extra wheels', { sixWheels: false });
    yield error('six-wheels', 'chassis', `The ${name} cannot have a six-wheeled chassis.`, four);
  }
  if (!design.sixWheels && needsSixWheels(body, design.chassis)) {
    yield error(
      'six-wheels',
      'chassis',
      `The ${name} with an extra-heavy chassis needs six wheels.`,
      set('Fit six wheels', { sixWheels: true }),
      set('Use the heavy chassis', { chassis: 'heavy' }),
    );
  }
  if (design.carbonFrame && !suits(body, accessoryRow('carbon-aluminium-frame'))) {
    const plain = set('Use the plain frame', { carbonFrame: false });
    yield error('carbon-frame', 'body', `The ${name} cannot have a carbon-aluminium frame.`, plain);
  }
  if (design.sidecar && !takesSidecar(body)) {
    yield error(
      'sidecar',
      'sidecar',
      'Only a medium or heavy cycle can pull a sidecar.',
      body.kind === 'cycle' && set('Use the medium cycle', { body: 'medium-cycle' }),
      cure('Remove the sidecar', (draft) => delete draft.sidecar),
    );
  }
}

function* checkTyreChoice(design: Wheeled): Generator<Finding<Wheeled>> {
  const { front, back } = design.wheels;
  const body = bodyRow(design.body);
  if (body.kind === 'cycle' && !tyresAlike(...everyAxle(design))) {
    yield error(
      'tyres-match',
      'wheels.back',
      'A cycle’s tyres, and its sidecar’s, must all be alike.',
      cure('Make them all like the front one', (draft) => setTyres(draft, front)),
      cure('Make them all like the back one', (draft) => setTyres(draft, back)),
    );
  }
  if (isDragRacer(design) && front.options.includes('racing-slick')) {
    yield error(
      'slicks',
      'wheels.front',
      `The ${bodyName(body)} has slicks at the back only.`,
      cure('Take the slicks off the front', (draft) => takeOff(draft.wheels.front, 'racing-slick')),
    );
  }
}

export function* checkRunningGear(design: Wheeled): Generator<Finding<Wheeled>> {
  const { sidecar } = design;
  yield* checkBody(design);
  yield* checkSuspension(design);
  yield* checkTyreChoice(design);
  if (!sidecar) return;
  const { builtInMount } = bodyRow(sidecar.body);
  if (builtInMount && sidecar.mounts.every(({ part }) => part !== builtInMount)) {
    yield error(
      'built-in-turret',
      'sidecar.body',
      'A turret sidecar’s turret is part of it.',
      cure('Put the turret back', (draft) => setSidecar(draft, sidecar.body)),
    );
  }
  yield* ofHull('sidecar', [
    ...checkSuspension(sidecar),
    ...checkWheelset(
      sidecar,
      wheeledBody(design, sidecar),
      sidecarWheelset(sidecar),
      (draft) => draft.wheel,
    ),
  ]);
}
