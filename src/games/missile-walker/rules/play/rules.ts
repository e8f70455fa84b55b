import { edited } from '@/core/findings';
import { capitalised, counted, figure, joined } from '@/core/format';
import type { PlayRules, Table } from '@/core/play';
import { SUGGESTED } from '../catalogue';
import { bestFirst, SUGGESTED_CONDITIONS } from '../engagement';
import { crewLabel } from '../labels';
import type { MissileWalker } from '../schema';
import {
  DRONES_IN_CUBE,
  LAYER_NAMES,
  UNTRAINED,
  type Flock,
  type Screen,
  type Skill,
} from '../terms';
import { attack, defend, type Aim, type Incoming } from './attack';
import { addPower, configureCiws, crewMember, pushTilt, rollSkill, type Extras } from './crew';
import { manoeuvre, takeDamage } from './damage';
import { cruise, launch, load, type Loading } from './salvos';
import {
  CREW_ACTIONS,
  isWrecked,
  stateSchema,
  type Machine,
  type MissileWalkerState,
} from './state';
import {
  changeScreen,
  moveDrones,
  setAlert,
  setRunning,
  startTurn,
  type AutomaticSteps,
} from './turn';

/** `crew` is a person's key, or undefined when the design has no one for the job. */
export type MissileWalkerEvent =
  | { type: 'turn'; steps: AutomaticSteps }
  | { type: 'screen'; screen: Screen }
  | { type: 'run'; running: boolean }
  | { type: 'alert'; level: string; prepared: boolean }
  | { type: 'drones'; flock: Flock; out: boolean }
  | { type: 'load'; loading: Loading }
  | { type: 'launch'; salvo: number; crew: number | undefined }
  | { type: 'cruise'; salvo: number }
  | { type: 'attack'; salvo: number; aim: Aim }
  | { type: 'incoming'; incoming: Incoming }
  | { type: 'damage'; damage: number; ap: number }
  | { type: 'manoeuvre'; crew: number | undefined; extras: Extras }
  | { type: 'push' | 'configure'; crew: number | undefined }
  | { type: 'power'; crew: number | undefined; power: number }
  | { type: 'roll'; crew: number | undefined; skill: Skill; extras: Extras };

/** The rules change `machine.state`, which is a draft. */
function run(machine: Machine, event: MissileWalkerEvent, table: Table): void {
  switch (event.type) {
    case 'turn':
      return startTurn(machine, event.steps, table);
    case 'screen':
      return changeScreen(machine, event.screen, table);
    case 'run':
      return setRunning(machine, event.running, table);
    case 'alert':
      return setAlert(machine, event.level, event.prepared, table);
    case 'drones':
      return moveDrones(machine, event.flock, event.out, table);
    case 'load':
      return load(machine, event.loading, table);
    case 'launch':
      return launch(machine, event.salvo, event.crew, table);
    case 'cruise':
      return cruise(machine, event.salvo, table);
    case 'attack':
      return attack(machine, undefined, event.salvo, event.aim, table);
    case 'incoming':
      return defend(machine, event.incoming, table);
    case 'damage':
      return takeDamage(machine, event.damage, event.ap, table);
    case 'manoeuvre':
      return manoeuvre(machine, event.crew, event.extras, table);
    case 'push':
      return pushTilt(machine, event.crew, table);
    case 'configure':
      return configureCiws(machine, event.crew, table);
    case 'power':
      return addPower(machine, event.crew, event.power, table);
    case 'roll': {
      const member = crewMember(machine, event.crew);
      table.say(`${crewLabel(machine.design.crew, member)} rolls ${capitalised(event.skill)}`);
      rollSkill(machine, member, event.skill, event.extras, table);
    }
  }
}

function apply(
  { design, state }: Machine,
  event: MissileWalkerEvent,
  table: Table,
): MissileWalkerState {
  return edited(state, (draft) => run({ design, state: draft }, event, table));
}

/** At Battle Stations, with no layer up yet. */
function start(design: MissileWalker): MissileWalkerState {
  const drones = { flying: 0, aboard: design.droneCubes * DRONES_IN_CUBE };
  const { toughness, armour } = SUGGESTED.hull;
  const atRest: MissileWalkerState = {
    turn: 0,
    alert: 'condition-3',
    charge: 0,
    reactorsOff: [],
    screen: design.shields.layers === 0 && design.cloak.layers > 0 ? 'cloak' : 'shields',
    layers: 0,
    running: false,
    paidToRun: false,
    tilt: 0,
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
    ravens: drones,
    wolves: drones,
    cold: false,
    heat: 0,
    silent: false,
    weaponsFree: false,
    contacts: [],
    conditions: SUGGESTED_CONDITIONS,
    typed: {
      screen: 'shields',
      layers: 1,
      toughness,
      armour,
      wounds: 0,
      ciws: { mounts: 1, die: 8, actions: 1 },
    },
  };
  const alert: MissileWalkerEvent = { type: 'alert', level: 'battle-stations', prepared: true };
  return apply({ design, state: atRest }, alert, { roll: () => [], say: () => {} });
}

export const playRules: Required<PlayRules<MissileWalker, MissileWalkerState, MissileWalkerEvent>> =
  {
    stateSchema,
    start,
    apply,
    attack: (attacker, target, event, table) =>
      edited<[MissileWalkerState, MissileWalkerState]>(
        [attacker.state, target.state],
        ([own, other]) => {
          if (event.type !== 'attack') throw new Error('Only a salvo attacks another walker.');
          const victim = { design: target.design, state: other };
          attack({ design: attacker.design, state: own }, victim, event.salvo, event.aim, table);
        },
      ),
    status(machine) {
      const { turn, charge, screen, layers, wounds } = machine.state;
      if (isWrecked(machine)) return 'Wrecked';
      return joined(', ', [
        turn > 0 ? `Turn ${turn}` : 'Not begun',
        wounds > 0 && counted(wounds, 'Wound'),
        layers > 0 && counted(layers, LAYER_NAMES[screen]),
        `power ${figure(charge)}`,
      ]);
    },
  };
