import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { groupBy } from '@/core/parts';
import { useLoaded } from '@/ui/loading';
import { examplesAndStock } from '../design-options';
import { gameTitle, loadAllGames } from '../games';
import { Page } from '../page';
import { ExampleCards } from './design-card';
import {
  FilterFields,
  passesFilter,
  priceOf,
  stockFilter,
  stockRoute,
  type Filter,
} from './filter';
import { SelectionBar } from './selection-bar';
import { usePlace } from './use-place';

async function loadStock() {
  const byGame = (await loadAllGames()).map(async (game) =>
    (await examplesAndStock(game))
      .map((example) => ({ ...example, game, price: priceOf({ game, design: example.design }) }))
      .sort((a, b) => a.price - b.price),
  );
  return (await Promise.all(byGame)).flat();
}

export function StockPage({ kind, division }: { kind?: string; division?: string }): ReactNode {
  const filter = stockFilter(kind, division);
  const stock = useLoaded(loadStock).value;
  const found = stock?.filter(({ game, price }) => passesFilter(filter, game.id, price)) ?? [];
  // Within a Division, the designs that spend all of it are the ones wanted.
  const shown = filter.division ? found.toSorted((a, b) => b.price - a.price) : found;
  const show = (wanted: Filter) =>
    navigate(stockRoute(wanted.kind, wanted.division), { replace: true });
  usePlace('stock');
  return (
    <Page title="Stock designs" actions={<FilterFields filter={filter} onChange={show} />}>
      <p className="text-muted">
        Ready opposition. Open one to change a copy, or tick some to fight, compare or print them.
      </p>
      {stock && shown.length === 0 && <p>No stock design of that kind costs so little.</p>}
      {[...groupBy(shown, ({ game }) => game.id)].map(([game, examples]) => (
        <section key={game} className="grid gap-3">
          <h2 className="ruled">{gameTitle(game)}</h2>
          <ExampleCards examples={examples} />
        </section>
      ))}
      <SelectionBar />
    </Page>
  );
}
