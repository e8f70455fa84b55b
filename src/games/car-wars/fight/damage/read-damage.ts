import { readDamage, type DamageDice } from '@/games/car-wars/design/firepower';

const MOST_POINTS = 9999;

/** Reads the damage that a player types: a total, or dice to roll. */
export function readTypedDamage(typed: string): { damage: DamageDice } | { problem: string } {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/[−–]/g, '-')
    .replace(/\s*(points?|pts?|hits?|dp)\.?$/i, '')
    .replace(/^d/i, '1d');
  if (text.includes('/')) return { problem: 'That is two amounts. Enter the one that applies.' };
  if (/\d\s+\d/.test(text)) return { problem: 'That is several numbers. Enter their total.' };
  const damage = readDamage(text);
  if (!damage) return { problem: 'Enter a total such as 11, or six-sided dice such as 3d+3.' };
  if (Math.abs(damage.bonus) > MOST_POINTS) return { problem: 'Enter at most 9,999.' };
  return { damage };
}
