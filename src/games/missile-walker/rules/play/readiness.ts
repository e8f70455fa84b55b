import type { Entrant } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { figure } from '@/core/format';
import { alertRow, SUGGESTED } from '../catalogue';
import { chargeAt, flockSize } from '../derive';
import { bestFirst } from '../engagement';
import { packageLabel } from '../labels';
import { FLOCKS, UNTRAINED } from '../terms';
import { OFF_THE_RECORD } from './power';
import { emptyTubes, isSpunUp, spinUp, type Armed } from './salvos';
import { fly } from './search';
import {
  byWalker,
  CREW_ACTIONS,
  SUGGESTED_PLAY,
  type MissileWalkers,
  type MissileWalkerState,
  type WalkerFight,
} from './state';

/** The charge, missiles and drones that its alert level calls for. */
function prepare(machine: Armed, table: Table): void {
  const { design, state } = machine;
  const alert = alertRow(state.alert);
  state.charge = chargeAt(alert, design.capacitors);
  table.say(`The capacitors are at ${alert.percent}%: ${figure(state.charge)}.`);
  if (alert.spinsUp) spinUpPackages(machine, table);
  else standDown(machine, table);
  for (const flock of FLOCKS) {
    if (alert.launchesDrones && state[flock].aboard > 0) table.say(`${fly(machine, flock, true)}.`);
  }
}

/** Every package that is not in the tubes already, as far as they have room. */
function spinUpPackages(machine: Armed, table: Table): void {
  const { design, state } = machine;
  const inTubes = state.salvos.filter(isSpunUp);
  for (const salvo of design.packages) {
    const name = packageLabel(design.packages, salvo);
    const already = inTubes.findIndex((loaded) => loaded.name === name);
    if (already >= 0) inTubes.splice(already, 1);
    else if (salvo.missiles && salvo.missiles.length <= emptyTubes(machine)) {
      spinUp(machine, name, salvo.missiles);
      table.say(`${name} is spun up.`);
    }
  }
}

/** With all quiet no missile is spun up, and only ravens stay out. */
function standDown(machine: Armed, table: Table): void {
  const { state } = machine;
  for (const { name } of state.salvos.filter(isSpunUp)) table.say(`${name} is stood down.`);
  state.salvos = state.salvos.filter((salvo) => !isSpunUp(salvo));
  if (state.wolves.flying > 0) table.say(`${fly(machine, 'wolves', false)}.`);
}

export function hasBegun({ turn, machines }: WalkerFight): boolean {
  return turn > 1 || machines.some(({ state }) => state.progress !== 'waiting');
}

/** Once turns have begun there is no time to prepare, unless the referee allows it. */
export const setAlert = byWalker<{ level: string; prepared?: boolean }>({
  make(machine, { level, prepared }, table, fight) {
    machine.state.alert = level;
    table.say(`${machine.label} goes to ${alertRow(level).name}`);
    if (prepared || !hasBegun(fight)) return prepare(machine, table);
    table.verdict('With no time to prepare, its charge, missiles and drones stay as they are.');
  },
});

/** At Battle Stations, with no layer up yet. */
export function start({
  design,
}: Entrant<MissileWalkers>): Pick<MissileWalkers, 'state' | 'dials'> {
  const aboard = flockSize(design);
  const { toughness, armour } = SUGGESTED.hull;
  const wildCards = design.crew.filter(({ wildCard }) => wildCard);
  const [bestShot] = bestFirst(design.crew, 'shooting');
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
    ciws: { mounts: design.ciws.count, die: bestShot?.shooting ?? UNTRAINED, actions: 1, tilt: 0 },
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
  prepare({ design, state }, OFF_THE_RECORD);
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
