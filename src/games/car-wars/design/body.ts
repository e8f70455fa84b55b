import type { AccessoryRow, MountRow, PlantRow, Row } from './rows';
import type { Accessory, Armour, CrewMember, Plant } from './schema';
import type { Location, Position, Side } from './terms';

export interface Price {
  cost: number;
  weight: number;
}

/** The parts that differ from one kind of vehicle to another. */
export interface Catalogue {
  plants: readonly PlantRow[];
  mounts: readonly MountRow[];
  /** What may be bought for the vehicle itself. */
  accessories: readonly AccessoryRow[];
  /** Known by name, so that a search or a pasted design can be told why not. */
  banned: readonly Row[];
  /** Why a part is banned, if it is. */
  banOf: (id: string) => string | undefined;
  plantRow: (part: Plant['part']) => PlantRow;
  plantOptions: (plant: PlantRow) => readonly AccessoryRow[];
  /** The row of any accessory or option, this kind's own included. */
  accessoryRow: (part: Accessory['part']) => AccessoryRow;
}

/** All that the shared rules know of a frame, a car's body or a sidecar, as a design has fitted it. */
export interface Body extends Catalogue {
  /** "walker", "car", "sidecar". */
  noun: string;
  /** As it stands in a sentence: "standard frame", "sedan". */
  name: string;
  /** The `data-field` where it is chosen. */
  field: string;
  load: number;
  spaces: number;
  /** Room for passengers and luggage, but no part of the vehicle. */
  cargoSpaces: number;
  /** The most spaces that may go to the weapons of one side. */
  sideLimit: number;

  locations: readonly Location[];
  legDp?: number;
  /** A location listed here takes at most so many points, all plastic. */
  armourCaps?: Partial<Record<Location, number>>;
  /** For a point of plain plastic. */
  armourCost: number;
  armourWeight: number;
  /** What sloping has added to `armourCost`, as a percentage. */
  slopePct?: number;
  /** What some armour would come to, with all that is priced by its points, such as a ramplate. */
  armourPrice: (armour: Armour) => Price;
  /** What component armour takes. */
  platingSpace: number;

  /** Where a weapon may go without a mount. */
  places: readonly Position[];
  /** Where a mount may go. Nowhere, if the body takes none of its type. */
  mountPositions: (mount: MountRow) => readonly Side[];
  /** The largest capacity allowed for a mount of this type. */
  largestMount: (mount: MountRow) => number;
  /** A mount on the left or right needs its twin on the other side. */
  pairsMounts: boolean;
  /** Its side weapons cover the front arc too. */
  sidesBearForward: boolean;
  dischargersPerSide: number;

  /** The skill that moves it. A sidecar has no driver, and so none. */
  skill?: { name: string; field: 'walkerSkill' | 'driverSkill' };
  /** Passengers who take no space. */
  pillions: number;
  personWeight: (gearWeight: number) => number;

  /** The figures of a whole accessory, however many it is and however it is priced. */
  accessoryAmounts: (accessory: Omit<Accessory, 'key' | 'withPlant'>) => Price & { spaces: number };
  /** The size of a new tank. */
  usualGallons: number;
  /** How many of a plant option are bought: one, or one for each wheel. */
  optionCount: (option: AccessoryRow) => number;
}

/** Null for someone who has not learnt to move it at all. */
export function drivingSkill({ skill }: Body, member: CrewMember): number | null {
  const level = skill && member[skill.field];
  return level === undefined ? 0 : level;
}
