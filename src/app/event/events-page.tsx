import { Plus } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { Link, Redirect, Route, Switch } from 'wouter';
import { reasonOf } from '@/core/refusal';
import { NOTICE_ROUTE, readEvent } from '@/garage/events';
import { newId } from '@/garage/listing';
import { events } from '@/garage/drawers';
import { useGarage, useStored } from '@/garage/storage';
import { AlertCallout } from '@/ui/callout';
import { onDemand } from '@/ui/loading';
import { Page } from '../page';
import { EntryButtons, EntryLink, shortDate } from '../stored-entry';

const EventPage = onDemand(async () => (await import('./event-page')).EventPage);
const PackPage = onDemand(async () => (await import('./pack-page')).PackPage);
const NoticePage = onDemand(async () => (await import('./notice-page')).NoticePage);

function AllEvents({ problem }: { problem?: string }) {
  const listings = useStored(events.list);
  const start = (
    <Link href="/new/event" className="button">
      <Plus aria-hidden className="text-accent" /> New event
    </Link>
  );
  return (
    <Page title="Events" actions={start} narrow>
      <AlertCallout tone="warning">{problem}</AlertCallout>
      <p className="text-base">
        Set a night’s rules once, send them as a link, and check every entry. Then print one pack,
        run the fight, and keep a season’s standings.
      </p>
      <ul aria-label="Events" className="grid grid-cols-1 gap-2 empty:hidden">
        {listings.map((listing) => (
          <li key={listing.id} className="panel flex items-center py-1 pr-1 pl-3">
            <div className="relative min-w-0 grow py-1">
              <EntryLink href={`/event/${listing.id}`} name={listing.name} />
              <p className="text-xs text-muted">Changed {shortDate(listing.savedAt)}</p>
            </div>
            <EntryButtons shelf={events} listing={listing} />
          </li>
        ))}
      </ul>
    </Page>
  );
}

/** Under `new`, an event that is not stored is blank, and is stored at its first change. */
function StoredEvent({ id, view }: { id: string; view?: string }) {
  const read = useCallback(() => {
    if (!events.has(id) && view !== 'new') return 'That event is not in this browser.';
    try {
      return readEvent(id);
    } catch (failure) {
      return `That event cannot be opened. ${reasonOf(failure)}`;
    }
  }, [id, view]);
  const event = useStored(read);
  if (!useGarage(({ recordsRead }) => recordsRead)) return null;
  if (typeof event === 'string') return <AllEvents problem={event} />;
  return view === 'pack' ? <PackPage {...{ id, event }} /> : <EventPage {...{ id, event }} />;
}

function NewEvent() {
  const [id] = useState(newId);
  return <Redirect replace to={`/event/${id}/new`} />;
}

export function EventsPage(): ReactNode {
  return (
    <Switch>
      <Route path="/new/event">{() => <NewEvent />}</Route>
      <Route path={`${NOTICE_ROUTE}*?`}>
        {({ '*': code = '' }) => <NoticePage key={code} code={code} />}
      </Route>
      <Route path="/event/:id/:view?">
        {({ id, view }) => <StoredEvent key={id} {...{ id, view }} />}
      </Route>
      <Route>{() => <AllEvents />}</Route>
    </Switch>
  );
}
