import { CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { shownName } from '@/core/schema';
import { linkCode } from '@/garage/link';
import { Icon } from '@/ui/icon';
import { Cited } from '@/ui/rule-link';
import type { Judged } from './judge';

const MARKS = {
  Passed: [CircleCheck, 'text-accent'],
  'In doubt': [CircleHelp, 'text-caution'],
  Failed: [CircleX, 'text-danger'],
} as const;

/** A design and its cost, whether it passes, and why not. */
export function Verdict({ judged, children }: { judged: Judged; children?: ReactNode }): ReactNode {
  const { machine, name, summary, verdict, faults, doubts } = judged;
  const [icon, colour] = MARKS[verdict];
  return (
    <div className="grid grid-cols-1 justify-items-start gap-1 py-1 wrap-anywhere">
      <div className="flex w-full flex-wrap items-start justify-between gap-x-3">
        <p className="grow basis-40">
          {machine ? (
            <Link href={`/shared/${linkCode(machine)}`} className="link font-medium">
              {shownName(name)}
            </Link>
          ) : (
            shownName(name)
          )}{' '}
          <span className="block text-xs text-muted">{summary}</span>
        </p>
        <p className={`flex items-center gap-1.5 font-semibold ${colour}`}>
          <Icon of={icon} className="size-4 shrink-0" /> {verdict}
        </p>
      </div>
      <ul className="list-disc pl-5 empty:hidden">
        {[...faults, ...doubts].map((reason, at) => (
          <li key={at}>
            <Cited>{reason}</Cited>
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
