import { History, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogStep } from '@/garage/plays';
import { Button, IconButton } from '@/ui/button';
import { Section } from '@/ui/section';
import { JumpButton } from './jump-button';

function Lines({ lines: [heading, ...working] }: Pick<LogStep, 'lines'>) {
  return (
    <>
      <p className="font-medium">{heading}</p>
      {working.map((line, index) => (
        <p key={index} className="text-[0.8125rem] text-muted">
          {line}
        </p>
      ))}
    </>
  );
}

export function Log({
  log,
  onUndo,
}: {
  log: readonly LogStep[];
  onUndo: (id: string) => void;
}): ReactNode {
  return (
    <Section title="Log" summary={log.length > 0 ? 'Newest first' : 'Nothing has happened yet'}>
      <ol className="max-h-[60dvh] divide-y divide-line overflow-y-auto empty:hidden">
        {log.toReversed().map(({ id, lines }, index) => (
          <li key={`${id} ${index}`} className="flex items-start gap-2 py-1.5">
            <div className="min-w-0 grow self-center">
              <Lines lines={lines} />
            </div>
            <IconButton
              label="Go back to before this step"
              icon={History}
              onClick={() => onUndo(id)}
            />
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** The working of the latest step, pinned where a thumb can undo it. */
export function LastStep({ step, onUndo }: { step?: LogStep; onUndo: () => void }): ReactNode {
  return (
    <div className="panel sticky bottom-2 z-20 flex items-end gap-2 border-accent p-2 pl-3 shadow-lg">
      <div
        role="status"
        aria-label="Last step"
        tabIndex={0}
        className="max-h-[24dvh] min-w-0 grow self-center overflow-y-auto"
      >
        <Lines lines={step?.lines ?? ['Each step and its dice will show here.']} />
      </div>
      <JumpButton />
      <Button icon={Undo2} className="shrink-0" disabled={!step} onClick={onUndo}>
        <span className="max-sm:sr-only">Undo</span>
      </Button>
    </div>
  );
}
