import type { LedgerLine } from '@/core/ledger';
import { nearest } from '@/core/numbers';
import type { AccessoryRow, MountRow, PlantRow, Row } from './rows';
import type { Accessory, Armour, CrewMember, DrivingSkill, Plant } from './schema';
import type { Location, LocationId, Position, Role } from './terms';

export interface Price {
  cost: number;
  weight: number;
}

/** A price whose dollars and pounds come the same way, each rounded to the nearest. */
export function rounded(figure: (column: keyof Price) => number): Price {
  return { cost: nearest(figure('cost')), weight: nearest(figure('weight')) };
}

export interface Line extends LedgerLine<'cost' | 'weight' | 'spaces'> {
  /** It rides in the cargo area if there is room. */
  stowable?: boolean;
}
export type Amounts = Line['amounts'];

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
  /** The ruling that a suggested ban leads to. */
  banRuling?: string;
  plantRow: (part: Plant['part']) => PlantRow;
  plantOptions: (plant: PlantRow) => readonly AccessoryRow[];
  /** The row of any accessory or option, this kind's own included. */
  accessoryRow: (part: Accessory['part']) => AccessoryRow;
}

/** A way to share out armour. */
export interface Pattern {
  id: string;
  name: string;
  share: (location: Location) => number;
}

/**
 * All that the shared rules know of one hull's frame or body, as a design has fitted it.
 * It is the same object for as long as those choices stand: see `madeOnce`.
 */
export interface Body extends Catalogue {
  /** "car", "trike". */
  noun: string;
  /** As it stands in a sentence: "standard frame", "sedan". */
  name: string;
  /** The `data-field` where it is chosen. */
  field: string;
  /** The ledger's lines for the body itself. */
  lines: readonly Line[];
  /** Infinity where it has no limit of its own. */
  load: number;
  /** The weight that Fit armour keeps to besides, such as what can be towed. */
  fitWithin?: number;
  /** Every hull's weight counts against its load. */
  bearsAll?: boolean;
  /** The other hulls that a design with this body may hold, by their ids. */
  joins?: readonly string[];
  spaces: number;
  /** Room for passengers and luggage, but no part of the vehicle. */
  cargoSpaces: number;
  /** That room is in the open, and takes only reserved cargo. */
  openCargo?: boolean;
  /** The most spaces that may go to the weapons of one side, or of each half of it. */
  sideLimit: number;

  locations: readonly Location[];
  /** A location listed here takes at most so many points, all plastic. */
  armourCaps?: Record<LocationId, number>;
  /** For a point of plain plastic. */
  armourCost: number;
  armourWeight: number;
  /** The same, for the locations that differ from the rest. */
  armourRates?: Record<LocationId, Price>;
  /** What sloping has added to `armourCost`, as a percentage. */
  slopePct?: number;
  /** What some armour would come to, with all that is priced by its points, such as a ramplate. */
  armourPrice: (armour: Armour) => Price;
  /** Those that suit it, besides the patterns that suit any body. */
  patterns?: readonly Pattern[];
  /** What component armour takes. */
  platingSpace: number;

  /** Where a weapon may go without a mount. */
  places: readonly Position[];
  /** Where a mount may go. Nowhere, if the body takes none of its type. */
  mountPositions: (mount: MountRow) => readonly Position[];
  /** The largest capacity allowed for a mount of this type. */
  largestMount: (mount: MountRow) => number;
  /** A mount on the left or right needs its twin on the other side. */
  pairsMounts: boolean;
  /** In inches. Its diagonals bound the arcs. Hulls that are joined share one. */
  counter: { length: number; width: number };
  /** Its side weapons cover the front arc too. */
  sidesBearForward: boolean;
  dischargersPerSide: number;
  /** What each corner among its `places` holds. */
  cornerSpaces?: number;

  /** The skill that moves it, if it has a driver. A `rare` one is not everyone's, even at level 0. */
  skill?: { name: string; field: DrivingSkill; rare?: boolean };
  /** Passengers who take no space. */
  pillions: number;
  passengerSpaces: number;
  personWeight: (gearWeight: number, role?: Role) => number;

  /** The figures of a whole accessory, however many it is and however it is priced. */
  accessoryAmounts: (
    accessory: Omit<Accessory, 'key' | 'withPlant'>,
    armour: Armour,
  ) => Price & { spaces: number };
  /** The size of a new tank. */
  usualGallons: number;
  /** How many of a plant option are bought: one, or one for each wheel. */
  optionCount: (option: AccessoryRow) => number;
}

/** Makes each body once, so that whatever is memoised on a body outlasts an edit of the rest. */
export function madeOnce<Choices, Made extends Body>(
  make: (choices: Choices) => Made,
): typeof make {
  const made = new Map<string, Made>();
  return (choices) => {
    const key = JSON.stringify(choices);
    const body = made.get(key) ?? make(choices);
    made.set(key, body);
    return body;
  };
}

/** Null for someone who has not learnt to move it at all. */
export function drivingSkill({ skill }: Body, member: CrewMember): number | null {
  const level = skill && member[skill.field];
  return level === undefined ? 0 : level;
}
