import * as z from 'zod/mini';
import type { Game, Machine } from '@/core/game';
import { Refusal } from '@/core/refusal';

/**
 * The version of saves, links and backups. Any change to what a stored design means, a schema's
 * defaults included, takes a new version, a step in migrations/ and a new set of fixtures.
 */
export const FORMAT = 3;

const NEWER =
  'It comes from a newer version of Walker Workshop. Close every Walker Workshop tab and open it again to update.';

/** Fetches a game by its id. Throws a `Refusal` for an id that it does not know. */
export type GameLoader<Loaded extends Game = Game> = (id: string) => Promise<Loaded>;

const envelope = z.object({ game: z.string(), design: z.unknown() });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('Its data is damaged or cut short.');
  }
}

export function validate<Value>(schema: z.ZodMiniType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal(`Its data is damaged at “${issue?.path.join('.') || 'the top'}”.`);
}

/** The format of some data, which must not be newer than ours. */
export function checkVersion(data: unknown): number {
  const { format } = validate(z.object({ format: z.int().check(z.gte(1)) }), data);
  if (format > FORMAT) throw new Refusal(NEWER);
  return format;
}

/** The one way in for a design from storage, a link or a backup. Throws a `Refusal`. */
export async function admit<Loaded extends Game>(
  data: unknown,
  loadGame: GameLoader<Loaded>,
): Promise<Machine<Loaded>> {
  const format = checkVersion(data);
  const { game: id, design } = validate(envelope, data);
  const game = await loadGame(id);
  const current =
    format < FORMAT ? (await import('./migrations/to-3/designs')).designTo3(id, design) : design;
  return { game, design: validate(game.schema, current) };
}
