import type { ReactNode } from 'react';
import { joined } from '@/core/format';
import { bodyRow } from '@/games/car-wars/kinds/wheeled/catalogue';
import { RecordSheet } from '@/games/car-wars/ui/sheet/record-sheet';
import { REFEREE_LABEL, RefereeSheet } from '@/games/car-wars/ui/sheet/referee-sheet';
import type { SheetKit, SheetProps } from '@/ui/sheet/kit';
import type { WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import { wheeledAnatomy } from '@/games/car-wars/kinds/wheeled/fight/anatomy';
import { wheelLossText, wheelsOf } from '@/games/car-wars/kinds/wheeled/fight/wheels';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { totals } from '@/games/car-wars/kinds/wheeled/game';
import { WheeledDrawing } from '../drawing/wheeled-drawing';
import { counterOf } from './counter';
import { CRASH_TABLES } from './tables';

type Props = SheetProps<Wheeled, WheeledFigures>;

function partsNote({ body, sidecar }: Wheeled): string | undefined {
  if (bodyRow(body).kind !== 'cycle') return undefined;
  return joined(' ', [
    'One part takes a hit, on 2d: 2–5 a rider, 6–7 the plant, 8–10 a weapon, 11–12 a tyre. From the front or back, the armour comes first.',
    sidecar && 'From the right, 5 or 6 on 1d hits the sidecar instead.',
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

function Referee({ design }: Props): ReactNode {
  const anatomy = wheeledAnatomy(design);
  return (
    <RefereeSheet
      name={design.name}
      anatomy={anatomy}
      ramNote={anatomy.reminders.collisions?.join(' ')}
      counter={counterOf(design)}
      tables={CRASH_TABLES}
    />
  );
}

export const wheeledSheet: SheetKit<Wheeled, WheeledFigures> = {
  Sheet,
  extra: { label: REFEREE_LABEL, Sheet: Referee },
};
