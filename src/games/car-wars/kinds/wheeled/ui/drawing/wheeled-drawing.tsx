import { memo, type ReactNode } from 'react';
import { mountAt } from '@/games/car-wars/design/room';
import { Drawing, DrawnPart, Stamp } from '@/ui/drawing';
import { Legend } from '@/ui/legend';
import type { DrawingProps } from '@/ui/workshop';
import { fieldIn } from '@/games/car-wars/design/derive';
import { FACINGS } from '@/games/car-wars/design/terms';
import type { WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { sidecarWheelset, wheelsetsOf } from '@/games/car-wars/kinds/wheeled/wheels';
import { ArmourCaptions, type Spot } from '@/games/car-wars/ui/drawing/armour';
import { FireArcs, HullPlan } from '@/games/car-wars/ui/drawing/plan';
import { plightOf, useHullView, type HullView } from '@/games/car-wars/ui/drawing/view';
import { legendLines } from '@/games/car-wars/ui/drawing/weapons';
import { Elevation, wheelAt, type DrawnHull } from './elevation';
import { SHAPES, type Shape } from './shapes';

/** Of the elevation's size. */
const PLAN_SCALE = 0.6;

function Wheels(hull: DrawnHull) {
  const { track, beam } = hull.shape;
  return hull.wheelsets.flatMap((set) =>
    (set.tyres > 1 ? (['left', 'right'] as const) : (['right'] as const)).map((side) => {
      const { x, radius, part, guard } = wheelAt(hull, set, side);
      const out = set.tyres > 1 || set.id === 'sidecar' ? (track ?? beam[1] - 1) : 0;
      const width = radius * (set.cycleTyres ? 0.62 : 0.8) * (set.tyres > 2 ? 1.6 : 1);
      const y = side === 'left' ? -out : out;
      return (
        <DrawnPart key={set.id + side} {...part}>
          <path d={`M${x} 0V${y}`} strokeWidth={4} />
          <rect
            className={guard ? 'marked' : 'shaded'}
            x={x - radius}
            y={y - width / 2}
            width={2 * radius}
            height={width}
            rx={4}
          />
          {set.tyres > 2 && <path d={`M${x - radius} ${y}h${2 * radius}`} />}
        </DrawnPart>
      );
    }),
  );
}

/** Seen from above, front up, about the origin. */
function Plan(hull: DrawnHull): ReactNode {
  const { view, shape } = hull;
  const [half] = shape.size;
  const [from, to] = shape.roof;
  const [tail, middle, nose] = shape.beam;
  const scale = PLAN_SCALE * (shape.scale ?? 1);
  const [end, cabin, bend] = [half - 8, middle - 11, half * 0.4];
  const flank = (y: number) =>
    `M${-half} 0V${y * (tail - 6)}Q${-half} ${y * tail} ${-end} ${y * tail}L${-bend} ${y * middle}H${bend * 0.6}L${end} ${y * nose}Q${half} ${y * nose} ${half} ${y * (nose - 6)}V0`;
  const side = [middle * scale, bend * 0.9 * scale] as const;
  const outline = [[half * scale, nose * scale], side, [half * scale, tail * scale], side] as const;
  return (
    <HullPlan view={view} outline={outline}>
      <g transform={`rotate(-90) scale(${scale})`} strokeWidth={1.3 / scale}>
        <Wheels {...hull} />
        <DrawnPart field={fieldIn(view.id, 'body')} title="Body">
          <path d={flank(1) + flank(-1)} />
          {shape.helmet ? (
            <>
              <rect
                className="shaded"
                x={shape.helmet[0] - 26}
                y={-12}
                width={50}
                height={24}
                rx={12}
              />
              <circle cx={shape.helmet[0]} r={10} />
              {shape.track === 0 && <path d="M30-28l8 14v28l-8 14" fill="none" strokeWidth={4} />}
            </>
          ) : (
            <>
              <path
                className="shaded"
                d={`M${Math.max(from - 16, 4 - half)} ${-cabin - 5}H${to + 22}q12 ${cabin + 5} 0 ${2 * cabin + 10}H${Math.max(from - 16, 4 - half)}z`}
              />
              <rect x={from} y={-cabin} width={to - from} height={2 * cabin} rx={6} />
            </>
          )}
        </DrawnPart>
      </g>
    </HullPlan>
  );
}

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
