import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../numbers';
import { offsetOf, pointAt, tidyPose } from './pose';
import { cornersOf, distanceBetween, gapBetween, intersection, overlap } from './shapes';
import { spanInside } from './sight';
import { firstTouch, sweepOf, touchOf } from './sweep';

const between = (min: number, max: number) =>
  fc.integer({ min: 1000 * min, max: 1000 * max }).map((n) => n / 1000);
const point = { x: between(-2, 2), y: between(-2, 2) };
const box = fc.record({
  ...point,
  h: between(0, 360),
  length: between(0.125, 2),
  width: between(0.125, 1),
});
const motion = fc.oneof(
  fc.record({ heading: between(0, 360), inches: between(0, 6) }),
  fc.record({ about: fc.record(point), degrees: between(-180, 180) }),
);
const square = (x: number, y: number, h = 0) => ({ x, y, h, length: 1, width: 1 });

test('an offset leads to a point, and back', () => {
  const pose = { x: 2, y: 3, h: 90 };
  const { x, y } = pointAt(pose, 1, 0.5);
  expect([x, y]).toEqual([expect.closeTo(3), expect.closeTo(2.5)]);
  expect(offsetOf(pose, { x, y })).toEqual([expect.closeTo(1), expect.closeTo(0.5)]);
});

test('a stored pose survives JSON', () => {
  expect(tidyPose({ x: -1e-9, y: 0.1 + 0.2, h: -1e-9 })).toEqual({ x: 0, y: 0.3, h: 0 });
});

test('distances and spans', () => {
  expect(distanceBetween(square(0, 0), square(4, 5))).toBeCloseTo(5);
  expect(spanInside({ x: -1, y: 0 }, { x: 3, y: 0 }, cornersOf(square(0, 0)))).toEqual([
    0.125, 0.375,
  ]);
  expect(spanInside({ x: -1, y: 1 }, { x: 3, y: 1 }, cornersOf(square(0, 0)))).toBeUndefined();
});

test('boxes overlap when their polygons have something in common', () =>
  fc.assert(
    fc.property(box, box, (a, b) => {
      fc.pre(Math.abs(gapBetween(a, b)) > 0.001);
      expect(overlap(a, b)).toBe(intersection(cornersOf(a), cornersOf(b)).length > 0);
    }),
  ));

test('a sweep ends in touch, and passes through nothing on the way', () =>
  fc.assert(
    fc.property(box, box, motion, (start, other, way) => {
      fc.pre(gapBetween(start, other) > 0);
      const sweep = sweepOf(start, way);
      const share = firstTouch(sweep, other);
      const gaps = range(0, 200).map((step) =>
        gapBetween(sweep.at(((share ?? 1) * step) / 200), other),
      );
      // A corner may clip another by half of the least step.
      expect(Math.min(...gaps)).toBeGreaterThan(-1 / 64);
      if (share !== undefined) expect(gaps.at(-1)).toBeCloseTo(0, 3);
    }),
    { numRuns: 300 },
  ));

test('sliding past in touch is no contact, and pressing in is one at once', () => {
  const sliding = (heading: number) =>
    firstTouch(sweepOf(square(0, 0), { heading, inches: 3 }), square(1, 0));
  expect([sliding(0), sliding(270), sliding(10)]).toEqual([undefined, undefined, 0]);
});

test('a touch names the edge that a corner lands on', () => {
  const diamond = square(0.1, 0.5 + Math.SQRT1_2, 45);
  const point = { x: expect.closeTo(0.1), y: expect.closeTo(0.5) };
  expect(touchOf(square(0, 0), diamond)).toEqual({ normal: 0, own: true, point });
  expect(touchOf(diamond, square(0, 0))).toEqual({ normal: 180, own: false, point });
});
