import type { Cursor, Extent } from '@/core/notation/cursor';
import type { Span } from '@/core/notation/reader';
import { spanOf, startsLine, type Token } from '@/core/notation/tokens';
import { census, isLabel, isPart, isPerformance, judge, stageAfter } from './judge';
import type { Stage, Verdict } from './judge';
import { extentOf, is, isJoint, type Term } from './term';

// A block lists its parts, then its armour, then its performance and totals, and a post has remarks
// and variants round those. Each sentence is judged to be one or the other before any is read.

/** Cuts terms into sentences and lines. A line that is plainly wrapped stays with the last. */
function sentencesOf(terms: Term[], { text, tokens }: Cursor): Term[][] {
  const sentences: Term[][] = [];
  terms.forEach((term, index) => {
    const before = terms[index - 1];
    const lowerCase = /\p{Ll}/u.test(text.charAt(tokens[term.from]?.start ?? 0));
    const wrapped = lowerCase || (is(before, 'joint') && !isJoint(before, 'close'));
    const apart = term.opens === 'item' || (term.depth === 0 && term.opens && !wrapped);
    const ended = isJoint(before, 'stop') && term.depth === 0 && !isJoint(term, 'stop');
    if (!before || apart || ended) sentences.push([]);
    sentences.at(-1)?.push(term);
  });
  return sentences;
}

interface Judged {
  sentence: Term[];
  verdict: Verdict;
  /** The stage that it was judged at. */
  stage: Stage;
}

const isAside = ({ verdict }: Judged) => verdict === 'remark' || verdict === 'variant';

/** A remark runs on over a wrapped line, and a variant to the price that ends its line. */
function runsOn(last: Judged, sentence: Term[]): boolean {
  const [first] = sentence;
  if (!isAside(last) || is(first, 'heading', 'armour', 'hull', 'setting')) return false;
  if (!first?.opens) return last.verdict === 'variant' && !sentence.some(isPerformance);
  const unfinished = first.opens === 'line' && !isJoint(last.sentence.at(-1), 'stop');
  return unfinished && last.stage !== 'parts' && !is(first, 'figure');
}

function judgeAll(terms: Term[], cursor: Cursor): Judged[] {
  const judged: Judged[] = [];
  const seen = new Set<string>();
  let stage: Stage = 'parts';
  for (const sentence of sentencesOf(terms, cursor)) {
    const last = judged.at(-1);
    const own: Verdict = last ? judge(sentence, stage, cursor) : 'statement';
    const next: Judged = {
      sentence,
      stage,
      verdict: last && runsOn(last, sentence) ? last.verdict : own,
    };
    for (const term of isAside(next) ? [] : sentence)
      seen.add(isPerformance(term) ? 'performance' : term.kind);
    judged.push(next);
    stage = stageAfter(sentence, next.verdict, stage, seen);
  }
  return judged;
}

/** Whether a remark may have been meant to add a part: it stands among the statements, or says "it has" or "I". */
function mayAddPart(
  { sentence, verdict, stage }: Judged,
  amongStatements: boolean,
  cursor: Cursor,
): boolean {
  const { has, parts, opinion, strange } = census(sentence, cursor);
  if (parts === 0 || stage === 'notes' || isLabel(sentence[0])) return false;
  const claims = (has('heading') || strange.includes('i')) && has('weapon');
  return amongStatements || (claims && !opinion && verdict === 'remark');
}

export interface Statements {
  terms: Term[];
  afterthoughts: Extent[];
  remarks: Span[];
  /** Those remarks that may have been meant to add a part. */
  doubtful: Span[];
}

/** Takes the remarks and variants out of a block's terms. */
export function statementsOf(terms: Term[], cursor: Cursor): Statements {
  const { tokens } = cursor;
  const judged = judgeAll(terms, cursor);
  const result: Statements = { terms: [], afterthoughts: [], remarks: [], doubtful: [] };
  const end = judged.findLastIndex(
    (each) =>
      !isAside(each) && each.sentence.some((term) => isPart(term) || is(term, 'points', 'figure')),
  );
  judged.forEach((each, index) => {
    const before = judged[index - 1];
    const extent = extentOf(each.sentence);
    if (each.verdict === 'afterthought') result.afterthoughts.push(extent);
    if (!before || !isAside(each)) return void result.terms.push(...each.sentence);
    // Small words before a sentence's first term are part of it.
    const floor = extentOf(before.sentence).to;
    while (extent.from > floor && !startsLine(tokens[extent.from] as Token)) extent.from--;
    const span = spanOf(tokens.slice(extent.from, extent.to));
    const open = isAside(before) && result.remarks.at(-1);
    if (open) open.end = span.end;
    else result.remarks.push({ ...span });
    if (mayAddPart(each, index < end, cursor)) result.doubtful.push(span);
  });
  return result;
}
