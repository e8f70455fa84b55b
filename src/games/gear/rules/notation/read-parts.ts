import { edited } from '@/core/findings';
import { bracketed, counted, figure, multiple } from '@/core/format';
import { nextKey } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { cite } from '@/core/rulings';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import { traitRow, weaponRow, type TraitRow, type WeaponRow } from '../catalogue';
import { startingDetail, startingRating } from '../edits';
import { customWeaponSchema, limits, MOST_PARTS, type Trait, type Weapon } from '../schema';
import { QUALITY_NAMES, type TraitList } from '../terms';
import { detailChoices, traitLabel } from '../traits';
import { startingRounds, takesRounds } from '../weapons';
import { customKind, readNotes, type CustomKind, type Draft, type Notes } from './read-notes';
import {
  firstLabel,
  ROUND_WORDS,
  STATS,
  TERMS,
  WEAPON_FIGURES,
  type Part,
  type WeaponFigure,
} from './vocabulary';

type Parts = Draft['parts'];

function append<Item extends { key: number }>(list: Item[], item: Omit<Item, 'key'>): void {
  list.push({ key: nextKey(list), ...item } as Item);
}

function reportDifferences(draft: Draft, row: WeaponRow, notes: Notes): void {
  const ours = { ...row, range: row.ranges[0] ?? 0 };
  for (const key of Object.keys(WEAPON_FIGURES) as WeaponFigure[]) {
    const printed = notes.numbers[key];
    if (printed === undefined || printed === ours[key]) continue;
    draft.assume(
      `${row.name}: the text gives ${firstLabel(WEAPON_FIGURES[key])} ${figure(printed)}, and the catalogue’s ${figure(ours[key])} is used.`,
    );
  }
  for (const quality of notes.qualities.filter((each) => !row.tags.includes(each))) {
    draft.assume(
      `${row.name} is not ${QUALITY_NAMES[quality]} in the catalogue, which is followed.`,
    );
  }
}

function weaponOf(
  draft: Draft,
  row: WeaponRow,
  notes: Notes,
  counts?: number,
): Omit<Weapon, 'key'> {
  let { rounds } = notes.numbers;
  reportDifferences(draft, row, notes);
  let count = counts ?? notes.numbers.count;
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
  return { part: row.id, count: count ?? 1, rounds };
}

function traitOf(draft: Draft, row: TraitRow, notes: Notes, counts?: number): Omit<Trait, 'key'> {
  const { count = 1, cost } = notes.numbers;
  let { rating } = notes.numbers;
  let { detail } = notes;
  if (row.rated && rating === undefined) {
    rating = startingRating(row, draft.given(STATS.size) ?? 1);
    draft.assume(`${row.name} has no rating stated, and gets ${rating}.`);
  }
  if (detail === undefined && detailChoices(row)) {
    detail = startingDetail(row);
    draft.assume(`${row.name} has no ${row.appliesTo} stated, and gets “${detail}”.`);
  }
  return {
    part: row.id,
    count: counts ?? count,
    rating: rating ?? 1,
    detail: detail ?? '',
    ...(cost !== undefined && { cost }),
  };
}

/** The notes after a name. A count on both sides of it is reported. */
function notesOf(draft: Draft, part: Part, counts?: number): Notes {
  const from = draft.cursor.at;
  const notes = readNotes(draft, part);
  const { count = counts } = notes.numbers;
  if (counts !== undefined && count !== counts) {
    const message = `${part.row.name} is counted twice. The first count, ${counts}, is used.`;
    draft.reject(from, message);
  }
  return notes;
}

/** A line of one of the three lists, before it has a key. */
type Line =
  { list: 'weapons'; item: Omit<Weapon, 'key'> } | { list: TraitList; item: Omit<Trait, 'key'> };

function add(parts: Parts, { list, item }: Line): void {
  append<Weapon | Trait>(parts[list], item);
}

function lineLabel({ list, item }: Line): string {
  if (list !== 'weapons') return traitLabel(list, { key: 1, ...item });
  const { part, count, rounds } = item;
  return bracketed(multiple(count, weaponRow(part).name), [rounds > 0 && counted(rounds, 'round')]);
}

function buy(draft: Draft, from: number, line: Line): void {
  if (draft.parts[line.list].length >= MOST_PARTS) {
    throw new Refusal(`A Gear holds at most ${MOST_PARTS} ${line.list}.`);
  }
  add(draft.parts, line);
  draft.buy(from, lineLabel(line));
}

/** Reads a custom part's notes. */
function customLine(draft: Draft, name: string, { list, kind }: CustomKind, counts?: number): Line {
  if (list !== 'weapons') {
    const row = traitRow(list, { name });
    const trait = traitOf(draft, row, notesOf(draft, { list, row }, counts), counts);
    return { list, item: { ...trait, part: { name } } };
  }
  const row = weaponRow(customWeaponSchema.parse({ name }));
  const { numbers, qualities } = notesOf(draft, { list, row }, counts);
  const { count = 1, rounds = 0, ...figures } = numbers;
  const part = customWeaponSchema.parse({
    ...figures,
    name,
    kind,
    qualities: [...new Set(qualities)],
  });
  return { list, item: { part, count: counts ?? count, rounds } };
}

/** A count, if a name follows it. */
function countBefore({ cursor }: Draft): number | undefined {
  return cursor.attempt(() => {
    const count = cursor.count();
    return cursor.done || cursor.token?.kind === 'mark' ? undefined : count;
  });
}

function withinLimits(draft: Draft, from: number, count?: number): number | undefined {
  return count === undefined || draft.allows(from, 'A count', count, limits.count) ? count : 1;
}

/** A part in the catalogue, with its count and its notes. */
export function readPart(draft: Draft): boolean {
  const from = draft.cursor.at;
  const before = countBefore(draft);
  const term = draft.cursor.take(TERMS);
  if (term?.type !== 'part') return false;
  const { part } = term;
  const counts = withinLimits(draft, from, before);
  const notes = notesOf(draft, part, counts);
  buy(
    draft,
    from,
    part.list === 'weapons'
      ? { list: part.list, item: weaponOf(draft, part.row, notes, counts) }
      : { list: part.list, item: traitOf(draft, part.row, notes, counts) },
  );
  return true;
}

/** Reads a name that the catalogue lacks: a custom part if it says so, otherwise an unknown. */
export function readStranger(draft: Draft): void {
  const { cursor, under } = draft;
  const start = cursor.at;
  const before = countBefore(draft);
  if (before !== undefined && cursor.peek(() => cursor.take(TERMS))) return draft.doubt(start);
  const counts = withinLimits(draft, start, before);
  const from = cursor.at;
  const quoted = cursor.quoted();
  if (quoted === undefined) {
    cursor.skipItem(
      () =>
        cursor.mark(':[') ||
        cursor.times() !== undefined ||
        (cursor.number() !== undefined && cursor.accept(ROUND_WORDS)),
    );
  }
  // The name alone is marked, so that a suggestion takes its place and keeps its notes.
  const words = { from, to: cursor.at };
  const name = tidyName(quoted ?? draft.words(words));
  const stated = customKind(cursor);
  const kind = stated ?? (under && under !== 'other' && { list: under });
  if (!kind || name.length > LONGEST_NAME) return draft.doubt(words);
  const line = customLine(draft, name, kind, counts);
  if (stated) buy(draft, start, line);
  else draft.doubt(words, { keep: (design) => edited(design, (gear) => add(gear, line)) });
}
