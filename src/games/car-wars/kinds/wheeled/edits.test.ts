import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited } from '@/core/findings';
import { addMount, buyAccessory } from '@/games/car-wars/design/buying';
import { addWeapon, mirrorMount } from '@/games/car-wars/design/edits';
import { accessoryRow } from '@/games/car-wars/kinds/road/catalogue';
import { wheeledBody } from './body';
import { BODIES } from './catalogue';
import { setBody, setSidecar } from './edits';
import { cycleSchema } from './schema';
import { build } from './testing/build';
import { cars, cycles } from './testing/designs';

const idsOf = (kind) =>
  fc.constantFrom(...BODIES.filter((row) => row.kind === kind).map(({ id }) => id));

test('changing the body keeps the rest', () => {
  fc.assert(
    fc.property(cars, idsOf('car'), (car, body) => {
      const suspension = car.suspension === 'racing' ? 'heavy' : car.suspension;
      expect(edited(car, (draft) => setBody(draft, body))).toEqual({ ...car, body, suspension });
    }),
  );
});

test('a suspension that the new body cannot take is changed, and the player told', () => {
  const car = build('sedan', { suspension: 'off-road' });
  expect(setBody(car, 'van')).toBe('');
  expect(setBody(car, 'sprint')).toMatch(/cannot have off-road suspension, so it now has racing/);
});

test('changing a sidecar keeps its weapons and crew, and leaves no key dangling', () => {
  const held = ({ sidecar }) => [sidecar?.weapons.length ?? 0, sidecar?.crew.length ?? 0];
  fc.assert(
    fc.property(cycles, idsOf('sidecar'), (cycle, body) => {
      const changed = cycleSchema.parse(edited(cycle, (draft) => setSidecar(draft, body)));
      expect(held(changed)).toEqual(held(cycle));
    }),
  );
});

test('a side mount comes with its twin, and mirroring copies its weapons', () => {
  const car = edited(build('sedan'), (draft) => {
    addMount(draft, wheeledBody(draft), 'sponson-1');
    addWeapon(draft, 'machine-gun', draft.mounts[0].key);
    mirrorMount(draft, draft.mounts[0].key);
  });
  expect(car.mounts.map(({ position }) => position)).toEqual(['left', 'right']);
  expect(car.weapons).toMatchObject(
    car.mounts.map(({ key }) => ({ part: 'machine-gun', place: key })),
  );
});

test('a second set of bumper spikes goes to the other end', () => {
  const add = (draft) => buyAccessory(draft, accessoryRow('bumper-spikes'));
  expect(edited(edited(build('sedan'), add), add).accessories).toMatchObject([
    { position: 'front', count: 1 },
    { position: 'back', count: 1 },
  ]);
});
