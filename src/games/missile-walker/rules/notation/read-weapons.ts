import { capitalised, counted, multiple } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { isMark } from '@/core/notation/tokens';
import { range } from '@/core/numbers';
import { nextKey } from '@/core/parts';
import { tidyName } from '@/core/schema';
import { addBattery, addPackage, freeLetters } from '../edits';
import { limits, LONGEST_SALVO, type DamageDice } from '../schema';
import { FRAG, PIERCER } from '../terms';
import { damageText, lettersText } from '../warheads';
import {
  atBoundary,
  figureAfter,
  FIGURES,
  LEADERS,
  PART_COUNT,
  skipOrdinal,
  TUBES,
  WORDS,
  type Draft,
  type ReadItem,
} from './vocabulary';
import { readDamage } from './typed';

function addBatteries(draft: Draft, from: number, count: number, tubes: number): true {
  if (
    draft.allows(from, 'The number of batteries', count, PART_COUNT) &&
    draft.allows(from, 'A battery’s tubes', tubes, limits.tubes)
  ) {
    range(1, count).forEach(() => addBattery(draft.walker, tubes));
    draft.buy(from, multiple(count, `Battery of ${counted(tubes, 'tube')}`));
  }
  return true;
}

/** "two 6-tube batteries", "a 6-tube battery", and under their heading "2 x 6" or "6 tubes". */
const readSizedBatteries =
  (several: boolean): ReadItem =>
  (draft, cursor, from) => {
    const listed = draft.under === 'batteries';
    const count = several ? cursor.howMany() : 1;
    const times = several && cursor.previous?.text === 'x';
    const tubes = cursor.measure(TUBES) ?? (listed && times ? cursor.number() : undefined);
    if (count === undefined || tubes === undefined) return false;
    const named = !cursor.startsLine && cursor.accept('battery');
    return (named || listed) && addBatteries(draft, from, count, tubes);
  };

/** "2 batteries of 6 tubes", "Battery 1: 6 tubes", "2 batteries". */
const readCountedBatteries: ReadItem = (draft, cursor, from) => {
  cursor.accept('in');
  const count = cursor.howMany();
  if (!cursor.accept('battery')) return false;
  skipOrdinal(cursor);
  const tubes = cursor.after(`${LEADERS}(`, () => {
    const joined = cursor.accept('of|with');
    return cursor.measure(TUBES) ?? (joined ? cursor.number() : undefined);
  });
  cursor.accept('each');
  if (tubes !== undefined) return addBatteries(draft, from, count ?? 1, tubes);
  if (count !== undefined) draft.record(from, FIGURES.batteries, count);
  return count !== undefined;
};

/** "12 tubes" or "Tubes: 12", away from any battery: the printed total. */
const readTubeTotal: ReadItem = (draft, cursor, from) => {
  const tubes = cursor.measure(TUBES) ?? (cursor.accept(TUBES) ? figureAfter(cursor) : undefined);
  if (tubes !== undefined) draft.record(from, FIGURES.tubes, tubes);
  return tubes !== undefined;
};

/** "+3" or "- 2". */
function takeBonus(cursor: Cursor): string | undefined {
  const sign = ['+', '-'].find((mark) => cursor.mark(mark)) ?? '';
  const amount = cursor.token?.kind === 'number' ? sign + cursor.token.text : '';
  cursor.at++;
  return /^[+-]/.test(amount) ? amount : undefined;
}

/** Moves past "8d6" or "2d12+3", after any marks, and returns it as plain text. */
function takeDice(cursor: Cursor): string | undefined {
  const digits = () => (cursor.token?.kind === 'number' ? cursor.number() : undefined);
  return cursor.after(`${LEADERS}(,`, () => {
    if (cursor.accept('damage')) cursor.skip(LEADERS);
    const dice = digits() ?? 1;
    const sides = cursor.accept('d') ? digits() : undefined;
    if (sides === undefined) return undefined;
    const bonus = cursor.first(() => !cursor.startsLine && takeBonus(cursor));
    cursor.accept('damage');
    return `${dice}d${sides}${bonus ?? ''}`;
  });
}

/** "6d6 AP 8". Null stands for dice that were there, but could not be used. */
function readPayload(draft: Draft): { damage: DamageDice; ap: number } | null | undefined {
  const { cursor } = draft;
  const from = cursor.at;
  const dice = takeDice(cursor);
  if (dice === undefined) return undefined;
  const ap = cursor.after(',(', () => (cursor.accept('ap') ? figureAfter(cursor) : undefined)) ?? 0;
  const damage = readDamage(dice);
  if ('problem' in damage) {
    draft.reject(from, damage.problem);
    return null;
  }
  return draft.allows(from, 'AP', ap, limits.ap) ? { damage: damage.value, ap } : null;
}

/** "Frag 8d6". */
const readWarhead: ReadItem = (draft, cursor, from) => {
  const letter = cursor.take(WORDS.warhead)?.letter;
  if (letter !== FRAG && letter !== PIERCER) return false;
  const kind = letter === FRAG ? 'frag' : 'piercer';
  const payload = readPayload(draft);
  if (payload && draft.settles(from, kind, 'This damage is given twice. The first is kept.')) {
    draft.walker[kind] = payload;
    draft.buy(from, `${capitalised(kind)} ${damageText(payload)}`);
  }
  return payload !== undefined;
};

/** `custom warhead "Quake" (letter Q, 10d6 AP 4)`. */
const readCustomWarhead: ReadItem = (draft, cursor, from) => {
  const name = cursor.accept('custom warhead') ? cursor.quoted() : undefined;
  cursor.skip(`${LEADERS}(,`);
  if (name === undefined || !cursor.accept('letter') || !cursor.token) return false;
  const letter = cursor.token.text.toUpperCase();
  cursor.at++;
  const payload = readPayload(draft);
  if (freeLetters(draft.walker).includes(letter)) {
    const key = nextKey(draft.walker.customWarheads);
    draft.walker.customWarheads.push({ key, letter, name: tidyName(name), ap: 0, ...payload });
    draft.buy(from, `Custom warhead ${letter}: ${name}`);
  } else draft.reject(from, 'A custom warhead needs one letter of its own, other than X.');
  return true;
};

export const WEAPONS: readonly ReadItem[] = [
  readSizedBatteries(false),
  readSizedBatteries(true),
  readCountedBatteries,
  readTubeTotal,
  readWarhead,
  readCustomWarhead,
];

/** An unquoted name has at most so many tokens. */
const LONGEST_BARE_NAME = 6;

/** "H" or "HHFE". A capitalised word such as "Fish" is a word, though its letters are warheads. */
function takeLetters(cursor: Cursor, known: string): string | undefined {
  const { token, text } = cursor;
  if (token?.kind !== 'word' || !/^[a-wyz]+$/.test(token.text)) return undefined;
  const letters = token.text.toUpperCase();
  const capitalised = /^\p{Lu}\p{Ll}/u.test(text.slice(token.start, token.end));
  if (letters.length > 1 && (capitalised || [...letters].some((each) => !known.includes(each)))) {
    return undefined;
  }
  cursor.at++;
  return letters;
}

/** "HHF", "3H", "2 Frag", "Havoc x3". It is `single` when it names one kind of warhead. */
function takeGroup(cursor: Cursor, known: string) {
  const before = cursor.count();
  const letters = cursor.take(WORDS.warhead)?.letter ?? takeLetters(cursor, known);
  if (!letters || cursor.peek(takeDice)) return undefined;
  const single = letters.length === 1;
  // "H3F2E" could be three Havoc or three Frag.
  if (before === undefined && cursor.token?.kind === 'number' && cursor.token.gap === 'none') {
    return undefined;
  }
  const count = before ?? (single ? cursor.times() : undefined) ?? 1;
  if (!Number.isInteger(count)) return undefined;
  const repeated = letters.charAt(0).repeat(Math.min(count, LONGEST_SALVO + 1));
  return { letters: repeated + letters.slice(1), single };
}

/** The longest run of warheads that ends where an item may. */
function takeMissiles(cursor: Cursor, known: string): string | undefined {
  if (cursor.accept('empty')) return '';
  let best: { missiles: string; at: number } | undefined;
  let [missiles, single] = ['', false];
  const from = cursor.at;
  while (missiles.length <= LONGEST_SALVO && cursor.at - from < 4 * LONGEST_SALVO) {
    // "H, H, F" is one salvo, and "HHF, HPP" is two.
    const listed = missiles !== '' && (cursor.mark(',') || cursor.accept('and'));
    if (missiles !== '') cursor.mark('-/+');
    const { gap } = cursor.token ?? {};
    const group = takeGroup(cursor, known);
    if (!group) break;
    if (missiles !== '' && (gap === 'bullet' || gap === 'paragraph')) break;
    if (missiles !== '' && (listed || gap === 'line') && !(single && group.single)) break;
    missiles += group.letters;
    single = group.single;
    if (atBoundary(cursor) || missiles.length > LONGEST_SALVO) best = { missiles, at: cursor.at };
  }
  cursor.at = best?.at ?? from;
  return best?.missiles;
}

interface Found {
  name: string;
  missiles: string;
}

/** Words, then the missiles. Away from the packages' heading a mark must stand between them. */
function takeWithBareName(cursor: Cursor, known: string, expected: boolean): Found | undefined {
  const from = cursor.at;
  while (cursor.at - from < LONGEST_BARE_NAME) {
    const { token, startsLine } = cursor;
    const isWord = token?.kind === 'word';
    const goesOn = !startsLine && (isWord || token?.kind === 'number' || isMark(token, '-'));
    if (cursor.at === from ? !isWord : !goesOn) return undefined;
    cursor.at++;
    const end = cursor.at;
    const marked = cursor.mark(`${LEADERS}(`);
    const missiles =
      marked || (expected && !cursor.startsLine) ? takeMissiles(cursor, known) : undefined;
    if (missiles !== undefined && (expected || missiles.length > 1)) {
      return { name: cursor.wordsFrom(from, end), missiles };
    }
    cursor.at = end;
  }
  return undefined;
}

/** `"Shank" H F F P P E`, `Shank (HFFPPE)`, `Salvo 2: "Shank:" H F F P P E`, `Salvo 2: HFFPPE`. */
export function takePackage(cursor: Cursor, known: string, headed = false): Found | undefined {
  const numbered = cursor.attempt(() => cursor.accept('salvo|package') && skipOrdinal(cursor));
  const expected = numbered || headed;
  const quoted = cursor.quoted();
  if (quoted !== undefined) cursor.skip(`${LEADERS}(`);
  const missiles = quoted !== undefined || expected ? takeMissiles(cursor, known) : undefined;
  if (missiles !== undefined) {
    // The rules print their own packages with the colon inside the quotes.
    return { name: (numbered ? quoted?.replace(/:$/, '') : quoted) ?? '', missiles };
  }
  return quoted === undefined ? takeWithBareName(cursor, known, expected) : undefined;
}

/** `known` has the letters of the eight warheads and of the block's own. */
export function readPackage(draft: Draft, from: number, known: string): boolean {
  const found = takePackage(draft.cursor, known, draft.under === 'packages');
  if (!found) return false;
  const { name, missiles } = found;
  if (missiles.length > LONGEST_SALVO) {
    draft.reject(from, `A salvo holds at most ${LONGEST_SALVO} missiles.`);
  } else {
    addPackage(draft.walker, tidyName(name), missiles);
    draft.buy(from, `${name || 'Package'}: ${lettersText(missiles) || 'empty'}`);
  }
  return true;
}
