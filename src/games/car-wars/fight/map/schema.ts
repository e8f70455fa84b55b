import * as z from 'zod/mini';
import counterKinds from '@data/car-wars/counters.json';
import wallKinds from '@data/car-wars/walls.json';
import { figure } from '@/core/format';
import { decimal, idSchema, nameSchema, whole } from '@/core/schema';

const MOST_WALLS = 300;
export const MOST_COUNTERS = 1000;
export const MOST_BREACHES = 200;

/** In inches and degrees. The fields that take these figures share them. */
export const mapLimits = {
  coordinate: decimal(-999, 999),
  heading: decimal(0, 360),
  size: decimal(0.125, 500),
  height: decimal(0, 99),
  dp: whole(1, 999),
};

export const WALL_KINDS = wallKinds;

const { coordinate, heading, size, height, dp } = mapLimits;
const pose = { x: coordinate, y: coordinate, h: heading };
const box = { ...pose, length: size, width: size };

export const poseSchema = z.strictObject(pose);

/** A gap right through a wall, or through one of a building's four. */
const breach = z.strictObject({
  /** Its place among the wall's `slabsOf`. */
  slab: whole(0, 3),
  /** In inches along that slab, from its middle. */
  from: coordinate,
  to: coordinate,
  /** How many ¼″ breaches it counts as. */
  count: whole(1, 99),
});

/** Anything that stands in a vehicle's way, buildings and trees included. */
const wall = z.strictObject({
  ...box,
  kind: z.enum(Object.keys(WALL_KINDS) as (keyof typeof WALL_KINDS)[]),
  height,
  dp,
  /** The breaches that bring a building down, where that is not its DP. */
  collapsesAt: z.optional(dp),
  breaches: z.optional(z.array(breach).check(z.maxLength(MOST_BREACHES))),
});

/** Anything that lies on the ground or hangs above it. */
const counter = z.strictObject({
  ...box,
  kind: z.enum(counterKinds.map(({ id }) => id)),
  /** What a marker stands for. */
  name: z.optional(nameSchema),
  /** The last phase for which it lies, as `phaseCount` has it. */
  until: z.optional(whole(0, 99_999)),
  /** It is the arena's or the referee's, and outlives a reset. */
  placed: z.optional(z.boolean()),
});

/** By id, so that a step logs only those that it changes. Whole-number ids keep their order. */
function byNumber<Item extends z.ZodMiniType>(item: Item, most: number, plural: string) {
  const error = `A map holds at most ${figure(most)} ${plural}.`;
  return z
    .record(z.string().check(z.regex(/^[1-9]\d{0,8}$/)), item)
    .check(z.refine((all) => Object.keys(all).length <= most, { error }));
}

export const mapSchema = z.strictObject({
  /** The id of the arena that it began as. */
  arena: idSchema,
  /** The floor runs from (0, 0), its south-west corner, east by its width and north by its depth. */
  width: size,
  depth: size,
  /** Where machines come on, in order of use. */
  gates: z.array(poseSchema).check(z.minLength(1), z.maxLength(20)),
  walls: byNumber(wall, MOST_WALLS, 'walls and buildings'),
  counters: byNumber(counter, MOST_COUNTERS, 'counters'),
  /** The highest id yet given to a wall or a counter. */
  laid: whole(0, 999_999_999),
});

export type FightMap = z.infer<typeof mapSchema>;
export type Wall = z.infer<typeof wall>;
export type Breach = z.infer<typeof breach>;
export type Counter = z.infer<typeof counter>;

/** What a machine's state holds only on a map. */
export const onMapFields = {
  /** Of its counter. Its body's twist is added to this heading. */
  pose: z.optional(poseSchema),
  /** It has driven off the map, and has no pose. */
  departed: z.optional(z.boolean()),
  /** While it skids, spins, rolls or slides: the old direction, and the way that it turns. */
  slide: z.optional(z.strictObject({ course: heading, way: z.optional(z.literal([-1, 1])) })),
  /** The machines and walls that it has stayed in contact with since it hit them. */
  touching: z.optional(z.array(idSchema)),
  /** The counters that it has met and not yet left, each with the `phaseCount` of the meeting. */
  over: z.optional(z.record(idSchema, whole(0, 99_999))),
};
