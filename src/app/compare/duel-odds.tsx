import { Play, ScrollText } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { create } from 'zustand';
import { bestBy } from '@/core/best';
import type { Pair } from '@/core/duel';
import { usualLength, verdictOf } from '@/core/duel-odds';
import { counted, joined } from '@/core/format';
import { Button } from '@/ui/button';
import { ChoiceField } from '@/ui/fields/choice-field';
import { FieldForm, RefusedContext, useRefused } from '@/ui/fields/field-form';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import type { DuelKit } from '@/ui/play/duel-kit';
import {
  contendersOf,
  IdleWeapons,
  matchOf,
  smallPrint,
  speedOf,
  TermsFields,
  termsText,
  usualTerms,
  type Contender,
  type CountsFor,
  type DuelTerms,
} from '../proving/terms';
import { useTrials } from '../proving/use-trials';
import type { OpenedAt } from '../use-opened';
import { Chances, Endings, Portrait } from './duel-results';

const countsFor: CountsFor = (driven) => (driven ? [200, 2000] : [1000, 10_000]);

interface Chosen extends DuelTerms {
  /** Places in the comparison. */
  places: Pair<number>;
}

/** By comparison, so that they outlast a visit to a builder. */
const useChosen = create<Record<string, Partial<Chosen>>>(() => ({}));

function pairOf(contenders: readonly Contender[], { places }: Chosen): Pair<Contender> {
  return [contenders[places[0]] as Contender, contenders[places[1]] as Contender];
}

interface DuelFieldsProps {
  kit: DuelKit;
  contenders: readonly Contender[];
  terms: Chosen;
  set: (changes: Partial<Chosen>) => void;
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
      {kit.driving && (
        <ChoiceField
          label="Kind of duel"
          className="col-span-2"
          value={terms.driven ? 'driven' : 'shooting match'}
          options={wordOptions(['driven', 'shooting match'])}
          onChange={(kind) => {
            const driven = kind === 'driven';
            set({ driven, duels: countsFor(driven)[0] });
          }}
        />
      )}
      {!terms.driven &&
        pairOf(contenders, terms).map((contender, seat) => (
          <SelectField
            key={seat}
            label={`Speed of ${contender.label}`}
            className="[&>label]:truncate"
            value={speedOf(contender, terms)?.label ?? ''}
            options={contender.speeds.map(({ label }) => ({ value: label, label }))}
            onChange={(label) => set({ speeds: { ...terms.speeds, [contender.place]: label } })}
          />
        ))}
      <TermsFields {...{ kit, terms, set, countsFor }} countLabel="Duels to play" />
    </FieldForm>
  );
}

const PREFIXES = { running: 'So far, from', cancelled: 'Cancelled after', finished: 'From' };

export function DuelOdds({ kit, machines }: { kit: DuelKit; machines: OpenedAt[] }): ReactNode {
  const contenders = useMemo(() => contendersOf(kit, machines), [kit, machines]);
  const key = machines.map(({ route }) => route).join();
  const chosen = useChosen((all) => all[key]);
  const terms = useMemo<Chosen>(
    () => ({ ...usualTerms(kit, countsFor), places: [0, 1], ...chosen }),
    [kit, chosen],
  );
  const set = (changes: Partial<Chosen>) =>
    useChosen.setState((all) => ({ [key]: { ...all[key], ...changes } }));
  const [refused, reportRefused] = useRefused();
  const matches = useMemo(
    () => (refused ? [] : [matchOf(pairOf(contenders, terms), terms)]),
    [contenders, terms, refused],
  );
  const { scorecards, status, progress, ...trials } = useTrials(kit, matches, terms.duels);
  const [scorecard] = scorecards;
  const watch = (seed: number) => trials.watch(0, seed);
  const pair = pairOf(contenders, terms);
  const labels = [pair[0].label, pair[1].label] as const;
  const typical = bestBy(scorecard?.outcomes ?? [], ({ duels }) => duels);
  const icon = terms.driven ? Play : ScrollText;
  const waiting = refused ? `Check “${refused}”` : status === 'cancelled' ? 'Cancelled' : '…';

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
              aria-busy={status === 'running'}
              className={`min-w-0 grow text-center font-heading text-xl/tight font-semibold text-balance sm:text-4xl/tight ${status === 'finished' ? '' : 'text-muted'}`}
            >
              {scorecard ? verdictOf(scorecard, labels) : waiting}
            </p>
            <Portrait contender={pair[1]} mirrored />
          </div>
          <div className="grid grid-cols-1 gap-2 p-3 sm:px-4">
            <Chances labels={labels} scorecard={scorecard} />
            <p className="min-h-[3lh] text-muted sm:min-h-[2lh] xl:min-h-lh">
              {scorecard &&
                joined(' ', [
                  `${PREFIXES[status]} ${counted(scorecard.duels, 'duel')},`,
                  `${termsText(kit, terms)}.`,
                  usualLength(scorecard),
                ])}
            </p>
            <IdleWeapons contenders={pair} />
          </div>
        </div>
        <div className="grid content-between gap-3 border-line p-3 max-lg:border-t sm:px-4 lg:border-l">
          <RefusedContext value={reportRefused}>
            <DuelFields {...{ kit, contenders, terms, set }} />
          </RefusedContext>
          {progress ?? (
            <div className="flex gap-2">
              {status === 'cancelled' && (
                <Button tone="primary" onClick={trials.restart}>
                  Start again
                </Button>
              )}
              <Button icon={icon} disabled={!typical} onClick={() => watch(typical?.seed ?? 0)}>
                {terms.driven ? 'Watch' : 'Read'} one duel
              </Button>
            </div>
          )}
        </div>
        <div className="col-span-full grid min-h-40 grid-cols-1 content-start gap-x-10 gap-y-3 border-t border-line p-3 sm:px-4 md:grid-cols-3">
          {scorecard && <Endings {...{ kit, labels, scorecard, icon }} open={watch} />}
        </div>
        <p className="col-span-full border-t border-line px-3 py-2 text-xs text-muted sm:px-4">
          {smallPrint(kit, terms)}
        </p>
      </div>
      {trials.replay}
    </section>
  );
}
