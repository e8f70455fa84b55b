import { ScrollText } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { APPROACHES } from '@/core/duel';
import { usualLength, verdictOf, type OddsRequest, type Tally } from '@/core/duel-odds';
import { clipped, counted, figure, joined, listed } from '@/core/format';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { ChoiceField } from '@/ui/fields/choice-field';
import { FieldForm } from '@/ui/fields/field-form';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { RefusedContext, useRefused } from '@/ui/fields/refused';
import { SelectField } from '@/ui/fields/select-field';
import { JobProgress } from '@/ui/job/job-progress';
import { useJobFor } from '@/ui/job/use-job';
import { onDemand } from '@/ui/on-demand';
import type { DuelKit } from '@/ui/play/duel-kit';
import type { OpenedAt } from '../use-opened';
import { Chances, Endings, Portrait } from './duel-results';
import { contendersOf, pairOf, requestFor, speedOf, useTerms } from './duel-terms';
import type { Contender, Terms } from './duel-terms';

const DUELS = [1000, 10_000, 100_000].map((value) => ({ value, label: figure(value) }));

interface DuelFieldsProps {
  kit: DuelKit;
  contenders: readonly Contender[];
  terms: Terms;
  set: (changes: Partial<Terms>) => void;
}

function DuelFields({ kit, contenders, terms, set }: DuelFieldsProps): ReactNode {
  const [first, second] = terms.places;
  const designs = contenders.map(({ place, label }) => ({ value: place, label }));
  return (
    <FieldForm className="grid grid-cols-2 content-start items-start gap-x-3 gap-y-2">
      {contenders.length > 2 && (
        // Choosing the one that is already opposite swaps the two.
        <>
          <SelectField
            label="First design"
            value={first}
            options={designs}
            onChange={(place) => set({ places: [place, place === second ? first : second] })}
          />
          <SelectField
            label="Second design"
            value={second}
            options={designs}
            onChange={(place) => set({ places: [place === first ? second : first, place] })}
          />
        </>
      )}
      {pairOf(contenders, terms).map((contender, seat) => (
        <SelectField
          key={seat}
          label={`Speed of ${contender.label}`}
          className="[&>label]:truncate"
          value={speedOf(contender, terms)?.label ?? ''}
          options={contender.speeds.map(({ label }) => ({ value: label, label }))}
          onChange={(label) => set({ speeds: { ...terms.speeds, [contender.place]: label } })}
        />
      ))}
      <NumberField
        label={kit.range.label}
        value={terms.range}
        schema={kit.range.schema}
        onChange={(range) => set({ range })}
      />
      <SelectField
        label="Duels to play"
        value={terms.duels}
        options={DUELS}
        onChange={(duels) => set({ duels })}
      />
      <ChoiceField
        label="How they meet"
        className="col-span-2"
        value={terms.approach}
        options={wordOptions(APPROACHES).map((option) => ({
          ...option,
          detail: option.value === 'circling' ? 'Random sides' : 'Front to front',
        }))}
        onChange={(approach) => set({ approach })}
      />
    </FieldForm>
  );
}

const DuelLogDialog = onDemand(async () => (await import('./duel-log-dialog')).DuelLogDialog);

const PREFIXES = { running: 'So far, from', cancelled: 'Cancelled after', finished: 'From' };

interface DuelOddsProps {
  kit: DuelKit;
  machines: readonly OpenedAt[];
}

export function DuelOdds({ kit, machines }: DuelOddsProps): ReactNode {
  const contenders = useMemo(() => contendersOf(kit, machines), [kit, machines]);
  const [terms, set] = useTerms(kit, contenders);
  const [refused, reportRefused] = useRefused();
  const request = useMemo(() => requestFor(contenders, terms), [contenders, terms]);
  const { run, start, cancel } = useJobFor<OddsRequest, Tally>(
    kit.newWorker,
    refused ? undefined : request,
  );
  const [seed, setSeed] = useState<number>();
  const pair = pairOf(contenders, terms);
  const labels = [pair[0].label, pair[1].label] as const;
  const tally = run?.result;
  const typical = tally?.outcomes.toSorted((a, b) => b.duels - a.duels)[0];
  const running = run?.status === 'running';
  const waiting = refused ? `Check “${refused}”` : run?.status === 'cancelled' ? 'Cancelled' : '…';

  return (
    <section aria-label="Duel odds" className="grid grid-cols-1 gap-2">
      <h2 className="ruled">Duel odds</h2>
      <div className="panel grid grid-cols-1 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="grid grid-cols-1 content-between">
          <div className="graph-paper flex items-center gap-2 p-2 sm:gap-4 sm:px-4">
            <Portrait contender={pair[0]} />
            <p
              role="status"
              aria-label="Verdict"
              aria-busy={running}
              className={`min-w-0 grow text-center font-heading text-xl/tight font-semibold text-balance sm:text-4xl/tight ${run?.status === 'finished' ? '' : 'text-muted'}`}
            >
              {tally ? verdictOf(tally, labels) : waiting}
            </p>
            <Portrait contender={pair[1]} mirrored />
          </div>
          <div className="grid grid-cols-1 gap-2 p-3 sm:px-4">
            <Chances pair={pair} tally={tally} />
            <p className="min-h-[3lh] text-muted sm:min-h-[2lh] xl:min-h-lh">
              {tally &&
                joined(' ', [
                  `${PREFIXES[run.status]} ${counted(tally.duels, 'duel')},`,
                  `${terms.approach} at ${kit.range.text(terms.range)}.`,
                  usualLength(tally),
                ])}
            </p>
            {pair.map(
              ({ label, idleWeapons }) =>
                idleWeapons.length > 0 && (
                  <Callout key={label} tone="warning">
                    {label} duels without its {clipped(listed(idleWeapons), 120)}: a custom weapon
                    needs a roll to hit and damage dice.
                  </Callout>
                ),
            )}
          </div>
        </div>
        <div className="grid content-between gap-3 border-line p-3 max-lg:border-t sm:px-4 lg:border-l">
          <RefusedContext value={reportRefused}>
            <DuelFields {...{ kit, contenders, terms, set }} />
          </RefusedContext>
          {running ? (
            <JobProgress label="Duelling" done={run.done} onCancel={cancel} />
          ) : (
            <div className="flex gap-2">
              {run?.status === 'cancelled' && (
                <Button tone="primary" onClick={() => start(request)}>
                  Start again
                </Button>
              )}
              <Button icon={ScrollText} disabled={!typical} onClick={() => setSeed(typical?.seed)}>
                Read one duel
              </Button>
            </div>
          )}
        </div>
        <div className="col-span-full grid min-h-40 grid-cols-1 content-start gap-x-10 gap-y-3 border-t border-line p-3 sm:px-4 md:grid-cols-3">
          {tally && <Endings labels={labels} tally={tally} read={setSeed} />}
        </div>
        <p className="col-span-full border-t border-line px-3 py-2 text-xs text-muted sm:px-4">
          {kit.leavesOut} Margins of error are in points, and hold 19 times in 20.
        </p>
      </div>
      {seed !== undefined && (
        <DuelLogDialog
          {...{ kit, seed }}
          duel={request.duel}
          onSeed={setSeed}
          onClose={() => setSeed(undefined)}
        />
      )}
    </section>
  );
}
