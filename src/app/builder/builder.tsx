import { memo, useDeferredValue, useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Derived, Named } from '@/core/game';
import { shownName } from '@/core/schema';
import type { Editor } from '@/garage/editor';
import { useGarage } from '@/garage/storage';
import { Callout } from '@/ui/callout';
import { PartClickContext } from '@/ui/drawing';
import { FieldScopeContext } from '@/ui/fields/scope';
import { TextField } from '@/ui/fields/text-field';
import { FindingsList, Verdict } from '@/ui/findings-list';
import { goToField } from '@/ui/go-to-field';
import { TotalsPanel } from '@/ui/totals-panel';
import type { Edit, ViewProps, Workshop } from '@/ui/workshop';
import { Credits } from '../credits';
import { gameTitle } from '../games';
import { ImportNotes } from '../import/import-notes';
import { useTitle } from '../page';
import { SaveStatus } from './save-status';
import { Toolbar } from './toolbar';

interface BuilderProps {
  route: string;
  editor: Editor<Workshop>;
  note?: string;
}

export function Builder({ route, editor, note }: BuilderProps): ReactNode {
  const { game, store, edit, inStep } = editor;
  const design = useStore(store, (state) => state.design);
  const resets = useStore(store, (state) => state.resets);
  const view = useMemo(() => ({ design, derived: game.derive(design) }), [game, design]);
  const { derived } = view;
  const findings = game.check(design, derived);
  const scope = useMemo(() => ({ resets, inStep }), [resets, inStep]);
  // The totals are painted first, and the drawing catches up.
  const drawn = useDeferredValue(view);

  useTitle(shownName(design.name));
  useEffect(() => {
    void editor.follow();
    return useGarage.subscribe(() => queueMicrotask(() => void editor.follow()));
  }, [editor]);

  return (
    <div className="flex flex-col gap-3 py-3 lg:grid lg:grid-cols-[minmax(0,1fr)_minmax(26rem,42%)] lg:items-start lg:gap-x-5">
      <div className="col-span-2 flex flex-wrap items-center justify-between gap-x-4 gap-y-2 bg-paper lg:sticky lg:top-0 lg:z-10 lg:-my-2 lg:flex-nowrap lg:py-2">
        <div className="min-w-0">
          <h1 className="truncate text-xl leading-tight font-semibold tracking-tight">
            {shownName(design.name)}
          </h1>
          <p className="text-xs text-muted">
            {gameTitle(game.id)} · <SaveStatus editor={editor} />
          </p>
        </div>
        <Toolbar editor={editor} route={route}>
          {game.Tools && <game.Tools design={design} derived={derived} edit={edit} />}
        </Toolbar>
      </div>
      <div className="contents lg:sticky lg:top-16 lg:col-start-2 lg:row-start-2 lg:flex lg:max-h-[calc(100dvh-5rem)] lg:flex-col lg:gap-3 lg:overflow-y-auto">
        <TotalsPanel
          totals={game.totals(design, derived)}
          headroom={game.headroom(design, derived)}
          verdict={<Verdict findings={findings} />}
        />
        <LiveDrawing game={game} view={drawn} />
        <FindingsList
          findings={findings}
          onCure={(cure) => editor.replace((present) => cure.apply(present))}
        />
      </div>
      <div className="grid grid-cols-1 gap-3 lg:col-start-1 lg:row-start-2">
        {note && <Callout>{note}</Callout>}
        <ImportNotes route={route} />
        <FieldScopeContext value={scope}>
          <NameField name={design.name} edit={edit} />
          <game.Form design={design} derived={derived} edit={edit} />
        </FieldScopeContext>
        <Credits />
      </div>
    </div>
  );
}

const NameField = memo(function NameField({ name, edit }: { name: string; edit: Edit<Named> }) {
  return (
    <TextField
      label="Name"
      field="name"
      className="panel p-3 sm:px-4"
      value={name}
      onChange={(value) => edit((draft) => (draft.name = value))}
    />
  );
});

interface LiveDrawingProps {
  game: Workshop;
  view: ViewProps<Named, Derived>;
}

const LiveDrawing = memo(function LiveDrawing({ game, view }: LiveDrawingProps) {
  return (
    <div className="panel graph-paper aspect-[3/2] max-h-[46dvh] min-h-56 w-full p-2 contain-strict">
      <PartClickContext value={goToField}>
        <game.Drawing {...view} />
      </PartClickContext>
    </div>
  );
});
