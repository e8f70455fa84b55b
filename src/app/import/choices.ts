import type { Named } from '@/core/game';
import type { Doubt, FoundDesigns, ReadBlock } from './find-designs';

/** The words to keep as custom parts. Unlike a place in the text, they outlast edits round them. */
export type Kept = readonly string[];

export function readBlocks({ blocks }: FoundDesigns): ReadBlock[] {
  return blocks.filter((block) => 'reading' in block);
}

export function isKept({ unknown, words }: Doubt, kept: Kept): boolean {
  return unknown.keep !== undefined && kept.includes(words);
}

/** The doubts of every block, but for those that are settled by keeping their words. */
export function openDoubts(found: FoundDesigns, kept: Kept = []): Doubt[] {
  return readBlocks(found).flatMap(({ doubts }) => doubts.filter((doubt) => !isKept(doubt, kept)));
}

/** The block's design with the chosen words kept as custom parts, as far as it has room for them. */
export function designOf({ game, reading, doubts }: ReadBlock, kept: Kept): Named {
  return doubts
    .filter((doubt) => isKept(doubt, kept))
    .reduce((design, { unknown }) => {
      const larger = unknown.keep?.(design) ?? design;
      return game.schema.safeParse(larger).success ? larger : design;
    }, reading.design);
}

/** The latest text with other words in place of a doubt's, which may be from an earlier text. */
export function mended(
  latest: FoundDesigns,
  shown: FoundDesigns,
  doubt: Doubt,
  words: string,
): string {
  const alike = (found: FoundDesigns) =>
    openDoubts(found).filter((other) => other.words === doubt.words);
  const now = alike(latest)[alike(shown).findIndex(({ start }) => start === doubt.start)];
  const { text } = latest;
  return now ? text.slice(0, now.start) + words + text.slice(now.start + now.words.length) : text;
}
