import type { Cursor } from '@/core/notation/cursor';
import { CHATTER } from '@/core/notation/names';
import type { Token } from '@/core/notation/tokens';
import { extentOf, is, isFitting, isJoint, isThing, type Kind, type Term } from './term';

// Tells a sentence of a design from a remark on it or a variant of it, by its words and its place.

export const isPart = (term: Term | undefined): boolean =>
  !is(term, 'unknown', 'body') && (isThing(term) || isFitting(term));
const isPrice = (term: Term) => is(term, 'figure') && term.figure === 'cost';
export const isPerformance = (term: Term): boolean =>
  is(term, 'figure') && /Speed|accel|hc/.test(term.figure);
export const isLabel = (term: Term | undefined): boolean =>
  is(term, 'heading') && term.of !== 'sentence';

/** Words that tell how to change a design, and words that weigh one up or wish for another. */
const CHANGES =
  /^(option|variant|alt|alternat.*|version|(up|down)grade|add|drop|lose|trade|(ex)?change|convert|replace|remove|swap|substitute)s?$/;
const OPINIONS =
  /^(against|good|great|best|better|bad|poor|than|if|would|could|should|might|maybe|think|thought|needs|want(ed)?|wish|beware|doesnt|dont|didnt|cant|never|was|used|had)$/;

interface Census {
  has: (...kinds: Kind[]) => boolean;
  /** The words that are not known. */
  strange: string[];
  parts: number;
  opinion: boolean;
  talk: boolean;
  /** It says where a part is or how many, or that the design has it. */
  definite: boolean;
  titled: boolean;
}

export function census(sentence: Term[], { tokens }: Cursor): Census {
  const has = (...kinds: Kind[]) => sentence.some((term) => is(term, ...kinds));
  const strange = sentence.flatMap((term) =>
    is(term, 'unknown') ? (tokens[term.from] as Token).text : [],
  );
  const asks = tokens[extentOf(sentence).to - 1]?.text === '?';
  const opinion = asks || strange.some((word) => OPINIONS.test(word));
  const parts = sentence.filter(isPart).length;
  return {
    has,
    strange,
    parts,
    opinion,
    talk: opinion || strange.some((word) => CHATTER.has(word)),
    definite: parts > 0 && has('place', 'mount', 'count', 'heading'),
    titled: sentence.slice(0, 8).some((term) => isJoint(term, 'colon', 'dash')),
  };
}

/** How far a block has come. Under `notes` or after `variants`, the words are not its own. */
export type Stage = 'parts' | 'armour' | 'totals' | 'notes' | 'variants';

/** An `afterthought` names parts that may be the design's, or only a remark on it. */
export type Verdict = 'statement' | 'afterthought' | 'remark' | 'variant';

function isVariant(sentence: Term[], stage: Stage, cursor: Cursor): boolean {
  const [first] = sentence;
  const { has, strange, parts, titled } = census(sentence, cursor);
  const opening = census(sentence.slice(0, 6), cursor).strange;
  if ((titled || !isPart(first)) && opening.some((word) => CHANGES.test(word))) return true;
  if (isJoint(first, 'with', 'no') && titled) return true;
  const priced = sentence.some(isPrice) && !has('points');
  if (stage === 'armour')
    return priced && parts > 0 && strange.length > 0 && (titled || !isPart(first));
  const options = is(first, 'heading') && first.of === 'options';
  return (
    stage === 'totals' &&
    (options || (is(first, 'unknown') && titled) || (priced && parts + strange.length > 0))
  );
}

export function judge(sentence: Term[], stage: Stage, cursor: Cursor): Verdict {
  const [first] = sentence;
  const { has, strange, parts, opinion, talk, definite } = census(sentence, cursor);
  if (is(first, 'hull', 'setting') && !talk) return 'statement';
  if (stage === 'variants' || isVariant(sentence, stage, cursor)) return 'variant';
  if (is(first, 'heading') && first.of === 'notes') return 'remark';
  if (stage === 'notes' && !(first?.opens && (isLabel(first) || is(first, 'armour', 'figure'))))
    return 'remark';
  if (isLabel(first) || (has('points') && !opinion)) return 'statement';
  if (opinion) return 'remark';
  if (!strange[0]) return parts > 0 && stage === 'totals' ? 'afterthought' : 'statement';
  if (stage === 'totals') return 'remark';
  // In doubt, words stay in the block, where those not understood are highlighted.
  if (definite || (parts === 0 && has('figure'))) return 'statement';
  if (talk || (first?.opens === 'item' && parts === 0 && stage !== 'parts')) return 'remark';
  const listed = (parts === 0 || isPart(first)) && strange.length < 3;
  const unfinished = !isJoint(sentence.at(-1), 'stop') || parts > strange.length;
  return listed || (stage === 'parts' && unfinished) ? 'statement' : 'remark';
}

export function stageAfter(
  sentence: Term[],
  verdict: Verdict,
  stage: Stage,
  seen: Set<string>,
): Stage {
  const [first] = sentence;
  if (verdict === 'variant') return stage === 'totals' ? 'variants' : stage;
  if (is(first, 'heading') && first.of === 'notes')
    return stage === 'totals' ? 'variants' : 'notes';
  if (verdict === 'remark') return stage;
  // In an itemised list every line has a price, and a labelled one may open with its total.
  const summed = !sentence.some((term) => isThing(term) || is(term, 'armour'));
  const complete = (seen.has('crew') || seen.has('points')) && (summed || seen.has('performance'));
  if (complete && sentence.some((term) => isPrice(term) && term.depth === 0)) return 'totals';
  if (sentence.some((term) => is(term, 'points'))) return stage === 'totals' ? stage : 'armour';
  return isLabel(first) || is(first, 'hull') || stage === 'notes' ? 'parts' : stage;
}
