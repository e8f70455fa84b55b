import { FolderOpen } from 'lucide-react';
import { useId, useRef, type ClipboardEvent, type DragEvent, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { FieldFrame } from '@/ui/fields/field';
import { Page } from '../page';
import { Primer } from './primer';
import { readFiles } from './read-input';
import { Restore } from './restore';
import { Review } from './review';
import { LONGEST_SHOWN, setTyped, useImport, usePaste, type ImportOutcome } from './use-import';

const HINT =
  'Stat blocks of any of the four games, share links, a shared fight or a backup. You can also drop a file here.';

function Result({ outcome }: { outcome: ImportOutcome }): ReactNode {
  if ('restore' in outcome) return <Restore plan={outcome.restore} />;
  if ('route' in outcome) {
    return (
      <Link href={outcome.route} className="button justify-self-start">
        Open the link
      </Link>
    );
  }
  if ('blocks' in outcome) return <Review found={outcome} />;
  return (
    <Callout tone="error" alert>
      <p>Nothing was imported. {outcome.problem}</p>
    </Callout>
  );
}

export function ImportPage(): ReactNode {
  const id = useId();
  const result = useRef<HTMLDivElement>(null);
  const typed = usePaste((paste) => paste.typed);
  const [outcome, startImport] = useImport();

  const start = async (text: string | Promise<string>) => {
    await startImport(text);
    // On a phone the result is below the fold.
    requestAnimationFrame(() =>
      result.current?.firstElementChild?.scrollIntoView({ block: 'nearest' }),
    );
  };
  const trySample = typed.trim() ? undefined : (text: string) => void start(text);
  const takeFiles = (files: FileList | null) => {
    if (files?.length) void start(readFiles([...files]));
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
    void start(pasted);
  };

  return (
    <div className="min-h-[80dvh]" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <Page title="Import">
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,6fr)] lg:gap-8">
          <div className="grid grid-cols-1 gap-3 lg:sticky lg:top-4">
            <FieldFrame id={id} label="Paste" hint={HINT}>
              <textarea
                id={id}
                rows={8}
                spellCheck={false}
                aria-describedby={`${id}-message`}
                className="control py-2 font-mono lg:h-[50dvh]"
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
                onPaste={onPaste}
              />
            </FieldFrame>
            <div className="flex flex-wrap gap-2">
              <Button tone={outcome ? 'plain' : 'primary'} onClick={() => void start(typed)}>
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
          </div>
          <div ref={result} className="grid grid-cols-1 gap-4">
            {outcome ? <Result outcome={outcome} /> : <Primer onTry={trySample} />}
          </div>
        </div>
      </Page>
    </div>
  );
}
