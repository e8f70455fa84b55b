import warheads from '@data/missile-walker/warheads.json';
import { joined, signed } from '@/core/format';
import type { DamageDice, MissileWalker } from './schema';
import { ECM, FRAG, HAVOC, PIERCER } from './terms';

export interface Warhead {
  letter: string;
  name: string;
  effect?: string;
  /** Only a warhead with this is resolved against the hull. */
  damage?: DamageDice;
  ap?: number;
}

export const WARHEADS: readonly (Warhead & { effect: string; common: boolean })[] = warheads;

type Arsenal = Pick<MissileWalker, 'frag' | 'piercer' | 'customWarheads'>;

export function customName({ letter, name }: Warhead): string {
  return name || `Warhead ${letter}`;
}

/** The eight warheads with this design's figures, then its own. */
export function warheadsOf({ frag, piercer, customWarheads }: Arsenal): Warhead[] {
  const figures: Record<string, Arsenal['frag']> = { [FRAG]: frag, [PIERCER]: piercer };
  return [
    ...WARHEADS.map((row) => ({ ...row, ...figures[row.letter] })),
    ...customWarheads.map((custom) => ({ ...custom, name: customName(custom) })),
  ];
}

function placeInLine(letter: string): number {
  if (letter === ECM) return 4;
  const place = [HAVOC, FRAG, PIERCER].indexOf(letter);
  return place < 0 ? 3 : place;
}

/** Havoc, Frag, Piercer, the other warheads by letter, and ECM last. */
export function inKillingLine(missiles: string): string {
  return [...missiles]
    .sort()
    .sort((a, b) => placeInLine(a) - placeInLine(b))
    .join('');
}

/** Each missile's warhead, front first. */
export function killingLine(arsenal: Arsenal, missiles: string): Warhead[] {
  const known = new Map(warheadsOf(arsenal).map((warhead) => [warhead.letter, warhead]));
  return [...inKillingLine(missiles)].map(
    (letter) => known.get(letter) ?? { letter, name: `Warhead ${letter}` },
  );
}

/** "H H H F F E". */
export function lettersText(missiles: string): string {
  return [...inKillingLine(missiles)].join(' ');
}

/** "8d6" or "2d12+3". */
export function diceText({ dice, sides, bonus }: DamageDice): string {
  return `${dice}d${sides}${bonus ? signed(bonus) : ''}`;
}

/** "6d6 AP 8". */
export function damageText({ damage, ap = 0 }: Pick<Warhead, 'damage' | 'ap'>): string {
  return damage ? joined(' ', [diceText(damage), ap > 0 && `AP ${ap}`]) : '';
}
