import type { Duel, Ending, NextTable } from '@/core/duel';
import type { FightTypes } from '@/core/fight/fight';
import { ARCS, type Arc } from '@/games/car-wars/design/firepower';
import type { Combat, Play, Unit } from '../combat';
import { driverOf, wreckingOf } from '../crew';
import { dueRolls, rollDue, rollFirst } from '../due';
import { fire } from '../gunnery/firing';
import { changeSpeed, reachOf } from '../movement/driving';
import { keepingStatus } from '../movement/handling';
import { endTurn, lackReflexes, rollReflexes } from '../turn';
import { bestShot, threatsOf } from './best-shot';

/** In turns. */
const LONGEST_DUEL = 100;

/** The play for the next move. */
type Step = () => Play;

function makeRolls(step: Step, unit: Unit): void {
  while (dueRolls(unit).length > 0) rollDue.make(step(), unit, {});
}

/** A skid costs speed, which the driver wins back. */
function keepUp(combat: Combat, step: Step, unit: Unit, wanted: number): void {
  const { state } = unit;
  if (state.speed >= wanted) return;
  const pace = { speed: Math.min(wanted, state.speed + reachOf(combat, unit).acceleration) };
  if (rollFirst(unit) || changeSpeed.whyNot?.(combat, unit, pace)) return;
  changeSpeed.make(step(), unit, pace);
}

/** The side that each shows, which is also the arc in which it has the other. */
function face(play: Play, first: Unit, second: Unit, circling: boolean): [Arc, Arc] {
  const shown = ({ label }: Unit) =>
    (circling ? ARCS[play.total(1, 4, `${label}: side`) - 1] : 'front') as Arc;
  const [one, other] = [shown(first), shown(second)];
  play.say(
    () =>
      `Turn ${play.fight.turn}: ${first.label} shows its ${one}, and ${second.label} its ${other}`,
  );
  return [one, other];
}

/**
 * Plays out a fresh fight of two through the moves. They keep their range and their speeds on a
 * clear road, and both fire in the first phase of each turn, so that their fire is simultaneous.
 */
export function playOut(combat: Combat, duel: Duel<FightTypes, number>, table: NextTable): Ending {
  const { fight, units } = combat;
  const [first, second] = units as [Unit, Unit];
  let play: Play | undefined;
  // With no log, one table serves for every move.
  const step: Step = () => {
    const next = table();
    return (play = play?.say === next.say ? play : { fight, units, ...next });
  };
  const speeds = units.map((unit, seat) => {
    const speed = Math.min(duel.duellists[seat]?.speed ?? 0, unit.anatomy.figures.topSpeed);
    keepingStatus(combat, [unit], () => (unit.state.speed = speed));
    return speed;
  });
  // A shot this turn, or a fire, may yet bring one down.
  const mayDoHarm = (unit: Unit) =>
    unit.state.thisTurn.acted.length + unit.state.fires.length + unit.state.heat.length > 0 ||
    threatsOf(unit, duel).length > 0;
  // Nobody goes on firing at a wreck.
  function takeShots(unit: Unit, bearing: Arc, foe: Unit, side: Arc) {
    while (unit.state.thisTurn.acted.length < unit.anatomy.people.length) {
      makeRolls(step, unit);
      const shot = bestShot(combat, unit, foe, side, bearing, duel);
      if (shot) fire.make(step(), unit, shot);
      if (!shot || lossOf(foe)) return;
    }
  }
  if (lackReflexes(combat).length > 0) rollReflexes(step());

  while (fight.turn <= LONGEST_DUEL) {
    const [one, other] = face(step(), first, second, duel.approach === 'circling');
    units.forEach((unit, seat) => keepUp(combat, step, unit, speeds[seat] ?? 0));
    takeShots(first, one, second, other);
    takeShots(second, other, first, one);
    for (const unit of units) makeRolls(step, unit);
    const shotDown = endingOf(combat, false);
    if (shotDown) return shotDown;
    if (!units.some(mayDoHarm)) {
      const cause =
        fight.turn > 1 ? 'neither has anything left to fire' : 'neither can reach the other';
      return { turns: fight.turn, cause };
    }
    endTurn(step());
    const burntDown = endingOf(combat, true);
    if (burntDown) return burntDown;
  }
  return { turns: LONGEST_DUEL, cause: `both stand after ${LONGEST_DUEL} turns` };
}

/** In a duel nobody leans across to take the controls. */
function lossOf(unit: Unit): string | undefined {
  const { departed, exploded } = unit.state;
  if (departed) return 'left the arena';
  return driverOf(unit) ? wreckingOf(unit) : exploded ? 'explosion' : 'driver';
}

/** Undefined while both stand. It is `burnt` if the turn has just ended, when fires do their harm. */
export function endingOf({ fight, units }: Combat, burnt: boolean): Ending | undefined {
  const [first, second] = units.map(lossOf);
  const turns = fight.turn - Number(burnt);
  if (first && second) return { turns, cause: 'both fall together' };
  const cause = first ?? second;
  if (!cause) return undefined;
  const burning = burnt && units[first ? 0 : 1]?.state.fires.length;
  return { winner: first ? 1 : 0, turns, cause: burning ? 'fire' : cause };
}
