import { ArrowDown, ArrowUp, Play, ScrollText } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import { marginOfError, outcomesOf, winsOf, type Tally } from '@/core/duel-odds';
import { capitalised, figure, joined, percent } from '@/core/format';
import type { Machine } from '@/core/game';
import { changeOver, type Change, type Score } from '@/core/trials';
import { Button } from '@/ui/button';
import { PartClickContext } from '@/ui/drawing';
import { goToField } from '@/ui/go-to-field';
import { Icon } from '@/ui/icon';
import { Meter } from '@/ui/meter';
import type { DuelKit, Note } from '@/ui/play/duel-kit';
import type { Workshop } from '@/ui/workshop';
import { GAMES } from '../games';
import type { Contender } from './terms';
import { changeText, isClear } from './verdict';

/** "62% ± 14", with the margin set small. */
export function Share({ tally }: { tally: Tally }): ReactNode {
  const wins = winsOf(tally, 0);
  return (
    <span className="whitespace-nowrap">
      {percent(wins / tally.duels, 0)}{' '}
      <span className="font-sans text-xs font-normal text-muted">
        ± {Math.ceil(100 * marginOfError(wins, tally.duels))}
      </span>
    </span>
  );
}

interface DifferenceProps {
  change: Change;
  /** Plays more duels, if there is a larger number to play. */
  onMore?: () => void;
}

export function Difference({ change, onMore }: DifferenceProps): ReactNode {
  const [verdict, working] = changeText(change);
  return (
    <div className="flex items-center gap-2 border-l-4 border-accent bg-tint px-2 py-1">
      <p role="status" className="grow text-xs">
        <strong className="block font-heading text-lg/tight font-semibold">{verdict}</strong>{' '}
        {working}
      </p>
      {onMore && !isClear(change) && change.gained + change.lost > 0 && (
        <Button className="shrink-0" onClick={onMore}>
          More duels
        </Button>
      )}
    </div>
  );
}

export interface Row {
  opponent: Contender;
  score?: Score;
  /** The earlier design's, once both have played every duel. */
  before?: Score;
}

function Was({ before, score, among }: { before: Score; score: Score; among: number }) {
  const change = changeOver([[before, score]]);
  const [arrow, words] = change.gained > change.lost ? [ArrowUp, 'better'] : [ArrowDown, 'worse'];
  return (
    <span className="flex items-center font-sans text-xs font-normal whitespace-nowrap text-muted">
      was {percent(change.before / change.duels, 0)}
      {isClear(change, among) && (
        <span role="img" aria-label={`clearly ${words}`} title={`Clearly ${words}`}>
          <Icon of={arrow} className="size-3.5 text-ink" />
        </span>
      )}
    </span>
  );
}

const Opponent = memo(function Opponent({ game, design, label }: Contender) {
  const [price] = game.totals(design, game.derive(design));
  return (
    <th scope="row" className="py-1 pr-2 text-left leading-tight font-medium wrap-anywhere">
      {label}{' '}
      <span className="block text-xs font-normal text-muted">
        <span className="max-sm:hidden">
          {capitalised(GAMES.find(({ id }) => id === game.id)?.noun ?? '')} ·{' '}
        </span>
        {price && `${price.label} ${price.text}`}
      </span>
    </th>
  );
});

interface ScoreTableProps {
  kit: DuelKit;
  rows: readonly Row[];
  onWatch: (row: number, seed: number) => void;
}

export function ScoreTable({ kit, rows, onWatch }: ScoreTableProps): ReactNode {
  function ending(score: Score, row: number) {
    const [loss] = outcomesOf(score, 1);
    const { seed } = loss ?? score.outcomes[0] ?? { seed: 0 };
    const draws = winsOf(score, undefined);
    return (
      <button
        type="button"
        aria-haspopup="dialog"
        className="flex min-h-target w-full items-center justify-between gap-1 rounded-md px-1 py-0.5 text-left leading-tight hover:bg-tint"
        onClick={() => onWatch(row, seed)}
      >
        <span>
          {loss ? capitalised(kit.lossText(loss.cause)) : 'No losses'}{' '}
          <span className="block text-xs text-muted">
            {joined(' · ', [
              loss && `${figure(loss.duels)} of ${figure(winsOf(score, 1))}`,
              draws > 0 && `${figure(draws)}\u00a0drawn`,
            ])}
          </span>
        </span>
        <span className="sr-only">: replay</span>
        <Icon of={kit.driving ? Play : ScrollText} className="size-4 shrink-0 text-accent" />
      </button>
    );
  }
  return (
    <table className="w-full table-fixed">
      <thead>
        <tr className="caption text-left *:pb-1 *:font-[inherit]">
          <th className="w-[32%]">Opponent</th>
          <th className="w-[25%] sm:w-[32%]">Wins</th>
          <th className="pl-1">Usual loss</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ opponent, score, before }, row) => (
          <tr key={opponent.label} className="h-13 border-t border-line sm:h-12">
            <Opponent {...opponent} />
            <td className="py-1 pr-2 sm:pr-4">
              <div className="flex flex-wrap items-baseline justify-between gap-x-2 font-heading text-lg/tight font-semibold">
                {score ? <Share tally={score} /> : '–'}
                {score && before && <Was {...{ before, score }} among={rows.length} />}
              </div>
              <Meter value={score ? winsOf(score, 0) : 0} max={score?.duels ?? 1} />
            </td>
            <td>{score && ending(score, row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Notes({ title, notes }: { title: string; notes: readonly Note[] }) {
  if (notes.length === 0) return null;
  return (
    <div>
      <h3 className="text-base">{title}</h3>
      <ul aria-label={title}>
        {notes.map(({ text, field, label }) => (
          <li key={text}>
            <button
              type="button"
              className="-mx-1 min-h-target w-[calc(100%+0.5rem)] rounded-md p-1 text-left leading-snug hover:bg-tint"
              onClick={() => goToField(field)}
            >
              {text} <span className="link whitespace-nowrap">{label}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface DebriefProps extends Machine<Workshop> {
  kit: DuelKit;
  /** Against all its opponents. */
  tally: Tally;
}

export function Debrief({ kit, game, design, tally }: DebriefProps): ReactNode {
  const {
    losses,
    weapons = [],
    damage,
  } = useMemo(() => kit.advise(design, tally), [kit, design, tally]);
  const derived = useMemo(() => game.derive(design), [game, design]);
  return (
    <>
      <Notes title="What its losses have in common" notes={losses} />
      <Notes title="Weapons to look at" notes={weapons} />
      {damage && (
        <figure>
          <figcaption>
            <h3 className="inline text-base">Where it is hit</h3>{' '}
            <span className="text-xs text-muted">What is left after an average loss</span>
          </figcaption>
          <div className="graph-paper mt-1 aspect-[3/2] rounded-md border border-line p-2 contain-strict">
            <PartClickContext value={goToField}>
              <game.Drawing {...{ design, derived, damage }} />
            </PartClickContext>
          </div>
        </figure>
      )}
    </>
  );
}
