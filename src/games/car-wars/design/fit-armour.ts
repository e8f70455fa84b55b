import { edited } from '@/core/findings';
import { sumBy } from '@/core/numbers';
import type { Body, Price } from './body';
import { hullOf, type HullFigures, type HullId, type VehicleFigures } from './derive';
import { layerPoints } from './ledger/armour';
import { heaviestForAcceleration, heaviestForSpeed, type Drive } from './performance';
import { limits, type Armour, type Vehicle } from './schema';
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
  pattern?: Pattern;
  locked?: Partial<Record<HullId, readonly Location[]>>;
  /** The one hull to fit, leaving the others as they are. */
  only?: HullId;
}

/** How one hull's armour is shared out. */
interface Spread {
  pattern?: Pattern;
  locked?: readonly Location[];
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
function sharesOf(armour: Armour, body: Body, { pattern = 'present', locked = [] }: Spread) {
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
  spread: Spread = {},
): Generator<Cell, void> {
  const cells = sharesOf(armour, body, spread)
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

const PAIRS = [
  ['left', 'right'],
  ['leftLeg', 'rightLeg'],
] as const;

/**
 * Pairs that matched before a fitting match after it. The odd point goes to the back, where it
 * costs the same (at the front a ramplate would make it dearer), unless that is locked or bare.
 */
export function evenSides(
  fitted: Armour,
  before: Armour,
  locked: readonly Location[] = [],
): Armour {
  return edited(fitted, (armour) => {
    for (const layer of LAYERS) {
      const points = armour[layer];
      for (const [left, right] of PAIRS) {
        if (locked.includes(left) || locked.includes(right)) continue;
        if (before[layer][left] !== before[layer][right]) continue;
        const odd = Math.abs(points[left] - points[right]);
        points[left] = points[right] = Math.min(points[left], points[right]);
        if (points.back > 0 && !locked.includes('back')) points.back += odd;
      }
    }
  });
}

/** The most armour that a hull can have for a price, which must cover what is locked. */
function armourFor({ hull, body }: HullFigures, spread: Spread, most: Price): Armour {
  const armour = stripped(hull.armour, spread.locked);
  // When the next point of metal is too heavy, plastic may still fill what is left.
  const growing = new Set(
    sharesOf(hull.armour, body, spread).flatMap(({ layer, share }) => (share > 0 ? layer : [])),
  );
  for (const { layer, location } of armourOrder(hull.armour, body, spread)) {
    if (!growing.has(layer)) continue;
    armour[layer][location]++;
    const { cost, weight } = body.armourPrice(armour);
    if (weight <= most.weight && cost <= most.cost) continue;
    armour[layer][location]--;
    growing.delete(layer);
    if (growing.size === 0) break;
  }
  return evenSides(armour, hull.armour, spread.locked);
}

/**
 * The design with the most armour that the limits allow, or undefined if they are passed even with
 * none. Its hulls draw on one plant and one budget. They share alike what is to spare, give up what
 * is lacking in proportion to their armour, and then each takes up what the others have left.
 */
export function fitArmour<Design extends Vehicle>(
  design: Design,
  figures: VehicleFigures,
  options: FitOptions = {},
): Design | undefined {
  const { pattern, only } = options;
  const budget = budgetWithin(design, options.budget) ?? Infinity;
  const hulls = figures.hulls
    .filter(({ id }) => id === (only ?? id))
    .map((own) => {
      const { id, hull, body, weight } = own;
      const spread = { pattern, locked: options.locked?.[id] };
      const worn = body.armourPrice(hull.armour);
      const least = body.armourPrice(stripped(hull.armour, spread.locked));
      return {
        own,
        spread,
        worn,
        least,
        load: body.load - weight + worn.weight,
        armour: hull.armour,
      };
    });
  const spare = {
    cost: budget - figures.cost,
    weight: weightLimit(figures.drive, options) - figures.weight,
  };
  const loose = (column: keyof Price, some = hulls) =>
    sumBy(some, ({ worn, least }) => worn[column] - least[column]);
  const overloaded = hulls.some(({ least, load }) => least.weight > load);
  if (overloaded || loose('cost') < -spare.cost || loose('weight') < -spare.weight)
    return undefined;

  const refit = (each: (typeof hulls)[number], extra: Price) => {
    const { own, spread, worn, load } = each;
    const weight = Math.min(load, worn.weight + extra.weight);
    each.armour = armourFor(own, spread, { cost: worn.cost + extra.cost, weight });
    each.worn = own.body.armourPrice(each.armour);
    spare.cost -= each.worn.cost - worn.cost;
    spare.weight -= each.worn.weight - worn.weight;
  };
  const portions = hulls.map((each) => {
    const of = (column: keyof Price) =>
      spare[column] *
      (spare[column] < 0 ? loose(column, [each]) / loose(column) : 1 / hulls.length);
    return [each, { cost: of('cost'), weight: of('weight') }] as const;
  });
  if (hulls.length > 1) for (const [each, portion] of portions) refit(each, portion);
  for (const each of hulls) refit(each, spare);
  return edited(design, (draft) => {
    for (const { own, armour } of hulls) hullOf(draft, own.id).armour = armour;
  });
}

/** A tool's own budget may be lower than the design's, but never higher. */
export function budgetWithin({ budget }: Vehicle, asked?: number): number | undefined {
  return budget === undefined ? asked : Math.min(budget, asked ?? budget);
}
