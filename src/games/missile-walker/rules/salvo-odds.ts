import { cached } from '@/core/cached';
import { modifierTotal } from '@/core/modifiers';
import { range, sum } from '@/core/numbers';
import { SUGGESTED } from './catalogue';
import {
  bestFirst,
  NO_TILT,
  SUGGESTED_CONDITIONS,
  traitOf,
  ciwsModifiers,
  type Engagement,
  isShielded,
  layersAfterHavoc,
  missileModifiers,
  toughnessAgainst,
} from './engagement';
import type { MissileWalker } from './schema';
import { HAVOC } from './terms';
import { damageChance, RAISE, successChance } from './traits';
import { killingLine, type Warhead } from './warheads';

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
    const after = chances.map(() => 0);
    chances.forEach((chance, before) => {
      for (let killed = before; killed <= all; killed++) {
        const more = killed < all ? at(atLeast, killed - before + 1) : 0;
        after[killed] = at(after, killed) + chance * (at(atLeast, killed - before) - more);
      }
    });
    chances = after;
  }
  return chances;
}

/** The chance that a hit by a warhead on the bare hull does what is being asked about. */
type Telling = (warhead: Warhead, raise: boolean) => number;

/** The chances of a hit and of a raise: by Battle roll, then by the layers that are standing. */
function hitChances(engagement: Engagement): number[][][] {
  const { line, attacker, defences } = engagement;
  return line.map((_, roll) =>
    range(0, defences.layers).map((layers) => {
      const modifier = modifierTotal(missileModifiers(engagement, roll, layers));
      return [1, 2].map((successes) => successChance(attacker.trait, modifier, successes));
    }),
  );
}

function salvoTells(engagement: Engagement, tells: Telling): number {
  const { line, defences } = engagement;
  const byRoll = hitChances(engagement);
  const afterHit = (later: number[], warhead: Warhead, layers: number, raise: boolean) => {
    if (warhead.letter === HAVOC) return at(later, layersAfterHavoc(engagement, layers, raise));
    const now = isShielded(defences, layers) ? 0 : tells(warhead, raise);
    return now + (1 - now) * at(later, layers);
  };
  // From the rear of the line to the front, for each number of layers that might then stand.
  const fromFront = (survivors: readonly Warhead[]) =>
    survivors.reduceRight(
      (later: number[], warhead, roll) =>
        (byRoll[roll] ?? []).map(
          ([hit = 0, raised = 0], layers) =>
            (1 - hit) * at(later, layers) +
            (hit - raised) * afterHit(later, warhead, layers, false) +
            raised * afterHit(later, warhead, layers, true),
        ),
      [],
    );
  return sum(
    killChances(engagement).map((chance, killed) =>
      chance > 0 ? chance * at(fromFront(line.slice(killed)), defences.layers) : 0,
    ),
  );
}

/** The chance that at least one damaging warhead passes the CIWS, hits, and meets no shield. */
export function throughChance(engagement: Engagement): number {
  return salvoTells(engagement, ({ damage }) => Number(damage !== undefined));
}

/** The chance that the salvo's damage causes at least one Wound. */
export function woundChance(engagement: Engagement): number {
  const chancesOf = cached(({ damage, ap = 0 }: Warhead) => {
    const needed = toughnessAgainst(engagement.defences, ap) + RAISE;
    return damage ? [false, true].map((raise) => damageChance(damage, raise, needed)) : [];
  });
  return salvoTells(engagement, (warhead, raise) => at(chancesOf(warhead), Number(raise)));
}

/** The shield layers that packages are compared against, away from any game. */
export const BENCHMARK_LAYERS: readonly number[] = [0, 1, 2, 3];

export const BENCHMARK_TEXT = 'one d8 CIWS roll and Toughness 30 (8)';

/** A package fired by this walker's Guns at a walker of the suggested figures. */
export function benchmark(
  walker: Pick<MissileWalker, 'crew' | 'frag' | 'piercer' | 'customWarheads'>,
  missiles: string,
  layers: number,
): Engagement {
  const trait = traitOf(bestFirst(walker.crew, 'battle', 'guns')[0], 'battle');
  return {
    line: killingLine(walker, missiles),
    attacker: { trait, modifiers: [], tilt: NO_TILT },
    defences: {
      ...SUGGESTED.hull,
      screen: 'shields',
      layers,
      vulnerable: false,
      ciws: { die: 8, rolls: 1, actions: 1, tilt: NO_TILT },
    },
    conditions: SUGGESTED_CONDITIONS,
  };
}
