import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import type { Editor } from '@/garage/editor';
import { Button } from '@/ui/button';
import { DialogButton } from '@/ui/dialog-button';
import { onDemand, tellOfLoadFailure } from '@/ui/loading';
import type { Workshop } from '@/ui/workshop';

const ExportDialog = onDemand(async () => (await import('./export-dialog')).ExportDialog);
const ShareDialog = onDemand(async () => (await import('./share-dialog')).ShareDialog);

interface ToolbarProps {
  editor: Editor<Workshop>;
  route: string;
}

/** `children` are the game's own tools. The ways to take a design elsewhere are set quietly. */
export function Toolbar({
  editor,
  route,
  children,
}: ToolbarProps & { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap gap-x-1.5 gap-y-1 whitespace-nowrap max-md:w-full max-md:*:grow lg:shrink-0 max-sm:[&_.button]:px-2 max-[27rem]:[&_.button:not([title])_svg]:hidden">
      {children}
      <Outputs editor={editor} route={route} />
    </div>
  );
}

function Outputs({ editor, route }: ToolbarProps) {
  const isSaved = useStore(editor.store, (state) => state.saved !== undefined);
  // Once shown, Save stays, or the buttons beside it would move under the pointer.
  const [offersSave] = useState(!isSaved);
  const machine = () => ({ game: editor.game, design: editor.store.getState().design });
  const play = () =>
    import('../play/start-fight')
      .then(({ joinFight }) => joinFight(machine()))
      .catch(tellOfLoadFailure);
  return (
    <>
      <div className="flex flex-wrap *:grow max-md:order-last max-md:w-full md:mx-1">
        {offersSave && (
          <Button tone="quiet" disabled={isSaved} onClick={editor.save}>
            Save
          </Button>
        )}
        <DialogButton
          tone="quiet"
          dialog={(close) => <ExportDialog machine={machine()} onClose={close} />}
        >
          Export text
        </DialogButton>
        <DialogButton
          tone="quiet"
          dialog={(close) => <ShareDialog machine={machine()} onClose={close} />}
        >
          Share
        </DialogButton>
        <Button tone="quiet" onClick={() => navigate(`/sheet${route}`)}>
          Record sheet
        </Button>
      </div>
      <Button icon={Dices} tone="primary" onClick={() => void play()}>
        Play
      </Button>
    </>
  );
}
