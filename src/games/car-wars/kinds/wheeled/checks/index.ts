import type { Finding } from '@/core/findings';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { checker } from '@/games/car-wars/design/checks';
import { ofHull } from '@/games/car-wars/design/checks/finding';
import { optionPurchases, type Purchase } from '@/games/car-wars/design/checks/purchases';
import { hullFiguresOf } from '@/games/car-wars/design/derive';
import { accessoryRow, bodyRow, BODYWORK, tyreRow } from '../catalogue';
import { derive, type WheeledFigures } from '../derive';
import { bodyChoices } from '../edits';
import type { End } from '../rows';
import type { Axle, Tyre, Wheeled } from '../schema';
import {
  sidecarWheelset,
  WHEEL_ARMOUR,
  wheelArmourOf,
  wheelsetsOf,
  type Wheelset,
} from '../wheels';
import { checkContents, checkHandGear, checkSidecarLink } from './contents';
import { checkRunningGear } from './running-gear';

function tyrePurchases(tyre: Tyre, field: string, own: (draft: Wheeled) => Tyre | undefined) {
  return [
    { row: tyreRow(tyre.part), field },
    ...optionPurchases(field, tyre.options.map(accessoryRow), own),
  ];
}

function* wheelPurchases(
  wheelset: Wheelset,
  field: string,
  own: (draft: Wheeled) => Axle | undefined,
): Generator<Purchase<Wheeled>> {
  yield* tyrePurchases(wheelset.axle, field, own);
  for (const kind of WHEEL_ARMOUR) {
    const { points, type } = wheelset.axle[kind];
    if (points === 0) continue;
    const remove = (draft: Wheeled) => Object.assign(own(draft)?.[kind] ?? {}, { points: 0 });
    yield { row: wheelArmourOf(wheelset, kind).row, field, remove };
    if (type) yield { row: armourRow(type), field };
  }
}

function* purchases(design: Wheeled): Generator<Purchase<Wheeled>> {
  const { sidecar } = design;
  yield { row: bodyRow(design.body), field: 'body' };
  for (const [flag, id] of BODYWORK) {
    if (design[flag])
      yield { row: accessoryRow(id), field: 'body', remove: (draft) => (draft[flag] = false) };
  }
  for (const wheelset of wheelsetsOf(design)) {
    yield* wheelPurchases(wheelset, wheelset.field, (draft) => draft.wheels[wheelset.id as End]);
  }
  for (const [index, spare] of design.spares.entries()) {
    yield* tyrePurchases(spare, 'spares', (draft) => draft.spares[index]);
  }
  if (!sidecar) return;
  yield { row: bodyRow(sidecar.body), field: 'sidecar.body' };
  yield* wheelPurchases(sidecarWheelset(sidecar), 'sidecar.wheel', (draft) => draft.sidecar?.wheel);
}

function* findings(design: Wheeled, figures: WheeledFigures): Generator<Finding<Wheeled>> {
  const { sidecar } = design;
  yield* checkRunningGear(design);
  yield* checkContents(design, design, figures.body);
  if (sidecar)
    yield* ofHull(
      'sidecar',
      checkContents(design, sidecar, hullFiguresOf(figures, 'sidecar').body),
    );
  yield* checkSidecarLink(design);
  if (!design.weighGear) for (const { id, hull } of figures.hulls) yield* checkHandGear(hull, id);
}

export const check: (design: Wheeled, figures: WheeledFigures) => Finding<Wheeled>[] = checker({
  derive,
  bodyChoices,
  purchases,
  findings,
  alike: /^(wheels\.|sidecar\.wheel)/,
});
