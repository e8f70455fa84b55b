import { grown } from '@/core/geometry/shapes';
import type { Anatomy } from '../combat';
import { drivingLevel, whyNotDrive } from '../crew';
import { mapOf, type Placed } from '../map/board';
import { steeringsOf } from '../map/ghosts';
import { poseAfter, steered } from '../map/path';
import { paceRisk, type Pace } from '../movement/driving';
import { handlingClass } from '../movement/handling';
import { floorOf, gridOver, isClear, paint, valueAt, wayRound } from './floor';
import { shoot } from './gunner';
import { crashRisk, scoreOf, trackOf, W, type Outlook, type Plan } from './outlook';
import type { Driver, Seat } from './seat';
import { harmOf, promiseOf, ramOf, tacticsOf, type Tactics } from './tactics';
import { pointAt } from '@/core/geometry/pose';

const ORIGIN = { x: 0, y: 0, h: 0 };
const STRAIGHT: Plan = { times: 0, difficulty: 0, leads: ORIGIN };
const PIVOT_SPEED = 5;
/** How many moves running a bend may be held, by its degrees. */
const HELD: Record<number, number[]> = { 15: [1, 9], 30: [1, 3], 45: [1, 3], 60: [1], 90: [1] };

const plans = new WeakMap<Anatomy, Record<'bends' | 'pivots', Plan[]>>();

function plansOf(unit: Placed, speed: number): Plan[] {
  const { anatomy } = unit;
  let known = plans.get(anatomy);
  if (!known) {
    const all = steeringsOf(unit).flatMap((steering) => {
      const { type, degrees = 0, inches } = steering;
      const row = anatomy.manoeuvres.find(
        (each) => each.type === type && each.inches === inches && (each.degrees ?? 0) >= degrees,
      );
      const leads = poseAfter(ORIGIN, false, steered(anatomy.size, 1, steering));
      const held =
        type === 'bend' ? HELD[degrees] : type === 'pivot' || inches === 1 / 4 ? [1] : [];
      return (held ?? []).map((times) => ({
        steering,
        times,
        difficulty: row?.difficulty ?? 0,
        leads,
      }));
    });
    const ofPivots = (so: boolean) => [
      STRAIGHT,
      ...all.filter(({ steering }) => (steering.type === 'pivot') === so),
    ];
    plans.set(anatomy, (known = { bends: ofPivots(false), pivots: ofPivots(true) }));
  }
  return speed === 0 ? [STRAIGHT] : speed === PIVOT_SPEED ? known.pivots : known.bends;
}

/** Whether a ram in the enemy's side promises more than a few turns of its guns. */
function isRammer(own: Tactics, foe: Tactics): boolean {
  const speed = Math.min(W.ramCruise, own.unit.anatomy.figures.topSpeed);
  const ours = { type: 'tBone', rammer: true, speed, side: 0 } as const;
  const theirs = { type: 'tBone', rammer: false, speed: 0, side: 1 } as const;
  const gain = ramOf(own, ours, foe, theirs) - ramOf(foe, theirs, own, ours);
  return !own.threats[0] || gain > 3 * promiseOf(own.threats[0]);
}

/** The computer's driver, for one duel. */
export function driverIn(seat: Seat): Driver {
  const { combat, unit, foe: enemy, allows, take } = seat;
  const { state, anatomy } = unit;
  const map = mapOf(combat);
  const floor = floorOf(map);
  const hazards = gridOver(map);
  const twists = allows('twist', { by: 15 }) ? 20 : 0;
  let seen = 0;
  let read: Pick<Outlook, 'own' | 'foe' | 'stance' | 'detour'> & { rams: boolean };

  function noteCounters() {
    while (seen < map.laid) {
      const counter = map.counters[++seen];
      const harm = counter ? harmOf(unit, counter.kind) : 0;
      if (counter && harm > 0)
        paint(hazards, grown(counter, anatomy.size.width / 2 + 1 / 8), (was) =>
          Math.max(was, harm),
        );
    }
  }

  /** Once a turn, since armour wears and guns run dry. */
  function readTactics() {
    const [own, foe] = [tacticsOf(unit, enemy), tacticsOf(enemy, unit)];
    const rams = isRammer(own, foe);
    const [best] = own.threats;
    const stance =
      rams || !best
        ? { centre: 0, width: 0, range: 0 }
        : { centre: best.centre, width: best.width, range: W.near };
    const [from, to] = [state.pose, enemy.state.pose];
    const blocked =
      !isClear(floor.room, from, to, 0.2) && (rams || !isClear(floor.sight, from, to, 0.1));
    read = { own, foe, stance, rams, detour: blocked ? wayRound(floor, from, to) : undefined };
  }

  function look(): Outlook {
    const { turn, shared } = combat.fight;
    const best = handlingClass(unit, shared);
    noteCounters();
    return {
      unit,
      own: read.own,
      foe: read.foe,
      stance: read.stance,
      detour: read.detour,
      track: trackOf(enemy, shared.phase, floor.room),
      phase: shared.phase,
      room: floor.room,
      hazards,
      best,
      recovery: Math.max(1, best + drivingLevel(unit)),
      caution: W.caution * Math.max(0, 1 - turn / W.patience),
      hidden: !isClear(floor.sight, state.pose, enemy.state.pose, 0.1),
      twists,
    };
  }

  function paces(): Required<Pace>[] {
    const { speed, reverse, pose } = state;
    const { acceleration, topSpeed } = anatomy.figures;
    const nose = pointAt(pose, anatomy.size.length / 2 + (reverse ? 1.5 : 0.5), 0);
    const boxedIn = valueAt(floor.room, nose.x, nose.y) < anatomy.size.width / 2 + 0.1;
    const backing = {
      speed: Math.min(10, anatomy.reverseSpeed, speed + acceleration),
      reverse: true,
    };
    if (reverse && speed > 0)
      return [{ speed: Math.max(0, speed - 10), reverse }, ...(boxedIn ? [backing] : [])];
    const speeds = [
      speed,
      Math.min(topSpeed, speed + acceleration),
      speed + 5,
      speed - 10,
      speed - 20,
    ];
    const forwards = [...new Set(speeds.map((each) => Math.max(0, each)))].map((each) => ({
      speed: each,
      reverse: false,
    }));
    return speed === 0 ? [...forwards, backing] : forwards;
  }

  return {
    pace() {
      readTactics();
      if (whyNotDrive(combat, unit)) return;
      const outlook = look();
      const cruise = read.rams ? W.ramCruise : W.cruise;
      let [chosen, most]: [Pace | undefined, number] = [undefined, -Infinity];
      for (const pace of paces()) {
        const { speed, reverse } = pace;
        if (speed !== state.speed && !allows('changeSpeed', pace)) continue;
        const { difficulty } = paceRisk(combat, unit, pace);
        const braking =
          difficulty &&
          W.status * difficulty +
            crashRisk(unit, state.speed, state.status - difficulty, difficulty);
        const cost = braking + W.pace * Math.abs(cruise - speed) + (speed === 0 ? 0.05 : 0);
        for (const plan of plansOf(unit, speed)) {
          const score = scoreOf(outlook, plan, speed, reverse) - cost;
          if (score > most) [chosen, most] = [pace, score];
        }
      }
      if (chosen && chosen.speed !== state.speed) take('changeSpeed', chosen);
    },
    steer() {
      const { speed, reverse } = state;
      const choices = plansOf(unit, speed);
      const turning = choices[1]?.steering;
      if (!turning || !allows('manoeuvre', turning)) return take('advance');
      const outlook = look();
      let [chosen, most] = [STRAIGHT, -Infinity];
      for (const plan of choices) {
        const score = scoreOf(outlook, plan, speed, reverse);
        if (score > most) [chosen, most] = [plan, score];
      }
      if (chosen.steering) take('manoeuvre', chosen.steering);
      else take('advance');
    },
    shoot() {
      if (state.thisTurn.acted.length < anatomy.people.length) shoot(seat, look());
    },
  };
}
