import { customRow } from '@/core/catalogue';
import { bracketed } from '@/core/format';
import { floorTo, nearest, roundUp, sumBy } from '@/core/numbers';
import { rounded, type Body, type Line, type Price } from '@/games/car-wars/design/body';
import { armourRow, boughtFor, MOUNTS } from '@/games/car-wars/design/catalogue';
import {
  hullFigures,
  type HullFigures,
  type HullId,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import type { BodyChoice } from '@/games/car-wars/design/kind';
import { armourPrice, layerType, pointsAt, type ArmourRates } from '@/games/car-wars/design/armour';
import {
  accessoryAmounts,
  BODY_WEIGHT,
  boosterPrice,
  lineOf,
  piecePrice,
  times,
} from '@/games/car-wars/design/ledger';
import { isPod, PLANT_OPTIONS, VEHICLE_ACCESSORIES } from '@/games/car-wars/design/options';
import { boosterSpaces, has, thirdOf } from '@/games/car-wars/design/room';
import type { ArmourRow, MountRow, PlantRow } from '@/games/car-wars/design/rows';
import type { Armour, Hull } from '@/games/car-wars/design/schema';
import {
  CORNERS,
  facingAt,
  FACINGS,
  LAYERS,
  POSITIONS,
  type Layer,
} from '@/games/car-wars/design/terms';
import {
  accessoryRow,
  chassisRow,
  EQUIPMENT,
  type ChassisId,
  type ChassisRow,
  type EquipmentRow,
  type RoadBodyRow,
} from './catalogue';
import type { Bodywork, RoadVehicle } from './schema';
import { fittingType, spareLine, spareSize, wheelLines, type Wheelset } from './wheels';

const SOLD_MOUNTS = MOUNTS.filter(({ builtIn }) => !builtIn);

/** The largest capacity of this type that a body takes, if it takes any. */
function largestMount(row: RoadBodyRow, mount: MountRow): number | undefined {
  if (mount.builtIn) return mount.id === row.builtInMount ? mount.capacity : undefined;
  if (isPod(mount)) return row.maxEwp;
  return mount.type === 'rocket-platform' ? row.maxRocketPlatform : row.maxTurret;
}

/** A carbon-aluminium frame makes a new price, of which chassis and suspension are percentages. */
function bodyPrice({ carbonFrame }: Bodywork, row: RoadBodyRow): Price {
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
function ramplatePrice({ armourCost, armourWeight }: ArmourRates, armour: Armour): Price {
  const [ramplate, point] = [accessoryRow('ramplate'), { cost: armourCost, weight: armourWeight }];
  return rounded((column) => {
    const factor = (layer: Layer) => layerType(armour, layer)[`${column}Factor`];
    const front = sumBy(
      LAYERS,
      (layer) => pointsAt(armour, layer, 'front') * point[column] * factor(layer),
    );
    return (front * (ramplate[`${column}Pct`] ?? 0)) / 100;
  });
}

/** The armour that an accessory is made of. */
export function madeOf(item: EquipmentRow, armour: Armour, chosen?: string): ArmourRow {
  if (item.armourType === 'matching') return fittingType(armour, chosen);
  if (item.armourType === 'metal') return layerType(armour, 'metal');
  if (item.armourType !== 'chosen') return armourRow('plastic');
  return chosen ? armourRow(chosen) : layerType(armour, 'plastic');
}

export const HARDTOP_POINTS = 20;

/** A catalogue body's row, with any figures of the player's own in place of its own. */
export function customised<Row extends RoadBodyRow>(
  row: Row,
  { customBody }: Pick<Bodywork, 'customBody'>,
): Row {
  if (!customBody) return row;
  return { ...row, ...customRow(customBody), id: row.id, load: customBody.load ?? Infinity };
}

/** All that a body turns on. */
export interface BodyChoices extends Bodywork, Pick<RoadVehicle, 'chassis' | 'weighGear'> {
  wheels: number;
  ramplates: number;
  hardtop: boolean;
}

export function choicesOf(
  hull: Hull & Bodywork & Pick<RoadVehicle, 'chassis' | 'weighGear'>,
  wheels: number,
): BodyChoices {
  const { body, customBody, chassis, carbonFrame, streamlined, sloped, weighGear } = hull;
  return {
    ...{ body, customBody, chassis, carbonFrame, streamlined, sloped, weighGear, wheels },
    ramplates: hull.accessories.filter(({ part }) => part === 'ramplate').length,
    hardtop: has(hull, 'convertible-hardtop'),
  };
}

/** As it stands in a sentence: "sedan", "luxury car", "Can-Am". */
export function bodyName({ id, name, origin }: RoadBodyRow): string {
  if (origin || id === 'formula-one' || id === 'can-am') return name;
  return name.toLowerCase().replace(/^(mid-sized|luxury|sprint)$/, '$& car');
}

export interface RoadBody<Row extends RoadBodyRow = RoadBodyRow> extends Body {
  /** With any figures of the player's own. */
  row: Row;
}

/** What a kind says of any body of its own. */
interface KindOfBody extends Pick<Body, 'noun' | 'locations' | 'lines' | 'plants' | 'plantRow'> {
  takes: (accessory: EquipmentRow) => boolean;
  takesOption: (option: EquipmentRow, plant: PlantRow) => boolean;
}

const ROAD_ACCESSORIES = [...boughtFor(EQUIPMENT, 'vehicle'), ...VEHICLE_ACCESSORIES];
const ROAD_PLANT_OPTIONS = {
  electric: [...PLANT_OPTIONS.electric, ...boughtFor(EQUIPMENT, 'electric-plant')],
  gas: [...PLANT_OPTIONS.gas, ...boughtFor(EQUIPMENT, 'gas-engine')],
};

/** A car's body on any row and any walls, for each kind to add to and differ from. */
export function roadBody<Row extends RoadBodyRow>(
  design: BodyChoices,
  row: Row,
  { takes, takesOption, ...kind }: KindOfBody,
): RoadBody<Row> {
  const { wheels, ramplates } = design;
  const [name, chassis] = [bodyName(row), chassisRow(design.chassis)];
  const [spaces, cargoSpaces] = [usable(design, row.spaces), usable(design, row.cargoSpaces)];
  const slopePct = design.sloped ? accessoryRow('sloped-armour').costPct : undefined;
  const slope = 1 + (slopePct ?? 0) / 100;
  const box = row.box && { ...row.box, cost: row.box.cost * slope };
  const rates = {
    armourCost: row.armourCost * slope,
    armourWeight: row.armourWeight,
    armourRates: box && Object.fromEntries(FACINGS.map((at) => [at, box])),
    slopePct,
  };
  const walls = POSITIONS.filter((position) => kind.locations.some(({ id }) => id === position));
  const banned = ROAD_ACCESSORIES.filter((item) => !takes(item));

  const amountsOfOne = (item: EquipmentRow, armour: Armour, type: ArmourRow, model?: string) => {
    const { id, cost, costPoints = 0, weightPoints } = item;
    if (item.per === 'wheel') return times(wheels, item);
    if (weightPoints) {
      const rate = id === 'fake-ramplate' ? rates.armourCost : row.armourCost;
      const weight = nearest(weightPoints * row.armourWeight * type.weightFactor);
      return { ...item, cost: cost + nearest(costPoints * rate * type.costFactor), weight };
    }
    if (id === 'ramplate') return ramplatePrice(rates, armour);
    if (id === 'heavy-duty-transmission')
      return { ...item, cost: nearest(bodyPrice(design, row).cost * (1 + chassis.costPct / 100)) };
    if (id === 'convertible-hardtop')
      return { ...item, spaces: row.id === 'pickup' ? 2 : roundUp(spaces / 6) };
    return accessoryAmounts(row, item, model);
  };

  return {
    ...kind,
    row,
    name,
    field: 'body',
    mounts: SOLD_MOUNTS,
    accessories: ROAD_ACCESSORIES.filter(takes),
    banned,
    banOf: (id) =>
      banned.some((item) => item.id === id) ? `it is not made for the ${name}` : undefined,
    accessoryRow,
    plantOptions: (plant) =>
      ROAD_PLANT_OPTIONS[plant.kind].filter((option) => takesOption(option, plant)),
    load: nearest(row.load * (1 + chassis.loadPct / 100)),
    spaces,
    cargoSpaces,
    sideLimit: thirdOf(spaces + cargoSpaces),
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
      mount.positions
        .filter((facing) => facing !== 'front' && largestMount(row, mount) !== undefined)
        .flatMap((facing) => walls.filter((wall) => facingAt(wall) === facing)),
    largestMount: (mount) => largestMount(row, mount) ?? 0,
    pairsMounts: true,
    counter: { length: 1, width: 1 / 2 },
    sidesBearForward: false,
    dischargersPerSide: 2,
    cornerSpaces: 2,
    passengerSpaces: 1,
    pillions: 0,
    personWeight: (gear) => BODY_WEIGHT + (design.weighGear ? gear : 0),
    accessoryAmounts(accessory, armour) {
      const { part, count, model, armourType } = accessory;
      const item = accessoryRow(part);
      const type = madeOf(item, armour, armourType);
      if (item.per === 'point') return { ...piecePrice(item, type, count), spaces: 0 };
      if (item.per === '10-lb')
        return { ...boosterPrice(item, accessory), spaces: boosterSpaces(accessory) };
      return times(count, amountsOfOne(item, armour, type, model));
    },
    usualGallons: 10,
    optionCount: ({ per }) => (per === 'wheel' ? wheels : 1),
  };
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
    ...Object.entries(all).map(([field, share]) =>
      lineOf(share, { field }, { cost: nearest((price.cost * (share.costPct ?? 0)) / 100) }),
    ),
  ];
}

export interface RoadHull<Row extends RoadBodyRow = RoadBodyRow> extends HullFigures {
  /** A sidecar or a carrier has only some of a vehicle's fields. */
  hull: Hull & Partial<RoadVehicle>;
  body: RoadBody<Row>;
  wheelsets: Wheelset[];
}

export type RoadFigures = VehicleFigures<RoadHull>;

/** Adds up a hull with its tyres, guards, hubs and spares, and its kind's `own` lines. */
export function roadHull<Row extends RoadBodyRow>(
  id: HullId,
  hull: RoadHull['hull'],
  body: RoadBody<Row>,
  wheelsets: Wheelset[],
  own: Line[] = [],
): RoadHull<Row> {
  const { armour, spares = [], accessories, cargo } = hull;
  const lines = [
    ...wheelsets.flatMap((wheelset) => wheelLines(wheelset, armour)),
    ...spares.map((spare) => spareLine(spare, spareSize(wheelsets))),
    ...own,
  ];
  // Reserved cargo rides on a car-top carrier before it takes any space inside.
  const spaces = -Math.min(
    cargo.spaces,
    sumBy(accessories, ({ part }) => accessoryRow(part).holds ?? 0),
  );
  if (spaces < 0)
    lines.push({ name: 'On the carrier', field: 'cargo', amounts: { spaces }, stowable: true });
  return Object.assign(hullFigures(id, hull, body, lines), { hull, body, wheelsets });
}

export function hasHitch({ accessories }: Hull): boolean {
  return accessories.some(({ part }) => accessoryRow(part).towLimit);
}

/** Any of these adds 1 to the handling class above 60 mph. */
export const AIRFOILS: string[] = [
  'spoiler',
  'airdam',
  'metal-spoiler',
  'metal-airdam',
  'cycle-windshell',
];

/**
 * Each of these bodies on each chassis that it takes, named by what changes and least change first.
 * A design with figures of its own keeps its body. `also` is what else one of them would change.
 */
export function bodyChoicesAmong<Design extends RoadVehicle, Row extends RoadBodyRow>(
  design: Design,
  bodies: Row[],
  chassisFor: (body: Row) => ChassisRow[],
  also?: (body: Row, chassis: ChassisId) => BodyChoice<Design> | undefined,
): BodyChoice<Design>[] {
  const choice = (body: Row, chassis: ChassisRow) => {
    const extra = also?.(body, chassis.id);
    const changes = [
      body.id !== design.body && bodyName(body),
      chassis.id !== design.chassis && chassis.name.toLowerCase(),
      extra?.name,
    ].filter(Boolean);
    return {
      name: bracketed(changes[0] || bodyName(body), changes.slice(1)),
      changes: changes.length,
      cost: body.cost * (100 + chassis.costPct),
      fit(draft: Design) {
        Object.assign(draft, { body: body.id, chassis: chassis.id });
        extra?.fit(draft);
      },
    };
  };
  return bodies
    .filter(({ id }) => !design.customBody || id === design.body)
    .flatMap((body) => chassisFor(body).map((chassis) => choice(body, chassis)))
    .sort((a, b) => a.changes - b.changes || a.cost - b.cost);
}
