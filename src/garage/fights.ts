import * as z from 'zod/mini';
import type { Changes } from '@/core/fight/changes';
import type { RuleSet } from '@/core/fight/fight';
import type { History } from '@/core/fight/history';
import { MOST_MACHINES, turnSchema } from '@/core/fight/roster';
import { Refusal } from '@/core/refusal';
import { idSchema, nameSchema } from '@/core/schema';
import { admit, checkVersion, FORMAT, validate, type GameLoader } from './format';
import { totalsSchema, type Totals } from './totals';

/** The log of a machine that was played in format 1. It can be read, but not undone. */
export interface EarlierLog {
  /** The id and revision of the entry that it came from. */
  play: string;
  revision: number;
  machine: string;
  label: string;
  steps: string[][];
}

/** What a fight that is played by link remembers. turns.ts says what a mark is. */
export interface Post {
  /** The same in every player's browser, and in every version of the fight. */
  id: string;
  /** The marks known from before the log begins. The last is where it begins. */
  before: string[];
  /** Where links have ended, whoever sent them. */
  ends: string[];
  /** Those of them that another player sent here. */
  opened: string[];
}

/** All that is stored of a fight, in one entry. */
export interface FightRecord extends History {
  name: string;
  ruleSet: string;
  earlier: EarlierLog[];
  post?: Post;
  /** The id of the round of an event that it is. */
  round?: string;
  /** What each machine's design came to, by the machine's id. */
  totals: Record<string, Totals>;
  revision: number;
  savedAt: number;
}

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

const earlierSchema = z.array(
  z.object({
    play: z.string(),
    revision: z.int(),
    machine: z.string(),
    label: z.string(),
    steps: z.array(z.array(z.string())),
  }),
);

const changesSchema: z.ZodMiniType<Changes> = z.lazy(() =>
  z.record(z.string(), z.union([z.array(z.unknown()), changesSchema])),
);

const marksSchema = z.array(z.string().check(z.maxLength(40))).check(z.maxLength(100));
const someMarks = marksSchema.check(z.minLength(1));

const postSchema = z.object({
  id: z.string().check(z.maxLength(40)),
  before: someMarks,
  ends: z.prefault(marksSchema, []),
  opened: z.prefault(marksSchema, []),
});

const stepSchema = z.object({
  action: z.optional(z.object({ move: z.string(), args: z.optional(z.unknown()) })),
  verdict: z.string(),
  lines: z.array(z.string()),
  rolls: z.array(z.tuple([z.string(), z.int(), z.int(), z.array(z.int())])),
  lots: z.optional(z.array(z.int())),
  changes: changesSchema,
  marks: z.optional(someMarks),
});

const byId = <Item extends z.ZodMiniType>(item: Item) => z.record(z.string(), item);
const [flag, ids] = [z.optional(z.boolean()), z.array(z.string())];

const tallySchema = z.object({
  scores: byId(
    z.object({
      taken: z.optional(z.number()),
      from: z.optional(byId(z.number())),
      hitBy: z.optional(ids),
      ...{ fired: flag, firedOn: flag, wreck: flag },
    }),
  ),
  traces: byId(z.string()),
});

const endedSchema = z.object({
  winner: z.optional(nameSchema),
  kills: byId(z.object({ by: z.optional(z.string()) })),
  declined: byId(ids),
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
    revision: z.int(),
    savedAt: z.number(),
    name: nameSchema,
    ruleSet: z.string(),
    fight: z.object({
      turn: turnSchema,
      shared: schemas.shared,
      machines: z.array(machine).check(z.maxLength(MOST_MACHINES)),
      joined: z.int(),
      tally: z.optional(tallySchema),
      ended: z.optional(endedSchema),
    }),
    earlier: earlierSchema,
    post: z.optional(postSchema),
    round: z.optional(idSchema),
    totals: z.prefault(z.record(z.string(), totalsSchema), {}),
    done: z.int().check(z.gte(0)),
    steps: z.array(stepSchema),
  });
}

/** The one way in for a fight from storage, a link or a backup. Throws a `Refusal`. */
export async function admitFight(stored: unknown, load: Loaders): Promise<FightRecord> {
  const data =
    checkVersion(stored) < FORMAT ? (await import('./migrations')).currentFight(stored) : stored;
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
  round: z.optional(idSchema),
  ruleSet: z.string(),
  fight: z.object({
    turn: z.int(),
    machines: z.array(z.object({ label: z.string(), side: z.optional(z.string()) })),
    ended: z.optional(endedSchema),
  }),
  earlier: earlierSchema,
});

export interface FightSummary extends Pick<FightRecord, 'ruleSet' | 'earlier' | 'round'> {
  turn: number;
  labels: string[];
  /** Once it has ended: the side that won, if any did, and its machines' labels. */
  ended?: { winner?: string; winners: string[] };
}

/** What can be told of a stored fight without loading its rules. A damaged one has no rule set. */
export function summaryOf(head: unknown): FightSummary {
  const { data } = summarySchema.safeParse(head);
  if (!data) return { ruleSet: '', earlier: [], turn: 0, labels: [] };
  const { fight, ...rest } = data;
  const { turn, machines, ended } = fight;
  const labelsOf = (some: typeof machines) => some.map(({ label }) => label);
  const winners = labelsOf(machines.filter(({ side }) => side === ended?.winner));
  const result = ended && { ended: { winner: ended.winner, winners } };
  return { ...rest, ...result, turn, labels: labelsOf(machines) };
}
