import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Pair } from '@/core/duel';
import { marginOfError, outcomesOf, winsOf, type Scorecard } from '@/core/duel-odds';
import { capitalised, counted, percent } from '@/core/format';
import { Icon } from '@/ui/icon';
import type { DuelKit } from '@/ui/play/duel-kit';
import { MachineLabel } from '@/ui/play/label';
import { Thumbnail } from '@/ui/thumbnail';
import type { Contender } from '../proving/terms';
import { errorsOf } from './comparison';

/** Left to right: the first one's wins, the draws and the second one's wins. */
const RESULTS = [
  { winner: 0, fill: 'bg-accent', align: 'justify-items-start' },
  { winner: undefined, fill: 'bg-edge/60', align: 'justify-items-center' },
  { winner: 1, fill: 'bg-ink', align: 'justify-items-end' },
] as const;

export const Portrait: (props: { contender: Contender; mirrored?: boolean }) => ReactNode = memo(
  function Portrait({ contender, mirrored }) {
    return (
      <div className="relative size-20 shrink-0 sm:size-32">
        <Thumbnail {...contender} className={`size-full ${mirrored ? '-scale-x-100' : ''}`} />
        {errorsOf(contender).length > 0 && (
          <p className="absolute inset-x-0 bottom-0 bg-panel text-center font-semibold text-danger">
            <span className="sr-only">{contender.label} is</span> Illegal
          </p>
        )}
      </div>
    );
  },
);

/** Each one's chance and that of a draw, under one bar. Without a scorecard it keeps its shape. */
export function Chances(props: { labels: Pair<string>; scorecard?: Scorecard }): ReactNode {
  const { labels, scorecard } = props;
  const results = RESULTS.map((result) => ({
    ...result,
    wins: scorecard ? winsOf(scorecard, result.winner) : 0,
    name: result.winner === undefined ? 'Draw' : labels[result.winner],
  }));
  return (
    <div className="grid gap-1.5">
      <div aria-hidden className="flex h-4 gap-0.5 overflow-hidden rounded-md empty:bg-line">
        {results.map(
          ({ wins, fill }) =>
            wins > 0 && <div key={fill} className={fill} style={{ flex: wins }} />,
        )}
      </div>
      <dl className="grid grid-cols-[1fr_auto_1fr] gap-x-2">
        {results.map(({ name, wins, fill, align }) => (
          <div key={fill} className={`grid min-w-0 grid-cols-1 content-start ${align}`}>
            <dt className="flex max-w-full items-center gap-1.5 font-medium">
              <span className={`size-2.5 shrink-0 ${fill}`} />
              <MachineLabel text={name} />
            </dt>
            <dd className="font-heading text-2xl/tight font-semibold sm:text-3xl/tight">
              {scorecard ? percent(wins / scorecard.duels) : '–'}
            </dd>
            <dd className="min-h-lh text-xs text-muted">
              {scorecard && `± ${(100 * marginOfError(wins, scorecard.duels)).toFixed(1)}`}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface EndingsProps {
  kit: DuelKit;
  labels: Pair<string>;
  scorecard: Scorecard;
  icon: LucideIcon;
  /** Plays one of the duels again. */
  open: (seed: number) => void;
}

/** A chart of how each one dies, under its own name, and of why duels are drawn. */
export function Endings({ kit, labels, scorecard, icon, open }: EndingsProps): ReactNode {
  return RESULTS.map(({ winner: loser, fill }) => {
    const winner = loser === undefined ? undefined : loser ? 0 : 1;
    const all = winsOf(scorecard, winner);
    const title = loser === undefined ? 'Why they draw' : `How ${labels[loser]} dies`;
    return (
      <div key={fill} className={`min-w-0 ${loser === undefined ? 'max-md:order-last' : ''}`}>
        <h3 className="text-base">
          {title}{' '}
          <span className="font-sans text-xs font-normal whitespace-nowrap text-muted">
            {all > 0 ? `in ${counted(all, 'duel')}` : 'never, in these duels'}
          </span>
        </h3>
        <ul aria-label={title} className="empty:hidden">
          {outcomesOf(scorecard, winner).map(({ cause, duels, seed }) => (
            <li key={cause}>
              <button
                type="button"
                title="Open a duel that ended this way"
                aria-haspopup="dialog"
                className="grid min-h-target w-full grid-cols-[1fr_auto_auto] content-center items-center gap-x-2 gap-y-0.5 rounded-md text-left leading-tight hover:bg-tint"
                onClick={() => open(seed)}
              >
                <span>{capitalised(loser === undefined ? cause : kit.lossText(cause))}</span>{' '}
                <span className="font-semibold">{percent(duels / all, 0)}</span>
                <Icon of={icon} className="row-span-2 size-4 text-muted" />
                <span className="col-span-2 h-1.5 bg-line/50">
                  <span
                    className={`block h-full ${fill}`}
                    style={{ width: `${(100 * duels) / all}%` }}
                  />
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    );
  });
}
