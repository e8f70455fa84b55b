import { Pause, Play, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Fight, FightTypes } from '@/core/fight/fight';
import type { Moment } from '@/core/fight/history';
import { IconButton } from '../button';

/** In milliseconds. A step with a verdict stays long enough to be read. */
const PAUSE = { quiet: 650, verdict: 1800 };

export interface ReplayProps<T extends FightTypes> {
  moments: readonly Moment<T>[];
  /** How many steps are done where it begins. Without it, at the first moment. */
  from?: number;
  Picture(props: { fight: Fight<T>; step?: Moment['step'] }): ReactNode;
  /** How long a step with no verdict stays, in milliseconds. */
  quiet?: number;
  onClose?: () => void;
  /** What keeps step with it, given how many steps are done and a way to play on from another. */
  children?: (done: number, playFrom: (done: number) => void) => ReactNode;
}

/** Plays a fight over again, with a pause and a slider. It changes nothing. */
export function Replay<T extends FightTypes>(props: ReplayProps<T>): ReactNode {
  const { moments, from, quiet = PAUSE.quiet, onClose, children } = props;
  const last = moments.length - 1;
  const placeOf = (steps = 0) => moments.findIndex(({ done }) => done >= steps);
  const [at, setAt] = useState(() => Math.max(0, placeOf(from)));
  const [paused, setPaused] = useState(false);
  const playing = !paused && at < last;
  const moment = moments[Math.min(at, last)];
  const pause = moment?.step?.verdict ? PAUSE.verdict : quiet;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setAt(at + 1), pause);
    return () => clearTimeout(timer);
  }, [playing, at, pause]);
  if (!moment) return null;

  const { fight, step, done } = moment;
  const toggle = () => {
    setPaused(playing);
    if (at >= last) setAt(0);
  };
  return (
    <>
      <props.Picture fight={fight} step={step} />
      <div role="group" aria-label="Replay" className="shrink-0 border-t border-line">
        <p className="truncate px-3 pt-1">
          <span className="text-muted">Turn {fight.turn} ·</span> {step?.lines[0]}{' '}
          <strong className="font-semibold">{step?.verdict}</strong>
        </p>
        <div className="flex items-center gap-2">
          <IconButton
            data-stepper
            autoFocus={onClose !== undefined}
            label={playing ? 'Pause' : 'Play'}
            icon={playing ? Pause : Play}
            onClick={toggle}
          />
          <input
            type="range"
            aria-label="Step"
            aria-valuetext={`${done}: ${step?.lines[0] ?? 'the start'}`}
            className="min-h-target min-w-0 grow accent-accent last:mr-3"
            max={last}
            value={at}
            onChange={({ target }) => {
              setPaused(true);
              setAt(target.valueAsNumber);
            }}
          />
          {onClose && <IconButton label="Back to the fight" icon={X} onClick={onClose} />}
        </div>
      </div>
      {children?.(done, (steps) => {
        setAt(placeOf(steps));
        setPaused(false);
      })}
    </>
  );
}
