import * as z from 'zod';
import { figure } from './format';

export const LONGEST_NAME = 120;

/** A whole number within limits. Its message is the one that a field shows. */
export function whole(min: number, max: number): z.ZodNumber {
  const error = `Enter a whole number from ${figure(min)} to ${figure(max)}.`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

export function decimal(min: number, max: number): z.ZodNumber {
  const error = `Enter a number from ${figure(min)} to ${figure(max)}.`;
  return z.number({ error }).min(min, { error }).max(max, { error });
}

/** One line of a user's text: the name of a design, a person or a custom part. */
export const nameSchema: z.ZodString = z
  .string()
  .max(LONGEST_NAME, { error: `Use at most ${LONGEST_NAME} characters.` });

/** A catalogue id. An unknown one passes, so that it can be kept and reported. */
export const idSchema: z.ZodString = z.string().min(1).max(80);

/** A part's key, stable within its design. */
export const keySchema: z.ZodNumber = whole(1, 999_999);

/** A list with a stated limit, empty by default. The editor shows the message on refusal. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  max: number,
  plural: string,
): z.ZodDefault<z.ZodArray<Item>> {
  const error = `A design holds at most ${figure(max)} ${plural}.`;
  return z.array(item).max(max, { error }).default([]);
}

/** A name on one line, with single spaces and none at the ends. */
export function tidyName(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function shownName(name: string): string {
  return name || 'Unnamed';
}

export function copyName(name: string): string {
  const suffix = ' (copy)';
  return shownName(name).slice(0, LONGEST_NAME - suffix.length) + suffix;
}
