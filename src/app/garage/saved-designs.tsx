import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { counted } from '@/core/format';
import { folded } from '@/core/notation/spelling';
import { ignoreRefusal } from '@/core/refusal';
import { copyName, shownName } from '@/core/schema';
import { saveDesign } from '@/garage/designs';
import type { Listing } from '@/garage/listing';
import { designs } from '@/garage/shelf';
import { Button, IconButton } from '@/ui/button';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { notify } from '@/ui/notices';
import { useLoaded } from '@/ui/loading';
import { gameTitle, rulesOf } from '../games';
import { openSaved } from '../sources';
import { EntryButtons, shortDate, UnreadableEntry } from '../stored-entry';
import { Cards, DesignCard } from './design-card';
import { FilterFields, passesFilter, priceOf, type Filter } from './filter';

type Priced = Listing & { price?: number };
type Order = (a: Priced, b: Priced) => number;

const { compare } = new Intl.Collator('en-GB', { numeric: true });
const byName: Order = (a, b) => compare(a.name, b.name);
/** Dollars, points and Threat Value do not compare, so each rule set keeps together. */
const byPrice =
  (sign: number): Order =>
  (a, b) =>
    compare(rulesOf(a.game), rulesOf(b.game)) || sign * ((a.price ?? 0) - (b.price ?? 0));

const PRICE_ORDERS: Record<string, Order> = {
  'Lowest cost': byPrice(1),
  'Highest cost': byPrice(-1),
};

const ORDERS: Record<string, Order> = {
  'Last edited': (a, b) => b.order - a.order,
  'Oldest first': (a, b) => a.order - b.order,
  'A to Z': byName,
  'By game': (a, b) => compare(gameTitle(a.game), gameTitle(b.game)) || byName(a, b),
  ...PRICE_ORDERS,
};

/** Cards drawn at a time. Each one validates and derives its design. */
const PAGE = 40;

/** It outlives the page, so that Back finds the garage as it was left. */
const useView = create<{ shown: number; query: string; order: string; filter: Filter }>(() => ({
  shown: PAGE,
  query: '',
  order: 'Last edited',
  filter: { kind: '' },
}));

/** By design id. Pricing opens every design, so it is done only when `wanted`. */
async function pricesOf(listings: readonly Listing[], wanted: boolean) {
  const prices = new Map<string, number>();
  for (const { id, text } of wanted ? listings : []) {
    const machine = await openSaved(id, text).catch(ignoreRefusal);
    if (machine) prices.set(id, priceOf(machine));
  }
  return prices;
}

function matching(listings: Listing[], query: string): Listing[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return listings;
  return listings.filter(({ name, game }) => {
    const text = folded(`${name} ${gameTitle(game)}`);
    return words.every((word) => text.includes(word));
  });
}

function SavedCard({ listing }: { listing: Listing }): ReactNode {
  const { id, text, savedAt } = listing;
  const { value: opened, refusal } = useLoaded(openSaved, id, text);
  if (refusal) {
    return (
      <li className="grid">
        <UnreadableEntry shelf={designs} listing={listing} reason={refusal} />
      </li>
    );
  }
  if (!opened) return null;

  const { game, design, saved } = opened;
  const named = (name: string) => ({ game, design: { ...design, name } });
  const rename = (name: string) => saveDesign(named(name), saved);
  const duplicate = () => {
    const copy = named(copyName(design.name));
    saveDesign(copy);
    notify(`Duplicated as “${copy.design.name}”.`);
  };
  return (
    <DesignCard route={`/design/${id}`} game={game} design={design}>
      <div className="relative flex flex-wrap items-center border-t border-line pl-3">
        <p className="grow text-xs text-muted">{shortDate(savedAt)}</p>
        <EntryButtons shelf={designs} listing={listing} onRename={rename}>
          <IconButton
            label={`Duplicate ${shownName(design.name)}`}
            icon={Copy}
            onClick={duplicate}
          />
        </EntryButtons>
      </div>
    </DesignCard>
  );
}

export function SavedDesigns({ listings }: { listings: Listing[] }): ReactNode {
  const { query, order, filter, shown } = useView();
  const priced = order in PRICE_ORDERS || filter.division !== undefined;
  const prices = useLoaded(pricesOf, listings, priced).value;
  const found = matching(listings, query)
    .map((listing) => ({ ...listing, price: prices?.get(listing.id) }))
    .filter(({ game, price }) => passesFilter(filter, game, price))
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
          options={wordOptions(Object.keys(ORDERS))}
          onChange={(chosen) => useView.setState({ order: chosen })}
        />
        <FilterFields filter={filter} onChange={(chosen) => useView.setState({ filter: chosen })} />
      </div>
      {found.length === 0 && <p className="text-muted">None of your designs matches.</p>}
      <Cards>
        {found.slice(0, shown).map((listing) => (
          <SavedCard key={listing.id} listing={listing} />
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
