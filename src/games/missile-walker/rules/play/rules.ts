import type { Moves, RuleSet } from '@/core/fight/fight';
import { counted } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { attack, defend } from './attack';
import { setCard } from './cards';
import { addPower, configureCiws, pushTilt, rollSkill } from './crew-actions';
import { knockOut, manoeuvre, setCondition, takeDamage } from './damage';
import { hunt } from './drones';
import { intercept, sendShotguns } from './intercept';
import { hasBegun, moveDrones, runCold, setAlert } from './orders';
import { damage, status } from './overview';
import { changeScreen, run } from './power';
import { addSalvo, cruise, launch, load, removeSalvo, setSalvo } from './salvos';
import { addContact, loseContact, search, setContact } from './search';
import { start, startShared } from './start';
import { dialsSchema, isWrecked, sharedSchema, stateSchema, type MissileWalkers } from './state';
import { spendBenny, strikeOn } from './strike';
import { allTubes } from './tubes';
import { deal, endTurn, freeCrew, nextToAct, nextWalker } from './turn';

const moves = {
  deal,
  nextWalker,
  endTurn,
  changeScreen,
  run,
  runCold,
  setAlert,
  load,
  launch,
  cruise,
  attack,
  strikeOn,
  spendBenny,
  intercept,
  sendShotguns,
  defend,
  takeDamage,
  manoeuvre,
  pushTilt,
  configureCiws,
  addPower,
  rollSkill,
  search,
  moveDrones,
  hunt,
  // The referee's own changes.
  setCard,
  knockOut,
  setCondition,
  addSalvo,
  setSalvo,
  removeSalvo,
  addContact,
  setContact,
  loseContact,
  freeCrew,
} satisfies Moves<MissileWalkers>;

export type MissileWalkerMoves = typeof moves;

export const missileWalkerFightRules: RuleSet<MissileWalkers, MissileWalkerMoves> = {
  schemas: { state: stateSchema, dials: dialsSchema, shared: sharedSchema },
  moves,
  startShared,
  settingsOf: ({ conditions, heatLimit, ownCards }) => ({ conditions, heatLimit, ownCards }),
  start,
  afterLeaving({ shared }, { id }) {
    if (shared.strike?.attacker === id || shared.strike?.target === id) delete shared.strike;
  },
  status,
  isOut: isWrecked,
  toMove(fight) {
    const id =
      fight.shared.strike?.attacker ?? (hasBegun(fight) ? nextToAct(fight)?.id : undefined);
    return id === undefined ? [] : [id];
  },
  damage,
  // The rules have no prices.
  worth: (side) => counted(sumBy(side, allTubes), 'tube'),
};
