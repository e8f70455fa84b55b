import type { MarkedToken, Token, Tokens } from 'marked';
import { createContext, use, type ReactNode } from 'react';
import { DataTable } from '@/ui/data-table';
import { lookUp } from './entries';
import { hrefOf } from './entry';
import { plainText, rulingsIn } from './read-page';

interface ProseTableProps {
  head: readonly string[];
  rows: readonly (readonly ReactNode[])[];
  /** The same cells as plain text. */
  texts: readonly (readonly string[])[];
}

/** In characters. A cell that is longer holds a sentence and not a figure. */
const SENTENCE = 45;

/** A table. On a phone, one of sentences is stacked instead, each under its row's heading. */
export function ProseTable({ head, rows, texts }: ProseTableProps): ReactNode {
  const wordy = texts.some((row) => row.some((text) => text.length > SENTENCE));
  return (
    <>
      <div
        className={`text-sm [&_tbody_tr]:hover:bg-tint [&_td]:py-1.5 [&_th]:py-1.5 ${wordy ? 'max-sm:hidden [&_tbody_th]:w-1/5' : 'w-fit max-w-full sm:[&_tbody_th]:min-w-24 sm:[&_td]:min-w-16'}`}
      >
        <DataTable label={head.join(', ')} head={head} rows={rows} />
      </div>
      {wordy && (
        <dl className="text-sm sm:hidden">
          {rows.map(([heading, ...cells], row) => (
            <div key={row} className="border-t border-line py-2">
              <dt className="font-semibold">{heading}</dt>
              {cells.map((cell, at) => (
                <dd key={at} hidden={!texts[row]?.[at + 1]}>
                  {cells.length > 1 && <span className="text-muted">{head[at + 1]}: </span>}
                  {cell}
                </dd>
              ))}
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

interface Reading {
  /** The page that a link to `#heading` is within. */
  page: string;
  ruling?: string;
}

const ReadingContext = createContext<Reading>({ page: '' });

/** A link to a page that is not among the rules stays as its words. */
function DocLink({ href, tokens }: Tokens.Link) {
  const { page } = use(ReadingContext);
  const words = <Inline tokens={tokens} />;
  const [file, anchor] = href.split('#');
  const target = file?.replace(/\.md$/, '') || page;
  const entry = lookUp(`${target}/${anchor}`).entry ?? lookUp(target).entry;
  const outside = href.startsWith('https://');
  if (!entry && !outside) return words;
  return (
    <a href={entry ? hrefOf(entry) : href} rel="noreferrer" className="link">
      {words}
    </a>
  );
}

/** A whole route of the app, such as `#/new/gear`. */
const ROUTE = /^#(\/[a-z-]+)+$/;

function Code({ text }: { text: string }) {
  const link = (
    <a href={text} className="link">
      {text}
    </a>
  );
  return (
    <code className="rounded-md bg-tint px-1 text-[0.9em]">{ROUTE.test(text) ? link : text}</code>
  );
}

function Inline({ tokens }: { tokens: readonly Token[] }): ReactNode {
  return (tokens as MarkedToken[]).map((token, at) => {
    if (token.type === 'codespan') return <Code key={at} text={token.text} />;
    if (token.type === 'link') return <DocLink key={at} {...token} />;
    if (token.type === 'list') return <Block key={at} token={token} />;
    if (!('tokens' in token && token.tokens)) return plainText([token]);
    const words = <Inline key={at} tokens={token.tokens} />;
    if (token.type === 'em') return <em key={at}>{words}</em>;
    if (token.type !== 'strong') return words;
    return (
      <strong key={at} className="font-semibold">
        {words}
      </strong>
    );
  });
}

function reveal(passage: HTMLElement | null) {
  passage?.scrollIntoView({ block: 'nearest' });
}

/** A paragraph or an item of a list, marked if it is the ruling that a link led to. */
function Passage({ as: Tag, tokens }: { as: 'p' | 'li'; tokens: readonly Token[] }) {
  const { ruling } = use(ReadingContext);
  const words = <Inline tokens={tokens} />;
  return (
    <Tag className="max-w-[75ch]">
      {ruling && tokens.some(({ raw }) => rulingsIn(raw).includes(ruling)) ? (
        <mark
          ref={reveal}
          className="block scroll-m-8 border-l-3 border-accent bg-tint px-2 py-1 text-ink"
        >
          {words}
        </mark>
      ) : (
        words
      )}
    </Tag>
  );
}

/** `topDepth` is that of the headings that come next below the entry's own. */
function Block({ token, topDepth = 2 }: { token: MarkedToken; topDepth?: number }): ReactNode {
  const cells = (row: Tokens.TableCell[]) =>
    row.map(({ tokens }, column) => <Inline key={column} tokens={tokens} />);
  switch (token.type) {
    case 'heading':
      return token.depth > topDepth ? (
        <h4 className="mt-2 font-heading text-lg font-semibold">{plainText(token.tokens)}</h4>
      ) : (
        <h3 className="ruled mt-3">{plainText(token.tokens)}</h3>
      );
    case 'list': {
      const List = token.ordered ? 'ol' : 'ul';
      return (
        <List
          className={`space-y-1.5 pl-5 marker:text-accent ${token.ordered ? 'list-decimal' : 'list-disc'}`}
        >
          {token.items.map(({ tokens }, at) => (
            <Passage key={at} as="li" tokens={tokens} />
          ))}
        </List>
      );
    }
    case 'table':
      return (
        <ProseTable
          head={token.header.map(({ tokens }) => plainText(tokens))}
          rows={token.rows.map(cells)}
          texts={token.rows.map((row) => row.map(({ text }) => text))}
        />
      );
    case 'code':
      return (
        <pre className="rounded-md border border-line bg-paper p-3 text-xs/5 whitespace-pre-wrap">
          {token.text}
        </pre>
      );
    default:
      return <Passage as="p" tokens={[token]} />;
  }
}

/** Markdown as React elements. Any HTML in it is shown as text. */
export function Prose({ tokens, ...reading }: Reading & { tokens: Token[] }): ReactNode {
  const blocks = tokens as MarkedToken[];
  const depths = blocks.flatMap((each) => (each.type === 'heading' ? each.depth : []));
  return (
    <ReadingContext value={reading}>
      {blocks.map((token, at) => (
        <Block key={at} token={token} topDepth={Math.min(...depths)} />
      ))}
    </ReadingContext>
  );
}
