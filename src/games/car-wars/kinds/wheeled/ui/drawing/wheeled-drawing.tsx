import { memo, type ReactNode } from 'react';
import type { DrawingProps } from '@/ui/workshop';
import { mountAt } from '@/games/car-wars/design/room';
import type { Shape } from '@/games/car-wars/kinds/road/ui/drawing/shape';
import { Views, type PlacedHull } from '@/games/car-wars/kinds/road/ui/drawing/views';
import { sidecarWheelset, wheelsetsOf } from '@/games/car-wars/kinds/wheeled/body';
import type { WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { VehicleDrawing, type FigureProps } from '@/games/car-wars/ui/drawing/view';
import { SHAPES } from './shapes';

export function WheeledDrawing(props: DrawingProps<Wheeled, WheeledFigures>): ReactNode {
  const { body, sixWheels, wheels, sidecar } = props.design;
  return <VehicleDrawing {...props} Figure={Figure} shown={{ body, sixWheels, wheels, sidecar }} />;
}

type Props = FigureProps & Pick<Wheeled, 'body' | 'sixWheels' | 'wheels' | 'sidecar'>;

const Figure = memo(function Figure(props: Props) {
  const { view, sidecar, thumbnail } = props;
  const shape = SHAPES[props.body] as Shape;
  const { size, roof, helmet, scale = 1 } = shape;
  const height = scale * Math.max(roof[2], 11 - (helmet?.[1] ?? 0));
  const top = height + (mountAt(view.hull, 'top') ? 46 : 14);
  // A sidecar on the right stands nearer to us, and so lower. One on the left is behind the cycle.
  const out = sidecar ? (sidecar.onLeft ? -1 : 1) : 0;
  const wheelsets = wheelsetsOf(props);
  const main: PlacedHull = { view, shape, wheelsets, fromSide: [0, 0], fromAbove: [-20 * out, 0] };
  const second: PlacedHull | undefined = sidecar && {
    view: props.second,
    shape: SHAPES[sidecar.body] as Shape,
    wheelsets: [sidecarWheelset(sidecar)],
    fromSide: [-8, 12 * out],
    fromAbove: [26 * out, 8],
  };
  return <Views {...{ main, second, top, thumbnail }} behind={out < 0} reach={size[0] * scale} />;
});
