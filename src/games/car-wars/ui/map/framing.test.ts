import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nudged, viewFor, type FramedSpot, type Camera } from './framing';

const screen = { width: 300, height: 280 };
const spot = (x: number, y: number): FramedSpot => ({ at: { x, y }, radius: 40 });
const spots = fc.array(
  fc
    .tuple(fc.integer({ min: 0, max: 60 }), fc.integer({ min: 0, max: 60 }))
    .map(([x, y]) => spot(x, y)),
  { minLength: 1, maxLength: 5 },
);

function isShown({ x, y, k }: Camera, { at, radius }: FramedSpot) {
  const [across, down] = [x + at.x * k, y - at.y * k];
  const gaps = [across, down, screen.width - across, screen.height - down];
  return gaps.every((gap) => gap > radius - 1e-6);
}

test('all that is wanted is shown, and the camera then stays still', () => {
  fc.assert(
    fc.property(spots, spots, (needed, wanted) => {
      const view = viewFor({ needed, wanted }, screen);
      expect([...needed, ...wanted].every((each) => isShown(view, each))).toBe(true);
      expect(viewFor({ needed, wanted }, screen, view)).toEqual(view);
    }),
    { seed: 1 },
  );
});

test('a far enemy does not shrink the machine that is steering, but draws the view its way', () => {
  const view = viewFor({ needed: [spot(0, 0)], wanted: [spot(30, 0)], least: 30 }, screen);
  expect(view).toEqual({ k: 30, x: 40, y: 140 });
});

test('at a scale of the player’s own, it pans no further than it must', () => {
  expect(nudged({ k: 100, x: 0, y: 100 }, [spot(3, 0)], screen)).toEqual({
    k: 100,
    x: -40,
    y: 100,
  });
});
