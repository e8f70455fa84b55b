import { expect, test } from 'vitest';
import { MOUNTS, ACCESSORIES, AMMO, ARMOUR_TYPES, HAND_GEAR, WEAPONS } from './catalogue';
import { BANNED, PLANTS } from '@/games/car-wars/kinds/walker/catalogue';
import { CATEGORIES, LAYERS, MOUNT_TYPES, FACINGS } from './terms';

const TABLES = { ACCESSORIES, AMMO, ARMOUR_TYPES, BANNED, HAND_GEAR, MOUNTS, PLANTS, WEAPONS };
const idsOf = (rows) => rows.map(({ id }) => id);

test.each(Object.entries(TABLES))('%s has each id once', (_table, rows) => {
  expect(new Set(idsOf(rows)).size).toBe(rows.length);
});

test('every row has the figures that the rules add up', () => {
  for (const row of [...ACCESSORIES, ...AMMO, ...HAND_GEAR, ...MOUNTS, ...PLANTS, ...WEAPONS]) {
    expect(row).toMatchObject({
      name: expect.any(String),
      cost: expect.any(Number),
      weight: expect.any(Number),
    });
  }
  for (const row of [...ACCESSORIES, ...PLANTS, ...WEAPONS]) {
    expect(row).toMatchObject({ spaces: expect.any(Number), dp: expect.any(Number) });
  }
});

test('every reference between the tables leads somewhere', () => {
  for (const { id, category, defaultAmmo, shots } of WEAPONS) {
    expect(CATEGORIES).toContain(category);
    expect(AMMO.find((ammo) => ammo.id === defaultAmmo)?.weapon).toBe(shots > 0 ? id : undefined);
  }
  expect(idsOf(WEAPONS)).toEqual(expect.arrayContaining(AMMO.map(({ weapon }) => weapon)));
  expect(idsOf(ACCESSORIES)).toEqual(
    expect.arrayContaining(ACCESSORIES.flatMap(({ requires = [] }) => requires)),
  );
  expect(new Set(MOUNTS.map(({ type }) => type))).toEqual(new Set(MOUNT_TYPES));
  expect(FACINGS).toEqual(expect.arrayContaining(MOUNTS.flatMap(({ positions }) => positions)));
  expect(new Set(ARMOUR_TYPES.map(({ layer }) => layer))).toEqual(new Set(LAYERS));
});
