import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { winnerText } from '@/core/fight/roster';
import { clipped, counted } from '@/core/format';
import { shownName } from '@/core/schema';
import { summaryOf } from '@/garage/fights';
import { fights, type Filed } from '@/garage/drawers';
import { useStored } from '@/garage/storage';
import { IconButton } from '@/ui/button';
import { notify } from '@/ui/notices';
import { EntryButtons, EntryLink, orNotify, shortDate } from '../stored-entry';
import { commit, commitAction, fightRoute, openFight } from './open-fight';
import { ruleSetListing } from './rule-sets';

function FightRow({ listing }: { listing: Filed }) {
  const name = shownName(listing.name);
  const { ruleSet, fight, round } = summaryOf(listing.head) ?? {};
  const { turn, machines = [], ended } = fight ?? {};
  const labels = machines.map(({ label }) => label);
  const winners = machines.filter(({ side }) => side === ended?.winner).map(({ label }) => label);
  const rules = ruleSetListing(ruleSet)?.name;
  const loss = round && 'It no longer counts in its event’s standings.';
  const rename = async (typed: string) => {
    const open = await openFight(listing.id);
    commit(open, { ...open.record, name: typed });
  };
  const reset = () =>
    orNotify(async () => {
      commitAction(await openFight(listing.id), { move: 'reset', args: undefined });
      notify(`${name} is back at turn 1, undamaged. Undo, in the fight, takes that back.`);
    });
  return (
    <li
      data-accent={rules}
      className="panel flex flex-wrap items-center justify-end gap-x-2 border-l-4 border-l-accent py-1 pr-1 pl-3"
    >
      <div className="relative min-w-0 grow basis-44 py-1">
        <EntryLink href={fightRoute(listing.id)} name={name} />
        <p className="text-xs text-muted">
          {rules
            ? `${rules} · ${ended ? 'ended in ' : ''}turn ${turn} · ${counted(labels.length, 'machine')} · ${shortDate(listing.savedAt)}`
            : 'It cannot be read.'}
        </p>
        {ended && <p className="font-semibold">{clipped(winnerText(ended.winner, winners), 80)}</p>}
        <p className="text-xs">{clipped(labels.join(', '), 140)}</p>
      </div>
      <div className="flex">
        <EntryButtons shelf={fights} listing={listing} onRename={rename} loss={loss}>
          {!ended && (
            <IconButton
              label={`Reset ${name} to undamaged`}
              icon={RotateCcw}
              onClick={() => void reset()}
            />
          )}
        </EntryButtons>
      </div>
    </li>
  );
}

/** The stored fights, the latest first. */
export function FightList({ most = Infinity }: { most?: number }): ReactNode {
  const listings = useStored(fights.list);
  return (
    <>
      <ul
        aria-label="Fights"
        className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,26rem),1fr))] gap-2 empty:hidden"
      >
        {listings.slice(0, most).map((listing) => (
          <FightRow key={listing.id} listing={listing} />
        ))}
      </ul>
      {listings.length > most && (
        <Link href="/play/all" className="button justify-self-start">
          All {listings.length} fights
        </Link>
      )}
    </>
  );
}
