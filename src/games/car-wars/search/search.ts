import { firstsBy } from '@/core/best';
import type { Duel, Match } from '@/core/duel';
import { merged, outcomesOf, winsOf, type Scorecard } from '@/core/duel-odds';
import { freeName } from '@/core/fight/roster';
import { capitalised } from '@/core/format';
import type { Progress, Share } from '@/core/job';
import { playTrials, type Batch } from '@/core/trials';
import { USUAL_RANGE, USUAL_SPEED } from '@/games/car-wars/kinds/duel';
import { OFFERS, stylesOf, type Brief, type SearchEntrant } from './brief';
import { drawingBoard, type Candidate, type DrawingBoard } from './drawing-board';
import { whyItWorks, whyUnspent } from './explain';
import { FIGHTING_STYLES, type StyleId } from './kit';
import { bindingLimit } from './limit';

export const ARENA = 'open-floor';

const A_GENERATION = 120;
/**
 * Each stage sketches in the schools that did best in the last. The best `ideas` of each school
 * shoot it out, and the winners are driven against the last stage's `survivors`. All the styles
 * share the generations and the schools.
 */
const STAGES = [
  { generations: 80, schools: 45, ideas: 4, survivors: 0, duels: 10 },
  { generations: 50, schools: 15, ideas: 6, survivors: 15, duels: 20 },
];
const SHOOTING_DUELS = 12;
const MOST_ALIKE = 3;
const FINAL = { survivors: 10, duels: 60 };
/** These give the shares won. They choose and order nothing, so luck flatters no share. */
const PROOF_DUELS = 100;
const SEEDS_A_ROUND = 1000;
const FIRST_SEED = 1_000_000;
/** The share of the progress bar for a round of each. */
const TIME = { sketching: 0.05, shooting: 0.02, driving: 0.215 };

export interface Offer extends SearchEntrant {
  style: StyleId;
  why: string;
  /** Why it leaves money, if it does. An early offer may yet spend it. */
  unspent?: string;
  /** Only once the offers and their order are settled. */
  record?: { wins: number; duels: number };
}

export interface Answer {
  /** Best first. */
  offers: Offer[];
  /** Why there are none. */
  limit?: string;
}

function matchOf(own: SearchEntrant, opponent: SearchEntrant, approach?: Duel['approach']): Match {
  if (!approach) return { duellists: [own, opponent], arena: ARENA };
  const atSpeed = (entrant: SearchEntrant) => ({ ...entrant, speed: USUAL_SPEED });
  return { duellists: [atSpeed(own), atSpeed(opponent)], range: USUAL_RANGE, approach };
}

const textOf = ({ design }: Candidate) => JSON.stringify(design);
const sortOf = ({ style, idea }: Candidate) => style + idea;

/** The best few, in order. Each style has a place first, and then each main weapon in a style. */
function shortlist(ranked: readonly Candidate[], count: number): Candidate[] {
  const unlike = firstsBy(ranked, textOf);
  const claims = new Set([
    ...firstsBy(unlike, ({ style }) => style),
    ...firstsBy(unlike, sortOf),
    ...unlike,
  ]);
  const chosen = [...claims].slice(0, count);
  return unlike.filter((each) => chosen.includes(each));
}

/** The best of each school. A shooting match has its pet weapons, so none may stand for many. */
function champions(ranked: readonly Candidate[]): Candidate[] {
  const chosen: Candidate[] = [];
  for (const each of ranked) {
    const alike = chosen.filter((other) => sortOf(other) === sortOf(each));
    if (alike.length < MOST_ALIKE && chosen.every(({ school }) => school !== each.school))
      chosen.push(each);
  }
  return chosen;
}

function answerFrom(brief: Brief, chosen: readonly Candidate[], proofs: Scorecard[] = []): Answer {
  const offers: Offer[] = [];
  for (const [at, { design, style, idea }] of chosen.entries()) {
    const taken = offers.map((offer) => offer.design.name);
    const proof = proofs[at];
    offers.push({
      game: brief.kind,
      design: { ...design, name: freeName(`${capitalised(style)} with ${idea}`, taken) },
      style,
      why: whyItWorks(design, proof && outcomesOf(proof, 0)[0]?.cause),
      unspent: proof && whyUnspent(brief, design),
      record: proof && { wins: winsOf(proof, 0), duels: proof.duels },
    });
  }
  return { offers };
}

/** Designs to a brief. An `effort` under 1 sketches and duels that much less. */
export async function* search(
  brief: Brief,
  share: Share<Batch, Scorecard>,
  effort = 1,
): AsyncGenerator<Progress<Answer>, Answer> {
  const { kind: game, opponents } = brief;
  const boards: DrawingBoard[] = [];
  const driven = new Map<Candidate, Scorecard>();
  const recordOf = (each: Candidate) => driven.get(each) ?? merged([]);
  let result: Answer = { offers: [] };
  let [done, round] = [0, 0];

  const offer = (ranked: readonly Candidate[]) => answerFrom(brief, shortlist(ranked, OFFERS));
  const sketched = () =>
    boards.flatMap((board) => board.schools().flat()).sort((a, b) => b.estimate - a.estimate);

  /** Everyone in a round meets the same dice, which no other round uses. */
  async function* play(field: readonly Candidate[], kind: 'shooting' | 'driving', least: number) {
    const from = FIRST_SEED + SEEDS_A_ROUND * round++;
    const matches = field.flatMap(({ design, style }) => {
      const approach = kind === 'shooting' ? FIGHTING_STYLES[style].approach : undefined;
      return opponents.map((other) => ({ ...matchOf({ game, design }, other, approach), from }));
    });
    const duels = Math.max(1, Math.round((effort * least) / opponents.length));
    let played: Scorecard[] = [];
    for await (const step of playTrials({ matches, duels }, share)) {
      played = step.result;
      yield { done: done + TIME[kind] * step.done, result };
    }
    done += TIME[kind];
    return field.map(() => merged(played.splice(0, opponents.length)));
  }

  /** Ranks by every driven duel so far. A short record counts for less. */
  async function* heat(entrants: readonly Candidate[], duels: number) {
    const field = firstsBy(entrants, textOf);
    const scorecards = yield* play(field, 'driving', duels);
    for (const [at, each] of field.entries()) {
      driven.set(each, merged([recordOf(each), scorecards[at] as Scorecard]));
    }
    const merit = (each: Candidate) => (winsOf(recordOf(each), 0) + 2) / (recordOf(each).duels + 4);
    const ranked = field.sort((a, b) => merit(b) - merit(a) || b.estimate - a.estimate);
    result = offer(ranked);
    return ranked;
  }

  for (const style of stylesOf(brief)) {
    const board = drawingBoard(brief, style);
    const isEmpty = board.schools().length === 0;
    // The first style asks least, so if it finds nothing none will. Kept parts may suit another.
    if (isEmpty && boards.length === 0 && !brief.keep) break;
    if (isEmpty) continue;
    boards.push(board);
    board.vary(A_GENERATION, board.schools());
    yield { done, result: (result = offer(sketched())) };
  }
  if (boards.length === 0) return { offers: [], limit: bindingLimit(brief) };

  let ranked: Candidate[] = [];
  for (const { generations, schools, ideas, survivors, duels } of STAGES) {
    const each = (count: number) => Math.ceil((effort * count) / boards.length);
    const schoolsOf = (board: DrawingBoard) => {
      const all = board.schools();
      const placed = firstsBy(ranked, ({ school }) => school).flatMap(({ school }) =>
        all.filter(([best]) => best?.school === school),
      );
      return ranked.length > 0 ? placed.slice(0, each(schools)) : all;
    };
    for (let generation = 0; generation < each(generations); generation++) {
      for (const board of boards) board.vary(A_GENERATION, schoolsOf(board));
      if (ranked.length === 0) result = offer(sketched());
      yield { done: (done += TIME.sketching / each(generations)), result };
    }

    const hopefuls = boards
      .flatMap((board) => schoolsOf(board).slice(0, each(schools)))
      .flatMap((school) => firstsBy(school, ({ idea }) => idea).slice(0, ideas));
    const shot = yield* play(hopefuls, 'shooting', SHOOTING_DUELS);
    const hitsOf = (hopeful: Candidate) => winsOf(shot[hopefuls.indexOf(hopeful)] as Scorecard, 0);
    const stayers = shortlist(ranked, Math.ceil(effort * survivors));
    const newcomers = hopefuls
      .filter((hopeful) => !stayers.includes(hopeful))
      .sort((a, b) => hitsOf(b) - hitsOf(a));
    const entrants = [...stayers, ...champions(newcomers)];
    // Tight limits leave few schools.
    ranked = yield* heat([...entrants, ...shortlist(sketched(), OFFERS)], duels);
  }

  const chosen = shortlist(yield* heat(shortlist(ranked, FINAL.survivors), FINAL.duels), OFFERS);
  return answerFrom(brief, chosen, yield* play(chosen, 'driving', PROOF_DUELS));
}
