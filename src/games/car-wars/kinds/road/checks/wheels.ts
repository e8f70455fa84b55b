import { cure, error, type Finding } from '@/core/findings';
import type { Body } from '@/games/car-wars/design/body';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { checkOptions, takeOff } from '@/games/car-wars/design/checks/finding';
import { optionPurchases, type Purchase } from '@/games/car-wars/design/checks/purchases';
import { pointsWithinWeight } from '@/games/car-wars/design/armour';
import { optionRows } from '@/games/car-wars/design/ledger';
import type { Hull } from '@/games/car-wars/design/schema';
import { customised } from '../body';
import {
  accessoryRow,
  BODYWORK,
  tyreOptions,
  tyreRow,
  type End,
  type RoadBodyRow,
  type TyreSize,
} from '../catalogue';
import type { Axle, Bodywork, RoadVehicle, Tyre } from '../schema';
import {
  fittingType,
  outerOf,
  spareSize,
  wears,
  WHEEL_ARMOUR,
  wheelArmourOf,
  type Wheelset,
} from '../wheels';
import type { Running } from './contents';

function checkTyre<Design>(
  tyre: Tyre,
  size: TyreSize,
  field: string,
  own: (draft: Design) => Tyre | undefined,
) {
  const row = tyreRow(tyre.part);
  return checkOptions<Design>({
    name: `a ${row.name.toLowerCase()} ${size === 'truck' ? 'truck tyre' : 'tyre'}`,
    field,
    options: optionRows(tyre.options, accessoryRow),
    allowed: tyreOptions(row, size),
    remove: (draft, id) => takeOff(own(draft), id),
  });
}

export function* checkWheelset<Own extends Hull & { body: string }>(
  hull: Own,
  body: Body,
  wheelset: Wheelset,
  own: (draft: Own) => Axle,
): Generator<Finding<Own>> {
  const { axle, field } = wheelset;
  const outer = outerOf(wheelset);
  yield* checkTyre(axle, wheelset.size, field, own);
  if (outer)
    yield* checkTyre<Own>(outer, wheelset.size, `${field}.outer`, (draft) => own(draft).outer);
  for (const kind of WHEEL_ARMOUR.filter((each) => axle[each].points > 0)) {
    const { row } = wheelArmourOf(wheelset, kind);
    const type = fittingType(hull.armour, axle[kind].type);
    const most = pointsWithinWeight(row, type);
    const setPoints = (label: string, points: number) =>
      cure<Own>(label, (draft) => (own(draft)[kind].points = points));
    if (row.notOn?.includes(hull.body)) {
      const message = `The ${body.name} cannot have ${row.name.toLowerCase()}.`;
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

function tyrePurchases<Design>(
  tyre: Tyre,
  field: string,
  own: (draft: Design) => Tyre | undefined,
) {
  return [
    { row: tyreRow(tyre.part), field },
    ...optionPurchases(field, tyre.options.map(accessoryRow), own),
  ];
}

export function* wheelPurchases<Design>(
  wheelset: Wheelset,
  field: string,
  own: (draft: Design) => Axle | undefined,
): Generator<Purchase<Design>> {
  const outer = outerOf(wheelset);
  yield* tyrePurchases(wheelset.axle, field, own);
  if (outer) yield* tyrePurchases<Design>(outer, `${field}.outer`, (draft) => own(draft)?.outer);
  for (const kind of WHEEL_ARMOUR) {
    const { points, type } = wheelset.axle[kind];
    if (points === 0) continue;
    const remove = (draft: Design) => Object.assign(own(draft)?.[kind] ?? {}, { points: 0 });
    yield { row: wheelArmourOf(wheelset, kind).row, field, remove };
    if (type) yield { row: armourRow(type), field };
  }
}

export function* checkWheels(
  { design, wheelsets }: Running,
  body: Body,
): Generator<Finding<RoadVehicle>> {
  for (const wheelset of wheelsets)
    yield* checkWheelset(design, body, wheelset, (draft) => draft.wheels[wheelset.id as End]);
  for (const [index, spare] of design.spares.entries()) {
    yield* checkTyre<RoadVehicle>(
      spare,
      spareSize(wheelsets),
      'spares',
      (draft) => draft.spares[index],
    );
  }
}

export function* bodyPurchases<Design>(
  bodywork: Bodywork,
  row: RoadBodyRow,
  field: string,
  own: (draft: Design) => Bodywork | undefined,
): Generator<Purchase<Design>> {
  yield { row: customised(row, bodywork), field };
  for (const [flag, id] of BODYWORK.filter(([each]) => bodywork[each])) {
    yield {
      row: accessoryRow(id),
      field,
      remove: (draft) => Object.assign(own(draft) ?? {}, { [flag]: false }),
    };
  }
}

/** Its body, tyres, guards, hubs and spares. */
export function* roadPurchases(
  { design, wheelsets }: Running,
  row: RoadBodyRow,
): Generator<Purchase<RoadVehicle>> {
  yield* bodyPurchases<RoadVehicle>(design, row, 'body', (draft) => draft);
  for (const wheelset of wheelsets) {
    yield* wheelPurchases<RoadVehicle>(
      wheelset,
      wheelset.field,
      (draft) => draft.wheels[wheelset.id as End],
    );
  }
  for (const [index, spare] of design.spares.entries()) {
    yield* tyrePurchases<RoadVehicle>(spare, 'spares', (draft) => draft.spares[index]);
  }
}
