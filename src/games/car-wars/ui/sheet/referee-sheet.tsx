import type { ReactNode } from 'react';
import type { RuleTable } from '@/core/compendium';
import { capitalised, dollars, figure, joined, listed, signed } from '@/core/format';
import type { Derived, Named } from '@/core/game';
import { lineLabel } from '@/core/ledger';
import { groupBy } from '@/core/parts';
import { shownName } from '@/core/schema';
import type { Vehicle } from '@/games/car-wars/design/schema';
import type { Facing } from '@/games/car-wars/design/terms';
import type { SheetKit } from '@/ui/sheet/kit';
import { SheetColumns, SheetPage, SheetTable } from '@/ui/sheet/sheet-page';
import type { DrawingProps } from '@/ui/workshop';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import type { TargetPart } from '@/games/car-wars/fight/combat';
import { CounterPage, Counters, type CounterProps } from './counters';
import { RecordSheet, type Particulars } from './record-sheet';
import {
  CONTROL_ROLLS,
  damageModifierText,
  MOVEMENT_CHART,
  RAM_TABLE,
  RANGE_MODIFIERS,
  SPEED_MODIFIERS,
} from './tables';

/** All that is printed of one vehicle: its record sheet, and what a referee needs. */
export interface Refereeing extends Particulars {
  counter: CounterProps;
  targetingNote?: string;
  /** What is particular to its collisions. */
  ramNote?: string;
  /** The crash tables of its kind. */
  tables: readonly RuleTable[];
}

export interface VehicleSheets<Design = Named, Result = Derived> extends SheetKit<Design, Result> {
  refereeing(design: Design, derived: Result): Refereeing;
}

export function vehicleSheets<Design extends Vehicle, Result extends VehicleFigures>(
  Drawing: (props: DrawingProps<Design, Result>) => ReactNode,
  refereeing: (design: Design, derived: Result) => Refereeing,
): VehicleSheets<Design, Result> {
  return {
    refereeing,
    Sheet: (props) => {
      const particulars = refereeing(props.design, props.derived);
      return <RecordSheet {...props} {...particulars} drawing={<Drawing {...props} />} />;
    },
    extra: {
      label: 'Referee’s page and counters',
      Sheet: ({ design, derived }) => <RefereeSheet {...refereeing(design, derived)} />,
    },
  };
}

function Page(props: { name: string; subtitle: string; children: ReactNode }) {
  return (
    <SheetPage design={{ name: props.name }} subtitle={props.subtitle}>
      <div className="flex flex-col gap-[2mm] text-[7pt] leading-[1.1] [&_:is(th,td)]:py-[0.05em]!">
        {props.children}
      </div>
    </SheetPage>
  );
}

interface TablesProps {
  worksheet?: ReactNode;
  /** They follow the modifiers, in the columns. */
  tables: readonly RuleTable[];
  /** Whose damage modifier is what. */
  modifiers: string;
  ramNote?: string;
}

function Tables({ worksheet, tables, modifiers, ramNote }: TablesProps) {
  const note = (
    <>
      {RAM_TABLE.note} <b>{modifiers}.</b> {ramNote}
    </>
  );
  return (
    <>
      <SheetColumns>
        {worksheet}
        {[across(RANGE_MODIFIERS), across(SPEED_MODIFIERS), ...tables].map(printed)}
      </SheetColumns>
      {[MOVEMENT_CHART, CONTROL_ROLLS].map(across).map(printed)}
      <Table {...across(RAM_TABLE)} note={note} />
    </>
  );
}

function RefereeSheet(vehicle: Refereeing): ReactNode {
  const { anatomy, counter, tables, ramNote } = vehicle;
  return (
    <Page name={counter.name} subtitle="Referee’s page">
      <Tables
        worksheet={<Worksheet {...anatomy.figures} />}
        tables={[targetsTable(vehicle), ...tables]}
        modifiers={`This one’s is ${damageModifierText(anatomy.figures.weight)}`}
        ramNote={ramNote}
      />
      <Counters {...counter} />
    </Page>
  );
}

/** For several vehicles: each table once, and then a page of all their counters. */
export function RefereePack(props: { name: string; vehicles: readonly Refereeing[] }): ReactNode {
  const { name, vehicles } = props;
  const nameOf = ({ counter }: Refereeing) => shownName(counter.name);
  const alike = groupBy(vehicles, (each) =>
    JSON.stringify([targetsTable(each).rows, each.targetingNote]),
  );
  const targets = [...alike.values()].map((group) => ({
    ...targetsTable(group[0] as Refereeing),
    title: `Targeting ${listed(group.map(nameOf))}`,
  }));
  const modifiers = vehicles.map(
    (each) => `${nameOf(each)} ${damageModifierText(each.anatomy.figures.weight)}`,
  );
  return (
    <>
      <Page name={name} subtitle="Referee’s tables">
        <Tables
          tables={[...new Set(vehicles.flatMap(({ tables }) => tables))]}
          modifiers={modifiers.join('; ')}
          ramNote={joined(' ', [...new Set(vehicles.map(({ ramNote }) => ramNote))])}
        />
      </Page>
      <Page name={name} subtitle="Counters and turning key">
        <CounterPage counters={vehicles.map(({ counter }) => counter)} />
        <SheetColumns>{targets.map(printed)}</SheetColumns>
      </Page>
    </>
  );
}

const printed = (table: RuleTable, at: number) => <Table key={at} {...table} />;

function Table({ rows, ...table }: Omit<RuleTable, 'note'> & { note?: ReactNode }) {
  // A roll such as "2 or less" keeps to one line.
  const unbroken = rows.map(([first, ...rest]) => [
    <span className={/^\d/.test(String(first)) ? 'whitespace-nowrap' : ''}>{first}</span>,
    ...rest,
  ]);
  return <SheetTable {...table} rows={unbroken} />;
}

/** A long table turned on its side. */
function across({ head, rows, ...table }: RuleTable): RuleTable {
  const [first = [], ...rest] = head.map((label, at) => [
    label,
    ...rows.map((row) => row[at] ?? ''),
  ]);
  return { ...table, head: first.map(String), rows: rest };
}

/** All that a fight lets a firer aim at. Parts that are as hard to hit share a row. */
function targetsTable({ anatomy, targetingNote }: Refereeing): RuleTable {
  const { targetParts, figures } = anatomy;
  const nameOf = ({ soft, name = 'body' }: TargetPart) => (soft === 'tyre' ? soft : name);
  const best = (parts: TargetPart[], ...facings: Facing[]) => {
    const seen = parts.flatMap((part) => facings.flatMap((from) => part.modifier(from) ?? []));
    return seen.length > 0 ? signed(Math.max(...seen)) : '–';
  };
  const rows = [...groupBy(targetParts, nameOf)].map(([name, parts]) => ({
    name,
    cells: [best(parts, 'left', 'right'), best(parts, 'front'), best(parts, 'back')],
  }));
  return {
    title: `Targeting this ${figures.body.noun}`,
    note: targetingNote,
    head: ['From the', 'Side', 'Front', 'Back'],
    rows: [...groupBy(rows, ({ cells }) => cells.join()).values()].map((alike) => [
      capitalised(alike.map(({ name }) => name).join(', ')),
      ...(alike[0]?.cells ?? []),
    ]),
  };
}

function Worksheet({ ledger, hulls, cost, weight, spaces }: VehicleFigures) {
  const cell = (amount: number | undefined, format = figure) => (amount ? format(amount) : '');
  const totals = ['Total', dollars(cost), figure(weight), figure(spaces)];
  return (
    <SheetTable
      title="Worksheet"
      head={['Item', 'Cost', 'lb', 'Spaces']}
      figures={[1, 2, 3]}
      rows={[
        ...ledger.map((line) => [
          lineLabel(line),
          cell(line.amounts.cost, dollars),
          cell(line.amounts.weight),
          cell(line.amounts.spaces),
        ]),
        totals.map((text) => <strong>{text}</strong>),
        ...hulls.map(({ body }) => [
          `${capitalised(body.name)}’s limit`,
          '',
          Number.isFinite(body.load) ? figure(body.load) : '',
          figure(body.spaces),
        ]),
      ]}
    />
  );
}
