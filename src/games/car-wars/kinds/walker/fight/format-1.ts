import * as z from 'zod/mini';
import { idSchema, keySchema, whole } from '@/core/schema';
import { ARCS } from '@/games/car-wars/design/firepower';
import { playLimits, type Due, type State } from '@/games/car-wars/fight/state';
import { LEGS } from '@/games/car-wars/design/terms';

const { speed, status, twist, left } = playLimits;
const trouble = { difficulty: whole(0, 99), speed };

const waitingRoll = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('control'), ...trouble, status }),
  z.strictObject({ kind: z.literal('crash'), ...trouble }),
  z.strictObject({ kind: z.literal('buckle'), dice: z.enum(['1d3+5', '1d6+2', '2d6']) }),
  z.strictObject({ kind: z.literal('fall'), side: z.enum(ARCS) }),
]);

const shape = z.strictObject({
  turn: whole(1, 9999),
  speed,
  reverse: z.boolean(),
  status,
  twist,
  fallen: z.optional(z.enum(ARCS)),
  left: z.record(idSchema, left),
  podsLost: z.array(keySchema),
  waiting: z.array(waitingRoll),
  thisTurn: z.strictObject({
    speedChange: z.number(),
    twistChange: z.number(),
    asterisks: z.literal([0, 1, 2, 3]),
    legsRolled: z.array(z.enum(LEGS)),
  }),
});

/** A walker played alone, as format 1 stored it. */
export type Format1State = z.infer<typeof shape>;
export const format1Schema: z.ZodMiniType<Format1State> = shape;

const AIM_BY_ASTERISKS = [0, -3, -6, null] as const;

function dueOf(old: z.infer<typeof waitingRoll>, now: number): Due {
  if (old.kind === 'fall') return { roll: 'fall' };
  if (old.kind === 'buckle') return { roll: `buckle ${old.dice}` };
  const { kind, ...met } = old;
  return { roll: kind, trouble: { cause: 'hazard', status: now, ...met } };
}

/** The gauges have kept their ids. */
export function adopted(fresh: State, old: Format1State): State {
  const { speedChange, twistChange, asterisks, legsRolled } = old.thisTurn;
  return {
    ...fresh,
    speed: old.speed,
    reverse: old.reverse,
    status: old.status,
    twist: old.twist,
    ...(old.fallen && { fallen: old.fallen }),
    stood: old.speed === 0 && speedChange === 0,
    left: old.left,
    gone: old.podsLost.map(String),
    waiting: old.waiting.map((roll) => dueOf(roll, old.status)),
    thisTurn: {
      ...fresh.thisTurn,
      speedChange,
      twisted: Math.abs(twistChange),
      aim: AIM_BY_ASTERISKS[asterisks],
      rolled: legsRolled.map((leg) => `strain ${leg}`),
    },
  };
}
