import { memo, useCallback, useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Named, Total } from '@/core/game';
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
import type { Edit, Workshop } from '@/ui/workshop';
import { Credits } from '../credits';
import { gameTitle } from '../games';
import { ImportNotes } from '../import/import-notes';
import { useTitle } from '../page';
import { SaveStatus } from './save-status';
import { Toolbar } from './toolbar';
import { useSettling } from './use-settling';

interface BuilderProps {
  route: string;
  editor: Editor<Workshop>;
  note?: string;
}

export function Builder({ route, editor, note }: BuilderProps): ReactNode {
  const { game, latest, derive, edit, inStep } = editor;
  const { design, resets } = useStore(editor.store);
  const derived = derive(design);
  const findings = game.check(design, derived);
  const scope = useMemo(() => ({ resets, inStep }), [resets, inStep]);
  const watchTotals = useCallback(
    (show: (totals: Total[]) => void) =>
      latest.subscribe((typed) => show(game.totals(typed, derive(typed)))),
    [game, latest, derive],
  );

  useSettling(editor);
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
        <TotalsPanel totals={game.totals(design, derived)} watch={watchTotals}>
          <span>{game.headroom(design, derived)}</span>
          <Verdict findings={findings} />
        </TotalsPanel>
        <div className="panel graph-paper aspect-[3/2] max-h-[46dvh] min-h-56 w-full p-2 contain-strict">
          <PartClickContext value={goToField}>
            <game.Drawing design={design} derived={derived} />
          </PartClickContext>
        </div>
        <FindingsList
          findings={findings}
          onCure={(cure) => editor.replace((present) => cure.apply(present))}
        />
      </div>
      <div className="min-w-0 space-y-3 lg:col-start-1 lg:row-start-2">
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
