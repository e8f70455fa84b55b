import { memo, type ReactNode } from 'react';
import { Drawing, Stamp } from '@/ui/drawing';
import { Legend } from '@/ui/legend';
import type { DrawingProps } from '@/ui/workshop';
import { mountAt } from '@/games/car-wars/design/room';
import { FACINGS } from '@/games/car-wars/design/terms';
import { Elevation, type DrawnHull } from '@/games/car-wars/kinds/road/ui/drawing/elevation';
import { Plan } from '@/games/car-wars/kinds/road/ui/drawing/plan';
import type { Shape } from '@/games/car-wars/kinds/road/ui/drawing/shape';
import type { WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { sidecarWheelset, wheelsetsOf } from '@/games/car-wars/kinds/wheeled/wheels';
import { ArmourCaptions, type Spot } from '@/games/car-wars/ui/drawing/armour';
import { FireArcs } from '@/games/car-wars/ui/drawing/plan';
import { plightOf, useHullView, type HullView } from '@/games/car-wars/ui/drawing/view';
import { legendLines } from '@/games/car-wars/ui/drawing/weapons';
import { SHAPES } from './shapes';

const GROUND = { x: 156, y: 198 };
const PLAN = { x: 408, y: 150 };

const SIDECAR_SPOTS = Object.fromEntries(
  FACINGS.map((facing, index): [string, Spot] => [
    facing,
    [346 + 62 * (index % 3), 315 + 19 * Math.floor(index / 3)],
  ]),
);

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
  const views = hulls.map(({ view }) => view);
  const label = `Drawing of the ${views.map(({ body }) => body.name).join(' with ')}`;
  const { size, roof, helmet, scale = 1 } = main.shape;
  const height = scale * Math.max(roof[2], 11 - (helmet?.[1] ?? 0));
  // A sidecar stands nearer to us, and so lower.
  const elevation = hulls.map((hull, index) => (
    <g
      key={index}
      transform={`translate(${-8 * index} ${12 * index}) scale(${hull.shape.scale ?? 1})`}
    >
      <Elevation {...hull} />
    </g>
  ));
  const turreted = mountAt(main.view.hull, 'top');
  const top = height + (turreted ? 46 : 14);
  if (props.thumbnail) {
    const reach = size[0] * scale + 36;
    return (
      <Drawing label={label} viewBox={`${-reach} ${-top} ${2 * reach} ${top + 16}`}>
        {elevation}
      </Drawing>
    );
  }

  const spots: Record<string, Spot> = {
    front: [PLAN.x, PLAN.y - 116],
    back: [PLAN.x, PLAN.y + 124],
    left: [PLAN.x - 64, PLAN.y + 56, true],
    right: [PLAN.x + 64, PLAN.y + 56, true],
    top: [GROUND.x - 20, GROUND.y - top - 6],
    underbody: [GROUND.x, GROUND.y + 21],
  };
  return (
    <Drawing
      label={`${label}, from the side and from above with its fire arcs`}
      viewBox="0 0 510 340"
    >
      <g transform={`translate(${PLAN.x} ${PLAN.y})`}>
        <FireArcs views={views} radius={99} />
        {hulls.map((hull, index) => (
          <g key={index} transform={sidecar && `translate(${46 * index - 20} ${8 * index})`}>
            <Plan {...hull} />
          </g>
        ))}
      </g>
      <g transform={`translate(${GROUND.x} ${GROUND.y})`}>
        <path className="thin" d="M-148 0H140" />
        {elevation}
      </g>
      <ArmourCaptions view={main.view} spots={spots} />
      {sidecar && (
        <>
          <text className="note" x={PLAN.x} y={296} textAnchor="middle">
            Sidecar
          </text>
          <ArmourCaptions view={sidecar.view} spots={SIDECAR_SPOTS} brief />
        </>
      )}
      <Legend x={12} y={252} letters={36} mostLines={5} lines={views.flatMap(legendLines)} />
      <Stamp x={GROUND.x} y={GROUND.y - 40}>
        {plightOf(main.view)}
      </Stamp>
    </Drawing>
  );
});
