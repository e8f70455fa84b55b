import { customRow } from '@/core/catalogue';
import { floorTo, nearest, sum, sumBy } from '@/core/numbers';
import type { Body, Price } from './body';
import { armourRow } from './catalogue';
import type { ArmourRow } from './rows';
import type { Armour } from './schema';
import { LAYERS, type Layer, type LocationId } from './terms';

export type ArmourRates = Pick<Body, 'armourCost' | 'armourWeight' | 'armourRates' | 'slopePct'>;

export function layerType(armour: Armour, layer: Layer): ArmourRow {
  const type = armour[`${layer}Type`];
  return typeof type === 'string' ? armourRow(type) : { ...customRow(type), layer };
}

export function pointsAt(armour: Armour, layer: Layer, location: LocationId): number {
  return armour[layer][location] ?? 0;
}

/** Both layers together. */
export function depthAt(armour: Armour, location: LocationId): number {
  return pointsAt(armour, 'metal', location) + pointsAt(armour, 'plastic', location);
}

/** Where armour is left that the body has no location for. */
export function strayLocations(armour: Armour, { locations }: Body): LocationId[] {
  return Object.keys(armour.plastic).filter(
    (at) => depthAt(armour, at) > 0 && locations.every(({ id }) => id !== at),
  );
}

/** A layer for the same locations as this armour has, with other points. */
export function layerLike(
  armour: Armour,
  pointsFor: (location: LocationId) => number,
): Armour[Layer] {
  return Object.fromEntries(Object.keys(armour.plastic).map((at) => [at, pointsFor(at)]));
}

export function layerPoints(armour: Armour, layer: Layer): number {
  return sum(Object.values(armour[layer]));
}

/** Those that have any points, outermost first. */
export function layersWorn(armour: Armour): Layer[] {
  return LAYERS.filter((layer) => layerPoints(armour, layer) > 0);
}

/** Plastic, unless it is metal alone. */
export function mainLayer(armour: Armour): Layer {
  return layersWorn(armour).at(-1) ?? 'plastic';
}

/** The most points of a layer that a location takes. */
export function mostAt({ armourCaps }: Body, layer: Layer, location: LocationId): number {
  const cap = armourCaps?.[location];
  if (cap === undefined) return Infinity;
  return layer === 'metal' ? 0 : cap;
}

export function armourPoints(armour: Armour): number {
  return sumBy(LAYERS, (layer) => layerPoints(armour, layer));
}

/** Rounded once for the whole layer. */
export function layerPrice(rates: ArmourRates, armour: Armour, layer: Layer): Price {
  const { armourCost, armourWeight, armourRates = {} } = rates;
  const points = layerPoints(armour, layer);
  let [cost, weight] = [points * armourCost, points * armourWeight];
  for (const [location, own] of Object.entries(armourRates)) {
    cost += pointsAt(armour, layer, location) * (own.cost - armourCost);
    weight += pointsAt(armour, layer, location) * (own.weight - armourWeight);
  }
  const { costFactor, weightFactor } = layerType(armour, layer);
  return { cost: nearest(cost * costFactor), weight: nearest(weight * weightFactor) };
}

export function armourPrice(rates: ArmourRates, armour: Armour): Price {
  const metal = layerPrice(rates, armour, 'metal');
  const plastic = layerPrice(rates, armour, 'plastic');
  return { cost: metal.cost + plastic.cost, weight: metal.weight + plastic.weight };
}

/** The most points that such a piece may have, by its weight. */
export function pointsWithinWeight(
  row: { weight: number; maxWeight?: number },
  type: ArmourRow,
): number {
  return floorTo(1, (row.maxWeight ?? Infinity) / (row.weight * type.weightFactor));
}
