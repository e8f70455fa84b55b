import { ifGiven, type Part, type PartList } from '@/core/compendium';
import { capitalised, joined, mph, pounds, signed } from '@/core/format';
import { cite } from '@/core/rulings';
import { inches } from '@/games/car-wars/fight/rolls';
import {
  accessoryRow,
  CHASSIS,
  EQUIPMENT,
  TYRES,
  type EquipmentRow,
} from '@/games/car-wars/kinds/road/catalogue';
import { TARGETING } from '@/games/car-wars/kinds/road/fight/tables';
import { CRASH_TABLES } from '@/games/car-wars/kinds/road/ui/sheet/referee';
import {
  accessoryList,
  accessoryPart,
  bulk,
  carrying,
  mountLimits,
  namesOf,
  percentage,
  plantPart,
  rowAsPart,
  spacesText,
  targetingTable,
  type KindCompendium,
  type Labels,
} from '@/games/car-wars/ui/compendium/part';
import {
  carRules,
  cycleRules,
  trikeRules,
  type WheeledRules,
} from '@/games/car-wars/kinds/wheeled/game';
import { BODIES, bodyRow, PLANTS, SUSPENSIONS, type BodyRow } from '../catalogue';

const SIX_WHEELS = {
  no: undefined,
  optional: 'Optional',
  'required-if-extra-heavy': 'Needed with an extra-heavy chassis',
};

const ARMOUR_TYPES = {
  matching: 'One that the vehicle wears',
  metal: 'The vehicle’s metal',
  chosen: 'Any plastic',
  plain: 'Plain plastic',
};

function body(row: BodyRow): Part {
  return rowAsPart(row, {
    group: `${namesOf([row.kind])}s`,
    figures: { ...carrying(row), 'Cargo spaces': row.cargoSpaces || '' },
    details: {
      Tyres: row.frontTyres + row.backTyres,
      'Six wheels': SIX_WHEELS[row.sixWheels],
      'Added to HC': joined(' above ', [signed(row.hc), ifGiven(row.hcOverWeight, pounds)]),
      ...mountLimits(row),
      Turret: row.builtInMount && 'Built in',
    },
  });
}

const bodyNames = (ids: string[]) => namesOf(ids, (id) => bodyRow(id).name);

function detailsOf(row: EquipmentRow): Labels {
  return {
    HC: ifGiven(row.hc, signed),
    'Top speed': ifGiven(row.speedPct, percentage),
    Acceleration: ifGiven(row.acceleration, (gain) => signed(gain, mph)),
    Holds: ifGiven(row.holds, spacesText),
    'Most weight, each': ifGiven(row.maxWeight, pounds),
    'Armour type': row.armourType && ARMOUR_TYPES[row.armourType],
    Plant: ifGiven(row.needsPlant, capitalised),
    Vehicles: ifGiven(row.vehicles, namesOf),
    'Only on': ifGiven(row.onlyOn, bodyNames),
    'Not on': ifGiven(row.notOn, bodyNames),
  };
}

const RUNNING_GEAR: PartList = {
  title: 'Running gear',
  note: 'A percentage is of the body’s figure. A tyre’s figures are for one, on a car.',
  parts: [
    ...CHASSIS.map((row) =>
      rowAsPart(row, {
        group: 'Chassis',
        figures: { Cost: percentage(row.costPct), Load: percentage(row.loadPct) },
        details: { Vehicles: ifGiven(row.vehicles, namesOf) },
      }),
    ),
    ...SUSPENSIONS.map((row) =>
      rowAsPart(row, {
        name: row.vehicles?.includes('cycle') ? `${row.name} (cycles and trikes)` : row.name,
        group: 'Suspension',
        figures: { Cost: percentage(row.costPct), HC: row.hc },
        details: { Vehicles: ifGiven(row.vehicles, namesOf) },
      }),
    ),
    ...TYRES.map((row) =>
      rowAsPart(row, { name: `${row.name} tyre`, group: 'Tyres', figures: bulk(row) }),
    ),
  ],
};

function counterRow(name: string, rules: WheeledRules): string[] {
  const { length, width } = rules.derive(rules.blank).body.counter;
  return [name, inches(length), inches(width)];
}

export const compendium: KindCompendium = {
  page: 'wheeled',
  lists: (standing) => [
    accessoryList(
      'Wheeled equipment',
      EQUIPMENT.map((row) =>
        accessoryPart(row, accessoryRow, { ...detailsOf(row), ...standing(row.id) }),
      ),
    ),
    { title: 'Bodies', parts: BODIES.map(body) },
    {
      title: 'Power plants',
      parts: PLANTS.map((row) =>
        plantPart(row, `${capitalised(row.kind)}, for cars, cycles and trikes`, {
          Vehicles: ifGiven(row.vehicles, namesOf),
        }),
      ),
    },
    RUNNING_GEAR,
  ],
  tables: [
    ...CRASH_TABLES,
    targetingTable(TARGETING),
    {
      title: 'Counter sizes',
      note: 'A walker’s is given with its frame.',
      head: ['Vehicle', 'Length', 'Width'],
      rows: [
        counterRow('Car or race car', carRules),
        counterRow('Cycle', cycleRules),
        counterRow(`Cycle with sidecar ${cite('counter-sizes', '(suggested size)')}`, cycleRules),
        counterRow('Trike or reversed trike', trikeRules),
      ],
    },
  ],
};
