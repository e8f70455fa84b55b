import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { PILOTS, TRAITS, weaponRow, WEAPONS } from './catalogue';
import ids from './fixtures/ids.json';
import { PARTS, TERMS } from './notation/vocabulary';
import { tokenise } from '@/core/notation/tokens';
import { KINDS } from './terms';

const tables = { weapons: WEAPONS, ...TRAITS };

test.each([
  ['weapons', 96],
  ['perks', 69],
  ['flaws', 26],
])('the ids of the %s are permanent and distinct', (table, count) => {
  const present = tables[table].map(({ id }) => id);
  expect(ids[table].split(' ')).toHaveLength(count);
  expect(present).toEqual(expect.arrayContaining(ids[table].split(' ')));
  expect(new Set(present).size).toBe(present.length);
});

test('every row has the shape that the code takes for granted', () => {
  const amount = z.number().check(z.gte(0));
  const maybe = z.optional(amount);
  const named = { id: z.string(), name: z.string() };
  const weapon = z.strictObject({
    ...named,
    code: z.string(),
    kind: z.enum(KINDS),
    tv: amount,
    tvPerRound: amount,
    usualRounds: maybe,
    minSize: amount,
    accuracy: z.int(),
    multiplier: amount,
    rof: amount,
    ranges: z.array(amount).check(z.length(4)),
    minRange: maybe,
    falloff: maybe,
    area: maybe,
    tags: z.array(z.string()),
    book: z.string(),
  });
  const trait = z.strictObject({
    ...named,
    aliases: z.optional(z.array(z.string())),
    rated: z.optional(z.boolean()),
    maxRating: maybe,
    appliesTo: z.optional(z.enum(['facing', 'mode', 'environment', 'system', 'quirk'])),
    repeats: z.optional(z.boolean()),
    cost: maybe,
    costOnlyFor: z.optional(z.string()),
    opposites: z.optional(z.array(z.enum(TRAITS.perks.map(({ id }) => id)))),
    effect: z.string().check(z.endsWith('.')),
  });
  expect(WEAPONS.filter((row) => !weapon.safeParse(row).success)).toEqual([]);
  expect([...TRAITS.perks, ...TRAITS.flaws].filter((row) => !trait.safeParse(row).success)).toEqual(
    [],
  );
});

test('every name and code reads as its own part', () => {
  for (const { row } of PARTS) {
    for (const name of [row.name, row.code ?? [], row.aliases ?? []].flat()) {
      expect(TERMS.match(tokenise(name), 0)?.value.part?.row.id, name).toBe(row.id);
    }
  }
});

test('the haywire weapons', () => {
  const haywire = WEAPONS.filter(({ tags }) => tags.includes('haywire'));
  expect(haywire.map(({ code }) => code)).toEqual(['LPA', 'HPA', 'HWP', 'HWLN', 'HWG']);
  expect(weaponRow('hwp')).toMatchObject({ tv: 110, accuracy: 1, multiplier: 7, minSize: 4 });
});

test('the standard crews', () => {
  expect(PILOTS.map((row) => Object.values(row))).toEqual([
    ['Rookie', 1, 0, 1, 1, 0.25],
    ['Qualified', 2, 0, 2, 1, 1],
    ['Veteran', 3, 1, 3, 1, 2.25],
    ['Elite', 4, 1, 4, 2, 4],
  ]);
});
