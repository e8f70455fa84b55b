import { ChevronsDown, Redo2, Undo2 } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import type { History, Step } from '@/core/fight/history';
import type { Report } from '@/core/fight/table';
import { counted } from '@/core/format';
import type { FightRecord } from '@/garage/fights';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Cited } from '@/ui/rule-link';
import { Disclosure } from '@/ui/section';
import { Dice } from './dice';

export function Working({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <div className="text-[0.8125rem] text-muted">
      {lines.map((line, index) => (
        <p key={index}>
          <Cited>{line}</Cited>
        </p>
      ))}
    </div>
  );
}

/** In characters. A longer one is set smaller, to leave room for its dice. */
const LONG_VERDICT = 70;

/** It sticks to the foot of the box for as long as the end of the text before it is out of sight. */
function MoreBelow() {
  return (
    <div aria-hidden className="contents">
      <p className="sticky -bottom-2 flex h-6 justify-center gap-1 bg-panel text-xs/5 font-semibold text-accent">
        <Icon of={ChevronsDown} className="mt-0.5 size-4" /> Scroll for more
      </p>
      <div className="relative -mt-6 h-6 bg-panel" />
    </div>
  );
}

function Outcome({ verdict, lines: [heading = '', ...working], rolls }: Report) {
  const lead = verdict || heading;
  const long = lead.length > LONG_VERDICT;
  return (
    <>
      <div className={long ? '-mb-6' : ''}>
        <p
          className={`font-heading font-semibold ${long ? 'text-base/tight xl:text-xl/tight' : 'text-lg/tight xl:text-2xl/tight'}`}
        >
          {lead}
        </p>
        {long && <MoreBelow />}
      </div>
      {/* Only the verdict makes the box grow. The rest claims a fixed room, and scrolls. */}
      <div className={`relative grid content-start gap-0.5 xl:gap-1.5 ${long ? 'h-16' : 'h-6'}`}>
        <Dice rolls={rolls} brief />
        {working.length > 0 ? (
          <Disclosure label="Working" summary={verdict && heading}>
            <Working lines={working} />
          </Disclosure>
        ) : (
          verdict && <p className="text-xs text-muted">{heading}</p>
        )}
      </div>
    </>
  );
}

function fromTheTop(result: HTMLElement | null): void {
  if (result?.parentElement) result.parentElement.scrollTop = 0;
}

interface ResultProps {
  history: History;
  /** What to say before the first step. */
  opening: string;
  refusal?: string;
  /** It lies under a map, and keeps its height so that the map does. */
  low: boolean;
  /** A button for what might come of the step. */
  answer: ReactNode;
  goTo: (done: number) => void;
}

/** The last step. Its box grows only for a long verdict or the working, so that things seldom move. */
export function Result({
  history: { steps, done },
  opening,
  refusal,
  low,
  answer,
  goTo,
}: ResultProps): ReactNode {
  const last = steps[done - 1];
  return (
    <div
      className={`panel flex shrink-0 border-l-4 border-l-accent has-[[open]]:min-h-[max(7rem,40dvh)] ${low ? 'h-[clamp(4.5rem,25dvh-6.75rem,7.5rem)]' : 'max-h-[max(7rem,40dvh)] min-h-28 xl:max-h-112 xl:min-h-64 xl:flex-col xl:has-[[open]]:min-h-112'}`}
    >
      <div
        role="status"
        aria-label="Last step"
        data-result
        tabIndex={0}
        className="min-h-0 min-w-0 grow overflow-y-auto px-3 py-1.5 xl:py-2"
      >
        <div key={refusal ?? done} ref={fromTheTop} className="grid gap-0.5 xl:gap-1.5">
          {refusal ? (
            <p className="text-base font-medium text-danger">{refusal}</p>
          ) : last ? (
            <Outcome {...last} />
          ) : (
            <p className="text-muted">{opening}</p>
          )}
        </div>
      </div>
      <div className="grid shrink-0 content-center p-1 empty:hidden">{answer}</div>
      <div
        className={`flex shrink-0 gap-1 p-1 *:max-sm:px-0 ${low ? 'items-center' : 'flex-col justify-end xl:flex-row xl:*:grow'}`}
      >
        <Button data-stepper icon={Undo2} disabled={!last} onClick={() => goTo(done - 1)}>
          <span className="max-sm:sr-only">Undo</span>
        </Button>
        <Button
          data-stepper
          icon={Redo2}
          disabled={done === steps.length}
          onClick={() => goTo(done + 1)}
        >
          <span className="max-sm:sr-only">Redo</span>
        </Button>
      </div>
    </div>
  );
}

const SHOWN_AT_FIRST = 20;

const Summary = memo(function Summary({ step, number }: { step: Step; number: number }) {
  return (
    <summary className="flex min-h-target list-none items-center gap-2 py-1 leading-tight">
      <span className="min-w-5 shrink-0 text-right text-xs text-muted">{number}</span>{' '}
      <span>
        {step.lines[0]} <strong className="block font-semibold">{step.verdict}</strong>
      </span>
    </summary>
  );
});

interface LogProps {
  record: Pick<FightRecord, 'steps' | 'done' | 'earlier'>;
  /** For a fight that can be changed. */
  goTo?: (done: number) => void;
  /** For a fight on a map. */
  onReplay?: (done: number) => void;
}

/** Newest first. A tap only opens a step; going back to it is a button inside. */
export function Log({ record: { steps, done, earlier }, goTo, onReplay }: LogProps): ReactNode {
  const [all, setAll] = useState(false);
  const [opened, setOpened] = useState<number>();
  const first = all ? 0 : Math.max(0, done - SHOWN_AT_FIRST);
  const undone = steps.length - done;
  const rows = steps.slice(first, done).map((step, offset) => {
    const index = first + offset;
    return (
      <li key={index}>
        <details
          open={opened === index}
          onToggle={({ currentTarget: { open } }) =>
            setOpened((was) => (open ? index : was === index ? undefined : was))
          }
        >
          <Summary step={step} number={index + 1} />
          {opened === index && (
            <div className="grid justify-items-start gap-2 pb-2 pl-7">
              <Dice rolls={step.rolls} />
              <Working lines={step.lines.slice(1)} />
              {onReplay && <Button onClick={() => onReplay(index)}>Replay from here</Button>}
              {goTo && <Button onClick={() => goTo(index)}>Go back to before this step</Button>}
            </div>
          )}
        </details>
      </li>
    );
  });
  return (
    <>
      {goTo && undone > 1 && (
        <Button onClick={() => goTo(steps.length)}>Restore all {undone} undone steps</Button>
      )}
      {done === 0 && <p className="text-muted">No step has been taken yet.</p>}
      <ol className="divide-y divide-line empty:hidden">{rows.reverse()}</ol>
      {first > 0 && (
        <Button onClick={() => setAll(true)}>Show {counted(first, 'earlier step')}</Button>
      )}
      {earlier.map(({ machine, label, steps: old }) =>
        old.length === 0 ? null : (
          <Disclosure key={machine} open label={`${label}, before it joined`}>
            {old.toReversed().map(([heading, ...working], index) => (
              <div key={index}>
                <p>{heading}</p>
                <Working lines={working} />
              </div>
            ))}
          </Disclosure>
        ),
      )}
    </>
  );
}
