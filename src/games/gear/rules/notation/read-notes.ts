import { BlockDraft, type Sense } from '@/core/notation/block-draft';
import type { Cursor } from '@/core/notation/cursor';
import { Lexicon } from '@/core/notation/lexicon';
import { isMark } from '@/core/notation/tokens';
import { LONGEST_NAME, tidyName, type NumberSchema } from '@/core/schema';
import type { PilotRow } from '../catalogue';
import { limits, type Gear } from '../schema';
import { KINDS, TRAIT_LISTS, TRAIT_NOUNS, type Kind, type Quality } from '../terms';
import { detailChoices } from '../traits';
import { takesRounds } from '../weapons';
import {
  DETAIL_WORDS,
  firstLabel,
  QUALITY_WORDS,
  ROUND_WORDS,
  SHOT_WORDS,
  TERMS,
  WEAPON_FIGURE_WORDS,
  WEAPON_FIGURES,
  type Heading,
  type Part,
  type PartList,
  type WeaponFigure,
} from './vocabulary';

/** A stat block part-way read. */
export class Draft extends BlockDraft<Gear, Heading> {
  readonly parts: Pick<Gear, PartList> = { weapons: [], perks: [], flaws: [] };
  grade?: PilotRow;
  /** Whether the Threat Value in the text is one of ours, and so not the book's. */
  tvIsEstimate = false;
}

/** What follows a part's name: "6 x2", ": 60", "(front, cost 3)". */
export interface Notes {
  numbers: Partial<Record<'count' | 'rounds' | 'rating' | 'cost' | WeaponFigure, number>>;
  detail?: string;
  qualities: Quality[];
}

export interface CustomKind {
  list: PartList;
  kind?: Kind;
}

const CUSTOM_KINDS = new Lexicon<CustomKind>([
  ...KINDS.map((kind) => [`custom ${kind}`, { list: 'weapons', kind }] as const),
  ['custom weapon', { list: 'weapons' }],
  ...TRAIT_LISTS.map((list) => [`custom ${TRAIT_NOUNS[list]}`, { list }] as const),
]);

const FIRE_ARCS = 'F|FF|T|Rr|forward|fixed forward|turreted';

const SCHEMAS: Record<keyof Notes['numbers'], NumberSchema> = {
  ...limits,
  minSize: limits.size,
  accuracy: limits.modifier,
};
const LABELS = {
  count: 'A count',
  rounds: 'Rounds',
  rating: 'A rating',
  cost: 'A cost',
  ...WEAPON_FIGURES,
};

/** What the brackets ahead say that a custom part is, if they do. */
export function customKind(cursor: Cursor): CustomKind | undefined {
  return cursor.peek(() => (cursor.mark('([') ? cursor.take(CUSTOM_KINDS) : undefined));
}

function countsNextPart(cursor: Cursor): boolean {
  return cursor.peek(
    () =>
      cursor.count() !== undefined &&
      !cursor.startsLine &&
      (cursor.quoted() !== undefined || cursor.take(TERMS)?.type === 'part'),
  );
}

type Figure = [keyof Notes['numbers'], number];

function labelledFigure(cursor: Cursor, part: Part, bracketed: boolean): Figure | undefined {
  if (part.list !== 'weapons') {
    const rating = part.row.rated
      ? (cursor.labelled('rating|R') ?? cursor.measure('rating'))
      : undefined;
    if (rating !== undefined) return ['rating', rating];
    const cost = cursor.labelled('cost|rebate') ?? cursor.measure('point|pt');
    return cost === undefined ? undefined : ['cost', part.list === 'flaws' ? Math.abs(cost) : cost];
  }
  const rounds = cursor.attempt(() => {
    const apart = (cursor.mark(',') || cursor.startsLine) && !bracketed;
    cursor.accept('with|w/');
    // The grenades of "APGL, 3 grenades" may well be thrown by hand.
    const units = apart ? `${SHOT_WORDS}|${part.row.kind}` : ROUND_WORDS;
    return cursor.labelled(units) ?? cursor.measure(units);
  });
  if (rounds !== undefined) return ['rounds', rounds];
  return cursor.attempt(() => {
    const figure = bracketed ? cursor.take(WEAPON_FIGURE_WORDS) : undefined;
    cursor.skip(':=');
    if (figure === 'multiplier') cursor.accept('x');
    const value = cursor.number();
    return figure && value !== undefined ? [figure, value] : undefined;
  });
}

type Meaning = Sense & { figure: Figure[0] };

/** No Gear is likely to carry more of one gun than this. */
const MOST_LIKELY_COUNT = 4;

/** The "x8" of "LAC x8" counts them, unless it is the weapon's damage multiplier. */
function timesFigure(draft: Draft, from: number, part: Part, times: number): Figure {
  if (part.list !== 'weapons' || times !== part.row.multiplier) return ['count', times];
  const count: Meaning = { means: `${times} of them`, figure: 'count' };
  const damage: Meaning = { means: 'its damage', words: `(damage ${times})`, figure: 'multiplier' };
  const likely = times <= MOST_LIKELY_COUNT;
  return [draft.either(from, likely ? [count, damage] : [damage, count]).figure, times];
}

/** "x2", or a number alone: a weapon's rounds or a trait's rating. */
function bareFigure(draft: Draft, part: Part, notes: Notes): Figure | undefined {
  const { cursor } = draft;
  const from = cursor.at;
  const countsNext = countsNextPart(cursor);
  if (cursor.startsLine && countsNext) return undefined;
  const times = cursor.times();
  if (times !== undefined) return timesFigure(draft, from, part, times);
  const wanted =
    part.list === 'weapons' ? takesRounds(part.row) && 'rounds' : part.row.rated && 'rating';
  if (!wanted || notes.numbers[wanted] !== undefined) return undefined;
  const labelled = isMark(cursor.tokens[cursor.at - 1], ':=');
  const value = cursor.number();
  if (value === undefined || (countsNext && cursor.sees('x'))) return undefined;
  if (!countsNext || labelled) return [wanted, value];
  const { own } = draft.either(from, [
    { means: `the ${wanted} of ${part.row.name}`, words: `${value},`, own: true },
    { means: 'the count of the next part', words: `, ${value} x`, own: false },
  ]);
  return own ? [wanted, value] : undefined;
}

/** A facing or mode, or free words for an environment or the like. */
function detail(cursor: Cursor, part: Part, free: boolean): string | undefined {
  if (part.list === 'weapons' || !part.row.appliesTo) return undefined;
  const choices = detailChoices(part.row);
  if (choices) {
    const word = cursor.take(DETAIL_WORDS);
    // "Walker 4/7" is a speed.
    const isSpeed = !free && cursor.token?.kind === 'number';
    return word && choices.includes(word) && !isSpeed ? word : undefined;
  }
  const from = cursor.at;
  let words = cursor.quoted();
  if (words === undefined && cursor.token?.kind === 'word') {
    if (free) cursor.skipItem();
    else if (!part.row.costOnlyFor || !cursor.accept(part.row.costOnlyFor)) return undefined;
    words = cursor.wordsFrom(from);
  }
  return words !== undefined && words.length <= LONGEST_NAME ? tidyName(words) : undefined;
}

function readNote(draft: Draft, part: Part, notes: Notes, bracketed: boolean): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const introduced = !bracketed && !cursor.startsLine && cursor.mark(':=|-') && !cursor.startsLine;
  const figure =
    labelledFigure(cursor, part, bracketed) ?? cursor.attempt(() => bareFigure(draft, part, notes));
  if (figure) {
    const [name, value] = figure;
    const label = firstLabel(LABELS[name]);
    if (notes.numbers[name] !== undefined && notes.numbers[name] !== value) {
      draft.reject(from, `${label} is given twice. The first is used.`);
    } else if (draft.allows(from, label, value, SCHEMAS[name])) notes.numbers[name] = value;
    return true;
  }
  if (notes.detail === undefined) {
    notes.detail = cursor.attempt(() => detail(cursor, part, bracketed || introduced));
    if (notes.detail !== undefined) return true;
  }
  if (part.list === 'weapons' && cursor.accept(FIRE_ARCS)) {
    draft.assume('Fire arcs are left out, as no rule here uses them.');
    return true;
  }
  if (!bracketed) return false;
  const quality = part.list === 'weapons' && cursor.take(QUALITY_WORDS);
  if (quality) notes.qualities.push(quality);
  return (
    Boolean(quality) ||
    cursor.accept('each|can punch') ||
    cursor.attempt(() => repeatsName(cursor, part))
  );
}

/** "(LAC)" after "Light Autocannon", or "(custom gun". */
function repeatsName(cursor: Cursor, { row }: Part): boolean {
  if (row.origin === 'custom') return cursor.take(CUSTOM_KINDS) !== undefined;
  const term = cursor.take(TERMS);
  return term?.type === 'part' && term.part.row === row;
}

function readBrackets(draft: Draft, part: Part, notes: Notes): void {
  const { cursor } = draft;
  while (cursor.token && !cursor.mark(')]')) {
    const { at, token } = cursor;
    if (cursor.mark(',;') || cursor.attempt(() => readNote(draft, part, notes, true))) continue;
    // A bracket that was never closed.
    if (isMark(token, '.') || cursor.startsLine) return;
    cursor.skipItem(() => cursor.mark(']'));
    draft.doubt(at, { suggestions: [] });
  }
}

export function readNotes(draft: Draft, part: Part): Notes {
  const { cursor } = draft;
  const notes: Notes = { numbers: {}, qualities: [] };
  while (cursor.token && cursor.token.gap !== 'paragraph' && cursor.token.gap !== 'bullet') {
    if (cursor.attempt(() => readNote(draft, part, notes, false))) continue;
    if (!cursor.mark('([')) break;
    readBrackets(draft, part, notes);
  }
  return notes;
}
