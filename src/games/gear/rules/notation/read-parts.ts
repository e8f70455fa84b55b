import { edited } from '@/core/findings';
import { bracketed, counted, figure, multiple } from '@/core/format';
import type { Sense } from '@/core/notation/block-draft';
import type { Cursor } from '@/core/notation/cursor';
import { ListDraft } from '@/core/notation/lists';
import { nextKey } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { cite } from '@/core/rulings';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import { traitRow, weaponRow, type PilotRow, type WeaponRow } from '../catalogue';
import { startingDetail, startingRating } from '../edits';
import {
  customWeaponSchema,
  limits,
  MOST_PARTS,
  type Gear,
  type Trait,
  type Weapon,
} from '../schema';
import { QUALITY_NAMES, type WeaponKind, type Quality, type TraitList } from '../terms';
import { detailChoices, traitLabel } from '../traits';
import { startingRounds, takesRounds } from '../weapons';
import {
  CUSTOM_KINDS,
  DETAIL_WORDS,
  QUALITY_WORDS,
  ROUND_WORDS,
  SHOT_WORDS,
  STATS,
  TERMS,
  WEAPON_FIGURE_WORDS,
  WEAPON_FIGURES,
  type Heading,
  type GearPart,
  type GearPartList,
  type WeaponFigure,
} from './vocabulary';

/** A stat block part-way read. */
export class Draft extends ListDraft<Gear, Heading> {
  readonly parts: Pick<Gear, GearPartList> = { weapons: [], perks: [], flaws: [] };
  grade?: PilotRow;
  /** Whether the Threat Value in the text is one of ours, and so not the book's. */
  tvIsEstimate = false;
}

/** The numbers that may go with a part. */
const NUMBERS = {
  count: { label: 'A count', schema: limits.count },
  rounds: { label: 'Rounds', schema: limits.rounds },
  rating: { label: 'A rating', schema: limits.rating },
  cost: { label: 'A cost', schema: limits.cost },
  ...WEAPON_FIGURES,
};

/** What follows a part's name: "6 x2", ": 60", "(front, cost 3)". */
interface Notes {
  numbers: Partial<Record<keyof typeof NUMBERS, number>>;
  detail?: string;
  qualities: Quality[];
}

const FIRE_ARCS = 'F|FF|T|Rr|forward|fixed forward|turreted';

function countsNextPart(cursor: Cursor): boolean {
  if (cursor.count() === undefined || cursor.startsLine) return false;
  return cursor.quoted() !== undefined || !!cursor.take(TERMS)?.part;
}

type Noted = [keyof typeof NUMBERS, number];

function labelledFigure(cursor: Cursor, part: GearPart, bracketed: boolean): Noted | undefined {
  if (part.list !== 'weapons') {
    const rating = part.row.rated && (cursor.labelled('rating|R') ?? cursor.measure('rating'));
    if (typeof rating === 'number') return ['rating', rating];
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
  const figure = bracketed && cursor.take(WEAPON_FIGURE_WORDS);
  cursor.skip(':=');
  if (figure === 'multiplier') cursor.accept('x');
  const value = cursor.number();
  return figure && value !== undefined ? [figure, value] : undefined;
}

type Meaning = Sense & { figure: Noted[0] };

/** No Gear is likely to carry more of one gun than this. */
const MOST_LIKELY_COUNT = 4;

/** The "x8" of "LAC x8" counts them, unless it is the weapon's damage multiplier. */
function timesFigure(draft: Draft, from: number, part: GearPart, times: number): Noted {
  if (part.list !== 'weapons' || times !== part.row.multiplier) return ['count', times];
  const count: Meaning = { means: `${times} of them`, figure: 'count' };
  const damage: Meaning = { means: 'its damage', words: `(damage ${times})`, figure: 'multiplier' };
  const likely = times <= MOST_LIKELY_COUNT;
  return [draft.either(from, likely ? [count, damage] : [damage, count]).figure, times];
}

/** "x2", or a number alone: a weapon's rounds or a trait's rating. */
function bareFigure(draft: Draft, part: GearPart, notes: Notes): Noted | undefined {
  const { cursor } = draft;
  const from = cursor.at;
  const countsNext = cursor.peek(countsNextPart);
  if (cursor.startsLine && countsNext) return undefined;
  const times = cursor.times();
  if (times !== undefined) return timesFigure(draft, from, part, times);
  const wanted =
    part.list === 'weapons' ? takesRounds(part.row) && 'rounds' : part.row.rated && 'rating';
  if (!wanted || notes.numbers[wanted] !== undefined) return undefined;
  const labelled = cursor.follows(':=');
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
function detail(cursor: Cursor, part: GearPart, free: boolean): string | undefined {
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

function readNote(draft: Draft, part: GearPart, notes: Notes, bracketed: boolean): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const introduced = !bracketed && !cursor.startsLine && cursor.mark(':=|-') && !cursor.startsLine;
  const figure = cursor.first(
    () => labelledFigure(cursor, part, bracketed),
    () => bareFigure(draft, part, notes),
  );
  if (figure) {
    const [name, value] = figure;
    const { label, schema } = NUMBERS[name];
    if (notes.numbers[name] !== undefined && notes.numbers[name] !== value) {
      draft.reject(from, `${label} is given twice. The first is used.`);
    } else if (draft.allows(from, label, value, schema)) notes.numbers[name] = value;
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
  return !!quality || cursor.accept('each|can punch') || repeatsName(cursor, part);
}

/** "(LAC)" after "Light Autocannon", or "(custom gun". */
function repeatsName(cursor: Cursor, { row }: GearPart): boolean {
  return row.origin ? !!cursor.take(CUSTOM_KINDS) : cursor.take(TERMS)?.part?.row === row;
}

/** The notes after a name. `counts` stood before it, and a different count after it is reported. */
function readNotes(draft: Draft, part: GearPart, counts?: number): Notes {
  const { cursor } = draft;
  const from = cursor.at;
  const notes: Notes = { numbers: {}, qualities: [] };
  while (cursor.token && cursor.token.gap !== 'paragraph' && cursor.token.gap !== 'bullet') {
    if (cursor.attempt(() => readNote(draft, part, notes, false))) continue;
    if (!draft.readBrackets(() => readNote(draft, part, notes, true))) break;
  }
  const { count = counts } = notes.numbers;
  if (counts !== undefined && count !== counts) {
    draft.reject(from, `${part.row.name} is counted twice. The first count, ${counts}, is used.`);
  }
  notes.numbers.count = counts ?? count;
  return notes;
}

function reportDifferences(draft: Draft, row: WeaponRow, notes: Notes): void {
  const ours = { ...row, range: row.ranges[0] ?? 0 };
  for (const key of Object.keys(WEAPON_FIGURES) as WeaponFigure[]) {
    const printed = notes.numbers[key];
    if (printed === undefined || printed === ours[key]) continue;
    draft.assume(
      `${row.name}: the text gives ${WEAPON_FIGURES[key].label} ${figure(printed)}, and the catalogue’s ${figure(ours[key])} is used.`,
    );
  }
  for (const quality of notes.qualities.filter((each) => !row.tags.includes(each))) {
    draft.assume(
      `${row.name} is not ${QUALITY_NAMES[quality]} in the catalogue, which is followed.`,
    );
  }
}

/** A line of one of the three lists, before it has a key. */
interface Line {
  list: GearPartList;
  item: Omit<Weapon, 'key'> | Omit<Trait, 'key'>;
  label: string;
}

function weaponLine(part: Weapon['part'], count: number = 1, rounds: number = 0): Line {
  const load = rounds > 0 && counted(rounds, 'round');
  const label = bracketed(multiple(count, weaponRow(part).name), [load]);
  return { list: 'weapons', item: { part, count, rounds }, label };
}

function readWeapon(draft: Draft, row: WeaponRow, counts?: number): Line {
  const notes = readNotes(draft, { list: 'weapons', row }, counts);
  let { count, rounds } = notes.numbers;
  reportDifferences(draft, row, notes);
  // "3 hand grenades" is one line of three rounds.
  if (row.kind === 'grenade' && rounds === undefined) [count, rounds] = [1, count];
  if (!takesRounds(row)) {
    if (rounds)
      draft.assume(`No rounds are bought for ${row.name}, so its ${rounds} are left out.`);
    rounds = 0;
  } else if (rounds === undefined) {
    rounds = startingRounds(row);
    const source = row.usualRounds ? 'the usual' : cite('starting-rounds', 'a suggested');
    draft.assume(
      `${row.name} has no ammunition stated, and gets ${source} ${counted(rounds, 'round')}.`,
    );
  }
  return weaponLine(row.id, count, rounds);
}

function readCustomWeapon(draft: Draft, name: string, kind?: WeaponKind, counts?: number): Line {
  const row = weaponRow(customWeaponSchema.parse({ name }));
  const notes = readNotes(draft, { list: 'weapons', row }, counts);
  const { count, rounds, ...figures } = notes.numbers;
  const qualities = [...new Set(notes.qualities)];
  return weaponLine(customWeaponSchema.parse({ ...figures, name, kind, qualities }), count, rounds);
}

function readTrait(draft: Draft, list: TraitList, part: Trait['part'], counts?: number): Line {
  const row = traitRow(list, part);
  const notes = readNotes(draft, { list, row }, counts);
  if (row.rated && notes.numbers.rating === undefined) {
    notes.numbers.rating = startingRating(row, draft.given(STATS.size) ?? 1);
    draft.assume(`${row.name} has no rating stated, and gets ${notes.numbers.rating}.`);
  }
  if (notes.detail === undefined && detailChoices(row)) {
    notes.detail = startingDetail(row);
    draft.assume(`${row.name} has no ${row.appliesTo} stated, and gets “${notes.detail}”.`);
  }
  const { count = 1, rating = 1, cost } = notes.numbers;
  const item = {
    part,
    count,
    rating,
    detail: notes.detail ?? '',
    ...(cost !== undefined && { cost }),
  };
  return { list, item, label: traitLabel(list, { key: 1, ...item }) };
}

function add(parts: Draft['parts'], { list, item }: Line): void {
  const lines: { key: number }[] = parts[list];
  lines.push({ key: nextKey(lines), ...item });
}

function buy(draft: Draft, from: number, line: Line): void {
  if (draft.parts[line.list].length >= MOST_PARTS) {
    throw new Refusal(`A Gear holds at most ${MOST_PARTS} ${line.list}.`);
  }
  add(draft.parts, line);
  draft.buy(from, line.label);
}

/** A count, if a name follows it. */
function countBefore(cursor: Cursor): number | undefined {
  const count = cursor.count();
  return cursor.done || cursor.token?.kind === 'mark' ? undefined : count;
}

function withinLimits(draft: Draft, from: number, count?: number): number | undefined {
  return count === undefined || draft.allows(from, 'A count', count, limits.count) ? count : 1;
}

/** A part in the catalogue, with its count and its notes. */
export function readPart(draft: Draft, cursor: Cursor, from: number): boolean {
  const before = cursor.attempt(countBefore);
  const part = cursor.take(TERMS)?.part;
  if (!part) return false;
  const counts = withinLimits(draft, from, before);
  if (part.list === 'weapons') buy(draft, from, readWeapon(draft, part.row, counts));
  else buy(draft, from, readTrait(draft, part.list, part.row.id, counts));
  return true;
}

/** Reads a name that the catalogue lacks: a custom part if it says so, otherwise an unknown. */
export function readStranger(draft: Draft, cursor: Cursor, start: number): void {
  const before = cursor.attempt(countBefore);
  if (before !== undefined && cursor.peek(() => cursor.take(TERMS))) return draft.doubt(start);
  const counts = withinLimits(draft, start, before);
  const from = cursor.at;
  const quoted = cursor.quoted();
  const startsNotes = () =>
    cursor.mark(':[') ||
    cursor.times() !== undefined ||
    (cursor.number() !== undefined && cursor.accept(ROUND_WORDS));
  if (quoted === undefined) cursor.skipItem(startsNotes);
  // The name alone is marked, so that a suggestion takes its place and keeps its notes.
  const words = { from, to: cursor.at };
  const name = tidyName(quoted ?? draft.words(words));
  const stated = cursor.peek(() => (cursor.mark('([') ? cursor.take(CUSTOM_KINDS) : undefined));
  const list = stated?.list ?? draft.under ?? 'other';
  if (list === 'other' || name.length > LONGEST_NAME) return draft.doubt(words);
  const line =
    list === 'weapons'
      ? readCustomWeapon(draft, name, stated?.kind, counts)
      : readTrait(draft, list, { name }, counts);
  if (stated) buy(draft, start, line);
  else draft.doubt(words, { keep: (design) => edited(design, (gear) => add(gear, line)) });
}
