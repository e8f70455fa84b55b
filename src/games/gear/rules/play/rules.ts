import type { Damage, Moves, RuleSet } from '@/core/fight/fight';
import { figure, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { derive } from '../derive';
import { BACKUPS } from '../terms';
import { has } from '../traits';
import { fullLoad } from '../weapons';
import { declare, evade, getUp, test } from './actions';
import { defend, fire, takeHit } from './attack';
import { choose } from './damage';
import { crossRoughGround, setSpeed, speedName } from './movement';
import { dialsSchema, isDestroyed, sharedSchema, start, stateSchema } from './state';
import type { GearInPlay, Gears } from './state';
import { endTurn, nextToAct, pass, rollInitiative, withChoiceDue } from './turn';

const moves = {
  rollInitiative,
  pass,
  endTurn,
  setSpeed,
  crossRoughGround,
  declare,
  evade,
  getUp,
  test,
  fire,
  defend,
  takeHit,
  choose,
} satisfies Moves<Gears>;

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

function damage(machine: GearInPlay): Damage {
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
  startShared: () => ({ weather: 0, initiativeEachTurn: true }),
  settingsOf: (shared) => shared,
  start,
  status,
  isOut: isDestroyed,
  toMove(fight) {
    const due = withChoiceDue(fight)[0] ?? nextToAct(fight);
    return due ? [due.id] : [];
  },
  damage,
  worth: (side) => `TV ${figure(sumBy(side, ({ design }) => derive(design).threatValue))}`,
};
