import { counted } from '@/core/format';
import { nextKey } from '@/core/parts';
import type { Table } from '@/core/play';
import { Refusal } from '@/core/refusal';
import { crewLabel } from '../labels';
import type { CrewMember } from '../schema';
import type { Skill } from '../terms';
import { inKillingLine, lettersText } from '../warheads';
import { actionsOf, crewMember, rollSkill, takeAction, type Extras } from './crew';
import { loadableTubes, stageOf, type Machine, type Salvo, type SalvoStage } from './state';
import { drawPower } from './turn';

export interface Loading {
  crew: number | undefined;
  name: string;
  missiles: string;
  extras: Extras;
}

/** The slinger may roll either, so takes the better. */
export function loadingSkill(member: CrewMember | undefined): Skill {
  return member && member.boating > member.battle ? 'boating' : 'battle';
}

function refuseLoading(
  machine: Machine,
  slinger: CrewMember,
  missiles: string,
): string | undefined {
  const { design, state } = machine;
  const room = loadableTubes(machine);
  if (missiles === '') return 'Choose the warheads first.';
  if (missiles.length > room) {
    return `That is ${counted(missiles.length, 'missile')} for ${counted(room, 'empty tube')}. A tube fired this turn can be loaded next turn.`;
  }
  if (actionsOf(state, slinger.key)) {
    return `${crewLabel(design.crew, slinger)} has acted this turn, and loading takes the whole of it.`;
  }
  if (state.batteriesLoaded >= design.batteries.length) {
    return 'Each battery has been loaded once this turn.';
  }
  return undefined;
}

export function load(machine: Machine, loading: Loading, table: Table): void {
  const { design, state } = machine;
  const { name, extras } = loading;
  const slinger = crewMember(machine, loading.crew, 'slinger');
  const wanted = inKillingLine(loading.missiles);
  const refusal = refuseLoading(machine, slinger, wanted);
  if (refusal) throw new Refusal(refusal);

  table.say(`${crewLabel(design.crew, slinger)} loads ${name}`);
  const { successes } = rollSkill(machine, slinger, loadingSkill(slinger), extras, table);
  const missiles = successes > 0 ? wanted : wanted.slice(0, Math.floor(wanted.length / 2));
  state.acted.push({ key: slinger.key, taken: 1, declared: 1 });
  state.batteriesLoaded++;
  if (missiles) state.salvos.push({ key: nextKey(state.salvos), name, missiles });
  const loaded = lettersText(missiles) || 'nothing';
  table.say(successes > 0 ? `Spun up: ${loaded}.` : `Only half is spun up: ${loaded}.`);
  if (successes > 1) table.say(`The raise pushes the Tilt to ${++state.tilt}.`);
}

const STAGE_REFUSALS: Record<SalvoStage, string> = {
  'spun up': 'has not been launched',
  launched: 'was launched this turn, and attacks in the next',
  'ready to attack': 'is already in the air',
  cruising: 'is cruising this turn',
};

export function salvoAt({ state }: Machine, key: number, wanted: SalvoStage): Salvo {
  const salvo = state.salvos.find((each) => each.key === key);
  if (!salvo) throw new Refusal('That salvo is gone.');
  const stage = stageOf(salvo, state.turn);
  if (stage !== wanted) throw new Refusal(`${salvo.name} ${STAGE_REFUSALS[stage]}.`);
  return salvo;
}

export function launch(
  machine: Machine,
  key: number,
  crew: number | undefined,
  table: Table,
): void {
  const { design, state } = machine;
  const salvo = salvoAt(machine, key, 'spun up');
  const member = crewMember(machine, crew, 'guns');
  takeAction(machine, member);
  table.say(`${crewLabel(design.crew, member)} launches ${salvo.name}`);
  drawPower(machine, salvo.missiles.length * design.draws.launch, `Launching ${salvo.name}`, table);
  salvo.launchedOn = state.turn;
  table.say('It can attack next turn.');
}

export function cruise(machine: Machine, key: number, table: Table): void {
  const salvo = salvoAt(machine, key, 'ready to attack');
  salvo.cruisedOn = machine.state.turn;
  table.say(`${salvo.name} cruises`);
  table.say('It runs hot: most attacks on it get +4.');
}
