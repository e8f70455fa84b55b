import { TriangleAlert } from 'lucide-react';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Link } from 'wouter';
import { clipped } from '@/core/format';
import { shownName } from '@/core/schema';
import { CheckField } from '@/ui/fields/check-field';
import { Icon } from '@/ui/icon';
import { Thumbnail } from '@/ui/thumbnail';
import { useLoaded } from '@/ui/loading';
import { withWriter } from '@/ui/workshop';
import { Page, Problem, useAccent } from '../page';
import { listingFor } from '../play/rule-sets';
import { useOpened, type OpenedAt } from '../use-opened';
import { canCompare, comparisonRows, errorsOf, type ComparisonRow } from './comparison';
import { DuelOdds } from './duel-odds';

/** On a phone a row's label takes a line of its own, so that the designs share the whole width. */
const ROW =
  'grid grid-cols-[repeat(var(--designs),minmax(0,1fr))] gap-x-2 px-2 *:min-w-0 *:hyphens-auto *:[overflow-wrap:anywhere] max-sm:*:first:col-span-full sm:grid-cols-[minmax(0,0.8fr)_repeat(var(--designs),minmax(0,1fr))] sm:gap-x-6 sm:px-4';

function Row({ label, texts, differs }: ComparisonRow): ReactNode {
  return (
    <div
      role="row"
      className={`${ROW} border-t border-line py-1.5 ${differs ? 'bg-tint/50 font-medium' : 'text-muted'}`}
    >
      <div role="rowheader" className="font-normal max-sm:text-xs max-sm:text-muted">
        {label}&nbsp;
        {differs && (
          <span role="img" aria-label="differs" className="font-bold text-accent">
            ≠
          </span>
        )}
      </div>
      {texts.map((text, index) => (
        <div role="cell" key={index}>
          {text}
        </div>
      ))}
    </div>
  );
}

/** The duels' kit and the table come together, or the one would push the other down. */
async function comparisonOf(machines: OpenedAt[]) {
  const written = machines.map(async ({ game, design }) => ({
    game: await withWriter(game),
    design,
  }));
  const listing = listingFor(machines[0]?.game.id ?? '');
  const [kit, ...each] = await Promise.all([listing?.loadDuel?.(), ...written]);
  return { machines, kit, table: comparisonRows(each) };
}

function Comparison({ of }: { of: OpenedAt[] }): ReactNode {
  const [differencesOnly, setDifferencesOnly] = useState(false);
  const { value } = useLoaded(comparisonOf, of);
  if (!value) return null;
  const { machines, table, kit } = value;
  const groups = [...table]
    .map(([group, rows]) => [group, rows.filter((row) => row.differs || !differencesOnly)] as const)
    .filter(([, rows]) => rows.length > 0);
  return (
    <>
      {kit && <DuelOdds kit={kit} machines={machines} />}
      <div className="-mb-2 flex items-center gap-3">
        <h2 className="ruled grow">Side by side</h2>
        <CheckField
          label="Differences only"
          checked={differencesOnly}
          onChange={setDifferencesOnly}
        />
      </div>
      <Table machines={machines} groups={groups} />
    </>
  );
}

function Table(props: { machines: OpenedAt[]; groups: (readonly [string, ComparisonRow[]])[] }) {
  const { machines, groups } = props;
  return (
    <div
      role="table"
      aria-label="Comparison"
      className={`panel ${machines.length > 2 ? 'max-sm:text-xs' : ''}`}
      style={{ '--designs': machines.length } as CSSProperties}
    >
      <div aria-hidden className={`${ROW} graph-paper py-2`}>
        <div />
        {machines.map((machine, index) => (
          <Thumbnail key={index} {...machine} className="aspect-square max-w-28 sm:max-w-40" />
        ))}
      </div>
      <div role="row" className={`${ROW} sticky top-0 z-1 border-y border-line bg-panel`}>
        <div role="columnheader" className="self-center text-xs text-muted max-sm:sr-only">
          ≠ marks a difference.
        </div>
        {machines.map((machine, index) => (
          <div role="columnheader" key={index}>
            <Link
              href={machine.route}
              className="link inline-flex min-h-target items-center font-heading text-sm font-semibold sm:text-lg"
            >
              {clipped(shownName(machine.design.name), 40)}
            </Link>
            {errorsOf(machine).length > 0 && (
              <p className="flex items-center gap-1 pb-1.5 font-semibold text-danger">
                <Icon of={TriangleAlert} className="size-4 shrink-0" /> Illegal
              </p>
            )}
          </div>
        ))}
      </div>
      {groups.map(([group, rows]) => (
        <div role="rowgroup" key={group}>
          <div role="row" className="bg-paper px-2 py-1.5 sm:px-4">
            <div role="rowheader" aria-colspan={machines.length + 1} className="caption">
              {group}
            </div>
          </div>
          {rows.map((row) => (
            <Row key={row.label} {...row} />
          ))}
        </div>
      ))}
    </div>
  );
}

export function ComparePage({ list }: { list: string }): ReactNode {
  const { value: machines, refusal } = useOpened(list);
  useAccent(machines?.[0]?.game.id);
  if (refusal) return <Problem title="A design cannot be opened">{refusal}</Problem>;
  if (!machines) return null;
  if (!canCompare(machines.map(({ game }) => game.id))) {
    return (
      <Problem title="These cannot be compared">
        In the garage, select two to four designs of one kind, or any Car Wars vehicles.
      </Problem>
    );
  }

  return (
    <Page title="Compare">
      <Comparison of={machines} />
    </Page>
  );
}
