import { clipped, listed } from '@/core/format';
import type { Machine, Named } from '@/core/game';
import { agrees, totalsIn } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import type { EventEntry } from '@/garage/events';
import { FORMAT } from '@/garage/format';
import { readBlocks } from '../import/choices';
import type { ReadBlock } from '../import/find-designs';

/** A player's own part stands where a catalogue id would, with whatever figures they gave it. */
function customParts(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]: [string, unknown]) =>
    key === 'part' && typeof inner === 'object'
      ? shownName((inner as Named).name)
      : customParts(inner),
  );
}

export function entryFor({ game, design }: Machine, doubts: readonly string[] = []): EventEntry {
  const own = listed([...new Set(customParts(design))]);
  return {
    format: FORMAT,
    game: game.id,
    design: game.schema.parse(design),
    doubts: [...doubts, ...(own ? [`It has custom parts, at its owner’s figures: ${own}.`] : [])],
  };
}

/** All that keeps a reading from being confirmed. A link needs no confirming. */
function doubtsIn({ reading, doubts, route }: ReadBlock): string[] {
  if (route) return [];
  const differing = reading.audit(reading.design).filter((line) => !agrees(line));
  return [
    ...doubts.map(
      // Import offers to keep such words as a custom part. An event does not.
      ({ words, unknown }) =>
        `“${clipped(words, 80)}”: ${unknown.message.replace(/If kept,.*/, 'It is left out.')}`,
    ),
    ...differing.map(
      ({ label, printed, ours, format }) =>
        `${label} is printed as ${format(printed)}, and comes to ${format(ours)}.`,
    ),
    ...(reading.guessed ? reading.assumptions : []),
    ...(totalsIn(reading).length === 0 ? ['No total is printed to confirm the reading.'] : []),
  ];
}

/** Every block and link in a text, and a sentence on whatever else it has. Throws a `Refusal`. */
export async function readEntries(
  text: string,
): Promise<{ entries: EventEntry[]; unread: string[] }> {
  if (!text.trim()) throw new Refusal('Paste some stat blocks or share links first.');
  const input = await (await import('../import/read-input')).readInput(text);
  if (!('blocks' in input)) throw new Refusal('Only stat blocks and designs’ links can enter.');
  const quoted = (passage: string) => `“${clipped(passage.trim(), 120)}”`;
  return {
    entries: readBlocks(input).map((block) =>
      entryFor({ game: block.game, design: block.reading.design }, doubtsIn(block)),
    ),
    unread: [
      ...input.leftOut.map(quoted),
      ...input.blocks.flatMap((block) =>
        'reason' in block ? `${quoted(block.text)}: ${block.reason}` : [],
      ),
    ],
  };
}
