import { useEffect, useMemo } from 'react';
import type { Score, Trials } from '@/core/trials';
import { useJobFor, type Run } from '@/ui/job/use-job';
import type { DuelKit } from '@/ui/play/duel-kit';
import { substanceOf, type AnyDuel } from './terms';

/** The duels in one task. A driven one takes as long as some fifty shooting matches. */
const AT_ONCE = { driven: 2, shooting: 100 };
const REMEMBERED = 100;

/** The latest matches that were played to the end. The same dice would only give the same score. */
const played = new Map<string, Score>();

function remember(key: string, score: Score): void {
  played.delete(key);
  played.set(key, score);
  for (const old of [...played.keys()].slice(0, -REMEMBERED)) played.delete(old);
}

function keyOf({ duellists, ...terms }: AnyDuel, duels: number): string {
  const pair = duellists.map(({ design, ...entry }) => [substanceOf(design), entry]);
  return JSON.stringify([pair, terms, duels]);
}

export interface Scoring extends Pick<Run<unknown, unknown>, 'status' | 'done'> {
  /** One for each match, once it has had a duel. */
  scores: (Score | undefined)[];
  cancel: () => void;
  restart: () => void;
}

/** Plays some matches on every core, anew whenever they change, and gives no scores but theirs. */
export function useScores(kit: DuelKit, matches: readonly AnyDuel[], duels: number): Scoring {
  const { known, request } = useMemo(() => {
    const known = matches.map((match) => played.get(keyOf(match, duels)));
    const fresh = matches.filter((_, place) => !known[place]);
    const atOnce = AT_ONCE[fresh.some((match) => 'arena' in match) ? 'driven' : 'shooting'];
    return { known, request: fresh.length > 0 ? { matches: fresh, duels, atOnce } : undefined };
  }, [matches, duels]);
  const { run, start, cancel } = useJobFor<Trials<AnyDuel>, Score[]>(kit.newWorker, request);
  useEffect(() => {
    if (run?.status !== 'finished') return;
    for (const [place, match] of run.request.matches.entries())
      remember(keyOf(match, run.request.duels), run.result?.[place] as Score);
  }, [run]);
  const result = run?.result;
  const scores = useMemo(
    () =>
      matches.map((match, place) => {
        const score = known[place] ?? result?.[request?.matches.indexOf(match) ?? -1];
        return score?.duels ? score : undefined;
      }),
    [matches, known, request, result],
  );
  return {
    scores,
    status: run?.status ?? (request ? 'running' : 'finished'),
    done: run?.done ?? 0,
    cancel,
    restart: () => request && start(request),
  };
}
