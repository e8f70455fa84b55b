import { CircleCheck, CircleHelp, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorsIn } from '@/core/findings';
import { clipped, counted, joined } from '@/core/format';
import { agrees, type AuditLine, type Purchase } from '@/core/notation/reader';
import { shownName } from '@/core/schema';
import { DataTable } from '@/ui/data-table';
import { Icon } from '@/ui/icon';
import { Disclosure } from '@/ui/section';
import { gameTitle, rulesOf } from '../games';
import { designOf } from './choices';
import { Doubts, type DoubtsProps } from './doubts';
import { Audit, Notes } from './reading-report';

function Verdict({
  lines,
  guessed,
}: {
  lines: readonly AuditLine[];
  guessed?: boolean;
}): ReactNode {
  const [icon, colour, words] = !lines.every(agrees)
    ? [TriangleAlert, 'text-caution', 'Its printed figures differ from ours']
    : lines.some(({ total }) => total)
      ? guessed
        ? [
            CircleHelp,
            'text-caution',
            'Its printed totals match, but cannot confirm what was assumed',
          ]
        : [CircleCheck, 'text-accent', 'Its printed totals match']
      : [CircleHelp, 'text-caution', 'Nothing confirms this reading: no total is printed'];
  return (
    <p className={`mt-1 flex items-center gap-1.5 font-semibold ${colour}`}>
      <Icon of={icon} className="size-4 shrink-0" />
      {words}
    </p>
  );
}

function Bought({
  text,
  bought,
  open,
}: {
  text: string;
  bought: readonly Purchase[];
  open: boolean;
}): ReactNode {
  if (bought.length === 0) return null;
  return (
    <Disclosure label="What was bought" summary={counted(bought.length, 'line')} open={open}>
      <DataTable
        label="What was bought"
        head={['Bought', 'From the words']}
        rows={bought.map(({ label, start, end }) => [
          label,
          <span key="words" className="font-mono text-xs [overflow-wrap:anywhere] text-muted">
            {clipped(text.slice(start, end), 200)}
          </span>,
        ])}
      />
    </Disclosure>
  );
}

export function BlockReview({ brief, ...props }: DoubtsProps & { brief: boolean }): ReactNode {
  const { text, block, kept } = props;
  const { game, reading, start, end, route } = block;
  const design = designOf(text, block, kept);
  const derived = game.derive(design);
  const headlines = game.totals(design, derived).map(({ headline }) => headline);
  const errors = errorsIn(game.check(design, derived));
  const audit = reading.audit(design);
  return (
    <section
      data-accent={rulesOf(game.id)}
      className="panel grid grid-cols-1 gap-3 border-t-4 border-t-accent p-3 sm:p-4"
    >
      <div className="flex items-center gap-3">
        {!brief && (
          <div
            aria-hidden
            className="graph-paper size-20 shrink-0 rounded-md border border-line p-1 sm:size-28"
          >
            <game.Drawing design={design} derived={derived} thumbnail />
          </div>
        )}
        <div className="min-w-0">
          <p className="caption">{gameTitle(game.id)}</p>
          <h3 className="text-2xl">{shownName(design.name)}</h3>
          <p>
            {joined(' · ', [...headlines, design.author && `by ${design.author}`])}
            {errors[0] && <strong className="text-danger"> · Illegal</strong>}
          </p>
          {!route && <Verdict lines={audit} guessed={reading.guessed} />}
        </div>
      </div>
      <Doubts {...props} />
      <Notes title="Why it is illegal" items={[...new Set(errors.map(({ message }) => message))]} />
      {!audit.every(agrees) && <Audit lines={audit} />}
      <Bought text={text.slice(start, end)} bought={reading.bought} open={!brief} />
      <Notes title="Assumed" items={reading.assumptions} />
      {design.notes && (
        <div>
          <p className="caption">Kept as notes, which buy nothing</p>
          <p className="whitespace-pre-wrap">{design.notes}</p>
        </div>
      )}
    </section>
  );
}
