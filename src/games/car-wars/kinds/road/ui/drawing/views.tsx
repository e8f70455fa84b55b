import type { ReactNode } from 'react';
import { capitalised } from '@/core/format';
import { Drawing, Stamp } from '@/ui/drawing';
import { Legend } from '@/ui/legend';
import { FACINGS, type LocationId } from '@/games/car-wars/design/terms';
import { ArmourCaptions, type Spot } from '@/games/car-wars/ui/drawing/armour';
import { FireArcs } from '@/games/car-wars/ui/drawing/plan';
import { plightOf, type HullView } from '@/games/car-wars/ui/drawing/view';
import { legendLines } from '@/games/car-wars/ui/drawing/weapons';

export const GROUND = { x: 156, y: 198 };
export const PLAN = { x: 408, y: 150 };

const SECOND_SPOTS = Object.fromEntries(
  FACINGS.map((facing, index): [string, Spot] => [
    facing,
    [346 + 62 * (index % 3), 315 + 19 * Math.floor(index / 3)],
  ]),
);

interface ViewsProps {
  views: readonly [HullView, ...HullView[]];
  /** Drawn about the ground below its middle, and about its middle from above. */
  elevation: ReactNode;
  plan: ReactNode;
  /** Half the elevation's length, and its height with whatever stands on top. */
  reach: number;
  top: number;
  /** In place of a car's, and for the locations that a car lacks. */
  spots?: Record<LocationId, Spot>;
  thumbnail?: boolean;
}

/** A vehicle on tyres from the side and from above, with its captions and legend. */
export function Views({
  views,
  elevation,
  plan,
  reach,
  top,
  spots,
  thumbnail,
}: ViewsProps): ReactNode {
  const [main, second] = views;
  const label = `Drawing of the ${views.map(({ body }) => body.name).join(' with ')}`;
  if (thumbnail) {
    return (
      <Drawing label={label} viewBox={`${-reach - 36} ${-top} ${2 * reach + 72} ${top + 16}`}>
        {elevation}
      </Drawing>
    );
  }
  const usual: Record<LocationId, Spot> = {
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
        <FireArcs views={[...views]} radius={99} />
        {plan}
      </g>
      <g transform={`translate(${GROUND.x} ${GROUND.y})`}>
        <path className="thin" d="M-148 0H140" />
        {elevation}
      </g>
      <ArmourCaptions view={main} spots={{ ...usual, ...spots }} />
      {second && (
        <>
          <text className="note" x={PLAN.x} y={296} textAnchor="middle">
            {capitalised(second.id)}
          </text>
          <ArmourCaptions view={second} spots={{ ...spots, ...SECOND_SPOTS }} brief />
        </>
      )}
      <Legend x={12} y={252} letters={36} mostLines={5} lines={views.flatMap(legendLines)} />
      <Stamp x={GROUND.x} y={GROUND.y - 40} text={plightOf(main)} />
    </Drawing>
  );
}
