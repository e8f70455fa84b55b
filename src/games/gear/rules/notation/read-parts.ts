import { edited } from '@/core/findings';
import { counted, figure } from '@/core/format';
import { nextKey } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import { traitRow, weaponRow, type TraitRow, type WeaponRow } from '../catalogue';
import { startingDetail, startingRating } from '../edits';
import { customWeaponSchema, MOST_PARTS, type Trait, type Weapon } from '../schema';
import { QUALITY_NAMES } from '../terms';
import { detailChoices } from '../traits';
import { startingRounds, takesRounds } from '../weapons';
import type { Draft } from './draft';
import { customKind, readNotes, type CustomKind, type Notes } from './read-notes';
import {
  firstLabel,
  ROUND_WORDS,
  WEAPON_FIGURES,
  type Part,
  type WeaponFigure,
} from './vocabulary';

type Parts = Draft['parts'];

/** No Gear carries more of one gun than this, so a larger "×8" may be its damage. */
const MOST_LIKELY_COUNT = 4;

function append<Item extends { key: number }>(list: Item[], item: Omit<Item, 'key'>): void {
  list.push({ key: nextKey(list), ...item } as Item);
}

function reportDifferences({ assumptions }: Draft, row: WeaponRow, notes: Notes): void {
  const ours = { ...row, range: row.ranges[0] ?? 0 };
  for (const key of Object.keys(WEAPON_FIGURES) as WeaponFigure[]) {
    const printed = notes.numbers[key];
    if (printed === undefined || printed === ours[key]) continue;
    assumptions.add(
      `${row.name}: the text gives ${firstLabel(WEAPON_FIGURES[key])} ${figure(printed)}, and the catalogue’s ${figure(ours[key])} is used.`,
    );
  }
  for (const quality of notes.qualities.filter((each) => !row.tags.includes(each))) {
    assumptions.add(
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
  const { assumptions } = draft;
  let { count, rounds } = notes.numbers;
  reportDifferences(draft, row, notes);
  if (count === row.multiplier && count > MOST_LIKELY_COUNT) {
    assumptions.add(`The ×${count} after ${row.name} is taken as its damage multiplier.`);
    count = undefined;
  }
  count = counts ?? count;
  // "3 hand grenades" is one line of three rounds.
  if (row.kind === 'grenade' && rounds === undefined) [count, rounds] = [1, count];
  if (!takesRounds(row)) {
    if (rounds)
      assumptions.add(`No rounds are bought for ${row.name}, so its ${rounds} are left out.`);
    rounds = 0;
  } else if (rounds === undefined) {
    rounds = startingRounds(row);
    const source = row.usualRounds ? 'the usual' : 'a suggested';
    assumptions.add(
      `${row.name} has no ammunition stated, and gets ${source} ${counted(rounds, 'round')}.`,
    );
  }
  return { part: row.id, count: count ?? 1, rounds };
}

function traitOf(
  { assumptions, stats }: Draft,
  row: TraitRow,
  notes: Notes,
  counts?: number,
): Omit<Trait, 'key'> {
  const { count = 1, cost } = notes.numbers;
  let { rating } = notes.numbers;
  let { detail } = notes;
  if (row.rated && rating === undefined) {
    rating = startingRating(row, stats.size ?? 1);
    assumptions.add(`${row.name} has no rating stated, and gets ${rating}.`);
  }
  if (detail === undefined && detailChoices(row)) {
    detail = startingDetail(row);
    assumptions.add(`${row.name} has no ${row.appliesTo} stated, and gets “${detail}”.`);
  }
  return {
    part: row.id,
    count: counts ?? count,
    rating: rating ?? 1,
    detail: detail ?? '',
    ...(cost !== undefined && { cost }),
  };
}

function requireRoom({ parts }: Draft, list: keyof Parts): void {
  if (parts[list].length >= MOST_PARTS)
    throw new Refusal(`A Gear holds at most ${MOST_PARTS} ${list}.`);
}

/** The notes after a name. A count on both sides of it is reported. */
function notesOf(draft: Draft, part: Part, counts?: number): Notes {
  const from = draft.cursor.at;
  const notes = readNotes(draft, part);
  const { count = counts } = notes.numbers;
  const isDamage = part.list === 'weapons' && count === part.row.multiplier;
  if (counts !== undefined && count !== counts && !isDamage) {
    const message = `${part.row.name} is counted twice. The first count, ${counts}, is used.`;
    draft.unknowns.reject(from, message);
  }
  return notes;
}

/** Reads what follows the name of a part in the catalogue. `counts` stood before it. */
export function readPart(draft: Draft, part: Part, counts?: number): void {
  const notes = notesOf(draft, part, counts);
  requireRoom(draft, part.list);
  if (part.list === 'weapons')
    append(draft.parts.weapons, weaponOf(draft, part.row, notes, counts));
  else append(draft.parts[part.list], traitOf(draft, part.row, notes, counts));
}

/** Reads a custom part's notes, and gives the function that adds it. */
function customPart(draft: Draft, name: string, { list, kind }: CustomKind, counts?: number) {
  if (list !== 'weapons') {
    const row = traitRow(list, { name });
    const trait = traitOf(draft, row, notesOf(draft, { list, row }, counts), counts);
    return (parts: Parts) => append(parts[list], { ...trait, part: { name } });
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
  return (parts: Parts) => append(parts.weapons, { part, count: counts ?? count, rounds });
}

/** Reads a name that the catalogue lacks: a custom part if it says so, otherwise an unknown. */
export function readStranger(draft: Draft, counts?: number): void {
  const { cursor, unknowns } = draft;
  const from = cursor.at;
  const quoted = cursor.quoted();
  if (quoted === undefined) {
    unknowns.skipItem(
      () =>
        cursor.mark(':[') ||
        cursor.times() !== undefined ||
        (cursor.number() !== undefined && cursor.accept(ROUND_WORDS)),
    );
  }
  const name = tidyName(quoted ?? cursor.wordsFrom(from));
  const stated = customKind(cursor);
  const kind = stated ?? (draft.list && { list: draft.list });
  if (!kind || name.length > LONGEST_NAME) return unknowns.add(from);

  const nameEnd = cursor.at;
  const add = customPart(draft, name, kind, counts);
  if (stated) {
    requireRoom(draft, kind.list);
    return add(draft.parts);
  }
  // The name alone is marked, so that a suggestion takes its place and keeps its notes.
  cursor.peek(() => {
    cursor.at = nameEnd;
    unknowns.add(from, { keep: (design) => edited(design, add) });
  });
}
