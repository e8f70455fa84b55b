import { capitalised } from '@/core/format';
import type { HullFigures, VehicleFigures } from '@/games/car-wars/design/derive';
import { bodyworkPieces, hullText, sundries } from '@/games/car-wars/kinds/road/notation/write';
import { blockText, performanceText, powerText, totalsText } from '@/games/car-wars/notation/write';
import { inSentence } from '@/games/car-wars/notation/write-parts';
import { sidecarWheelset, wheelsetsOf } from '../body';
import { bodyRow } from '../catalogue';
import type { Sidecar, Wheeled } from '../schema';

function sidecarText(sidecar: Sidecar, figures: HullFigures): string {
  const base = [
    `Sidecar: ${inSentence(bodyRow(sidecar.body).name)}`,
    `${sidecar.suspension} suspension`,
    sidecar.onLeft && 'left of the cycle',
    sidecar.linked && 'link to cycle',
  ];
  return `${hullText(figures, base, [sidecarWheelset(sidecar)], false)}; ${totalsText(figures)}`;
}

/** A sidecar has a line and totals of its own, and the pair's follow. */
export function statBlock(design: Wheeled, figures: VehicleFigures): string {
  const { streamlined, chassis, suspension, sidecar } = design;
  const [main, second] = figures.hulls;
  const body = bodyRow(design.body);
  const base = [
    ...bodyworkPieces(design, streamlined ? inSentence(body.name) : body.name),
    (body.kind !== 'cycle' || chassis !== 'standard') && `${chassis} chassis`,
    `${suspension} suspension`,
    ...powerText(design, main.body),
    ...sundries(design),
  ];
  const text = capitalised(hullText(main, base, wheelsetsOf(design), design.sloped));
  return blockText(design, [
    `${text}. ${performanceText(figures)}, ${totalsText(main)}`,
    sidecar && second && sidecarText(sidecar, second),
    sidecar && `Together: ${totalsText(figures)}`,
  ]);
}
