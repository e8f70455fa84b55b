import type { MachineResult } from '@/core/fight/result';
import { columnTotal } from '@/core/ledger';
import { nearest, sumBy } from '@/core/numbers';
import type { Vehicle } from '@/games/car-wars/design/schema';

/** A duellist's figures. `driver` and `gunner` are the skill points tied to those skills. */
export type Career = Record<
  'kills' | 'cash' | 'prestige' | 'general' | Skill | `${Skill}Level`,
  number
>;

export type Skill = 'driver' | 'gunner';

/** The kills that make an ace and a double ace, and the prestige for becoming one. */
const ACES = [
  [5, 5],
  [10, 10],
] as const;

function prizeAt(prestige: number, prize: number): number {
  return nearest(prestige >= 10 ? (prize * (100 + prestige)) / 100 : prize);
}

/** Fame takes nothing off ammunition. */
export function billAt(prestige: number, lines: MachineResult['ticked']): number {
  const off = prestige >= 25 ? 1 / 2 : prestige >= 15 ? 1 / 4 : 0;
  const repairs = lines.filter(({ group }) => group !== 'Ammunition');
  return nearest(columnTotal(lines, 'cost') - off * columnTotal(repairs, 'cost'));
}

const forKilling = (prestige: number) => 2 + (prestige > 20 ? 2 : prestige >= 15 ? 1 : 0);

/**
 * What an arena fight adds to the career of a machine's driver, but for the kills themselves.
 * `victims` is the prestige of each enemy that it killed, and `prize` its share of the purse.
 */
export function earnings(
  before: Career,
  machine: MachineResult,
  victims: readonly number[],
  prize: number,
): Partial<Career> & { prize: number; bill: number } {
  const { won, killed, escaped, fired, firedOn, crew, design, ticked } = machine;
  const { health = 'unhurt' } = crew.find(({ role }) => role === 'driver') ?? {};
  const [alive, kills] = [health !== 'dead', victims.length];
  const underFire = fired || firedOn || killed || kills > 0;
  const lost = !alive ? 2 : killed ? (health === 'unhurt' ? 1 : 2) : Number(escaped);
  const aces = ACES.filter(([at]) => before.kills < at && before.kills + kills >= at);
  const prestige =
    1 + (won ? 2 : 0) + sumBy(victims, forKilling) + sumBy(aces, ([, gain]) => gain) - lost;
  const paid = prizeAt(before.prestige, prize);
  const bill = billAt(before.prestige + prestige, ticked);
  return {
    prestige,
    prize: paid,
    bill,
    cash: paid - bill,
    driver: Number(underFire && alive) + kills,
    gunner: (design as Vehicle).weapons.length > 0 ? 1 + kills : 0,
    general: (won ? 3 : 0) + Number(alive),
  };
}

/** The skill points that the next level takes. */
export function nextLevelCost(career: Career, skill: Skill): number {
  return 10 * Math.max(1, Math.ceil((career[`${skill}Level`] + 1) / 3));
}

/** What buying that level adds, if it can be paid for. The skill's own points go first. */
export function training(career: Career, skill: Skill): Partial<Career> | undefined {
  const cost = nextLevelCost(career, skill);
  const own = Math.min(cost, Math.max(0, career[skill]));
  if (cost - own > Math.max(0, career.general)) return undefined;
  return { [skill]: -own, general: own - cost, [`${skill}Level`]: 1 };
}
