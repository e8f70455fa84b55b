import { bestBy } from '@/core/best';
import { cached } from '@/core/cached';
import { distance, pointAt } from '@/core/geometry/pose';
import type { Anatomy } from '../combat';
import { drivingLevel, helplessAs, whyNotDrive } from '../crew';
import { mapOf, type Placed } from '../map/board';
import { plainSteerings } from '../map/ghosts';
import { poseAfter, steered } from '../map/path';
import { paceRisk, reachOf, type Pace, type Reach } from '../movement/driving';
import { handlingClass } from '../movement/handling';
import { gridOver, isClear, paint, surveyOf, wayRound, type Grid, type Survey } from './floor';
import { shoot } from './gunner';
import { crashRisk, scoreOf, type Intent, type Outlook, type Scheme, type Seat } from './outlook';
import { dangerOf, promiseOf, ramOf, tacticsOf, type Tactics } from './tactics';
import { WEIGHTS } from './weights';

const ORIGIN = { x: 0, y: 0, h: 0 };
const STRAIGHT: Scheme = { times: 0, after: 0, difficulty: 0, leads: ORIGIN };
/** In mph. */
const PIVOT_SPEED = 5;
const BACKING = 10;
/** In inches: as near as its guns want to be, and the least gap that it trusts. */
const NEAR = 3;
const GAP = 1 / 8;
/** The degrees that it counts on from twisting its body. */
const TWISTS = 20;
/** A bend's degrees, for how many moves it may be held, and after how many straight ones. */
const BENDS = [
  { degrees: 15, times: 1, after: 0 },
  { degrees: 15, times: 9, after: 0 },
  { degrees: 30, times: 1, after: 0 },
  { degrees: 30, times: 3, after: 0 },
  { degrees: 30, times: 3, after: 1 },
  { degrees: 45, times: 1, after: 0 },
  { degrees: 45, times: 3, after: 0 },
  { degrees: 45, times: 2, after: 3 },
  { degrees: 60, times: 1, after: 0 },
  { degrees: 90, times: 1, after: 0 },
];
const ONCE = { times: 1, after: 0 };

const repertoireOf = cached((anatomy: Anatomy) =>
  plainSteerings(anatomy).flatMap((steering): Scheme[] => {
    const { type, degrees = 0, inches } = steering;
    const row = anatomy.manoeuvres.find(
      (each) => each.type === type && each.inches === inches && (each.degrees ?? 0) >= degrees,
    );
    const leads = poseAfter(ORIGIN, steered(anatomy.size, 1, steering));
    const scheme = { steering, difficulty: row?.difficulty ?? 0, leads };
    const bends = BENDS.filter((bend) => type === 'bend' && bend.degrees === degrees);
    const ways = type === 'pivot' || inches === 1 / 4 ? [ONCE] : bends;
    return ways.map(({ times, after }) => ({ times, after, ...scheme }));
  }),
);

function schemesAt({ anatomy }: Placed, speed: number): Scheme[] {
  const suits = ({ steering }: Scheme) => (steering?.type === 'pivot') === (speed === PIVOT_SPEED);
  return [STRAIGHT, ...(speed === 0 ? [] : repertoireOf(anatomy).filter(suits))];
}

/** The few schemes that are enough to choose a speed by. */
function isBold({ times, difficulty }: Scheme): boolean {
  return times !== 1 || difficulty === 0 || difficulty === 3;
}

/** Whether a ram in the enemy's side promises more than a few turns of its guns. */
function isRammer(tactics: Tactics, foe: Tactics): boolean {
  const speed = Math.min(WEIGHTS.ramCruise, tactics.unit.anatomy.figures.topSpeed);
  const [dealt, taken] = ramOf('tBone', { tactics, speed }, { tactics: foe, speed: 0 }, 1);
  return !tactics.guns[0] || dealt - taken > WEIGHTS.rammer * promiseOf(tactics.guns[0]);
}

function intentOf({ combat, unit, foe }: Seat, { room, sight }: Survey): Intent {
  const [tactics, foeTactics] = [tacticsOf(combat, unit, foe), tacticsOf(combat, foe, unit)];
  const rams = isRammer(tactics, foeTactics);
  const [best] = rams ? [] : tactics.guns;
  const stance = { centre: best?.centre ?? 0, width: best?.width ?? 0, range: best ? NEAR : 0 };
  const [from, to] = [unit.state.pose, foe.state.pose];
  const detour = isClear(rams ? room : sight, from, to, GAP) ? undefined : wayRound(room, from, to);
  return { tactics, foeTactics, stance, rams, detour };
}

/** It backs off only from a stand, and only until there is room ahead. */
function pacesOf({ anatomy, state }: Placed, reach: Reach, room: Grid): Required<Pace>[] {
  const { speed, reverse, pose } = state;
  const { size } = anatomy;
  const faster = speed + reach.acceleration;
  const backing = { speed: Math.min(BACKING, reach.reverseSpeed, faster), reverse: true };
  if (reverse && speed > 0) {
    const ahead = pointAt(pose, size.length / 2 + 2, 0);
    const cramped = !isClear(room, pose, ahead, size.width / 2 + GAP);
    return [{ speed: Math.max(0, speed - BACKING), reverse }, ...(cramped ? [backing] : [])];
  }
  const speeds = [speed, Math.min(reach.topSpeed, faster), speed - 10, speed - 25];
  const forwards = [...new Set(speeds.map((each) => Math.max(0, each)))];
  return [
    ...forwards.map((each) => ({ speed: each, reverse: false })),
    ...(speed === 0 ? [backing] : []),
  ];
}

/** The best that a pace leads to, less the risk of braking to it and the cost of dawdling or haste. */
function meritOf(outlook: Outlook, pace: Required<Pace>): number {
  const { combat, unit, rams } = outlook;
  const { speed, reverse } = pace;
  const { difficulty } = paceRisk(combat, unit, pace);
  const risk = crashRisk(unit, unit.state.speed, unit.state.status - difficulty, difficulty);
  const over = speed - (rams ? WEIGHTS.ramCruise : WEIGHTS.cruise);
  const offPace = Math.max(-WEIGHTS.pace * over, WEIGHTS.haste * over) + (speed ? 0 : WEIGHTS.idle);
  const bold = schemesAt(unit, speed).filter(isBold);
  const score = Math.max(...bold.map((scheme) => scoreOf(outlook, scheme, speed, reverse)));
  return score - (WEIGHTS.status * difficulty + risk) - offPace;
}

/** Each is called when a player would be asked. */
export interface Driver {
  /** Before anyone moves in a turn. */
  pace(): void;
  /** It must move. */
  steer(): void;
  /** After everyone has moved in a phase. */
  shoot(): void;
}

/** The computer's driver, for one duel. */
export function driverIn(seat: Seat): Driver {
  const { combat, unit, foe, allows, take } = seat;
  const { state, anatomy } = unit;
  const map = mapOf(combat);
  const survey = surveyOf(map);
  const { room, sight } = survey;
  const hazards = gridOver(map);
  const twists = allows('twist', { by: 15 }) ? TWISTS : 0;
  let intent = intentOf(seat, survey);
  let [seen, circled] = [0, 0];

  function look(): Outlook {
    while (seen < map.laid) {
      const counter = map.counters[++seen];
      const danger = counter ? dangerOf(unit, counter.kind) : 0;
      if (counter && danger > 0)
        paint(hazards, counter, anatomy.size.width / 2 + GAP, (was) => Math.max(was, danger));
    }
    const best = handlingClass(unit, combat.fight.shared);
    return {
      homing: intent.rams || helplessAs(foe) ? 0 : WEIGHTS.homing,
      recovery: Math.max(1, best + drivingLevel(unit)),
      caution: WEIGHTS.caution * Math.max(0, 1 - combat.fight.turn / WEIGHTS.patience),
      hidden: !isClear(sight, state.pose, foe.state.pose, GAP / 4),
      room,
      hazards,
      best,
      twists,
      ...seat,
      ...intent,
    };
  }

  /** Two that chase each other round a building would never meet, so one of them lies in wait. */
  function liesInWait(): boolean {
    const near = distance(state.pose, foe.state.pose) < 2 * NEAR + 2;
    circled = intent.detour !== undefined && near && foe.state.speed > 0 ? circled + 1 : 0;
    return circled > 3 && circled % 12 < 10 && unit.id < foe.id;
  }

  return {
    pace() {
      intent = intentOf(seat, survey);
      if (whyNotDrive(combat, unit)) return;
      const outlook = look();
      const paces = pacesOf(unit, reachOf(combat, unit), room).filter(
        (pace) => pace.speed === state.speed || allows('changeSpeed', pace),
      );
      const waiting =
        liesInWait() && paces.find(({ speed }) => speed === Math.max(0, state.speed - 10));
      const chosen = waiting || bestBy(paces, (pace) => meritOf(outlook, pace));
      if (chosen && chosen.speed !== state.speed) take('changeSpeed', chosen);
    },
    steer() {
      const schemes = schemesAt(unit, state.speed);
      // What forbids one of these forbids them all.
      const turning = schemes[1]?.steering;
      if (!turning || !allows('manoeuvre', turning)) return take('advance');
      const outlook = look();
      const best = bestBy(schemes, (each) => scoreOf(outlook, each, state.speed, state.reverse));
      if (best?.steering && best.after === 0) take('manoeuvre', best.steering);
      else take('advance');
    },
    shoot() {
      if (state.thisTurn.acted.length < intent.tactics.actions) shoot(look());
    },
  };
}
