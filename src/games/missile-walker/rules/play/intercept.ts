import { fighter } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { counted } from '@/core/format';
import { ECM, SHOTGUN } from '../terms';
import { lettersText } from '../warheads';
import { crewRoll, handFor, multiAction, rollCrew, spendCrewAction } from './crew';
import type { CrewRoll, Hand, Ordered } from './crew';
import { drawPower } from './power';
import { leaveMissiles, salvoOf, type BySalvo } from './salvos';
import { isWrecked, SUGGESTED_PLAY, type Machine, type Salvo, type WalkerFight } from './state';
import { isCruising } from './tubes';

const CRUISING_BONUS = 4;

export interface AtQuarry extends Ordered {
  /** Another walker's cruising salvo. */
  quarry: BySalvo;
}

export function quarriesOf({ machines }: WalkerFight, { side }: Machine): BySalvo[] {
  return machines
    .filter((owner) => owner.side !== side && !isWrecked(owner))
    .flatMap(({ id, state }) =>
      state.salvos.filter(isCruising).map(({ key }) => ({ machine: id, salvo: key })),
    );
}

/** Shooting aims a CIWS at a cruising salvo, and Battle a Shotgun warhead. */
export function interceptRoll(
  { shared }: WalkerFight,
  machine: Machine,
  hand: Hand,
  skill: 'shooting' | 'battle',
  { missiles }: Salvo,
): CrewRoll {
  return crewRoll(machine, hand, skill, [
    ['cruising', CRUISING_BONUS],
    ['ECM', missiles.includes(ECM) ? shared.conditions.ecm : 0],
    ['weather', shared.conditions.weather],
    multiAction(hand),
  ]);
}

function tellOfKills(salvo: Salvo, before: string, table: Table): void {
  const killed = before.length - salvo.missiles.length;
  if (killed === 0) return table.verdict('Miss.');
  const left = salvo.missiles ? `${lettersText(salvo.missiles)} flies on` : `${salvo.name} is gone`;
  table.verdict(`Hit: ${counted(killed, 'missile')} down. ${left}.`);
}

/** One of the crew aims a CIWS. Each success and each raise kills a missile, from the front. */
export function intercept(fight: WalkerFight, args: AtQuarry, table: Table): void {
  const machine = fighter(fight, args.machine);
  const [owner, salvo] = salvoOf(fight, args.quarry);
  const hand = handFor(machine, 'intercept', args.orders);
  const roll = interceptRoll(fight, machine, hand, 'shooting', salvo);
  table.say(`${hand.who} fires at ${owner.label}’s ${salvo.name}`);
  spendCrewAction(fight, machine, hand, 'rolled', table);
  drawPower(machine, machine.design.draws.ciws, 'The CIWS', table);
  const before = salvo.missiles;
  leaveMissiles(owner, salvo, before.slice(rollCrew(machine, roll, table).successes));
  tellOfKills(salvo, before, table);
}

/** The Shotgun warheads leave their salvo one by one, until the quarry is dead. The rest fly on. */
export function sendShotguns(fight: WalkerFight, args: BySalvo & AtQuarry, table: Table): void {
  const [machine, own] = salvoOf(fight, args);
  const [owner, salvo] = salvoOf(fight, args.quarry);
  const hand = handFor(machine, 'attack', args.orders);
  table.say(`${hand.who} sends Shotgun warheads at ${owner.label}’s ${salvo.name}`);
  spendCrewAction(fight, machine, hand, 'rolled', table);
  const before = salvo.missiles;
  while (own.missiles.includes(SHOTGUN) && salvo.missiles !== '') {
    const roll = interceptRoll(fight, machine, hand, 'battle', salvo);
    const kills = rollCrew(machine, roll, table).successes * SUGGESTED_PLAY.shotgunKills;
    leaveMissiles(owner, salvo, salvo.missiles.slice(kills));
    leaveMissiles(machine, own, own.missiles.replace(SHOTGUN, ''));
  }
  tellOfKills(salvo, before, table);
}
