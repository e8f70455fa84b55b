import type { ReactNode } from 'react';
import { clipped } from '@/core/format';
import { toggled } from '@/core/parts';
import { problemWith } from '@/core/schema';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { notify } from '@/ui/notices';
import { designOf, isKept } from './choices';
import type { Doubt, FoundDesigns, ReadBlock } from './find-designs';
import { mend, usePaste } from './use-import';

/** Past this many the text is not a stat block with a few slips, and a list would not help. */
const MOST_LISTED = 30;

function Highlighted({ block: { text, reading } }: { block: ReadBlock }) {
  let shownTo = 0;
  const pieces: ReactNode[] = [];
  for (const { start, end } of reading.unknown.toSorted((a, b) => a.start - b.start)) {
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

/** A block's text with its doubtful words marked, and the ways to settle each. */
export function Doubts({ found, block }: { found: FoundDesigns; block: ReadBlock }): ReactNode {
  const { doubts } = block;
  const kept = usePaste((paste) => paste.kept);
  if (doubts.length === 0) return null;
  const keep = ({ unknown, words }: Doubt, on: boolean) => {
    const problem = on && problemWith(block.game.schema, unknown.keep?.(designOf(block, kept)));
    if (problem) notify(`That cannot be kept. ${problem}`);
    else usePaste.setState({ kept: toggled(kept, words, on) });
  };
  return (
    <>
      <Highlighted block={block} />
      {doubts.slice(0, MOST_LISTED).map((doubt, index) => (
        <Callout key={index} tone={isKept(doubt, kept) ? 'note' : 'warning'}>
          <p>
            <strong>“{clipped(doubt.words, 120)}”</strong> {doubt.unknown.message}
          </p>
          {doubt.unknown.suggestions.length > 0 && (
            <div className="flex flex-wrap items-center gap-2">
              <span className="text-muted">Did you mean</span>
              {doubt.unknown.suggestions.map((words) => (
                <Button key={words} onClick={() => void mend(found, doubt, words)}>
                  {words}
                </Button>
              ))}
            </div>
          )}
          {doubt.unknown.keep && (
            <CheckField
              label="Keep as a custom part"
              checked={isKept(doubt, kept)}
              onChange={(on) => keep(doubt, on)}
            />
          )}
        </Callout>
      ))}
      {doubts.length > MOST_LISTED && (
        <p>{doubts.length - MOST_LISTED} more passages are highlighted above.</p>
      )}
    </>
  );
}
