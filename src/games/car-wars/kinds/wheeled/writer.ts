import { counted, joined } from '@/core/format';
import type { Fact, FactRow } from '@/core/game';
import { floorTo, sumBy } from '@/core/numbers';
import { vehicleFacts } from '@/games/car-wars/design/facts';
import { axleText, roadFacts } from '@/games/car-wars/kinds/road/facts';
import { bodyworkPieces, roadBlock } from '@/games/car-wars/kinds/road/notation/write';
import { inSentence } from '@/games/car-wars/notation/write-parts';
import { bodyRow, plantRow, suspensionRow } from './catalogue';
import type { WheeledFigures } from './derive';
import type { Sidecar, Wheeled } from './schema';

export function statBlock(design: Wheeled, figures: WheeledFigures): string {
  const { streamlined, chassis, suspension, sidecar } = design;
  const body = bodyRow(design.body);
  const base = [
    ...bodyworkPieces(design, streamlined ? inSentence(body.name) : body.name),
    (body.kind !== 'cycle' || chassis !== 'standard') && `${chassis} chassis`,
    `${suspension} suspension`,
  ];
  const sidecarBase = sidecar && [
    inSentence(bodyRow(sidecar.body).name),
    `${sidecar.suspension} suspension`,
    sidecar.onLeft && 'left of the cycle',
    sidecar.linked && 'link to cycle',
  ];
  return roadBlock(design, figures, [base, sidecarBase ?? []]);
}

const ELECTRIC_MILES = 200;
const MPG_LOST: Record<string, number> = {
  carburetor: 2,
  'multibarrel-carburetor': 1,
  supercharger: 1,
};

/** In miles, where the tables give it. */
function rangeOf({ plant, tank, streamlined }: Wheeled): number | undefined {
  const { kind, mpg } = plantRow(plant.part);
  if (kind === 'electric')
    return plant.options.includes('extra-power-cells') ? undefined : ELECTRIC_MILES;
  if (!mpg || !tank) return undefined;
  const economy = mpg - sumBy(plant.options, (id) => MPG_LOST[id] ?? 0);
  return floorTo(1, economy * (streamlined ? 1.1 : 1) * tank.gallons);
}

function sidecarRows({ body, suspension, wheel, linked, onLeft }: Sidecar): FactRow[] {
  const row = bodyRow(body);
  const springs = suspensionRow(row, suspension).name.toLowerCase();
  const details = [row.name, springs, onLeft && 'on the left', linked && 'linked to the cycle'];
  return [
    ['Sidecar', joined(', ', details)],
    ['Sidecar wheel', axleText(wheel)],
  ];
}

export function facts(design: Wheeled, figures: WheeledFigures): Fact[] {
  const range = rangeOf(design);
  return vehicleFacts(design, figures, [
    ['Range', range === undefined ? 'Not known' : counted(range, 'mile')],
    ['Suspension', suspensionRow(bodyRow(design.body), design.suspension).name],
    ...roadFacts(design, figures.hulls[0].wheelsets),
    ...(design.sidecar ? sidecarRows(design.sidecar) : []),
  ]);
}
