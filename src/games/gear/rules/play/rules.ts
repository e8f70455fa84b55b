import { edited } from '@/core/findings';
import { figure, joined } from '@/core/format';
import type { PlayRules, Table } from '@/core/play';
import { Refusal } from '@/core/refusal';
import type { Gear } from '../schema';
import type { Backup, Facing } from '../terms';
import {
  blowOf,
  defend,
  fire,
  multiplierOf,
  resolve,
  rowOf,
  type Incoming,
  type Shot,
} from './attack';
import { choose, takeDamage, type Blow } from './damage';
import { crossRoughGround, getUp, nextTurn } from './movement';
import { skillTest, type Skill } from './rolls';
import { marginText, passes, rollTest } from './skill';
import { isDestroyed, start, stateSchema, type GearInPlay, type GearState } from './state';

export type GearEvent =
  | { type: 'next-turn' | 'rough-ground' | 'get-up' }
  | ({ type: 'hit'; damage: number; facing: Facing } & Blow)
  | { type: 'choose'; perk?: Backup }
  | ({ type: 'defend' } & Incoming)
  /** `defence` is the total of a target that is not in play. */
  | { type: 'fire'; shot: Shot; defence: number }
  | { type: 'test'; skill: Skill; threshold: number };

function requireReady({ design, state }: GearInPlay): void {
  const who = design.name || 'The Gear';
  if (isDestroyed(state)) throw new Refusal(`${who} is destroyed.`);
  if (state.pending) throw new Refusal(`${who} has a backup roll to settle first, under Damage.`);
}

function run(machine: GearInPlay, event: GearEvent, table: Table): void {
  if (event.type === 'choose') return choose(machine, event.perk, table);
  requireReady(machine);
  switch (event.type) {
    case 'next-turn':
      return nextTurn(machine, table);
    case 'rough-ground':
      return crossRoughGround(machine, table);
    case 'get-up':
      return getUp(machine, table);
    case 'hit':
      table.say(`Hit on the ${event.facing} for ${figure(event.damage)}`);
      return takeDamage(machine, event.damage, event, table);
    case 'defend':
      table.say(`Attacked on the ${event.facing}`);
      return defend(machine, event, table);
    case 'fire': {
      const { total } = fire(machine, event.shot, table);
      const multiplier = multiplierOf(rowOf(machine.design, event.shot), event.shot);
      resolve(total, event.defence, multiplier, table);
      return;
    }
    case 'test': {
      table.say(`${event.skill} test`);
      const result = rollTest(skillTest(machine, event.skill), table);
      const verdict = passes(result, event.threshold) ? 'It passes.' : 'It fails.';
      return table.say(`${marginText(result, event.threshold)}. ${verdict}`);
    }
  }
}

function changed({ design, state }: GearInPlay, change: (draft: GearInPlay) => void): GearState {
  return edited(state, (draft) => change({ design, state: draft }));
}

export const playRules: Required<PlayRules<Gear, GearState, GearEvent>> = {
  stateSchema,
  start,
  apply: (machine, event, table) => changed(machine, (draft) => run(draft, event, table)),

  attack(attacker, target, event, table) {
    if (event.type !== 'fire') throw new Refusal('Only an attack can be aimed at another Gear.');
    requireReady(attacker);
    requireReady(target);
    const row = rowOf(attacker.design, event.shot);
    const incoming = {
      ...blowOf(row, event.shot),
      multiplier: multiplierOf(row, event.shot),
      total: 0,
    };
    const fired = changed(
      attacker,
      (draft) => (incoming.total = fire(draft, event.shot, table).total),
    );
    const hit = changed(target, (draft) => defend(draft, incoming, table));
    if (hit.pending) table.say('The choice is made on the target’s own sheet.');
    return [fired, hit];
  },

  status({ state }) {
    if (isDestroyed(state)) return 'Destroyed';
    return joined(', ', [
      `Turn ${state.turn}`,
      `armour ${state.armour}`,
      state.damageModifier < 0 && figure(state.damageModifier),
      state.fallen && 'fallen',
      state.pending && 'hit pending',
    ]);
  },
};
