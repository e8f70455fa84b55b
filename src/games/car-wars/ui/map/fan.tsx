import { use, type ReactNode } from 'react';
import { distance, pointAt } from '@/core/geometry/pose';
import { distanceToBox } from '@/core/geometry/shapes';
import { boxOf, headingOf, type Placed } from '@/games/car-wars/fight/map/board';
import type { Ghost } from '@/games/car-wars/fight/map/ghosts';
import type { FramedSpot } from './framing';
import { boxPath } from './ground';
import { chipOf, isEveryday, lighting, riskText, usePointing } from './pointing';
import { lineThrough, OnScreen, placing, ScaleContext } from './viewport';

// Ghosts end too close together to tell apart, so each has a chip on a fan about the machine's nose.

/** In pixels. Chips stand 15° apart on two rings by turns, which leaves each 44 across. */
const [LEAST_RADIUS, BETWEEN_RINGS] = [85, 35];
const CHIP = 22;

/** The ghosts that the fan shows: one set of manoeuvres or the other, and straight on. Chips avoid the `others`. */
export function useFan(
  unit: Placed | undefined,
  ghosts: readonly Ghost[],
  others: readonly Placed[],
): Chip[] {
  const rare = usePointing((pointing) => pointing.rare);
  if (!unit) return [];
  const heading = headingOf(unit);
  const nose = pointAt({ ...unit.state.pose, h: heading }, unit.anatomy.size.length / 2, 0);
  // The fan clears the ghosts, unless a long move would make it vast.
  const reach = Math.min(2, Math.max(...ghosts.map(({ end }) => distance(unit.state.pose, end))));
  return ghosts
    .filter(({ steering }) => !steering || isEveryday(steering) !== rare)
    .map((ghost) => {
      const { steering } = ghost;
      const [text, angle] = steering ? chipOf(steering) : ['Ahead', 0];
      const h = heading + (steering?.towards === 'left' ? -angle : angle);
      const offset = (k: number) => {
        const inner = Math.max(LEAST_RADIUS, reach * k + CHIP + 6);
        const ring = inner + (angle % 30 ? 0 : BETWEEN_RINGS);
        const middle = pointAt({ ...nose, h }, ring / k, 0);
        const covers = others.some((other) => distanceToBox(middle, boxOf(other)) * k < CHIP);
        const { x, y } = pointAt({ x: 0, y: 0, h }, ring + (covers ? 2 * BETWEEN_RINGS : 0), 0);
        return { x, y: -y };
      };
      return { ghost, text, spot: { at: nose, offset, radius: CHIP } };
    });
}

interface Chip {
  ghost: Ghost;
  text: string;
  spot: Required<FramedSpot>;
}

/** Where each move ends, with a thread to its chip. The one that is pointed at shows its path. */
export function Ghosts({ unit, chips }: { unit: Placed; chips: readonly Chip[] }): ReactNode {
  const lit = usePointing((pointing) => pointing.lit);
  const k = use(ScaleContext);
  const { size } = unit.anatomy;
  const nose = `M-.12 ${0.2 - size.length / 2}l.12-.12l.12 .12`;
  return chips.map(({ ghost: { name, end, path }, spot: { at, offset } }) => {
    const chip = { x: at.x + offset(k).x / k, y: at.y - offset(k).y / k };
    return (
      <g key={name} className="ghost inert" data-lit={name === lit || undefined}>
        <path transform={placing(end)} d={boxPath(size) + (name === lit ? nose : '')} />
        <path fill="none" d={lineThrough(...(name === lit ? path : [end]), chip)} />
      </g>
    );
  });
}

/** A short cut for the pointer: the buttons in "Move" are the keyboard's way to the same moves. */
export function Chips(props: { chips: readonly Chip[]; onTap: (ghost: Ghost) => void }): ReactNode {
  const lit = usePointing((pointing) => pointing.lit);
  const k = use(ScaleContext);
  return props.chips.map(({ ghost, text, spot: { at, offset } }) => {
    const { name, difficulty, chance, contact } = ghost;
    const tone = contact ? 'danger' : chance > 0 && 'caution';
    return (
      <OnScreen key={name} at={at}>
        <g
          data-move={name}
          data-lit={name === lit || undefined}
          className={`chip ${tone || ''}`}
          transform={`translate(${offset(k).x} ${offset(k).y})`}
          onClick={() => props.onTap(ghost)}
          {...lighting(name)}
        >
          <circle r={CHIP} fill="transparent" />
          <circle r={CHIP - 2.5} className="face" strokeDasharray={contact && '4 2'} />
          <text y={-1}>{text}</text>
          <text y={11}>
            {contact && chance === 0 ? `D${difficulty} hits` : riskText(difficulty, chance)}
          </text>
        </g>
      </OnScreen>
    );
  });
}
