import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import type { Changes } from '@/core/fight/changes';
import type { Step } from '@/core/fight/history';
import { Refusal } from '@/core/refusal';
import { parseJson, validate } from './format';

// A log is stored as pages. A full page is compressed once and its text used again, so that a late
// step costs little more to store than an early one.

const STEPS_A_PAGE = 20;

const changesSchema: z.ZodMiniType<Changes> = z.lazy(() =>
  z.record(z.string(), z.union([z.array(z.unknown()), changesSchema])),
);

const pageSchema = z.array(
  z.object({
    action: z.optional(z.object({ move: z.string(), args: z.optional(z.unknown()) })),
    verdict: z.string(),
    lines: z.array(z.string()),
    rolls: z.array(z.tuple([z.string(), z.int(), z.int(), z.array(z.int())])),
    lots: z.optional(z.array(z.int())),
    changes: changesSchema,
  }),
);

/** By each page's first step. */
const packed = new WeakMap<Step, { steps: readonly Step[]; text: string }>();

function remember(steps: readonly Step[], text: string): string {
  if (steps[0]) packed.set(steps[0], { steps, text });
  return text;
}

function pack(steps: readonly Step[]): string {
  const known = steps[0] && packed.get(steps[0]);
  if (known && steps.every((step, index) => step === known.steps[index])) return known.text;
  return remember(steps, btoa(strFromU8(deflateSync(strToU8(JSON.stringify(steps))), true)));
}

function unpack(text: string): string {
  try {
    return strFromU8(inflateSync(strToU8(atob(text), true)));
  } catch {
    throw new Refusal('Its log is damaged.');
  }
}

export function pagesOf(steps: readonly Step[]): (string | Step[])[] {
  return Array.from({ length: Math.ceil(steps.length / STEPS_A_PAGE) }, (_, index) => {
    const page = steps.slice(index * STEPS_A_PAGE, (index + 1) * STEPS_A_PAGE);
    return page.length === STEPS_A_PAGE ? pack(page) : page;
  });
}

/** Throws a `Refusal`. */
export function stepsIn(pages: readonly unknown[]): Step[] {
  return pages.flatMap((page) => {
    if (typeof page !== 'string') return validate(pageSchema, page);
    const steps = validate(pageSchema, parseJson(unpack(page)));
    remember(steps, page);
    return steps;
  });
}
