import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { addresser, type Entry } from './entry';

/** Tables whose every row is an entry, by their first heading. */
const ENTRY_TABLES = ['Topic', 'Check'];
/** The column of a table of checks that names their findings' rules. It is not shown. */
const RULE_COLUMN = 'Id';
const FOR_DEVELOPERS = 'In the code';
const RULING_IDS = /<!-- ruling: ([a-z -]+) -->/g;

/** The ids that some Markdown gives to its rulings. */
export function rulingsIn(markdown: string): string[] {
  return [...markdown.matchAll(RULING_IDS)].flatMap(([, ids = '']) => ids.split(' '));
}

export function plainText(tokens: readonly Token[]): string {
  return tokens
    .map((token) => {
      if ('tokens' in token && token.tokens) return plainText(token.tokens);
      return 'text' in token ? String(token.text).replace(RULING_IDS, '') : ' ';
    })
    .join('');
}

function passagesOf(token: MarkedToken): string[] {
  if (token.type === 'list') return token.items.map(({ tokens }) => plainText(tokens));
  if (token.type !== 'table') return [plainText([token])];
  return token.rows.map((row) => row.map(({ tokens }) => plainText(tokens)).join(' · '));
}

/** A paragraph that is all bold serves as a heading. */
function asHeading(token: MarkedToken): MarkedToken {
  const [only, ...others] = token.type === 'paragraph' ? token.tokens : [];
  if (only?.type !== 'strong' || others.length > 0) return token;
  return { ...(only as Tokens.Strong), type: 'heading', depth: 3 };
}

/** The heading at the start of `tokens`, and all that stands under it. */
function sectionAt(tokens: readonly MarkedToken[]): MarkedToken[] {
  const { depth } = tokens[0] as Tokens.Heading;
  const end = tokens.findIndex(
    (next, at) => at > 0 && next.type === 'heading' && next.depth <= depth,
  );
  return tokens.slice(0, end < 0 ? undefined : end);
}

/** Takes the rules' column out of a table, and gives each row's rules. */
function takeRules({ header, rows }: Tokens.Table): string[][] {
  if (header.at(-1)?.text !== RULE_COLUMN) return [];
  header.pop();
  return rows.map((row) => row.pop()?.text.match(/[\w-]+/g) ?? []);
}

function readTokens(markdown: string): MarkedToken[] {
  const all = (Lexer.lex(markdown) as MarkedToken[]).map(asHeading);
  const start = all.findIndex((token) => token.type === 'heading' && token.text === FOR_DEVELOPERS);
  const left = start < 0 ? [] : sectionAt(all.slice(start));
  return all.filter((token) => token.type !== 'space' && !left.includes(token));
}

/** A page of docs/ as entries: the page itself, each section, and each ruling in a table. */
export function readPage(page: string, markdown: string, rules?: string): Entry[] {
  const tokens = readTokens(markdown);
  const addressFor = addresser(page);
  const sections: Entry[] = [];
  const rows: Omit<Entry, 'address'>[] = [];
  let passages: string[] = [];
  let rulings: string[] = [];
  let topHeading: string | undefined;

  for (const [index, token] of tokens.entries()) {
    const [chapter] = sections;
    if (token.type === 'heading') {
      const name = plainText(token.tokens);
      if (token.depth === 2) topHeading = name;
      sections.push({
        address: chapter ? addressFor(name) : page,
        ...{ name, rules, chapter, passages: (passages = []), rulings: (rulings = []) },
        under: token.depth > 2 ? topHeading : undefined,
        body: { prose: sectionAt(tokens.slice(index)).slice(1) },
      });
    } else if (token.type === 'table' && ENTRY_TABLES.includes(token.header[0]?.text ?? '')) {
      const checks = takeRules(token);
      for (const [row, [first, ...cells]] of token.rows.entries()) {
        rows.push({
          name: plainText(first?.tokens ?? []),
          ...{ rules, chapter, under: sections.at(-1)?.name, checks: checks[row] },
          passages: cells.map((cell) => plainText(cell.tokens)),
          rulings: cells.flatMap((cell) => rulingsIn(cell.text)),
          body: { prose: cells.map((cell) => ({ ...cell, type: 'paragraph', raw: cell.text })) },
        });
      }
    } else {
      passages.push(...passagesOf(token));
      rulings.push(...rulingsIn(token.raw));
    }
  }
  // Headings are numbered first, as their anchors are.
  return [...sections, ...rows.map((row) => ({ ...row, address: addressFor(row.name) }))];
}
