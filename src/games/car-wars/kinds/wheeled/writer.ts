import { counted, joined } from '@/core/format';
import type { Fact, FactRow } from '@/core/game';
import { facts as vehicleFacts } from '@/games/car-wars/design/facts';
import { axleText, roadFacts } from '@/games/car-wars/kinds/road/facts';
import { bodyRow, suspensionRow } from './catalogue';
import type { WheeledFigures } from './derive';
import { rangeOf } from './performance';
import type { Sidecar, Wheeled } from './schema';
import { wheelsetsOf } from './wheels';

export { statBlock } from './notation/write';

function sidecarRows({ body, suspension, wheel, linked, onLeft }: Sidecar): FactRow[] {
  const row = bodyRow(body);
  const springs = suspensionRow(row, suspension).name.toLowerCase();
  return [
    [
      'Sidecar',
      joined(', ', [row.name, springs, onLeft && 'on the left', linked && 'linked to the cycle']),
    ],
    ['Sidecar wheel', axleText(wheel)],
  ];
}

export function facts(design: Wheeled, figures: WheeledFigures): Fact[] {
  const range = rangeOf(design);
  return vehicleFacts(design, figures, [
    ['Range', range === undefined ? 'Not known' : counted(range, 'mile')],
    ['Suspension', suspensionRow(bodyRow(design.body), design.suspension).name],
    ...roadFacts(design, wheelsetsOf(design)),
    ...(design.sidecar ? sidecarRows(design.sidecar) : []),
  ]);
}
