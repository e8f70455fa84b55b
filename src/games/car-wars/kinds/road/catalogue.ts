import truckAccessories from '@data/car-wars/oversized/accessories.json';
import accessories from '@data/car-wars/wheeled/accessories.json';
import chassis from '@data/car-wars/wheeled/chassis.json';
import tyres from '@data/car-wars/wheeled/tyres.json';
import { customRow, withId } from '@/core/catalogue';
import { lookup, lookupsOver } from '@/games/car-wars/design/catalogue';
import type { Accessory } from '@/games/car-wars/design/schema';
import type {
  ChassisId,
  ChassisRow,
  EquipmentRow,
  RoadBodyRow,
  Suited,
  TyreRow,
  TyreSize,
} from './rows';

// JSON has no literal types. Each kind's catalogue.test.ts holds the tables to these shapes.
export const CHASSIS = chassis as ChassisRow[];
export const TYRES = tyres as TyreRow[];
/** Every accessory and option that only a vehicle on tyres may have. */
export const EQUIPMENT = [...accessories, ...truckAccessories] as EquipmentRow[];
/** In the order in which they compound. */
export const TYRE_OPTIONS: EquipmentRow[] = EQUIPMENT.filter(({ fits }) => fits.includes('tyre'));

/** A design's flags, each with the part that it buys. */
export const BODYWORK = [
  ['carbonFrame', 'carbon-aluminium-frame'],
  ['streamlined', 'streamlining'],
  ['sloped', 'sloped-armour'],
] as const;

const tyreById = lookup(TYRES, { cost: 0, weight: 0, dp: 0 });

export const accessoryRow: (part: Accessory['part']) => EquipmentRow = lookupsOver(
  [],
  EQUIPMENT,
).accessoryRow;

export function suits(body: RoadBodyRow, { vehicles, onlyOn, notOn }: Suited): boolean {
  return (
    (vehicles?.includes(body.kind) ?? true) &&
    (onlyOn?.includes(body.id) ?? true) &&
    !notOn?.includes(body.id)
  );
}

export function chassisRow(id: ChassisId): ChassisRow {
  return withId(CHASSIS, id);
}

export function tyreRow(part: string | Omit<TyreRow, 'id'>): TyreRow {
  return typeof part === 'string' ? tyreById(part) : customRow(part);
}

export function tyreOptions({ id }: TyreRow, size: TyreSize): EquipmentRow[] {
  const barred = [
    ...(id === 'plasticore' ? ['steelbelting', ...(size === 'truck' ? ['fireproofing'] : [])] : []),
    ...(id === 'plasticore' || size === 'truck' ? ['radial', 'off-road', 'racing-slick'] : []),
  ];
  return TYRE_OPTIONS.filter((option) => !barred.includes(option.id));
}
