import { floorTo, nearest, roundUp } from '@/core/numbers';
import { sharing, type Body, type Catalogue, type Price } from '@/games/car-wars/design/body';
import { armourRow, MOUNTS, optionRow } from '@/games/car-wars/design/catalogue';
import { accessoryAmounts } from '@/games/car-wars/design/derive';
import {
  armourPrice,
  layerType,
  pointsAt,
  type ArmourRates,
} from '@/games/car-wars/design/ledger/armour';
import { BODY_WEIGHT } from '@/games/car-wars/design/ledger/crew';
import { piecePrice, times } from '@/games/car-wars/design/ledger/line';
import { isPod, PLANT_OPTIONS, VEHICLE_ACCESSORIES } from '@/games/car-wars/design/options';
import { thirdOf } from '@/games/car-wars/design/room';
import type { ArmourRow, MountRow } from '@/games/car-wars/design/rows';
import type { Armour, Hull } from '@/games/car-wars/design/schema';
import {
  CORNERS,
  FACINGS,
  HALVES,
  LAYERS,
  WALLS,
  wallsAt,
  type Facing,
  type Location,
  type Position,
} from '@/games/car-wars/design/terms';
import {
  accessoryRow,
  BODIES,
  bodyRow,
  chassisRow,
  EQUIPMENT,
  plantRow,
  PLANTS,
  suits,
} from './catalogue';
import type { BodyKind, BodyRow, EquipmentRow } from './rows';
import type { Sidecar, Wheeled } from './schema';
import { fittingType, isCar, wheelCount, wheelsetsOf } from './wheels';

interface Layout {
  noun: string;
  locations: readonly Location[];
  places: readonly Position[];
  skill?: string;
}

const CAR: Layout = {
  noun: 'car',
  locations: WALLS,
  places: [...FACINGS, ...CORNERS],
  skill: 'Driver',
};
const TRIKE: Layout = { noun: 'trike', locations: WALLS, places: FACINGS, skill: 'Cyclist' };
const LAYOUTS: Record<BodyKind, Layout> = {
  car: CAR,
  'race-car': CAR,
  trike: TRIKE,
  'reversed-trike': TRIKE,
  cycle: { noun: 'cycle', locations: wallsAt(HALVES), places: HALVES, skill: 'Cyclist' },
  sidecar: { noun: 'sidecar', locations: WALLS, places: [...HALVES, 'right'] },
};

/** All that a body turns on. */
interface Choices extends Pick<
  Wheeled,
  'body' | 'chassis' | 'carbonFrame' | 'streamlined' | 'sloped' | 'weighGear'
> {
  wheels: number;
  ramplates: number;
  hardtop: boolean;
}

/** The 150 cid engine's. */
const LEAST_SUPERCHARGED = 1900;
export const HARDTOP_POINTS = 20;
const SOLD_MOUNTS = MOUNTS.filter(({ builtIn }) => !builtIn);

/** As it stands in a sentence: "sedan", "luxury car", "Can-Am". */
export function bodyName({ id, name }: BodyRow): string {
  return id === 'formula-one' || id === 'can-am'
    ? name
    : name.toLowerCase().replace(/^(mid-sized|luxury|sprint)$/, '$& car');
}

function catalogueOf(row: BodyRow): Catalogue {
  const own = EQUIPMENT.filter(({ fits }) => fits.includes('vehicle'));
  // Cycles and trikes have a stealth mode of their own.
  const banned = [
    ...own.filter((each) => !suits(row, each)),
    ...(isCar(row) ? [] : [optionRow('stealth-mode')]),
  ];
  const options = (kind: 'electric' | 'gas') => [
    ...PLANT_OPTIONS[kind],
    ...EQUIPMENT.filter(({ fits }) =>
      fits.includes(kind === 'gas' ? 'gas-engine' : 'electric-plant'),
    ),
  ];
  const [electric, gas] = [options('electric'), options('gas')];
  const smallGas = gas.filter(({ id }) => id !== 'supercharger');
  return {
    plants: PLANTS.filter((plant) => suits(row, plant)),
    mounts: SOLD_MOUNTS,
    accessories: [...own, ...VEHICLE_ACCESSORIES].filter((each) => !banned.includes(each)),
    banned,
    banOf: (id) =>
      banned.some((each) => each.id === id) ? `it is not made for the ${bodyName(row)}` : undefined,
    plantRow,
    accessoryRow,
    plantOptions({ kind, powerFactors }) {
      if (kind === 'electric') return electric;
      return powerFactors < LEAST_SUPERCHARGED ? smallGas : gas;
    },
  };
}

const CATALOGUES = Object.fromEntries(BODIES.map((row) => [row.id, catalogueOf(row)]));

/** The largest capacity of this type that a body takes, if it takes any. */
function largestMount(row: BodyRow, mount: MountRow): number | undefined {
  if (mount.builtIn) return mount.id === row.builtInMount ? mount.capacity : undefined;
  if (isPod(mount)) return row.maxEwp;
  return mount.type === 'rocket-platform' ? row.maxRocketPlatform : row.maxTurret;
}

function mountPositions(row: BodyRow, mount: MountRow): Facing[] {
  if (largestMount(row, mount) === undefined) return [];
  return mount.positions.filter(
    (facing) => facing !== 'front' && (facing !== 'top' || row.kind !== 'cycle'),
  );
}

/** A carbon-aluminium frame makes a new price, of which chassis and suspension are percentages. */
export function bodyPrice({ carbonFrame }: Pick<Wheeled, 'carbonFrame'>, row: BodyRow): Price {
  const { costPct = 0, weightPct = 0 } = carbonFrame ? accessoryRow('carbon-aluminium-frame') : {};
  return {
    cost: row.cost * (1 + costPct / 100),
    weight: nearest(row.weight * (1 + weightPct / 100)),
  };
}

/** Streamlining or sloping leaves 90% of the spaces, and both together 85%. */
function usable({ streamlined, sloped }: Choices, spaces: number): number {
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

/** The body of a car, cycle or trike, or of its sidecar. */
export function wheeledBody(design: Wheeled, hull: Wheeled | Sidecar = design): Body {
  const { carbonFrame, streamlined, sloped, weighGear } = design;
  return bodyFor({
    body: hull.body,
    chassis: hull === design ? design.chassis : 'standard',
    ...{ carbonFrame, streamlined, sloped, weighGear },
    wheels: hull === design ? wheelCount(wheelsetsOf(design)) : 1,
    ramplates: hull.accessories.filter(({ part }) => part === 'ramplate').length,
    hardtop: has(hull, 'convertible-hardtop'),
  });
}

const bodyFor = sharing((design: Choices) => {
  const { wheels, ramplates } = design;
  const [row, chassis] = [bodyRow(design.body), chassisRow(design.chassis)];
  const { noun, locations, places, skill } = LAYOUTS[row.kind];
  const narrow = row.kind === 'cycle' || row.kind === 'sidecar';
  const [spaces, cargoSpaces] = [usable(design, row.spaces), usable(design, row.cargoSpaces)];
  const slopePct = design.sloped ? accessoryRow('sloped-armour').costPct : undefined;
  const armourCost = row.armourCost * (1 + (slopePct ?? 0) / 100);
  const rates = { armourCost, armourWeight: row.armourWeight, slopePct };

  const amounts: Body['accessoryAmounts'] = ({ part, count, armourType }, armour) => {
    const item = accessoryRow(part);
    const type = madeOf(item, armour, armourType);
    if (item.per === 'wheel') return times(count * wheels, item);
    if (item.per === 'point') return { ...piecePrice(item, type, count), spaces: 0 };
    if (item.per === '10-lb') return { ...times(count, item), spaces: roundUp(count / 10) };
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
        return times(count, accessoryAmounts(row, item));
    }
  };

  return {
    noun,
    name: bodyName(row),
    field: 'body',
    load: nearest(row.load * (1 + chassis.loadPct / 100)),
    joins: ['sidecar'],
    spaces,
    cargoSpaces,
    sideLimit: narrow ? Infinity : thirdOf(spaces + cargoSpaces),
    locations,
    armourCaps: design.hardtop ? { top: HARDTOP_POINTS } : undefined,
    ...rates,
    armourPrice(armour) {
      const plain = armourPrice(rates, armour);
      if (ramplates === 0) return plain;
      const ram = times(ramplates, ramplatePrice(rates, armour));
      return { cost: plain.cost + ram.cost, weight: plain.weight + ram.weight };
    },
    platingSpace: narrow ? 0.5 : 1,
    places,
    mountPositions: (mount) => mountPositions(row, mount),
    largestMount: (mount) => largestMount(row, mount) ?? 0,
    pairsMounts: true,
    sidesBearForward: noun === 'trike',
    dischargersPerSide: narrow ? 1 : 2,
    cornerSpaces: 2,
    skill: skill ? { name: skill, field: 'driverSkill' } : undefined,
    passengerSpaces: 1,
    pillions: Number(row.kind === 'cycle'),
    personWeight: (gear) => BODY_WEIGHT + (design.weighGear ? gear : 0),
    accessoryAmounts: amounts,
    usualGallons: isCar(row) ? 10 : 5,
    optionCount: ({ per }) => (per === 'wheel' ? wheels : 1),
    ...(CATALOGUES[row.id] as Catalogue),
  };
});
