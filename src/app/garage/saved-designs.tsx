import type { ReactNode } from 'react';
import { counted } from '@/core/format';
import { folded } from '@/core/notation/spelling';
import type { Listing } from '@/garage/shelf';
import { Button } from '@/ui/button';
import { SelectField } from '@/ui/fields/select-field';
import { gameTitle } from '../games';
import { Cards } from './design-card';
import { passes } from './filter';
import { FilterFields } from './filter-fields';
import { SavedCard } from './saved-card';
import { ORDERS, PAGE, PRICE_ORDERS, usePrices, useView, type Selection } from './view';

const ORDER_OPTIONS = Object.keys(ORDERS).map((value) => ({ value, label: value }));

function matching(listings: Listing[], query: string): Listing[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return listings;
  return listings.filter(({ name, game }) => {
    const text = folded(`${name} ${gameTitle(game)}`);
    return words.every((word) => text.includes(word));
  });
}

export function SavedDesigns({
  listings,
  selection,
}: {
  listings: Listing[];
  selection: Selection;
}): ReactNode {
  const { query, order, filter, shown } = useView();
  const prices = usePrices(listings, order in PRICE_ORDERS || filter.division !== undefined);
  const found = matching(listings, query)
    .map((listing) => ({ ...listing, price: prices.get(listing.id) }))
    .filter(({ game, price }) => passes(filter, game, price))
    .sort(ORDERS[order])
    .sort((a, b) => Number(b.suspect) - Number(a.suspect));
  return (
    <section className="grid grid-cols-1 gap-3">
      <div className="grid grid-cols-2 items-center gap-2 md:flex">
        <h2 className="ruled col-span-2 grow">
          Your designs <span className="text-muted">{listings.length}</span>
        </h2>
        <input
          type="search"
          aria-label="Search designs"
          placeholder="Search"
          className="control md:w-40 lg:w-56"
          value={query}
          onChange={({ target }) => useView.setState({ query: target.value })}
        />
        <SelectField
          label="Sort"
          hideLabel
          value={order}
          options={ORDER_OPTIONS}
          onChange={(chosen) => useView.setState({ order: chosen })}
        />
        <FilterFields filter={filter} onChange={(chosen) => useView.setState({ filter: chosen })} />
      </div>
      {found.length === 0 && <p className="text-muted">None of your designs matches.</p>}
      <Cards>
        {found.slice(0, shown).map((listing) => (
          <SavedCard key={listing.id} listing={listing} selection={selection} />
        ))}
      </Cards>
      {found.length > shown && (
        <Button
          className="justify-self-center"
          onClick={() => useView.setState({ shown: shown + 3 * PAGE })}
        >
          Show more ({counted(found.length - shown, 'design')} to go)
        </Button>
      )}
    </section>
  );
}
