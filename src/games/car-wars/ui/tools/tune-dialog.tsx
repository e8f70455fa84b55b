import { memo, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { capitalised, counted, dollars, joined, mph, signed } from '@/core/format';
import type { Powered } from '@/games/car-wars/design/schema';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { Dialog } from '@/ui/dialog';
import { JobProgress } from '@/ui/job/job-progress';
import { useJob } from '@/ui/job/use-job';
import { budgetWithin, type Goals } from '@/games/car-wars/design/fit-armour';
import { armourPoints } from '@/games/car-wars/design/armour';
import {
  changesOf,
  limitOf,
  toughest,
  tuned,
  withinGoals,
  type Frontier,
  type Tuning,
} from '@/games/car-wars/design/tune/frontier';
import type { TuneRequest } from '@/games/car-wars/design/tune/tune';
import type { ToolDialogProps, VehicleProps } from '../form/props';
import { useGoals } from './goal-fields';
import { TunePlot } from './tune-plot';

const newWorker = () =>
  new Worker(new URL('../tune.worker.ts', import.meta.url), { type: 'module' });

type Props = VehicleProps<Powered> & { onClose: () => void };

export function TuneDialog({ present, onClose }: ToolDialogProps): ReactNode {
  return <Tuner {...(present() as VehicleProps<Powered>)} onClose={onClose} />;
}

function Tuner(props: Props): ReactNode {
  const { rules, design, derived, onClose } = props;
  const { goals: asked, fields, refusal } = useGoals(props, design.budget ?? derived.cost);
  const goals = useDeferredValue(
    useMemo(() => ({ ...asked, budget: budgetWithin(design, asked.budget) }), [design, asked]),
  );
  const { acceleration } = asked;
  const { run } = useJob<TuneRequest, Frontier>(
    newWorker,
    useMemo(() => ({ kind: rules.id, design, acceleration }), [rules, design, acceleration]),
  );
  return (
    <Dialog title="Tune" wide onClose={onClose}>
      <p className="text-muted">
        {joined(' ', [
          `Keeps the crew, weapons and accessories, and tries every ${derived.body.field}, plant and amount of armour.`,
          ...derived.hulls.slice(1).map(({ id }) => `The ${id} stays as it is.`),
        ])}
      </p>
      {fields}
      {!refusal && run?.status === 'finished' && run.result ? (
        <Results {...props} frontier={run.result} goals={goals} />
      ) : (
        <div className="min-h-96">
          {refusal ? (
            <p role="status">{refusal}</p>
          ) : (
            <JobProgress label="Searching" done={run?.done ?? 0} onCancel={onClose} />
          )}
        </div>
      )}
    </Dialog>
  );
}

const Results = memo(function Results(props: Props & { frontier: Frontier; goals: Goals }) {
  const { rules, design, derived, edit, onClose, frontier, goals } = props;
  const tunings = useMemo(() => withinGoals(frontier, goals), [frontier, goals]);
  const [picked, setPicked] = useState<Tuning>();
  const chosen =
    tunings.find((tuning) => tuning === picked) ??
    tunings.find((tuning) => tuning.topSpeed >= derived.topSpeed) ??
    tunings[0];
  if (!chosen)
    return (
      <Callout tone="warning" alert>
        {limitOf(frontier, goals)}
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
          {capitalised(changesOf(tuning).join(', ') || 'as it is now')}. Accelerates at{' '}
          {tuning.acceleration}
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
        disabled={changesOf(tuning).length === 0}
        className="shrink-0"
        onClick={() => {
          edit((draft) => {
            // An electric tuning has no tank to put in the old one's place.
            delete draft.tank;
            Object.assign(draft, tuned(rules, tuning));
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
