import { memo, type ReactNode } from 'react';
import type { DrawingProps } from '@/ui/workshop';
import { facingAt, HALVES, type LocationId } from '@/games/car-wars/design/terms';
import { wheelsetsOf } from '@/games/car-wars/kinds/oversized/body';
import { bodyRow } from '@/games/car-wars/kinds/oversized/catalogue';
import type { OversizedFigures } from '@/games/car-wars/kinds/oversized/derive';
import type { Oversized } from '@/games/car-wars/kinds/oversized/schema';
import { PLAN_SCALE } from '@/games/car-wars/kinds/road/ui/drawing/plan';
import {
  GROUND_ORIGIN,
  PLAN_ORIGIN,
  Views,
  type PlacedHull,
} from '@/games/car-wars/kinds/road/ui/drawing/views';
import type { CaptionSpot } from '@/games/car-wars/ui/drawing/armour';
import { VehicleDrawing, type FigureProps, type HullView } from '@/games/car-wars/ui/drawing/view';
import { shapeOf, type LongShape } from './shapes';

/** The most that the elevation is long and high, in the drawing's units. */
const LONGEST = 262;
const TALLEST = 168;
/** Between a cab and its carrier. */
const GAP = 12;

export function OversizedDrawing(props: DrawingProps<Oversized, OversizedFigures>): ReactNode {
  const { body, wheels, frontTyres, carrier } = props.design;
  const shown = { body, wheels, frontTyres, carrier: carrier?.body };
  return <VehicleDrawing {...props} Figure={Figure} shown={shown} />;
}

/** Captions of halves and decks stand over and under their stretches, and those of flanks beside the plan. */
function spotsOf(top: number, x: number): Record<LocationId, CaptionSpot> {
  const [above, below] = [GROUND_ORIGIN.y - top - 6, GROUND_ORIGIN.y + 21];
  const halves = HALVES.flatMap((half): [LocationId, CaptionSpot][] => {
    const way = half === 'front' ? 1 : -1;
    return [
      [`top-${half}`, [GROUND_ORIGIN.x + 70 * way, above]],
      [`underbody-${half}`, [GROUND_ORIGIN.x + 70 * way, below]],
      [`left-${half}`, [PLAN_ORIGIN.x - 62, PLAN_ORIGIN.y - 8 - 44 * way, true]],
      [`right-${half}`, [PLAN_ORIGIN.x + 62, PLAN_ORIGIN.y - 8 - 44 * way, true]],
      [`bed-${half}`, [GROUND_ORIGIN.x - 10 + 70 * way, above - 22]],
      [`upper-${half}`, [GROUND_ORIGIN.x - 10 + 70 * way, above - 44]],
    ];
  });
  const whole = {
    top: [x, above],
    underbody: [x, below],
    bed: [GROUND_ORIGIN.x - 90, above],
  } as const;
  return { ...Object.fromEntries(halves), ...whole };
}

/** With room for whatever stands on its roof, or for an upper deck. */
function heightOf({ hull, body }: HullView, { roof }: LongShape): number {
  const turreted = hull.mounts.some(({ position }) => facingAt(position) === 'top');
  const decked = body.locations.some(({ id }) => id === 'upper-front');
  return Math.max(roof[2] + (turreted ? 46 : 26), decked ? 170 : 0);
}

type Props = FigureProps & Pick<Oversized, 'body' | 'wheels' | 'frontTyres'> & { carrier?: string };

const Figure = memo(function Figure(props: Props) {
  const shape = shapeOf(bodyRow(props.body));
  const carrier = props.carrier ? shapeOf(bodyRow(props.carrier)) : undefined;
  const [back, front] = shape.span;
  const middle = (back + front) / 2;
  const height = Math.max(
    heightOf(props.view, shape),
    carrier ? heightOf(props.second, carrier) : 0,
  );
  const scale = Math.min(1, LONGEST / (front - back), TALLEST / height);
  const placed = (view: HullView, own: LongShape, x: number): PlacedHull => ({
    view,
    shape: { ...own, scale },
    wheelsets: view === props.view ? wheelsetsOf(props) : [],
    fromSide: [(x - middle) * scale, 0],
    fromAbove: [0, (middle - x) * scale * PLAN_SCALE],
  });
  return (
    <Views
      main={placed(props.view, shape, 0)}
      second={carrier && placed(props.second, carrier, -shape.size[0] - GAP - carrier.span[1])}
      behind
      strokeWidth={1.4 / scale}
      reach={(scale * (front - back)) / 2}
      top={scale * height}
      // A cab's or a box's own captions stand by it, and not by the middle of the whole.
      spots={spotsOf(scale * height, GROUND_ORIGIN.x - Math.max(-90, middle * scale))}
      thumbnail={props.thumbnail}
    />
  );
});
