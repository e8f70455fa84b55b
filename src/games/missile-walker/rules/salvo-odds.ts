import { modifierTotal } from '@/core/modifiers';
import { range, sumBy } from '@/core/numbers';
import {
  ciwsModifiers,
  type Engagement,
  isShielded,
  layersAfterHavoc,
  missileModifiers,
  toughnessAgainst,
} from './engagement';
import { HAVOC } from './terms';
import { damageChance, RAISE, successChance } from './traits';
import type { Warhead } from './warheads';

const at = (chances: readonly number[], index: number) => chances[index] ?? 0;

/** The chance that the CIWS kills none, one, and so on up to the whole salvo. */
function killChances(engagement: Engagement): number[] {
  const { die, rolls } = engagement.defences.ciws;
  const all = engagement.line.length;
  let chances = range(0, all).map((killed) => Number(killed === 0));
  for (let roll = 0; roll < rolls; roll++) {
    const modifier = modifierTotal(ciwsModifiers(engagement, roll));
    const atLeast = range(0, all).map((kills) =>
      kills === 0 ? 1 : successChance({ die, wildCard: false }, modifier, kills),
    );
    const before = chances;
    chances = range(0, all).map((killed) =>
      sumBy(range(0, killed), (kills) => {
        const more = killed < all ? at(atLeast, kills + 1) : 0;
        return at(before, killed - kills) * (at(atLeast, kills) - more);
      }),
    );
  }
  return chances;
}

/** The chance that a hit by a warhead on the bare hull does what is being asked about. */
type Telling = (warhead: Warhead, raise: boolean) => number;

/** Works from the rear of the line to the front, for each number of layers that might then stand. */
function survivorsTell(engagement: Engagement, survivors: readonly Warhead[], tells: Telling) {
  const { attacker, defences } = engagement;
  const standing = range(0, defences.layers);
  const fromFront = survivors.reduceRight(
    (later: number[], warhead, roll) =>
      standing.map((layers) => {
        const modifier = modifierTotal(missileModifiers(engagement, roll, layers));
        const hit = successChance(attacker.trait, modifier);
        const raised = successChance(attacker.trait, modifier, 2);
        const afterHit = (raise: boolean) => {
          if (warhead.letter === HAVOC)
            return at(later, layersAfterHavoc(engagement, layers, raise));
          const now = isShielded(defences, layers) ? 0 : tells(warhead, raise);
          return now + (1 - now) * at(later, layers);
        };
        return (
          (1 - hit) * at(later, layers) + (hit - raised) * afterHit(false) + raised * afterHit(true)
        );
      }),
    standing.map(() => 0),
  );
  return at(fromFront, defences.layers);
}

function salvoTells(engagement: Engagement, tells: Telling): number {
  return killChances(engagement).reduce(
    (total, chance, killed) =>
      chance > 0
        ? total + chance * survivorsTell(engagement, engagement.line.slice(killed), tells)
        : total,
    0,
  );
}

/** The chance that at least one damaging warhead passes the CIWS, hits, and meets no shield. */
export function throughChance(engagement: Engagement): number {
  return salvoTells(engagement, ({ damage }) => Number(damage !== undefined));
}

/** The chance that the salvo's damage causes at least one Wound. */
export function woundChance(engagement: Engagement): number {
  const byWarhead = new Map(
    [...new Set(engagement.line)].map((warhead) => {
      const { damage, ap = 0 } = warhead;
      const needed = toughnessAgainst(engagement.defences, ap) + RAISE;
      return [warhead, [false, true].map((raise) => damage && damageChance(damage, raise, needed))];
    }),
  );
  return salvoTells(engagement, (warhead, raise) => byWarhead.get(warhead)?.[Number(raise)] ?? 0);
}
