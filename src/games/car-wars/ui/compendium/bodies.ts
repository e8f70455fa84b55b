import { ifGiven, type Part, type PartList } from '@/core/compendium';
import { capitalised, counted, dollars, figure, joined, pounds, signed } from '@/core/format';
import * as walker from '@/games/car-wars/kinds/walker/catalogue';
import * as wheeled from '@/games/car-wars/kinds/wheeled/catalogue';
import type { BodyRow, WheeledPlantRow } from '@/games/car-wars/kinds/wheeled/rows';
import { kindNames } from './equipment';
import { bulk, inches, partOf, percentage } from './part';

const SIX_WHEELS = {
  no: undefined,
  optional: 'Optional',
  'required-if-extra-heavy': 'Needed with an extra-heavy chassis',
};

const spaces = (count: number) => counted(count, 'space');

function carrying(row: BodyRow | walker.Frame) {
  return {
    Cost: dollars(row.cost),
    Weight: pounds(row.weight),
    Load: pounds(row.load),
    Spaces: row.spaces,
    'Armour, a point': `${dollars(row.armourCost)}, ${pounds(row.armourWeight)}`,
  };
}

function frame(row: walker.Frame): Part {
  return partOf(row, {
    name: `${row.name} frame`,
    figures: { ...carrying(row), 'Leg DP': row.legDp, HC: row.hc },
    details: {
      'Largest mount': spaces(row.largestMount),
      Height: inches(row.height),
      'Height of body weapons': inches(row.weaponHeight),
      Counter: inches(row.counter),
    },
  });
}

function body(row: BodyRow): Part {
  return partOf(row, {
    group: `${kindNames([row.kind])}s`,
    figures: { ...carrying(row), 'Cargo spaces': row.cargoSpaces || '' },
    details: {
      Tyres: row.frontTyres + row.backTyres,
      'Six wheels': SIX_WHEELS[row.sixWheels],
      'Added to HC': joined(' above ', [signed(row.hc), ifGiven(row.hcOverWeight, pounds)]),
      'Largest turret': ifGiven(row.maxTurret, spaces),
      'Largest EWP': ifGiven(row.maxEwp, spaces),
      'Largest rocket platform': ifGiven(row.maxRocketPlatform, spaces),
      Turret: row.builtInMount && 'Built in',
    },
  });
}

function plant(row: WheeledPlantRow, group: string): Part {
  return partOf(row, {
    group,
    figures: { ...bulk(row), 'Power factors': figure(row.powerFactors), MPG: row.mpg },
    details: { Kind: capitalised(row.kind), Vehicles: ifGiven(row.vehicles, kindNames) },
  });
}

export const BODY_LISTS: PartList[] = [
  { title: 'Walker frames', parts: walker.FRAMES.map(frame) },
  { title: 'Bodies', parts: wheeled.BODIES.map(body) },
  {
    title: 'Power plants',
    parts: [
      ...walker.PLANTS.map((row) => plant(row, 'For walkers')),
      ...wheeled.PLANTS.map((row) =>
        plant(row, `${capitalised(row.kind)}, for cars, cycles and trikes`),
      ),
    ],
  },
  {
    title: 'Running gear',
    note: 'A percentage is of the body’s figure. A tyre’s figures are for one, on a car.',
    parts: [
      ...wheeled.CHASSIS.map((row) =>
        partOf(row, {
          group: 'Chassis',
          figures: { Cost: percentage(row.costPct), Load: percentage(row.loadPct) },
          details: { Vehicles: ifGiven(row.vehicles, kindNames) },
        }),
      ),
      ...wheeled.SUSPENSIONS.map((row) =>
        partOf(row, {
          name: row.vehicles?.includes('cycle') ? `${row.name} (cycles and trikes)` : row.name,
          group: 'Suspension',
          figures: { Cost: percentage(row.costPct), HC: row.hc },
          details: { Vehicles: ifGiven(row.vehicles, kindNames) },
        }),
      ),
      ...wheeled.TYRES.map((row) =>
        partOf(row, { name: `${row.name} tyre`, group: 'Tyres', figures: bulk(row) }),
      ),
    ],
  },
];
