import { Cursor, type Extent } from './cursor';
import { splitProse, type Knows } from './prose';
import type { Span } from './reader';
import { isMark, startsLine, type Token } from './tokens';

/** What a game tells the kit of its notation. `Kind` names its statements: "armour", "totals". */
export interface Grammar<Kind extends string = string> {
  /** Moves past one name or keyword. Small words such as "and" and "with" do not count. */
  knows: Knows;
  /** What a misspelt word may have been meant for. */
  suggest: (words: string) => string[];
  /** Words, in lower case, whose full stop ends nothing: "hvy". */
  abbreviations?: ReadonlySet<string>;
  /**
   * The kind of statement that starts here, if one does. It is asked at the start of each item
   * outside brackets, with the kind so far. Words that it moves past are the statement's heading.
   */
  opens?(cursor: Cursor, within: Kind | undefined): Kind | undefined;
}

/** A sentence, a paragraph, or what stands under a heading. No phrase reaches out of one. */
export interface Statement<Kind extends string = string> extends Extent {
  /** Undefined for a plain list of items. */
  kind: Kind | undefined;
  /** The index of the token after its heading. */
  body: number;
}

export interface Block<Kind extends string = string> {
  /** Over the statements' tokens. Those of remarks are not among them. */
  cursor: Cursor;
  statements: Statement<Kind>[];
  remarks: Span[];
  suggest: Grammar['suggest'];
}

function withoutAbbreviationStops(
  tokens: readonly Token[],
  abbreviations: ReadonlySet<string> = new Set(),
): Token[] {
  return tokens.filter((token, index) => {
    const before = tokens[index - 1];
    const short = before?.kind === 'word' && abbreviations.has(before.text);
    return !(short && isMark(token, '.') && token.gap === 'none');
  });
}

/** The stops of "V.M.G. front" end nothing. */
function followsSentence({ tokens, at }: Cursor): boolean {
  const initial = tokens[at - 2]?.text.length === 1 && isMark(tokens[at - 3], '.');
  return isMark(tokens[at - 1], '.!?') && tokens[at]?.gap !== 'none' && !initial;
}

function splitStatements<Kind extends string>(
  cursor: Cursor,
  grammar: Grammar<Kind>,
): Statement<Kind>[] {
  const statements: Statement<Kind>[] = [];
  let depth = 0;
  while (cursor.token) {
    const { at, token } = cursor;
    const open = statements.at(-1);
    if (token.gap === 'paragraph' || token.gap === 'bullet') depth = 0;
    // A heading keeps its list, even across a blank line.
    const waiting = open?.body === at;
    const apart = token.gap === 'paragraph' || (depth === 0 && followsSentence(cursor));
    const ended = !open || (apart && !waiting);
    const startsItem =
      ended ||
      startsLine(token) ||
      cursor.afterTab ||
      isMark(cursor.tokens[at - 1], ',;.:|)') ||
      isMark(cursor.tokens[at + 1], ':');
    const kind =
      depth === 0 && startsItem
        ? cursor.attempt(() => grammar.opens?.(cursor, ended ? undefined : open.kind))
        : undefined;
    if (ended || kind) statements.push({ kind, from: at, body: cursor.at, to: at });
    if (cursor.at === at) {
      if (isMark(token, '([')) depth++;
      if (isMark(token, ')]')) depth = Math.max(0, depth - 1);
      cursor.at++;
    }
    (statements.at(-1) as Statement<Kind>).to = cursor.at;
  }
  return statements;
}

/** Splits a block, from a cursor's place on, into statements and remarks. Nothing is read yet. */
export function splitBlock<Kind extends string>(from: Cursor, grammar: Grammar<Kind>): Block<Kind> {
  const { abbreviations, knows, suggest } = grammar;
  const tokens = withoutAbbreviationStops(from.tokens.slice(from.at), abbreviations);
  const { cursor, prose } = splitProse(new Cursor(from.text, tokens), knows);
  return { cursor, statements: splitStatements(cursor, grammar), remarks: prose, suggest };
}
