import { memo, type FC } from 'react';
import { counted } from '@/core/format';
import { uncited } from '@/core/rulings';
import { partFiguresText } from './entries';
import { hrefOf } from './entry';
import { placeOf } from './entry-body';
import { hasStem, nearestEntries, searchRules, stemsOf, type SearchHit } from './search';

const MOST_SHOWN = 60;
/** How many words and gaps of a long passage are kept before the first that was asked for. */
const LEAD_IN = 24;

function Marked({ text, stems }: { text: string; stems: readonly string[] }) {
  const pieces = text.split(/([\p{L}\p{N}]+)/u);
  const first = pieces.findIndex((piece) => hasStem(piece, stems));
  const shown = first > LEAD_IN ? ['… ', ...pieces.slice(first - LEAD_IN)] : pieces;
  return shown.map((piece, at) =>
    hasStem(piece, stems) ? (
      <mark key={at} className="bg-transparent font-semibold text-ink">
        {piece}
      </mark>
    ) : (
      piece
    ),
  );
}

function Result({ entry, passage, stems }: SearchHit & { stems: readonly string[] }) {
  return (
    <li
      data-accent={entry.rules}
      className="relative border-l-4 border-l-accent px-3 py-2 hover:bg-tint"
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <p>
          <a
            href={hrefOf(entry)}
            className="font-heading text-lg font-semibold text-accent after:absolute after:inset-0"
          >
            {entry.name}
          </a>{' '}
          <span className="text-muted">{entry.aliases?.[0]}</span>
        </p>
        <p className="text-xs text-muted">{placeOf(entry)}</p>
      </div>
      {'part' in entry.body && <p>{uncited(partFiguresText(entry.body.part))}</p>}
      <p className="line-clamp-3 text-muted">
        <Marked text={passage} stems={stems} />
      </p>
    </li>
  );
}

function countText(found: number, near: number): string {
  if (found === 0)
    return near ? 'Nothing has those words. Is it one of these?' : 'Nothing has those words.';
  const entries = counted(found, 'entry', 'entries');
  return found > MOST_SHOWN
    ? `The best ${MOST_SHOWN} of ${entries}. Add a word, such as the game, for fewer.`
    : entries;
}

export const Results: FC<{ query: string }> = memo(function Results({ query }) {
  const found = searchRules(query);
  const hits = found.length > 0 ? found.slice(0, MOST_SHOWN) : nearestEntries(query);
  const stems = stemsOf(query);
  return (
    <section aria-label="Results" className="grid grid-cols-1 gap-2 lg:ml-61">
      <p role="status" className="text-muted">
        {countText(found.length, hits.length)}
      </p>
      <ol className="panel divide-y divide-line overflow-hidden empty:hidden">
        {hits.map((hit) => (
          <Result key={hit.entry.address} {...hit} stems={stems} />
        ))}
      </ol>
    </section>
  );
});
