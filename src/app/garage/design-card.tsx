import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { isLegal } from '@/core/findings';
import { joined } from '@/core/format';
import type { Example, Machine, Named } from '@/core/game';
import { shownName } from '@/core/schema';
import { Thumbnail } from '@/ui/thumbnail';
import type { Workshop } from '@/ui/workshop';
import { gameTitle, rulesOf } from '../games';
import { SelectBox } from './selection-bar';

export function Cards({ children }: { children: ReactNode }): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(15.5rem,100%),1fr))] gap-3">
      {children}
    </ul>
  );
}

interface DesignCardProps extends Machine<Workshop> {
  route: string;
  /** The foot of the card. */
  children?: ReactNode;
}

export function DesignCard({ route, game, design, children }: DesignCardProps): ReactNode {
  return (
    <li
      data-accent={rulesOf(game.id)}
      className="panel relative flex flex-col overflow-hidden hover:border-accent has-checked:border-accent"
    >
      <Summary route={route} game={game} design={design} />
      <SelectBox route={route} name={shownName(design.name)} />
      {children}
    </li>
  );
}

const Summary = memo(function Summary({ route, game, design }: DesignCardProps) {
  const derived = game.derive(design);
  const totals = game.totals(design, derived);
  const headlines = totals.map(({ headline }) => headline?.replaceAll(' ', '\u00a0'));
  return (
    <div className="flex grow max-sm:items-center sm:flex-col">
      <Thumbnail
        {...{ game, design, derived }}
        className="graph-paper h-28 shrink-0 border-line p-1 max-sm:w-1/3 sm:h-36 sm:border-b"
      />
      <div className="grid min-w-0 gap-0.5 p-3 max-sm:pr-9">
        <h3 className="text-xl leading-tight">
          <Link href={route} className="after:absolute after:inset-0">
            {shownName(design.name)}
          </Link>
        </h3>
        <p className="text-xs font-medium text-accent">
          {gameTitle(game.id)}
          {!isLegal(game.check(design, derived)) && (
            <span className="font-medium text-danger"> · not legal</span>
          )}
        </p>
        <p>{joined(' · ', headlines)}</p>
      </div>
    </div>
  );
});

type GameExample = Example<Named> & { game: Workshop };

export function ExampleCards({ examples }: { examples: readonly GameExample[] }): ReactNode {
  return (
    <Cards>
      {examples.map(({ game, id, design }) => {
        const route = `/example/${game.id}/${id}`;
        return <DesignCard key={route} {...{ route, game, design }} />;
      })}
    </Cards>
  );
}
