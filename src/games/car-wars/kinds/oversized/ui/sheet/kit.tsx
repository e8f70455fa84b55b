import { capitalised, joined } from '@/core/format';
import { shownName } from '@/core/schema';
import type { SheetKit } from '@/ui/sheet/kit';
import { wordsIn } from '@/games/car-wars/design/derive';
import { has } from '@/games/car-wars/design/room';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { bodyRow, type BodyKind } from '@/games/car-wars/kinds/oversized/catalogue';
import type { OversizedFigures } from '@/games/car-wars/kinds/oversized/derive';
import { oversizedAnatomy, wheelsOf } from '@/games/car-wars/kinds/oversized/fight/anatomy';
import { totals } from '@/games/car-wars/kinds/oversized/game';
import type { Oversized } from '@/games/car-wars/kinds/oversized/schema';
import { rigText } from '@/games/car-wars/kinds/oversized/towing';
import { AIRFOILS } from '@/games/car-wars/kinds/road/body';
import { wheelLossText } from '@/games/car-wars/kinds/road/fight/wheels';
import { axle, CounterFigure, onTyres } from '@/games/car-wars/kinds/road/ui/sheet/referee';
import type { CounterProps } from '@/games/car-wars/ui/sheet/counters';
import { vehicleSheets, type Refereeing } from '@/games/car-wars/ui/sheet/referee-sheet';
import { OversizedDrawing } from '../drawing/oversized-drawing';

function counterOf(design: Oversized, { size }: Anatomy): CounterProps {
  const row = bodyRow(design.body);
  const end = 100 * size.length - 14;
  const tyres = joined('', [
    (row.frontTyres > 0 || Boolean(design.frontTyres)) && axle(17, 18),
    axle(17, end - 9),
    row.backTyres > 2 && axle(17, end - 23),
  ]);
  const screen = row.frontTyres > 0 ? 'M-13 7h26v6h-26z' : '';
  const bodies: Partial<Record<BodyKind, string>> = {
    tractor: `M-16 3H16V48H7V${end}H-7V48H-16zM-6 ${end - 16}a6 6 0 1 0 12 0a6 6 0 1 0-12 0z`,
    cab: `M-16 3H16V96H-16zM-17 100H17V${end}H-17z`,
  };
  // The line across a body in halves shows which one a shot meets.
  const plain = `M-16 3H16V${end}H-16z${row.halved ? `M-25 ${50 * size.length}H25` : ''}`;
  return {
    ...size,
    name: design.name,
    legend: joined(' ', [
      'The arrow points to the front.',
      row.halved && 'The line parts its halves.',
      'This size is suggested.',
    ]),
    figure: <CounterFigure body={(bodies[row.kind] ?? plain) + screen} tyres={tyres} />,
  };
}

function refereeing(design: Oversized, derived: OversizedFigures): Refereeing {
  const { rig, hc } = derived;
  const wheels = wheelsOf(design);
  const anatomy = oversizedAnatomy(design);
  const insides = anatomy.hulls.map(({ id, inside }) =>
    capitalised(
      `${wordsIn(id, 'inside')}, front to back: ${inside.map(({ name }) => name).join(', ') || 'nothing'}.`,
    ),
  );
  const towing =
    rig?.coupling && `Towed by ${shownName(rig.tower.name)}: together ${rigText(rig)} (suggested).`;
  return {
    ...onTyres(anatomy),
    totals: totals(design, derived),
    bestHc: hc + Number(has(design, ...AIRFOILS)),
    partsNote: joined(' ', [...insides, towing]),
    wheels,
    feetNote: `${wheelLossText(wheels)} These rules are a car’s (suggested).`,
    counter: counterOf(design, anatomy),
  };
}

export const oversizedSheet: SheetKit<Oversized, OversizedFigures> = vehicleSheets(
  OversizedDrawing,
  refereeing,
);
