import { ifGiven, type Part } from '@/core/compendium';
import { capitalised, dollars, pounds } from '@/core/format';
import { cite } from '@/core/rulings';
import { inches } from '@/games/car-wars/fight/rolls';
import { accessoryRow, TYRES } from '@/games/car-wars/kinds/road/catalogue';
import { tyreFigures } from '@/games/car-wars/kinds/road/wheels';
import {
  bulk,
  carrying,
  mountLimits,
  plantPart,
  rowAsPart,
  spacesText,
  type KindCompendium,
} from '@/games/car-wars/ui/compendium/part';
import { counterLength } from '../body';
import { BODIES, PLANTS, takes, type BodyKind, type BodyRow } from '../catalogue';

const GROUPS: Record<BodyKind, string> = {
  cab: 'Ten-wheeler cabs',
  carrier: 'Carriers',
  tractor: 'Tractors',
  'semi-trailer': 'Semi-trailers',
  bus: 'Buses',
  'car-trailer': 'Car trailers',
};

function body(row: BodyRow): Part {
  return rowAsPart(row, {
    group: GROUPS[row.kind],
    figures: {
      ...carrying(row),
      ...(row.load === Infinity && { Load: 'No limit' }),
      'Cargo spaces': row.cargoSpaces || '',
    },
    details: {
      Tyres: row.backTyres > 0 && `${row.frontTyres + row.backTyres} ${row.tyreSize} tyres`,
      'Armour locations': row.halved
        ? 'Each side, the top and the underbody in two halves'
        : undefined,
      'Box armour, a point': ifGiven(
        row.box,
        ({ cost, weight }) => `${dollars(cost)}, ${pounds(weight)}`,
      ),
      ...mountLimits(row),
      'Dischargers a side': row.dischargers,
      'Corner mount': spacesText(row.cornerSpaces),
      'Tongue DP': row.tongueDp,
      'Counter length': cite('long-counters', `${inches(counterLength(row))} (suggested)`),
    },
  });
}

export const compendium: KindCompendium = {
  page: 'oversized',
  lists: () => [
    { title: 'Bodies', parts: BODIES.map(body) },
    {
      title: 'Power plants',
      parts: PLANTS.map((row) => ({
        ...plantPart(row, `${capitalised(row.kind)}, for trucks and buses`),
        name: `${row.name} (in a truck or bus)`,
      })),
    },
    {
      title: 'Running gear',
      parts: TYRES.map((row) =>
        rowAsPart(row, {
          name: `${row.name} truck tyre`,
          group: 'Truck tyres',
          figures: bulk(tyreFigures({ part: row.id, options: [] }, 'truck')),
        }),
      ),
    },
  ],
  tables: [],
  standingOf(id) {
    const row = accessoryRow(id);
    if (!row.fits.includes('vehicle') || row.origin) return {};
    const kinds = new Set(
      BODIES.filter((each) => takes(each, row)).map(({ kind }) => GROUPS[kind].toLowerCase()),
    );
    return {
      'Trucks, buses and trailers':
        kinds.size === Object.keys(GROUPS).length
          ? 'Allowed'
          : capitalised([...kinds].join(', ') || 'not allowed'),
    };
  },
};
