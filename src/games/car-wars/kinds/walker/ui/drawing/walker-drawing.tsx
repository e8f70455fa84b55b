import { memo, type ReactNode } from 'react';
import { Drawing, DrawnPart, Stamp } from '@/ui/drawing';
import { Legend } from '@/ui/legend';
import type { DrawingProps } from '@/ui/workshop';
import { ARCS } from '@/games/car-wars/design/firepower';
import { ArmourCaptions, type Spot } from '@/games/car-wars/ui/drawing/armour';
import { FireArcs, HullPlan } from '@/games/car-wars/ui/drawing/plan';
import { gaugeOf, plightOf, useHullView, type HullView } from '@/games/car-wars/ui/drawing/view';
import { legendLines } from '@/games/car-wars/ui/drawing/weapons';
import type { WalkerFigures } from '@/games/car-wars/kinds/walker/derive';
import { LEGS, type FrameId, type Walker } from '@/games/car-wars/kinds/walker/schema';
import { Elevation } from './elevation';

const FRAME_SCALE: Record<FrameId, number> = { small: 0.8, standard: 0.89, large: 1 };
const GROUND = { x: 128, y: 298 };
const PLAN = { x: 384, y: 124 };

function spotsFor(scale: number) {
  return {
    front: [PLAN.x, PLAN.y - 105],
    back: [PLAN.x, PLAN.y + 117],
    left: [PLAN.x - 88, PLAN.y + 48, true],
    right: [PLAN.x + 88, PLAN.y + 48, true],
    top: [GROUND.x - 84, GROUND.y - 240 * scale - 30, true],
    underbody: [GROUND.x + 76, GROUND.y - 116 * scale, true],
    leftLeg: [GROUND.x + 72, GROUND.y + 18],
    rightLeg: [GROUND.x - 58, GROUND.y + 18],
  } satisfies Record<string, Spot>;
}

export function WalkerDrawing(props: DrawingProps<Walker, WalkerFigures>): ReactNode {
  const { design, derived, thumbnail, damage } = props;
  const view = useHullView(derived.hulls[0], damage);
  return (
    <Figure view={view} frame={derived.frame} plant={design.plant.part} thumbnail={thumbnail} />
  );
}

interface FigureProps {
  view: HullView;
  frame: WalkerFigures['frame'];
  plant: Walker['plant']['part'];
  thumbnail?: boolean;
}

const Figure = memo(function Figure({ view, frame, plant, thumbnail }: FigureProps) {
  const scale = FRAME_SCALE[frame.id];
  const label = `Drawing of a ${frame.id} walker`;
  const elevation = (
    <g transform={`translate(${GROUND.x} ${GROUND.y}) scale(${scale})`}>
      <Elevation plant={plant} view={view} />
    </g>
  );
  if (thumbnail) {
    return (
      <Drawing label={label} viewBox="18 2 240 302">
        {elevation}
      </Drawing>
    );
  }

  const [spots, half] = [spotsFor(scale), 34 * scale];
  return (
    <Drawing
      label={`${label}, from the side and from above with its fire arcs`}
      viewBox="0 0 510 340"
    >
      <path className="thin" d={`M6 ${GROUND.y}H256M14 ${GROUND.y}v${-240 * scale}m-4 0h8`} />
      <text className="note" x={18} y={GROUND.y - 120 * scale}>
        {frame.height}″
      </text>
      {elevation}
      <g transform={`translate(${PLAN.x} ${PLAN.y})`}>
        <FireArcs views={[view]} radius={100} />
        <HullPlan view={view} outline={ARCS.map(() => [half, half])}>
          <DrawnPart field="frame" title="Frame">
            <rect x={-half} y={-half} width={2 * half} height={2 * half} />
            <path className="thin" d={`M${-half + 5} ${-half + 13}l6-8H${half - 11}l6 8`} />
          </DrawnPart>
        </HullPlan>
      </g>
      <ArmourCaptions view={view} spots={spots} />
      {LEGS.map(({ id: leg }) => {
        const { left = 0, full = 0 } = gaugeOf(view, leg) ?? {};
        return (
          left < full && (
            <text key={leg} className="hurt" x={spots[leg][0]} y={334} textAnchor="middle">
              {left} of {full} DP
            </text>
          )
        );
      })}
      <Legend x={284} y={273} letters={28} mostLines={4} lines={legendLines(view)} />
      <Stamp x={GROUND.x + 10} y={GROUND.y - 36}>
        {plightOf(view)}
      </Stamp>
    </Drawing>
  );
});
