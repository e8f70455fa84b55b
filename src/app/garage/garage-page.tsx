import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { toggled } from '@/core/parts';
import { designs } from '@/garage/shelf';
import { useListings } from '@/garage/use-listings';
import { useLoaded } from '@/ui/use-loaded';
import { canCompare } from '../compare/comparison';
import { GAMES, loadAllGames } from '../games';
import { Page } from '../page';
import { BackupStatus } from './backup-status';
import { Cards, DesignCard, type Selection } from './design-card';
import { SavedDesigns } from './saved-designs';
import { SelectionBar } from './selection-bar';
import { useView } from './view';

export function GaragePage(): ReactNode {
  const listings = useListings(designs);
  const { value: games = [] } = useLoaded(loadAllGames);
  const gameOf = (route: string) => {
    const [, kind, first] = route.split('/');
    return kind === 'example' ? first : listings.find(({ id }) => id === first)?.game;
  };
  // A deleted design has no game, and so is ticked no longer.
  const selected = useView((view) => view.ticked).filter(gameOf);
  const selection: Selection = {
    has: (route) => selected.includes(route),
    set: (route, on) => useView.setState({ ticked: toggled(selected, route, on) }),
  };

  return (
    <Page title="Garage" actions={listings.length > 0 && <BackupStatus listings={listings} />}>
      {listings.length === 0 && (
        <p className="max-w-3xl text-base">
          Design a fighting machine, watch every total change as you type, and take it to the table
          as text, a link or a printed sheet. Start from a blank design, open an example and change
          it, or{' '}
          <Link href="/import" className="link">
            paste in a stat block
          </Link>
          . Every edit is saved in this browser.
        </p>
      )}
      <nav aria-label="Start a design" className="grid grid-cols-2 gap-2 md:grid-cols-5">
        {GAMES.map(({ id, noun, rules }) => (
          <Link
            key={id}
            href={`/new/${id}`}
            className="panel flex items-center gap-2 px-3 py-2 hover:border-accent hover:bg-tint max-md:first:col-span-2"
          >
            <Plus aria-hidden className="size-4 shrink-0 text-accent" />
            <span>
              <span className="block font-semibold">New {noun}</span>{' '}
              <span className="text-xs text-muted">{rules}</span>
            </span>
          </Link>
        ))}
      </nav>
      {listings.length > 0 && <SavedDesigns listings={listings} selection={selection} />}
      <section className="grid gap-3">
        <h2 className="text-lg font-semibold">Examples</h2>
        <Cards>
          {games.flatMap((game) =>
            game.examples.map(({ id, design }) => (
              <DesignCard
                key={`${game.id}/${id}`}
                route={`/example/${game.id}/${id}`}
                game={game}
                design={design}
                selection={selection}
              />
            )),
          )}
        </Cards>
      </section>
      {selected.length > 0 && (
        <SelectionBar
          routes={selected}
          comparable={canCompare(selected.map(gameOf))}
          onClear={() => useView.setState({ ticked: [] })}
        />
      )}
    </Page>
  );
}
