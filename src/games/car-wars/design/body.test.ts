import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { edited } from '@/core/findings';
import { finish } from '@/core/testing/jobs';
import { walkerRules } from '@/games/car-wars/kinds/walker/game';
import { carRules, cycleRules } from '@/games/car-wars/kinds/wheeled/game';
import { addMount } from './buying';
import { checker } from './checks';
import { hullFigures, vehicleFigures } from './derive';
import { vehicleFacts } from './facts';
import { fireArc } from './firepower';
import { fitArmour } from './fit-armour';
import { armourPoints, armourPrice } from './armour';
import { outline } from './outline';
import { addPairedWeapon } from './pairs';
import { armourField, hullFields, powerFields, vehicleFields } from './schema';
import { CORNERS, HALVED, isOn, WALLS, wallsAt, wallsOn } from './terms';
import { headroom, vehicleTotals } from './totals';
import { tuneJob } from './tune/tune';

test.each([walkerRules, carRules, cycleRules])(
  'a $id keeps its body while the rest is edited',
  ({ blank, derive }) => {
    const armoured = edited(blank, (draft) => (draft.armour.plastic.front = 9));
    expect(derive(armoured).body).toBe(derive(blank).body);
  },
);

test('a car stores no leg armour', () => {
  expect(Object.keys(carRules.blank.armour.plastic)).toEqual(WALLS.map(({ id }) => id));
});

// Kinds that the product does not have, made of nothing but a body and a schema.

const TEN = wallsAt(HALVED);
const DRIVE = {
  powerFactors: 90_000,
  speedFactor: 200,
  speedPct: 0,
  speedLoss: 0,
  steps: [{ mph: 2.5, pounds: 1 }],
};

/** A body at $10 and 10 lb a point, with 4 spaces a side. */
function bodyOf(fields) {
  const body = {
    ...carRules.derive(carRules.blank).body,
    ...{
      name: 'test body',
      lines: [],
      load: 5000,
      spaces: 60,
      sideLimit: 4,
      armourCost: 10,
      armourWeight: 10,
    },
    ...fields,
  };
  return { ...body, armourPrice: (armour) => armourPrice(body, armour) };
}

function kindOf(body, carrier = undefined) {
  const schema = z.strictObject({
    ...vehicleFields,
    ...(body.skill && powerFields),
    armour: armourField(body.locations),
    ...(carrier && {
      carrier: z.strictObject({ ...hullFields, armour: armourField(carrier.locations) }),
    }),
  });
  const derive = (design) => {
    const main = hullFigures('main', design, body);
    const rest = carrier ? [hullFigures('carrier', design.carrier, carrier, [])] : [];
    return { ...vehicleFigures([main, ...rest], design.plant && DRIVE), hc: 1 };
  };
  const check = checker({ derive, bodyChoices: () => [] });
  // The plant weighs nothing, so the driver's 150 lb is all.
  const driven = body.skill && {
    plant: { part: { name: 'Test' } },
    crew: [{ key: 1, role: 'driver' }],
  };
  return {
    derive,
    check,
    build: (fields = {}) =>
      schema.parse({ name: '', ...driven, ...(carrier && { carrier: {} }), ...fields }),
    findings: (design) => check(design, derive(design)),
  };
}

const lasers = (...places) =>
  places.map((place, index) => ({ key: 10 + index, part: 'medium-laser', count: 2, place }));

describe('a body of ten locations', () => {
  const body = bodyOf({
    locations: TEN,
    places: [...HALVED, ...CORNERS],
    mountPositions: ({ positions }) =>
      HALVED.filter((at) => positions.some((facing) => isOn(at, { facing }))),
  });
  const { build, derive, findings } = kindOf(body);

  test('gives each a facing, a half and an opposite', () => {
    expect(TEN).toHaveLength(10);
    expect(wallsOn(TEN, { facing: 'left', half: 'back' })).toEqual([
      { id: 'left-back', name: 'Left back', facing: 'left', half: 'back', opposite: 'right-back' },
    ]);
    expect(wallsOn(TEN, { facing: 'front', half: 'back' })).toMatchObject([{ opposite: 'back' }]);
  });

  test('has a side limit for each half, and a corner counts against its own half', () => {
    expect(findings(build({ weapons: lasers('left-front', 'left-back') }))).toEqual([]);
    const dropper = {
      key: 2,
      part: 'smokescreen',
      place: 'back-left',
      ammo: [{ part: 'smokescreen-standard', shots: 10 }],
    };
    const over = findings(build({ weapons: [dropper, ...lasers('left-front', 'left-back')] }));
    expect(over.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^The weapons on the left back take 5 spaces/),
    ]);
    expect(over[0].cure.label).toBe('Move the Medium Laser to the front');
  });

  test('takes two top mounts and two side pairs', () => {
    const bus = edited(build(), (draft) => {
      for (const part of ['turret-2', 'turret-2', 'ewp-2', 'ewp-2']) addMount(draft, body, part);
      addPairedWeapon(draft, body, 'medium-laser', draft.mounts[4].key);
    });
    expect(bus.mounts.map(({ position }) => position)).toEqual([
      'top-front',
      'top-back',
      'left-front',
      'right-front',
      'left-back',
      'right-back',
    ]);
    expect(outline(bus, derive(bus)).armament).toEqual([
      'Medium Laser (left back EWP)',
      'Medium Laser (right back EWP)',
    ]);
    expect(findings(bus)).toEqual([]);
  });

  test('fires each half into its side’s arc', () => {
    const bus = build({ weapons: lasers('right-back') });
    expect(fireArc(bus, body, bus.weapons[0])).toEqual({
      centre: 90,
      width: expect.closeTo(126.87),
    });
  });

  test('is fitted with armour all round, each half matching its opposite', () => {
    // 485 points: 48 all round, and five over.
    const { armour } = fitArmour(build(), derive(build()));
    expect(armourPoints(armour)).toBe(485);
    expect(armour.plastic).toMatchObject({
      'left-front': 49,
      'right-front': 49,
      'left-back': 48,
      'right-back': 48,
      back: 50,
    });
  });
});

describe('a cab with a carrier', () => {
  const bed = { id: 'bed', name: 'Bed', facing: 'underbody', apart: true };
  const flatbed = bodyOf({
    ...{ noun: 'carrier', skill: undefined, load: Infinity, spaces: 3 },
    ...{ locations: [...WALLS, bed], armourRates: { bed: { cost: 30, weight: 14 } } },
  });
  const { build, derive, check, findings } = kindOf(
    bodyOf({ bearsAll: true, joins: ['carrier'] }),
    flatbed,
  );

  test('prices a bed apart from its box, and checks the carrier’s own spaces', () => {
    const truck = build({ carrier: { armour: { plastic: { bed: 10, top: 10 } } } });
    expect(derive(truck).hulls[1]).toMatchObject({ cost: 300 + 100, weight: 140 + 100 });
    expect(findings(build({ carrier: { weapons: lasers('back') } }))).toMatchObject([
      { rule: 'spaces', field: 'carrier.body' },
    ]);
  });

  test('bears the carrier on the cab’s load, and trims both to fit it', () => {
    const truck = build({
      armour: { plastic: { front: 100 } },
      carrier: { armour: { plastic: { back: 900 } } },
    });
    expect(vehicleTotals(truck, derive(truck), {})[1]).toMatchObject({
      value: 10_150,
      limit: { value: 5000 },
    });
    const [{ rule, cure }] = findings(truck);
    expect([rule, derive(cure.apply(truck)).weight]).toEqual(['load', 5000]);
  });

  test('is tuned within the cab’s load, with the carrier as it is', () => {
    const design = build({ carrier: { armour: { plastic: { back: 400 } } } });
    const truck = { derive, check, bodyChoices: () => [{ name: 'cab', fit: () => {} }] };
    const [toughest] = finish(tuneJob({ truck })({ kind: 'truck', design })).tunings;
    // 5,000 lb, less the driver's 150 and the carrier's 4,000, at 10 lb a point.
    expect(toughest).toMatchObject({ points: 85, refit: { design: { carrier: design.carrier } } });
  });

  test('mends a finding in the carrier', () => {
    const truck = build({ carrier: { crew: [{ key: 1, role: 'driver' }] } });
    const [{ message, cure }] = findings(truck);
    expect(message).toBe('Carrier: A carrier has no driver.');
    expect(cure.apply(truck).carrier.crew).toMatchObject([{ role: 'gunner' }]);
  });
});

test('a topless trailer needs no plant or driver, and has no speed', () => {
  const locations = wallsAt(HALVED.filter((at) => !isOn(at, { facing: 'top' })));
  const { build, derive, findings } = kindOf(bodyOf({ skill: undefined, locations }));
  const dumper = fitArmour(build(), derive(build()));
  const figures = derive(dumper);
  expect([findings(dumper), figures.weight]).toEqual([[], 5000]);
  expect(wallsOn(locations, { facing: 'underbody' }).map(({ opposite }) => opposite)).toEqual([
    undefined,
    undefined,
  ]);
  expect(vehicleTotals(dumper, figures, {}).map(({ label }) => label)).toEqual([
    'Cost',
    'Weight',
    'Spaces',
  ]);
  expect(headroom(dumper, figures)).toBe('0 lb of load left');
  expect(
    vehicleFacts(dumper, figures, []).filter(({ label }) => /^(Top|Plant)/.test(label)),
  ).toEqual([]);
});
