import { customRow } from '@/core/catalogue';
import { counted, joined } from '@/core/format';
import { nearest, sumBy } from '@/core/numbers';
import type { Body, Price } from '../body';
import { armourRow } from '../catalogue';
import type { ArmourRow } from '../rows';
import type { Armour } from '../schema';
import { LAYERS, LOCATIONS, type Layer } from '../terms';
import type { Line } from './line';

export type ArmourRates = Pick<Body, 'armourCost' | 'armourWeight' | 'slopePct'>;

export function layerType(armour: Armour, layer: Layer): ArmourRow {
  const type = armour[`${layer}Type`];
  return typeof type === 'string' ? armourRow(type) : { ...customRow(type), layer };
}

export function layerPoints(armour: Armour, layer: Layer): number {
  return sumBy(LOCATIONS, (location) => armour[layer][location]);
}

export function armourPoints(armour: Armour): number {
  return sumBy(LAYERS, (layer) => layerPoints(armour, layer));
}

/** Rounded once for the whole layer. */
function layerPrice(rates: ArmourRates, type: ArmourRow, points: number): Price {
  return {
    cost: nearest(points * rates.armourCost * type.costFactor),
    weight: nearest(points * rates.armourWeight * type.weightFactor),
  };
}

export function armourPrice(rates: ArmourRates, armour: Armour): Price {
  const layers = LAYERS.map((layer) =>
    layerPrice(rates, layerType(armour, layer), layerPoints(armour, layer)),
  );
  return { cost: sumBy(layers, ({ cost }) => cost), weight: sumBy(layers, ({ weight }) => weight) };
}

export function armourLines(rates: ArmourRates, armour: Armour): Line[] {
  return LAYERS.flatMap((layer) => {
    const [type, points] = [layerType(armour, layer), layerPoints(armour, layer)];
    if (points === 0) return [];
    return {
      name: `${type.name} armour`,
      detail: joined(', ', [
        counted(points, 'point'),
        rates.slopePct !== undefined && `sloped, for ${rates.slopePct}% more`,
      ]),
      field: 'armour',
      amounts: layerPrice(rates, type, points),
    };
  });
}
