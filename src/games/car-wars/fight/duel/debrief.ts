import type { Counts } from '@/core/duel';
import { countsOf, outcomesOf, type Scorecard } from '@/core/duel-odds';
import type { Damage } from '@/core/fight/fight';
import { sumBy } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import type { Battery, Gun } from '../anatomy/weapons';
import type { Anatomy, Unit } from '../combat';
import { nextLoad } from '../gunnery/plan';
import { remainsOf } from '../record';
import { startState } from '../state';

// What a driven duel counts for each machine, and what a run of them comes to.

export function count(counts: Counts, key: string, amount: number = 1): void {
  if (amount > 0) counts[key] = (counts[key] ?? 0) + amount;
}

function batteriesOf({ guns }: Anatomy): [Battery, Gun[]][] {
  return [...groupBy(guns, ({ battery }) => battery)];
}

/** As the duel ends. */
export function countRemains(counts: Counts, unit: Unit): void {
  for (const [id, { left, full }] of Object.entries(remainsOf(unit))) {
    count(counts, `lost ${id}`, full - left);
    count(counts, `gone ${id}`, Number(left === 0 && full > 0));
  }
  for (const [{ id }, guns] of batteriesOf(unit.anatomy)) {
    const isDry = guns.every((gun) => gun.loads.length > 0 && !nextLoad(unit, gun));
    count(counts, `dry ${id}`, Number(isDry));
  }
}

export interface WeaponDebrief {
  /** Its `weapon` is the design's, for a link to its field. */
  battery: Battery;
  /** The shares of all turns in which it bore on the enemy, and in which it fired. One that is dropped never bears. */
  bore: number;
  fired: number;
  /** The duels that it ended empty. */
  ranDry: number;
}

export interface Debrief {
  duels: number;
  losses: number;
  /** The losses in which it was on fire at some time. */
  burned: number;
  /** Those in which the other machine ran into it, or it into the other, as it fell. */
  rammed: number;
  /** Those by its own driving, untouched by the enemy in that turn and the one before. */
  unforced: number;
  /** Those in which it had no weapon left that could do harm. */
  disarmed: number;
  /** What it has left on average when it loses, for its drawing. */
  damage: Damage;
  /** By the same ids: the losses in which nothing was left of it. */
  gone: Record<string, number>;
  /** Over all the duels. */
  weapons: WeaponDebrief[];
}

/** How one of the two fared. To take several opponents together, merge their scorecards first. */
export function debriefOf(anatomy: Anatomy, scorecard: Scorecard, seat: 0 | 1 = 0): Debrief {
  const defeats = outcomesOf(scorecard, seat ? 0 : 1);
  const [lost, all] = [countsOf(defeats, seat), countsOf(scorecard.outcomes, seat)];
  const losses = sumBy(defeats, ({ duels }) => duels);
  const whole = Object.entries(
    remainsOf({ id: '', label: '', side: '', anatomy, state: startState() }),
  );
  const meanLoss = (id: string) => Math.round((lost[`lost ${id}`] ?? 0) / (losses || 1));
  const shareOfTurns = (key: string) => (all[key] ?? 0) / (all.turns ?? 1);
  const { burned = 0, rammed = 0, unforced = 0, disarmed = 0 } = lost;
  return {
    ...{ duels: scorecard.duels, losses, burned, rammed, unforced, disarmed },
    damage: Object.fromEntries(
      whole.map(([id, { full }]) => [id, { left: full - meanLoss(id), full }]),
    ),
    gone: Object.fromEntries(whole.map(([id]) => [id, lost[`gone ${id}`] ?? 0])),
    weapons: batteriesOf(anatomy).map(([battery]) => ({
      battery,
      bore: shareOfTurns(`bore ${battery.id}`),
      fired: shareOfTurns(`fired ${battery.id}`),
      ranDry: all[`dry ${battery.id}`] ?? 0,
    })),
  };
}
