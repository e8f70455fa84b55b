import { memo, type ReactNode } from 'react';
import { Drawing, DrawnPart, Label, Legend, Limb, Stamp, type Joint } from '@/ui/drawing';
import type { DrawingProps } from '@/ui/workshop';
import { ARCS } from '@/games/car-wars/design/firepower';
import {
  facingAt,
  FACINGS,
  isEnd,
  type Facing,
  type Position,
} from '@/games/car-wars/design/terms';
import type { WalkerFigures } from '@/games/car-wars/kinds/walker/derive';
import { LEGS, type FrameId, type Leg, type Walker } from '@/games/car-wars/kinds/walker/schema';
import {
  ArmourCaptions,
  Plates,
  useDrawnArmour,
  type ByThickness,
  type CaptionSpot,
} from '@/games/car-wars/ui/drawing/armour';
import { FireArcs, HullPlan } from '@/games/car-wars/ui/drawing/plan';
import {
  gaugeOf,
  hasLost,
  plightOf,
  VehicleDrawing,
  type FigureProps,
  type HullView,
} from '@/games/car-wars/ui/drawing/view';
import {
  Barrels,
  legendLines,
  Mounts,
  Ports,
  type MountSeat,
} from '@/games/car-wars/ui/drawing/weapons';

// Seen from its right, facing right. The origin is on the ground below the hips.
const HIP: Joint = [-8, -140, 14];
const LEG_JOINTS: Record<Leg['id'], { knee: Joint; ankle: Joint }> = {
  leftLeg: { knee: [-4, -78, 9], ankle: [46, -20, 5.5] },
  rightLeg: { knee: [-62, -88, 9], ankle: [-36, -20, 5.5] },
};
const FOOT = 'M-22 0l6-11l8-7h16l14 8l12 3l4 7zM22-10v10M-16-11v11';
const TORSO = 'M-54-164H44L66-192L46-240H-48L-62-204z';

/** A plate's outline, `t` thick. */
const PLATES: Record<string, ByThickness> = {
  front: (t) => `M44-164L66-192L46-240h${t}l20 48l-22 28z`,
  back: (t) => `M-54-164L-62-204L-48-240h${-t}l-14 36l8 40z`,
  top: (t) => `M-48-240H46l-2 ${-t}H-46z`,
  underbody: (t) => `M-54-164H44l-3 ${t}H-52z`,
};

/** Where the fixed weapons point from, clear of armour `t` thick. */
const MUZZLES: Record<string, ByThickness> = {
  front: (t) => `translate(${52 + t} -198)`,
  back: (t) => `translate(${-52 - t} -194) scale(-1 1)`,
  top: (t) => `translate(-34 ${-228 - t}) rotate(-90)`,
  underbody: (t) => `translate(30 ${-176 + t}) rotate(90)`,
};

/** Where a mount sits, by its position. One on the far side shows past the torso's nose. */
const SEATS: Record<Facing, MountSeat> = {
  top: [-2, -240],
  front: [62, -186],
  back: [-62, -190],
  right: [2, -188],
  left: [28, -214],
  underbody: [24, -156],
};
const seatOf = (position: Position) => SEATS[facingAt(position)];

function LegView({ leg, view }: { leg: Leg; view: HullView }) {
  const { knee, ankle } = LEG_JOINTS[leg.id];
  const { part, left } = useDrawnArmour(view)(leg);
  const sleeve = left.thickness * 0.6;
  const member = (from: Joint, to: Joint) => (
    <>
      {sleeve > 0 && <Limb from={from} to={to} grow={sleeve} className="marked" />}
      <Limb from={from} to={to} />
    </>
  );
  return (
    <DrawnPart {...part} lost={hasLost(view, leg.id)}>
      {member(knee, ankle)}
      <path transform={`translate(${ankle[0]} 0)`} d={FOOT} />
      {member(HIP, knee)}
      {[HIP, knee, ankle].map(([x, y, radius]) => (
        <circle key={y} cx={x} cy={y} r={radius * 0.55} />
      ))}
    </DrawnPart>
  );
}

interface Props extends FigureProps {
  frame: WalkerFigures['frame'];
  plant: Walker['plant']['part'];
}

function Elevation({ view, plant }: Props) {
  const { name, kind } = view.body.plantRow(plant);
  const badge = kind === 'gas' ? 'M-42-227h17M-44-222h19M-46-217h21' : 'M-32-229l-6 8h7l-5 7';
  return (
    <>
      <LegView leg={LEGS[0]} view={view} />
      <Mounts view={view} seatOf={seatOf} far />
      {FACINGS.map((place) => {
        const [transform, spread] = [MUZZLES[place], isEnd(place) ? 44 : 24];
        return transform && <Barrels key={place} {...{ view, place, transform, spread }} />;
      })}
      <DrawnPart field="frame" title="Frame">
        <path d="M-30-166h44v16l-8 12h-28l-8-12z" />
        <path d={TORSO} />
        <path className="thin" d="M-62-204H22L34-192H66M-14-240v36" />
      </DrawnPart>
      <Plates view={view} outlineOf={({ id }) => PLATES[id]} />
      <DrawnPart field="crew" title="Crew">
        <path className="shaded" d="M14-230h27l7 16h-30z" />
      </DrawnPart>
      <DrawnPart field="plant" title={name} lost={hasLost(view, 'plant')}>
        <path d="M-44-232h22v20h-29z" />
        <path className="thin" d={badge} />
      </DrawnPart>
      <Ports view={view} place="right" x={-44} y={-194} />
      <LegView leg={LEGS[1]} view={view} />
      <Mounts view={view} seatOf={seatOf} />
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
  } satisfies Record<string, CaptionSpot>;
}

export function WalkerDrawing(props: DrawingProps<Walker, WalkerFigures>): ReactNode {
  const shown = { frame: props.derived.frame, plant: props.design.plant.part };
  return <VehicleDrawing {...props} Figure={Figure} shown={shown} />;
}

const Figure = memo(function Figure(props: Props) {
  const { view, frame, thumbnail } = props;
  const scale = FRAME_SCALE[frame.id];
  const label = `Drawing of a ${frame.id} walker`;
  const elevation = (
    <g transform={`translate(${GROUND.x} ${GROUND.y}) scale(${scale})`}>
      <Elevation {...props} />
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
    <Drawing label={`${label}, from the side and from above with its fire arcs`}>
      <path className="thin" d={`M6 ${GROUND.y}H256M14 ${GROUND.y}v${-240 * scale}m-4 0h8`} />
      <Label className="note" x={18} y={GROUND.y - 120 * scale} text={`${frame.height}″`} />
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
      {LEGS.map(({ id }) => {
        const { left = 0, full = 0 } = gaugeOf(view, id) ?? {};
        const [x, text] = [spots[id][0], left < full && `${left} of ${full} DP`];
        return <Label key={id} className="hurt" x={x} y={334} textAnchor="middle" text={text} />;
      })}
      <Legend x={284} y={273} letters={28} mostLines={4} lines={legendLines(view)} />
      <Stamp x={GROUND.x + 10} y={GROUND.y - 36} text={plightOf(view)} />
    </Drawing>
  );
});
