import { SUGGESTED } from './catalogue';
import { bestFirst, NO_TILT, SUGGESTED_CONDITIONS, traitOf, type Engagement } from './engagement';
import type { MissileWalker } from './schema';
import { killingLine } from './warheads';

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
