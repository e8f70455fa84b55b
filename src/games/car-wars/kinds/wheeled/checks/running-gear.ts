import { cure, error, type Cure, type Finding } from '@/core/findings';
import { checkOptions, ofHull, takeOff } from '@/games/car-wars/design/checks/finding';
import { layersWorn, layerType, mostPoints } from '@/games/car-wars/design/ledger/armour';
import { optionRows } from '@/games/car-wars/design/ledger/line';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import type { Armour, Hull } from '@/games/car-wars/design/schema';
import { bodyName } from '../body';
import {
  accessoryRow,
  bodyRow,
  chassisRow,
  suits,
  suspensionRow,
  suspensionsFor,
  takesSidecar,
  tyreOptions,
  tyreRow,
} from '../catalogue';
import { needsSixWheels, setSidecar, setTyres } from '../edits';
import { isDragRacer } from '../performance';
import type { End } from '../rows';
import type { Axle, Sidecar, Tyre, Wheeled } from '../schema';
import {
  everyAxle,
  fittingType,
  sidecarWheelset,
  tyresAlike,
  WHEEL_ARMOUR,
  wheelArmourOf,
  wheelsetsOf,
  type Wheelset,
} from '../wheels';

/** Whether a type is on the vehicle, or is what its fittings get when none is named. */
export function wears(armour: Armour, { id }: ArmourRow): boolean {
  return (
    id === fittingType(armour).id ||
    layersWorn(armour).some((layer) => layerType(armour, layer).id === id)
  );
}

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

function checkTyre<Design>(tyre: Tyre, field: string, own: (draft: Design) => Tyre | undefined) {
  const row = tyreRow(tyre.part);
  return checkOptions<Design>({
    name: `a ${row.name.toLowerCase()} tyre`,
    field,
    options: optionRows(tyre.options, accessoryRow),
    allowed: tyreOptions(row),
    remove: (draft, id) => takeOff(own(draft), id),
  });
}

function* checkWheelset<Own extends Hull & { body: string }>(
  hull: Own,
  wheelset: Wheelset,
  own: (draft: Own) => Axle,
): Generator<Finding<Own>> {
  const { axle, field } = wheelset;
  const body = bodyRow(hull.body);
  yield* checkTyre(axle, field, own);
  for (const kind of WHEEL_ARMOUR.filter((each) => axle[each].points > 0)) {
    const { row } = wheelArmourOf(wheelset, kind);
    const type = fittingType(hull.armour, axle[kind].type);
    const most = mostPoints(row, type);
    const setPoints = (label: string, points: number) =>
      cure<Own>(label, (draft) => (own(draft)[kind].points = points));
    if (row.notOn?.includes(body.id)) {
      const message = `The ${bodyName(body)} cannot have ${row.name.toLowerCase()}.`;
      yield error(`banned:${kind}`, field, message, setPoints('Remove them', 0));
    } else if (!type.origin && !wears(hull.armour, type)) {
      yield error(
        `matching:${kind}`,
        field,
        `${row.name} must be of a type of armour that the vehicle wears.`,
        cure('Match the armour', (draft) => delete own(draft)[kind].type),
        setPoints('Remove them', 0),
      );
    } else if (axle[kind].points > most) {
      yield error(
        `piece-weight:${kind}`,
        field,
        `${row.name} may weigh ${row.maxWeight} lb each: ${most} points of ${type.name.toLowerCase()}, not ${axle[kind].points}.`,
        setPoints(`Cut them to ${most} points`, most),
      );
    }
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
  for (const wheelset of wheelsetsOf(design)) {
    yield* checkWheelset(design, wheelset, (draft) => draft.wheels[wheelset.id as End]);
  }
  for (const [index, spare] of design.spares.entries()) {
    yield* checkTyre<Wheeled>(spare, 'spares', (draft) => draft.spares[index]);
  }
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
    ...checkWheelset(sidecar, sidecarWheelset(sidecar), (draft) => draft.wheel),
  ]);
}
