import type { Damage, RuleSet } from '@/core/fight/fight';
import { mover } from '@/core/fight/order-of-play';
import { figure, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { derive } from '../derive';
import { BACKUPS } from '../terms';
import { has } from '../traits';
import { fullLoad } from '../weapons';
import { actionMoves, ORDER, speedName } from './actions';
import { attackMoves } from './attack';
import { choose } from './damage';
import {
  dialsSchema,
  isDestroyed,
  sharedSchema,
  start,
  stateSchema,
  type GearInPlay,
  type Gears,
} from './state';

export const moves = { ...actionMoves, ...attackMoves, choose };

export type GearMoves = typeof moves;

function status(machine: GearInPlay): string {
  const { state } = machine;
  if (isDestroyed(machine)) return 'Destroyed';
  return joined(', ', [
    `Armour ${state.armour}`,
    state.damageModifier < 0 && figure(state.damageModifier),
    state.pending && 'hit pending',
    state.evading && 'evading',
    state.fallen ? 'fallen' : speedName(state),
  ]);
}

export function damage(machine: GearInPlay): Damage {
  const { design, state } = machine;
  const one = (whole: boolean) => ({ left: Number(whole), full: 1 });
  const worn: Record<string, Damage[string]> = {
    gear: one(!isDestroyed(machine)),
    upright: one(!state.fallen),
    armour: { left: state.armour, full: design.armour },
    modifier: { left: Math.abs(state.damageModifier), full: 0 },
  };
  for (const weapon of design.weapons) {
    const full = fullLoad(weapon);
    if (full === undefined) continue;
    worn[`weapons.${weapon.key}`] = { left: state.rounds[weapon.key] ?? full, full };
  }
  for (const perk of BACKUPS) {
    if (has(design, perk)) worn[`perks.${perk}`] = one(!state.spent.includes(perk));
  }
  return worn;
}

export const gearFightRules: RuleSet<Gears, GearMoves> = {
  schemas: { state: stateSchema, dials: dialsSchema, shared: sharedSchema },
  moves,
  owed: (fight) =>
    ORDER.inOrder(fight)
      .filter(({ state }) => state.pending)
      .map(({ id, label }) => ({
        machine: id,
        reason: `${label} has a backup roll to settle first.`,
        holdsUp: ({ move }) => move !== 'choose',
      })),
  startShared: () => ({ weather: 0, initiativeEachTurn: true }),
  settingsOf: (shared) => shared,
  start,
  status,
  isOut: isDestroyed,
  toMove(fight) {
    const present = mover(ORDER, fight);
    const ordered = fight.machines.some(({ state }) => state.initiative !== undefined);
    return present && (ordered || fight.machines.some(ORDER.hasActed)) ? [present.id] : [];
  },
  damage,
  aftermath: {
    harm: ({ design, state }) => design.armour - (state.overkill ? 0 : state.armour),
    harmIn: 'points of armour',
    lasting({ state }) {
      const { armour, overkill, damageModifier, spent, rounds } = state;
      return { armour, overkill, damageModifier, spent, rounds };
    },
  },
  worth: (side) => `TV ${figure(sumBy(side, ({ design }) => derive(design).threatValue))}`,
};
