import { useMemo, useState, type ReactNode } from 'react';
import { playDuel, replayDuel, type Ending, type Match } from '@/core/duel';
import { outcomesOf, type Scorecard } from '@/core/duel-odds';
import { momentsOf } from '@/core/fight/history';
import type { Report } from '@/core/fight/table';
import { counted, figure } from '@/core/format';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { SelectField } from '@/ui/fields/select-field';
import type { DuelKit } from '@/ui/play/duel-kit';
import { Replay } from '@/ui/play/replay';
import { Dice, Log, StepWorking } from '../play/steps';

/** In milliseconds. Most steps of a driven duel are an inch of movement. */
const QUIET_STEP = 160;

function Entry({ verdict, lines: [heading, ...working], rolls }: Report) {
  if (working.length === 0 && !verdict) return <p className="py-1 text-xs text-muted">{heading}</p>;
  return (
    <details className="border-l-2 border-accent pl-3">
      <summary className="flex min-h-target list-none flex-wrap items-center justify-between gap-x-4 gap-y-1 py-1 leading-tight hover:bg-tint">
        <span className="min-w-0 grow basis-64">
          {heading} <strong className="block font-semibold">{verdict}</strong>
        </span>
        <Dice rolls={rolls} brief />
      </summary>
      <StepWorking lines={working} />
    </details>
  );
}

/** One duel, played again from its seed: on its map if it was driven, or else as a log. */
function replayOf(
  { rules, driving }: DuelKit,
  duel: Match,
  seed: number,
): Ending & { view: ReactNode } {
  if (!driving || !('arena' in duel)) {
    const log: Report[] = [];
    const ending = playDuel(rules, duel, seed, log);
    const view = (
      <ol key={seed} aria-label="Log" className="space-y-1 border-t border-line pt-2">
        {log.map((report, index) => (
          <li key={index}>
            <Entry {...report} />
          </li>
        ))}
      </ol>
    );
    return { ...ending, view };
  }
  const { history, ...ending } = replayDuel(driving.ruleSet, rules, duel, seed);
  // The first comes before there is a map.
  const moments = momentsOf(driving.ruleSet, history).slice(1);
  const view = (
    <section
      key={seed}
      aria-label="Map"
      className="panel grid shrink-0 grid-cols-1 grid-rows-[42dvh_auto_14rem] overflow-hidden md:grid-cols-[minmax(0,1fr)_20rem] md:grid-rows-[max(14rem,86dvh-16rem)_auto]"
    >
      <Replay moments={moments} Picture={driving.Picture.bind(driving)} quiet={QUIET_STEP}>
        {(done, playFrom) => (
          <div
            role="group"
            aria-label="Log"
            className="overflow-y-auto border-line px-3 pb-2 contain-size max-md:border-t md:col-start-2 md:row-span-2 md:row-start-1 md:border-l"
          >
            <Log record={{ steps: history.steps, done, earlier: [] }} onReplay={playFrom} />
          </div>
        )}
      </Replay>
    </section>
  );
  return { ...ending, view };
}

interface DuelDialogProps {
  kit: DuelKit;
  match: Match;
  /** Any of its endings can be chosen. */
  scorecard: Scorecard;
  seed: number;
  onClose: () => void;
}

export function DuelDialog(props: DuelDialogProps): ReactNode {
  const { kit, match, scorecard, onClose } = props;
  const [seed, setSeed] = useState(props.seed);
  const { view, ...ending } = useMemo(() => replayOf(kit, match, seed), [kit, match, seed]);
  const nameOf = (seat: number) => match.duellists[seat]?.design.name;
  const textOf = ({ winner, cause }: Pick<Ending, 'winner' | 'cause'>) =>
    winner === undefined
      ? `A draw: ${cause}`
      : `${nameOf(1 - winner)} loses: ${kit.lossText(cause)}`;
  const outcomes = ([1, 0, undefined] as const).flatMap((winner) => outcomesOf(scorecard, winner));
  return (
    <Dialog wide title={`Duel ${figure(seed - (match.from ?? 0) + 1)}`} onClose={onClose}>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-2 md:grid-cols-[minmax(0,1fr)_minmax(0,24rem)_auto]">
        <p role="status" className="font-heading text-xl/tight font-semibold sm:text-2xl/tight">
          {ending.winner === undefined ? 'A draw' : `${nameOf(ending.winner)} wins`} in{' '}
          {counted(ending.turns, 'turn')}
        </p>
        <SelectField
          label="Ending"
          hideLabel
          className="min-w-0 max-md:order-last max-md:col-span-2"
          value={textOf(ending)}
          options={outcomes.map((each) => ({
            value: textOf(each),
            label: `${textOf(each)} (${figure(each.duels)})`,
          }))}
          onChange={(text) => setSeed(outcomes.find((each) => textOf(each) === text)?.seed ?? seed)}
        />
        <Button onClick={() => setSeed(seed + 1)}>Next duel</Button>
      </div>
      {view}
    </Dialog>
  );
}
