import { ChevronsDown, Redo2, Undo2 } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import type { Step } from '@/core/fight/history';
import type { Report, Rolled } from '@/core/fight/table';
import { counted } from '@/core/format';
import { sum } from '@/core/numbers';
import type { FightRecord } from '@/garage/fights';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Cited } from '@/ui/rule-link';
import { Disclosure } from '@/ui/section';
import type { Referee } from './use-referee';

/** The places on a three by three grid that each face of a d6 fills. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];
const BRIEF_ROLLS = 8;
const MOST_ROLLS = 100;
const MOST_FACES = 12;

function Die({ face, sides }: { face: number; sides: number }): ReactNode {
  const pips = sides === 6 ? PIPS[face] : undefined;
  return (
    <svg aria-hidden viewBox="0 0 24 24" className="size-6 shrink-0 fill-ink">
      {pips ? (
        <rect x={1} y={1} width={22} height={22} rx={4} className="fill-panel stroke-ink" />
      ) : (
        <path d="M12 .7l10.3 5.6v11.4L12 23.3 1.7 17.7V6.3z" className="fill-panel stroke-ink" />
      )}
      {pips ? (
        [...pips]
          .map(Number)
          .map((at) => (
            <circle key={at} cx={6.5 + 5.5 * (at % 3)} cy={6.5 + 5.5 * Math.floor(at / 3)} r={2} />
          ))
      ) : (
        <text x={12} y={16.5} textAnchor="middle" fontSize={12} fontWeight={600}>
          {face}
        </text>
      )}
    </svg>
  );
}

function Roll({ rolled, naming }: { rolled: Rolled; naming: string }) {
  const [purpose, count, sides, faces] = rolled;
  const asTotal = faces.length < count || count > MOST_FACES;
  return (
    <li title={purpose} className="relative flex flex-wrap items-center gap-x-1.5">
      {asTotal ? (
        <span className="rounded-md border border-ink px-1.5 leading-5.5 font-semibold">
          {sum(faces)} on {count}d{sides}
        </span>
      ) : (
        <span role="img" aria-label={faces.join(', ')} className="flex flex-wrap gap-0.5">
          {faces.map((face, index) => (
            <Die key={index} face={face} sides={sides} />
          ))}
        </span>
      )}{' '}
      <span className={`text-xs text-muted ${naming}`}>{purpose}</span>
    </li>
  );
}

/** When `brief`, it shows only the first rolls, and names them only where there is room. */
export function Dice({ rolls, brief }: { rolls: readonly Rolled[]; brief?: boolean }): ReactNode {
  const shown = rolls.slice(0, brief ? BRIEF_ROLLS : MOST_ROLLS);
  const more = rolls.length - shown.length;
  const crowded = rolls.length > 3 ? 'sr-only' : rolls.length > 1 ? 'max-md:sr-only' : '';
  return (
    <ul className="flex flex-wrap items-center gap-x-3 gap-y-1 empty:hidden">
      {shown.map((rolled, index) => (
        <Roll key={index} rolled={rolled} naming={brief ? crowded : ''} />
      ))}
      {more > 0 && <li className="text-xs text-muted">and {counted(more, 'more roll')}</li>}
    </ul>
  );
}

export function StepWorking({ lines }: { lines: readonly string[] }): ReactNode {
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

/** A `low` box has room for two lines of verdict and two rows of dice, but only if they are smaller. */
function Outcome({
  verdict,
  lines: [heading = '', ...working],
  rolls,
  low,
}: Report & { low: boolean }) {
  const lead = verdict || heading;
  const long = lead.length > LONG_VERDICT;
  return (
    <>
      <div className={long ? '-mb-6' : ''}>
        <p
          className={`font-heading font-semibold ${long ? 'text-base/tight' : 'text-lg/tight'} ${long || low ? 'xl:text-xl/tight' : 'xl:text-2xl/tight'}`}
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
            <StepWorking lines={working} />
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

export function UndoRedo({ record: { steps, done }, goTo }: Referee): ReactNode {
  return (
    <>
      <Button data-stepper icon={Undo2} disabled={done === 0} onClick={() => goTo(done - 1)}>
        <span className="max-sm:sr-only">Undo</span>
      </Button>
      <Button data-stepper icon={Redo2} disabled={!steps[done]} onClick={() => goTo(done + 1)}>
        <span className="max-sm:sr-only">Redo</span>
      </Button>
    </>
  );
}

/** The last step. Its box grows only for a long verdict or the working, so that things seldom move. */
export function LastStep(referee: Referee): ReactNode {
  const { record, kit, refusal } = referee;
  const { steps, done } = record;
  const last = steps[done - 1];
  // Under a map it keeps its height, so that the map does.
  const low = referee.map !== undefined;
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
        <div
          key={refusal ?? done}
          ref={fromTheTop}
          className={`grid gap-0.5 ${low ? '' : 'xl:gap-1.5'}`}
        >
          {refusal ? (
            <p className="text-base font-medium text-danger">{refusal}</p>
          ) : last ? (
            <Outcome {...last} low={low} />
          ) : (
            <p className="text-muted">{kit.opening}</p>
          )}
        </div>
      </div>
      <div className="grid shrink-0 content-center p-1 empty:hidden">
        {last?.action && kit.Answer && <kit.Answer {...referee} last={last.action} />}
      </div>
      <div
        className={`flex shrink-0 gap-1 p-1 *:max-sm:px-0 ${low ? 'items-center' : 'flex-col justify-end xl:flex-row xl:*:grow'}`}
      >
        <UndoRedo {...referee} />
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
              <StepWorking lines={step.lines.slice(1)} />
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
                <StepWorking lines={working} />
              </div>
            ))}
          </Disclosure>
        ),
      )}
    </>
  );
}
