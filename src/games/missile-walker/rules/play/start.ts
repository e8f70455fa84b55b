import { quietTable } from '@/core/fight/table';
import { alertRow, SUGGESTED } from '../catalogue';
import { bestFirst, SUGGESTED_CONDITIONS } from '../engagement';
import type { MissileWalker } from '../schema';
import { DRONES_IN_CUBE, UNTRAINED } from '../terms';
import { prepare } from './alert';
import {
  CREW_ACTIONS,
  SUGGESTED_PLAY,
  type MissileWalkers,
  type MissileWalkerState,
} from './state';

export function startShared(): MissileWalkers['shared'] {
  const { heatLimit } = SUGGESTED_PLAY;
  return { conditions: { ...SUGGESTED_CONDITIONS }, heatLimit, ownCards: false, dealt: [] };
}

/** At Battle Stations, with no layer up yet. */
export function start({
  design,
}: {
  design: MissileWalker;
}): Pick<MissileWalkers, 'state' | 'dials'> {
  const aboard = design.droneCubes * DRONES_IN_CUBE;
  const { toughness, armour } = SUGGESTED.hull;
  const wildCards = design.crew.filter(({ wildCard }) => wildCard);
  const state: MissileWalkerState = {
    progress: 'waiting',
    alert: 'battle-stations',
    charge: 0,
    reactorsOff: [],
    screen: design.shields.layers === 0 && design.cloak.layers > 0 ? 'cloak' : 'shields',
    layers: 0,
    running: false,
    paidToRun: false,
    tilt: 0,
    bennies: Object.fromEntries(wildCards.map(({ key }) => [key, SUGGESTED_PLAY.bennies])),
    actionsLeft: CREW_ACTIONS,
    batteriesLoaded: 0,
    acted: [],
    salvos: [],
    ciws: {
      mounts: design.ciws.count,
      die: bestFirst(design.crew, 'shooting')[0]?.shooting ?? UNTRAINED,
      actions: 1,
      tilt: 0,
    },
    wounds: 0,
    controlRolls: 0,
    criticalHits: 0,
    distracted: 0,
    vulnerable: 0,
    ravens: { flying: 0, aboard },
    wolves: { flying: 0, aboard },
    cold: false,
    heat: 0,
    hot: false,
    silent: false,
    weaponsFree: false,
    contacts: [],
    typed: {
      screen: 'shields',
      layers: 1,
      toughness,
      armour,
      wounds: 0,
      ciws: { mounts: 1, die: 8, actions: 1 },
    },
  };
  prepare(
    { design, state },
    alertRow(state.alert),
    quietTable(() => []),
  );
  return {
    state,
    dials: {
      jobs: {},
      inSight: true,
      oneByOne: false,
      missiles: '',
      power: SUGGESTED_PLAY.addedPower,
      prepared: false,
      incoming: { missiles: '', trait: { die: 8, wildCard: true }, modifier: 0, inSight: true },
      damage: toughness,
      ap: 0,
    },
  };
}
