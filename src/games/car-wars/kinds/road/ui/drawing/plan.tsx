import type { ReactNode } from 'react';
import { DrawnPart } from '@/ui/drawing';
import { fieldIn } from '@/games/car-wars/design/derive';
import { axlesOf, isDoubled } from '@/games/car-wars/kinds/road/wheels';
import { HullPlan } from '@/games/car-wars/ui/drawing/plan';
import { wheelAt, type DrawnHull } from './elevation';

/** Of the elevation's size. */
export const PLAN_SCALE = 0.6;

function Wheels(hull: DrawnHull) {
  const { track, beam } = hull.shape;
  return hull.wheelsets.flatMap((set) =>
    axlesOf(set).flatMap((at) =>
      (set.tyres > 1 ? (['left', 'right'] as const) : (['right'] as const)).map((side) => {
        const twinned = isDoubled(set);
        const { x, radius, part, guard } = wheelAt(hull, set, at, side);
        const out = set.tyres > 1 || set.id === 'sidecar' ? (track ?? beam[1] - 1) : 0;
        const width = radius * (set.size === 'cycle' ? 0.62 : 0.8) * (twinned ? 1.6 : 1);
        const y = side === 'left' || set.onLeft ? -out : out;
        return (
          <DrawnPart key={at + side} {...part}>
            <path d={`M${x} 0V${y}`} strokeWidth={4} />
            <rect
              className={guard ? 'marked' : 'shaded'}
              x={x - radius}
              y={y - width / 2}
              width={2 * radius}
              height={width}
              rx={4}
            />
            {twinned && <path d={`M${x - radius} ${y}h${2 * radius}`} />}
          </DrawnPart>
        );
      }),
    ),
  );
}

/** Seen from above, front up, about the origin. */
export function Plan(hull: DrawnHull): ReactNode {
  const { view, shape } = hull;
  const [half] = shape.size;
  const { topside } = shape;
  const [from, to] = shape.roof;
  const [tail, middle, nose] = shape.beam;
  const scale = PLAN_SCALE * (shape.scale ?? 1);
  const [end, cabin, bend] = [half - 8, middle - 11, half * 0.4];
  const flank = (y: number) =>
    `M${-half} 0V${y * (tail - 6)}Q${-half} ${y * tail} ${-end} ${y * tail}L${-bend} ${y * middle}H${bend * 0.6}L${end} ${y * nose}Q${half} ${y * nose} ${half} ${y * (nose - 6)}V0`;
  const side = [middle * scale, (topside ? half : bend * 0.9) * scale] as const;
  const outline = [[half * scale, nose * scale], side, [half * scale, tail * scale], side] as const;
  return (
    <HullPlan view={view} outline={outline}>
      <g transform={`rotate(-90) scale(${scale})`} strokeWidth={1.3 / scale}>
        <Wheels {...hull} />
        <DrawnPart field={fieldIn(view.id, 'body')} title="Body">
          {topside && <path d={topside.under} />}
          <path d={flank(1) + flank(-1)} />
          {topside ? (
            <>
              <path className="shaded" d={topside.glass} />
              <path className="thin" d={topside.seams} />
            </>
          ) : shape.helmet ? (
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
