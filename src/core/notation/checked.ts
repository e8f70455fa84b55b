import type * as z from 'zod/mini';
import type { Typed } from '../read-number';

/** "powerFactors" is "power factors". */
const inWords = (field: string) => field.replace(/\p{Lu}/gu, ' $&').toLowerCase();

/** For a check that has no message of its own, where zod would say only "Invalid input". */
function unworded(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.findLast((key) => typeof key === 'string') ?? 'contents';
  if (issue.code === 'unrecognized_keys')
    return `It cannot have “${inWords(issue.keys.join(', '))}”.`;
  return issue.code === 'too_big'
    ? `It can have at most ${issue.maximum} entries under “${inWords(field)}”.`
    : 'That is not a choice that the rules give.';
}

/** What was read, as its schema fills it in, or else why the schema refuses it and for which field. */
export function checked<Value>(schema: z.ZodMiniType<Value>, read: unknown): Typed<Value> {
  const { data, error } = schema.safeParse(read, { error: unworded, reportInput: true });
  if (!error) return { value: data };
  const issue = error.issues[0] as z.core.$ZodIssue;
  const field = issue.path.findLast((key) => typeof key === 'string');
  if (field && issue.input === undefined)
    return { problem: `Nothing is given for its ${inWords(field)}.` };
  // These messages are about a whole part or list, and name their own cause.
  const whole =
    issue.code === 'unrecognized_keys' || ('origin' in issue && issue.origin === 'array');
  const where = field && !whole ? `Its ${inWords(field)} cannot be used. ` : '';
  return { problem: where + issue.message };
}
