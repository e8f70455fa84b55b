import type { ReactNode } from 'react';
import { joined } from '@/core/format';
import { inches } from '@/games/car-wars/fight/rolls';
import { RecordSheet } from '@/games/car-wars/ui/sheet/record-sheet';
import { REFEREE_LABEL, RefereeSheet } from '@/games/car-wars/ui/sheet/referee-sheet';
import { CrashTable } from '@/games/car-wars/ui/sheet/referee-tables';
import type { SheetKit, SheetProps } from '@/ui/sheet/kit';
import type { WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import { wheeledAnatomy } from '@/games/car-wars/kinds/wheeled/fight/anatomy';
import {
  CRASH_TABLE_1,
  CRASH_TABLE_2,
  targetingOf,
} from '@/games/car-wars/kinds/wheeled/fight/tables';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { totals } from '@/games/car-wars/kinds/wheeled/totals';
import { WheeledDrawing } from '../drawing/wheeled-drawing';
import { counterOf } from './counter';

type Props = SheetProps<Wheeled, WheeledFigures>;

const FISHTAILS = CRASH_TABLE_2.map((row) => ({
  ...row,
  text: joined(' ', [
    `${row.name} of ${inches(row.inches)}.`,
    row.crashes && 'Then roll on Table 1.',
  ]),
}));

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
      feetNote="Losing the last tyre at a corner puts the status at −6, and takes 2 off the HC, or 3 with the wheel."
    />
  );
}

function Referee({ design }: Props): ReactNode {
  const anatomy = wheeledAnatomy(design);
  return (
    <RefereeSheet
      name={design.name}
      figures={anatomy.figures}
      ramNote={anatomy.reminders.collisions?.join(' ')}
      counter={counterOf(design)}
      targeting={[targetingOf(design.body)]}
      targetingNote="A tyre is a further −3, and a turret −2."
    >
      <CrashTable
        title="Crash Table 1: a failed manoeuvre"
        skill={anatomy.skill}
        rows={CRASH_TABLE_1}
      />
      <CrashTable title="Crash Table 2: a failed hazard" skill={anatomy.skill} rows={FISHTAILS} />
    </RefereeSheet>
  );
}

export const wheeledSheet: SheetKit<Wheeled, WheeledFigures> = {
  Sheet,
  extra: { label: REFEREE_LABEL, Sheet: Referee },
};
