import { Plus, WandSparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { shownName } from '@/core/schema';
import { KINDS } from '@/games/car-wars/kinds/search';
import { readNotice, type EventEntry, type EventRules, type Notice } from '@/garage/events';
import { linkCode } from '@/garage/link';
import { Button } from '@/ui/button';
import { Section } from '@/ui/section';
import { useLoaded } from '@/ui/loading';
import { wishUnder } from '../design-for-me/wishes';
import type { GameListing } from '../games';
import { Page, Problem, useAccent } from '../page';
import { orNotify } from '../stored-entry';
import { EntryPicker, EntryVerdict } from './entry-desk';
import { booksOf, judge, kindsOf, rulesInWords, under } from './judge';

const openNotice = (code: string) => Promise.resolve(code).then(readNotice);

const judgeEach = (rules: EventRules, entries: EventEntry[]) =>
  Promise.all(entries.map((entry) => judge(rules, entry)));

function Rules({ name, notes, rules }: Notice) {
  const [entries, setEntries] = useState<EventEntry[]>([]);
  const { value: verdicts = [] } = useLoaded(judgeEach, rules, entries);
  const kinds = kindsOf(rules);
  const searched = KINDS.filter((kind) => kinds.some(({ id }) => id === kind));
  useAccent(kinds[0]?.id);

  const start = async ({ load }: GameListing) => {
    const game = await load();
    navigate(`/edit/${linkCode({ game, design: under(rules, { game, design: game.blank }) })}`);
  };
  const search = () => {
    const { budget, skillLimit, banned } = rules;
    wishUnder({ budget, skillLimit, banned, books: booksOf(rules), kinds: searched });
    navigate('/design-for-me');
  };
  return (
    <Page title={shownName(name)} narrow>
      <Section title="Rules">
        {notes && <p className="text-base whitespace-pre-line">{notes}</p>}
        <dl>
          {rulesInWords(rules).map(([label, text]) => (
            <div key={label} className="flex justify-between gap-4 border-t border-line py-1.5">
              <dt className="shrink-0 text-muted">{label}</dt>
              <dd className="text-right font-semibold">{text}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <Section title="Start a design">
        <div className="flex flex-wrap gap-2">
          {kinds.map((kind) => (
            <Button key={kind.id} icon={Plus} onClick={() => void orNotify(() => start(kind))}>
              New {kind.noun}
            </Button>
          ))}
          {searched[0] && (
            <Button icon={WandSparkles} onClick={search}>
              Design for me
            </Button>
          )}
        </div>
        <p className="text-muted">
          When it is done, check it here, and send the referee its link or stat block.
        </p>
      </Section>
      <Section title="Check a design">
        <EntryPicker rules={rules} action="Check" onEntries={setEntries} />
        <div role="status" aria-label="Verdict">
          {verdicts.map((judged, at) => (
            <EntryVerdict key={at} judged={judged} />
          ))}
        </div>
      </Section>
    </Page>
  );
}

/** What an event's link shows a player. It stores nothing. */
export function NoticePage({ code }: { code: string }): ReactNode {
  const { value, refusal } = useLoaded(openNotice, code);
  if (refusal) return <Problem title="This link cannot be opened">{refusal}</Problem>;
  return value && <Rules {...value} />;
}
