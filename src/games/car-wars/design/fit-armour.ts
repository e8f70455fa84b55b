import { sumBy } from '@/core/numbers';
import type { Body } from './body';
import { hullFiguresOf, type HullId, type VehicleFigures } from './derive';
import { layerPoints } from './ledger/armour';
import { heaviestForAcceleration, heaviestForSpeed, type Drive } from './performance';
import { limits, type Armour } from './schema';
import { LAYERS, perLocation, type Layer, type Location } from './terms';

/** Each location's share. */
const PATTERNS = {
  even: perLocation(() => 1),
  'front-heavy': {
    front: 10,
    back: 3,
    left: 6,
    right: 6,
    top: 3,
    underbody: 2,
    leftLeg: 6,
    rightLeg: 6,
  },
  'legs-first': {
    front: 6,
    back: 3,
    left: 5,
    right: 5,
    top: 3,
    underbody: 3,
    leftLeg: 10,
    rightLeg: 10,
  },
} satisfies Record<string, Record<Location, number>>;

export type Pattern = 'present' | keyof typeof PATTERNS;

/** What a design must keep to, besides the rules. */
export interface Goals {
  budget?: number;
  topSpeed?: number;
  acceleration?: number;
}

export interface FitOptions extends Goals {
  hull?: HullId;
  pattern?: Pattern;
  locked?: readonly Location[];
  /** How much of the vehicle's spare power and money this hull takes: all, unless given. */
  portion?: number;
}

interface Cell {
  layer: Layer;
  location: Location;
}

/** The most that a vehicle may weigh under these goals. One that cannot move is never legal. */
export function weightLimit(drive: Drive, goals: Goals): number {
  return Math.min(
    heaviestForSpeed(drive, goals.topSpeed ?? 0),
    heaviestForAcceleration(drive, goals.acceleration ?? 0),
  );
}

/** The share of each place that may take armour. With no armour yet, all get plastic alike. */
function sharesOf(armour: Armour, body: Body, { pattern = 'present', locked = [] }: FitOptions) {
  const open = body.locations.filter((location) => !locked.includes(location));
  const present = (layer: Layer) => sumBy(open, (location) => armour[layer][location]);
  const bare = sumBy(LAYERS, present) === 0;
  const metalOnly = layerPoints(armour, 'metal') > 0 && layerPoints(armour, 'plastic') === 0;
  const shareOf = (layer: Layer, location: Location) => {
    if (layer === 'metal' && body.armourCaps?.[location] !== undefined) return 0;
    if (pattern === 'present' && !bare) return armour[layer][location];
    const ofLayer = bare ? Number((layer === 'metal') === metalOnly) : present(layer);
    return ofLayer * PATTERNS[pattern === 'present' ? 'even' : pattern][location];
  };
  return LAYERS.flatMap((layer) =>
    open.map((location) => ({ layer, location, share: shareOf(layer, location) })),
  );
}

/**
 * Where each point goes, first to last (the Sainte-Laguë method). Any number of them taken from the
 * start is as near to the proportions as whole points allow.
 */
export function* armourOrder(
  armour: Armour,
  body: Body,
  options: FitOptions = {},
): Generator<Cell, void> {
  const cells = sharesOf(armour, body, options)
    .filter(({ share }) => share > 0)
    .map((cell) => ({ ...cell, points: 0, claim: cell.share }));
  while (cells.length > 0) {
    const next = cells.reduce((best, cell) => (cell.claim > best.claim ? cell : best));
    if (++next.points > limits.points.max) return;
    if (next.points === body.armourCaps?.[next.location]) cells.splice(cells.indexOf(next), 1);
    next.claim = next.share / (2 * next.points + 1);
    yield next;
  }
}

/** The same types with nothing on any location but those locked. */
export function stripped(armour: Armour, locked: readonly Location[] = []): Armour {
  const kept = (layer: Layer) => perLocation((at) => (locked.includes(at) ? armour[layer][at] : 0));
  return { ...armour, plastic: kept('plastic'), metal: kept('metal') };
}

/** The most armour within the limits, or undefined if they are passed even with none to spare. */
export function fitArmour(figures: VehicleFigures, goals: FitOptions = {}): Armour | undefined {
  const { hull, body, weight } = hullFiguresOf(figures, goals.hull ?? 'main');
  const { budget = Infinity, portion = 1 } = goals;
  const present = body.armourPrice(hull.armour);
  const spareWeight =
    present.weight +
    Math.min(body.load - weight, portion * (weightLimit(figures.drive, goals) - figures.weight));
  const spareCost = present.cost + portion * (budget - figures.cost);
  const armour = stripped(hull.armour, goals.locked);
  const fits = () => {
    const price = body.armourPrice(armour);
    return price.weight <= spareWeight && price.cost <= spareCost;
  };
  if (!fits()) return undefined;

  // When the next point of metal is too heavy, plastic may still fill what is left.
  const growing = new Set(
    sharesOf(hull.armour, body, goals).flatMap(({ layer, share }) => (share > 0 ? layer : [])),
  );
  for (const { layer, location } of armourOrder(hull.armour, body, goals)) {
    if (!growing.has(layer)) continue;
    armour[layer][location]++;
    if (fits()) continue;
    armour[layer][location]--;
    growing.delete(layer);
    if (growing.size === 0) break;
  }
  return armour;
}
