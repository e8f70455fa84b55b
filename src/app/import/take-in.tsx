import { navigate } from 'wouter/use-hash-location';
import { counted } from '@/core/format';
import { saveDesign } from '@/garage/designs';
import { useGarage } from '@/garage/storage';
import { notify } from '@/ui/notices';
import { designOf, openDoubts, readBlocks, type Kept } from './choices';
import type { FoundDesigns, ReadBlock } from './find-designs';
import { leaveImportNotes } from './import-notes';
import { Audit, LeftOut, Notes } from './reading-report';

/** Opens one design in its builder, with what the import has to say of it. */
function open(found: FoundDesigns, block: ReadBlock, kept: Kept): void {
  if (block.route) return navigate(block.route);
  const design = designOf(block, kept);
  const route = `/design/${saveDesign({ game: block.game, design }).id}`;
  const doubts = openDoubts(found, kept).map(
    ({ words, unknown }) => `“${words}”: ${unknown.message}`,
  );
  leaveImportNotes(
    route,
    <>
      <Audit lines={block.reading.audit(design)} />
      <Notes title="Still in doubt" items={doubts} />
      <Notes title="Assumed" items={block.reading.assumptions} />
      <LeftOut passages={found.leftOut} />
    </>,
  );
  navigate(route);
}

/** Saves what was read. One design opens in its builder, and several go to the garage. */
export function takeIn(found: FoundDesigns, kept: Kept): void {
  const blocks = readBlocks(found);
  const [first, second] = blocks;
  if (!first) return;
  if (!second) return open(found, first, kept);
  for (const block of blocks) saveDesign({ game: block.game, design: designOf(block, kept) });
  const designs = counted(blocks.length, 'design');
  if (!useGarage.getState().trouble) notify(`Added ${designs} to the garage.`);
  else {
    notify(
      `Read ${designs}, but the browser would not store them all. Those it refused last only until this tab closes.`,
      { lasting: true },
    );
  }
  navigate('/');
}
