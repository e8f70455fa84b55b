import { clipped, listed } from '@/core/format';
import { folded } from '@/core/notation/spelling';
import type { Typed } from '@/core/read-number';
import { damageSchema, LONGEST_SALVO, type DamageDice } from '../schema';
import { inKillingLine, WARHEADS } from '../warheads';

/** A count before ("3H", "3 × Frag") or after ("H x3"), and the warheads that it counts. */
const COUNTED = /(?:(\d+) ?(?:x ?)?)?([a-wyz]+)(?: ?x ?(\d+))?/g;

/** The letter of a warhead written out, as in "Havoc" or "frags". */
function letterNamed(word: string): string | undefined {
  const singular = folded(word).replace(/s$/, '');
  return WARHEADS.find(({ name }) => folded(name) === singular)?.letter;
}

/** Reads a salvo as people type it: "HHHFFE", "h h h f f e", "3H 2F E", "Havoc x3, 2 Frag, ECM". */
export function readMissiles(typed: string, letters: readonly string[]): Typed<string> {
  const text = folded(typed)
    .replace(/[×*]/g, 'x')
    .replace(/\s*[\p{Pd}\p{Pi}\p{Pf}\p{Cf}"',;.:/+|()]+\s*/gu, ', ')
    .replace(/\s+/g, ' ')
    .trim();
  const ambiguous = { problem: 'Put a count before its letter, as in 3H 2F E.' };
  // "H3F2E" could be three Havoc or three Frag.
  if (/^\D*[a-wyz]\d/.test(text)) return ambiguous;
  const stray = /[^, ]/u.exec(text.replace(COUNTED, ''))?.[0];
  if (stray && /\d/.test(stray)) return ambiguous;
  const unknown = (what: string) => ({
    problem: `“${clipped(what, 20)}” is not a warhead. The letters are ${listed(letters)}.`,
  });
  if (stray) return unknown(stray.toUpperCase());

  let missiles = '';
  for (const [, before, word = '', after] of text.matchAll(COUNTED)) {
    const found = letterNamed(word) ?? word.toUpperCase();
    const wrong = [...found].find((letter) => !letters.includes(letter));
    if (wrong) return unknown(wrong);
    if ((before && after) || (after && found.length > 1)) return ambiguous;
    const count = Number(before ?? after ?? 1);
    if (missiles.length + count + found.length - 1 > LONGEST_SALVO) {
      return { problem: `A salvo holds at most ${LONGEST_SALVO} missiles.` };
    }
    missiles += found.charAt(0).repeat(count) + found.slice(1);
  }
  return { value: inKillingLine(missiles) };
}

/** Reads "8d6", "D12" or "2d10 + 3". */
export function readDamage(typed: string): Typed<DamageDice> {
  const text = folded(typed)
    .replace(/\p{Pd}|−/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
  const match = /^(\d*) ?d ?(\d+)(?: ?([+-]) ?(\d+))?$/.exec(text);
  if (!match) return { problem: 'Write damage as dice, such as 8d6 or 2d12+3.' };
  const [, dice, sides, sign, bonus = '0'] = match;
  const { data } = damageSchema.safeParse({
    dice: Number(dice || 1),
    sides: Number(sides),
    bonus: sign === '-' ? 0 - Number(bonus) : Number(bonus),
  });
  return data
    ? { value: data }
    : { problem: 'Use 1 to 40 dice of 2 to 20 sides, and add or take at most 99.' };
}
