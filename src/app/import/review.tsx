import { CircleCheck, CircleHelp, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorsIn } from '@/core/findings';
import { clipped, counted, joined } from '@/core/format';
import { agrees, type AuditLine } from '@/core/notation/reader';
import { shownName } from '@/core/schema';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { DataTable } from '@/ui/data-table';
import { Icon } from '@/ui/icon';
import { Disclosure } from '@/ui/section';
import { gameTitle, rulesOf } from '../games';
import { designOf, openDoubts, readBlocks } from './choices';
import { Doubts } from './doubts';
import type { FoundDesigns, ReadBlock } from './find-designs';
import { Audit, LeftOut, Notes } from './reading-report';
import { finish, usePaste } from './use-import';

/** Past this many designs, a drawing and an open list for each would make the page crawl. */
const MOST_IN_FULL = 12;

function verdictOf(audit: readonly AuditLine[], guessed?: boolean): [LucideIcon, string] {
  if (!audit.every(agrees)) return [TriangleAlert, 'Its printed figures differ from ours'];
  if (!audit.some(({ total }) => total))
    return [CircleHelp, 'Nothing confirms this reading: no total is printed'];
  if (guessed) return [CircleHelp, 'Its printed totals match, but cannot confirm what was assumed'];
  return [CircleCheck, 'Its printed totals match'];
}

function Bought({ block, open }: { block: ReadBlock; open: boolean }): ReactNode {
  const { bought } = block.reading;
  if (bought.length === 0) return null;
  return (
    <Disclosure label="What was bought" summary={counted(bought.length, 'line')} open={open}>
      <DataTable
        label="What was bought"
        head={['Bought', 'From the words']}
        rows={bought.map(({ label, start, end }) => [
          label,
          <span key="words" className="font-mono text-xs [overflow-wrap:anywhere] text-muted">
            {clipped(block.text.slice(start, end), 200)}
          </span>,
        ])}
      />
    </Disclosure>
  );
}

function BlockReview({ found, block }: { found: FoundDesigns; block: ReadBlock }): ReactNode {
  const { game, reading, route } = block;
  const brief = found.blocks.length > MOST_IN_FULL;
  const kept = usePaste((paste) => paste.kept);
  const design = designOf(block, kept);
  const derived = game.derive(design);
  const headlines = game.totals(design, derived).map(({ headline }) => headline);
  const errors = errorsIn(game.check(design, derived));
  const audit = reading.audit(design);
  const [icon, verdict] = verdictOf(audit, reading.guessed);
  const colour = icon === CircleCheck ? 'text-accent' : 'text-caution';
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
          {!route && (
            <p className={`mt-1 flex items-center gap-1.5 font-semibold ${colour}`}>
              <Icon of={icon} className="size-4 shrink-0" />
              {verdict}
            </p>
          )}
        </div>
      </div>
      <Doubts found={found} block={block} />
      <Notes title="Why it is illegal" items={[...new Set(errors.map(({ message }) => message))]} />
      {!audit.every(agrees) && <Audit lines={audit} />}
      <Bought block={block} open={!brief} />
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

export function Review({ found }: { found: FoundDesigns }): ReactNode {
  const kept = usePaste((paste) => paste.kept);
  const { length: read } = readBlocks(found);
  const { length: doubtful } = openDoubts(found, kept);
  return (
    <>
      {read > 0 && (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <div className="grow basis-56">
            <h2 className="text-xl">Check the reading</h2>
            <p role="status" className={doubtful > 0 ? 'font-medium text-caution' : 'text-muted'}>
              {doubtful > 0
                ? `${counted(doubtful, 'highlighted passage')} to settle.`
                : 'Nothing is highlighted.'}{' '}
              This follows the text as you correct it.
            </p>
          </div>
          <Button tone="primary" onClick={() => void finish()}>
            {read === 1 ? 'Open in the builder' : `Add ${read} designs to the garage`}
          </Button>
        </div>
      )}
      {found.blocks.map((block, index) =>
        'reading' in block ? (
          <BlockReview key={index} found={found} block={block} />
        ) : (
          <Callout key={index} tone="error" alert>
            <p className="font-medium">{block.reason}</p>
            <p className="font-mono text-xs text-muted">{clipped(block.text.trim(), 200)}</p>
          </Callout>
        ),
      )}
      <LeftOut passages={found.leftOut} />
    </>
  );
}
