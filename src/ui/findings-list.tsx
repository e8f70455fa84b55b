import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { errorsIn, isSame, type Cure, type Finding } from '@/core/findings';
import { counted } from '@/core/format';
import { Button } from './button';
import { Callout } from './callout';
import { goTo, goToField } from './go-to-field';
import { Icon } from './icon';
import { RuleLink } from './rule-link';

interface FindingsProps<Design> {
  findings: readonly Finding<Design>[];
  list: RefObject<HTMLElement | null>;
}

/** "Legal", or how many errors and warnings there are. It leads to their list. */
export function Verdict<Design>({ findings, list }: FindingsProps<Design>): ReactNode {
  const errors = errorsIn(findings).length;
  const warnings = findings.length - errors;
  const [icon, colour] = errors
    ? [CircleAlert, 'text-danger']
    : warnings
      ? [TriangleAlert, 'text-caution']
      : [CircleCheck, 'text-muted'];
  return (
    <button
      type="button"
      data-verdict
      disabled={findings.length === 0}
      onClick={() => list.current && goTo(list.current, 'start')}
      className={`flex min-h-target shrink-0 items-center gap-1 px-1 text-left font-semibold whitespace-nowrap underline-offset-2 enabled:underline ${colour}`}
    >
      <Icon of={icon} size={14} className="shrink-0" />
      <span>
        {errors ? counted(errors, 'error') : 'Legal'}
        {warnings > 0 && (
          <>
            , <span className="max-sm:block">{counted(warnings, 'warning')}</span>
          </>
        )}
      </span>
    </button>
  );
}

/** Trying a cure checks the whole design again, so it waits until there is time to read one. */
const PAUSE_MS = 250;

/** The same finding as it stood in an earlier list. */
function asItWas<Design>(earlier: readonly Finding<Design>[], finding: Finding<Design>) {
  return earlier.includes(finding) ? finding : earlier.find((each) => isSame(each, finding));
}

export function FindingsList<Design>({
  findings,
  list,
  game,
  onCure,
}: FindingsProps<Design> & { game: string; onCure: (cure: Cure<Design>) => void }): ReactNode {
  const [atPause, setAtPause] = useState(findings);
  useEffect(() => {
    if (findings.length === 0) return;
    const pause = setTimeout(() => setAtPause(findings), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [findings]);

  const cureButton = (finding: Finding<Design>) => {
    const label = asItWas(atPause, finding)?.cure?.label;
    const apply = () => {
      // A button never does other than it says.
      if (!finding.cure || finding.cure.label !== label) return setAtPause(findings);
      // The button is about to go, and the keyboard's place with it.
      list.current?.focus({ preventScroll: true });
      onCure(finding.cure);
    };
    return (
      label && (
        <Button className="max-w-full px-2 leading-tight" onClick={apply}>
          {label}
        </Button>
      )
    );
  };
  const errorsFirst = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
  // A finding that stays is not drawn again when one comes above it.
  const keyOf = (finding: Finding<Design>, index: number) =>
    errorsFirst.findIndex((each) => isSame(each, finding)) === index
      ? `${finding.rule} ${finding.field}`
      : index;
  return (
    <section
      aria-label="Findings"
      ref={list}
      tabIndex={-1}
      className="grid scroll-mt-4 gap-2 empty:-mt-3 lg:scroll-mt-48"
    >
      {errorsFirst.map((finding, index) => (
        <Callout key={keyOf(finding, index)} tone={finding.severity}>
          <p>{finding.message}</p>
          <div className="-ml-1.5 flex flex-wrap items-start justify-self-stretch">
            <Button tone="quiet" className="px-1.5" onClick={() => goToField(finding.field)}>
              Show me
            </Button>
            <RuleLink
              to={`check/${game}/${finding.rule}`}
              className="button border-transparent bg-transparent px-1.5 text-accent"
            >
              The rule
            </RuleLink>
            {/* The cure comes late, into room that is kept for it, so that nothing else moves. */}
            <div className="ml-1.5 min-w-0 grow basis-32">{cureButton(finding)}</div>
          </div>
        </Callout>
      ))}
    </section>
  );
}
