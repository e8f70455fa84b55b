import { CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { reasonOf } from '@/core/refusal';
import { shownName } from '@/core/schema';
import type { EventEntry, EventRules } from '@/garage/events';
import { linkCode } from '@/garage/link';
import { Button } from '@/ui/button';
import { AlertCallout } from '@/ui/callout';
import { FieldFrame } from '@/ui/fields/field';
import { SelectField } from '@/ui/fields/select-field';
import { Icon } from '@/ui/icon';
import { Cited } from '@/ui/rule-link';
import { useDesignOptions } from '../design-options';
import { Notes } from '../import/reading-report';
import { gamesOf } from '../play/rule-sets';
import { openRoute } from '../sources';
import { orNotify } from '../stored-entry';
import { entryFor, readEntries } from './entries';
import type { Judged } from './judge';

interface EntryPickerProps {
  rules: EventRules;
  /** What its button says. */
  action: string;
  /** It may throw a `Refusal`. */
  onEntries: (entries: EventEntry[]) => void;
}

/** Takes designs from the garage, or from pasted blocks and links. */
export function EntryPicker({ rules, action, onEntries }: EntryPickerProps): ReactNode {
  const id = useId();
  const [text, setText] = useState('');
  const [chosen, choose] = useState<string>();
  const [report, setReport] = useState<{ problem?: string; unread?: string[] }>({});
  const options = useDesignOptions(gamesOf(rules.ruleSet));
  const take = async () => {
    try {
      const own = chosen ? [entryFor(await openRoute(chosen))] : [];
      const { entries = [], unread = [] } = chosen && !text.trim() ? {} : await readEntries(text);
      onEntries([...own, ...entries]);
      setReport({ unread });
      // Text in which nothing was found stays, to be mended.
      if (entries[0]) setText('');
      choose(undefined);
    } catch (failure) {
      setReport({ problem: reasonOf(failure) });
    }
  };
  return (
    <div className="grid grid-cols-1 gap-2">
      <FieldFrame id={id} label="Paste">
        <textarea
          id={id}
          rows={3}
          value={text}
          spellCheck={false}
          placeholder="Stat blocks and share links"
          className="control py-2 font-mono text-sm"
          onChange={({ target }) => setText(target.value)}
        />
      </FieldFrame>
      <div className="flex flex-wrap items-end gap-2">
        <SelectField
          label="Or from the garage"
          className="min-w-0 grow basis-44"
          value={chosen}
          options={[{ value: undefined, label: 'Choose a design' }, ...options]}
          onChange={choose}
        />
        <Button onClick={() => void orNotify(take)}>{action}</Button>
      </div>
      <AlertCallout>{report.problem}</AlertCallout>
      {report.unread?.[0] && (
        <AlertCallout tone="warning">
          <Notes title="Not read as a design" items={report.unread} />
        </AlertCallout>
      )}
    </div>
  );
}

const MARKS = {
  Passed: [CircleCheck, 'text-accent'],
  'In doubt': [CircleHelp, 'text-caution'],
  Failed: [CircleX, 'text-danger'],
} as const;

/** A design and its cost, whether it passes, and why not. */
export function EntryVerdict({
  judged,
  children,
}: {
  judged: Judged;
  children?: ReactNode;
}): ReactNode {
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
