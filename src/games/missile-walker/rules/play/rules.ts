import type { Damage, RuleSet } from '@/core/fight/fight';
import { mover } from '@/core/fight/order-of-play';
import { counted, figure, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { salvoId } from '../standing';
import { DRONES_IN_CUBE, FLOCKS, LAYER_NAMES, SCREENS } from '../terms';
import { byCard, cardName, ORDER } from './turn';
import { legal, moves, owed, spendDials, type MissileWalkerMoves } from './moves';
import { start, startShared } from './readiness';
import { dialsSchema, isWrecked, sharedSchema, stateSchema } from './state';
import type { Machine, MissileWalkers } from './state';
import { allTubes } from './tubes';

function status(machine: Machine): string {
  if (isWrecked(machine)) return 'Wrecked';
  const { card, charge, screen, layers, wounds, salvos, controlRolls } = machine.state;
  const flying = salvos.filter(({ stage }) => stage !== 'spun up').length;
  return joined(', ', [
    card !== undefined && cardName(card),
    wounds > 0 && counted(wounds, 'Wound'),
    counted(layers, LAYER_NAMES[screen]),
    `power ${figure(charge)}`,
    flying > 0 && `${counted(flying, 'salvo')} in the air`,
    controlRolls > 0 && 'roll due',
  ]);
}

export function damage(machine: Machine): Damage {
  const { design, state } = machine;
  const [toWreck, drones] = [design.hull.wounds + 1, design.droneCubes * DRONES_IN_CUBE];
  const worn: Record<string, Damage[string]> = {
    hull: { left: Math.max(0, toWreck - state.wounds), full: toWreck },
    criticalHits: { left: state.criticalHits, full: 0 },
    capacitors: { left: state.charge, full: design.capacitors },
    ciws: { left: state.ciws.mounts, full: design.ciws.count },
    ciwsDie: { left: state.ciws.die, full: 0 },
    tilt: { left: state.tilt, full: 0 },
    distracted: { left: state.distracted, full: 0 },
    vulnerable: { left: state.vulnerable, full: 0 },
    flying: { left: state.ravens.flying + state.wolves.flying, full: FLOCKS.length * drones },
  };
  for (const screen of SCREENS) {
    worn[screen] = {
      left: screen === state.screen ? state.layers : 0,
      full: design[screen].layers,
    };
  }
  for (const flock of FLOCKS) {
    worn[flock] = { left: state[flock].flying + state[flock].aboard, full: drones };
  }
  for (const { key } of design.reactors) {
    worn[`reactor.${key}`] = { left: Number(!state.reactorsOff.includes(key)), full: 1 };
  }
  for (const salvo of state.salvos) {
    worn[salvoId(salvo.stage === 'spun up' ? 'tubes' : 'air', salvo)] = { left: 1, full: 1 };
  }
  return worn;
}

export const missileWalkerFightRules: RuleSet<MissileWalkers, MissileWalkerMoves> = {
  schemas: { state: stateSchema, dials: dialsSchema, shared: sharedSchema },
  moves,
  legal,
  owed,
  spendDials,
  startShared,
  settingsOf: ({ conditions, heatLimit, ownCards }) => ({ conditions, heatLimit, ownCards }),
  start,
  afterLeaving({ shared }, { id }) {
    if (shared.strike?.attacker === id || shared.strike?.target === id) delete shared.strike;
  },
  status,
  isOut: isWrecked,
  toMove(fight) {
    const present = mover(ORDER, fight);
    const called = byCard(fight).some(({ state }) => state.progress !== 'waiting');
    return present && called ? [present.id] : [];
  },
  damage,
  aftermath: {
    harm: ({ state }) => state.wounds,
    harmIn: 'Wounds',
    lasting({ state }) {
      const { wounds, criticalHits, reactorsOff, ciws, ravens, wolves } = state;
      const home = ({ flying, aboard }: typeof ravens) => ({ flying: 0, aboard: aboard + flying });
      const drones = { ravens: home(ravens), wolves: home(wolves) };
      return { wounds, criticalHits, reactorsOff, ciws, ...drones };
    },
  },
  // The rules have no prices.
  worth: (side) => counted(sumBy(side, allTubes), 'tube'),
};
