import { Search } from 'lucide-react';
import { useDeferredValue, useEffect, useRef, type FormEvent, type ReactNode } from 'react';
import { navigate, useHashLocation } from 'wouter/use-hash-location';
import { joined } from '@/core/format';
import { AlertCallout } from '@/ui/callout';
import { Dialog } from '@/ui/dialog';
import { isTouchScreen } from '@/ui/pointer';
import { useOpenEntry } from '@/ui/rule-link';
import { GAMES } from '../games';
import { useAccent, useTitle } from '../page';
import { Contents, Neighbours, Sections } from './contents';
import { lookUp } from './entries';
import { hrefOf, type Entry } from './entry';
import { EntryBody, placeOf } from './entry-body';
import { Results } from './results';
import { searchRules } from './search';

const LONGEST_QUERY = 100;

/** The search is in the address, as `#/rules/q=…`, so that Back and a reload return to it. */
function SearchBox({ query }: { query?: string }) {
  const box = useRef<HTMLInputElement>(null);
  const ask = (q: string) =>
    navigate(`/rules/${new URLSearchParams({ q })}`, { replace: query !== undefined });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    const [best] = searchRules(query ?? '');
    // On a phone the key is pressed to put the keyboard away.
    if (isTouchScreen()) box.current?.blur();
    else if (best) navigate(`/rules/${best.entry.address}`);
  };
  return (
    <form role="search" onSubmit={submit} className="relative grow basis-48 print:hidden">
      <Search
        aria-hidden
        size={18}
        className="pointer-events-none absolute top-1/2 left-3 -translate-y-1/2 text-muted"
      />
      <input
        ref={box}
        type="search"
        aria-label="Search the rules"
        placeholder="A part, table or ruling"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={LONGEST_QUERY}
        value={query ?? ''}
        onChange={({ target }) => ask(target.value)}
        className="control min-h-11 pl-10 lg:text-base"
      />
    </form>
  );
}

function Article({ entry, ruling }: { entry: Entry; ruling?: string }) {
  const { name, chapter, under } = entry;
  const aliases = [...(entry.aliases ?? []), ...(entry.otherNames ?? [])];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[14rem_minmax(0,1fr)]">
      <article className="panel grid grid-cols-1 gap-3 border-t-4 border-t-accent p-4 pt-1 lg:p-6 lg:pt-3">
        <header>
          <p className="caption flex flex-wrap items-center gap-x-2 *:flex *:min-h-target *:items-center">
            <a href="#/rules" className="link">
              Contents
            </a>
            {entry.rules && <span>› {entry.rules}</span>}
            {chapter && (
              <>
                ›{' '}
                <a href={hrefOf(chapter)} className="link">
                  {chapter.name}
                </a>
              </>
            )}
            {under && <span className="max-sm:hidden!">› {under}</span>}
          </p>
          <h2 ref={heading} tabIndex={-1} className="text-3xl lg:text-4xl">
            {name}
          </h2>
          {aliases.length > 0 && <p className="text-muted">Also called {aliases.join(', ')}</p>}
        </header>
        <Sections entry={entry} />
        <EntryBody entry={entry} ruling={ruling} />
      </article>
      <Neighbours entry={entry} />
    </div>
  );
}

/** A page opens at its top the first time. On Back the browser puts it where it was left. */
function useTopWhenNew(address: string) {
  useEffect(() => {
    if (history.state) return;
    history.replaceState({}, '');
    window.scrollTo(0, 0);
  }, [address]);
}

export function RulesPage(): ReactNode {
  // The router's own location is already half decoded.
  const address = useHashLocation()[0].replace(/^\/rules\/?|\/$/g, '');
  const query = new URLSearchParams(address).get('q')?.slice(0, LONGEST_QUERY);
  const asked = useDeferredValue(query?.trim());
  const { entry, ruling } = lookUp(address);
  useTitle(joined(' · ', [entry?.name, 'Rules']));
  useAccent(GAMES.find(({ rules }) => rules === entry?.rules)?.id);
  useTopWhenNew(address);

  return (
    <div className="mx-auto grid max-w-6xl grid-cols-1 gap-2 pb-4">
      <div className="sticky top-0 z-10 flex flex-wrap items-center gap-x-4 bg-paper py-2 lg:gap-x-5 lg:py-3">
        <h1 className="text-3xl lg:w-56 lg:px-2">Rules</h1>
        <SearchBox query={query} />
      </div>
      {address && !entry && query === undefined && (
        <AlertCallout tone="warning">
          There is no such entry. It may have been renamed: search for it, or choose below.
        </AlertCallout>
      )}
      {entry && <Article key={address} entry={entry} ruling={ruling} />}
      {!entry && (query?.trim() ? <Results query={asked || query} /> : <Contents />)}
    </div>
  );
}

const close = () => useOpenEntry.setState('');

/** An entry over the page that cited it. It needs the same entries, so the two are one download. */
export function EntryDialog({ address }: { address: string }): ReactNode {
  const { entry, ruling } = lookUp(address);
  useEffect(() => {
    window.addEventListener('hashchange', close);
    return () => window.removeEventListener('hashchange', close);
  }, []);
  return (
    <Dialog title={entry?.name ?? 'There is no such entry'} onClose={close}>
      <p className="caption">{entry && placeOf(entry)}</p>
      {entry && <EntryBody entry={entry} ruling={ruling} />}
      <a
        href={hrefOf(entry ?? { address: '' })}
        className="button shrink-0 self-start"
        onClick={close}
      >
        Open in the rules
      </a>
    </Dialog>
  );
}
