import { ArrowDown, ArrowUp, Play, ScrollText } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import type { Pair } from '@/core/duel';
import { marginOfError, outcomesOf, winsOf, type Scorecard } from '@/core/duel-odds';
import { capitalised, counted, figure, joined, percent } from '@/core/format';
import type { Machine } from '@/core/game';
import { chanceOfLuck, changeOver, type Change } from '@/core/trials';
import { Button } from '@/ui/button';
import { PartClickContext } from '@/ui/drawing';
import { goToField } from '@/ui/go-to-field';
import { Icon } from '@/ui/icon';
import { Meter } from '@/ui/meter';
import type { DuelKit, Note } from '@/ui/play/duel-kit';
import type { Workshop } from '@/ui/workshop';
import { GAMES } from '../games';
import type { Contender } from './terms';

/** A difference that luck would give less often than this is put down to the edit. */
const UNLIKELY = 0.05;

/** Among several, each must be clearer, or luck alone would mark one of them too often. */
function isClear(change: Change, among: number = 1): boolean {
  return chanceOfLuck(change) < UNLIKELY / among;
}

/** What an edit did, as a heading and its working. */
export function changeText(change: Change): [verdict: string, working: string] {
  const { duels, before, gained, lost } = change;
  if (gained + lost === 0) return ['No change', 'On the same dice it wins just the same duels.'];
  const shares = `${percent(before / duels, 0)} before, ${percent((before + gained - lost) / duels, 0)} after`;
  const split = `On the same dice it gains ${counted(gained, 'duel')} and gives up ${figure(lost)}`;
  if (!isClear(change)) return [`Could be luck: ${shares}`, `${split}.`];
  const verdict = gained > lost ? 'Better' : 'Worse';
  return [`${verdict}: ${shares}`, `${split}: too uneven for luck to be likely.`];
}

/** "62% ± 14", with the margin set small. */
export function ShareWon({ of: scorecard }: { of: Scorecard }): ReactNode {
  const wins = winsOf(scorecard, 0);
  return (
    <span className="whitespace-nowrap">
      {percent(wins / scorecard.duels, 0)}{' '}
      <span className="font-sans text-xs font-normal text-muted">
        ± {Math.ceil(100 * marginOfError(wins, scorecard.duels))}
      </span>
    </span>
  );
}

interface DifferenceProps {
  /** The earlier design's and the later's, against each opponent. */
  pairs: Pair<Scorecard>[];
  /** Plays more duels, if there is a larger number to play. */
  onMore?: () => void;
}

export function Difference({ pairs, onMore }: DifferenceProps): ReactNode {
  if (pairs.length === 0) {
    return (
      <p className="border-l-4 border-line px-2 py-1 text-xs text-muted">
        Change the design and test again: it meets the same dice, and you see whether the change
        helped.
      </p>
    );
  }
  const change = changeOver(pairs);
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

function Was({ change, among }: { change: Change; among: number }) {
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

/** The commonest way in which it lost, as a button that replays one such duel. */
function UsualLoss(props: { kit: DuelKit; scorecard: Scorecard; onWatch: (seed: number) => void }) {
  const { kit, scorecard, onWatch } = props;
  const [loss] = outcomesOf(scorecard, 1);
  const draws = winsOf(scorecard, undefined);
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className="flex min-h-target w-full items-center justify-between gap-1 rounded-md px-1 py-0.5 text-left leading-tight hover:bg-tint"
      onClick={() => onWatch((loss ?? scorecard.outcomes[0])?.seed ?? 0)}
    >
      <span>
        {loss ? capitalised(kit.lossText(loss.cause)) : 'No losses'}{' '}
        <span className="block text-xs text-muted">
          {joined(' · ', [
            loss && `${figure(loss.duels)} of ${figure(winsOf(scorecard, 1))}`,
            draws > 0 && `${figure(draws)}\u00a0drawn`,
          ])}
        </span>
      </span>
      <span className="sr-only">: replay</span>
      <Icon of={kit.driving ? Play : ScrollText} className="size-4 shrink-0 text-accent" />
    </button>
  );
}

interface OpponentsProps {
  kit: DuelKit;
  /** `before` is the earlier design's, once both have played every duel. */
  rows: readonly { opponent: Contender; now?: Scorecard; before?: Scorecard }[];
  onWatch: (row: number, seed: number) => void;
}

export function Opponents({ kit, rows, onWatch }: OpponentsProps): ReactNode {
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
        {rows.map(({ opponent, now, before }, row) => (
          <tr key={opponent.label} className="h-13 border-t border-line sm:h-12">
            <Opponent {...opponent} />
            <td className="py-1 pr-2 sm:pr-4">
              <div className="flex flex-wrap items-baseline justify-between gap-x-2 font-heading text-lg/tight font-semibold">
                {now ? <ShareWon of={now} /> : '–'}
                {now && before && <Was change={changeOver([[before, now]])} among={rows.length} />}
              </div>
              <Meter value={now ? winsOf(now, 0) : 0} max={now?.duels ?? 1} />
            </td>
            <td>
              {now && (
                <UsualLoss kit={kit} scorecard={now} onWatch={(seed) => onWatch(row, seed)} />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Notes({ title, notes = [] }: { title: string; notes?: readonly Note[] }) {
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

interface LessonsProps extends Machine<Workshop> {
  kit: DuelKit;
  /** Against all its opponents. */
  scorecard: Scorecard;
}

export function Lessons({ kit, game, design, scorecard }: LessonsProps): ReactNode {
  const advice = useMemo(() => kit.advise(design, scorecard), [kit, design, scorecard]);
  const derived = useMemo(() => game.derive(design), [game, design]);
  return (
    <>
      <Notes title="What its losses have in common" notes={advice.losses} />
      <Notes title="Weapons to look at" notes={advice.weapons} />
      {advice.damage && (
        <figure>
          <figcaption>
            <h3 className="inline text-base">Where it is hit</h3>{' '}
            <span className="text-xs text-muted">What is left after an average loss</span>
          </figcaption>
          <div className="graph-paper mt-1 aspect-[3/2] rounded-md border border-line p-2 contain-strict">
            <PartClickContext value={goToField}>
              <game.Drawing design={design} derived={derived} damage={advice.damage} />
            </PartClickContext>
          </div>
        </figure>
      )}
    </>
  );
}
