import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { changesBetween } from '@/core/fight/changes';
import type { Fight } from '@/core/fight/fight';
import { Refusal } from '@/core/refusal';
import { parseJson, validate } from '../../format';
import { inflated } from '../../link';
import type { Json, Snapshot } from '../step';
import { designTo3, MIGRATIONS, trusting } from './designs';

/** Twenty steps, each of which replaced a hundred machines, would still fit. */
const MOST_PAGE_BYTES = 20_000_000;
const DAMAGED = 'Its log is damaged.';

const json = z.record(z.string(), z.unknown());
const pageSchema = z.array(z.looseObject({ changes: json }));
const entrySchema = z.looseObject({
  ruleSet: z.string(),
  fight: z.looseObject({ machines: z.array(z.looseObject({ id: z.string() })) }),
  done: z.int().check(z.gte(0)),
  pages: z.array(z.unknown()),
});

/** Format 2 kept a log in pages, and compressed each that was full. */
function stepsIn(page: unknown) {
  if (typeof page !== 'string') return validate(pageSchema, page);
  let text: string;
  try {
    text = inflated(strToU8(atob(page), true), MOST_PAGE_BYTES, DAMAGED);
  } catch {
    throw new Refusal(DAMAGED);
  }
  return validate(pageSchema, parseJson(text));
}

/** The other side of a step. A leaf of `changes` is a list of the value there, or an empty one. */
function across(present: Json, changes: Json): Json {
  const next = (Array.isArray(present) ? [...present] : { ...present }) as Json;
  for (const [key, change] of Object.entries(changes)) {
    const inner = present[key];
    if (!Array.isArray(change)) {
      if (typeof inner !== 'object' || inner === null) throw new Refusal(DAMAGED);
      next[key] = across(inner as Json, change as Json);
    } else if (change.length > 0) next[key] = change[0];
    else Reflect.deleteProperty(next, key);
  }
  return next;
}

/** The fight before its first step, and after each. */
function snapshotsOf({ fight, done }: z.infer<typeof entrySchema>, changes: Json[]): Snapshot[] {
  const byId = Object.fromEntries(fight.machines.map((machine) => [machine.id, machine]));
  const walk = (path: Json[]) => {
    let at: Json = { ...fight, machines: byId };
    return path.map((step) => (at = across(at, step)));
  };
  const earlier = walk(changes.slice(0, done).reverse()).reverse();
  return [...earlier, { ...fight, machines: byId }, ...walk(changes.slice(done))].map(
    (each) => ({ ...each, machines: Object.values(each.machines as Json) }) as Snapshot,
  );
}

/** Migrates every snapshot along the log, and takes the differences between them again. */
export function fightTo3(stored: unknown, migrations = MIGRATIONS): Json {
  const entry = validate(entrySchema, stored);
  const { pages, ...rest } = entry;
  const steps = pages.flatMap(stepsIn);
  if (entry.done > steps.length) throw new Refusal('Its log is cut short.');
  const designs = new Map<Json, unknown>();

  function migrated(old: Snapshot, joined: number): Fight {
    const fight: Snapshot = {
      ...old,
      joined,
      shared: structuredClone(old.shared),
      machines: old.machines.map(({ design, ...rest }) => ({ ...structuredClone(rest), design })),
    };
    for (const migration of migrations[entry.ruleSet] ?? []) migration.snapshot?.(fight);
    const machines = fight.machines.map(({ design, ...machine }) => {
      if (!designs.has(design)) designs.set(design, designTo3(machine.game, design));
      return { ...machine, design: designs.get(design) };
    });
    return { ...fight, machines } as unknown as Fight;
  }

  return trusting(() => {
    const old = snapshotsOf(
      entry,
      steps.map(({ changes }) => changes),
    );
    // Undoing an addition gave its id back.
    const joined = old.reduce((most, each) => Math.max(most, each.joined), 0);
    const snapshots = old.map((each) => migrated(each, joined));
    const stepAt = (step: Json, index: number) => {
      const [before, after] = snapshots.slice(index, index + 2) as [Fight, Fight];
      const done = index < entry.done;
      return {
        ...step,
        changes: done ? changesBetween(after, before) : changesBetween(before, after),
      };
    };
    return { ...rest, format: 3, fight: snapshots[entry.done], steps: steps.map(stepAt) };
  });
}
