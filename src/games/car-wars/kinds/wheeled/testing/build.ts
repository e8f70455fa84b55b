import { carRules } from '../game';
import { schemaFor } from './vectors';

const PLANTS = { cycle: 'super-cycle-plant', trike: 'super-trike-plant' };

/** A legal, bare vehicle on a body, with some fields replaced. */
export function build(body, fields = {}) {
  const part = PLANTS[body.split('-').at(-1)] ?? 'super-plant';
  const { crew, wheels } = carRules.blank;
  return schemaFor(body).parse({ name: '', body, plant: { part }, crew, wheels, ...fields });
}

/** Accessories, each an id or its fields. */
export const having = (...parts) => ({
  accessories: parts.map((part, index) => ({ key: 20 + index, ...(part.part ? part : { part }) })),
});

export const tyres = (part, ...options) => ({
  wheels: { front: { part, options }, back: { part, options } },
});
