/** Works each answer out once, and keeps it for as long as the first argument lives. */
export function cached<Key extends object, Rest extends unknown[], Value>(
  valueOf: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = valueOf(key, ...rest)));
    return value;
  };
}
