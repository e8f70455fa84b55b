import { expect, test } from 'vitest';
import { poseAt } from '@/core/geometry/pose';
import { boxAt, overlap } from '@/core/geometry/shapes';
import { ARENAS } from './arenas';

test.each(ARENAS)('$name has walls apart, and a clear run from each gate', ({ walls, gates }) => {
  const runs = gates.map((gate) => boxAt(poseAt(gate, 1, 0), { length: 3, width: 1 }));
  walls.forEach((wall, at) => {
    expect([...walls.slice(at + 1), ...runs].filter((other) => overlap(wall, other))).toEqual([]);
  });
  expect(gates).toHaveLength(6);
});
