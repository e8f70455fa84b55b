import type { Table } from '@/core/fight/table';
import { figure, joined } from '@/core/format';
import { modifierTerms, modifierTotal, type Modifier } from '@/core/modifiers';
import { sum } from '@/core/numbers';
import type { DamageDice } from '@/games/car-wars/design/firepower';

export const ONE_DIE: DamageDice = { dice: 1, bonus: 0 };

/** "7 + 1 (speed) − 2 (Driver skill) = 6". */
export function working(rolled: number, modifiers: readonly Modifier[]): string {
  const terms = modifierTerms(modifiers, ([reason, amount]) =>
    joined(' ', [amount < 0 ? '−' : '+', figure(Math.abs(amount)), reason && `(${reason})`]),
  );
  if (terms.length === 0) return figure(rolled);
  return `${rolled} ${terms.join(' ')} = ${figure(rolled + modifierTotal(modifiers))}`;
}

/** Rolls 2d with modifiers, and logs the working. */
export function rollModified(table: Table, purpose: string, modifiers: Modifier[]): number {
  const rolled = table.total(2, 6, purpose);
  table.say(() => `${purpose}: ${working(rolled, modifiers)}.`);
  return rolled + modifierTotal(modifiers);
}

/** Whether 1d shows from `least` to `most`. `what` then happens: "Its extinguisher works". */
export function happensOn(table: Table, what: string, most: number, least: number = 1): boolean {
  const chance = `${what} on ${least === most ? `a ${most}` : `${least} to ${most}`}`;
  const face = table.total(1, 6, chance);
  table.say(() => `${chance}: rolled ${face}.`);
  return face >= least && face <= most;
}

export function diceText({ dice, bonus }: DamageDice): string {
  if (dice === 0) return figure(bonus);
  return `${dice}d${bonus > 0 ? '+' : ''}${bonus === 0 ? '' : figure(bonus)}`;
}

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

/** "1½″". */
export function inches(length: number): string {
  const fraction = FRACTIONS[length % 1];
  return `${fraction ? `${Math.floor(length) || ''}${fraction}` : figure(length)}″`;
}

/** A roll never does less than nothing. */
export function rollPoints(table: Table, { dice, bonus }: DamageDice, purpose: string): number {
  return Math.max(0, bonus + (dice > 0 ? table.total(dice, 6, purpose) : 0));
}

export interface DamageRoll {
  points: number;
  /** The dice that cost metal a point each. */
  wear: number;
}

/** The least face that wears metal. */
export function wearingFace(burst?: boolean): number {
  return burst ? 5 : 6;
}

/** The faces are asked for only where there is metal to wear. */
export function rollDamage(
  table: Table,
  damage: DamageDice,
  burst: boolean | undefined,
  metal: boolean,
): DamageRoll {
  if (!metal || damage.dice === 0) return { points: rollPoints(table, damage, 'Damage'), wear: 0 };
  const faces = table.roll(damage.dice, 6, 'Damage');
  return {
    points: Math.max(0, sum(faces) + damage.bonus),
    wear: faces.filter((face) => face >= wearingFace(burst)).length,
  };
}

/** Picks evenly, on an ordinary die where one will do. */
export function pickOne<Item>(
  table: Table,
  question: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Item | undefined {
  if (items.length < 2) return items[0];
  const each = 6 % items.length === 0 ? 6 / items.length : 1;
  const face = table.total(1, each * items.length, question);
  const picked = items[Math.ceil(face / each) - 1] as Item;
  table.say(() => `${question} Rolled ${face} of ${each * items.length}: ${nameOf(picked)}.`);
  return picked;
}
