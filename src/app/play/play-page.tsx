import { memo, type ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { whoseMove } from '@/core/fight/actions';
import { fights } from '@/garage/drawers';
import { useGarage } from '@/garage/storage';
import { AlertCallout } from '@/ui/callout';
import { useLoaded } from '@/ui/loading';
import { Page } from '../page';
import { UnreadableEntry } from '../stored-entry';
import { News } from './by-link/news';
import { FightList } from './fight-list';
import { FightScreen } from './fight-screen';
import { fightRoute, latest, openFight } from './open-fight';

// Each step is read back after it is shown, and must not be drawn a second time.
const Screen = memo(FightScreen);

function AllFights({ missing }: { missing?: boolean }) {
  return (
    <Page title="Fights" narrow>
      {missing && (
        <AlertCallout tone="warning">
          That fight is not in this browser. If it was deleted, it is under “Recently deleted” in
          the garage.
        </AlertCallout>
      )}
      <FightList />
      <p className="text-base">
        To begin a fight, tick some designs in the{' '}
        <Link href="/" className="link">
          garage
        </Link>{' '}
        and press “Start a fight”, or press “Play” on any design. For a club night, set up an{' '}
        <Link href="/event" className="link">
          event
        </Link>
        .
      </p>
    </Page>
  );
}

interface PlayPageProps {
  id?: string;
  machine?: string;
}

function StoredFight({ id, stamp, machine }: PlayPageProps & { id: string; stamp: string }) {
  const { value, refusal } = useLoaded(openFight, id, stamp);
  const listing = refusal && fights.list().find((each) => each.id === id);
  if (refusal && listing) {
    return (
      <Page title="This fight cannot be opened" narrow>
        <UnreadableEntry shelf={fights} listing={listing} reason={refusal} />
        <Link href="/play/all" className="button justify-self-start">
          All fights
        </Link>
      </Page>
    );
  }
  if (!value) return null;

  // This tab's own steps show at once, without waiting to be read back: a field depends on that.
  const open = latest(value);
  const { fight } = open.record;
  // The address always names the machine on screen, so that no other can take its place unasked.
  const shown = machine ?? whoseMove(open.ruleSet.rules, fight)[0] ?? fight.machines[0]?.id;
  return (
    <>
      {shown !== machine && (
        <Redirect replace state={history.state as unknown} to={fightRoute(id, shown)} />
      )}
      <News id={id} />
      <Screen open={open} shown={shown} />
    </>
  );
}

export function PlayPage({ id, machine }: PlayPageProps): ReactNode {
  const stamp = useGarage(() => id && fights.stamp(id));
  const read = useGarage(({ recordsRead }) => recordsRead);
  if (id && stamp) return <StoredFight key={id} id={id} stamp={stamp} machine={machine} />;
  if (id === 'all' || !read) return <AllFights />;
  if (id) return <AllFights missing />;
  const [last] = fights.list();
  return last ? <Redirect replace to={fightRoute(last.id)} /> : <AllFights />;
}
