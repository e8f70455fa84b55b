import { Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { events, fights } from '@/garage/drawers';
import { designs } from '@/garage/shelf';
import { useStored } from '@/garage/storage';
import { Button } from '@/ui/button';
import { useLoaded } from '@/ui/loading';
import { loadAllGames } from '../games';
import { useTitle } from '../page';
import { FightList } from '../play/fight-list';
import { BackupStatus } from './backup-status';
import { ExampleCards } from './design-card';
import { RecentlyDeleted } from './recently-deleted';
import { SavedDesigns } from './saved-designs';
import { SelectionBar } from './selection-bar';
import { usePlace } from './use-place';
import { RuleSets, Welcome } from './welcome';

const FIGHTS_SHOWN = 3;

export function GaragePage(): ReactNode {
  const listings = useStored(designs.list);
  const fightListings = useStored(fights.list);
  const eventCount = useStored(events.list).length;
  const { value: games = [] } = useLoaded(loadAllGames);
  const examples = games.flatMap((game) => game.examples.map((example) => ({ ...example, game })));
  const start = useRef<HTMLElement>(null);
  const goToStart = () => {
    start.current?.scrollIntoView();
    start.current?.focus();
  };
  useTitle('Garage');
  usePlace('garage');
  return (
    <div className="grid grid-cols-1 gap-4 py-4">
      {listings.length + fightListings.length + eventCount === 0 ? (
        <Welcome games={games} />
      ) : (
        <>
          <div className="flex flex-wrap items-center justify-between gap-2">
            <h1 className="text-3xl">Garage</h1>
            <Button icon={Plus} tone="primary" className="ml-auto sm:ml-2" onClick={goToStart}>
              New design
            </Button>
            <Link href="/event" className="button sm:mr-auto">
              Events
            </Link>
            <BackupStatus />
          </div>
          {fightListings.length > 0 && (
            <section className="grid gap-3">
              <h2 className="ruled">Fights</h2>
              <FightList most={FIGHTS_SHOWN} />
            </section>
          )}
          {listings.length > 0 && <SavedDesigns listings={listings} />}
          <section ref={start} tabIndex={-1} className="grid gap-3">
            <h2 className="ruled">Start a design</h2>
            <RuleSets />
          </section>
        </>
      )}
      <RecentlyDeleted />
      <section className="grid gap-3">
        <h2 className="ruled">Examples</h2>
        <ExampleCards examples={examples} />
      </section>
      <SelectionBar />
    </div>
  );
}
