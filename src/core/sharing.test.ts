import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited } from './findings';
import { copied, sharing } from './sharing';

const json = fc.jsonValue().map((value) => JSON.stringify(value));

test('sharing changes no value, and an equal copy is the old one itself', () => {
  fc.assert(
    fc.property(json, json, (one, other) => {
      const old = JSON.parse(one);
      expect(JSON.stringify(sharing(old, JSON.parse(other)))).toBe(other);
      expect(sharing(old, copied(old))).toBe(old);
      expect(JSON.stringify(old)).toBe(one);
    }),
  );
});

test('an edit makes anew only what it changes, and only in the one place', () => {
  const tyres = { options: ['radial'] };
  const car = { wheels: { front: tyres, back: tyres }, crew: [{ key: 1 }], budget: 5 };
  const next = edited(car, (draft) => {
    draft.wheels.front.options.pop();
    delete draft.budget;
  });
  expect(next).toStrictEqual({
    wheels: { front: { options: [] }, back: { options: ['radial'] } },
    crew: [{ key: 1 }],
  });
  expect(next.wheels.back).toBe(tyres);
  expect(next.crew).toBe(car.crew);
});
