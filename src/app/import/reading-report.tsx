import type { ReactNode } from 'react';
import { clipped, listed, signed } from '@/core/format';
import { agrees, type AuditLine } from '@/core/notation/reader';
import { toHundredths } from '@/core/numbers';
import { DataTable } from '@/ui/data-table';
import { Cited } from '@/ui/rule-link';

export function Audit({ lines }: { lines: readonly AuditLine[] }): ReactNode {
  if (lines.length === 0) return null;
  if (lines.every(agrees)) {
    const labels = lines.map(({ label }) =>
      label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase()),
    );
    return <p>The printed figures agree with ours: {listed(labels)}.</p>;
  }
  const rows = lines.map((line) => {
    const { label, printed, ours, format } = line;
    const gap = <strong>{signed(toHundredths(printed - ours), format)}</strong>;
    return [label, format(printed), format(ours), agrees(line) ? 'agrees' : gap];
  });
  return (
    <div className="w-full max-w-lg">
      <DataTable
        label="Audit"
        head={['Audit', 'Printed', 'Ours', 'Printed less ours']}
        figures={[1, 2, 3]}
        rows={rows}
      />
    </div>
  );
}

export function Notes({ title, items }: { title: string; items: readonly string[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <div>
      <p className="caption">{title}</p>
      <ul className="list-disc pl-5">
        {items.map((item, index) => (
          <li key={index}>
            <Cited>{item}</Cited>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function LeftOut({ passages }: { passages: readonly string[] }): ReactNode {
  const items = passages.map((passage) => `“${clipped(passage, 300)}”`);
  return <Notes title="Left out" items={items} />;
}
