import { bracketed, capitalised, joined } from '@/core/format';
import { armourRow } from '@/games/car-wars/design/catalogue';
import type { Accessory } from '@/games/car-wars/design/schema';
import type { Layer } from '@/games/car-wars/design/terms';
import {
  armourText,
  blockText,
  figuresText,
  partsText,
  totalsText,
} from '@/games/car-wars/notation/write';
import {
  brief,
  custom,
  fitted,
  inFull,
  inSentence,
  powerText,
  type Piece,
} from '@/games/car-wars/notation/write-parts';
import { madeOf, type RoadFigures, type RoadHull } from '../body';
import { accessoryRow, tyreRow } from '../catalogue';
import type { Bodywork, RoadVehicle, Tyre } from '../schema';
import {
  fittingType,
  optionsOf,
  tyresOf,
  WHEEL_ARMOUR,
  wheelArmourOf,
  wheelCount,
  type Wheelset,
} from '../wheels';

const TYRE_WORDS: Record<string, string> = {
  steelbelting: 'steelbelted',
  'racing-slick': 'slick',
  'snow-tyre': 'snow',
  fireproofing: 'fireproof',
};

function tyresText(tyre: Tyre, count: number, adjective?: string): string {
  const { part } = tyre;
  const options = optionsOf(tyre).map(({ id }) => TYRE_WORDS[id] ?? id);
  return joined(' ', [
    String(count),
    adjective,
    ...options.filter((word) => word !== 'tyre-chains'),
    typeof part === 'string' ? tyreRow(part).name.toLowerCase() : custom('tyre', part),
    count === 1 ? 'tyre' : 'tyres',
    fitted([options.includes('tyre-chains') && 'chains']),
  ]);
}

/** One phrase where every wheel is alike, and otherwise one for each end. */
function tyresOn(wheelsets: Wheelset[]): string[] {
  const all = wheelsets.flatMap(tyresOf);
  const kinds = new Set(all.map(({ tyre }) => tyresText(tyre, 1)));
  if (all[0] && kinds.size === 1) return [tyresText(all[0].tyre, wheelCount(wheelsets))];
  return all.map(({ tyre, count, where }) => bracketed(tyresText(tyre, count), [where]));
}

/** The vehicle's own type goes without saying. */
function material(type: string | undefined, own: string): Piece {
  return type !== undefined && type !== own && brief(armourRow(type));
}

function wheelArmourText({ hull: { armour }, wheelsets }: RoadHull): Piece[] {
  return WHEEL_ARMOUR.flatMap((kind) =>
    wheelsets.map((wheelset) => {
      const { points, type } = wheelset.axle[kind];
      const { row, pieces } = wheelArmourOf(wheelset, kind);
      const name = inSentence(row.name).replace('armoured ', '');
      if (points === 0) return false;
      return joined(' ', [
        { 1: 'one', 2: 'two' }[pieces] ?? 'four',
        `${points}-pt`,
        material(type, fittingType(armour).id),
        pieces > 1 ? name : name.replace(/s$/, ''),
        wheelset.id !== 'sidecar' && wheelset.id,
      ]);
    }),
  );
}

/** The layers of a special type that some fitting may take after, whether or not they have points. */
function layersCopied({ hull: { armour, accessories }, wheelsets }: RoadHull): Layer[] {
  const types = accessories.map(({ part }) => madeOf(accessoryRow(part), armour));
  if (wheelsets.some(({ axle }) => axle.guards.points + axle.hubs.points > 0))
    types.push(fittingType(armour));
  return types.filter(({ id, layer }) => id !== layer).map(({ layer }) => layer);
}

function hullText(figures: RoadHull, base: Piece[]): string {
  const { hull, wheelsets } = figures;
  const materialOf = ({ part, armourType }: Accessory) =>
    material(armourType, madeOf(accessoryRow(part), hull.armour).id);
  const parts = partsText(figures, [...base, ...tyresOn(wheelsets)], undefined, materialOf);
  const armour = armourText(figures, hull.sloped && 'sloped', layersCopied(figures));
  return `${parts}. ${joined(', ', [armour, ...wheelArmourText(figures)])}`;
}

/** "Streamlined sedan w/CA frame", and then any figures of the player's own. */
export function bodyworkPieces(bodywork: Bodywork, name: string): Piece[] {
  const { streamlined, carbonFrame, customBody } = bodywork;
  return [
    joined(' ', [streamlined && 'streamlined', name, carbonFrame && 'w/CA frame']),
    customBody &&
      custom('body', customBody, [
        customBody.load !== undefined && `load ${customBody.load}`,
        `armour cost ${inFull(customBody.armourCost)}`,
        `armour weight ${inFull(customBody.armourWeight)}`,
      ]),
  ];
}

/** Each hull's line opens with one of the `bases`. A second has totals of its own, and the pair's follow. */
export function roadBlock(
  design: RoadVehicle,
  figures: RoadFigures,
  bases: Piece[][],
  last?: Piece,
): string {
  const [main, second] = figures.hulls;
  const [base = [], secondBase = []] = bases;
  const spares = design.spares.map((spare) => tyresText(spare, spare.count, 'spare'));
  const gear = design.weighGear && 'hand gear weighed';
  const text = hullText(main, [...base, ...powerText(design, main.body), ...spares, gear]);
  return blockText(design, [
    `${capitalised(text)}. ${figuresText(design, figures)}`,
    second && `${capitalised(second.id)}: ${hullText(second, secondBase)}; ${totalsText(second)}`,
    second && `Together: ${totalsText(figures)}`,
    last,
  ]);
}
