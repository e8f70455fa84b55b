import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Figures } from '../card/figures';
import type { ShownGame } from '../games';
import { RuleSets } from './rule-sets';

const SHOWN = { game: 'walker', example: 'easy-strider' };

/** What an empty garage leads with: a machine, and the four games. */
export function Welcome({ games }: { games: readonly ShownGame[] }): ReactNode {
  const game = games.find(({ id }) => id === SHOWN.game);
  const design = game?.examples.find(({ id }) => id === SHOWN.example)?.design;
  const derived = design && game.derive(design);
  return (
    <>
      <div className="panel grid overflow-hidden md:grid-cols-[minmax(0,5fr)_minmax(0,6fr)]">
        <div className="grid content-center justify-items-start gap-2 p-4 md:gap-4 lg:p-10">
          <h1 className="text-3xl leading-none uppercase md:text-5xl xl:text-6xl">
            Design it. Price it. <span className="block text-accent">Fight it.</span>
          </h1>
          <p className="max-w-md md:text-base">
            Fighting machines for Car Wars, Splinter, Heavy Gear and Savage Worlds, with every total
            worked out as you type.
          </p>
          <Link
            href={`/example/${SHOWN.game}/${SHOWN.example}`}
            className="button min-h-11 border-accent bg-accent px-5 text-on-accent hover:bg-accent/90"
          >
            Try this walker
          </Link>
        </div>
        <figure className="flex flex-col border-line max-md:-order-1 max-md:border-b md:border-l">
          <div className="graph-paper h-56 p-2 contain-strict md:h-80 xl:h-92">
            {derived && <game.Drawing design={design} derived={derived} />}
          </div>
          <figcaption className="min-h-15 border-t border-line">
            {derived && (
              <Figures totals={game.totals(design, derived).filter(({ headline }) => headline)} />
            )}
          </figcaption>
        </figure>
      </div>
      <h2 className="sr-only">Choose a game</h2>
      <RuleSets pictured={games} />
      <p className="text-muted">
        No account: your designs are saved in this browser. Been here before?{' '}
        <Link href="/import" className="link">
          Restore a backup
        </Link>
        . Running a club night?{' '}
        <Link href="/new/event" className="link">
          Set up an event
        </Link>
        .
      </p>
    </>
  );
}
