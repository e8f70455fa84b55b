import { machineMoves } from '@/core/fight/fight';
import type { ActionOf, Damage, Legal, Owed, RuleSet } from '@/core/fight/fight';
import { mover } from '@/core/fight/order-of-play';
import { aimAt, targetId } from '@/core/fight/targets';
import { counted, figure, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { derive } from '../derive';
import { BACKUPS, FACINGS, MODE_NAMES } from '../terms';
import { has } from '../traits';
import { fullLoad } from '../weapons';
import { actionMoves, isOrderRolled, ORDER, speedName, turnMoves } from './actions';
import { attackMoves, hasRounds, roundsFor, shotOf, type Shot } from './attack';
import { choices, damageMoves } from './damage';
import {
  actionsLeft,
  dialsSchema,
  isDestroyed,
  modesOf,
  sharedSchema,
  start,
  stateSchema,
  type GearFight,
  type GearInPlay,
  type Gears,
} from './state';

export const moves = { ...turnMoves, ...actionMoves, ...attackMoves, ...damageMoves };

export type GearMoves = typeof moves;

const STILL_DOWN = 'It has fallen, and must spend an action to get up.';

const byGear = machineMoves<Gears>((machine) =>
  isDestroyed(machine) ? `${machine.label} is destroyed.` : undefined,
);
const once = () => [{}];

function whyNoAction({ state }: GearInPlay): string | undefined {
  if (state.actionsLost) return 'The fall has cost this turn’s actions.';
  if (state.evading) return 'A Gear that is evading can do nothing else this turn.';
  return actionsLeft(state) === 0 ? 'No action is left this turn.' : undefined;
}

function whyNoShot(machine: GearInPlay, shot: Shot): string | undefined {
  const { id, row, burst, metres } = shot;
  if (machine.state.fallen) return 'It has fallen, and must get up before it attacks.';
  if (!shot.range) return `${row.name} cannot attack at ${figure(metres)} m.`;
  if (hasRounds(machine, shot)) return whyNoAction(machine);
  return `That takes ${counted(roundsFor(row, burst), 'round')}, and ${row.name} has ${machine.state.rounds[id]}.`;
}

const legal: Legal<Gears, GearMoves> = {
  rollInitiative: {
    whyNot: (fight) => (isOrderRolled(fight) ? 'Every Gear has rolled its initiative.' : undefined),
  },
  callNext: {
    whyNot: (fight) => (mover(ORDER, fight) ? undefined : 'Every Gear has had its turn.'),
  },
  setSpeed: byGear({
    whyNot({ design, label, state }, { mode = state.mode }) {
      if (state.fallen) return STILL_DOWN;
      if (!modesOf(design).includes(mode)) return `${label} has no ${MODE_NAMES[mode]} speed.`;
    },
  }),
  crossRoughGround: byGear({
    list: once,
    whyNot({ design, state }) {
      if (state.fallen) return STILL_DOWN;
      if (state.mode === 'walker' || design.topSpeed.ground === 0) {
        return 'On foot, rough ground needs no test. On the SMS it does.';
      }
      if (state.pace === 'still') return 'Standing still, it crosses no ground.';
    },
  }),
  declare: byGear({
    // The penalty falls on every action, so it is fixed once the first is taken.
    whyNot: ({ label, state }) =>
      state.actionsUsed > 0
        ? `${label} has acted. Extra actions are declared before the first.`
        : undefined,
  }),
  evade: byGear({
    list: once,
    whyNot(machine) {
      const { fallen, actionsUsed } = machine.state;
      if (fallen) return 'A fallen Gear cannot evade.';
      if (actionsUsed > 0) return 'A Gear that has fired or acted this turn cannot evade.';
      return whyNoAction(machine);
    },
  }),
  getUp: byGear({
    list: (_dials, { state }) => (state.fallen ? [{}] : []),
    whyNot: (machine) =>
      machine.state.fallen ? whyNoAction(machine) : `${machine.label} is on its feet already.`,
  }),
  testSkill: byGear({ list: ({ skill, threshold }) => [{ skill, threshold }] }),
  fire: byGear({
    list({ target: dialled, means, burst, metres, cover, facing, defence }, machine, fight) {
      const target = targetId(fight, machine, dialled, isDestroyed);
      return [{ target, means, burst, metres, cover, facing, defence }];
    },
    whyNot: (machine, args, fight) =>
      aimAt(fight, args.target, isDestroyed).fault ??
      whyNoShot(machine, shotOf(machine.design, args)),
  }),
  defend: byGear({
    list: ({ incoming: { total, multiplier, facing, qualities } }) => [
      { total, multiplier, facing, qualities },
    ],
  }),
  takeHit: byGear({
    list: ({ incoming: { damage, qualities } }) =>
      FACINGS.map((facing) => ({ damage, facing, qualities })),
  }),
  choose: byGear({
    list(_dials, machine) {
      const { absorbed, perks } = choices(machine);
      const declining = machine.state.pending && !absorbed ? [{}] : [];
      return [...perks.map((perk) => ({ perk })), ...declining];
    },
    whyNot(machine, { perk }) {
      const { absorbed, perks } = choices(machine);
      if (!machine.state.pending) return 'No hit is waiting for a choice.';
      if (perk ? !perks.includes(perk) : absorbed) return 'Choose one of the perks on offer.';
    },
  }),
};

function owed(fight: GearFight): Owed<ActionOf<GearMoves>>[] {
  return ORDER.inOrder(fight)
    .filter(({ state }) => state.pending)
    .map(({ id, label }) => ({
      machine: id,
      reason: `${label} has a backup roll to settle first.`,
      holdsUp: ({ move }) => move !== 'choose',
    }));
}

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
  legal,
  owed,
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
