import { Target } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Editor } from '@/garage/editor';
import { useGarage } from '@/garage/storage';
import { Button, IconButton } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { PartClickContext } from '@/ui/drawing';
import { FieldScopeContext } from '@/ui/fields/field-form';
import { goToField } from '@/ui/go-to-field';
import { clearOldNotices } from '@/ui/notices';
import { onDemand } from '@/ui/loading';
import { Cited } from '@/ui/rule-link';
import type { Workshop } from '@/ui/workshop';
import { Credits } from '../credits';
import { duels } from '../games';
import { ImportNotes } from '../import/import-notes';
import { useAccent } from '../page';
import {
  FindingsPane,
  FormPane,
  HeadingPane,
  HistoryPane,
  PicturePane,
  ToolsPane,
  TotalsPane,
} from './panes';
import { Toolbar } from './toolbar';

const ProvingGround = onDemand(
  async () => (await import('../proving/proving-ground')).ProvingGround,
);

interface BuilderProps {
  route: string;
  editor: Editor<Workshop>;
  note?: string;
}

/** It lays out the page once. Each pane follows as much of the editor as it shows. */
export function Builder({ route, editor, note }: BuilderProps): ReactNode {
  const { game, inStep, takeBack } = editor;
  const resets = useStore(editor.store, (state) => state.resets);
  const scope = useMemo(
    () => ({ resets, inStep, takeBack, sharesUndo: true }),
    [resets, inStep, takeBack],
  );
  const findingsList = useRef<HTMLElement>(null);
  // Each press tests the design as it then is. The press may have been on the page before.
  const [tests, setTests] = useState((history.state as { test?: true } | null)?.test ? 1 : 0);
  const test = () => setTests(tests + 1);
  const testButton = useRef<HTMLButtonElement>(null);

  useAccent(game.id);
  useEffect(() => keepInStep(editor), [editor]);

  return (
    <FieldScopeContext value={scope}>
      <div className="flex flex-col gap-3 py-3 lg:grid lg:grid-cols-[minmax(0,1fr)_minmax(26rem,42%)] lg:items-start lg:gap-x-5">
        <div className="col-span-2 flex flex-wrap items-center justify-between gap-x-4 gap-y-2 bg-paper lg:sticky lg:top-0 lg:z-10 lg:-my-2 lg:flex-nowrap lg:py-2">
          <HeadingPane editor={editor} />
          <Toolbar editor={editor} route={route}>
            <ToolsPane editor={editor} />
            {duels(game.id) && (
              <Button
                ref={testButton}
                icon={Target}
                aria-expanded={tests > 0}
                onPointerEnter={() => void ProvingGround.preload()}
                onClick={test}
              >
                Test
              </Button>
            )}
          </Toolbar>
        </div>
        <div className="contents lg:sticky lg:top-16 lg:col-start-2 lg:row-start-2 lg:flex lg:max-h-[calc(100dvh-5rem)] lg:flex-col lg:gap-3 lg:overflow-y-auto lg:pb-px">
          <TotalsPane editor={editor} list={findingsList}>
            {/* On a phone the toolbar scrolls away, and the totals do not. */}
            {tests > 0 && (
              <IconButton
                label="Test the changes"
                icon={Target}
                className="lg:hidden"
                onClick={test}
              />
            )}
            <HistoryPane editor={editor} />
          </TotalsPane>
          {tests > 0 && (
            <ProvingGround
              {...{ editor, tests }}
              onTest={test}
              onClose={() => {
                setTests(0);
                testButton.current?.focus();
              }}
            />
          )}
          {/* The paper and the drawing are layers of their own: painting that grid is slow. */}
          <div className="panel graph-paper aspect-[3/2] max-h-[46dvh] min-h-56 w-full p-2 will-change-transform contain-strict [&_.drawing]:will-change-transform">
            <PartClickContext value={goToField}>
              <PicturePane editor={editor} />
            </PartClickContext>
          </div>
          <FindingsPane editor={editor} list={findingsList} />
        </div>
        <div className="min-w-0 space-y-3 lg:col-start-1 lg:row-start-2">
          {note && (
            <Callout>
              <p>
                <Cited ruling={game.id}>{note}</Cited>
              </p>
            </Callout>
          )}
          <ImportNotes route={route} />
          <FormPane editor={editor} />
          <Credits />
        </div>
      </div>
    </FieldScopeContext>
  );
}

/** Keeps the editor, storage and the notices in step, until the returned function is called. */
function keepInStep({ store, follow, flush }: Editor): () => void {
  void follow();
  const stops = [
    useGarage.subscribe(() => queueMicrotask(() => void follow())),
    // What was said of one change is untrue after the next, or after Undo.
    store.subscribe((now, before) => now.design !== before.design && clearOldNotices()),
    ...['visibilitychange', 'beforeunload', 'pagehide'].map((leaving) => {
      window.addEventListener(leaving, flush, true);
      return () => window.removeEventListener(leaving, flush, true);
    }),
  ];
  return () => [...stops, flush].forEach((stop) => stop());
}
