import { memo, useCallback, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { capitalised, counted, dollars, joined, mph, signed } from '@/core/format';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { Dialog } from '@/ui/dialog';
import { RefusedContext, useRefused } from '@/ui/fields/refused';
import { useLoaded } from '@/ui/use-loaded';
import type { Goals } from '@/games/car-wars/design/fit-armour';
import { budgetWithin } from '@/games/car-wars/design/fit-armour';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { armourPoints } from '@/games/car-wars/design/ledger/armour';
import { acceleration } from '@/games/car-wars/design/performance';
import type { Vehicle } from '@/games/car-wars/design/schema';
import { builds, type Build } from '@/games/car-wars/design/tune/builds';
import { bindingLimit, changes } from '@/games/car-wars/design/tune/explain';
import { frontier, toughest, tuned, type Tuning } from '@/games/car-wars/design/tune/frontier';
import type { VehicleProps } from '../form/props';
import { GoalFields } from './goal-fields';
import { TunePlot } from './tune-plot';

const SLICE_MS = 12;

/** Searches in slices, and lets the browser take keystrokes between them. */
async function allBuilds(rules: VehicleRules, design: Vehicle): Promise<Build[]> {
  const found = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const build of builds(rules, design)) {
    found.push(build);
    if (performance.now() < pauseAt) continue;
    await new Promise((resume) => setTimeout(resume));
    pauseAt = performance.now() + SLICE_MS;
  }
  return found;
}

type Props = VehicleProps & { onClose: () => void };

export function TuneDialog(props: Props): ReactNode {
  const { rules, design, derived, onClose } = props;
  const [asked, setAsked] = useState<Goals>({ budget: design.budget ?? derived.cost });
  const goals = useDeferredValue(
    useMemo(() => ({ ...asked, budget: budgetWithin(design, asked.budget) }), [design, asked]),
  );
  const [refused, report] = useRefused();
  const { value: found, stale } = useLoaded(
    useCallback(() => allBuilds(rules, design), [rules, design]),
  );
  return (
    <Dialog title="Tune" wide onClose={onClose}>
      <p className="text-muted">
        {joined(' ', [
          `Keeps the crew, weapons and accessories, and tries every ${derived.body.field}, plant and amount of armour.`,
          design.sidecar && 'The sidecar stays as it is.',
        ])}
      </p>
      <RefusedContext value={report}>
        <GoalFields {...props} goals={asked} onChange={setAsked} />
      </RefusedContext>
      {!found || stale || refused ? (
        <p role="status" className="min-h-96">
          {refused ? `Correct “${refused}” first.` : 'Searching…'}
        </p>
      ) : (
        <Results {...props} found={found} goals={goals} />
      )}
    </Dialog>
  );
}

const Results = memo(function Results(props: Props & { found: Build[]; goals: Goals }) {
  const { design, derived, edit, onClose, found, goals } = props;
  const tunings = useMemo(() => frontier(found, goals), [found, goals]);
  const [picked, setPicked] = useState<Tuning>();
  const chosen =
    tunings.find((tuning) => tuning === picked) ??
    tunings.find((tuning) => tuning.topSpeed >= derived.topSpeed) ??
    tunings[0];
  if (!chosen)
    return (
      <Callout tone="warning" alert>
        {bindingLimit(found, goals)}
      </Callout>
    );

  const present = { points: armourPoints(design.armour), topSpeed: derived.topSpeed };
  const best = toughest(tunings);
  const peers = tunings.filter((tuning) => tuning.topSpeed === chosen.topSpeed).reverse();
  const offer = (tuning: Tuning, tone?: 'primary') => (
    <div className="flex items-center gap-3">
      <div className="grow">
        <p className="font-semibold">
          {mph(tuning.topSpeed)} · {counted(tuning.points, 'point')} · {dollars(tuning.cost)}
        </p>
        <p className="text-xs text-muted">
          {capitalised(changes(design, tuning).join(', ') || 'as it is now')}. Accelerates at{' '}
          {acceleration(tuning.build.drive, tuning.weight)}
          {tuning.cost !== derived.cost && (
            <>
              ;{' '}
              <span className="whitespace-nowrap">
                {signed(tuning.cost - derived.cost, dollars)}
              </span>
            </>
          )}
          .
        </p>
      </div>
      <Button
        tone={tone}
        disabled={changes(design, tuning).length === 0}
        className="shrink-0"
        onClick={() => {
          edit((draft) => {
            // An electric tuning has no tank to put in the old one's place.
            delete draft.tank;
            Object.assign(draft, tuned(tuning));
          });
          onClose();
        }}
      >
        Apply
      </Button>
    </div>
  );

  return (
    <div className="grid gap-4 lg:grid-cols-[3fr_2fr]">
      <div className="grid content-start gap-2">
        <TunePlot
          best={best}
          present={present}
          chosen={chosen}
          reach={goals.budget === undefined ? 'Possible' : `Possible for ${dollars(goals.budget)}`}
          onPick={setPicked}
        />
        <section
          aria-label="Chosen design"
          className="grid gap-1 rounded-md border border-accent bg-tint p-3"
        >
          {offer(chosen, 'primary')}
          <p aria-hidden className="flex justify-between text-xs text-muted">
            <span>Cheaper</span>
            <span>More armour</span>
          </p>
          <input
            type="range"
            aria-label={`Armour at ${mph(chosen.topSpeed)}`}
            aria-valuetext={counted(chosen.points, 'point')}
            className="min-h-target accent-accent"
            max={peers.length - 1}
            value={peers.indexOf(chosen)}
            onChange={({ target }) => setPicked(peers[target.valueAsNumber])}
          />
        </section>
      </div>
      <section className="flex flex-col lg:h-0 lg:min-h-full">
        <h3 className="caption pb-1">The most armour at each speed</h3>
        <ul className="divide-y divide-line overflow-y-auto pr-1">
          {best.map((tuning) => (
            <li key={tuning.topSpeed} className="py-2" onFocus={() => setPicked(tuning)}>
              {offer(tuning)}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
});
