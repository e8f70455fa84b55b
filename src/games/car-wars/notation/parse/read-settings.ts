import { dollars } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import { limits, type Vehicle } from '@/games/car-wars/design/schema';
import type { Book } from '@/games/car-wars/design/terms';
import { readRoom } from './read-figures';
import type { Meaning } from './term';

const HEADINGS = phrases<Meaning>({
  'weapons|weaponry|armament|arms|offence|offense|accessories|equipment|extras|other|misc|electronics|defences|mounts|links|ammo|ammunition|fuel|crew|frame|body|body type|body style|body size|vehicle type|size|class|type|performance|stats|statistics|totals|figures|systems|computers|mods|modifications|limits|plant|power plant|engine|power|chassis|suspension|tyres|wheels|gear|options':
    { kind: 'heading' },
  'personal gear|personal equipment|personal weapons|hand weapons|hand gear|crew equipment|crew gear':
    { kind: 'heading', of: 'gear' },
});

/** "Weapons:", or the same alone on its line. */
export function readHeading(cursor: Cursor): Meaning | undefined {
  const { startsLine, token } = cursor;
  const capital = /\p{Lu}/u.test(cursor.text.charAt(token?.start ?? 0));
  const heading = cursor.take(HEADINGS);
  cursor.attempt(() => cursor.accept('and|/') && cursor.take(HEADINGS));
  const apart = startsLine && (cursor.afterTab || (capital && (cursor.done || cursor.startsLine)));
  return cursor.mark(startsLine ? ':=|-' : ':=|') || apart ? heading : undefined;
}

/** "Crew: 2", "crew of two", "2-man crew". */
export function readCrewSize(cursor: Cursor): Meaning | undefined {
  const labelled = cursor.accept('crew of|crew:|crew');
  const value =
    labelled && !cursor.startsLine ? cursor.number() : cursor.measure('crew|man crew|person crew');
  return value !== undefined && cursor.endsWords ? { kind: 'crewSize', value } : undefined;
}

// Statements that set a field of the design and buy nothing.

export const fault = (message: string): Meaning => ({ kind: 'fault', message });

export function setting(label: string, fields: object): Meaning {
  return { kind: 'setting', label, apply: (vehicle) => void Object.assign(vehicle, fields) };
}

export function hullSetting(label: string, fields: object): Meaning {
  return { kind: 'setting', label, apply: (_, hull) => void Object.assign(hull, fields) };
}

function readCargo(cursor: Cursor): Meaning {
  const { spaces = 0, weight = 0 } = readRoom(cursor) ?? {};
  return limits.spaces.safeParse(spaces).success && limits.weight.safeParse(weight).success
    ? hullSetting('Reserved cargo', { cargo: { spaces, weight } })
    : fault('Reserved cargo is at most 99 spaces and 99,999 lb, in whole pounds.');
}

const INTERIOR = phrases({ 'plant|power plant|engine': 'plant', crew: 'crew', cargo: 'cargo' });

function readInterior(cursor: Cursor): Meaning | undefined {
  const interior = [1, 2, 3].flatMap(() => (cursor.skip('(:,'), cursor.take(INTERIOR) ?? []));
  cursor.mark(')');
  const label = `Interior: ${interior.join(', ')}`;
  return new Set(interior).size === 3 ? hullSetting(label, { interior }) : undefined;
}

function budgetOf(budget: number | undefined): Meaning | undefined {
  if (budget === undefined) return undefined;
  return limits.cost.safeParse(budget).success
    ? setting(`Budget ${dollars(budget)}`, { budget } satisfies Partial<Vehicle>)
    : fault(`A budget is whole dollars, up to ${dollars(limits.cost.max)}.`);
}

const BOOKS = phrases<Book>({
  'classic|Car Wars Classic': 'classic',
  'compendium|CWC': 'compendium',
  "UACFH|Catalog From Hell|Uncle Albert's|Uncle Albert's Catalog From Hell": 'uacfh',
  pyramid: 'pyramid',
  other: 'other',
});

function readBooks(cursor: Cursor): Meaning | undefined {
  const books = new Set<Book>();
  const next = () => (cursor.mark(','), cursor.accept('and'), cursor.take(BOOKS));
  for (let book; books.size < 9 && (book = cursor.attempt(next));) books.add(book);
  const stated = books.size > 0 || cursor.accept('none');
  return stated ? setting('Books allowed', { books: [...books] }) : undefined;
}

function readSkillLimit(cursor: Cursor): Meaning | undefined {
  const skillLimit = cursor.number();
  if (skillLimit === undefined) return undefined;
  return limits.skill.safeParse(skillLimit).success
    ? setting(`Skill limit ${skillLimit}`, { skillLimit })
    : fault(`A skill limit is from 0 to ${limits.skill.max}.`);
}

function readName(cursor: Cursor): Meaning {
  const from = cursor.at;
  const exact = cursor.quoted();
  while (exact === undefined && !cursor.done && !cursor.startsLine) cursor.at++;
  const name = tidyName(exact ?? cursor.wordsFrom(from));
  return name.length <= LONGEST_NAME
    ? setting('Name', { name })
    : fault(`A name has at most ${LONGEST_NAME} characters.`);
}

const SETTINGS = phrases<(cursor: Cursor) => Meaning | undefined>({
  'reserved cargo': readCargo,
  'interior from front': readInterior,
  budget: (cursor) => budgetOf((cursor.mark('$'), cursor.amount())),
  'division|div': (cursor) => {
    const division = cursor.number();
    return budgetOf(division && division * 1000);
  },
  'books|books allowed': readBooks,
  'skill limit': readSkillLimit,
});

export function readSetting(cursor: Cursor): Meaning | undefined {
  if (cursor.startsLine && cursor.accept('name'))
    return cursor.mark(':=') || cursor.afterTab ? readName(cursor) : undefined;
  const read = cursor.take(SETTINGS);
  cursor.skip(':=|');
  return read?.(cursor);
}
