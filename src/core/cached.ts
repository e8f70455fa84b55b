/**
 * Works each answer out once, and keeps it for as long as the first argument lives. The answer must
 * follow from that argument alone, and so never from a fight's state, which moves change in place.
 */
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
