import type { ReactNode } from 'react';
import { joined } from '@/core/format';
import { Cited } from '@/ui/rule-link';
import type { Entry } from './entry';
import { Grid } from './grid';
import { PartSheet, PartTables } from './parts';
import { Prose } from './prose';

/** "Car Wars › Weapons › Lasers". */
export function placeOf({ rules, chapter, under }: Entry): string {
  const named = rules !== undefined && chapter?.name.startsWith(rules);
  return joined(' › ', [!named && (rules ?? 'All games'), chapter?.name, under]);
}

function content({ body, chapter, address }: Entry, ruling?: string): ReactNode {
  if ('prose' in body) {
    return <Prose tokens={body.prose} page={chapter?.address ?? address} ruling={ruling} />;
  }
  if ('part' in body) return <PartSheet part={body.part} note={body.note} />;
  const { note } = 'list' in body ? body.list : body.table;
  const lead = note && (
    <p className="text-muted">
      <Cited>{note}</Cited>
    </p>
  );
  if ('list' in body) {
    return (
      <>
        {lead}
        <PartTables list={body.list} />
      </>
    );
  }
  const texts = body.table.rows.map((row) => row.map(String));
  const rows = texts.map((row) => row.map((text, at) => <Cited key={at}>{text}</Cited>));
  return (
    <>
      {lead}
      <Grid head={body.table.head} rows={rows} texts={texts} />
    </>
  );
}

export function EntryBody({ entry, ruling }: { entry: Entry; ruling?: string }): ReactNode {
  return <div className="grid grid-cols-1 gap-3 text-[0.9375rem]/6">{content(entry, ruling)}</div>;
}
