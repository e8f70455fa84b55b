import { figure } from '@/core/format';
import { withoutKey } from '@/core/parts';
import type { Table } from '@/core/play';
import { shownName } from '@/core/schema';
import { NO_TILT, traitOf, type Defences, type Engagement } from '../engagement';
import { crewLabel } from '../labels';
import { multiActionPenalty, type Trait } from '../traits';
import { killingLine, lettersText } from '../warheads';
import { crewMember, crewModifiers, declaredActions, takeAction, type Extras } from './crew';
import { suffer } from './damage';
import { salvoAt } from './salvos';
import { isWrecked, type Machine, type MissileWalkerState } from './state';
import { strike, type Outcome } from './strike';

/** How an attack is to be made. */
export interface Aim {
  crew: number | undefined;
  /** All that this person means to do this turn. Any already taken count whatever is said here. */
  actions: number;
  extras: Extras;
  /** Whether the target's CIWS has line of sight. */
  inSight: boolean;
}

/** A salvo from a walker that is not in play on this device. */
export interface Incoming {
  missiles: string;
  trait: Trait;
  modifier: number;
  inSight: boolean;
}

function defencesOf(machine: Machine, inSight: boolean): Defences {
  const { design, state } = machine;
  const { mounts, die, actions, tilt } = state.ciws;
  const powered = design.draws.ciws > 0 ? Math.floor(state.charge / design.draws.ciws) : Infinity;
  const rolls = inSight && !isWrecked(machine) ? Math.min(mounts * actions, powered) : 0;
  return {
    toughness: design.hull.toughness,
    armour: design.hull.armour,
    screen: state.screen,
    layers: state.layers,
    vulnerable: state.vulnerable > 0,
    ciws: { die, rolls, actions, tilt: { each: tilt, held: state.tilt } },
  };
}

/** Of a walker in play or, with none, of the attacker's typed target. */
export function targetDefences(
  { typed }: MissileWalkerState,
  target: Machine | undefined,
  inSight: boolean,
): Defences {
  if (target) return defencesOf(target, inSight);
  const { mounts, die, actions } = typed.ciws;
  const rolls = inSight ? mounts * actions : 0;
  return { ...typed, vulnerable: false, ciws: { die, rolls, actions, tilt: NO_TILT } };
}

/** The referee's conditions are those set on the attacker. */
export function engagementOf(
  { design, state }: Machine,
  target: Machine | undefined,
  missiles: string,
  { crew, actions, extras, inSight }: Aim,
): Engagement {
  const member = design.crew.find(({ key }) => key === crew);
  const penalty = multiActionPenalty(declaredActions(state, crew, actions));
  return {
    line: killingLine(design, missiles),
    attacker: {
      trait: traitOf(member, 'battle'),
      modifiers: [['Multi-Action', penalty], ...crewModifiers(state, extras)],
      tilt: { each: extras.tilt, held: state.tilt },
    },
    defences: targetDefences(state, target, inSight),
    conditions: state.conditions,
  };
}

function bear(target: Machine, outcome: Outcome, table: Table): void {
  const { design, state } = target;
  const power = outcome.ciwsRolls * design.draws.ciws;
  state.layers = outcome.layers;
  state.tilt -= outcome.ciwsTilt;
  state.charge -= power;
  if (power > 0)
    table.say(`The CIWS drew ${figure(power)} power, which leaves ${figure(state.charge)}.`);
  suffer(target, outcome, table);
}

export function attack(
  machine: Machine,
  target: Machine | undefined,
  key: number,
  aim: Aim,
  table: Table,
): void {
  const { design, state } = machine;
  const { name, missiles } = salvoAt(machine, key, 'ready to attack');
  const member = crewMember(machine, aim.crew, 'guns');
  const engagement = engagementOf(machine, target, missiles, aim);
  takeAction(machine, member, declaredActions(state, member.key, aim.actions));

  const victim = target ? shownName(target.design.name) : 'the typed target';
  const who = crewLabel(design.crew, member);
  table.say(`${who} attacks ${victim} with ${name}: ${lettersText(missiles)}`);
  const outcome = strike(engagement, table);
  state.salvos = withoutKey(state.salvos, key);
  state.tilt -= outcome.attackerTilt;
  if (target) return bear(target, outcome, table);
  state.typed.layers = outcome.layers;
  state.typed.wounds += outcome.wounds;
}

/** Its warheads are taken to have this design's figures. */
export function defend(machine: Machine, incoming: Incoming, table: Table): void {
  const { missiles, trait, modifier, inSight } = incoming;
  table.say(`Incoming salvo: ${lettersText(missiles)}`);
  const engagement: Engagement = {
    line: killingLine(machine.design, missiles),
    attacker: { trait, modifiers: [['modifier', modifier]], tilt: NO_TILT },
    defences: defencesOf(machine, inSight),
    conditions: machine.state.conditions,
  };
  bear(machine, strike(engagement, table), table);
}
