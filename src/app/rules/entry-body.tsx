import type { ReactNode } from 'react';
import type { Part, PartList, RuleTable } from '@/core/compendium';
import { joined } from '@/core/format';
import { groupBy } from '@/core/parts';
import { Cited } from '@/ui/rule-link';
import { ENTRIES, partFiguresText } from './entries';
import { hrefOf, type Entry } from './entry';
import { ProseTable, Prose } from './prose';

/** "Car Wars › Weapons › Lasers". */
export function placeOf({ rules, chapter, under }: Entry): string {
  const named = rules !== undefined && chapter?.name.startsWith(rules);
  return joined(' › ', [!named && (rules ?? 'All games'), chapter?.name, under]);
}

function Paragraph({ text, className }: { text?: string; className: string }) {
  return (
    text && (
      <p className={className}>
        <Cited>{text}</Cited>
      </p>
    )
  );
}

const HREFS = new Map(
  ENTRIES.flatMap((entry) => ('part' in entry.body ? [[entry.body.part, hrefOf(entry)]] : [])),
);

function Rows({ part, labels }: { part: Part; labels: readonly string[] }) {
  const href = HREFS.get(part);
  const figures = new Map(part.figures);
  return (
    <tbody className="border-t border-line align-baseline hover:bg-tint">
      <tr className={part.does ? '*:pt-2' : '*:py-2'}>
        <th scope="row" className="text-left font-normal">
          {href ? (
            <a
              href={href}
              className="-my-3 inline-block py-3 font-semibold text-accent hover:underline"
            >
              {part.name}
            </a>
          ) : (
            <span className="font-semibold">{part.name}</span>
          )}{' '}
          <span className="text-muted">{part.aliases?.[0]}</span>
          <Paragraph className="text-xs/5 md:hidden" text={partFiguresText(part)} />
        </th>
        {labels.map((label) => (
          <td key={label} className="w-21 pl-3 text-right only-of-type:w-64 max-md:hidden">
            <Cited>{figures.get(label) ?? '–'}</Cited>
          </td>
        ))}
      </tr>
      {part.does && (
        <tr>
          <td colSpan={labels.length + 1} className="pb-2 text-xs/5 text-muted">
            <Cited>{part.does}</Cited>
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** Every label that the parts use, in the order of the part that has most. */
function labelsOf(parts: readonly Part[]): string[] {
  const fullestFirst = parts.toSorted((a, b) => b.figures.length - a.figures.length);
  return [...new Set(fullestFirst.flatMap(({ figures }) => figures.map(([label]) => label)))];
}

/** A table for each group of a list. On a phone each part's figures are a line under its name. */
function PartTables({ list }: { list: PartList }): ReactNode {
  return [...groupBy(list.parts, ({ group }) => group)].map(([group, parts]) => {
    const labels = labelsOf(parts);
    return (
      <div key={group ?? ''}>
        {group && <h3 className="ruled mt-3">{group}</h3>}
        <table aria-label={group ?? list.title} className="w-full text-sm">
          <thead className="text-xs text-muted max-md:hidden">
            <tr className="*:py-1 *:font-semibold">
              <th scope="col" className="text-left">
                Name
              </th>
              {labels.map((label) => (
                <th key={label} scope="col" className="pl-3 text-right">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          {parts.map((part, at) => (
            <Rows key={at} part={part} labels={labels} />
          ))}
        </table>
      </div>
    );
  });
}

function PartSheet({ part, note }: { part: Part; note?: string }): ReactNode {
  const { does, figures, details = [], related } = part;
  return (
    <>
      <Paragraph className="max-w-[75ch] text-base" text={does} />
      <dl className="graph-paper flex flex-wrap gap-x-7 gap-y-3 rounded-lg border border-line px-4 py-3 empty:hidden">
        {figures.map(([label, text]) => (
          <div key={label}>
            <dt className="caption">{label}</dt>
            <dd className="font-heading text-2xl font-semibold">
              <Cited>{text}</Cited>
            </dd>
          </div>
        ))}
      </dl>
      <Paragraph className="text-xs text-muted" text={note} />
      <dl className="divide-y divide-line text-sm empty:hidden">
        {details.map(([label, text]) => (
          <div key={label} className="grid grid-cols-[min(40%,12rem)_1fr] gap-3 py-1.5">
            <dt className="text-muted">{label}</dt>
            <dd>
              <Cited>{text}</Cited>
            </dd>
          </div>
        ))}
      </dl>
      {related && (
        <div>
          <h3 className="ruled mt-2">{related.title}</h3>
          <PartTables list={related} />
        </div>
      )}
    </>
  );
}

function TableOfRules({ head, rows }: RuleTable): ReactNode {
  const texts = rows.map((row) => row.map(String));
  const cells = texts.map((row) => row.map((text, at) => <Cited key={at}>{text}</Cited>));
  return <ProseTable head={head} rows={cells} texts={texts} />;
}

export function EntryBody({ entry, ruling }: { entry: Entry; ruling?: string }): ReactNode {
  const { body, chapter = entry } = entry;
  const note = 'list' in body ? body.list.note : 'table' in body ? body.table.note : undefined;
  return (
    <div className="grid grid-cols-1 gap-3 text-[0.9375rem]/6">
      <Paragraph className="text-muted" text={note} />
      {'prose' in body && <Prose tokens={body.prose} page={chapter.address} ruling={ruling} />}
      {'part' in body && <PartSheet {...body} />}
      {'list' in body && <PartTables {...body} />}
      {'table' in body && <TableOfRules {...body.table} />}
    </div>
  );
}
