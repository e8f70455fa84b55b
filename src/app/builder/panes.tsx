import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { useStore } from 'zustand';
import type { Finding } from '@/core/findings';
import type { Derived, Named } from '@/core/game';
import { shownName } from '@/core/schema';
import type { Editor } from '@/garage/editor';
import { designs } from '@/garage/shelf';
import { useGarage } from '@/garage/storage';
import { IconButton } from '@/ui/button';
import { FindingsList, Verdict } from '@/ui/findings-list';
import { TotalsPanel } from '@/ui/totals-panel';
import { useUndoKeys } from '@/ui/use-undo-keys';
import type { ViewProps, Workshop } from '@/ui/workshop';
import { gameTitle } from '../games';
import { useTitle } from '../page';
import { NameSection } from './name-section';

interface PaneProps {
  editor: Editor<Workshop>;
}

interface ListProps extends PaneProps {
  /** The list of findings. */
  list: RefObject<HTMLElement | null>;
}

interface View extends ViewProps<Named, Derived> {
  findings: Finding<Named>[];
}

/** The last design shown, worked out once for all the panes. */
const views = new WeakMap<Editor, View>();

function viewOf(editor: Editor, design: Named): View {
  let view = views.get(editor);
  if (view?.design !== design) {
    const derived = editor.game.derive(design);
    views.set(editor, (view = { design, derived, findings: editor.game.check(design, derived) }));
  }
  return view;
}

function useView(editor: Editor): View {
  return viewOf(
    editor,
    useStore(editor.store, (state) => state.design),
  );
}

export function HeadingPane({ editor }: PaneProps): ReactNode {
  const name = useStore(editor.store, ({ design }) => shownName(design.name));
  useTitle(name);
  return (
    <div className="min-w-0">
      <h1 className="truncate text-2xl/7 font-semibold">{name}</h1>
      <p className="text-xs text-muted">
        {gameTitle(editor.game.id)} · <SaveStatus editor={editor} />
      </p>
    </div>
  );
}

function SaveStatus({ editor }: PaneProps) {
  const id = useStore(editor.store, (state) => state.saved?.id);
  return useGarage(({ trouble }) => {
    if (id === undefined) return 'Your first edit saves a copy';
    if (designs.read(id) === undefined) return 'Deleted from the garage; an edit brings it back';
    return trouble ? 'In memory only' : 'Saved';
  });
}

export function ToolsPane({ editor }: PaneProps): ReactNode {
  const { game, store, edit } = editor;
  const present = () => ({ ...viewOf(editor, store.getState().design), edit });
  return game.Tools && <game.Tools present={present} />;
}

export function TotalsPane({
  editor,
  list,
  children,
}: ListProps & { children: ReactNode }): ReactNode {
  const { game } = editor;
  const { design, derived, findings } = useView(editor);
  return (
    <TotalsPanel totals={game.totals(design, derived)}>
      <p className="grow basis-28 py-0.5 leading-tight max-sm:text-[0.6875rem]">
        {game.headroom(design, derived)}
      </p>
      <Verdict findings={findings} list={list} />
      {children}
    </TotalsPanel>
  );
}

/** Undo and Redo. They step through the history, so quick clicks all count. */
export function HistoryPane({ editor }: PaneProps): ReactNode {
  const canUndo = useStore(editor.store, ({ past }) => past.length > 0);
  const canRedo = useStore(editor.store, ({ future }) => future.length > 0);
  useUndoKeys(editor.undo, editor.redo);
  return (
    <div className="flex">
      <IconButton
        data-stepper
        label="Undo"
        icon={Undo2}
        disabled={!canUndo}
        onClick={editor.undo}
      />
      <IconButton
        data-stepper
        label="Redo"
        icon={Redo2}
        disabled={!canRedo}
        onClick={editor.redo}
      />
    </div>
  );
}

export function PicturePane({ editor }: PaneProps): ReactNode {
  const { game } = editor;
  const { design, derived } = useView(editor);
  return <game.Drawing design={design} derived={derived} />;
}

export function FindingsPane({ editor, list }: ListProps): ReactNode {
  return (
    <FindingsList
      findings={useView(editor).findings}
      list={list}
      game={editor.game.id}
      onCure={(cure) => editor.replace((present) => cure.apply(present))}
    />
  );
}

export function FormPane({ editor }: PaneProps): ReactNode {
  const { game, edit } = editor;
  const { design, derived } = useView(editor);
  const { name, author, notes } = design;
  return (
    <>
      <NameSection name={name} author={author} notes={notes} edit={edit} />
      <game.Form design={design} derived={derived} edit={edit} />
    </>
  );
}
