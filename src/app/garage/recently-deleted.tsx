import { Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised, clipped, counted } from '@/core/format';
import { LONGEST_NAME, shownName } from '@/core/schema';
import { DAYS_KEPT, deleteForGood, listDeleted, recover } from '@/garage/deleted';
import { useStored } from '@/garage/storage';
import { Button } from '@/ui/button';
import { ask } from '../ask';
import { gameTitle } from '../games';
import { orNotify, shortDate } from '../stored-entry';

export function RecentlyDeleted(): ReactNode {
  const deleted = useStored(listDeleted);
  if (deleted.length === 0) return null;
  const erase = () => deleted.forEach(({ id }) => deleteForGood(id));
  const answers = { [`Delete ${counted(deleted.length, 'entry', 'entries')} for good`]: erase };
  const empty = () =>
    ask({ title: 'Empty Recently deleted', text: 'This cannot be undone.', answers });
  return (
    <details className="panel">
      <summary className="min-h-11 content-center px-3 font-medium">
        Recently deleted <span className="text-muted">{deleted.length}</span>
      </summary>
      <ul className="max-h-96 overflow-y-auto border-t border-line px-3">
        {deleted.map(({ id, name, kind, game, deletedAt }) => {
          const shown = clipped(shownName(name), LONGEST_NAME);
          return (
            <li key={id} className="flex items-center gap-3 border-b border-line py-1.5">
              <p className="min-w-0 grow">
                <span className="block font-medium">{shown}</span>
                <span className="text-xs text-muted">
                  {game ? gameTitle(game) : capitalised(kind)} · Deleted {shortDate(deletedAt)}
                </span>
              </p>
              <Button
                icon={Undo2}
                aria-label={`Restore ${shown}`}
                className="shrink-0"
                onClick={() => void orNotify(() => recover(id))}
              >
                Restore
              </Button>
            </li>
          );
        })}
      </ul>
      <div className="flex flex-wrap items-center justify-between gap-2 p-3">
        <p className="text-muted">Each is kept for {DAYS_KEPT} days.</p>
        <Button icon={Trash2} onClick={empty}>
          Empty
        </Button>
      </div>
    </details>
  );
}
