import { memo, type ReactNode } from 'react';
import { plantRow } from '@/games/car-wars/kinds/wheeled/catalogue';
import {
  Barrels,
  legendLines,
  Mounts,
  Ports,
  type Seats,
} from '@/games/car-wars/ui/drawing/weapons';
import { Drawing, DrawnPart, Stamp } from '@/ui/drawing';
import { Legend } from '@/ui/legend';
import { Limb, type Joint } from '@/ui/limb';
import type { DrawingProps } from '@/ui/workshop';
import { ARCS } from '@/games/car-wars/design/firepower';
import type { Facing } from '@/games/car-wars/design/terms';
import type { WalkerFigures } from '@/games/car-wars/kinds/walker/derive';
import { LEGS, type FrameId, type Leg, type Walker } from '@/games/car-wars/kinds/walker/schema';
import {
  ArmourCaptions,
  ArmourPart,
  Plates,
  thickness,
  type Spot,
} from '@/games/car-wars/ui/drawing/armour';
import { FireArcs, HullPlan } from '@/games/car-wars/ui/drawing/plan';
import {
  gaugeOf,
  isLost,
  plightOf,
  useHullView,
  type HullView,
} from '@/games/car-wars/ui/drawing/view';

// Seen from its right, facing right. The origin is on the ground below the hips.
const HIP: Joint = [-8, -140, 14];
const LEG_JOINTS: Record<Leg['id'], [knee: Joint, ankle: Joint]> = {
  leftLeg: [
    [-4, -78, 9],
    [46, -20, 5.5],
  ],
  rightLeg: [
    [-62, -88, 9],
    [-36, -20, 5.5],
  ],
};
const TORSO = 'M-54-164H44L66-192L46-240H-48L-62-204z';

/** A plate's outline, `t` thick. */
const PLATES: Partial<Record<Facing, (t: number) => string>> = {
  front: (t) => `M44-164L66-192L46-240h${t}l20 48l-22 28z`,
  back: (t) => `M-54-164L-62-204L-48-240h${-t}l-14 36l8 40z`,
  top: (t) => `M-48-240H46l-2 ${-t}H-46z`,
  underbody: (t) => `M-54-164H44l-3 ${t}H-52z`,
};

/** Where a mount sits, by its position. One on the far side shows past the torso's nose. */
const SEATS: Seats = {
  top: [-2, -240],
  front: [62, -186],
  back: [-62, -190],
  right: [2, -188],
  left: [28, -214],
  underbody: [24, -156],
};

function LegView({ leg, view }: { leg: Leg; view: HullView }) {
  const [knee, ankle] = LEG_JOINTS[leg.id];
  const sleeve = thickness(view, leg.id) * 0.6;
  const member = (from: Joint, to: Joint) => (
    <>
      {sleeve > 0 && <Limb from={from} to={to} grow={sleeve} className="marked" />}
      <Limb from={from} to={to} />
    </>
  );
  return (
    <ArmourPart view={view} location={leg} lost={isLost(view, leg.id)}>
      {member(knee, ankle)}
      <path
        transform={`translate(${ankle[0]} 0)`}
        d="M-22 0l6-11l8-7h16l14 8l12 3l4 7zM22-10v10M-16-11v11"
      />
      {member(HIP, knee)}
      {[HIP, knee, ankle].map(([x, y, radius]) => (
        <circle key={y} cx={x} cy={y} r={radius * 0.55} />
      ))}
    </ArmourPart>
  );
}

function Elevation(props: { plant: Walker['plant']['part']; view: HullView }): ReactNode {
  const { view } = props;
  const out = (facing: Facing) => thickness(view, facing) - 10;
  const plant = plantRow(props.plant);
  return (
    <>
      <LegView leg={LEGS[0]} view={view} />
      <Mounts view={view} seats={SEATS} far />
      <Barrels view={view} place="front" transform={`translate(${62 + out('front')} -198)`} />
      <Barrels
        view={view}
        place="back"
        transform={`translate(${-62 - out('back')} -194) scale(-1 1)`}
      />
      <Barrels
        view={view}
        place="top"
        transform={`translate(-34 ${-238 - out('top')}) rotate(-90)`}
        spread={24}
      />
      <Barrels
        view={view}
        place="underbody"
        transform={`translate(30 ${-166 + out('underbody')}) rotate(90)`}
        spread={24}
      />
      <DrawnPart field="frame" title="Frame">
        <path d="M-30-166h44v16l-8 12h-28l-8-12z" />
        <path d={TORSO} />
        <path className="thin" d="M-62-204H22L34-192H66M-14-240v36" />
      </DrawnPart>
      <Plates view={view} outlines={PLATES} />
      <DrawnPart field="crew" title="Crew">
        <path className="shaded" d="M14-230h27l7 16h-30z" />
      </DrawnPart>
      <DrawnPart field="plant" title={plant.name} lost={isLost(view, 'plant')}>
        <path d="M-44-232h22v20h-29z" />
        <path
          className="thin"
          d={plant.kind === 'gas' ? 'M-42-227h17M-44-222h19M-46-217h21' : 'M-32-229l-6 8h7l-5 7'}
        />
      </DrawnPart>
      <Ports view={view} x={-44} y={-194} />
      <LegView leg={LEGS[1]} view={view} />
      <Mounts view={view} seats={SEATS} />
    </>
  );
}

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
      <Stamp x={GROUND.x + 10} y={GROUND.y - 36} text={plightOf(view)} />
    </Drawing>
  );
});
