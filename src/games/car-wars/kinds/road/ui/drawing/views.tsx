import type { ReactNode } from 'react';
import { capitalised } from '@/core/format';
import { Drawing, Label, Legend, Stamp } from '@/ui/drawing';
import { FACINGS, type LocationId } from '@/games/car-wars/design/terms';
import { ArmourCaptions, type CaptionSpot } from '@/games/car-wars/ui/drawing/armour';
import { FireArcs } from '@/games/car-wars/ui/drawing/plan';
import { plightOf } from '@/games/car-wars/ui/drawing/view';
import { legendLines } from '@/games/car-wars/ui/drawing/weapons';
import { Elevation } from './elevation';
import { Plan } from './plan';
import type { DrawnHull } from './shape';

export const GROUND_ORIGIN = { x: 156, y: 198 };
export const PLAN_ORIGIN = { x: 408, y: 150 };

const SECOND_SPOTS = Object.fromEntries(
  FACINGS.map((facing, index): [string, CaptionSpot] => [
    facing,
    [346 + 62 * (index % 3), 315 + 19 * Math.floor(index / 3)],
  ]),
);

export interface PlacedHull extends DrawnHull {
  /** Where its own origin is: in the elevation, from the ground below the middle, and in the plan. */
  fromSide: readonly [x: number, y: number];
  fromAbove: readonly [x: number, y: number];
}

interface ViewsProps {
  main: PlacedHull;
  second?: PlacedHull;
  /** Whether the main hull hides the second in the elevation. */
  behind?: boolean;
  /** Of the elevation's lines, before a hull is scaled. */
  strokeWidth?: number;
  /** Half the elevation's length, and its height with whatever stands on top. */
  reach: number;
  top: number;
  /** In place of a car's, and for the locations that a car lacks. */
  spots?: Record<LocationId, CaptionSpot>;
  thumbnail?: boolean;
}

/** A vehicle on tyres from the side and from above, with its captions and legend. */
export function Views(props: ViewsProps): ReactNode {
  const { main, second, behind, strokeWidth, reach, top, spots, thumbnail } = props;
  const hulls = second ? [main, second] : [main];
  const views = hulls.map(({ view }) => view);
  const elevation = (behind ? hulls.toReversed() : hulls).map((hull) => {
    const transform = `translate(${hull.fromSide.join(' ')}) scale(${hull.shape.scale ?? 1})`;
    return (
      <g key={hull.view.id} transform={transform} strokeWidth={strokeWidth}>
        <Elevation {...hull} />
      </g>
    );
  });
  const label = `Drawing of the ${views.map(({ body }) => body.name).join(' with ')}`;
  if (thumbnail) {
    return (
      <Drawing label={label} viewBox={`${-reach - 36} ${-top} ${2 * reach + 72} ${top + 16}`}>
        {elevation}
      </Drawing>
    );
  }
  const secondName = second && capitalised(second.view.id);
  const usual: Record<LocationId, CaptionSpot> = {
    front: [PLAN_ORIGIN.x, PLAN_ORIGIN.y - 116],
    back: [PLAN_ORIGIN.x, PLAN_ORIGIN.y + 124],
    left: [PLAN_ORIGIN.x - 64, PLAN_ORIGIN.y + 56, true],
    right: [PLAN_ORIGIN.x + 64, PLAN_ORIGIN.y + 56, true],
    top: [GROUND_ORIGIN.x - 20, GROUND_ORIGIN.y - top - 6],
    underbody: [GROUND_ORIGIN.x, GROUND_ORIGIN.y + 21],
  };
  return (
    <Drawing label={`${label}, from the side and from above with its fire arcs`}>
      <g transform={`translate(${PLAN_ORIGIN.x} ${PLAN_ORIGIN.y})`}>
        <FireArcs views={views} radius={99} />
        {hulls.map((hull) => (
          <g key={hull.view.id} transform={`translate(${hull.fromAbove.join(' ')})`}>
            <Plan {...hull} />
          </g>
        ))}
      </g>
      <g transform={`translate(${GROUND_ORIGIN.x} ${GROUND_ORIGIN.y})`}>
        <path className="thin" d="M-148 0H140" />
        {elevation}
      </g>
      <ArmourCaptions view={main.view} spots={{ ...usual, ...spots }} />
      <Label className="note" x={PLAN_ORIGIN.x} y={296} textAnchor="middle" text={secondName} />
      {second && <ArmourCaptions view={second.view} spots={{ ...spots, ...SECOND_SPOTS }} brief />}
      <Legend x={12} y={252} letters={36} mostLines={5} lines={views.flatMap(legendLines)} />
      <Stamp x={GROUND_ORIGIN.x} y={GROUND_ORIGIN.y - 40} text={plightOf(main.view)} />
    </Drawing>
  );
}
