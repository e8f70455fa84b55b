import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Refusal } from '@/core/refusal';
import { backupText, backUpGarage } from '@/garage/backup';
import { isDeleted, recover } from '@/garage/deleted';
import type { Label, Shelf } from '@/garage/listing';
import { useGarage } from '@/garage/storage';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { download, fileName } from '@/ui/download';
import { tellOfLoadFailure } from '@/ui/load-failure';
import { notify } from '@/ui/notices';

// What the lists of designs and of fights do alike with an entry.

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
export function downloadEntry(shelf: Shelf, { id, name }: Label): void {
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

interface UnreadableEntryProps {
  shelf: Shelf;
  listing: Label;
  reason: string;
}

export function UnreadableEntry({ shelf, listing, reason }: UnreadableEntryProps): ReactNode {
  const name = listing.name.slice(0, 120) || 'An entry';
  return (
    <Callout tone="warning">
      <p>
        <strong>{name} cannot be read.</strong> {reason} It has been left untouched.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button icon={Download} onClick={() => downloadEntry(shelf, listing)}>
          Download
        </Button>
        <Button
          icon={Trash2}
          onClick={() => removeWithUndo(shelf, [listing.id], 'Deleted the unreadable entry.')}
        >
          Delete
        </Button>
      </div>
    </Callout>
  );
}
