import { useCallback, type ReactNode } from 'react';
import { Link } from 'wouter';
import { playLabel } from '@/garage/plays';
import { plays } from '@/garage/shelf';
import { useListings } from '@/garage/use-listings';
import { useLoaded } from '@/ui/use-loaded';
import { Page } from '../page';
import { UnreadableEntry } from '../stored-entry';
import { latest, openTable } from './open-table';
import { PlayScreen } from './play-screen';
import { useWakeLock } from './use-wake-lock';

function centre(tab: HTMLElement | null): void {
  const strip = tab?.parentElement;
  if (strip) strip.scrollLeft = tab.offsetLeft - (strip.clientWidth - tab.clientWidth) / 2;
}

export function PlayPage({ id }: { id?: string }): ReactNode {
  const listings = useListings(plays);
  const { value: table, stale } = useLoaded(useCallback(() => openTable(listings), [listings]));
  useWakeLock();
  if (!table) return null;

  // This tab's own steps show at once, without waiting to be read back: a field depends on that.
  const machines = table.machines.map(latest);
  const asked = machines.find((machine) => machine.id === id);
  if (id && !asked && stale) return null;
  const shown = asked ?? machines.at(-1);
  const problems = table.unreadable.map(({ listing, reason }) => (
    <UnreadableEntry key={listing.id} shelf={plays} listing={listing} reason={reason} />
  ));
  if (!shown) {
    return (
      <Page title="At the table" narrow>
        {problems}
        <p className="text-base">
          Nothing is in play. Open a design from the{' '}
          <Link href="/" className="link">
            garage
          </Link>{' '}
          and press Play: it becomes a live record sheet, with dice and exact odds.
        </p>
      </Page>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-3 pt-3">
      {problems}
      <nav aria-label="Machines" className="relative flex gap-2 overflow-x-auto">
        {machines.map((machine) => (
          <Link
            key={machine.id}
            ref={machine === shown ? centre : undefined}
            href={`/play/${machine.id}`}
            aria-current={machine === shown ? 'page' : undefined}
            className="panel grid min-h-11 max-w-56 shrink-0 px-3 py-1 -outline-offset-2 *:truncate aria-[current]:border-accent aria-[current]:bg-tint"
          >
            <span className="font-semibold">{playLabel(machine.play)}</span>{' '}
            <span className="text-xs text-muted">{machine.kit.rules.status(machine.play)}</span>
          </Link>
        ))}
      </nav>
      <PlayScreen key={shown.id} machine={shown} machines={machines} />
    </div>
  );
}
