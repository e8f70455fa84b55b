import { Printer, Share2, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { shownName } from '@/core/schema';
import { changeEvent, noticeRoute, readEvent, type EventRecord } from '@/garage/events';
import { fights } from '@/garage/drawers';
import { linkTo } from '@/garage/link';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { DialogButton } from '@/ui/dialog-button';
import { useLoaded } from '@/ui/loading';
import type { Edit } from '@/ui/workshop';
import { CopyBox } from '../builder/copy-box';
import { Page, useAccent } from '../page';
import { gamesOf } from '../play/rule-sets';
import { orNotify } from '../stored-entry';
import { Entrants } from './entrants';
import { judge } from './judge';
import { fightIds, openRounds, startRound } from './rounds';
import { RulesForm } from './rules-form';
import { Season } from './season-section';

async function judgeAll(eventId: string) {
  const { rules, entrants } = readEvent(eventId);
  const all = entrants.map(async ({ id, entry }) => [id, await judge(rules, entry)] as const);
  return new Map(await Promise.all(all));
}

const openAll = async (eventId: string) => openRounds(readEvent(eventId));

/** The referee's page. */
export function EventPage({ id, event }: { id: string; event: EventRecord }): ReactNode {
  const { name, rules, entrants } = event;
  const edit: Edit<EventRecord> = (recipe) => void orNotify(() => changeEvent(id, recipe));
  // Only these call for new loads.
  const entered = JSON.stringify([rules, entrants.map((each) => [each.id, each.entry])]);
  const stamps = [...fightIds(event).values()].map((fight) => fights.stamp(fight)).join();
  const { value: verdicts } = useLoaded(judgeAll, id, entered);
  const { value: fought } = useLoaded(openAll, id, stamps);
  useAccent(gamesOf(rules.ruleSet)[0]);

  const share = (close: () => void) => (
    <Dialog title="Share the rules" onClose={close}>
      <p>
        The link holds the name, notes and rules as they are now. With it a player can start a
        design under them, or check one.
      </p>
      <CopyBox label="Share link" text={linkTo(noticeRoute(event))} rows={4} />
    </Dialog>
  );
  const disabled = entrants.length === 0;
  const start = () => void orNotify(() => startRound(id));
  const actions = (
    <>
      <DialogButton icon={Share2} dialog={share}>
        Share
      </DialogButton>
      <Button icon={Printer} disabled={disabled} onClick={() => navigate(`/event/${id}/pack`)}>
        Print the pack
      </Button>
      <Button tone="primary" icon={Swords} disabled={disabled} onClick={start}>
        Start the fight
      </Button>
    </>
  );
  return (
    <Page title={shownName(name)} actions={actions}>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[23rem_minmax(0,1fr)] lg:gap-6">
        <RulesForm {...{ event, edit }} />
        <div className="grid grid-cols-1 gap-4">
          <Entrants {...{ id, event, edit, verdicts }} />
          {fought && (entrants[0] ?? event.rounds[0]) && <Season {...{ event, edit, fought }} />}
        </div>
      </div>
    </Page>
  );
}
