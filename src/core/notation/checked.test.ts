import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { whole } from '../schema';
import { checked } from './checked';

const schema = z.strictObject({ topSpeed: whole(0, 9), side: z.optional(z.enum(['left'])) });

test.each([
  [{ topSpeed: 3 }, { value: { topSpeed: 3 } }],
  [{}, { problem: 'Nothing is given for its top speed.' }],
  [
    { topSpeed: 10 },
    { problem: 'Its top speed cannot be used. Enter a whole number from 0 to 9.' },
  ],
  [{ topSpeed: 3, customBody: {} }, { problem: 'It cannot have “custom body”.' }],
  [
    { topSpeed: 3, side: 'up' },
    { problem: 'Its side cannot be used. That is not a choice that the rules give.' },
  ],
])('%j comes to %j', (read, result) => expect(checked(schema, read)).toEqual(result));
