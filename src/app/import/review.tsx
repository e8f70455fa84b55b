import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { clipped, counted } from '@/core/format';
import type { Named } from '@/core/game';
import type { Span } from '@/core/notation/reader';
import { saveDesign } from '@/garage/designs';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { notify } from '@/ui/notices';
import { BlockReview, designOf, type Kept } from './block-review';
import type { Found, ReadBlock } from './find-designs';
import { leaveImportNotes } from './import-notes';
import { Audit, LeftOut, Notes } from './reading-report';

/** Opens one design in its builder, with what the import has to say of it. */
export function openBlock(block: ReadBlock, design: Named, leftOut: readonly string[]): void {
  if (block.route) return navigate(block.route);
  const route = `/design/${saveDesign({ game: block.game, design }).id}`;
  leaveImportNotes(
    route,
    <>
      <Audit lines={block.reading.audit(design)} />
      <Notes title="Assumed" items={block.reading.assumptions} />
      <LeftOut passages={leftOut} />
    </>,
  );
  navigate(route);
}

interface ReviewProps extends Found {
  text: string;
  onReplace: (span: Span, words: string) => void;
}

export function Review({ text, blocks, leftOut, onReplace }: ReviewProps): ReactNode {
  const [kept, setKept] = useState<Kept>([]);
  const read = blocks.filter((block) => 'reading' in block);
  const dropped = read.flatMap(({ reading, start }) =>
    reading.unknown
      .filter((unknown) => !kept.includes(unknown))
      .map((unknown) => text.slice(start + unknown.start, start + unknown.end)),
  );
  const finish = () => {
    const [first, second] = read;
    if (first && !second) return openBlock(first, designOf(first, kept), [...dropped, ...leftOut]);
    for (const block of read) saveDesign({ game: block.game, design: designOf(block, kept) });
    notify(`Added ${counted(read.length, 'design')} to the garage.`);
    navigate('/');
  };

  return (
    <>
      {blocks.map((block) =>
        'reading' in block ? (
          <BlockReview
            key={block.start}
            text={text}
            block={block}
            kept={kept}
            onKeep={setKept}
            onReplace={onReplace}
          />
        ) : (
          <Callout key={block.start} tone="error" alert>
            <p className="font-medium">{block.reason}</p>
            <p className="font-mono text-xs text-muted">
              {clipped(text.slice(block.start, block.end).trim(), 200)}
            </p>
          </Callout>
        ),
      )}
      <LeftOut passages={leftOut} />
      {read.length > 0 && (
        <div className="flex flex-wrap items-center gap-3">
          <Button tone="primary" onClick={finish}>
            {read.length === 1 ? 'Open in the builder' : `Add ${read.length} designs to the garage`}
          </Button>
          {dropped.length > 0 && (
            <p className="font-medium text-caution">
              {counted(dropped.length, 'highlighted passage')} will be left out.
            </p>
          )}
        </div>
      )}
    </>
  );
}
