import { playDuel, type Duel } from '@/core/duel';
import { freeName } from '@/core/fight/roster';
import type { Progress } from '@/core/job';
import { range } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { carWarsDuel, USUAL_RANGE, USUAL_SPEED } from '@/games/car-wars/kinds/duel';
import type { CarWars } from '@/games/car-wars/kinds/rule-set';
import { OFFERS, type Brief, type Contender } from './brief';
import { drawingBoard, type Candidate } from './drawing-board';
import { whyItWorks } from './explain';
import { bindingLimit, plainestSketches } from './limit';

const SAMPLE = 5;
const A_GENERATION = 120;
/** The generations after which early offers are shown, and the duels that each has had. */
const PREVIEWS = [3, 12];
const PREVIEW_DUELS = 12;
/** Each stage sketches in the schools that won the last, then tries the best ideas of each. */
const STAGES = [
  { generations: 45, schools: 14, ideas: 3, duels: 28 },
  { generations: 35, schools: 4, ideas: 9, duels: 28 },
];
const SEMI_FINAL = { ideas: 7, each: 3, duels: 72 };
/** The final's seeds are fresh, so that earlier luck does not flatter a chance. */
const FINAL_DUELS = 300;
const SEEDS_A_ROUND = 1000;
const FIRST_SEED = 1_000_000;

export interface Offer extends Contender {
  wins: number;
  duels: number;
  why: string;
}

export interface Answer {
  /** Best first. */
  offers: Offer[];
  /** Why there are none. */
  limit?: string;
}

interface Tried extends Candidate {
  duels: number;
  /** What finished the opponent, in each duel that it won. */
  kills: string[];
}

/** The circling duel by which designs are ranked. */
export function duelBetween(first: Contender, second: Contender): Duel<CarWars, number> {
  const speed = USUAL_SPEED;
  return {
    duellists: [
      { ...first, speed },
      { ...second, speed },
    ],
    range: USUAL_RANGE,
    approach: 'circling',
  };
}

/** Every candidate in a round meets the same dice. */
function tried(brief: Brief, candidate: Candidate, least: number, round: number): Tried {
  const each = Math.ceil(least / brief.opponents.length);
  const kills = brief.opponents.flatMap((opponent, index) => {
    const duel = duelBetween({ game: brief.kind, design: candidate.design }, opponent);
    const first = FIRST_SEED + round * SEEDS_A_ROUND + index * each;
    return range(first, first + each - 1)
      .map((seed) => playDuel(carWarsDuel, duel, seed))
      .flatMap(({ winner, cause }) => (winner === 0 ? cause : []));
  });
  return { ...candidate, duels: each * brief.opponents.length, kills };
}

function byIdea<Item extends Candidate>(ranked: readonly Item[]): Item[][] {
  return [...groupBy(ranked, ({ idea }) => idea.name).values()];
}

/**
 * The best few designs of the best ideas, with no more than two in five of one category while others remain.
 * Where ideas are short, as they are with little money, other designs make up the five.
 */
function shortlist<Item extends Candidate>(
  ranked: readonly Item[],
  ideas: number,
  each: number,
): Item[] {
  const groups = byIdea(ranked);
  const categories = groupBy(groups, ([best]) => best?.idea.category);
  const samey = [...categories.values()].flatMap((alike) => alike.slice(Math.floor(ideas * 0.4)));
  const chosen = [
    ...groups.filter((group) => !samey.includes(group)),
    ...groups.filter((group) => samey.includes(group)),
  ]
    .slice(0, ideas)
    .flatMap((group) => group.slice(0, each));
  const others = ranked.filter((item) => !chosen.includes(item));
  return [...chosen, ...others.slice(0, Math.max(0, OFFERS - chosen.length))];
}

function byWins(field: readonly Tried[]): Tried[] {
  return field.toSorted((a, b) => b.kills.length - a.kills.length || b.estimate - a.estimate);
}

function answerFrom({ kind: game }: Brief, field: readonly Tried[]): Answer {
  const offers: Offer[] = [];
  for (const { design, idea, duels, kills } of byWins(shortlist(byWins(field), OFFERS, 1))) {
    const taken = offers.map((offer) => offer.design.name);
    const name = freeName(`${idea.name} ${game}`, taken);
    const causes = [...groupBy(kills, (cause) => cause).values()];
    const why = whyItWorks(design, causes.sort((a, b) => b.length - a.length)[0]?.[0]);
    offers.push({ game, design: { ...design, name }, wins: kills.length, duels, why });
  }
  return { offers };
}

/** Designs to a brief: sketches and duels by turns, then a final. */
export function* search(brief: Brief): Generator<Progress<Answer>, Answer> {
  const board = drawingBoard(brief);
  const plainest = plainestSketches(board.choices);
  // A sample is start enough, unless the limits are so tight that none of it fits.
  plainest.filter((_, index) => index % SAMPLE === 0).forEach(board.consider);
  if (board.schools().length === 0) plainest.forEach(board.consider);
  if (board.schools().length === 0) return { offers: [], limit: bindingLimit(brief) };

  let result: Answer = { offers: [] };
  let [part, round] = [0, 0];
  const progress = (share: number) => ({ done: (part + share) / (2 * STAGES.length + 2), result });
  const byEstimate = () =>
    board
      .schools()
      .flat()
      .sort((a, b) => b.estimate - a.estimate);

  function* heat(entrants: readonly Candidate[], duels: number) {
    const field: Tried[] = [];
    round++;
    // A winner of the last heat may be entered again as a leader.
    const unique = [...new Map(entrants.map((each) => [each.design, each])).values()];
    for (const entrant of unique) {
      yield progress(field.length / unique.length);
      field.push(tried(brief, entrant, duels, round));
    }
    part++;
    result = answerFrom(brief, field);
    return byWins(field);
  }

  let ranked: Tried[] | undefined;
  for (const { generations, schools, ideas, duels } of STAGES) {
    const winners = ranked && [...new Set(ranked.map(({ school }) => school))].slice(0, schools);
    for (let generation = 1; generation <= generations; generation++) {
      board.vary(A_GENERATION, board.schools(winners));
      if (!ranked && PREVIEWS.includes(generation)) {
        const early = shortlist(byEstimate(), OFFERS, 1);
        const field = early.map((each) => tried(brief, each, PREVIEW_DUELS, round));
        result = answerFrom(brief, field);
      }
      if (result.offers.length > 0) yield progress(generation / generations);
    }
    part++;
    const best = board
      .schools(winners)
      .slice(0, schools)
      .flatMap((school) => byIdea(school).slice(0, ideas))
      .flatMap((designs) => designs.slice(0, 1));
    const others = shortlist(ranked ?? byEstimate(), SEMI_FINAL.ideas, 1);
    ranked = yield* heat([...best, ...others], duels);
  }
  const finalists = yield* heat(
    shortlist(ranked ?? [], SEMI_FINAL.ideas, SEMI_FINAL.each),
    SEMI_FINAL.duels,
  );
  yield* heat(shortlist(finalists, OFFERS, 1), FINAL_DUELS);
  return result;
}
