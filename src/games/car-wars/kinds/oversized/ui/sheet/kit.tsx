import type { ReactNode } from 'react';
import { capitalised, joined } from '@/core/format';
import { shownName } from '@/core/schema';
import type { SheetKit, SheetProps } from '@/ui/sheet/kit';
import { wordsIn } from '@/games/car-wars/design/derive';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { bodyRow, type BodyKind } from '@/games/car-wars/kinds/oversized/catalogue';
import type { OversizedFigures } from '@/games/car-wars/kinds/oversized/derive';
import { oversizedAnatomy, wheelsOf } from '@/games/car-wars/kinds/oversized/fight/anatomy';
import { totals } from '@/games/car-wars/kinds/oversized/game';
import type { Oversized } from '@/games/car-wars/kinds/oversized/schema';
import { rigText } from '@/games/car-wars/kinds/oversized/towing';
import { AIRFOILS, has } from '@/games/car-wars/kinds/road/body';
import { wheelLossText } from '@/games/car-wars/kinds/road/fight/wheels';
import { CounterFigure, roadRefereeing } from '@/games/car-wars/kinds/road/ui/sheet/referee';
import type { CounterProps } from '@/games/car-wars/ui/sheet/counters';
import { RecordSheet } from '@/games/car-wars/ui/sheet/record-sheet';
import { vehicleSheets } from '@/games/car-wars/ui/sheet/referee-sheet';
import { OversizedDrawing } from '../drawing/oversized-drawing';

function counterOf(design: Oversized, { size }: Anatomy): CounterProps {
  const row = bodyRow(design.body);
  const end = 100 * size.length - 14;
  const axles = [
    ...(row.frontTyres > 0 || design.frontTyres ? [18] : []),
    end - 9,
    ...(row.backTyres > 2 ? [end - 23] : []),
  ];
  const screen = row.frontTyres > 0 ? 'M-13 7h26v6h-26z' : '';
  const bodies: Partial<Record<BodyKind, string>> = {
    tractor: `M-16 3H16V48H7V${end}H-7V48H-16zM-6 ${end - 16}a6 6 0 1 0 12 0a6 6 0 1 0-12 0z`,
    cab: `M-16 3H16V96H-16zM-17 100H17V${end}H-17z`,
  };
  // The line across a body in halves shows which one a shot meets.
  const plain = `M-16 3H16V${end}H-16z${row.halved ? `M-25 ${50 * size.length}H25` : ''}`;
  return {
    ...size,
    legend: joined(' ', [
      'The arrow points to the front.',
      row.halved && 'The line parts its halves.',
      'This size is suggested.',
    ]),
    figure: (
      <CounterFigure
        body={(bodies[row.kind] ?? plain) + screen}
        wheels={axles.flatMap((y) => [[-17, y] as const, [17, y] as const])}
      />
    ),
  };
}

type Props = SheetProps<Oversized, OversizedFigures>;

function Sheet(props: Props): ReactNode {
  const { design, derived, damage } = props;
  const { rig, hulls } = derived;
  const anatomy = oversizedAnatomy(design);
  const insides = anatomy.hulls.map(({ id, inside }) =>
    capitalised(
      `${wordsIn(id, 'inside')}, front to back: ${inside.map(({ name }) => name).join(', ') || 'nothing'}.`,
    ),
  );
  return (
    <RecordSheet
      {...props}
      anatomy={anatomy}
      kind={hulls.map(({ body }) => body.name).join(' with ')}
      totals={totals(design, derived)}
      drawing={<OversizedDrawing design={design} derived={derived} damage={damage} />}
      bestHc={derived.hc + Number(has(design, ...AIRFOILS))}
      partsNote={joined(' ', [
        ...insides,
        rig?.coupling &&
          `Towed by ${shownName(rig.tower.name)}: together ${rigText(rig)} (suggested).`,
      ])}
      wheels={wheelsOf(design)}
      feetNote={`${wheelLossText(wheelsOf(design))} These rules are a car’s (suggested).`}
    />
  );
}

export const oversizedSheet: SheetKit<Oversized, OversizedFigures> = vehicleSheets(
  Sheet,
  (design) => {
    const anatomy = oversizedAnatomy(design);
    return roadRefereeing(design.name, anatomy, counterOf(design, anatomy));
  },
);
