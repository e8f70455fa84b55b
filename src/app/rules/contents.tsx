import type { ReactNode } from 'react';
import { groupBy } from '@/core/parts';
import { COMPENDIUMS, ENTRIES } from './entries';
import { hrefOf, type Entry } from './entry';

function kindOf({ body }: Entry): string {
  if ('list' in body) return 'Parts';
  return 'table' in body ? 'Tables' : 'Guides and rulings';
}

/** A rule set's chapters, or with none those that hold for all. */
function Chapters(props: { rules?: string; current?: Entry; className?: string }) {
  const { rules, current, className } = props;
  const chapters = ENTRIES.filter((entry) => entry.rules === rules && !entry.chapter);
  return [...groupBy(chapters, kindOf)].map(([kind, entries]) => (
    <div key={kind}>
      <p className="caption mb-1 px-2">{kind}</p>
      <ul className={className}>
        {entries.map((entry) => (
          <li key={entry.address}>
            <a
              href={hrefOf(entry)}
              aria-current={entry === current ? 'true' : undefined}
              className="flex min-h-target items-center rounded-md px-2 py-0.5 leading-tight -outline-offset-2 hover:bg-tint hover:text-accent aria-[current]:bg-tint aria-[current]:font-semibold aria-[current]:text-accent lg:pointer-fine:min-h-7"
            >
              <span>
                {entry.name}{' '}
                {'list' in entry.body && (
                  <span className="ml-1 text-xs font-normal text-muted">
                    {entry.body.list.parts.length}
                  </span>
                )}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  ));
}

export function Contents(): ReactNode {
  return (
    <nav aria-label="Contents" className="gap-4 lg:columns-2">
      {[undefined, ...COMPENDIUMS.map(({ rules }) => rules)].map((rules) => (
        <section
          key={rules ?? ''}
          data-accent={rules}
          className="panel mb-4 grid break-inside-avoid gap-3 border-t-4 border-t-accent p-2 pb-3"
        >
          <h2 className="px-2 text-2xl text-accent">{rules ?? 'All games'}</h2>
          <Chapters rules={rules} className="grid grid-cols-2 sm:grid-cols-3" />
        </section>
      ))}
    </nav>
  );
}

/** The way into a long page of the docs. */
export function Sections({ entry }: { entry: Entry }): ReactNode {
  const sections = ENTRIES.filter(
    ({ chapter, under, body }) => chapter === entry && !under && 'prose' in body,
  );
  return (
    <p className="flex flex-wrap gap-x-4 border-y border-line empty:hidden print:hidden">
      {sections.map((section) => (
        <a
          key={section.address}
          href={hrefOf(section)}
          className="link flex min-h-target items-center"
        >
          {section.name}
        </a>
      ))}
    </p>
  );
}

/** The other chapters of an entry's rule set: beside it on a laptop, and below it on a phone. */
export function Neighbours({ entry }: { entry: Entry }): ReactNode {
  return (
    <nav aria-label="Contents" className="grid gap-3 lg:order-first print:hidden">
      <h2 className="px-2 text-2xl text-accent">{entry.rules ?? 'All games'}</h2>
      <Chapters
        rules={entry.rules}
        current={entry.chapter ?? entry}
        className="max-lg:grid max-lg:grid-cols-2"
      />
    </nav>
  );
}
