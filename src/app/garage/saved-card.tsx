import { Copy, Download, Pencil, Trash2 } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { copyName, shownName } from '@/core/schema';
import { saveDesign } from '@/garage/designs';
import { designs, type Listing } from '@/garage/shelf';
import { IconButton } from '@/ui/button';
import { notify } from '@/ui/notices';
import { onDemand } from '@/ui/on-demand';
import { useLoaded } from '@/ui/use-loaded';
import { openSaved } from '../sources';
import { downloadEntry, removeWithUndo, shortDate, UnreadableEntry } from '../stored-entry';
import { DesignCard } from './design-card';
import type { Selection } from './view';

const RenameDialog = onDemand(async () => (await import('./rename-dialog')).RenameDialog);

export function SavedCard({
  listing,
  selection,
}: {
  listing: Listing;
  selection: Selection;
}): ReactNode {
  const { id, text, savedAt } = listing;
  const { value: opened, refusal } = useLoaded(useCallback(() => openSaved(id, text), [id, text]));
  const [renaming, setRenaming] = useState(false);
  if (refusal) {
    return (
      <li className="grid">
        <UnreadableEntry shelf={designs} listing={listing} reason={refusal} />
      </li>
    );
  }
  if (!opened) return null;

  const { game, design, saved } = opened;
  const name = shownName(design.name);
  const named = (newName: string) => ({ game, design: { ...design, name: newName } });
  const duplicate = () => {
    const copy = named(copyName(design.name));
    saveDesign(copy);
    notify(`Duplicated as “${copy.design.name}”.`);
  };
  return (
    <DesignCard route={`/design/${id}`} game={game} design={design} selection={selection}>
      <div className="relative flex flex-wrap items-center border-t border-line pl-3">
        <p className="grow text-xs text-muted">{shortDate(savedAt)}</p>
        <IconButton label={`Rename ${name}`} icon={Pencil} onClick={() => setRenaming(true)} />
        <IconButton label={`Duplicate ${name}`} icon={Copy} onClick={duplicate} />
        <IconButton
          label={`Download ${name}`}
          icon={Download}
          onClick={() => downloadEntry(designs, listing)}
        />
        <IconButton
          label={`Delete ${name}`}
          icon={Trash2}
          onClick={() => removeWithUndo(designs, [id], `Deleted ${name}.`)}
        />
      </div>
      {renaming && (
        <RenameDialog
          name={design.name}
          onRename={(newName) => saveDesign(named(newName), saved)}
          onClose={() => setRenaming(false)}
        />
      )}
    </DesignCard>
  );
}
