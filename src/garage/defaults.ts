import * as z from 'zod/mini';

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A value without what its schema would fill in again. */
export function withoutDefaults(schema: z.core.$ZodType, value: unknown): unknown {
  if (value === undefined || value === null) return value;
  if (schema instanceof z.ZodMiniPrefault) {
    if (same(value, schema.parse(undefined))) return undefined;
    return withoutDefaults(schema.def.innerType, value);
  }
  if (schema instanceof z.ZodMiniOptional || schema instanceof z.ZodMiniNullable) {
    return withoutDefaults(schema.def.innerType, value);
  }
  if (schema instanceof z.ZodMiniArray) {
    return (value as unknown[]).map((item) => withoutDefaults(schema.def.element, item) ?? item);
  }
  if (schema instanceof z.ZodMiniUnion) {
    const option = schema.def.options.find((candidate) => z.safeParse(candidate, value).success);
    return option ? withoutDefaults(option, value) : value;
  }
  if (schema instanceof z.ZodMiniObject) {
    const fields = Object.entries<z.core.$ZodType>(schema.shape);
    const record = value as Record<string, unknown>;
    return Object.fromEntries(
      fields.map(([key, field]) => [key, withoutDefaults(field, record[key])]),
    );
  }
  return value;
}
