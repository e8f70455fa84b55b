import { Refusal } from '../refusal';
import type { Cursor } from './cursor';
import { passagesOf, type Passage, type Word } from './passages';
import { totalsAgree, type Reading, type Span, type Unknown } from './reader';
import { spanOf } from './tokens';

// A list has a grammar, and English has none that we can finish. So a sentence is given to the list
// grammar or left out, and either way it is highlighted unless the printed totals bear that out.

/** Each is a whole reading of the block. Four sentences are tried in every way. */
const MOST_TRIES = 16;

const READ =
  'This is a sentence, and no printed total bears out how it was read. Check what it bought.';
const LEFT_OUT = 'This is taken as a remark, so it buys and changes nothing.';
const FREE = `${LEFT_OUT} Totals cannot show where a part is, or whose.`;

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

/** Whether the totals agree, and one of them is a price, which hardly a part escapes. */
function bearsOut<Design>(reading: Reading<Design>): boolean {
  const priced = reading.audit(reading.design).some(({ price }) => price);
  return priced && totalsAgree(reading);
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
  const attempt = (changed: Passage[]) => {
    const taken = passages.filter((passage) => passage.read !== changed.includes(passage));
    return { taken: new Set(taken), reading: read(taken) };
  };
  let best = attempt([]);
  const sentences = passages.slice(1).filter(({ kind }) => kind === 'sentence');
  const printed = () => best.reading.audit(best.reading.design).some(({ price }) => price);
  for (const changed of sentences[0] && printed() ? changesTo(sentences) : []) {
    if (bearsOut(best.reading)) break;
    try {
      const other = attempt(changed);
      if (bearsOut(other.reading)) best = other;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
    }
  }

  const { taken, reading } = best;
  const sure = passages.some(({ kind }) => kind !== 'list') && bearsOut(reading);
  const prose: Span[] = [];
  const doubts: Unknown<Design>[] = [];
  passages.forEach((passage, index) => {
    const { kind, names, free, from, to } = passage;
    const span = spanOf(cursor.tokens.slice(from, to));
    const doubt = (message: string) => doubts.push({ ...span, message, suggestions: [] });
    if (taken.has(passage)) return kind === 'sentence' && !sure && doubt(READ);
    if (names && (!sure || free)) doubt(sure ? FREE : LEFT_OUT);
    const open = taken.has(passages[index - 1] as Passage) ? undefined : prose.at(-1);
    if (open) open.end = span.end;
    else prose.push(span);
  });
  const unknown = [...reading.unknown, ...doubts].sort((a, b) => a.start - b.start);
  return { ...reading, prose, unknown };
}
