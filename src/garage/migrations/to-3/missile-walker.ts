import type { Migration, Snapshot } from '../step';

type Steps = Record<'reactors' | 'layer', boolean>;

export const missileWalker: Migration = {
  /** Skipping an automatic step was a dial, and is now a standing order in the walker's state. */
  snapshot({ machines }: Snapshot<{ skips?: Steps }, { steps?: Steps }>) {
    for (const { state, dials } of machines) {
      const { reactors = true, layer = true } = dials.steps ?? {};
      if (!reactors || !layer) state.skips = { reactors: !reactors, layer: !layer };
      delete dials.steps;
    }
  },
};
