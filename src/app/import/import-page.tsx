import { FolderOpen } from 'lucide-react';
import { useId, useState, type ClipboardEvent, type DragEvent, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Span } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import { looksLikeBackup } from '@/garage/backup';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { FieldFrame } from '@/ui/fields/field';
import { Page } from '../page';
import { fullyUnderstood } from './find-designs';
import { readFile, readInput, type Input } from './read-input';
import { Restore } from './restore';
import { openBlock, Review } from './review';

/** A text box takes seconds to lay out more than this, so a longer paste is read directly. */
const LONGEST_SHOWN = 200_000;

const HINT =
  'Stat blocks of any of the four games, share links or a backup. You can also drop a file here.';

// It outlives the page, so that Back from a builder finds the text there to mend.
const usePasted = create(() => '');
const setText = (text: string) => usePasted.setState(text, true);

export function ImportPage(): ReactNode {
  const id = useId();
  const text = usePasted();
  const [result, setResult] = useState<{ key: number; input?: Input; problem?: string }>();

  async function take(source: () => string | Promise<string>): Promise<void> {
    const key = (result?.key ?? 0) + 1;
    try {
      const taken = await source();
      const input = await readInput(taken);
      if (taken.length <= LONGEST_SHOWN && !looksLikeBackup(taken)) setText(taken);
      const only = 'blocks' in input && fullyUnderstood(input);
      if (only) openBlock(only, only.reading.design, input.leftOut);
      else setResult({ key, input });
    } catch (failure) {
      const reason =
        failure instanceof Refusal ? failure.message : `It failed with “${String(failure)}”.`;
      setResult({ key, problem: reason });
    }
  }

  const takeFiles = (files: FileList | null) => {
    const chosen = [...(files ?? [])];
    if (chosen.length === 0) return;
    void take(async () => {
      const texts = await Promise.all(chosen.map(readFile));
      if (texts.length > 1 && texts.some(looksLikeBackup))
        throw new Refusal('Restore one backup at a time.');
      return texts.join('\n\n');
    });
  };
  const onDrop = (event: DragEvent) => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    takeFiles(event.dataTransfer.files);
  };
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData.getData('text');
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    void take(() => pasted);
  };

  const { key, input, problem } = result ?? {};
  const replaceIn = (whole: string) => (span: Span, words: string) =>
    void take(() => whole.slice(0, span.start) + words + whole.slice(span.end));
  return (
    <div className="min-h-[80dvh]" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <Page title="Import" narrow>
        <FieldFrame id={id} label="Paste" hint={HINT}>
          <textarea
            id={id}
            rows={8}
            spellCheck={false}
            aria-describedby={`${id}-message`}
            placeholder="Picket: Small walker, small truck plant, driver, 2 linked MGs (f). Armour: F35, B20, L30, R30, T20, U15, legs 35 each"
            className="control py-2 font-mono"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onPaste={onPaste}
          />
        </FieldFrame>
        <div className="flex gap-2">
          <Button tone="primary" onClick={() => void take(() => text)}>
            Import
          </Button>
          <label className="button cursor-pointer has-focus-visible:outline-2 has-focus-visible:outline-accent">
            <FolderOpen aria-hidden /> Choose a file
            <input
              type="file"
              multiple
              className="sr-only"
              onChange={({ target }) => {
                takeFiles(target.files);
                target.value = '';
              }}
            />
          </label>
        </div>
        {problem && (
          <Callout tone="error" alert>
            <p>Nothing was imported. {problem}</p>
          </Callout>
        )}
        {input &&
          ('restore' in input ? (
            <Restore plan={input.restore} />
          ) : (
            <Review key={key} {...input} onReplace={replaceIn(input.text)} />
          ))}
      </Page>
    </div>
  );
}
