import * as z from 'zod/mini';
import { edited, type Recipe } from '@/core/findings';
import { Refusal } from '@/core/refusal';
import {
  idSchema,
  nameSchema,
  notesSchema,
  problemWith,
  whole,
  withDefault,
  type NumberSchema,
} from '@/core/schema';
import { checkVersion, FORMAT, validate } from './format';
import { contentsOf, pack } from './link';
import { events } from './drawers';

export const eventLimits: Record<'budget' | 'prize' | 'figure', NumberSchema> = {
  budget: whole(1, 999_999),
  prize: whole(0, 99_999_999),
  figure: whole(-999_999_999, 999_999_999),
};

function atMost<Item extends z.ZodMiniType>(most: number, plural: string, item: Item) {
  const error = `An event holds at most ${most} ${plural}.`;
  return z.array(item).check(z.maxLength(most, { error }));
}

const rulesSchema = z.object({
  ruleSet: withDefault(idSchema, 'car-wars'),
  /** The ids of the games that may enter. Absent means all of the rule set's. */
  kinds: z.optional(atMost(20, 'kinds', idSchema)),
  /** In dollars, points or Threat Value. */
  budget: z.optional(eventLimits.budget),
  books: z.optional(atMost(20, 'books', idSchema)),
  skillLimit: z.optional(whole(0, 9)),
  allowMilitary: withDefault(z.boolean(), false),
  banned: withDefault(atMost(200, 'banned parts', idSchema), []),
  arena: z.optional(idSchema),
});

/** All that an event's link holds. */
const noticeSchema = z.object({
  name: withDefault(nameSchema, 'New event'),
  notes: withDefault(notesSchema, ''),
  rules: withDefault(rulesSchema, {}),
});

/** A copy of a design. It has its own format, and opens through `admit`. */
const entrySchema = z.object({
  format: z.int(),
  game: z.string(),
  design: z.unknown(),
  /** What the referee has yet to accept, a sentence each. */
  doubts: z.array(z.string()),
});

const entrantSchema = z.object({
  id: idSchema,
  name: nameSchema,
  entry: entrySchema,
  /** Absent, they fight if their entry passes. */
  fights: z.optional(z.boolean()),
  /** What the referee has added to each figure, by the number of rounds that came before. */
  corrections: z.record(z.string().check(z.regex(/^\d+$/)), z.record(z.string(), z.number())),
});

/** One fight of the season. The fight holds its id, and so is found under any id of its own. */
const roundSchema = z.object({
  id: idSchema,
  prize: eventLimits.prize,
  /** The id of each machine's entrant, by the machine's id. */
  seats: z.record(z.string(), idSchema),
});

const eventSchema = z.object({
  ...noticeSchema.shape,
  revision: withDefault(z.int(), 0),
  entrants: withDefault(atMost(100, 'entrants', entrantSchema), []),
  rounds: withDefault(atMost(500, 'fights', roundSchema), []),
  carriesDamage: withDefault(z.boolean(), true),
});

export type EventRules = z.infer<typeof rulesSchema>;
export type Notice = z.infer<typeof noticeSchema>;
export type EventEntry = z.infer<typeof entrySchema>;
export type EventEntrant = z.infer<typeof entrantSchema>;
export type EventRound = z.infer<typeof roundSchema>;
export type EventRecord = z.infer<typeof eventSchema>;

export const BLANK_EVENT: EventRecord = eventSchema.parse({});

/** The one way in for an event from storage or a backup. Throws a `Refusal`. */
export function admitEvent(stored: unknown): EventRecord {
  checkVersion(stored);
  return validate(eventSchema, stored);
}

/** One that has never been stored is blank. Throws a `Refusal`. */
export function readEvent(id: string): EventRecord {
  const filed = events.list().find((each) => each.id === id);
  if (!filed && events.has(id)) throw new Refusal('That event has been deleted.');
  return filed ? admitEvent(filed.head) : BLANK_EVENT;
}

/** Changes an event as it stands this instant, whichever tab wrote it. Throws a `Refusal`. */
export function changeEvent(id: string, recipe: Recipe<EventRecord>): void {
  const event = edited(readEvent(id), recipe);
  const problem = problemWith(eventSchema, event);
  if (problem) throw new Refusal(problem);
  events.write(id, { format: FORMAT, ...event, revision: event.revision + 1, savedAt: Date.now() });
}

/** The id of the event that has a round. */
export function eventWith(round: string | undefined): string | undefined {
  const hasIt = (head: unknown) =>
    eventSchema.safeParse(head).data?.rounds.some(({ id }) => id === round);
  return round && events.list().find(({ head }) => hasIt(head))?.id;
}

export const NOTICE_ROUTE = '/event/rules/';

export function noticeRoute({ name, notes, rules }: Notice): string {
  return NOTICE_ROUTE + pack(JSON.stringify({ name, notes, rules }));
}

/** Throws a `Refusal`. */
export function readNotice(code: string): Notice {
  const contents = contentsOf(code);
  if (!('rules' in contents)) throw new Refusal('It is not an event’s link.');
  return validate(noticeSchema, contents);
}
