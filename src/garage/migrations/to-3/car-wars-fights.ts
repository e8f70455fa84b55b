import type { Migration, Snapshot } from '../step';

interface Dials {
  circumstances: string[];
  loads?: Record<string, number>;
  volley?: string;
}

interface State {
  loads?: Record<string, number>;
  thisTurn: { blinded?: boolean };
}

/** Blindness and a magazine switch act outside any one shot, so they are state and no longer dials. */
export const carWarsFights: Migration = {
  snapshot({ machines }: Snapshot<State, Dials>) {
    for (const { state, dials } of machines) {
      if (dials.circumstances.includes('blinded')) state.thisTurn.blinded = true;
      dials.circumstances = dials.circumstances.filter((id) => id !== 'blinded');
      if (Object.keys(dials.loads ?? {}).length > 0) state.loads = dials.loads;
      delete dials.loads;
      delete dials.volley;
    }
  },
};
