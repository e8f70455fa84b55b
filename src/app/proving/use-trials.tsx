import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Match } from '@/core/duel';
import type { Scorecard } from '@/core/duel-odds';
import type { Trials } from '@/core/trials';
import { JobProgress } from '@/ui/job/job-progress';
import { useJob, type Run } from '@/ui/job/use-job';
import { onDemand } from '@/ui/loading';
import type { DuelKit } from '@/ui/play/duel-kit';
import { substanceOf } from './terms';

const DuelDialog = onDemand(async () => (await import('./duel-dialog')).DuelDialog);

const REMEMBERED = 100;

/** The latest matches that were played to the end. The same dice would only end the same way. */
const played = new Map<string, Scorecard>();

function keyOf({ duellists, ...terms }: Match, duels: number): string {
  const pair = duellists.map(({ design, ...entry }) => [substanceOf(design), entry]);
  return JSON.stringify([pair, terms, duels]);
}

function remember({ matches, duels }: Trials, scorecards: Scorecard[] = []): void {
  scorecards.forEach((each, place) => played.set(keyOf(matches[place] as Match, duels), each));
  for (const old of [...played.keys()].slice(0, -REMEMBERED)) played.delete(old);
}

interface TrialsInPlay extends Pick<Run<Trials, unknown>, 'status'> {
  /** One for each match, once it has had a duel. */
  scorecards: (Scorecard | undefined)[];
  /** A bar with Cancel, while they run. */
  progress?: ReactNode;
  restart: () => void;
  /** Opens the `replay` of one duel of the match in some place. */
  watch: (place: number, seed: number) => void;
  replay: ReactNode;
}

/** Plays some matches on every core, anew whenever they change, and gives no results but theirs. */
export function useTrials(kit: DuelKit, matches: readonly Match[], duels: number): TrialsInPlay {
  const { known, request } = useMemo(() => {
    const known = matches.map((match) => played.get(keyOf(match, duels)));
    const fresh = matches.filter((_, place) => !known[place]);
    return { known, request: fresh.length > 0 ? { matches: fresh, duels } : undefined };
  }, [matches, duels]);
  const { run, cancel, restart } = useJob<Trials, Scorecard[]>(kit.newWorker, request);
  const { status = 'finished', done = 0, result } = run ?? {};
  useEffect(() => {
    if (run?.status === 'finished') remember(run.request, run.result);
  }, [run]);
  const scorecards = useMemo(
    () =>
      matches.map((match, place) => {
        const scorecard = known[place] ?? result?.[request?.matches.indexOf(match) ?? -1];
        return scorecard?.duels ? scorecard : undefined;
      }),
    [matches, known, request, result],
  );
  const [replay, setReplay] = useState<ReactNode>();
  function watch(place: number, seed: number) {
    const [match, scorecard] = [matches[place], scorecards[place]];
    if (match && scorecard)
      setReplay(
        <DuelDialog {...{ kit, match, scorecard, seed }} onClose={() => setReplay(null)} />,
      );
  }
  const progress =
    status === 'running' ? <JobProgress label="Duelling" done={done} onCancel={cancel} /> : null;
  return { scorecards, status, progress, restart, watch, replay };
}
