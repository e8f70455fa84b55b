import { error } from '@/core/findings';
import { pointsWithinWeight } from '@/games/car-wars/design/armour';
import { armourRow } from '@/games/car-wars/design/catalogue';
import {
  checkOptions,
  cureOn,
  setCure,
  type Findings,
} from '@/games/car-wars/design/checks/finding';
import {
  optionPurchases,
  purchasesIn,
  removable,
  type PurchasedPart,
} from '@/games/car-wars/design/checks/purchases';
import type { RoadFigures, RoadHull } from '../body';
import { accessoryRow, BODYWORK, tyreOptions, tyreRow, type TyreSize } from '../catalogue';
import type { RoadVehicle, Tyre } from '../schema';
import {
  fittingType,
  spareSize,
  tyresOf,
  wears,
  wheelArmourOf,
  wornOn,
  type Wheelset,
} from '../wheels';

/** Those whose findings are told as one. */
export const AXLE_FIELDS = /\bwheels?\b/;

/** The kinds of tyre at one end, each with the field that buys it. */
function tyresAt(wheelset: Wheelset): [Tyre, string][] {
  return tyresOf(wheelset).map(({ tyre }, outer) => [
    tyre,
    wheelset.field + (outer ? '.outer' : ''),
  ]);
}

function checkTyre(tyre: Tyre, field: string, size: TyreSize): Findings {
  const row = tyreRow(tyre.part);
  const noun = size === 'truck' ? 'truck tyre' : 'tyre';
  // A custom tyre's name may be anything, and is "Custom tyre" until it is changed.
  const name = `a ${typeof tyre.part === 'string' ? row.name.toLowerCase() : 'custom'} ${noun}`;
  return checkOptions(tyre, name, field, () => tyreOptions(row, size), accessoryRow);
}

function* checkWheelset({ hull, body }: RoadHull, wheelset: Wheelset): Findings {
  const { axle, field, size } = wheelset;
  for (const [tyre, at] of tyresAt(wheelset)) yield* checkTyre(tyre, at, size);
  for (const kind of wornOn(axle)) {
    const { row } = wheelArmourOf(wheelset, kind);
    const [pieces, type] = [axle[kind], fittingType(hull.armour, axle[kind].type)];
    const most = pointsWithinWeight(row, type);
    const remove = setCure(pieces, 'Remove them', { points: 0 });
    if (row.notOn?.includes(body.row.id)) {
      const message = `The ${body.name} cannot have ${row.name.toLowerCase()}.`;
      yield error(`banned:${kind}`, field, message, remove);
    } else if (!type.origin && !wears(hull.armour, type)) {
      const message = `${row.name} must be of a type of armour that the vehicle wears.`;
      const match = cureOn(pieces, 'Match the armour', (draft) => delete draft.type);
      yield error(`matching:${kind}`, field, message, match, remove);
    } else if (pieces.points > most) {
      const message = `${row.name} may weigh ${row.maxWeight} lb each: ${most} points of ${type.name.toLowerCase()}, not ${pieces.points}.`;
      const cut = setCure(pieces, `Cut them to ${most} points`, { points: most });
      yield error(`piece-weight:${kind}`, field, message, cut);
    }
  }
}

export function* checkWheels(figures: RoadHull): Findings {
  const { hull, wheelsets } = figures;
  for (const wheelset of wheelsets) yield* checkWheelset(figures, wheelset);
  for (const spare of hull.spares ?? []) yield* checkTyre(spare, 'spares', spareSize(wheelsets));
}

function tyrePurchases(tyre: Tyre, field: string): PurchasedPart[] {
  return [{ row: tyreRow(tyre.part), field }, ...optionPurchases(tyre, field, accessoryRow)];
}

/** A hull's body, tyres, guards, hubs and spares. */
function* hullPurchases({ hull, body, wheelsets }: RoadHull): Generator<PurchasedPart> {
  yield { row: body.row, field: 'body' };
  for (const [flag, id] of BODYWORK)
    if (hull[flag])
      yield removable(accessoryRow(id), 'body', hull, (draft) => (draft[flag] = false));
  for (const wheelset of wheelsets) {
    const { axle, field } = wheelset;
    for (const [tyre, at] of tyresAt(wheelset)) yield* tyrePurchases(tyre, at);
    for (const kind of wornOn(axle)) {
      const { row } = wheelArmourOf(wheelset, kind);
      yield removable(row, field, axle[kind], (draft) => (draft.points = 0));
      if (axle[kind].type) yield { row: armourRow(axle[kind].type), field };
    }
  }
  for (const spare of hull.spares ?? []) yield* tyrePurchases(spare, 'spares');
}

export function roadPurchases(_design: RoadVehicle, { hulls }: RoadFigures): PurchasedPart[] {
  return hulls.flatMap((hull) => purchasesIn(hull.id, hullPurchases(hull)));
}
