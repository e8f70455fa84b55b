import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { create } from 'zustand';
import { Refusal } from '@/core/refusal';
import { looksLikeBackup } from '@/garage/backup';
import { mended, type Doubt, type Kept, type Reviewed } from './choices';
import { confirmedBlock } from './find-designs';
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
const usePaste = create<Paste>(() => ({ typed: '', kept: [] }));

const sourceOf = ({ typed, unshown }: Paste) => unshown ?? typed;
const latestText = () => sourceOf(usePaste.getState());
const type = (typed: string) => usePaste.setState({ typed, unshown: undefined });

function put(text: string): void {
  if (text.length > LONGEST_SHOWN || looksLikeBackup(text)) usePaste.setState({ unshown: text });
  else type(text);
}

export type Outcome = Input | { problem: string };

/** Reads what is there now, or what a file is about to put there. */
async function outcomeOf(arriving?: string | Promise<string>): Promise<Outcome> {
  try {
    if (arriving !== undefined) put(await arriving);
    return await readInput(latestText());
  } catch (failure) {
    return {
      problem:
        failure instanceof Refusal ? failure.message : `It failed with “${String(failure)}”.`,
    };
  }
}

export interface Importer extends Paste {
  /** Undefined until something is imported. From then on it follows the text. */
  outcome: Outcome | undefined;
  type: (text: string) => void;
  keep: (kept: Kept) => void;
  /** Imports the given text, or else what is there. */
  start: (text?: string | Promise<string>) => Promise<void>;
  mend: (shown: Reviewed, doubt: Doubt, words: string) => Promise<void>;
  finish: () => Promise<void>;
}

/** The Import page's state. Every action reads the text as it is now, not as it was last shown. */
export function useImport(): Importer {
  const paste = usePaste();
  const source = sourceOf(paste);
  const [shown, setShown] = useState<{ source: string; outcome: Outcome }>();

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

  return {
    ...paste,
    outcome: shown?.outcome,
    type,
    keep: (kept) => usePaste.setState({ kept }),
    async start(text) {
      const outcome = await outcomeOf(text);
      if ('route' in outcome) navigate(outcome.route);
      else if ('blocks' in outcome && confirmedBlock(outcome)) takeIn(outcome, []);
      else setShown({ source: 'text' in outcome ? outcome.text : latestText(), outcome });
    },
    async mend(reviewed, doubt, words) {
      const latest = await outcomeOf();
      if ('blocks' in latest) put(mended(latest, reviewed, doubt, words));
    },
    async finish() {
      const latest = await outcomeOf();
      if ('blocks' in latest) takeIn(latest, usePaste.getState().kept);
    },
  };
}
