import { ignoreRefusal } from '../refusal';
import type { Cursor } from './cursor';
import { followsStop, passagesOf, type Passage, type Word } from './passages';
import { totalsAgree, totalsIn, type Reading } from './reader';
import { isMark, spanOf, startsLine, type Span, type Token } from './tokens';

// A list has a grammar, and English has none that we can finish. So a sentence is given to the list
// grammar or left out, and either way it is highlighted unless the printed totals bear that out.

/** Each is a whole reading of the block. Four sentences are tried in every way. */
const MOST_TRIES = 16;

const READ =
  'This is not a plain list, and no printed total bears out how it was read. Check what it bought.';
const LEFT_OUT = 'This is taken as a remark, so it buys and changes nothing.';
const FREE = `${LEFT_OUT} Totals cannot show what costs nothing, such as where a part is.`;
const UNDER_TITLE = 'This is bought, though its title is in doubt. Check that the design has it.';

/** The sets of sentences to take the other way, the smallest first. */
function* changesTo(sentences: Passage[]): Generator<Passage[]> {
  const sets: Passage[][] = [[]];
  for (const set of sets) {
    for (const next of sentences.slice(sentences.indexOf(set.at(-1) as Passage) + 1)) {
      if (sets.push([...set, next]) > MOST_TRIES) return;
      yield [...set, next];
    }
  }
}

/** Only a price can bear a sentence out: too many parts weigh nothing, and take no tubes. */
const isPriced = <Design>(reading: Reading<Design>) => totalsIn(reading).some(({ price }) => price);
const bearsOut = <Design>(reading: Reading<Design>) => isPriced(reading) && totalsAgree(reading);

/** What a colon introduces: the rest of its line or sentence, or else the lines that follow it. */
function listAfter(tokens: readonly Token[], colon: number): Span {
  const ends = (at: number, token = tokens[at]) =>
    !token ||
    isMark(token, ':') ||
    followsStop(tokens, at) ||
    token.gap === 'paragraph' ||
    (startsLine(token) && !isMark(tokens[at - 1], ',') && !startsLine(tokens[colon + 1] as Token));
  let end = colon + 2;
  while (!ends(end)) end++;
  return spanOf(tokens.slice(colon + 1, end));
}

/** A highlighted title puts in doubt all that was bought under it: "Goodies: laser, radar". */
function underDoubtfulTitles({ tokens }: Cursor, { bought, unknown }: Reading<unknown>): Span[] {
  const isMarked = (span: Span) =>
    unknown.some(({ start, end }) => start < span.end && span.start < end);
  return tokens.flatMap((token, at) => {
    const title = isMark(token, ':') && tokens[at - (isMark(tokens[at - 1], ')') ? 2 : 1)];
    if (!title || !isMarked(title)) return [];
    const list = listAfter(tokens, at);
    const under = bought.filter(
      (span) => span.end > list.start && span.end <= list.end && !isMarked(span),
    );
    return under[0] ? { start: under[0].start, end: Math.max(...under.map(({ end }) => end)) } : [];
  });
}

/**
 * Has `read` make a reading of a block's lists, with those sentences that bring it to its printed
 * totals. The rest become its prose.
 */
export function readProse<Design>(
  cursor: Cursor,
  words: readonly Word[],
  resolves: boolean,
  read: (passages: Passage[]) => Reading<Design>,
): Reading<Design> {
  const passages = passagesOf(cursor, words, resolves);
  const usual = passages.filter((passage) => passage.read);
  const sentences = passages.filter(({ kind }) => kind === 'sentence');
  /** The reading of some passages, if it comes to the printed price. */
  const tried = (taken: Passage[]) => {
    try {
      const reading = read(taken);
      return bearsOut(reading) ? { taken, reading } : undefined;
    } catch (failure) {
      return ignoreRefusal(failure);
    }
  };

  const first = { taken: usual, reading: read(usual) };

  /** The reading that changes the fewest sentences, and comes to the printed price. */
  function borneOut() {
    if (passages.every(({ kind }) => kind === 'list') || !isPriced(first.reading)) return undefined;
    if (totalsAgree(first.reading)) return first;
    for (const changed of changesTo(sentences.filter((sentence) => sentence !== passages[0]))) {
      const other = tried(passages.filter((passage) => passage.read !== changed.includes(passage)));
      // Leaving out the totals that disagree is no way to agree with them.
      if (other && totalsIn(other.reading).length >= totalsIn(first.reading).length) return other;
    }
  }

  const sure = borneOut();
  const { reading } = sure ?? first;
  const taken = new Set((sure ?? first).taken);

  /** Whether taking a sentence the other way would change the design, and yet not its price. */
  const isFree = (sentence: Passage) => {
    if (sentences.indexOf(sentence) >= MOST_TRIES) return true;
    const other = tried(passages.filter((each) => taken.has(each) !== (each === sentence)));
    return other && JSON.stringify(other.reading.design) !== JSON.stringify(reading.design);
  };
  const prose: Span[] = [];
  const unknown = [...reading.unknown];
  const doubt = (span: Span, message: string) =>
    unknown.push({ ...span, message, suggestions: [] });
  if (unknown[0] && !bearsOut(reading))
    for (const span of underDoubtfulTitles(cursor, reading)) doubt(span, UNDER_TITLE);
  passages.forEach((passage, index) => {
    const { kind, names, free, from, to } = passage;
    const span = spanOf(cursor.tokens.slice(from, to));
    if (taken.has(passage)) {
      if (kind === 'sentence' && (!sure || isFree(passage))) doubt(span, READ);
      return;
    }
    if (names && (!sure || free || (kind === 'sentence' && isFree(passage))))
      doubt(span, sure ? FREE : LEFT_OUT);
    const open = taken.has(passages[index - 1] as Passage) ? undefined : prose.at(-1);
    if (open) open.end = span.end;
    else prose.push(span);
  });
  return { ...reading, prose, unknown: unknown.sort((a, b) => a.start - b.start) };
}
