import { memo, type ReactNode } from 'react';
import type { DrawingProps } from '@/ui/workshop';
import { facingAt, HALVES, type LocationId } from '@/games/car-wars/design/terms';
import { wheelsetsOf } from '@/games/car-wars/kinds/oversized/body';
import { bodyRow } from '@/games/car-wars/kinds/oversized/catalogue';
import type { OversizedFigures } from '@/games/car-wars/kinds/oversized/derive';
import type { Oversized } from '@/games/car-wars/kinds/oversized/schema';
import { Elevation } from '@/games/car-wars/kinds/road/ui/drawing/elevation';
import { Plan, PLAN_SCALE } from '@/games/car-wars/kinds/road/ui/drawing/plan';
import { GROUND, PLAN, Views } from '@/games/car-wars/kinds/road/ui/drawing/views';
import type { Spot } from '@/games/car-wars/ui/drawing/armour';
import { useHullView, type HullView } from '@/games/car-wars/ui/drawing/view';
import { shapeOf } from './shapes';

/** The most that the elevation is long and high, in the drawing's units. */
const LONGEST = 262;
const TALLEST = 168;
/** Between a cab and its carrier. */
const GAP = 12;

export function OversizedDrawing(props: DrawingProps<Oversized, OversizedFigures>): ReactNode {
  const { design, derived, damage, thumbnail } = props;
  const { body, wheels, frontTyres } = design;
  const [main, second = main] = derived.hulls;
  const [view, carrierView] = [useHullView(main, damage), useHullView(second, damage)];
  return (
    <Figure
      carrier={design.carrier?.body}
      {...{ body, wheels, frontTyres, view, carrierView, thumbnail }}
    />
  );
}

interface FigureProps extends Pick<Oversized, 'body' | 'wheels' | 'frontTyres'> {
  carrier?: string;
  view: HullView;
  carrierView: HullView;
  thumbnail?: boolean;
}

/** Captions of halves and decks stand over and under their stretches, and those of flanks beside the plan. */
function spotsOf(top: number): Record<LocationId, Spot> {
  const [above, below] = [GROUND.y - top - 6, GROUND.y + 21];
  const halves = HALVES.flatMap((half): [LocationId, Spot][] => {
    const way = half === 'front' ? 1 : -1;
    return [
      [`top-${half}`, [GROUND.x + 70 * way, above]],
      [`underbody-${half}`, [GROUND.x + 70 * way, below]],
      [`left-${half}`, [PLAN.x - 62, PLAN.y - 8 - 44 * way, true]],
      [`right-${half}`, [PLAN.x + 62, PLAN.y - 8 - 44 * way, true]],
      [`bed-${half}`, [GROUND.x - 10 + 70 * way, above - 22]],
      [`upper-${half}`, [GROUND.x - 10 + 70 * way, above - 44]],
    ];
  });
  return { ...Object.fromEntries(halves), bed: [GROUND.x - 90, above] };
}

const Figure = memo(function Figure(props: FigureProps) {
  const { view, carrierView, thumbnail } = props;
  const main = shapeOf(bodyRow(props.body));
  const carrier = props.carrier && shapeOf(bodyRow(props.carrier));
  const [back, front] = main.span;

  const middle = (back + front) / 2;
  // The carrier is drawn first, so that the cab's wheels stand before it.
  const hulls = [
    ...(carrier
      ? [
          {
            view: carrierView,
            shape: carrier,
            wheelsets: [],
            x: -main.size[0] - GAP - carrier.span[1],
          },
        ]
      : []),
    { view, shape: main, wheelsets: wheelsetsOf(props), x: 0 },
  ];
  const heights = hulls.map(
    ({ view: { hull }, shape }) =>
      shape.roof[2] + (hull.mounts.some(({ position }) => facingAt(position) === 'top') ? 46 : 26),
  );
  const height = Math.max(
    ...heights,
    view.body.locations.some(({ id }) => id === 'upper-front') ? 170 : 0,
  );
  const scale = Math.min(1, LONGEST / (front - back), TALLEST / height);
  const top = scale * height;
  const elevation = hulls.map(({ x, ...hull }) => (
    <g
      key={hull.view.id}
      transform={`scale(${scale}) translate(${x - middle} 0)`}
      strokeWidth={1.4 / scale}
    >
      <Elevation {...hull} />
    </g>
  ));
  const plan = hulls.toReversed().map(({ x, shape, ...hull }) => (
    <g key={hull.view.id} transform={`translate(0 ${(middle - x) * scale * PLAN_SCALE})`}>
      <Plan {...hull} shape={{ ...shape, scale }} />
    </g>
  ));
  const reach = (scale * (front - back)) / 2;
  // A cab's or a box's own captions stand by it, and not by the middle of the whole.
  const x = GROUND.x - Math.max(-90, middle * scale);
  const spots = {
    ...spotsOf(top),
    top: [x, GROUND.y - top - 6],
    underbody: [x, GROUND.y + 21],
  } as const;
  return (
    <Views
      views={carrier ? [view, carrierView] : [view]}
      {...{ elevation, plan, reach, top, spots, thumbnail }}
    />
  );
});
