import * as z from 'zod/mini';
import { figure } from '@/core/format';
import { decimal, idSchema, whole } from '@/core/schema';
import { FACINGS } from '@/games/car-wars/design/terms';
import type { Gauge } from './anatomy/components';
import { surfaceSchema } from './conditions';
import { onMapFields, poseSchema } from './map/schema';
import { WORST_STATUS } from './tables';

/** The limits of each tracked number, shared with the fields that take them. */
export const playLimits = {
  speed: decimal(0, 500),
  status: whole(WORST_STATUS, 20),
  left: whole(0, 99_999),
  difficulty: whole(0, 30),
};

const ids = z.array(idSchema);
const counts = z.record(idSchema, playLimits.left);

/** A manoeuvre or hazard that may end in a crash, as things stood when it was met. */
const trouble = z.strictObject({
  cause: z.enum(['manoeuvre', 'hazard']),
  difficulty: whole(0, 99),
  speed: playLimits.speed,
  status: playLimits.status,
  /** Added to the crash roll. */
  bonus: z.optional(whole(0, 99)),
  /** It was a way of stopping, so a crash leaves the vehicle at its old speed. */
  stopping: z.optional(z.boolean()),
  /** It was a sideswipe, so any fishtail swings this way, away from the contact. */
  away: z.optional(z.enum(['left', 'right'])),
});

const due = z.strictObject({
  /** Its key among the vehicle's `rolls`. */
  roll: idSchema,
  trouble: z.optional(trouble),
});

/** For each weapon fired: at what, and for how many turns running. */
const shotsTaken = z.record(
  idSchema,
  z.strictObject({ target: z.optional(idSchema), turns: whole(0, 3) }),
);

/** What a move must include besides any crash result. */
const forced = z.strictObject({
  /** Inches of controlled skid. */
  skid: z.optional(decimal(0, 9)),
  /** The degrees clockwise by which a fishtail turns it. */
  fishtail: z.optional(whole(-90, 90)),
  /** Inches in the air. */
  vault: z.optional(whole(1, 6)),
  /** On a map, the rest of a way of stopping. */
  stop: z.optional(z.enum(['bootlegger', 't-stop'])),
});

const thisTurn = z.strictObject({
  /** The driver's one change of speed. */
  speedChange: z.number(),
  travelled: z.boolean(),
  aim: z.nullable(whole(-9, 0)),
  blinded: z.optional(z.boolean()),
  /** The rolls that come once a turn and have been made. */
  rolled: ids,
  /** The people who have used their firing action. */
  acted: ids,
  fired: shotsTaken,
  /** Someone who has taken the controls from the next seat. */
  standIn: z.optional(idSchema),
  /** The highest face of 1d that starts a fire, once something volatile has been hit. */
  ignition: whole(0, 6),
  /** Handling class that is lost only as the next turn begins. */
  hcLost: whole(0, 99),
});

const thisPhase = z.strictObject({
  moved: z.boolean(),
  manoeuvred: z.boolean(),
  /** The D that spoils its aim. */
  difficulty: whole(0, 9999),
  damage: whole(0, 99_999_999),
  /** The id of the counter that this damage has left on the map. */
  litter: z.optional(idSchema),
  /** The counters that it has run over. */
  crossed: ids,
  /** What it is on, where that is not the ground of the whole fight. */
  surface: z.optional(surfaceSchema),
  /** The crash result that its move must show. */
  crash: z.optional(whole(0, 99)),
  forced: z.optional(forced),
  /** The DP that parts had before this phase's gunfire. All fire in a phase is simultaneous. */
  had: counts,
});

/** Someone who has bailed out. */
const afoot = z.strictObject({
  /** The middle of their square, on a map. */
  pose: z.optional(poseSchema),
  /** The heading on which they run. */
  running: z.optional(whole(0, 315)),
  /** The `phaseCount` of their last step. */
  stepped: z.optional(whole(0, 99_999)),
  prone: z.optional(z.boolean()),
});

/** What every vehicle has. A kind may add to it, and to `thisTurn`. */
export const stateSchema = z.strictObject({
  speed: playLimits.speed,
  reverse: z.boolean(),
  /** It stood still through the last turn, and so may change direction. */
  stood: z.boolean(),
  status: playLimits.status,
  /** The reflex roll with its skill, once made. */
  reflexes: z.optional(whole(-9, 99)),
  /** The skills that the referee says its crew lack, whatever the design gives them. */
  untrained: z.array(z.enum(['driving', 'gunnery'])),
  /** The side that it lies on. */
  fallen: z.optional(z.enum(FACINGS)),
  exploded: z.optional(z.boolean()),
  /** What remains of each gauge that has changed, by its id. The rest are full. */
  left: counts,
  /** The pods and wheels that have been torn off. */
  gone: ids,
  waiting: z.array(due).check(z.maxLength(999, { error: 'Make the waiting rolls first.' })),
  /** The crash result that its next move shows, and whether it has been paid for. */
  crash: z.optional(z.strictObject({ row: whole(0, 99), suffered: z.boolean() })),
  /** For its next move. */
  forced: z.optional(forced),
  /** The load that a magazine switch selects, for each group of weapons. Without one, the first. */
  loads: z.optional(z.record(idSchema, whole(0, 99))),
  /** The weapons on automatic. */
  automatic: ids,
  lastTurn: shotsTaken,
  /** Fire modifiers, each with the place that it threatens and the turns that it has left. */
  heat: z.array(z.strictObject({ on: idSchema, modifier: decimal(0, 99), turns: whole(0, 99) })),
  /** What is on fire: the vehicle itself, or a tyre. */
  fires: ids,
  /** The phases for which each person stays stunned. */
  stunned: counts,
  /** The turns, this one included, for which paint spoils its aim. */
  painted: whole(0, 9),
  /** The crew who are on foot, by id. */
  afoot: z.optional(z.record(idSchema, afoot)),
  ...onMapFields,
  /** The id of the machine that tows it. */
  towedBy: z.optional(idSchema),
  /** That machine is still in the fight, and so this one is too. */
  hauled: z.optional(z.boolean()),
  thisTurn,
  thisPhase,
});

export type State = z.infer<typeof stateSchema>;
export type Afoot = z.infer<typeof afoot>;
export type Due = z.infer<typeof due>;
export type Trouble = z.infer<typeof trouble>;

/** The id of the vehicle as a whole, where a part might be named instead. */
export const BODY = 'body';

export function freshTurn(): State['thisTurn'] {
  return {
    speedChange: 0,
    travelled: false,
    aim: 0,
    rolled: [],
    acted: [],
    fired: {},
    ignition: 0,
    hcLost: 0,
  };
}

export function freshPhase(): State['thisPhase'] {
  return { moved: false, manoeuvred: false, difficulty: 0, damage: 0, crossed: [], had: {} };
}

export function startState(): State {
  return {
    speed: 0,
    reverse: false,
    stood: true,
    status: 0,
    untrained: [],
    left: {},
    gone: [],
    waiting: [],
    automatic: [],
    lastTurn: {},
    heat: [],
    fires: [],
    stunned: {},
    painted: 0,
    thisTurn: freshTurn(),
    thisPhase: freshPhase(),
  };
}

/** It is part of the way through a bootlegger or a T-stop. */
export function isStopping({ forced, thisPhase }: State): boolean {
  return (forced?.stop ?? (thisPhase.moved ? undefined : thisPhase.forced?.stop)) !== undefined;
}

export function leftOf(state: State, gauge: Gauge): number {
  return state.left[gauge.id] ?? gauge.full;
}

/** Takes up to `amount` off a gauge, and returns what is left. */
export function spend(state: State, gauge: Gauge, amount: number): number {
  return (state.left[gauge.id] = Math.max(0, leftOf(state, gauge) - amount));
}

/** "15 → 12". */
export function change(before: number, after: number): string {
  return before === after ? `still ${figure(before)}` : `${figure(before)} → ${figure(after)}`;
}
