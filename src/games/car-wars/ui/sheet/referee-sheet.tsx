import type { ReactNode } from 'react';
import { capitalised, dollars, figure, signed } from '@/core/format';
import { lineLabel } from '@/core/ledger';
import { DataTable } from '@/ui/data-table';
import { SheetBlock, SheetColumns, SheetNote, SheetPage } from '@/ui/sheet/sheet-page';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { Counters, type CounterProps } from './counters';
import { FireModifiers, RefereeTables } from './referee-tables';

export const REFEREE_LABEL = 'Referee’s page and counters';

interface RefereeSheetProps {
  name: string;
  figures: VehicleFigures;
  counter: CounterProps;
  targeting: readonly { text: string; side: number; frontOrBack: number }[];
  targetingNote: string;
  ramNote?: string;
  /** The crash tables of its kind. */
  children: ReactNode;
}

export function RefereeSheet(props: RefereeSheetProps): ReactNode {
  const { name, figures, ramNote, counter, targeting, targetingNote, children } = props;
  return (
    <SheetPage named={{ name }} subtitle="Referee’s page">
      <div className="flex flex-col gap-[2mm] text-[7pt] leading-[1.1] [&_:is(th,td)]:py-[0.05em]!">
        <SheetColumns>
          <Worksheet {...figures} />
          <FireModifiers />
          <SheetBlock title={`Targeting this ${figures.body.noun}`}>
            <DataTable
              label="Targeting modifiers"
              head={['Target', 'From the side', 'From front or back']}
              rows={targeting.map(({ text, side, frontOrBack }) => [
                text,
                signed(side),
                signed(frontOrBack),
              ])}
            />
            <SheetNote>{targetingNote}</SheetNote>
          </SheetBlock>
          {children}
        </SheetColumns>
        <RefereeTables weight={figures.weight} ramNote={ramNote} />
        <Counters name={name} {...counter} />
      </div>
    </SheetPage>
  );
}

function Worksheet({ ledger, hulls, cost, weight, spaces }: VehicleFigures) {
  const cell = (amount: number | undefined, format = figure) => (amount ? format(amount) : '');
  return (
    <SheetBlock title="Worksheet">
      <DataTable
        label="Worksheet"
        head={['Item', 'Cost', 'lb', 'Spaces']}
        figures={[1, 2, 3]}
        rows={[
          ...ledger.map((line) => [
            lineLabel(line),
            cell(line.amounts.cost, dollars),
            cell(line.amounts.weight),
            cell(line.amounts.spaces),
          ]),
          ['Total', dollars(cost), figure(weight), figure(spaces)].map((text, column) => (
            <strong key={column}>{text}</strong>
          )),
          ...hulls.map(({ body }) => [
            `${capitalised(body.name)}’s limit`,
            '',
            figure(body.load),
            figure(body.spaces),
          ]),
        ]}
      />
    </SheetBlock>
  );
}
