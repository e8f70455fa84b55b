import * as z from 'zod/mini';
import type { Typed } from '@/core/read-number';

/** A reading function as the schema that `TypedField` takes. */
export function parserOf<Value>(
  read: (typed: string) => Typed<Value>,
): z.ZodMiniType<Value, string> {
  return z.transform((typed: string, context) => {
    const reading = read(typed);
    if ('value' in reading) return reading.value;
    context.issues.push({ code: 'custom', input: typed, message: reading.problem });
    return z.NEVER;
  });
}
