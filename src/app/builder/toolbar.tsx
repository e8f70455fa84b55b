import { Dices, FileText, Link2, Printer, Redo2, Save, Undo2 } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import type { Editor } from '@/garage/editor';
import { Button, IconButton } from '@/ui/button';
import { DialogButton } from '@/ui/dialog-button';
import { notify } from '@/ui/notices';
import { onDemand } from '@/ui/on-demand';
import { useUndoKeys } from '@/ui/use-undo-keys';
import type { Workshop } from '@/ui/workshop';

const ExportDialog = onDemand(async () => (await import('./export-dialog')).ExportDialog);
const ShareDialog = onDemand(async () => (await import('./share-dialog')).ShareDialog);

interface ToolbarProps {
  editor: Editor<Workshop>;
  route: string;
}

/** `children` are the game's own tools. */
export function Toolbar({
  editor,
  route,
  children,
}: ToolbarProps & { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5 max-lg:w-full max-lg:*:grow max-sm:gap-1 max-sm:text-[0.8125rem] lg:shrink-0 lg:flex-nowrap max-sm:[&>.button]:px-1.5 max-xl:[&>.button>svg]:hidden">
      <History editor={editor} />
      {children}
      <Outputs editor={editor} route={route} />
    </div>
  );
}

const History = memo(function History({ editor }: Pick<ToolbarProps, 'editor'>) {
  const canUndo = useStore(editor.store.temporal, (history) => history.pastStates.length > 0);
  const canRedo = useStore(editor.store.temporal, (history) => history.futureStates.length > 0);
  useUndoKeys(editor.undo, editor.redo);
  return (
    <div className="flex max-lg:fixed max-lg:right-2 max-lg:bottom-2 max-lg:z-20 max-lg:rounded-lg max-lg:border max-lg:border-line max-lg:bg-panel max-lg:shadow-md">
      <IconButton label="Undo" icon={Undo2} disabled={!canUndo} onClick={editor.undo} />
      <IconButton label="Redo" icon={Redo2} disabled={!canRedo} onClick={editor.redo} />
    </div>
  );
});

const Outputs = memo(function Outputs({ editor, route }: ToolbarProps) {
  const isSaved = useStore(editor.store, (state) => state.saved !== undefined);
  // Once shown, Save stays, or the buttons beside it would move under the pointer.
  const [offersSave] = useState(!isSaved);
  const machine = () => ({ game: editor.game, design: editor.store.getState().design });
  const play = () =>
    import('../play/put-in-play')
      .then(({ resumeOrStart }) => resumeOrStart(machine()))
      .catch(() => notify('The play screen could not be loaded. Check your connection.'));
  return (
    <>
      {offersSave && (
        <Button icon={Save} disabled={isSaved} onClick={editor.save}>
          Save
        </Button>
      )}
      <DialogButton
        icon={FileText}
        dialog={(close) => <ExportDialog machine={machine()} onClose={close} />}
      >
        Export text
      </DialogButton>
      <DialogButton
        icon={Link2}
        dialog={(close) => <ShareDialog machine={machine()} onClose={close} />}
      >
        Share
      </DialogButton>
      <Button icon={Printer} onClick={() => navigate(`/sheet${route}`)}>
        Record sheet
      </Button>
      <Button icon={Dices} tone="primary" onClick={() => void play()}>
        Play
      </Button>
    </>
  );
});
