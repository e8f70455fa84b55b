import { Download, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { joined } from '@/core/format';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import { backupText, backUpGarage } from '@/garage/backup';
import { isDeleted, recover } from '@/garage/deleted';
import type { DesignLabel, Shelf } from '@/garage/listing';
import { useGarage } from '@/garage/storage';
import { Button, IconButton } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { download, fileName } from '@/ui/download';
import { onDemand, tellOfLoadFailure } from '@/ui/loading';
import { notify } from '@/ui/notices';

// What the lists of designs, fights and events do alike with an entry.

const RenameDialog = onDemand(async () => (await import('./garage/rename-dialog')).RenameDialog);

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const times = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

/** "today, 15:04" or "3 Feb 2027". */
export function shortDate(time: number): string {
  const date = dates.format(time);
  return date === dates.format(Date.now()) ? `today, ${times.format(time)}` : date;
}

/** Tells the user why something was not done, where there is no fight on screen to show it. */
export async function orNotify(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (failure) {
    if (failure instanceof Refusal) notify(failure.message);
    else tellOfLoadFailure();
  }
}

/** The notice goes when there is nothing left for its Undo to bring back. */
export function removeWithUndo(shelf: Shelf, ids: readonly string[], message: string): void {
  const keys = ids.map((id) => shelf.remove(id));
  const run = () => void orNotify(() => keys.forEach(recover));
  const spent = new AbortController();
  notify(message, { action: { label: 'Undo', run }, signal: spent.signal });
  const stop = useGarage.subscribe(() => {
    if (keys.some(isDeleted)) return;
    spent.abort();
    stop();
  });
}

/** One entry, as a backup that Import restores. */
function downloadEntry(shelf: Shelf, { id, name }: DesignLabel): void {
  void orNotify(async () => {
    const text = backupText({ [`${shelf.kind}s`]: [{ id, entry: await shelf.entry(id) }] });
    download(fileName(name, 'json'), text);
  });
}

export function downloadBackup(): void {
  void backUpGarage().then(({ text, whole }) => {
    download(`walker-workshop-${new Date().toISOString().slice(0, 10)}.json`, text);
    if (!whole) notify('That backup lacks the fights that could not be read.', { lasting: true });
  });
}

interface EntryProps {
  shelf: Shelf;
  listing: DesignLabel;
}

interface EntryButtonsProps extends EntryProps {
  /** It may throw a `Refusal`. */
  onRename?: (name: string) => unknown;
  /** What else to say once it is deleted. */
  loss?: string;
  /** Its own further buttons. */
  children?: ReactNode;
}

export function EntryButtons(props: EntryButtonsProps): ReactNode {
  const { shelf, listing, onRename, loss, children } = props;
  const [renaming, setRenaming] = useState(false);
  const name = shownName(listing.name);
  const save = () => downloadEntry(shelf, listing);
  const remove = () => removeWithUndo(shelf, [listing.id], joined(' ', [`Deleted ${name}.`, loss]));
  return (
    <>
      {onRename && (
        <IconButton label={`Rename ${name}`} icon={Pencil} onClick={() => setRenaming(true)} />
      )}
      {children}
      <IconButton label={`Download ${name}`} icon={Download} onClick={save} />
      <IconButton label={`Delete ${name}`} icon={Trash2} onClick={remove} />
      {renaming && (
        <RenameDialog
          name={listing.name}
          onRename={(typed) => void orNotify(() => onRename?.(typed))}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}

/** It covers the nearest positioned box, so that all of that can be pressed. */
export function EntryLink({ href, name }: { href: string; name: string }): ReactNode {
  return (
    <Link
      href={href}
      className="link font-heading text-lg font-semibold after:absolute after:inset-0"
    >
      {shownName(name)}
    </Link>
  );
}

export function UnreadableEntry({
  shelf,
  listing,
  reason,
}: EntryProps & { reason: string }): ReactNode {
  const name = listing.name.slice(0, 120) || 'An entry';
  const remove = () => removeWithUndo(shelf, [listing.id], 'Deleted the unreadable entry.');
  return (
    <Callout tone="warning">
      <p>
        <strong>{name} cannot be read.</strong> {reason} It has been left untouched.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button icon={Download} onClick={() => downloadEntry(shelf, listing)}>
          Download
        </Button>
        <Button icon={Trash2} onClick={remove}>
          Delete
        </Button>
      </div>
    </Callout>
  );
}
