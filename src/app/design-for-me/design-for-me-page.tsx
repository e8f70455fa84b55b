import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Refusal } from '@/core/refusal';
import type { Brief } from '@/games/car-wars/search/brief';
import type { Answer } from '@/games/car-wars/search/search';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { FieldGroup, RefusedContext, useRefused } from '@/ui/fields/field-form';
import { JobProgress } from '@/ui/job/job-progress';
import { useJob } from '@/ui/job/use-job';
import { useLoaded } from '@/ui/loading';
import { Page, useAccent } from '../page';
import { orNotify } from '../stored-entry';
import { Offers } from './offers';
import { WishFields } from './wish-fields';
import { arriveFrom, briefOf, useDesk, type Origin } from './wishes';

const newWorker = () =>
  new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });

/** `from` is the route of the builder that led here, without its first slash. */
export function DesignForMePage({ from }: { from?: string }): ReactNode {
  const { value: origin, refusal, stale } = useLoaded(arriveFrom, from);
  useAccent('walker');
  return (
    <Page title="Design for me">
      {refusal && (
        <Callout tone="warning">The design to start from cannot be opened. {refusal}</Callout>
      )}
      {!stale && <Desk origin={origin} />}
    </Page>
  );
}

const ENDINGS = {
  finished: 'Finished. This is a search, not a proof: a better design may exist.',
  cancelled: 'The search was stopped. Search again to let it finish.',
};

function Desk({ origin }: { origin?: Origin }) {
  const [brief, setBrief] = useState<Brief>();
  const { run, cancel } = useJob<Brief, Answer>(newWorker, brief);
  const lastRun = useDesk((desk) => desk.lastRun);
  const [refused, report] = useRefused();
  const results = useRef<HTMLDivElement>(null);
  const shown = run ?? lastRun;

  useEffect(() => {
    // Leaving the page cancels a run.
    const left = run?.status === 'running' ? { ...run, status: 'cancelled' as const } : run;
    if (left) useDesk.setState({ lastRun: left });
  }, [run]);

  const search = async () => {
    if (refused) throw new Refusal(`Nothing was searched: “${refused}” could not be read.`);
    setBrief(await briefOf(useDesk.getState().wishes));
    results.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[23rem_minmax(0,1fr)] lg:gap-6">
      <form
        className="panel grid grid-cols-1 gap-3 p-3 sm:p-4"
        onSubmit={(event) => {
          event.preventDefault();
          void orNotify(search);
        }}
      >
        <RefusedContext value={report}>
          <FieldGroup>
            <WishFields origin={origin} />
          </FieldGroup>
        </RefusedContext>
        <Button type="submit" tone="primary" icon={Search}>
          Search
        </Button>
      </form>
      <div ref={results} className="grid min-h-64 grid-cols-1 content-start gap-3">
        {shown && (
          <div className="panel grid min-h-16 items-center px-3">
            {shown.status === 'running' ? (
              <JobProgress label="Working" done={shown.done} onCancel={cancel} />
            ) : (
              <p role="status">{ENDINGS[shown.status]}</p>
            )}
          </div>
        )}
        {shown ? <Offers run={shown} /> : <Primer />}
      </div>
    </div>
  );
}

const STEPS = {
  Sketch:
    'It tries thousands of mixes of body, plant, crew, weapons and armour within your limits.',
  Drive:
    'The computer drives the most promising against your opponent, or the stock designs, under the full rules.',
  Choose: 'You get up to five legal designs, that fight in different styles. One click opens each.',
};

function Primer() {
  return (
    <div className="panel graph-paper grid gap-5 p-4 sm:p-8">
      <h2 className="text-2xl">What is the best Car Wars vehicle that your money can buy?</h2>
      <ol className="grid gap-5 md:grid-cols-3">
        {Object.entries(STEPS).map(([title, text], index) => (
          <li key={title}>
            <h3 className="text-xl text-accent">
              {index + 1}. {title}
            </h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <p className="text-muted">
        The first designs come at once, and the best within a minute or so. It is a search, not a
        proof.
      </p>
    </div>
  );
}
