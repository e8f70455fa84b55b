import { useState, type ReactNode } from 'react';
import { counted } from '@/core/format';
import { folded } from '@/core/notation/spelling';
import type { Listing } from '@/garage/shelf';
import { Button } from '@/ui/button';
import { SelectField } from '@/ui/fields/select-field';
import { gameTitle } from '../games';
import { Cards, type Selection } from './design-card';
import { SavedCard } from './saved-card';

/** Cards drawn at a time. Each one validates and derives its design. */
const PAGE = 40;

const collator = new Intl.Collator('en-GB', { numeric: true });
const byName = (a: Listing, b: Listing) => collator.compare(a.name, b.name);

const ORDERS = {
  'Last edited': (a: Listing, b: Listing) => b.savedAt - a.savedAt,
  'Oldest first': (a: Listing, b: Listing) => a.savedAt - b.savedAt,
  'A to Z': byName,
  'By game': (a: Listing, b: Listing) =>
    collator.compare(gameTitle(a.game), gameTitle(b.game)) || byName(a, b),
};
type Order = keyof typeof ORDERS;
const ORDER_OPTIONS = (Object.keys(ORDERS) as Order[]).map((value) => ({ value, label: value }));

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
  const [query, setQuery] = useState('');
  const [order, setOrder] = useState<Order>('Last edited');
  const [shown, setShown] = useState(PAGE);
  const found = matching(listings, query).toSorted(ORDERS[order]);
  return (
    <section className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="grow text-lg font-semibold max-sm:w-full">
          Your designs <span className="font-normal text-muted">{listings.length}</span>
        </h2>
        <input
          type="search"
          aria-label="Search designs"
          placeholder="Search"
          className="control w-0 grow sm:w-56 sm:grow-0"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <SelectField
          label="Sort"
          hideLabel
          value={order}
          options={ORDER_OPTIONS}
          onChange={setOrder}
        />
      </div>
      {found.length === 0 && <p className="text-muted">None of your designs matches.</p>}
      <Cards>
        {found.slice(0, shown).map((listing) => (
          <SavedCard key={listing.id} listing={listing} selection={selection} />
        ))}
      </Cards>
      {found.length > shown && (
        <Button className="justify-self-center" onClick={() => setShown(shown + 3 * PAGE)}>
          Show more ({counted(found.length - shown, 'design')} to go)
        </Button>
      )}
    </section>
  );
}
