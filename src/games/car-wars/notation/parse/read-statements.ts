import { dollars } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { isLowerCase, isMark } from '@/core/notation/tokens';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import { limits } from '@/games/car-wars/design/schema';
import type { Book } from '@/games/car-wars/design/terms';
import { fault, is, remark, type Context, type Meaning, type Read } from './term';

// What a block says of things that follow from its parts. None of it buys anything.

const LONGEST_ASIDE = 40;

/** Passes over a bracket, with any inside it. */
function skipBracket(cursor: Cursor): boolean {
  return cursor.attempt(() => {
    const end = cursor.at + LONGEST_ASIDE;
    let depth = 0;
    do {
      if (isMark(cursor.token, '([')) depth++;
      if (isMark(cursor.token, ')]')) depth--;
      cursor.at++;
    } while (depth > 0 && !cursor.done && cursor.at < end);
    return depth === 0 && cursor.follows(')]');
  });
}

interface Room {
  spaces?: number;
  weight?: number;
}

/** "3 spaces", "[2 spaces, 100 lbs]", "250 lbs. and 4 spaces". */
export function readRoom(cursor: Cursor): Room | undefined {
  cursor.skip(':=|-');
  const bracket = cursor.mark('([');
  const room: Room = {};
  const piece = () => {
    const spaces = room.spaces === undefined ? cursor.measure('spaces|sp') : undefined;
    // "2-space turret" is the next item.
    const sizes = cursor.token?.kind === 'word' && cursor.previous?.gap === 'none';
    if (spaces !== undefined) return sizes ? undefined : (room.spaces = spaces);
    const weight = room.weight === undefined ? cursor.measure('lbs|lb|pounds') : undefined;
    // "Cargo: 3 spaces, 9,000 lbs., $20,000" has gone on to the totals.
    const total = !bracket && cursor.peek(() => (cursor.skip(',;.'), cursor.sees('$|cost')));
    if (weight !== undefined && !(total && room.spaces !== undefined))
      return (room.weight = weight);
  };
  if (piece() === undefined) return undefined;
  cursor.after('.,', () => (cursor.accept('and|/|in|or'), piece()));
  if (bracket) cursor.attempt(() => (cursor.mark('.'), cursor.mark(')]')));
  return room;
}

const CARGO =
  'cargo|can carry|carries|cargo capacity|cargo space|cargo area|for cargo|of cargo|spare|spare capacity|free|left|left over|remaining|gear allocation|for personal equipment|for gear|for hand weapons|of personal equipment';

export const CARGO_REMARK = remark('Cargo is whatever is left over, so its figures buy nothing.');

/** What is said of the room left over, and of range, which the rules work out for themselves. */
function readLeftOver(cursor: Cursor): Meaning | undefined {
  const range = cursor.attempt(() => {
    const labelled = cursor.accept('range|mpg|base mpg|cruising speed|cruise speed|cruise');
    cursor.mark(':');
    const stated = cursor.number() !== undefined;
    return stated && (cursor.accept(labelled ? 'miles|mpg|mph' : 'miles|mpg|base mpg') || labelled);
  });
  if (range) return remark('Range and fuel use are not checked.');
  const labelled = !cursor.sees('left|spare') && cursor.accept(CARGO);
  if (!labelled && cursor.token?.kind === 'mark') return undefined;
  if (labelled && cursor.after(':', skipBracket)) return CARGO_REMARK;
  if (labelled && cursor.after(':', () => cursor.accept('none'))) return { kind: 'filler' };
  if (!readRoom(cursor)) return undefined;
  const named = cursor.attempt(() => {
    cursor.mark('.');
    return !cursor.startsLine && cursor.accept(CARGO) && !cursor.sees(':|sponson|EWP');
  });
  cursor.attempt(() => (cursor.mark('.'), skipBracket(cursor)));
  return labelled || named ? CARGO_REMARK : undefined;
}

/** A catalogue part's own figures: "9 DP each", "to hit 7", "2d+1 damage". */
function readPartFigure(cursor: Cursor): Meaning | undefined {
  const labelled = cursor.accept('DP|to hit|damage');
  cursor.skip(labelled ? ':=' : '');
  if (cursor.number() === undefined) return undefined;
  const dice = cursor.token?.gap === 'none' && cursor.accept('d6|d');
  if (dice && /^[+-]\d/.test(cursor.token?.text ?? '')) cursor.at++;
  const unit = cursor.accept('DP|DP each|damage|to hit');
  const note = 'A part’s DP, damage and to-hit number are the catalogue’s, and are not checked.';
  return labelled || dice || unit ? remark(note) : undefined;
}

// A block's printed figures, and the remarks on them, which buy nothing.

const FIGURE_LABELS = {
  'weight|wt|wgt|total weight|loaded weight|weighs|weighing|weighs in at': 'weight',
  'cost|price|total cost|total price|costing|comes to|comes in at': 'cost',
  'top speed|max speed|maximum speed|speed|TS|top spd|tops out at|top|max': 'topSpeed',
  'acceleration|accel|acc|accelerates at': 'acceleration',
  'HC|handling class|handling': 'hc',
  'spaces|spaces used|total spaces': 'spaces',
  'power factors|PF': 'powerFactors',
  'max load|maximum load|load|max weight': 'load',
  'total armour': 'armourPoints',
} as const;

/** A figure that any vehicle's block may print. A dialect's `figures` add to them. */
export type FigureName = (typeof FIGURE_LABELS)[keyof typeof FIGURE_LABELS];

export function labelledFigure(figure: string, value: number): Meaning {
  return { kind: 'figure', figure, value, labelled: true };
}

const LABELS = phrases(FIGURE_LABELS);
const UNITS = phrases<FigureName>({
  'lbs|lb|pounds': 'weight',
  'dollars|USD': 'cost',
  'mph|m.p.h|mph top speed|top speed': 'topSpeed',
  'mph acceleration|mph accel': 'acceleration',
  'power factors|PF': 'powerFactors',
  'spaces used': 'spaces',
  'points total|pts total': 'armourPoints',
});

/** Below these, "Top 2" is no speed, and a number before the price is no weight. */
const [SLOWEST, LIGHTEST] = [30, 300];

const CONDITIONS =
  'with|w/|without|w/o|above|over|when|while|if|off-road|on-road|OR|loaded|unloaded|fully loaded|empty';

/** "(3 off-road)", "+20 w/overdrive", ", 4 above 60 mph", "/10". */
function skipCondition(cursor: Cursor): boolean {
  if (isMark(cursor.token, '(['))
    return !cursor.peek(() => cursor.bracketed(() => plainFigure(cursor))) && skipBracket(cursor);
  return cursor.attempt(() => {
    const [slash, comma] = [cursor.mark('/'), cursor.mark(',')];
    const other = !cursor.startsLine && cursor.number() !== undefined;
    if (other) cursor.accept('mph');
    // "HC 2, 4 OR tires" goes on to the parts.
    const stated =
      cursor.sees(other ? `${CONDITIONS}|at|@` : CONDITIONS) && !(comma && cursor.sees('OR'));
    if (!stated || cursor.startsLine || (comma && !other)) return slash && other;
    const isFigure = () => !!plainFigure(cursor)?.labelled;
    do cursor.skipItem(isFigure);
    while (cursor.startsLine && isLowerCase(cursor.text, cursor.token) && !cursor.peek(isFigure));
    return true;
  });
}

/** "38 688 $". */
function endsWithDollar({ tokens, at }: Cursor): boolean {
  return isMark(tokens[at], '$') && tokens[at + 1]?.kind !== 'number';
}

function plainFigure(cursor: Cursor): (Meaning & { kind: 'figure' }) | undefined {
  const short = /^(top|max)$/.test(cursor.token?.text ?? '');
  const label = cursor.take(LABELS);
  if (label) {
    if (cursor.previous?.text.length === 1) cursor.mark('.');
    cursor.accept('of|is|was|(lbs)|(mph)|($)');
    cursor.skip(':=|-');
  }
  const money = cursor.accept('$|US$|$:');
  const figure = money ? 'cost' : label;
  const large = money || /weight|cost|load|power/.test(label ?? '');
  const grouped = cursor.attempt(() => {
    // "top 35, 990 lbs" has two numbers, so an unlabelled one is never joined across a comma.
    const value = large || !isMark(cursor.tokens[cursor.at + 1], ',') ? cursor.amount() : undefined;
    if (money && cursor.sees('lbs|lb|pounds')) return undefined;
    if (large || cursor.sees('lbs|lb|pounds|dollars') || endsWithDollar(cursor)) return value;
  });
  const number = grouped ?? cursor.number();
  const value = money && number !== undefined && cursor.accept('k') ? number * 1000 : number;
  if (value === undefined || (money && label && label !== 'cost')) return undefined;
  if (short && label === 'topSpeed' && value < SLOWEST && value > 0) return undefined;
  if (label === 'spaces' || label === 'weight')
    cursor.attempt(() => cursor.accept('/|of') && cursor.amount() !== undefined);
  const unit = cursor.attempt(() => {
    const found = value >= LIGHTEST && cursor.mark('#') ? 'weight' : cursor.take(UNITS);
    return !figure || found === figure ? found : undefined;
  });
  if (figure && figure !== 'cost') cursor.accept('mph|mph/turn|mph per turn|lbs|used');
  const trailing =
    !unit && (figure ?? 'cost') === 'cost' && endsWithDollar(cursor) && cursor.mark('$');
  const beforePrice =
    value >= LIGHTEST && cursor.peek(() => (cursor.skip(',;.'), cursor.mark('$')));
  const name = figure ?? unit ?? (trailing ? 'cost' : beforePrice ? 'weight' : undefined);
  return name && { kind: 'figure', figure: name, value, labelled: !!label };
}

/** "HC 2 (3 off-road)", "top speed: 65 mph", "7,294 lbs.", "$38,688". */
function readFigure(cursor: Cursor, { inBrackets, last }: Context): Meaning | undefined {
  const found = plainFigure(cursor);
  if (!found || inBrackets || is(last, 'unknown')) return found;
  cursor.attempt(() => found.figure === 'weight' && cursor.mark('.') && isMark(cursor.token, '('));
  const from = cursor.at;
  const isTotal = found.figure === 'cost' || found.figure === 'weight';
  const skip = () => (!isTotal || isMark(cursor.token, '([')) && skipCondition(cursor);
  for (let skipped = 0; skipped < 4 && skip();) skipped++;
  return isTotal && cursor.at > from
    ? { ...found, note: `“${cursor.wordsFrom(from)}” is taken as a remark, and buys nothing.` }
    : found;
}

const HEADINGS = phrases<Meaning>({
  'weapons|weaponry|armament|arms|offence|offense|accessories|equipment|extras|other|misc|electronics|defences|mounts|links|ammo|ammunition|fuel|crew|frame|body|body type|body style|body size|vehicle type|size|class|type|performance|stats|statistics|totals|figures|systems|computers|mods|modifications|limits|plant|power plant|engine|power|chassis|suspension|tyres|wheels|gear|options':
    { kind: 'heading' },
  'personal gear|personal equipment|personal weapons|hand weapons|hand gear|crew equipment|crew gear':
    { kind: 'heading', of: 'gear' },
});

/** "Weapons:", or the same alone on its line. */
function readHeading(cursor: Cursor): Meaning | undefined {
  const { startsLine, token } = cursor;
  const capital = /\p{Lu}/u.test(cursor.text.charAt(token?.start ?? 0));
  const heading = cursor.take(HEADINGS);
  cursor.attempt(() => cursor.accept('and|/') && cursor.take(HEADINGS));
  const apart = startsLine && (cursor.afterTab || (capital && cursor.endsLine));
  return cursor.mark(startsLine ? ':=|-' : ':=|') || apart ? heading : undefined;
}

/** "Crew: 2", "crew of two", "2-man crew". */
function readCrewSize(cursor: Cursor): Meaning | undefined {
  const labelled = cursor.accept('crew of|crew:|crew');
  const value =
    labelled && !cursor.startsLine ? cursor.number() : cursor.measure('crew|man crew|person crew');
  return value !== undefined && cursor.endsWords ? { kind: 'crewSize', value } : undefined;
}

// Statements that set a field of the design and buy nothing.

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

const INTERIOR_WORDS = phrases({
  'plant|power plant|engine': 'plant',
  crew: 'crew',
  cargo: 'cargo',
});

function readInterior(cursor: Cursor): Meaning | undefined {
  const interior = [1, 2, 3].flatMap(() => (cursor.skip('(:,'), cursor.take(INTERIOR_WORDS) ?? []));
  cursor.mark(')');
  const label = `Interior: ${interior.join(', ')}`;
  return new Set(interior).size === 3 ? hullSetting(label, { interior }) : undefined;
}

function budgetOf(budget: number | undefined): Meaning | undefined {
  if (budget === undefined) return undefined;
  return limits.cost.safeParse(budget).success
    ? setting(`Budget ${dollars(budget)}`, { budget })
    : fault(`A budget is whole dollars, up to ${dollars(limits.cost.max)}.`);
}

const BOOK_WORDS = phrases<Book>({
  'classic|Car Wars Classic': 'classic',
  'compendium|CWC': 'compendium',
  "UACFH|Catalog From Hell|Uncle Albert's|Uncle Albert's Catalog From Hell": 'uacfh',
  pyramid: 'pyramid',
  other: 'other',
});

function readBooks(cursor: Cursor): Meaning | undefined {
  const books = new Set<Book>();
  const next = () => (cursor.mark(','), cursor.accept('and'), cursor.take(BOOK_WORDS));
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
  while (exact === undefined && !cursor.endsLine) cursor.at++;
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

function readSetting(cursor: Cursor): Meaning | undefined {
  if (cursor.startsLine && cursor.accept('name'))
    return cursor.mark(':=') || cursor.afterTab ? readName(cursor) : undefined;
  const read = cursor.take(SETTINGS);
  cursor.skip(':=|');
  return read?.(cursor);
}

export const FIGURE_READERS: Read[] = [readFigure, readLeftOver, readPartFigure];
export const STATEMENT_READERS: Read[] = [readSetting, readCrewSize, readHeading];
