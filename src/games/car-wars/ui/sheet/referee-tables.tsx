import type { ReactNode } from 'react';
import { figure, signed } from '@/core/format';
import { range } from '@/core/numbers';
import { DataTable } from '@/ui/data-table';
import { SheetBlock, SheetNote } from '@/ui/sheet/sheet-page';
import { PHASES } from '@/games/car-wars/fight/conditions';
import { aimText } from '@/games/car-wars/fight/movement/handling';
import { diceText, inches } from '@/games/car-wars/fight/rolls';
import {
  CONTROL_TABLE,
  damageModifier,
  inchesIn,
  ramDamage,
  rangeModifier,
  speedModifier,
  WORST_STATUS,
  type AimPenalty,
} from '@/games/car-wars/fight/tables';

const SPEEDS = range(1, 20).map((step) => 5 * step);

interface CrashTableProps {
  title: string;
  /** The name of the skill that drives it. */
  skill: string;
  rows: readonly { roll: string; text: string; aim: AimPenalty }[];
}

export function CrashTable({ title, skill, rows }: CrashTableProps): ReactNode {
  return (
    <SheetBlock title={title}>
      <DataTable
        label={title}
        head={['Roll', `2d + crash modifier + D − 3 − ${skill} skill`]}
        rows={rows.map(({ roll, text, aim }) => [
          <span key="roll" className="whitespace-nowrap">
            {roll}
          </span>,
          `${text} ${aimText(aim)}.`,
        ])}
      />
    </SheetBlock>
  );
}

function ControlTable() {
  return (
    <SheetBlock title="Keeping control: the least roll on 1d (XX always fails)">
      <DataTable
        label="Control by status and speed"
        head={['Status, up to mph', ...CONTROL_TABLE.map(({ upTo }) => upTo)]}
        rows={[
          ...range(0, -WORST_STATUS).map((lost) => [
            signed(-lost),
            ...CONTROL_TABLE.map(({ byStatus }) =>
              byStatus[lost] === 'safe' ? '·' : byStatus[lost],
            ),
          ]),
          ['Crash modifier', ...CONTROL_TABLE.map(({ crashModifier }) => signed(crashModifier))],
        ]}
      />
    </SheetBlock>
  );
}

function MovementChart() {
  const move = (length: number) => (length > 0 ? inches(length).replace('″', '') : '·');
  return (
    <SheetBlock title="Movement chart, in inches (each further 50 mph adds 1″ to every phase)">
      <DataTable
        label="Movement chart"
        head={['mph', ...SPEEDS]}
        rows={range(1, PHASES).map((phase) => [
          `Phase\u00a0${phase}`,
          ...SPEEDS.map((speed) => move(inchesIn(phase, speed))),
        ])}
      />
    </SheetBlock>
  );
}

export function FireModifiers(): ReactNode {
  const ranges = [0, 1, 4, 8, 12, 16, 20];
  const speeds = [5, 30, 40, 50, 60, 70, 80];
  return (
    <>
      <SheetBlock title="Range modifiers">
        <DataTable
          label="Range modifiers"
          head={['From', ...ranges.map(inches)]}
          rows={[['To hit', ...ranges.map((distance) => signed(rangeModifier(distance)))]]}
        />
        <SheetNote>
          A further −1 for each full 4″. A still firer has +1, and a still target gives +1.
        </SheetNote>
      </SheetBlock>
      <SheetBlock title="Speed modifiers">
        <DataTable
          label="Speed modifiers"
          head={['From mph', ...speeds]}
          rows={[['To hit', ...speeds.map((speed) => signed(speedModifier(speed)))]]}
        />
        <SheetNote>
          Use the target’s speed, or the difference when in line going one way or side by side and
          not closing. Halve it if the target shows its front or back.
        </SheetNote>
      </SheetBlock>
    </>
  );
}

function RamTable({ weight, ramNote }: RefereeTablesProps) {
  const modifier = damageModifier(weight);
  return (
    <SheetBlock title="Ram table">
      <DataTable
        label="Ram table"
        head={['mph', ...SPEEDS]}
        rows={[['Roll', ...SPEEDS.map((speed) => diceText(ramDamage(speed)))]]}
      />
      <SheetNote>
        Head-on, add the speeds; rear-end, take the difference; T-bone, the rammer’s; sideswipe, a
        quarter of the difference (of the sum, if opposed). Each further 5 mph adds 1d. Each vehicle
        deals the roll times its damage modifier:{' '}
        <b>{modifier < 1 ? `${Math.round(3 * modifier)}/3` : figure(modifier)} for this one</b>.{' '}
        {ramNote}
      </SheetNote>
    </SheetBlock>
  );
}

interface RefereeTablesProps {
  weight: number;
  /** What is particular to this vehicle's collisions. */
  ramNote?: string;
}

/** The tables that need the page's whole width. */
export function RefereeTables(props: RefereeTablesProps): ReactNode {
  return (
    <>
      <MovementChart />
      <ControlTable />
      <RamTable {...props} />
    </>
  );
}
