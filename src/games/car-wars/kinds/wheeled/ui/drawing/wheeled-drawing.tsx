import { memo, type ReactNode } from 'react';
import type { DrawingProps } from '@/ui/workshop';
import { mountAt } from '@/games/car-wars/design/room';
import { Elevation, type DrawnHull } from '@/games/car-wars/kinds/road/ui/drawing/elevation';
import { Plan } from '@/games/car-wars/kinds/road/ui/drawing/plan';
import type { Shape } from '@/games/car-wars/kinds/road/ui/drawing/shape';
import { Views } from '@/games/car-wars/kinds/road/ui/drawing/views';
import { sidecarWheelset, wheelsetsOf } from '@/games/car-wars/kinds/wheeled/body';
import type { WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { useHullView, type HullView } from '@/games/car-wars/ui/drawing/view';
import { SHAPES } from './shapes';

export function WheeledDrawing(props: DrawingProps<Wheeled, WheeledFigures>): ReactNode {
  const { design, derived, damage, thumbnail } = props;
  const { body, sixWheels, wheels, sidecar } = design;
  const [main, second = main] = derived.hulls;
  const [view, sidecarView] = [useHullView(main, damage), useHullView(second, damage)];
  return <Figure {...{ body, sixWheels, wheels, sidecar, view, sidecarView, thumbnail }} />;
}

interface FigureProps extends Pick<Wheeled, 'body' | 'sixWheels' | 'wheels' | 'sidecar'> {
  view: HullView;
  sidecarView: HullView;
  thumbnail?: boolean;
}

function drawnHulls(props: FigureProps): [DrawnHull, ...DrawnHull[]] {
  const { sidecar } = props;
  const drawn = (view: HullView, body: string, wheelsets: DrawnHull['wheelsets']) => ({
    view,
    shape: SHAPES[body] as Shape,
    wheelsets,
  });
  return [
    drawn(props.view, props.body, wheelsetsOf(props)),
    ...(sidecar ? [drawn(props.sidecarView, sidecar.body, [sidecarWheelset(sidecar)])] : []),
  ];
}

const Figure = memo(function Figure(props: FigureProps) {
  const hulls = drawnHulls(props);
  const [main, sidecar] = hulls;
  const { size, roof, helmet, scale = 1 } = main.shape;
  const height = scale * Math.max(roof[2], 11 - (helmet?.[1] ?? 0));
  // A sidecar on the right stands nearer to us, and so lower. One on the left is behind the cycle.
  const out = props.sidecar?.onLeft ? -1 : 1;
  const elevation = hulls.map((hull, index) => (
    <g
      key={index}
      transform={`translate(${-8 * index} ${12 * out * index}) scale(${hull.shape.scale ?? 1})`}
    >
      <Elevation {...hull} />
    </g>
  ));
  if (out < 0) elevation.reverse();
  const turreted = mountAt(main.view.hull, 'top');
  const top = height + (turreted ? 46 : 14);
  const plan = hulls.map((hull, index) => (
    <g key={index} transform={sidecar && `translate(${out * (46 * index - 20)} ${8 * index})`}>
      <Plan {...hull} />
    </g>
  ));
  return (
    <Views
      views={sidecar ? [main.view, sidecar.view] : [main.view]}
      reach={size[0] * scale}
      thumbnail={props.thumbnail}
      {...{ elevation, plan, top }}
    />
  );
});
