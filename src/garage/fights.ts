import * as z from 'zod/mini';
import type { Changes } from '@/core/fight/changes';
import { endedSchema, tallySchema, type RuleSet } from '@/core/fight/fight';
import type { History } from '@/core/fight/history';
import { MOST_MACHINES, turnSchema } from '@/core/fight/roster';
import { Refusal } from '@/core/refusal';
import { idSchema, nameSchema } from '@/core/schema';
import { admit, checkVersion, FORMAT, validate, type GameLoader } from './format';
import { totalsSchema } from './totals';

export interface PlayableRules {
  id: string;
  name: string;
  games: readonly string[];
  rules: RuleSet;
}

/** How the garage reaches the games. Each function throws a `Refusal` for an id that it lacks. */
export interface Loaders {
  game: GameLoader;
  ruleSet(id: string): Promise<PlayableRules>;
}

/** The log of a machine that was played in format 1. It can be read, but not undone. */
const earlierSchema = z.object({
  /** The id and revision of the entry that it came from. */
  play: z.string(),
  revision: z.int(),
  machine: z.string(),
  label: z.string(),
  steps: z.array(z.array(z.string())),
});

const marksSchema = z.array(z.string().check(z.maxLength(40))).check(z.maxLength(100));
const someMarks = marksSchema.check(z.minLength(1));

/** What a fight that is played by link remembers. turns.ts says what a mark is. */
const postSchema = z.object({
  /** The same in every player's browser, and in every version of the fight. */
  id: z.string().check(z.maxLength(40)),
  /** The marks known from before the log begins. The last is where it begins. */
  before: someMarks,
  /** Where links have ended, whoever sent them. */
  ends: z.prefault(marksSchema, []),
  /** Those of them that another player sent here. */
  opened: z.prefault(marksSchema, []),
});

/** What is stored beside a fight and its log. */
const coverSchema = z.object({
  revision: z.int(),
  savedAt: z.number(),
  name: nameSchema,
  ruleSet: z.string(),
  earlier: z.array(earlierSchema),
  post: z.optional(postSchema),
  /** The id of the round of an event that it is. */
  round: z.optional(idSchema),
  /** What each machine's design came to, by the machine's id. */
  totals: z.prefault(z.record(z.string(), totalsSchema), {}),
});

export type Post = z.infer<typeof postSchema>;

/** All that is stored of a fight, in one entry. */
export type FightRecord = History & z.infer<typeof coverSchema>;

/** What a fight has that has never been stored here. */
export const NO_PAST = { revision: 0, savedAt: 0, earlier: [], totals: {} };

const changesSchema: z.ZodMiniType<Changes> = z.lazy(() =>
  z.record(z.string(), z.union([z.array(z.unknown()), changesSchema])),
);

const stepSchema = z.object({
  action: z.optional(z.object({ move: z.string(), args: z.optional(z.unknown()) })),
  verdict: z.string(),
  lines: z.array(z.string()),
  rolls: z.array(z.tuple([z.string(), z.int(), z.int(), z.array(z.int())])),
  lots: z.optional(z.array(z.int())),
  changes: changesSchema,
  marks: z.optional(someMarks),
});

function entrySchema({ games, rules: { schemas } }: PlayableRules) {
  const machine = z.object({
    id: z.string().check(z.regex(/^[1-9]\d{0,8}$/)),
    game: z.enum(games),
    design: z.unknown(),
    label: nameSchema,
    side: nameSchema,
    state: schemas.state,
    dials: schemas.dials,
  });
  return z.object({
    ...coverSchema.shape,
    fight: z.object({
      turn: turnSchema,
      shared: schemas.shared,
      machines: z.array(machine).check(z.maxLength(MOST_MACHINES)),
      joined: z.int(),
      tally: z.optional(tallySchema),
      ended: z.optional(endedSchema),
    }),
    done: z.int().check(z.gte(0)),
    steps: z.array(stepSchema),
  });
}

/** The one way in for a fight from storage, a link or a backup. Throws a `Refusal`. */
export async function admitFight(stored: unknown, load: Loaders): Promise<FightRecord> {
  const old = checkVersion(stored) < FORMAT;
  const data = old ? (await import('./migrations/to-3/fights')).fightTo3(stored) : stored;
  const { ruleSet } = validate(z.object({ ruleSet: z.string() }), data);
  const { fight, ...rest } = validate(entrySchema(await load.ruleSet(ruleSet)), data);
  const machines = await Promise.all(
    fight.machines.map(async (machine) => {
      const { design } = await admit({ format: FORMAT, ...machine }, load.game);
      return { ...machine, design };
    }),
  );
  if (rest.done > rest.steps.length) throw new Refusal('Its log is cut short.');
  // The very steps that were read, so that storage can tell which it has already.
  return { ...rest, fight: { ...fight, machines }, steps: (data as FightRecord).steps };
}

const summarySchema = z.object({
  ruleSet: coverSchema.shape.ruleSet,
  round: coverSchema.shape.round,
  earlier: coverSchema.shape.earlier,
  fight: z.object({
    turn: z.int(),
    machines: z.array(z.object({ label: z.string(), side: z.optional(z.string()) })),
    ended: z.optional(endedSchema),
  }),
});

/** What can be told of a stored fight without loading its rules, unless it is damaged. */
export function summaryOf(head: unknown): z.infer<typeof summarySchema> | undefined {
  return summarySchema.safeParse(head).data;
}
