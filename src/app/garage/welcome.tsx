import { Plus, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { TotalFigures } from '../card/figures';
import { GAMES_BY_RULES, type ShownGame } from '../games';
import { stockRoute } from './filter';

const PITCHES: Record<string, string> = {
  'Car Wars': 'Walkers, and the cars, cycles and trucks that they fight.',
  Splinter: 'Warbots by the point, alone or as a warband.',
  'Heavy Gear': 'Gears, with Threat Value worked out.',
  'Savage Worlds': 'Missile walkers, with their power and salvos.',
};

/** The four games, each with its ways in. Given the games' rules, it also shows a machine of each. */
export function RuleSets({ pictured }: { pictured?: readonly ShownGame[] }): ReactNode {
  return (
    <nav aria-label="Start a design" className="grid gap-3 sm:grid-cols-2 xl:grid-cols-4">
      {[...GAMES_BY_RULES].map(([rules, games]) => (
        <div
          key={rules}
          data-accent={rules}
          className="panel flex min-w-0 flex-col gap-2 border-t-4 border-t-accent p-3 pb-1"
        >
          <div className="flex items-start gap-2">
            <div className="min-w-0 grow">
              <h3 className="text-2xl leading-7 text-accent">{rules}</h3>
              {pictured && <p className="text-muted">{PITCHES[rules]}</p>}
            </div>
            {pictured && <Emblem game={pictured.find(({ id }) => id === games[0]?.id)} />}
          </div>
          <div className="flex grow flex-wrap content-start gap-1.5">
            {games.slice(0, rules === 'Car Wars' ? 1 : undefined).map(({ id, noun }) => (
              <Link key={id} href={`/new/${id}`} className="button min-w-fit grow basis-2/5 px-2">
                <Plus aria-hidden className="text-accent" />
                New {noun}
              </Link>
            ))}
            {rules === 'Car Wars' && (
              <>
                <Link href="/design-for-me" className="button min-w-fit grow basis-2/5 px-2">
                  <WandSparkles aria-hidden className="text-accent" />
                  Design for me
                </Link>
                {games.slice(1).map(({ id, noun }) => (
                  <Link
                    key={id}
                    href={`/new/${id}`}
                    aria-label={`New ${noun}`}
                    className="button min-w-fit grow basis-1/4 px-2 capitalize"
                  >
                    <Plus aria-hidden className="text-accent" />
                    {noun}
                  </Link>
                ))}
              </>
            )}
          </div>
          <div className="flex flex-wrap gap-x-4 *:flex *:min-h-target *:items-center">
            <Link href="/import" className="link">
              Paste a stat block<span className="sr-only"> from {rules}</span>
            </Link>
            <Link href={stockRoute(rules)} className="link">
              Pick from stock<span className="sr-only"> for {rules}</span>
            </Link>
          </div>
        </div>
      ))}
    </nav>
  );
}

function Emblem({ game }: { game?: ShownGame }): ReactNode {
  const design = game?.examples[0]?.design;
  return (
    <div aria-hidden className="h-20 w-24 shrink-0 contain-strict">
      {design && <game.Drawing design={design} derived={game.derive(design)} thumbnail />}
    </div>
  );
}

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
              <TotalFigures
                totals={game.totals(design, derived).filter(({ headline }) => headline)}
              />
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
