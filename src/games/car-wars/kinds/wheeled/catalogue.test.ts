import { expect, test } from 'vitest';
import { ACCESSORIES, MOUNTS } from '@/games/car-wars/design/catalogue';
import { CHASSIS, CHASSIS_IDS, EQUIPMENT, TYRES } from '@/games/car-wars/kinds/road/catalogue';
import {
  BODIES,
  chassisFor,
  PLANTS,
  SUSPENSION_IDS,
  SUSPENSIONS,
  suspensionsFor,
} from './catalogue';

const idsOf = (rows) => rows.map(({ id }) => id);

test.each(Object.entries({ BODIES, EQUIPMENT, PLANTS, TYRES }))(
  '%s has each id once, with its figures',
  (_table, rows) => {
    expect(new Set(idsOf(rows)).size).toBe(rows.length);
    for (const row of rows)
      expect(row).toMatchObject({ cost: expect.any(Number), weight: expect.any(Number) });
  },
);

test('every reference between the tables leads somewhere', () => {
  const leadTo = (rows, ids) => expect(idsOf(rows)).toEqual(expect.arrayContaining(ids));
  leadTo(
    [...ACCESSORIES, ...EQUIPMENT],
    EQUIPMENT.flatMap(({ requires = [], excludes = [] }) => [...requires, ...excludes]),
  );
  leadTo(
    BODIES,
    EQUIPMENT.flatMap(({ onlyOn = [], notOn = [] }) => [...onlyOn, ...notOn]),
  );
  leadTo(
    MOUNTS,
    BODIES.flatMap(({ builtInMount }) => builtInMount ?? []),
  );
  expect(idsOf(CHASSIS)).toEqual(CHASSIS_IDS);
  expect(new Set(idsOf(SUSPENSIONS))).toEqual(new Set(SUSPENSION_IDS));
  for (const body of BODIES) {
    expect(idsOf(chassisFor(body))).toContain('standard');
    expect(suspensionsFor(body)).not.toEqual([]);
  }
});
