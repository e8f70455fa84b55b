import type { ReactNode } from 'react';
import { joined } from '@/core/format';
import type { SheetKit, SheetProps } from '@/ui/sheet/kit';
import { wheelLossText } from '@/games/car-wars/kinds/road/fight/wheels';
import { CounterFigure, roadRefereeing } from '@/games/car-wars/kinds/road/ui/sheet/referee';
import { bodyRow, type BodyKind } from '@/games/car-wars/kinds/wheeled/catalogue';
import { derive, type WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import { wheeledAnatomy, wheelsOf } from '@/games/car-wars/kinds/wheeled/fight/anatomy';
import { totals } from '@/games/car-wars/kinds/wheeled/game';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import type { CounterProps } from '@/games/car-wars/ui/sheet/counters';
import { RecordSheet } from '@/games/car-wars/ui/sheet/record-sheet';
import { vehicleSheets } from '@/games/car-wars/ui/sheet/referee-sheet';
import { WheeledDrawing } from '../drawing/wheeled-drawing';

/** From above, in hundredths of an inch. `wheels` are the middles of the tyres. */
const FIGURES: Record<BodyKind, { body: string; wheels: [x: number, y: number][] }> = {
  car: {
    body: 'M-9 4H9q5 1 5 8V80q0 5-5 5H-9q-5 0-5-5V12q0-7 5-8zM-11 36q11-6 22 0l-2 8H-9zM-9 66H9l2 7H-11z',
    wheels: [
      [-15, 20],
      [15, 20],
      [-15, 68],
      [15, 68],
    ],
  },
  'race-car': {
    body: 'M-14 4H14v6H4L10 44V76h5v9H-15v-9h5V44L-4 10H-14zM-4 46q4-6 8 0v12h-8z',
    wheels: [
      [-14, 22],
      [14, 22],
      [-14, 66],
      [14, 66],
    ],
  },
  cycle: {
    body: 'M0 9q6 3 6 12l-2 12h-8l-2-12q0-9 6-12zM-10 16l10-3l10 3',
    wheels: [
      [0, 9],
      [0, 34],
    ],
  },
  sidecar: {
    body: 'M0 9q6 3 6 12l-2 12h-8l-2-12q0-9 6-12zM-10 16l10-3l7 2M13 15q5 3 5 9v13h-10V24q0-6 5-9z',
    wheels: [
      [0, 9],
      [0, 34],
      [20, 31],
    ],
  },
  trike: {
    body: 'M-4 9H4L14 56V85H-14V56zM-7 50q7-5 14 0v7H-7z',
    wheels: [
      [0, 10],
      [-15, 70],
      [15, 70],
    ],
  },
  'reversed-trike': {
    body: 'M-10 4H10q4 1 4 6V44L4 82H-4L-14 44V10q0-5 4-6zM-7 36q7-5 14 0l-2 7H-5z',
    wheels: [
      [-15, 16],
      [15, 16],
      [0, 80],
    ],
  },
};

function counterOf(design: Wheeled): CounterProps {
  const kind = design.sidecar ? 'sidecar' : bodyRow(design.body).kind;
  const { body, wheels } = FIGURES[kind];
  return {
    ...derive(design).body.counter,
    legend: joined(' ', [
      'The arrow points to the front.',
      design.sidecar && 'The cycle and its sidecar share a counter. This size is suggested.',
    ]),
    figure: <CounterFigure body={body} wheels={wheels} />,
  };
}

type Props = SheetProps<Wheeled, WheeledFigures>;

function partsNote({ body, sidecar }: Wheeled): string | undefined {
  if (bodyRow(body).kind !== 'cycle') return undefined;
  return joined(' ', [
    'One part takes a hit, on 2d: 2–5 a rider, 6–7 the plant, 8–10 a weapon, 11–12 a tyre. From the front or back, the armour comes first.',
    sidecar &&
      `From the ${sidecar.onLeft ? 'left' : 'right'}, 5 or 6 on 1d hits the sidecar instead.`,
  ]);
}

function Sheet(props: Props): ReactNode {
  const { design, derived, damage } = props;
  const { hc, above60, offRoad, guardsRaised } = derived.handling;
  return (
    <RecordSheet
      {...props}
      anatomy={wheeledAnatomy(design)}
      kind={derived.hulls.map(({ body }) => body.name).join(' with ')}
      totals={totals(design, derived)}
      drawing={<WheeledDrawing design={design} derived={derived} damage={damage} />}
      bestHc={Math.max(hc, above60, offRoad, guardsRaised)}
      partsNote={partsNote(design)}
      feetNote={wheelLossText(wheelsOf(design))}
    />
  );
}

export const wheeledSheet: SheetKit<Wheeled, WheeledFigures> = vehicleSheets(Sheet, (design) =>
  roadRefereeing(design.name, wheeledAnatomy(design), counterOf(design)),
);
