export const SIDES = ['front', 'back', 'left', 'right', 'top', 'underbody'] as const;
export const LEGS = ['leftLeg', 'rightLeg'] as const;
/** Every place that any vehicle has armour. A body says which are its own. */
export const LOCATIONS = [...SIDES, ...LEGS] as const;
export const LAYERS = ['metal', 'plastic'] as const;
export const CORNERS = ['front-left', 'front-right', 'back-left', 'back-right'] as const;
export const POSITIONS = [...SIDES, ...CORNERS] as const;
export const ROLES = ['driver', 'gunner', 'passenger'] as const;
export const INTERIOR = ['plant', 'crew', 'cargo'] as const;

export type Side = (typeof SIDES)[number];
export type Leg = (typeof LEGS)[number];
export type Location = (typeof LOCATIONS)[number];
export type Layer = (typeof LAYERS)[number];
export type Position = (typeof POSITIONS)[number];
export type Role = (typeof ROLES)[number];
export type InteriorLocation = (typeof INTERIOR)[number];

export const LOCATION_NAMES: Record<Location, string> = {
  front: 'Front',
  back: 'Back',
  left: 'Left',
  right: 'Right',
  top: 'Top',
  underbody: 'Underbody',
  leftLeg: 'Left leg',
  rightLeg: 'Right leg',
};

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

/** The side itself, or a corner's end and then its flank. */
export function sidesAt(position: Position): [Side, ...Side[]] {
  return position.split('-') as [Side, ...Side[]];
}

export function perLocation<Value>(
  valueAt: (location: Location) => Value,
): Record<Location, Value> {
  const entries = LOCATIONS.map((location) => [location, valueAt(location)]);
  return Object.fromEntries(entries) as Record<Location, Value>;
}
