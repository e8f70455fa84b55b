import { capitalised } from '@/core/format';

// A facing is a direction. A location is a thing to be hit. A position is where a part is fixed.

export const FACINGS = ['front', 'back', 'left', 'right', 'top', 'underbody'] as const;
export type Facing = (typeof FACINGS)[number];

export const OPPOSITE: Readonly<Record<Facing, Facing>> = {
  front: 'back',
  back: 'front',
  left: 'right',
  right: 'left',
  top: 'underbody',
  underbody: 'top',
};

export const HALVES = ['front', 'back'] as const;
export type Half = (typeof HALVES)[number];

export function isEnd(facing: Facing): facing is Half {
  return facing === 'front' || facing === 'back';
}

/** The whole of what faces one way or, on a long body, its front or back half. */
export interface Face {
  facing: Facing;
  half?: Half;
}

/** The key of a location's points in a hull's armour. Saves and fights hold it. */
export type LocationId = string;

export interface Location extends Face {
  id: LocationId;
  /** "Front", "Left back". */
  name: string;
  /** The one across from it, where a shot straight through would leave. */
  opposite?: LocationId;
  /** It is no wall of the hull, so only its own kind's rules strike it. */
  apart?: boolean;
}

export const CORNERS = ['front-left', 'front-right', 'back-left', 'back-right'] as const;
export type Corner = (typeof CORNERS)[number];

/** "left-back" is half of the left, while "back-left" is a corner. */
export type Position = Facing | Corner | `${Exclude<Facing, Half>}-${Half}`;

/** The positions of a long body, without its corners. */
export const HALVED: readonly Position[] = FACINGS.flatMap((facing): Position[] =>
  isEnd(facing) ? [facing] : HALVES.map((half) => `${facing}-${half}` as const),
);
export const POSITIONS: readonly Position[] = [...new Set([...FACINGS, ...CORNERS, ...HALVED])];

export function isCorner(position: Position): position is Corner {
  return CORNERS.some((corner) => corner === position);
}

const FACES = Object.fromEntries(
  POSITIONS.map((position) => {
    const [facing, second] = position.split('-');
    const corner = [{ facing }, { facing: second, half: facing }];
    return [position, isCorner(position) ? corner : [{ facing, half: second }]];
  }),
) as Record<Position, [Face, ...Face[]]>;

/** The face that a position is on. A corner is on two: its end, and then its flank. */
export function facesAt(position: Position): readonly [Face, ...Face[]] {
  return FACES[position];
}

/** The way that a position looks. A corner looks the way of its end. */
export function facingAt(position: Position): Facing {
  return FACES[position][0].facing;
}

function overlap(one: Face, other: Face): boolean {
  return one.facing === other.facing && (!one.half || !other.half || one.half === other.half);
}

export function isOn(position: Position, face: Face): boolean {
  return FACES[position].some((own) => overlap(own, face));
}

/** The same position on the other flank, for one on the left or right. */
export function mirrored(position: Position): Position | undefined {
  const facing = facingAt(position);
  if (facing !== 'left' && facing !== 'right') return undefined;
  return position.replace(facing, OPPOSITE[facing]) as Position;
}

/** "left", "back left". */
export function positionName(position: Position): string {
  return position.replace('-', ' ');
}

/** A hull's walls, one for each of these positions. */
export function wallsAt(positions: readonly Position[]): Location[] {
  return positions.map((id) => {
    const [face] = FACES[id];
    const across = { ...face, facing: OPPOSITE[face.facing] };
    const opposite = positions.find((other) => isOn(other, across));
    return { ...face, id, name: capitalised(positionName(id)), opposite };
  });
}

/** The six locations that most bodies have. */
export const WALLS: readonly Location[] = wallsAt(FACINGS);

/** The walls that a face covers: none where a body is open, and two where it is in halves. */
export function wallsOn(locations: readonly Location[], face: Face): Location[] {
  return locations.filter((location) => !location.apart && overlap(location, face));
}

export const LAYERS = ['metal', 'plastic'] as const;
export const ROLES = ['driver', 'gunner', 'passenger'] as const;
export const INTERIOR = ['plant', 'crew', 'cargo'] as const;

export type Layer = (typeof LAYERS)[number];
export type Role = (typeof ROLES)[number];
export type InteriorLocation = (typeof INTERIOR)[number];

export const CATEGORY_NAMES = {
  'small-bore': 'Small-bore guns',
  'large-bore': 'Large-bore guns',
  'one-shot-rocket': 'One-shot rockets',
  'rocket-launcher': 'Rocket launchers',
  laser: 'Lasers',
  sonic: 'Sonic cannons',
  flamethrower: 'Flamethrowers',
  'dropped-gas': 'Dropped gases',
  'dropped-liquid': 'Dropped liquids',
  'dropped-solid': 'Dropped solids',
  discharger: 'Dischargers',
  'mounted-accessory': 'Searchlights and cameras',
} as const;
export type Category = keyof typeof CATEGORY_NAMES;
export const CATEGORIES = Object.keys(CATEGORY_NAMES) as Category[];

export const MOUNT_TYPE_NAMES = {
  turret: 'turret',
  'pop-up-turret': 'pop-up turret',
  cupola: 'cupola',
  'pop-up-cupola': 'pop-up cupola',
  sponson: 'sponson',
  ewp: 'EWP',
  'rocket-ewp': 'rocket EWP',
  'rocket-platform': 'rocket platform',
  'pintle-mount': 'pintle mount',
} as const;
export type MountType = keyof typeof MOUNT_TYPE_NAMES;
export const MOUNT_TYPES = Object.keys(MOUNT_TYPE_NAMES) as MountType[];

export const BOOK_NAMES = {
  classic: 'Car Wars Classic',
  compendium: 'Compendium',
  uacfh: 'Uncle Albert’s Catalog From Hell',
  pyramid: 'Pyramid',
  other: 'Other',
} as const;
export type Book = keyof typeof BOOK_NAMES;
export const BOOKS = Object.keys(BOOK_NAMES) as Book[];
