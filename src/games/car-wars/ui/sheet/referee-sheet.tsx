import type { ReactNode } from 'react';
import type { RuleTable } from '@/core/compendium';
import { capitalised, dollars, figure, joined, listed, signed } from '@/core/format';
import type { Derived, Named } from '@/core/game';
import { lineLabel } from '@/core/ledger';
import { groupBy } from '@/core/parts';
import { shownName } from '@/core/schema';
import type { Facing } from '@/games/car-wars/design/terms';
import { DataTable } from '@/ui/data-table';
import type { SheetKit, SheetProps } from '@/ui/sheet/kit';
import { SheetBlock, SheetColumns, SheetNote, SheetPage } from '@/ui/sheet/sheet-page';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import type { Anatomy, TargetPart } from '@/games/car-wars/fight/combat';
import { CounterPage, Counters, type CounterProps } from './counters';
import {
  CONTROL_ROLLS,
  damageModifierText,
  MOVEMENT_CHART,
  RAM_TABLE,
  RANGE_MODIFIERS,
  SPEED_MODIFIERS,
} from './tables';

/** What a referee needs of one vehicle. */
export interface Refereeing {
  name: string;
  anatomy: Anatomy;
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

export function vehicleSheets<Design, Result>(
  Sheet: (props: SheetProps<Design, Result>) => ReactNode,
  refereeing: (design: Design, derived: Result) => Refereeing,
): VehicleSheets<Design, Result> {
  const Referee = ({ design, derived }: SheetProps<Design, Result>) => (
    <RefereeSheet {...refereeing(design, derived)} />
  );
  return { Sheet, refereeing, extra: { label: 'Referee’s page and counters', Sheet: Referee } };
}

const SMALL_PRINT = 'flex flex-col gap-[2mm] text-[7pt] leading-[1.1] [&_:is(th,td)]:py-[0.05em]!';

function RefereeSheet(props: Refereeing): ReactNode {
  const { name, anatomy, ramNote, counter, targetingNote, tables } = props;
  const { figures } = anatomy;
  return (
    <SheetPage design={{ name }} subtitle="Referee’s page">
      <div className={SMALL_PRINT}>
        <SheetColumns>
          <Worksheet {...figures} />
          <Table {...across(RANGE_MODIFIERS)} />
          <Table {...across(SPEED_MODIFIERS)} />
          <Table {...targetsTable(anatomy)} note={targetingNote} />
          {tables.map((table) => (
            <Table key={table.title} {...table} />
          ))}
        </SheetColumns>
        <Table {...across(MOVEMENT_CHART)} />
        <Table {...across(CONTROL_ROLLS)} />
        <Table {...across(RAM_TABLE)}>
          <b>This one’s is {damageModifierText(figures.weight)}.</b> {ramNote}
        </Table>
        <Counters name={name} {...counter} />
      </div>
    </SheetPage>
  );
}

/** For several vehicles: each table once, and then a page of all their counters. */
export function RefereePack(props: { name: string; vehicles: readonly Refereeing[] }): ReactNode {
  const { name, vehicles } = props;
  const once = (all: readonly (string | undefined)[]) => joined(' ', [...new Set(all)]);
  const targets = groupBy(vehicles, ({ anatomy, targetingNote }) =>
    JSON.stringify([targetsTable(anatomy).rows, targetingNote]),
  );
  const modifiers = vehicles.map(
    (each) => `${shownName(each.name)} ${damageModifierText(each.anatomy.figures.weight)}`,
  );
  return (
    <>
      <SheetPage design={{ name }} subtitle="Referee’s tables">
        <div className={SMALL_PRINT}>
          <SheetColumns>
            <Table {...across(RANGE_MODIFIERS)} />
            <Table {...across(SPEED_MODIFIERS)} />
            {[...new Set(vehicles.flatMap(({ tables }) => tables))].map((table, at) => (
              <Table key={at} {...table} />
            ))}
          </SheetColumns>
          <Table {...across(MOVEMENT_CHART)} />
          <Table {...across(CONTROL_ROLLS)} />
          <Table {...across(RAM_TABLE)}>
            <b>{modifiers.join('; ')}.</b> {once(vehicles.map(({ ramNote }) => ramNote))}
          </Table>
        </div>
      </SheetPage>
      <SheetPage design={{ name }} subtitle="Counters and turning key">
        <div className={SMALL_PRINT}>
          <CounterPage vehicles={vehicles} />
          <SheetColumns>
            {[...targets].map(([key, alike]) => {
              const { anatomy, targetingNote } = alike[0] as Refereeing;
              const title = `Targeting ${listed(alike.map((each) => shownName(each.name)))}`;
              return (
                <Table key={key} {...targetsTable(anatomy)} title={title} note={targetingNote} />
              );
            })}
          </SheetColumns>
        </div>
      </SheetPage>
    </>
  );
}

/** A roll such as "2 or less" keeps to one line. */
function unbroken([first, ...rest]: RuleTable['rows'][number]): ReactNode[] {
  const roll = /^\d/.test(String(first));
  return [
    <span key="first" className={roll ? 'whitespace-nowrap' : ''}>
      {first}
    </span>,
    ...rest,
  ];
}

function Table({ title, note, head, rows, children }: RuleTable & { children?: ReactNode }) {
  return (
    <SheetBlock title={title}>
      <DataTable label={title} head={head} rows={rows.map(unbroken)} />
      {note && (
        <SheetNote>
          {note} {children}
        </SheetNote>
      )}
    </SheetBlock>
  );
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
function targetsTable({ targetParts, figures }: Anatomy): RuleTable {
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
    head: ['From the', 'Side', 'Front', 'Back'],
    rows: [...groupBy(rows, ({ cells }) => cells.join()).values()].map((alike) => [
      capitalised(alike.map(({ name }) => name).join(', ')),
      ...(alike[0]?.cells ?? []),
    ]),
  };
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
            Number.isFinite(body.load) ? figure(body.load) : '',
            figure(body.spaces),
          ]),
        ]}
      />
    </SheetBlock>
  );
}
