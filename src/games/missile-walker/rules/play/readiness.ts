import { fighter, type By } from '@/core/fight/fight';
import { quietTable, type Table } from '@/core/fight/table';
import { capitalised, figure } from '@/core/format';
import { alertRow, SUGGESTED, type Alert } from '../catalogue';
import { chargeAt } from '../derive';
import { bestFirst, SUGGESTED_CONDITIONS } from '../engagement';
import type { MissileWalker } from '../schema';
import { DRONES_IN_CUBE, FLOCKS, UNTRAINED } from '../terms';
import { fly } from './search';
import { CREW_ACTIONS, SUGGESTED_PLAY } from './state';
import type { MissileWalkers, MissileWalkerState, WalkerFight, WalkerMove } from './state';
import { spinUpPackages, type Armed } from './tubes';

/** The charge, missiles and drones that an alert level calls for. */
function prepare(machine: Armed, alert: Alert, table: Table): void {
  const { design, state } = machine;
  state.charge = chargeAt(alert, design.capacitors);
  table.say(`The capacitors are at ${alert.percent}%: ${figure(state.charge)}.`);
  if (alert.spinsUp) spinUpPackages(machine, table);
  else standDown(machine, table);
  for (const flock of FLOCKS) {
    if (!alert.launchesDrones || state[flock].aboard === 0) continue;
    table.say(`${capitalised(flock)} out: ${fly(machine, flock, true)} flying.`);
  }
}

/** With all quiet no missile is spun up, and only ravens stay out. */
function standDown(machine: Armed, table: Table): void {
  const { state } = machine;
  for (const { name, stage } of state.salvos) {
    if (stage === 'spun up') table.say(`${name} is stood down.`);
  }
  state.salvos = state.salvos.filter(({ stage }) => stage !== 'spun up');
  if (state.wolves.flying > 0) table.say(`Wolves in: ${fly(machine, 'wolves', false)} aboard.`);
}

export function hasBegun({ turn, machines }: WalkerFight): boolean {
  return turn > 1 || machines.some(({ state }) => state.progress !== 'waiting');
}

/** Once turns have begun there is no time to prepare, unless the referee allows it. */
const setAlert: WalkerMove<By & { level: string; prepared?: boolean }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const alert = alertRow(args.level);
  machine.state.alert = alert.id;
  table.say(`${machine.label} goes to ${alert.name}`);
  if (args.prepared || !hasBegun(fight)) prepare(machine, alert, table);
  else table.verdict('With no time to prepare, its charge, missiles and drones stay as they are.');
};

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

export const readinessMoves = { setAlert };
