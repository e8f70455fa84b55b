import { memo, type FC } from 'react';

/** A joint: its x, y and radius. */
export type Joint = readonly [x: number, y: number, radius: number];

interface LimbProps {
  from: Joint;
  to: Joint;
  /** Added all round, as for a sleeve of armour. */
  grow?: number;
  className?: string;
}

/** A tapered member with rounded ends, between two joints of a drawing. */
export const Limb: FC<LimbProps> = memo(function Limb({
  from: [x, y, near],
  to: [endX, endY, far],
  grow = 0,
  className,
}) {
  const length = Math.hypot(endX - x, endY - y);
  const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const [a, b] = [near + grow, far + grow];
  return (
    <path
      className={className}
      transform={`translate(${x} ${y}) rotate(${degrees})`}
      d={`M0 ${-a}L${length} ${-b}a${b} ${b} 0 0 1 0 ${2 * b}L0 ${a}a${a} ${a} 0 0 1 0 ${-2 * a}z`}
    />
  );
});
