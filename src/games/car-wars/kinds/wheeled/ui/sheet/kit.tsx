import { joined } from '@/core/format';
import type { SheetKit } from '@/ui/sheet/kit';
import { wheelLossText } from '@/games/car-wars/kinds/road/fight/wheels';
import { axle, CounterFigure, onTyres, tyre } from '@/games/car-wars/kinds/road/ui/sheet/referee';
import { bodyRow, type BodyKind } from '@/games/car-wars/kinds/wheeled/catalogue';
import type { WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import { wheeledAnatomy, wheelsOf } from '@/games/car-wars/kinds/wheeled/fight/anatomy';
import { totals } from '@/games/car-wars/kinds/wheeled/game';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { vehicleSheets, type Refereeing } from '@/games/car-wars/ui/sheet/referee-sheet';
import { WheeledDrawing } from '../drawing/wheeled-drawing';

const FIGURES: Record<BodyKind, { body: string; tyres: string }> = {
  car: {
    body: 'M-9 4H9q5 1 5 8V80q0 5-5 5H-9q-5 0-5-5V12q0-7 5-8zM-11 36q11-6 22 0l-2 8H-9zM-9 66H9l2 7H-11z',
    tyres: axle(15, 20) + axle(15, 68),
  },
  'race-car': {
    body: 'M-14 4H14v6H4L10 44V76h5v9H-15v-9h5V44L-4 10H-14zM-4 46q4-6 8 0v12h-8z',
    tyres: axle(14, 22) + axle(14, 66),
  },
  cycle: {
    body: 'M0 9q6 3 6 12l-2 12h-8l-2-12q0-9 6-12zM-10 16l10-3l10 3',
    tyres: tyre(0, 9) + tyre(0, 34),
  },
  sidecar: {
    body: 'M0 9q6 3 6 12l-2 12h-8l-2-12q0-9 6-12zM-10 16l10-3l7 2M13 15q5 3 5 9v13h-10V24q0-6 5-9z',
    tyres: tyre(0, 9) + tyre(0, 34) + tyre(20, 31),
  },
  trike: {
    body: 'M-4 9H4L14 56V85H-14V56zM-7 50q7-5 14 0v7H-7z',
    tyres: tyre(0, 10) + axle(15, 70),
  },
  'reversed-trike': {
    body: 'M-10 4H10q4 1 4 6V44L4 82H-4L-14 44V10q0-5 4-6zM-7 36q7-5 14 0l-2 7H-5z',
    tyres: axle(15, 16) + tyre(0, 80),
  },
};

function partsNote({ body, sidecar }: Wheeled): string | undefined {
  if (bodyRow(body).kind !== 'cycle') return undefined;
  return joined(' ', [
    'One part takes a hit, on 2d: 2–5 a rider, 6–7 the plant, 8–10 a weapon, 11–12 a tyre. From the front or back, the armour comes first.',
    sidecar &&
      `From the ${sidecar.onLeft ? 'left' : 'right'}, 5 or 6 on 1d hits the sidecar instead.`,
  ]);
}

function refereeing(design: Wheeled, derived: WheeledFigures): Refereeing {
  const { name, body, sidecar } = design;
  const { hc, above60, offRoad, guardsRaised } = derived.handling;
  const figure = <CounterFigure {...FIGURES[sidecar ? 'sidecar' : bodyRow(body).kind]} />;
  const legend = joined(' ', [
    'The arrow points to the front.',
    sidecar && 'The cycle and its sidecar share a counter. This size is suggested.',
  ]);
  return {
    ...onTyres(wheeledAnatomy(design)),
    totals: totals(design, derived),
    bestHc: Math.max(hc, above60, offRoad, guardsRaised),
    partsNote: partsNote(design),
    feetNote: wheelLossText(wheelsOf(design)),
    counter: { ...derived.body.counter, name, figure, legend },
  };
}

export const wheeledSheet: SheetKit<Wheeled, WheeledFigures> = vehicleSheets(
  WheeledDrawing,
  refereeing,
);
