import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { clipped, counted, joined } from '@/core/format';
import { reasonOf } from '@/core/refusal';
import { restore, type RestoreItem, type RestorePlan } from '@/garage/restore';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { notify } from '@/ui/notices';
import { Section } from '@/ui/section';
import { Notes } from './reading-report';

const OUTCOMES: [RestoreItem['outcome'], string][] = [
  ['add', 'Will be added'],
  ['beside', 'Will be added as “… (from backup)”, beside the different version that you have'],
  ['duplicate', 'Already here, so skipped'],
  ['unreadable', 'Cannot be read, so skipped'],
];

function describe({ name, kind, reason }: RestoreItem): string {
  return joined('', [
    clipped(name, 120),
    kind === 'fight' && ' (in play)',
    kind === 'event' && ' (event)',
    reason && `: ${reason}`,
  ]);
}

export function Restore({ plan }: { plan: RestorePlan }): ReactNode {
  const [attempt, setAttempt] = useState<{ plan: RestorePlan; problem?: string }>();
  const tried = attempt?.plan === plan;
  const problem = tried ? attempt.problem : plan.problem;
  const count = plan.items.filter(({ addition }) => addition).length;
  const entries = counted(count, 'entry', 'entries');
  async function start() {
    setAttempt({ plan });
    try {
      await restore(plan);
      notify(`Restored ${entries}.`);
      navigate('/');
    } catch (failure) {
      setAttempt({ plan, problem: reasonOf(failure) });
    }
  }
  return (
    <Section title="Restore this backup" summary="Nothing that you have is overwritten">
      <div
        role="group"
        aria-label="Contents"
        tabIndex={0}
        className="grid max-h-[50dvh] gap-3 overflow-y-auto"
      >
        {OUTCOMES.map(([outcome, title]) => {
          const items = plan.items.filter((item) => item.outcome === outcome).map(describe);
          return <Notes key={outcome} title={`${title}: ${items.length}`} items={items} />;
        })}
      </div>
      {problem && (
        <Callout tone="error" alert>
          {problem}
        </Callout>
      )}
      {count === 0 && <p>There is nothing to add.</p>}
      {count > 0 && !problem && (
        <Button
          tone="primary"
          className="justify-self-start"
          disabled={tried}
          onClick={() => void start()}
        >
          Restore {entries}
        </Button>
      )}
    </Section>
  );
}
