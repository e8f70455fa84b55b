import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { changesBetween, exchanged, type Changes } from '@/core/fight/changes';
import type { Fight } from '@/core/fight/fight';
import { Refusal } from '@/core/refusal';
import { parseJson, validate } from '../../format';
import { inflated } from '../../link';
import { trusting, type Json, type Snapshot } from '../step';
import { designTo3 } from './designs';

interface CarWarsDials {
  circumstances: string[];
  loads?: Record<string, number>;
  volley?: string;
}

type CarWarsState = Pick<CarWarsDials, 'loads'> & { thisTurn: { blinded?: boolean } };
type AutomaticSteps = Record<'reactors' | 'layer', boolean>;

/** By rule set. Each changes, in place, every snapshot along a log, so that undo and redo stay sound. */
export const MIGRATIONS: Record<string, (fight: never) => void> = {
  /** Blindness and a magazine switch act outside any one shot, so they are state and no longer dials. */
  'car-wars'({ machines }: Snapshot<CarWarsState, CarWarsDials>) {
    for (const { state, dials } of machines) {
      if (dials.circumstances.includes('blinded')) state.thisTurn.blinded = true;
      dials.circumstances = dials.circumstances.filter((id) => id !== 'blinded');
      if (Object.keys(dials.loads ?? {}).length > 0) state.loads = dials.loads;
      delete dials.loads;
      delete dials.volley;
    }
  },
  /** Skipping an automatic step was a dial, and is now a standing order in the walker's state. */
  'missile-walker'({ machines }: Snapshot<{ skips?: AutomaticSteps }, { steps?: AutomaticSteps }>) {
    for (const { state, dials } of machines) {
      const { reactors = true, layer = true } = dials.steps ?? {};
      if (!reactors || !layer) state.skips = { reactors: !reactors, layer: !layer };
      delete dials.steps;
    }
  },
};

/** Twenty steps, each of which replaced a hundred machines, would still fit. */
const MOST_PAGE_BYTES = 20_000_000;
const DAMAGED = 'Its log is damaged.';

const pageSchema = z.array(z.looseObject({ changes: z.record(z.string(), z.unknown()) }));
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

/** The fight on the far side of each of some steps in turn. */
function walked(from: Fight, path: Changes[]): Fight[] {
  let fight = from;
  return path.map((changes) => {
    [fight] = exchanged(fight, changes);
    return fight;
  });
}

/** The fight before its first step, and after each. */
function snapshotsOf(fight: Fight, done: number, changes: Changes[]): Snapshot[] {
  const earlier = walked(fight, changes.slice(0, done).reverse()).reverse();
  return [...earlier, fight, ...walked(fight, changes.slice(done))] as unknown as Snapshot[];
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
    migrations[entry.ruleSet]?.(fight as never);
    const machines = fight.machines.map(({ design, ...machine }) => {
      if (!designs.has(design)) designs.set(design, designTo3(machine.game, design));
      return { ...machine, design: designs.get(design) };
    });
    return { ...fight, machines } as unknown as Fight;
  }

  return trusting(() => {
    const fight = entry.fight as unknown as Fight;
    const changes = steps.map((step) => step.changes as Changes);
    // Undoing an addition gave its id back.
    const counts = changes.flatMap(({ joined = [] }) => joined as number[]);
    const joined = Math.max(fight.joined, ...counts);
    const snapshots = snapshotsOf(fight, entry.done, changes).map((each) => migrated(each, joined));
    const stepAt = (step: Json, index: number) => {
      const [before, after] = snapshots.slice(index, index + 2) as [Fight, Fight];
      const [from, to] = index < entry.done ? [after, before] : [before, after];
      return { ...step, changes: changesBetween(from, to) };
    };
    return { ...rest, format: 3, fight: snapshots[entry.done], steps: steps.map(stepAt) };
  });
}
