import { capitalised, counted, multiple } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { range } from '@/core/numbers';
import { nextKey } from '@/core/parts';
import { tidyName } from '@/core/schema';
import { addBattery, freeLetters } from '../edits';
import { limits, type DamageDice } from '../schema';
import { FRAG, PIERCER } from '../terms';
import { damageText } from '../warheads';
import { figureAfter, skipOrdinal, type Draft, type ItemReader } from './draft';
import { BATTERIES, PART_COUNT, TUBES } from './figures';
import { readDamage } from './typed';
import { LEADERS, TUBE_WORDS, WARHEAD_WORDS } from './vocabulary';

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

/** "6 tubes" or "6-tube". */
function tubesOf(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    const tubes = cursor.number();
    cursor.mark('-');
    return cursor.accept(TUBE_WORDS) ? tubes : undefined;
  });
}

/** "two 6-tube batteries", "a 6-tube battery", and under their heading "2 x 6" or "6 tubes". */
function readSizedBatteries(draft: Draft, several: boolean): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const listed = draft.under === 'batteries';
  const count = several ? (cursor.count() ?? (cursor.accept('a') ? 1 : undefined)) : 1;
  const times = several && cursor.tokens[cursor.at - 1]?.text === 'x';
  const tubes = tubesOf(cursor) ?? (listed && times ? cursor.number() : undefined);
  if (count === undefined || tubes === undefined) return false;
  const named = !cursor.startsLine && cursor.accept('battery');
  return (named || listed) && addBatteries(draft, from, count, tubes);
}

/** "2 batteries of 6 tubes", "Battery 1: 6 tubes", "2 batteries". */
function readCountedBatteries(draft: Draft): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  cursor.accept('in');
  const count = cursor.count() ?? (cursor.accept('a') ? 1 : undefined);
  if (!cursor.accept('battery')) return false;
  skipOrdinal(cursor);
  const tubes = cursor.attempt(() => {
    cursor.skip(`${LEADERS}(`);
    return cursor.accept('of|with') ? (tubesOf(cursor) ?? cursor.number()) : tubesOf(cursor);
  });
  cursor.accept('each');
  if (tubes !== undefined) return addBatteries(draft, from, count ?? 1, tubes);
  if (count !== undefined) draft.record(from, BATTERIES, count);
  return count !== undefined;
}

export const readBatteries: ItemReader = (draft) =>
  [
    () => readSizedBatteries(draft, false),
    () => readSizedBatteries(draft, true),
    () => readCountedBatteries(draft),
  ].some((read) => draft.cursor.attempt(read));

/** "12 tubes" or "Tubes: 12", away from any battery: the printed total. */
export const readTubeTotal: ItemReader = (draft) => {
  const { cursor } = draft;
  const from = cursor.at;
  const tubes = tubesOf(cursor) ?? (cursor.accept(TUBE_WORDS) ? figureAfter(cursor) : undefined);
  if (tubes !== undefined) draft.record(from, TUBES, tubes);
  return tubes !== undefined;
};

/** Moves past "8d6" or "2d12+3", after any marks, and returns it as plain text. */
export function takeDice(cursor: Cursor): string | undefined {
  const digits = () => (cursor.token?.kind === 'number' ? cursor.number() : undefined);
  return cursor.attempt(() => {
    cursor.skip(`${LEADERS}(,`);
    if (cursor.accept('damage')) cursor.skip(LEADERS);
    const dice = digits() ?? 1;
    const sides = cursor.accept('d') ? digits() : undefined;
    if (sides === undefined) return undefined;
    const bonus = cursor.attempt(() => {
      if (cursor.startsLine) return undefined;
      const sign = ['+', '-'].find((mark) => cursor.mark(mark)) ?? '';
      const amount = cursor.token?.kind === 'number' ? sign + cursor.token.text : '';
      cursor.at++;
      return /^[+-]/.test(amount) ? amount : undefined;
    });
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
  const ap =
    cursor.attempt(() => {
      cursor.skip(',(');
      return cursor.accept('ap') ? figureAfter(cursor) : undefined;
    }) ?? 0;
  const damage = readDamage(dice);
  if ('problem' in damage) {
    draft.reject(from, damage.problem);
    return null;
  }
  return draft.allows(from, 'AP', ap, limits.ap) ? { damage: damage.value, ap } : null;
}

/** "Frag 8d6". */
export const readWarhead: ItemReader = (draft) => {
  const { cursor, walker } = draft;
  const from = cursor.at;
  const letter = cursor.take(WARHEAD_WORDS);
  if (letter !== FRAG && letter !== PIERCER) return false;
  const kind = letter === FRAG ? 'frag' : 'piercer';
  const payload = readPayload(draft);
  if (payload && draft.described.has(kind)) {
    draft.reject(from, 'This damage is given twice. The first is kept.');
  } else if (payload) {
    walker[kind] = payload;
    draft.described.add(kind);
    draft.buy(from, `${capitalised(kind)} ${damageText(payload)}`);
  }
  return payload !== undefined;
};

/** `custom warhead "Quake" (letter Q, 10d6 AP 4)`. */
export const readCustomWarhead: ItemReader = (draft) => {
  const { cursor, walker } = draft;
  const from = cursor.at;
  const name = cursor.accept('custom warhead') ? cursor.quoted() : undefined;
  cursor.skip(`${LEADERS}(,`);
  if (name === undefined || !cursor.accept('letter') || !cursor.token) return false;
  const letter = cursor.token.text.toUpperCase();
  cursor.at++;
  const payload = readPayload(draft);
  if (freeLetters(walker).includes(letter)) {
    const key = nextKey(walker.customWarheads);
    walker.customWarheads.push({ key, letter, name: tidyName(name), ap: 0, ...payload });
    draft.buy(from, `Custom warhead ${letter}: ${name}`);
  } else {
    const message = 'A custom warhead needs one letter of its own, other than X.';
    draft.reject(from, message);
  }
  return true;
};
