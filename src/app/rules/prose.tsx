import type { MarkedToken, Token, Tokens } from 'marked';
import { createContext, Fragment, use, type ReactNode } from 'react';
import { lookUp } from './entries';
import { hrefOf } from './entry';
import { Grid } from './grid';
import { plainText, rulingsIn } from './read-page';

interface Reading {
  /** The page that a link to `#heading` is within. */
  page: string;
  /** The depth of the headings that come next below the entry's own. */
  topDepth: number;
  ruling?: string;
}

const ReadingContext = createContext<Reading>({ page: '', topDepth: 2 });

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

function inline(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'strong':
      return (
        <strong className="font-semibold">
          <Inline tokens={token.tokens} />
        </strong>
      );
    case 'em':
      return (
        <em>
          <Inline tokens={token.tokens} />
        </em>
      );
    case 'codespan':
      return (
        <code className="rounded-md bg-tint px-1 text-[0.9em]">
          {ROUTE.test(token.text) ? (
            <a href={token.text} className="link">
              {token.text}
            </a>
          ) : (
            token.text
          )}
        </code>
      );
    case 'link':
      return <DocLink {...token} />;
    case 'list':
      return <Block token={token} />;
    default:
      return 'tokens' in token && token.tokens ? (
        <Inline tokens={token.tokens} />
      ) : (
        plainText([token])
      );
  }
}

function Inline({ tokens }: { tokens: readonly Token[] }): ReactNode {
  return tokens.map((token, at) => <Fragment key={at}>{inline(token as MarkedToken)}</Fragment>);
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

function Block({ token }: { token: MarkedToken }): ReactNode {
  const { topDepth } = use(ReadingContext);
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
        <Grid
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
export function Prose({
  tokens,
  ...reading
}: Omit<Reading, 'topDepth'> & { tokens: Token[] }): ReactNode {
  const blocks = tokens as MarkedToken[];
  const topDepth = Math.min(
    ...blocks.flatMap((each) => (each.type === 'heading' ? each.depth : [])),
  );
  return (
    <ReadingContext value={{ ...reading, topDepth }}>
      {blocks.map((token, at) => (
        <Block key={at} token={token} />
      ))}
    </ReadingContext>
  );
}
