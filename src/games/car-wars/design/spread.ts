import { edited } from '@/core/findings';
import { sumBy } from '@/core/numbers';
import type { Body, Pattern, Price } from './body';
import type { HullFigures, HullId, VehicleFigures } from './derive';
import { layerLike, mainLayer, mostAt, pointsAt } from './armour';
import { limits, type Armour } from './schema';
import { LAYERS, wallsOn, type Layer, type LocationId } from './terms';

export interface SpreadOptions {
  /** With none, the present proportions are kept. */
  pattern?: Pattern;
  locked?: Record<HullId, readonly LocationId[]>;
  /** The one hull to fit, leaving the others as they are. */
  only?: HullId;
}

/** How one hull's armour is shared out. */
interface Spread {
  pattern?: Pattern;
  locked?: readonly LocationId[];
}

interface Cell {
  layer: Layer;
  location: LocationId;
}

/** The share of each place that may take armour. With no armour yet, all get plastic alike. */
function sharesOf(armour: Armour, body: Body, { pattern, locked = [] }: Spread) {
  const open = body.locations.filter(({ id }) => !locked.includes(id));
  const present = (layer: Layer) => sumBy(open, ({ id }) => pointsAt(armour, layer, id));
  const bare = sumBy(LAYERS, present) === 0;
  const shareOf = pattern?.share ?? (bare ? () => 1 : undefined);
  return LAYERS.flatMap((layer) => {
    const ofLayer = bare ? Number(layer === mainLayer(armour)) : present(layer);
    return open.map((at) => {
      const share = shareOf ? ofLayer * shareOf(at) : pointsAt(armour, layer, at.id);
      return { layer, location: at.id, share: mostAt(body, layer, at.id) > 0 ? share : 0 };
    });
  });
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
    if (next.points === mostAt(body, next.layer, next.location))
      cells.splice(cells.indexOf(next), 1);
    next.claim = next.share / (2 * next.points + 1);
    yield next;
  }
}

/** The same types with nothing on any location but those locked. */
export function stripped(armour: Armour, locked: readonly LocationId[] = []): Armour {
  const kept = (layer: Layer) =>
    layerLike(armour, (at) => (locked.includes(at) ? pointsAt(armour, layer, at) : 0));
  return { ...armour, plastic: kept('plastic'), metal: kept('metal') };
}

export function addPoints(armour: Armour, { layer, location }: Cell, points: number = 1): void {
  armour[layer][location] = pointsAt(armour, layer, location) + points;
}

/**
 * Pairs that matched before a fitting match after it. The odd point goes to the back, where it
 * costs the same (at the front a ramplate would make it dearer), unless that is locked or bare.
 */
export function evenSides(
  fitted: Armour,
  before: Armour,
  { locations }: Body,
  locked: readonly LocationId[] = [],
): Armour {
  const open = locations.filter(({ id }) => !locked.includes(id));
  const [back] = wallsOn(open, { facing: 'back' });
  return edited(fitted, (armour) => {
    for (const { id, facing, opposite } of open) {
      if (facing !== 'left' || !opposite || locked.includes(opposite)) continue;
      for (const layer of LAYERS) {
        if (before[layer][id] !== before[layer][opposite]) continue;
        const [left, right] = [pointsAt(armour, layer, id), pointsAt(armour, layer, opposite)];
        armour[layer][id] = armour[layer][opposite] = Math.min(left, right);
        if (back && armour[layer][back.id])
          addPoints(armour, { layer, location: back.id }, Math.abs(left - right));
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
  for (const cell of armourOrder(hull.armour, body, spread)) {
    if (!growing.has(cell.layer)) continue;
    addPoints(armour, cell);
    const { cost, weight } = body.armourPrice(armour);
    if (weight <= most.weight && cost <= most.cost) continue;
    addPoints(armour, cell, -1);
    growing.delete(cell.layer);
    if (growing.size === 0) break;
  }
  return evenSides(armour, hull.armour, body, spread.locked);
}

/**
 * The most armour for each hull, within its load and the `most` that the whole may cost and weigh.
 * Undefined if those are passed even with none. The hulls share alike what is to spare, give up what
 * is lacking in proportion to their armour, and then each takes up what the others have left.
 */
export function mostArmour(
  figures: VehicleFigures,
  most: Price,
  { pattern, locked, only }: SpreadOptions,
): [HullId, Armour][] | undefined {
  const hulls = figures.hulls
    .filter(({ id }) => id === (only ?? id))
    .map((own) => {
      const { id, hull, body } = own;
      const spread = { pattern, locked: locked?.[id] };
      const worn = body.armourPrice(hull.armour);
      const least = body.armourPrice(stripped(hull.armour, spread.locked));
      // A load that bears every hull is theirs to share, like the plant.
      const load = body.bearsAll ? Infinity : body.load - own.weight + worn.weight;
      return { own, spread, worn, least, load, armour: hull.armour };
    });
  const sharedLoad = figures.body.bearsAll ? figures.body.load : Infinity;
  const heaviest = Math.min(most.weight, sharedLoad, figures.body.fitWithin ?? Infinity);
  const spare = { cost: most.cost - figures.cost, weight: heaviest - figures.weight };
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
  return hulls.map(({ own, armour }) => [own.id, armour]);
}
