import { figure } from '@/core/format';
import type { AuditLine } from '@/core/notation/reader';
import type { WeaponRow } from '../catalogue';
import type { WarbotFigures } from '../derive';
import type { Details } from './details';

/** A figure in the text, to be checked against ours once the whole design is known. */
export interface Printed {
  label: string;
  value: number;
  ours: (figures: WarbotFigures) => number;
  /** A small figure is listed only when it differs. */
  minor?: boolean;
}

export function printedFigures(row: WeaponRow, details: Details): Printed[] {
  const pow = ({ stats }: WarbotFigures) =>
    row.kind === 'close' && !details.overPow ? stats.POW : 0;
  const checks: [string, number | undefined, Printed['ours']][] = [
    ['power', details.power, (figures) => row.power + pow(figures)],
    [row.kind === 'close' ? 'reach' : 'range', details.inches, () => row.inches],
    [row.kind === 'close' ? 'hits' : 'shots', details.attacks, () => row.attacks],
    ['hands', details.hands, () => row.hands],
  ];
  return checks.flatMap(([what, value, ours]) =>
    value === undefined ? [] : { label: `${row.name} ${what}`, value, ours, minor: true },
  );
}

/** Each distinct comparison once. */
export function auditOf(printed: readonly Printed[], figures: WarbotFigures): AuditLine[] {
  const lines = new Map<string, AuditLine>();
  for (const { label, value, ours, minor } of printed) {
    const line = { label, printed: value, ours: ours(figures), format: figure };
    if (!minor || line.ours !== value) lines.set(`${label} ${value}`, line);
  }
  return [...lines.values()];
}
