// For plain data, as a design or a fight is: it holds what JSON can, and perhaps `undefined`.

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

/** A deep copy, several times as quick as `structuredClone`. It parts what stood in two places. */
export function copied<Data>(data: Data): Data {
  if (Array.isArray(data)) return data.map(copied) as Data;
  if (!isBranch(data)) return data;
  const copy: Branch = { ...data };
  for (const key in copy) copy[key] = copied(copy[key]);
  return copy as Data;
}

/** The equal of `next` that is made of the pieces of `old`, wherever the two agree. */
export function sharing<Data>(old: unknown, next: Data): Data {
  if (!isBranch(old) || !isBranch(next) || Array.isArray(old) !== Array.isArray(next)) return next;
  const keys = Object.keys(next);
  const shared = (Array.isArray(next) ? [...next] : { ...next }) as Branch;
  let same = keys.length === Object.keys(old).length;
  for (const key of keys) {
    const had = Object.hasOwn(old, key);
    if (had) shared[key] = sharing(old[key], next[key]);
    same &&= had && shared[key] === old[key];
  }
  return (same ? old : shared) as Data;
}
