import {
  readBlock,
  type Attempt,
  type BlockDraft,
  type Source,
  type Statement,
} from './block-draft';
import { Cursor } from './cursor';
import { followsStop, sortWords, type Knows } from './passages';
import { readProse } from './prose';
import type { Reading } from './reader';
import { asWritten, isMark, startsLine, type Token } from './tokens';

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
    const apart = token.gap === 'paragraph' || (depth === 0 && followsStop(cursor.tokens, at));
    const ended = !open || (apart && !waiting);
    const startsItem =
      ended ||
      startsLine(token) ||
      cursor.afterTab ||
      cursor.follows(',;.:|)') ||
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

/** Reads a block from a cursor's place on. `read` is given its statements, and none of its prose. */
export function readStatements<Design, Kind extends string>(
  { text, tokens: typed, at }: Cursor,
  grammar: Grammar<Kind>,
  read: (source: Source<Kind>) => Attempt<Design, Kind>,
): Reading<Design> {
  const { abbreviations, knows, suggest } = grammar;
  const all = new Cursor(text, asWritten(text, typed.slice(at), abbreviations));
  return readProse(all, sortWords(all, knows), false, (passages) => {
    const tokens = passages.flatMap(({ kind, words }) =>
      words
        .flatMap(({ from, to }) => all.tokens.slice(from, to))
        .map((token, index): Token =>
          kind === 'list' || index ? token : { ...token, gap: 'bullet' },
        ),
    );
    const cursor = new Cursor(text, tokens);
    return readBlock({ cursor, statements: splitStatements(cursor, grammar), suggest }, read);
  });
}

/** Reads the item that starts at `from` and says so, or says that there is none. The loop then goes back. */
export type ItemReader<Draft> = (draft: Draft, cursor: Cursor, from: number) => boolean;

/** One reader out of several: the first that takes the words has them. */
export function anyOf<Draft>(...readers: ItemReader<Draft>[]): ItemReader<Draft> {
  return (draft, cursor, from) =>
    readers.some((read) => cursor.attempt(() => read(draft, cursor, from)));
}

/**
 * The item loop. No reader can see past the end of its statement.
 * `stray` must move past the words that `read` does not take.
 */
export function readItems<Design, Kind extends string, Draft extends BlockDraft<Design, Kind>>(
  draft: Draft & BlockDraft<Design, Kind>,
  read: ItemReader<Draft>,
  stray: (draft: Draft, cursor: Cursor, from: number) => void,
): void {
  const { cursor } = draft;
  for (const { kind, body, to } of draft.statements) {
    draft.under = kind;
    cursor.within({ from: body, to }, () => {
      while (!cursor.done) {
        const from = cursor.at;
        if (!cursor.attempt(() => read(draft, cursor, from))) stray(draft, cursor, from);
      }
    });
  }
}
