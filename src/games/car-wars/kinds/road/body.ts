import { customRow } from '@/core/catalogue';
import { bracketed } from '@/core/format';
import { floorTo, nearest, roundUp, sumBy } from '@/core/numbers';
import type { Body, Catalogue, Price } from '@/games/car-wars/design/body';
import { armourRow, MOUNTS } from '@/games/car-wars/design/catalogue';
import { accessoryAmounts, type HullFigures } from '@/games/car-wars/design/derive';
import type { BodyChoice } from '@/games/car-wars/design/kind';
import { armourPrice, layerType, pointsAt, type ArmourRates } from '@/games/car-wars/design/armour';
import {
  BODY_WEIGHT,
  boosterAmounts,
  piecePrice,
  times,
  type Line,
} from '@/games/car-wars/design/ledger';
import { isPod, PLANT_OPTIONS, VEHICLE_ACCESSORIES } from '@/games/car-wars/design/options';
import { thirdOf } from '@/games/car-wars/design/room';
import type { ArmourRow, MountRow, PlantRow } from '@/games/car-wars/design/rows';
import type { Armour, Hull } from '@/games/car-wars/design/schema';
import {
  CORNERS,
  facingAt,
  LAYERS,
  POSITIONS,
  type Location,
  type LocationId,
} from '@/games/car-wars/design/terms';
import {
  accessoryRow,
  chassisRow,
  EQUIPMENT,
  type ChassisRow,
  type EquipmentRow,
  type RoadBodyRow,
} from './catalogue';
import type { Bodywork, RoadVehicle } from './schema';
import { fittingType } from './wheels';

const SOLD_MOUNTS = MOUNTS.filter(({ builtIn }) => !builtIn);

/** The largest capacity of this type that a body takes, if it takes any. */
function largestMount(row: RoadBodyRow, mount: MountRow): number | undefined {
  if (mount.builtIn) return mount.id === row.builtInMount ? mount.capacity : undefined;
  if (isPod(mount)) return row.maxEwp;
  return mount.type === 'rocket-platform' ? row.maxRocketPlatform : row.maxTurret;
}

/** A carbon-aluminium frame makes a new price, of which chassis and suspension are percentages. */
export function bodyPrice({ carbonFrame }: Bodywork, row: RoadBodyRow): Price {
  const { costPct = 0, weightPct = 0 } = carbonFrame ? accessoryRow('carbon-aluminium-frame') : {};
  return {
    cost: row.cost * (1 + costPct / 100),
    weight: nearest(row.weight * (1 + weightPct / 100)),
  };
}

/** Streamlining or sloping leaves 90% of the spaces, and both together 85%. */
function usable({ streamlined, sloped }: Bodywork, spaces: number): number {
  if (!streamlined && !sloped) return spaces;
  return floorTo(1, spaces * (streamlined && sloped ? 0.85 : 0.9));
}

/** The front armour's price, both layers, by the ramplate's percentages. */
function ramplatePrice(rates: ArmourRates, armour: Armour): Price {
  const { costPct = 0, weightPct = 0 } = accessoryRow('ramplate');
  const front = { cost: 0, weight: 0 };
  for (const layer of LAYERS) {
    const { costFactor, weightFactor } = layerType(armour, layer);
    front.cost += pointsAt(armour, layer, 'front') * rates.armourCost * costFactor;
    front.weight += pointsAt(armour, layer, 'front') * rates.armourWeight * weightFactor;
  }
  return {
    cost: nearest((front.cost * costPct) / 100),
    weight: nearest((front.weight * weightPct) / 100),
  };
}

/** The armour that an accessory is made of. */
export function madeOf(item: EquipmentRow, armour: Armour, chosen?: string): ArmourRow {
  if (item.armourType === 'matching') return fittingType(armour, chosen);
  if (item.armourType === 'metal') return layerType(armour, 'metal');
  if (item.armourType !== 'chosen') return armourRow('plastic');
  return chosen ? armourRow(chosen) : layerType(armour, 'plastic');
}

export function has({ accessories }: Hull, ...ids: string[]): boolean {
  return accessories.some(({ part }) => typeof part === 'string' && ids.includes(part));
}

export const HARDTOP_POINTS = 20;

/** A catalogue body's row, with any figures of the player's own in place of its own. */
export function customised<Row extends RoadBodyRow>(
  row: Row,
  { customBody }: Pick<Bodywork, 'customBody'>,
): Row {
  return customBody
    ? { ...row, ...customRow(customBody), id: row.id, load: customBody.load ?? Infinity }
    : row;
}

/** All that a body turns on. */
export interface BodyChoices extends Bodywork, Pick<RoadVehicle, 'chassis' | 'weighGear'> {
  wheels: number;
  ramplates: number;
  hardtop: boolean;
}

export function choicesOf(
  bodywork: Bodywork & Pick<RoadVehicle, 'chassis' | 'weighGear'>,
  hull: Hull,
  wheels: number,
): BodyChoices {
  const { body, customBody, chassis, carbonFrame, streamlined, sloped, weighGear } = bodywork;
  return {
    ...{ body, customBody, chassis, carbonFrame, streamlined, sloped, weighGear, wheels },
    ramplates: hull.accessories.filter(({ part }) => part === 'ramplate').length,
    hardtop: has(hull, 'convertible-hardtop'),
  };
}

/** A car's body on any row and any walls, for each kind to add to and differ from. */
export function roadBody(
  design: BodyChoices,
  row: RoadBodyRow,
  locations: readonly Location[],
  ownRates?: Record<LocationId, Price>,
): Omit<Body, 'noun' | 'name' | keyof Catalogue> {
  const { wheels, ramplates } = design;
  const chassis = chassisRow(design.chassis);
  const [spaces, cargoSpaces] = [usable(design, row.spaces), usable(design, row.cargoSpaces)];
  const slopePct = design.sloped ? accessoryRow('sloped-armour').costPct : undefined;
  const slope = 1 + (slopePct ?? 0) / 100;
  const armourRates =
    ownRates &&
    Object.fromEntries(
      Object.entries(ownRates).map(([at, { cost, weight }]) => [
        at,
        { cost: cost * slope, weight },
      ]),
    );
  const rates = {
    armourCost: row.armourCost * slope,
    armourWeight: row.armourWeight,
    armourRates,
    slopePct,
  };
  const walls = POSITIONS.filter((position) => locations.some(({ id }) => id === position));

  const amounts: Body['accessoryAmounts'] = ({ part, count, short, model, armourType }, armour) => {
    const item = accessoryRow(part);
    const type = madeOf(item, armour, armourType);
    if (item.per === 'wheel') return times(count * wheels, item);
    if (item.per === 'point') return { ...piecePrice(item, type, count), spaces: 0 };
    if (item.per === '10-lb') return boosterAmounts(item, { count, short });
    if (item.weightPoints) {
      const rate = item.id === 'fake-ramplate' ? rates.armourCost : row.armourCost;
      return times(count, {
        cost: item.cost + nearest((item.costPoints ?? 0) * rate * type.costFactor),
        weight: nearest(item.weightPoints * row.armourWeight * type.weightFactor),
        spaces: item.spaces,
      });
    }
    switch (item.id) {
      case 'ramplate':
        return times(count, ramplatePrice(rates, armour));
      case 'heavy-duty-transmission':
        return times(count, {
          ...item,
          cost: nearest(bodyPrice(design, row).cost * (1 + chassis.costPct / 100)),
        });
      case 'convertible-hardtop':
        return times(count, { ...item, spaces: row.id === 'pickup' ? 2 : roundUp(spaces / 6) });
      default:
        return times(count, accessoryAmounts(row, item, model));
    }
  };

  return {
    field: 'body',
    load: nearest(row.load * (1 + chassis.loadPct / 100)),
    spaces,
    cargoSpaces,
    sideLimit: thirdOf(spaces + cargoSpaces),
    locations,
    armourCaps: design.hardtop ? { top: HARDTOP_POINTS } : undefined,
    ...rates,
    armourPrice(armour) {
      const plain = armourPrice(rates, armour);
      if (ramplates === 0) return plain;
      const ram = times(ramplates, ramplatePrice(rates, armour));
      return { cost: plain.cost + ram.cost, weight: plain.weight + ram.weight };
    },
    platingSpace: 1,
    places: [...walls, ...CORNERS],
    mountPositions: (mount) =>
      largestMount(row, mount) === undefined
        ? []
        : mount.positions.flatMap((facing) =>
            walls.filter((wall) => facing !== 'front' && facingAt(wall) === facing),
          ),
    largestMount: (mount) => largestMount(row, mount) ?? 0,
    pairsMounts: true,
    counter: { length: 1, width: 1 / 2 },
    sidesBearForward: false,
    dischargersPerSide: 2,
    cornerSpaces: 2,
    passengerSpaces: 1,
    pillions: 0,
    personWeight: (gear) => BODY_WEIGHT + (design.weighGear ? gear : 0),
    accessoryAmounts: amounts,
    usualGallons: 10,
    optionCount: ({ per }) => (per === 'wheel' ? wheels : 1),
  };
}

/** The accessories that a body takes, given which of those for vehicles on tyres suit it. */
export function accessoriesFor(
  name: string,
  takes: (row: EquipmentRow) => boolean,
): Pick<Catalogue, 'mounts' | 'accessories' | 'banned' | 'banOf' | 'accessoryRow'> {
  const all = [...EQUIPMENT.filter(({ fits }) => fits.includes('vehicle')), ...VEHICLE_ACCESSORIES];
  const banned = all.filter((row) => !takes(row));
  return {
    mounts: SOLD_MOUNTS,
    accessories: all.filter(takes),
    banned,
    banOf: (id) =>
      banned.some((row) => row.id === id) ? `it is not made for the ${name}` : undefined,
    accessoryRow,
  };
}

/** Every option for a kind of plant, whatever the body. */
export function plantOptionsOf(kind: PlantRow['kind']): EquipmentRow[] {
  const host = kind === 'gas' ? 'gas-engine' : 'electric-plant';
  return [...PLANT_OPTIONS[kind], ...EQUIPMENT.filter(({ fits }) => fits.includes(host))];
}

/** The body, and each of these rows as a percentage of its price, under the field that buys it. */
export function bodyLines(
  bodywork: Bodywork,
  row: RoadBodyRow,
  shares: Record<string, { name: string; costPct?: number }>,
): Line[] {
  const price = bodyPrice(bodywork, row);
  const detail = bodywork.carbonFrame ? 'carbon-aluminium frame' : undefined;
  const all = { ...shares, ...(bodywork.streamlined && { body: accessoryRow('streamlining') }) };
  return [
    { name: row.name, detail, field: 'body', amounts: price },
    ...Object.entries(all).map(([field, { name, costPct = 0 }]) => ({
      name,
      field,
      amounts: { cost: nearest((price.cost * costPct) / 100) },
    })),
  ];
}

/** Reserved cargo rides on a car-top carrier before it takes any space inside. */
export function roofRackLines({ accessories, cargo }: Hull): Line[] {
  const room = sumBy(accessories, ({ part }) => accessoryRow(part).holds ?? 0);
  const spaces = -Math.min(room, cargo.spaces);
  return spaces < 0
    ? [{ name: 'On the carrier', field: 'cargo', amounts: { spaces }, stowable: true }]
    : [];
}

export type Coupling = 'fifth-wheel' | 'hitch';

/** The heaviest trailer that a vehicle's hitch bears. Nought if it has none. */
export function hitchLimit(hulls: readonly HullFigures[]): number {
  return Math.max(
    0,
    ...hulls.flatMap(({ hull }) =>
      hull.accessories.map(({ part }) => accessoryRow(part).towLimit ?? 0),
    ),
  );
}

/** Any of these adds 1 to the handling class above 60 mph. */
export const AIRFOILS: string[] = [
  'spoiler',
  'airdam',
  'metal-spoiler',
  'metal-airdam',
  'cycle-windshell',
];

interface RankedChoice extends BodyChoice<RoadVehicle> {
  changes: number;
  cost: number;
}

/** A body and chassis in place of a design's own, named by what changes: `also`, if anything else does. */
export function bodyChoice(
  design: RoadVehicle,
  body: RoadBodyRow,
  name: string,
  chassis: ChassisRow,
  also: string | false = false,
): RankedChoice {
  const changes = [
    body.id !== design.body && name,
    chassis.id !== design.chassis && chassis.name.toLowerCase(),
    also,
  ].filter((change) => change !== false);
  return {
    name: bracketed(changes[0] ?? name, changes.slice(1)),
    changes: changes.length,
    cost: body.cost * (100 + chassis.costPct),
    fit: (draft) => Object.assign(draft, { body: body.id, chassis: chassis.id }),
  };
}

export function byLeastChange(a: Omit<RankedChoice, 'fit'>, b: Omit<RankedChoice, 'fit'>): number {
  return a.changes - b.changes || a.cost - b.cost;
}
