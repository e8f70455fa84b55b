import {
  memo,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  type ReactNode,
  type RefObject,
} from 'react';
import { useStore } from 'zustand';
import type { Finding } from '@/core/findings';
import type { Derived, Named } from '@/core/game';
import { shownName } from '@/core/schema';
import type { Editor } from '@/garage/editor';
import { useGarage } from '@/garage/storage';
import { Callout } from '@/ui/callout';
import { PartClickContext } from '@/ui/drawing';
import { FieldScopeContext } from '@/ui/fields/scope';
import { FindingsList, Verdict } from '@/ui/findings-list';
import { goToField } from '@/ui/go-to-field';
import { clearOldNotices } from '@/ui/notices';
import { Cited } from '@/ui/rule-link';
import { TotalsPanel } from '@/ui/totals-panel';
import type { ViewProps, Workshop } from '@/ui/workshop';
import { Credits } from '../credits';
import { gameTitle } from '../games';
import { ImportNotes } from '../import/import-notes';
import { useAccent, useTitle } from '../page';
import { History } from './history';
import { NameSection } from './name-section';
import { SaveStatus } from './save-status';
import { Toolbar } from './toolbar';

interface BuilderProps {
  route: string;
  editor: Editor<Workshop>;
  note?: string;
}

export function Builder({ route, editor, note }: BuilderProps): ReactNode {
  const { game, edit, inStep, takeBack, endStep } = editor;
  const { design, resets, typing } = useStore(editor.store);
  const view = useMemo(() => {
    const derived = game.derive(design);
    return { design, derived, findings: game.check(design, derived) };
  }, [game, design]);
  // A keystroke is answered by the totals first. A tick or a choice must show in the form at once.
  const deferred = useDeferredValue(view);
  const following = typing ? deferred : view;
  const scope = useMemo(
    () => ({ resets, inStep, takeBack, endStep, sharesUndo: true }),
    [resets, inStep, takeBack, endStep],
  );
  const { derived, findings } = view;
  const findingsList = useRef<HTMLElement>(null);

  useAccent(game.id);
  useTitle(shownName(design.name));
  // What was said of one change is untrue after the next, or after Undo.
  useEffect(clearOldNotices, [design]);
  useEffect(() => {
    void editor.follow();
    return useGarage.subscribe(() => queueMicrotask(() => void editor.follow()));
  }, [editor]);

  return (
    <FieldScopeContext value={scope}>
      <div className="flex flex-col gap-3 py-3 lg:grid lg:grid-cols-[minmax(0,1fr)_minmax(26rem,42%)] lg:items-start lg:gap-x-5">
        <div className="col-span-2 flex flex-wrap items-center justify-between gap-x-4 gap-y-2 bg-paper lg:sticky lg:top-0 lg:z-10 lg:-my-2 lg:flex-nowrap lg:py-2">
          <div className="min-w-0">
            <h1 className="truncate text-2xl/7 font-semibold">{shownName(design.name)}</h1>
            <p className="text-xs text-muted">
              {gameTitle(game.id)} · <SaveStatus editor={editor} />
            </p>
          </div>
          <Toolbar editor={editor} route={route}>
            {game.Tools && <game.Tools design={design} derived={derived} edit={edit} />}
          </Toolbar>
        </div>
        <div className="contents lg:sticky lg:top-16 lg:col-start-2 lg:row-start-2 lg:flex lg:max-h-[calc(100dvh-5rem)] lg:flex-col lg:gap-3 lg:overflow-y-auto lg:pb-px">
          <TotalsPanel totals={game.totals(design, derived)}>
            <p className="grow basis-28 py-0.5 leading-tight max-sm:text-[0.6875rem]">
              {game.headroom(design, derived)}
            </p>
            <Verdict findings={findings} list={findingsList} />
            <History editor={editor} />
          </TotalsPanel>
          <Picture editor={editor} list={findingsList} {...following} />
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
          <Form editor={editor} {...following} />
          <Credits />
        </div>
      </div>
    </FieldScopeContext>
  );
}

interface PaneProps extends ViewProps<Named, Derived> {
  editor: Editor<Workshop>;
  findings: Finding<Named>[];
}

const Picture = memo(function Picture(props: PaneProps & { list: RefObject<HTMLElement | null> }) {
  const { editor, design, derived, findings, list } = props;
  const { game } = editor;
  return (
    <>
      <div className="panel graph-paper aspect-[3/2] max-h-[46dvh] min-h-56 w-full p-2 contain-strict">
        <PartClickContext value={goToField}>
          <game.Drawing design={design} derived={derived} />
        </PartClickContext>
      </div>
      <FindingsList
        findings={findings}
        list={list}
        game={game.id}
        onCure={(cure) => editor.replace((present) => cure.apply(present))}
      />
    </>
  );
});

const Form = memo(function Form({ editor: { game, edit }, design, derived }: PaneProps) {
  const { name, author, notes } = design;
  return (
    <>
      <NameSection name={name} author={author} notes={notes} edit={edit} />
      <game.Form design={design} derived={derived} edit={edit} />
    </>
  );
});
