import { bracketed, capitalised, joined } from '@/core/format';
import { armourRow } from '@/games/car-wars/design/catalogue';
import type { HullFigures, VehicleFigures } from '@/games/car-wars/design/derive';
import type { Accessory, Armour, Hull } from '@/games/car-wars/design/schema';
import type { Layer } from '@/games/car-wars/design/terms';
import {
  armourText,
  contentsText,
  crewText,
  performanceText,
  totalsText,
} from '@/games/car-wars/notation/write';
import {
  accessoryText,
  boosterText,
  brief,
  custom,
  fitted,
  inFull,
  inSentence,
  powerText,
  several,
  type Piece,
} from '@/games/car-wars/notation/write-parts';
import { madeOf } from '../body';
import { accessoryRow, tyreRow } from '../catalogue';
import type { Bodywork, RoadVehicle, Tyre } from '../schema';
import {
  fittingType,
  optionsOf,
  outerOf,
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
  const [first] = wheelsets;
  if (!first) return [];
  const alike = wheelsets.every(
    (set) => !outerOf(set) && tyresText(set.axle, 1) === tyresText(first.axle, 1),
  );
  if (alike) return [tyresText(first.axle, wheelCount(wheelsets))];
  return wheelsets
    .flatMap(tyresOf)
    .map(({ tyre, count, where }) => bracketed(tyresText(tyre, count), [where]));
}

/** The vehicle's own type goes without saying. */
function material(type: string | undefined, own: string): Piece {
  return type !== undefined && type !== own && brief(armourRow(type));
}

function wheelArmourText(wheelsets: Wheelset[], armour: Armour): Piece[] {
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

function equipmentText({ body, hull }: HullFigures, accessory: Accessory): string {
  const { part, count, armourType } = accessory;
  const row = accessoryRow(part);
  const type = material(armourType, madeOf(row, hull.armour).id);
  const name = joined(' ', [type, inSentence(row.name)]);
  if (row.per === '10-lb') return accessoryText(body, accessory, boosterText(body, accessory));
  if (row.per === 'point') return accessoryText(body, accessory, `${count}-pt ${name}`);
  return accessoryText(body, accessory, type ? several(count, name) : undefined);
}

/** The layers of a special type that some fitting may take after, whether or not they have points. */
function layersCopied({ armour, accessories }: Hull, wheelsets: Wheelset[]): Layer[] {
  const pieces = wheelsets.flatMap(({ axle }) => [axle.guards, axle.hubs]);
  return [
    ...accessories.map(({ part }) => madeOf(accessoryRow(part), armour)),
    ...pieces.filter(({ points }) => points > 0).map(() => fittingType(armour)),
  ]
    .filter(({ id, layer }) => id !== layer)
    .map(({ layer }) => layer);
}

function hullText(figures: HullFigures, base: Piece[], wheelsets: Wheelset[]): string {
  const { hull } = figures;
  const parts = joined(', ', [
    ...base,
    ...tyresOn(wheelsets),
    ...crewText(figures),
    ...contentsText(figures, (accessory) => equipmentText(figures, accessory)),
  ]);
  const sloped = 'sloped' in hull && !!hull.sloped;
  const armour = armourText(figures, sloped && 'sloped', layersCopied(hull, wheelsets));
  return `${parts}. ${joined(', ', [armour, ...wheelArmourText(wheelsets, hull.armour)])}`;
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

/** The main hull's line. `base` is what comes before its plant. */
export function mainLine(
  design: RoadVehicle,
  figures: VehicleFigures,
  base: Piece[],
  wheelsets: Wheelset[],
): string {
  const [main] = figures.hulls;
  const spares = design.spares.map((spare) => tyresText(spare, spare.count, 'spare'));
  const gear = design.weighGear && 'hand gear weighed';
  const text = hullText(
    main,
    [...base, ...powerText(design, main.body), ...spares, gear],
    wheelsets,
  );
  const ending = joined(', ', [design.plant && performanceText(figures), totalsText(main)]);
  return `${capitalised(text)}. ${capitalised(ending)}`;
}

/** A second hull has a line and totals of its own, and the pair's follow. */
export function secondLines(figures: VehicleFigures, base: Piece[], wheelsets: Wheelset[]): Piece {
  const [, second] = figures.hulls;
  if (!second) return undefined;
  const text = `${capitalised(second.id)}: ${hullText(second, base, wheelsets)}`;
  return `${text}; ${totalsText(second)}\nTogether: ${totalsText(figures)}`;
}
