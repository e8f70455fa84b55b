import type { Finding } from '@/core/findings';
import { checker } from '@/games/car-wars/design/checks';
import { ofHull } from '@/games/car-wars/design/checks/finding';
import type { Purchase } from '@/games/car-wars/design/checks/purchases';
import { accessoryRow } from '@/games/car-wars/kinds/road/catalogue';
import { checkContents, type Running } from '@/games/car-wars/kinds/road/checks/contents';
import {
  checkWheels,
  roadPurchases,
  wheelPurchases,
} from '@/games/car-wars/kinds/road/checks/wheels';
import { sidecarWheelset, wheelsetsOf } from '../body';
import { bodyRow } from '../catalogue';
import { derive, type WheeledFigures } from '../derive';
import { bodyChoices } from '../edits';
import type { Wheeled } from '../schema';
import { checkOccupants, checkSidecarLink, cycleLacks } from './contents';
import { checkRunningGear } from './running-gear';

function* purchases(design: Wheeled): Generator<Purchase<Wheeled>> {
  const { sidecar } = design;
  yield* roadPurchases({ design, wheelsets: wheelsetsOf(design) }, bodyRow(design.body));
  if (design.sixWheels)
    yield {
      row: accessoryRow('six-wheel-chassis'),
      field: 'body',
      remove: (draft) => (draft.sixWheels = false),
    };
  if (!sidecar) return;
  yield { row: bodyRow(sidecar.body), field: 'sidecar.body' };
  yield* wheelPurchases<Wheeled>(
    sidecarWheelset(sidecar),
    'sidecar.wheel',
    (draft) => draft.sidecar?.wheel,
  );
}

function* findings(design: Wheeled, figures: WheeledFigures): Generator<Finding<Wheeled>> {
  const running: Running = {
    design,
    wheelsets: wheelsetsOf(design),
    lacks: (id, hull) => cycleLacks(design, id, hull),
  };
  yield* checkRunningGear(design);
  yield* checkWheels(running, figures.body);
  yield* checkContents(running, figures);
  yield* checkOccupants(design);
  if (design.sidecar) yield* ofHull('sidecar', checkOccupants(design.sidecar));
  yield* checkSidecarLink(design);
}

export const check: (design: Wheeled, figures: WheeledFigures) => Finding<Wheeled>[] = checker({
  derive,
  bodyChoices,
  purchases,
  findings,
  alike: /^(wheels\.|sidecar\.wheel)/,
});
