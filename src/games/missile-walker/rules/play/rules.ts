import { fighter, type Damage, type RuleSet } from '@/core/fight/fight';
import { mover } from '@/core/fight/order-of-play';
import { counted, figure, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { flockSize } from '../derive';
import { SUGGESTED_CONDITIONS } from '../engagement';
import { LAYERED_HAVOC, salvoId } from '../standing';
import { FLOCKS, LAYER_NAMES } from '../terms';
import { crewMoves } from './crew';
import { damageMoves } from './damage';
import { powerMoves } from './power';
import { setAlert, start } from './readiness';
import { allTubes, isSpunUp, salvoMoves } from './salvos';
import { searchMoves } from './search';
import {
  dialsSchema,
  isWrecked,
  sharedSchema,
  stateSchema,
  SUGGESTED_PLAY,
  type WalkerFighter,
  type MissileWalkers,
} from './state';
import { strikeMoves } from './strike';
import { byCard, cardName, ORDER, turnMoves } from './turn';

const moves = {
  ...turnMoves,
  ...powerMoves,
  ...salvoMoves,
  ...strikeMoves,
  ...damageMoves,
  ...crewMoves,
  ...searchMoves,
  setAlert,
};

export type MissileWalkerMoves = typeof moves;

function status(machine: WalkerFighter): string {
  if (isWrecked(machine)) return 'Wrecked';
  const { card, charge, screen, layers, wounds, salvos, controlRolls } = machine.state;
  const flying = salvos.filter((salvo) => !isSpunUp(salvo)).length;
  return joined(', ', [
    card !== undefined && cardName(card),
    wounds > 0 && counted(wounds, 'Wound'),
    counted(layers, LAYER_NAMES[screen]),
    `power ${figure(charge)}`,
    flying > 0 && `${counted(flying, 'salvo')} in the air`,
    controlRolls > 0 && 'roll due',
  ]);
}

export function damage(machine: WalkerFighter): Damage {
  const { design, state } = machine;
  const [toWreck, drones] = [design.hull.wounds + 1, flockSize(design)];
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
    cloak: { left: state.screen === 'cloak' ? state.layers : 0, full: design.cloak.layers },
    shields: { left: state.screen === 'shields' ? state.layers : 0, full: design.shields.layers },
  };
  for (const flock of FLOCKS) {
    worn[flock] = { left: state[flock].flying + state[flock].aboard, full: drones };
  }
  for (const { key } of design.reactors) {
    worn[`reactor.${key}`] = { left: Number(!state.reactorsOff.includes(key)), full: 1 };
  }
  for (const salvo of state.salvos) {
    worn[salvoId(isSpunUp(salvo) ? 'tubes' : 'air', salvo)] = { left: 1, full: 1 };
  }
  return worn;
}

export const missileWalkerFightRules: RuleSet<MissileWalkers, MissileWalkerMoves> = {
  schemas: { state: stateSchema, dials: dialsSchema, shared: sharedSchema },
  moves,
  // A salvo strikes to its end. Then manoeuvring rolls come before all but the referee's changes.
  owed(fight) {
    const striker = fight.shared.strike?.attacker ?? fight.shared.strike?.target;
    if (striker !== undefined) {
      const reason = 'A salvo is still striking. Finish it first.';
      const goOn = ['strikeOn', 'spendBenny'];
      return [{ machine: striker, reason, holdsUp: ({ move }) => !goOn.includes(move) }];
    }
    return byCard(fight)
      .filter(({ state }) => state.controlRolls > 0)
      .map(({ id, label }) => ({
        machine: id,
        reason: `${label} must first make its manoeuvring roll.`,
        holdsUp: ({ move }) => move !== 'manoeuvre' && move !== 'takeDamage' && !moves[move].byHand,
      }));
  },
  // Multi-Action lasts a turn, and time to prepare one change. Whoever was sought stays sought.
  spendDials(fight, { move, args }) {
    if (move === 'setAlert') fighter(fight, args.machine).dials.prepared = false;
    if (move === 'search' || move === 'hunt')
      fighter(fight, args.machine).dials.sought = args.sought;
    if (move !== 'endTurn') return;
    for (const { dials } of fight.machines) {
      for (const orders of Object.values(dials.jobs)) orders.actions = 1;
    }
  },
  startShared() {
    const { heatLimit } = SUGGESTED_PLAY;
    return { conditions: { ...SUGGESTED_CONDITIONS }, heatLimit, ownCards: false, dealt: [] };
  },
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
  variants: ({ shared }) => (shared.conditions.havoc === 'layered' ? [LAYERED_HAVOC] : []),
  aftermath: {
    harm: ({ state }) => state.wounds,
    harmIn: 'Wounds',
    lasting({ state: { wounds, criticalHits, reactorsOff, ciws, ravens, wolves } }) {
      const home = ({ flying, aboard }: typeof ravens) => ({ flying: 0, aboard: aboard + flying });
      return {
        wounds,
        criticalHits,
        reactorsOff,
        ciws,
        ravens: home(ravens),
        wolves: home(wolves),
      };
    },
  },
  // The rules have no prices.
  worth: (side) => counted(sumBy(side, allTubes), 'tube'),
};
