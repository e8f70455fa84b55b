import { Printer, Share2, Swords } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { shownName } from '@/core/schema';
import { changeEvent, noticeRoute, type EventRecord } from '@/garage/events';
import { fights } from '@/garage/drawers';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { DialogButton } from '@/ui/dialog-button';
import { useLoaded } from '@/ui/use-loaded';
import type { Edit } from '@/ui/workshop';
import { CopyBox } from '../builder/copy-box';
import { Page, useAccent } from '../page';
import { orNotify } from '../stored-entry';
import { Entrants } from './entrants';
import { judge, kindsOf } from './judge';
import { fightIds, openRounds, startRound } from './rounds';
import { RulesForm } from './rules-form';
import { Season } from './season-section';

async function judgeAll({ rules, entrants }: EventRecord) {
  const all = entrants.map(async ({ id, entry }) => [id, await judge(rules, entry)] as const);
  return new Map(await Promise.all(all));
}

/** The referee's page. */
export function EventPage({ id, event }: { id: string; event: EventRecord }): ReactNode {
  const { name, rules, entrants } = event;
  const edit: Edit<EventRecord> = useCallback(
    (recipe) => void orNotify(() => changeEvent(id, recipe)),
    [id],
  );
  const entered = JSON.stringify([rules, entrants.map((each) => [each.id, each.entry])]);
  const stamps = [...fightIds(event).values()].map((fight) => fights.stamp(fight)).join();
  /* eslint-disable react-hooks/exhaustive-deps -- only these call for a new load */
  const { value: verdicts } = useLoaded(useCallback(() => judgeAll(event), [entered]));
  const { value: fought } = useLoaded(useCallback(() => openRounds(event), [stamps]));
  /* eslint-enable react-hooks/exhaustive-deps */
  useAccent(kindsOf({ ruleSet: rules.ruleSet })[0]?.id);

  const share = (close: () => void) => (
    <Dialog title="Share the rules" onClose={close}>
      <p>
        The link holds the name, notes and rules as they are now. With it a player can start a
        design under them, or check one.
      </p>
      <CopyBox
        label="Share link"
        text={new URL(`#${noticeRoute(event)}`, location.href).href}
        rows={4}
      />
    </Dialog>
  );
  const disabled = entrants.length === 0;
  const actions = (
    <>
      <DialogButton icon={Share2} dialog={share}>
        Share
      </DialogButton>
      <Button icon={Printer} disabled={disabled} onClick={() => navigate(`/event/${id}/pack`)}>
        Print the pack
      </Button>
      <Button
        tone="primary"
        icon={Swords}
        disabled={disabled}
        onClick={() => void orNotify(() => startRound(id))}
      >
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
