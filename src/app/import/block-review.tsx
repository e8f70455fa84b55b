import type { ReactNode } from 'react';
import { clipped, joined } from '@/core/format';
import type { Named } from '@/core/game';
import type { Span, Unknown } from '@/core/notation/reader';
import { toggled } from '@/core/parts';
import { problemWith, shownName } from '@/core/schema';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { notify } from '@/ui/notices';
import { Section } from '@/ui/section';
import { gameTitle } from '../games';
import type { ReadBlock } from './find-designs';
import { Audit, Notes } from './reading-report';

/** Past this many the text is not a stat block with a few slips, and a list would not help. */
const MOST_UNKNOWN_LISTED = 30;

export type Kept = readonly Unknown<Named>[];

/** The block's design with the chosen words kept as custom parts. */
export function designOf({ reading }: ReadBlock, kept: Kept): Named {
  return reading.unknown
    .filter((unknown) => kept.includes(unknown))
    .reduce((design, unknown) => unknown.keep?.(design) ?? design, reading.design);
}

function Highlighted({ text, spans }: { text: string; spans: readonly Span[] }) {
  let shownTo = 0;
  const pieces: ReactNode[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    pieces.push(
      text.slice(shownTo, Math.max(shownTo, start)),
      <mark
        key={pieces.length}
        className="bg-caution/25 text-ink underline decoration-caution decoration-wavy"
      >
        {text.slice(Math.max(shownTo, start), end)}
      </mark>,
    );
    shownTo = Math.max(shownTo, end);
  }
  return (
    <p
      tabIndex={0}
      className="max-h-72 overflow-y-auto rounded-md bg-paper p-3 font-mono text-xs leading-relaxed whitespace-pre-wrap"
    >
      {pieces}
      {text.slice(shownTo).trimEnd()}
    </p>
  );
}

interface BlockReviewProps {
  /** The whole pasted text. */
  text: string;
  block: ReadBlock;
  kept: Kept;
  onKeep: (kept: Kept) => void;
  onReplace: (span: Span, words: string) => void;
}

export function BlockReview({ text, block, kept, onKeep, onReplace }: BlockReviewProps): ReactNode {
  const { game, reading, start, end } = block;
  const own = text.slice(start, end);
  const design = designOf(block, kept);
  const headlines = game.totals(design, game.derive(design)).map((total) => total.headline);
  const keep = (next: Kept) => {
    const problem = problemWith(game.schema, designOf(block, next));
    if (problem) notify(`That cannot be kept. ${problem}`);
    else onKeep(next);
  };
  const unlisted = reading.unknown.length - MOST_UNKNOWN_LISTED;
  return (
    <Section
      title={shownName(design.name)}
      summary={joined(' · ', [gameTitle(game.id), ...headlines])}
    >
      {reading.unknown.length > 0 && <Highlighted text={own} spans={reading.unknown} />}
      {reading.unknown.slice(0, MOST_UNKNOWN_LISTED).map((unknown, index) => (
        <Callout key={index} tone="warning">
          <p>
            <strong className="block">
              “{clipped(own.slice(unknown.start, unknown.end), 120)}”
            </strong>{' '}
            {unknown.message}
          </p>
          {unknown.suggestions.length > 0 && (
            <div className="flex flex-wrap items-center gap-2">
              <span className="text-muted">Did you mean</span>
              {unknown.suggestions.map((words) => (
                <Button
                  key={words}
                  onClick={() =>
                    onReplace({ start: start + unknown.start, end: start + unknown.end }, words)
                  }
                >
                  {words}
                </Button>
              ))}
            </div>
          )}
          {unknown.keep && (
            <CheckField
              label="Keep as a custom part"
              checked={kept.includes(unknown)}
              onChange={(on) => keep(toggled(kept, unknown, on))}
            />
          )}
        </Callout>
      ))}
      {unlisted > 0 && <p>{unlisted} more passages are highlighted above.</p>}
      <Audit lines={reading.audit(design)} />
      <Notes title="Assumed" items={reading.assumptions} />
    </Section>
  );
}
