import { bracketed, capitalised, joined } from '@/core/format';
import { armourRow } from '@/games/car-wars/design/catalogue';
import type { HullFigures, VehicleFigures } from '@/games/car-wars/design/derive';
import type { Accessory, Armour, Hull } from '@/games/car-wars/design/schema';
import type { Layer } from '@/games/car-wars/design/terms';
import { madeOf } from '@/games/car-wars/kinds/road/body';
import { accessoryRow, tyreRow } from '@/games/car-wars/kinds/road/catalogue';
import type { Tyre } from '@/games/car-wars/kinds/road/schema';
import {
  fittingType,
  optionsOf,
  WHEEL_ARMOUR,
  wheelArmourOf,
  wheelCount,
  type Wheelset,
} from '@/games/car-wars/kinds/road/wheels';
import {
  accessoryText,
  armourText,
  blockText,
  contentsText,
  crewText,
  performanceText,
  powerText,
  totalsText,
} from '@/games/car-wars/notation/write';
import {
  brief,
  custom,
  fitted,
  inSentence,
  several,
  type Piece,
} from '@/games/car-wars/notation/write-parts';
import { bodyRow } from '../catalogue';
import type { Sidecar, Wheeled } from '../schema';
import { sidecarWheelset, wheelsetsOf } from '../wheels';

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
  const [first] = wheelsets as [Wheelset];
  const alike = wheelsets.every(({ axle }) => tyresText(axle, 1) === tyresText(first.axle, 1));
  if (alike) return [tyresText(first.axle, wheelCount(wheelsets))];
  return wheelsets.map(({ axle, tyres, id }) => bracketed(tyresText(axle, tyres), [id]));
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
      return (
        points > 0 &&
        joined(' ', [
          pieces > 1 ? 'two' : 'one',
          `${points}-pt`,
          material(type, fittingType(armour).id),
          pieces > 1 ? name : name.replace(/s$/, ''),
          wheelset.id !== 'sidecar' && wheelset.id,
        ])
      );
    }),
  );
}

function equipmentText({ body, hull }: HullFigures, accessory: Accessory): string {
  const { part, count, armourType } = accessory;
  const row = accessoryRow(part);
  const type = material(armourType, madeOf(row, hull.armour).id);
  const name = joined(' ', [type, inSentence(row.name)]);
  if (row.per === '10-lb') return accessoryText(body, accessory, `${10 * count}-lb ${name}`);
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

function hullText(
  figures: HullFigures,
  base: Piece[],
  wheelsets: Wheelset[],
  sloped: boolean,
): string {
  const parts = joined(', ', [
    ...base,
    ...tyresOn(wheelsets),
    ...crewText(figures),
    ...contentsText(figures, (accessory) => equipmentText(figures, accessory)),
  ]);
  const armour = joined(', ', [
    armourText(figures, sloped && 'sloped', layersCopied(figures.hull, wheelsets)),
    ...wheelArmourText(wheelsets, figures.hull.armour),
  ]);
  return `${parts}. ${armour}`;
}

function sidecarText(sidecar: Sidecar, figures: HullFigures): string {
  const base = [
    `Sidecar: ${inSentence(bodyRow(sidecar.body).name)}`,
    `${sidecar.suspension} suspension`,
    sidecar.linked && 'link to cycle',
  ];
  return `${hullText(figures, base, [sidecarWheelset(sidecar)], false)}; ${totalsText(figures)}`;
}

/** A sidecar has a line and totals of its own, and the pair's follow. */
export function statBlock(design: Wheeled, figures: VehicleFigures): string {
  const { streamlined, carbonFrame, chassis, suspension, sidecar } = design;
  const [main, second] = figures.hulls;
  const body = bodyRow(design.body);
  const base = [
    capitalised(
      joined(' ', [
        streamlined && 'streamlined',
        streamlined ? inSentence(body.name) : body.name,
        carbonFrame && 'w/CA frame',
      ]),
    ),
    (body.kind !== 'cycle' || chassis !== 'standard') && `${chassis} chassis`,
    `${suspension} suspension`,
    ...powerText(design, main.body),
    ...design.spares.map((spare) => tyresText(spare, spare.count, 'spare')),
    design.weighGear && 'hand gear weighed',
  ];
  const text = hullText(main, base, wheelsetsOf(design), design.sloped);
  return blockText(design, [
    `${text}. ${performanceText(figures)}, ${totalsText(main)}`,
    sidecar && second && sidecarText(sidecar, second),
    sidecar && `Together: ${totalsText(figures)}`,
  ]);
}
