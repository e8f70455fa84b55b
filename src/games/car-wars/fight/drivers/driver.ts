import { distance, pointAt } from '@/core/geometry/pose';
import type { Anatomy } from '../combat';
import { drivingLevel, helplessAs, whyNotDrive } from '../crew';
import { mapOf, type Placed } from '../map/board';
import { steeringsOf } from '../map/ghosts';
import { poseAfter, steered } from '../map/path';
import { paceRisk, reachOf, type Pace, type Reach } from '../movement/driving';
import { handlingClass } from '../movement/handling';
import { floorOf, gridOver, isClear, paint, wayRound, type Floor } from './floor';
import { shoot } from './gunner';
import { crashRisk, scoreOf, type Outlook, type Plan } from './outlook';
import type { Driver, Seat } from './seat';
import { harmOf, promiseOf, ramOf, tacticsOf, type Tactics } from './tactics';
import { WEIGHTS } from './weights';

const ORIGIN = { x: 0, y: 0, h: 0 };
const STRAIGHT: Plan = { times: 0, after: 0, difficulty: 0, leads: ORIGIN };
/** In mph. */
const PIVOT_SPEED = 5;
const BACKING = 10;
/** In inches: as near as its guns want to be, and the least gap that it trusts. */
const NEAR = 3;
const GAP = 1 / 8;
/** The degrees that it counts on from a torso's twist. */
const TWISTS = 20;
/** By a bend's degrees: for how many moves it may be held, and after how many straight ones. */
const HELD: Record<number, [times: number, after: number][]> = {
  15: [
    [1, 0],
    [9, 0],
  ],
  30: [
    [1, 0],
    [3, 0],
    [3, 1],
  ],
  45: [
    [1, 0],
    [3, 0],
    [2, 3],
  ],
  60: [[1, 0]],
  90: [[1, 0]],
};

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
        type === 'bend' ? HELD[degrees] : type === 'pivot' || inches === 1 / 4 ? HELD[90] : [];
      return (held ?? []).map(([times, after]) => ({
        steering,
        times,
        after,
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

/** The few plans that are enough to choose a speed by. */
function isBold({ times, difficulty }: Plan): boolean {
  return times !== 1 || difficulty === 0 || difficulty === 3;
}

/** Whether a ram in the enemy's side promises more than a few turns of its guns. */
function isRammer(own: Tactics, foe: Tactics): boolean {
  const speed = Math.min(WEIGHTS.ramCruise, own.unit.anatomy.figures.topSpeed);
  const ours = { type: 'tBone', rammer: true, speed, side: 0 } as const;
  const theirs = { type: 'tBone', rammer: false, speed: 0, side: 1 } as const;
  const gain = ramOf(own, ours, foe, theirs) - ramOf(foe, theirs, own, ours);
  return !own.guns[0] || gain > WEIGHTS.rammer * promiseOf(own.guns[0]);
}

/** How it means to fight in this turn. */
type Intent = Pick<Outlook, 'own' | 'foe' | 'stance' | 'detour'> & { rams: boolean };

function intentOf({ unit, foe: enemy }: Seat, floor: Floor): Intent {
  const [own, foe] = [tacticsOf(unit, enemy), tacticsOf(enemy, unit)];
  const rams = isRammer(own, foe);
  const [best] = rams ? [] : own.guns;
  const stance = { centre: best?.centre ?? 0, width: best?.width ?? 0, range: best ? NEAR : 0 };
  const [from, to] = [unit.state.pose, enemy.state.pose];
  const blocked = !isClear(rams ? floor.room : floor.sight, from, to, GAP);
  return { own, foe, stance, rams, detour: blocked ? wayRound(floor, from, to) : undefined };
}

/** It backs off only from a stand, and only until there is room ahead. */
function pacesOf({ anatomy, state }: Placed, reach: Reach, { room }: Floor): Required<Pace>[] {
  const { speed, reverse, pose } = state;
  const { size } = anatomy;
  const faster = speed + reach.acceleration;
  const backing = { speed: Math.min(BACKING, reach.reverseSpeed, faster), reverse: true };
  if (reverse && speed > 0) {
    const cramped = !isClear(
      room,
      pose,
      pointAt(pose, size.length / 2 + 2, 0),
      size.width / 2 + GAP,
    );
    return [{ speed: Math.max(0, speed - BACKING), reverse }, ...(cramped ? [backing] : [])];
  }
  const speeds = [speed, Math.min(reach.topSpeed, faster), speed - 10, speed - 25];
  const forwards = [...new Set(speeds.map((each) => Math.max(0, each)))];
  return [
    ...forwards.map((each) => ({ speed: each, reverse: false })),
    ...(speed === 0 ? [backing] : []),
  ];
}

function bestOf<Item>(
  items: readonly Item[],
  scoreFor: (item: Item) => number,
): [Item | undefined, number] {
  let best: Item | undefined;
  let most = -Infinity;
  for (const item of items) {
    const score = scoreFor(item);
    if (score > most) [best, most] = [item, score];
  }
  return [best, most];
}

/** The computer's driver, for one duel. */
export function driverIn(seat: Seat): Driver {
  const { combat, unit, foe: enemy, allows, take } = seat;
  const { state, anatomy } = unit;
  const map = mapOf(combat);
  const floor = floorOf(map);
  const hazards = gridOver(map);
  const twists = allows('twist', { by: 15 }) ? TWISTS : 0;
  let intent = intentOf(seat, floor);
  let [seen, circled] = [0, 0];

  function noteCounters() {
    while (seen < map.laid) {
      const counter = map.counters[++seen];
      const harm = counter ? harmOf(unit, counter.kind) : 0;
      if (counter && harm > 0)
        paint(hazards, counter, anatomy.size.width / 2 + GAP, (was) => Math.max(was, harm));
    }
  }

  function look(): Outlook {
    const { turn, shared } = combat.fight;
    const { own, foe, stance, detour, rams } = intent;
    const best = handlingClass(unit, shared);
    noteCounters();
    return {
      unit,
      enemy,
      own,
      foe,
      stance,
      detour,
      homing: rams || helplessAs(enemy) ? 0 : WEIGHTS.homing,
      phase: shared.phase,
      room: floor.room,
      hazards,
      best,
      recovery: Math.max(1, best + drivingLevel(unit)),
      caution: WEIGHTS.caution * Math.max(0, 1 - turn / WEIGHTS.patience),
      hidden: !isClear(floor.sight, state.pose, enemy.state.pose, GAP / 4),
      twists,
    };
  }

  /** Two that chase each other round a building would never meet, so one of them lies in wait. */
  function liesInWait(): boolean {
    const near = distance(state.pose, enemy.state.pose) < 2 * NEAR + 2;
    circled = intent.detour !== undefined && near && enemy.state.speed > 0 ? circled + 1 : 0;
    return circled > 3 && circled % 12 < 10 && unit.id < enemy.id;
  }

  return {
    pace() {
      intent = intentOf(seat, floor);
      if (whyNotDrive(combat, unit)) return;
      const outlook = look();
      const cruise = intent.rams ? WEIGHTS.ramCruise : WEIGHTS.cruise;
      const paces = pacesOf(unit, reachOf(combat, unit), floor).filter(
        (pace) => pace.speed === state.speed || allows('changeSpeed', pace),
      );
      const waiting =
        liesInWait() && paces.find(({ speed }) => speed === Math.max(0, state.speed - 10));
      const [chosen] = waiting
        ? [waiting]
        : bestOf(paces, (pace) => {
            const { speed, reverse } = pace;
            const { difficulty } = paceRisk(combat, unit, pace);
            const braking =
              WEIGHTS.status * difficulty +
              crashRisk(unit, state.speed, state.status - difficulty, difficulty);
            const offPace =
              Math.max(WEIGHTS.pace * (cruise - speed), WEIGHTS.haste * (speed - cruise)) +
              (speed === 0 ? WEIGHTS.idle : 0);
            const [, score] = bestOf(plansOf(unit, speed).filter(isBold), (plan) =>
              scoreOf(outlook, plan, speed, reverse),
            );
            return score - braking - offPace;
          });
      if (chosen && chosen.speed !== state.speed) take('changeSpeed', chosen);
    },
    steer() {
      const { speed, reverse } = state;
      const choices = plansOf(unit, speed);
      // What forbids one of these forbids them all.
      const turning = choices[1]?.steering;
      if (!turning || !allows('manoeuvre', turning)) return take('advance');
      const outlook = look();
      const [chosen] = bestOf(choices, (plan) => scoreOf(outlook, plan, speed, reverse));
      if (chosen?.steering && chosen.after === 0) take('manoeuvre', chosen.steering);
      else take('advance');
    },
    shoot() {
      if (state.thisTurn.acted.length < intent.own.actions) shoot(seat, look());
    },
  };
}
