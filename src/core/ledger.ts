import { bracketed, multiple } from './format';
import { sumBy, toHundredths } from './numbers';

/** One thing bought. Every total is the sum of one column of these lines. */
export interface LedgerLine<Column extends string = string> {
  name: string;
  /** How many, when more than one. The amounts are for all of them. */
  count?: number;
  /** What tells it from its like: "front", "for the gunner". */
  detail?: string;
  /** The `data-field` of the part of the form that buys it. */
  field: string;
  amounts: Partial<Record<Column, number>>;
}

/** A step of the working behind a total. */
export interface WorkingLine {
  label: string;
  value: string;
  field?: string;
}

export function columnTotal<Column extends string>(
  ledger: readonly Pick<LedgerLine<Column>, 'amounts'>[],
  column: Column,
): number {
  return toHundredths(sumBy(ledger, (line) => line.amounts[column] ?? 0));
}

export function lineLabel({ name, count = 1, detail }: Omit<LedgerLine, 'field'>): string {
  return bracketed(multiple(count, name), [detail]);
}

/** The lines that add to a column, as the working behind its total. */
export function columnWorking<Column extends string>(
  ledger: readonly LedgerLine<Column>[],
  column: Column,
  format: (amount: number) => string,
): WorkingLine[] {
  return ledger.flatMap((line) => {
    const amount = line.amounts[column];
    return amount ? [{ label: lineLabel(line), value: format(amount), field: line.field }] : [];
  });
}
