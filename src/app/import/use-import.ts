import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { create } from 'zustand';
import { Refusal } from '@/core/refusal';
import { looksLikeBackup } from '@/garage/backup';
import { mended, type Kept } from './choices';
import { confirmedBlock, type Doubt, type FoundDesigns } from './find-designs';
import { readInput, type Input } from './read-input';
import { takeIn } from './take-in';

/** A text box takes seconds to lay out more than this, so a longer text is read without being shown. */
export const LONGEST_SHOWN = 200_000;

/** In milliseconds: the review follows the Paste box once typing pauses. */
const PAUSE = 150;

interface Paste {
  typed: string;
  /** A backup or a very long text, which is read in place of what is in the box. */
  unshown?: string;
  kept: Kept;
}

// It outlives the page, so that Back from a builder finds the text there to mend.
export const usePaste = create<Paste>(() => ({ typed: '', kept: [] }));

const sourceOf = ({ typed, unshown }: Paste) => unshown ?? typed;
const latestText = () => sourceOf(usePaste.getState());
export const setTyped = (typed: string): void => usePaste.setState({ typed, unshown: undefined });

function put(text: string): void {
  if (text.length > LONGEST_SHOWN || looksLikeBackup(text)) usePaste.setState({ unshown: text });
  else setTyped(text);
}

export type ImportOutcome = Input | { problem: string };

/** Reads what is there now, or what a file is about to put there. */
async function outcomeOf(arriving?: string | Promise<string>): Promise<ImportOutcome> {
  try {
    if (arriving !== undefined) put(await arriving);
    return await readInput(latestText());
  } catch (failure) {
    if (failure instanceof Refusal) return { problem: failure.message };
    return { problem: `It failed with “${String(failure)}”.` };
  }
}

// Every action reads the text as it is now, not as it was last shown.

export async function mend(shown: FoundDesigns, doubt: Doubt, words: string): Promise<void> {
  const latest = await outcomeOf();
  if ('blocks' in latest) put(mended(latest, shown, doubt, words));
}

export async function finish(): Promise<void> {
  const latest = await outcomeOf();
  if ('blocks' in latest) takeIn(latest, usePaste.getState().kept);
}

type Start = (text: string | Promise<string>) => Promise<void>;

/** The outcome is undefined until an import is started. From then on it follows the text. */
export function useImport(): [ImportOutcome | undefined, Start] {
  const source = usePaste(sourceOf);
  const [shown, setShown] = useState<{ source: string; outcome: ImportOutcome }>();

  useEffect(() => {
    if (!shown || shown.source === source) return;
    let current = true;
    const follow = async () => {
      const outcome = source.trim() ? await outcomeOf() : undefined;
      if (current) setShown(outcome && { source, outcome });
    };
    const timer = setTimeout(() => void follow(), PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [shown, source]);

  useEffect(() => () => usePaste.setState({ unshown: undefined, kept: [] }), []);

  const start: Start = async (text) => {
    const outcome = await outcomeOf(text);
    if ('route' in outcome) navigate(outcome.route);
    else if ('blocks' in outcome && confirmedBlock(outcome)) takeIn(outcome, []);
    else setShown({ source: 'text' in outcome ? outcome.text : latestText(), outcome });
  };
  return [shown?.outcome, start];
}
