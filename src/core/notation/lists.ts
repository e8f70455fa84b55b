import { BlockDraft, readBlock, type Source, type Where } from './block-draft';
import { Cursor, type Extent } from './cursor';
import { followsStop, sortWords, type Knows } from './passages';
import { readProse } from './prose';
import type { Reading } from './reader';
import { asWritten, isMark, startsLine, type Token } from './tokens';

// Reads a block that is a plain list, whose items are bought as they are met.

/** A list part-way read. `Heading` names what its items may stand under: "weapons", "perks". */
export class ListDraft<Design, Heading = never> extends BlockDraft<Design> {
  /** What the item in hand stands under. */
  under: Heading | undefined;
  /** What the text has spoken of, if only to say that there is none. */
  readonly settled: Set<string> = new Set();

  /** Whether these are the first words to settle something. Any later ones are highlighted. */
  settles(where: Where, topic: string, ifTwice: string): boolean {
    const again = this.settled.has(topic);
    if (again) this.reject(where, ifTwice);
    this.settled.add(topic);
    return !again;
  }

  /** Reads the notes in a part's brackets, if any open here. What `note` leaves is highlighted. */
  readBrackets(note: () => boolean): boolean {
    const { cursor } = this;
    if (!cursor.mark('([')) return false;
    while (!cursor.done && !cursor.mark(')]')) {
      const from = cursor.at;
      if (cursor.mark(',;') || cursor.attempt(note)) continue;
      // A bracket that was never closed.
      if (cursor.endsAt('.')) break;
      cursor.skipItem(() => cursor.mark(']'));
      this.reject(from);
    }
    return true;
  }
}

/** Reads the item that starts at `from` and says so, or says that there is none. */
export type ItemReader<Draft> = (draft: Draft, cursor: Cursor, from: number) => boolean;

/** What a game tells the kit of its words. */
export interface Vocabulary<Heading = never> extends Pick<Source, 'suggest'> {
  /** Small words such as "and" and "with" do not count. */
  knows: Knows;
  /** Words, in lower case, whose full stop ends nothing: "hvy". */
  abbreviations?: ReadonlySet<string>;
  /** Moves past a heading. It is asked at the start of each item outside brackets. */
  heading?: (cursor: Cursor) => Heading | undefined;
}

/** How a game makes a design of a list. */
interface Grammar<Design, Draft> {
  start: (source: Source) => Draft;
  /** The first that takes an item's words has them. */
  items: readonly ItemReader<Draft>[];
  /** Moves past words that none of them takes. */
  stray: (draft: Draft, cursor: Cursor, from: number) => void;
  /** The design, with what the text left open filled in. */
  finish: (draft: Draft) => Design;
}

/** A sentence, a paragraph, or what follows a heading. No item reaches out of one. */
interface Statement<Heading> extends Extent {
  under: Heading | undefined;
}

function statementsOf<Heading>(cursor: Cursor, { heading }: Vocabulary<Heading>) {
  const statements: Statement<Heading>[] = [];
  let depth = 0;
  while (cursor.token) {
    const { at, token } = cursor;
    const open = statements.at(-1);
    if (token.gap === 'paragraph' || token.gap === 'bullet') depth = 0;
    // A heading keeps its list, even across a blank line.
    const waiting = open?.from === at;
    const apart = token.gap === 'paragraph' || (depth === 0 && followsStop(cursor.tokens, at));
    const ended = !open || (apart && !waiting);
    const startsItem =
      ended ||
      startsLine(token) ||
      cursor.afterTab ||
      cursor.follows(',;.:|)') ||
      isMark(cursor.tokens[at + 1], ':');
    const under = cursor.first(() => depth === 0 && startsItem && heading?.(cursor));
    if (ended || under) statements.push({ under, from: cursor.at, to: at });
    if (cursor.at === at) {
      if (isMark(token, '([')) depth++;
      if (isMark(token, ')]')) depth = Math.max(0, depth - 1);
      cursor.at++;
    }
    (statements.at(-1) as Statement<Heading>).to = cursor.at;
  }
  return statements;
}

/** Reads a block from a cursor's place on. The grammar is given its lists, and none of its prose. */
export function readList<Design, Heading, Draft extends ListDraft<Design, Heading>>(
  { text, tokens: typed, at }: Cursor,
  vocabulary: Vocabulary<Heading>,
  { start, items, stray, finish }: Grammar<Design, Draft>,
): Reading<Design> {
  const { abbreviations, knows, suggest } = vocabulary;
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
    const statements = statementsOf(cursor, vocabulary);
    return readBlock({ cursor, suggest }, (source) => {
      const draft = start(source);
      for (const statement of statements) {
        draft.under = statement.under;
        cursor.within(statement, () => {
          for (let from = cursor.at; !cursor.done; from = cursor.at) {
            const isRead = items.some((read) => cursor.attempt(() => read(draft, cursor, from)));
            if (!isRead) stray(draft, cursor, from);
          }
        });
      }
      return { draft, design: finish(draft) };
    });
  });
}
