import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { counted } from '@/core/format';
import { IconButton } from '@/ui/button';
import { fightRoute } from '../open-fight';
import type { Received } from './post';

/** The turn last opened in this tab, until it is dismissed. */
export const useReceived: UseBoundStore<StoreApi<{ received?: Received }>> = create(() => ({}));

function sentence({ outcome, steps, since = 0, other }: Received): ReactNode {
  const kept = other && (
    <Link href={fightRoute(other.id)} className="link">
      {other.name}
    </Link>
  );
  const brought = counted(steps.filter(({ marks }) => !marks).length, 'new step');
  switch (outcome) {
    case 'new':
      return (
        <>
          This fight is now in your browser. Play on, then answer with “Share fight”
          <span className="xl:hidden">, under “Log”</span>.
        </>
      );
    case 'known':
      return since === 0
        ? 'You already have all that is in this link.'
        : 'This link is from earlier in the fight. Your later steps are kept.';
    case 'continued':
      return (
        <>
          The link brought {brought}.{' '}
          {kept && <>The steps that you had undone are kept in {kept}.</>}
        </>
      );
    case 'parted':
      return (
        <>
          You and the sender have both moved on, so both versions are kept. This is theirs, and
          yours is {kept}.
        </>
      );
  }
}

/** What a link brought, above the fight's own screen. */
export function News({ id }: { id: string }): ReactNode {
  const { received } = useReceived();
  if (received?.id !== id) return null;
  const { steps, outcome } = received;
  const missed = outcome !== 'known' && steps.some(({ marks }) => marks);
  const edge = received.other || missed ? 'border-l-caution' : 'border-l-accent';
  return (
    <section
      aria-label="What happened"
      className={`panel mt-1.5 flex shrink-0 items-start border-l-4 pl-3 ${edge}`}
    >
      <div className="grid min-w-0 grow gap-x-6 py-1.5 xl:grid-cols-[1fr_2fr]">
        <p role="alert" className="font-semibold">
          {sentence(received)}
          {missed && ' An earlier link was missed: the fight is up to date, but its log has a gap.'}
        </p>
        {steps.length > 0 && (
          <ol
            tabIndex={0}
            aria-label="Steps in the link"
            className="max-h-18 list-inside list-decimal overflow-y-auto text-sm marker:text-muted xl:max-h-24"
          >
            {steps.map(({ lines, verdict }, index) => (
              <li key={index}>
                {lines[0]} <strong className="font-semibold">{verdict}</strong>
              </li>
            ))}
          </ol>
        )}
      </div>
      <IconButton label="Dismiss" icon={X} onClick={() => useReceived.setState({}, true)} />
    </section>
  );
}
