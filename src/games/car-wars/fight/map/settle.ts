import { unitIn, type Combat, type Play, type Unit } from '../combat';
import { isOut } from '../crew';
import { rollDue, rollFirst } from '../due';
import { distanceNow } from '../movement/driving';
import { beginMove, owedToThisMove } from '../movement/skids';
import { isStopping } from '../state';
import { isPlaced, type Placed } from './board';
import { feelSurface } from './crossing';
import { skidOwed } from './path';
import { slideFrom } from './slides';
import { lacksCoupling, shareSpeed } from './towing';

function makeRolls(play: Play, unit: Placed, atTurnEnd: boolean): void {
  const isDue = () => rollFirst(unit, atTurnEnd) !== undefined;
  if (!isDue()) return;
  if (!unit.state.slide) slideFrom(unit);
  play.verdict(() => `${unit.label}:`);
  while (isDue()) rollDue.make(play, unit, {});
}

function isSliding(unit: Placed): boolean {
  const { speed, crash, forced, fallen, waiting, thisPhase } = unit.state;
  const { chosen, crash: owed } = skidOwed(unit);
  const now = !thisPhase.moved && chosen + owed > 0;
  const next = forced?.skid ?? fallen ?? waiting.find(({ trouble }) => trouble);
  return crash !== undefined || (speed > 0 && Boolean(now || next || isStopping(unit.state)));
}

export function followTower(combat: Combat, unit: Unit): void {
  const tower = unit.state.towedBy && unitIn(combat, unit.state.towedBy);
  if (tower) shareSpeed(combat, tower);
  if (tower && !isOut(tower)) unit.state.hauled = true;
  else if (unit.state.hauled) delete unit.state.hauled;
}

function comeLoose(play: Play, unit: Unit): void {
  const { towedBy } = unit.state;
  if (!towedBy || ![unit, unitIn(play, towedBy)].some(lacksCoupling)) return;
  delete unit.state.towedBy;
  play.verdict(() => `${unit.label} comes loose.`);
}

/** What follows from where machines stand, even where the referee has put them. */
export function tidyUp(play: Play): void {
  for (const unit of play.units) {
    comeLoose(play, unit);
    followTower(play, unit);
    if (!isPlaced(unit)) continue;
    if (!unit.state.thisPhase.moved) feelSurface(play, unit);
    if (unit.state.slide && !isSliding(unit)) delete unit.state.slide;
  }
}

function hasYetToMove(play: Play, unit: Unit): boolean {
  return !unit.state.thisPhase.moved && distanceNow(play, unit) > 0;
}

/**
 * Call it after each rule. On a map, a roll that leaves nothing to choose is made at once, and its
 * result starts the machine's next move, even in this phase.
 */
export function settle(play: Play, atTurnEnd: boolean = false): void {
  for (const unit of play.units) {
    if (!isPlaced(unit)) continue;
    makeRolls(play, unit, atTurnEnd);
    if (!hasYetToMove(play, unit)) continue;
    if (unit.state.crash?.suffered) beginMove(play, unit);
    else owedToThisMove(unit);
  }
  tidyUp(play);
}
