import type { Setting } from '@/core/fight/common-moves';

// What ties a field of a fight's screen to a dial, or to a value that the referee sets by hand.

interface Bound<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

type KeyOf<Part> = keyof Part & string;

/** The props of fields for a part of a fight. Set by hand, a value goes by its label in the log. */
interface Bindings<Part> {
  set: <Key extends KeyOf<Part>>(key: Key, label: string, value: Part[Key], text?: string) => void;
  field: <Key extends KeyOf<Part>>(key: Key, label: string) => Bound<Part[Key]>;
  check: (
    key: KeyOf<Part>,
    label: string,
  ) => { label: string; checked: boolean; onChange: (checked: boolean) => void };
  /** In the log, `heading` comes before each label. */
  within<Key extends KeyOf<Part>>(key: Key, heading?: string): Bindings<NonNullable<Part[Key]>>;
}

function bindings<Part>(part: Part, take: (setting: Setting) => void): Bindings<Part> {
  const set = (key: KeyOf<Part>, label: string, value: unknown, text?: string) =>
    take({ path: [key], label, value, text });
  return {
    set,
    field: (key, label) => ({ label, value: part[key], onChange: (to) => set(key, label, to) }),
    check: (key, label) => ({ label, checked: !!part[key], onChange: (to) => set(key, label, to) }),
    within: (key, heading = '') =>
      bindings(part[key] as NonNullable<Part[typeof key]>, ({ path, label, ...rest }) =>
        take({ ...rest, path: [key, ...path], label: heading + label }),
      ),
  };
}

/** A copy of `part`, with a new value at the end of the path. */
function withValue(part: unknown, [key, ...rest]: Setting['path'], value: unknown): unknown {
  const branch = part as Record<string, unknown>;
  return key === undefined ? value : { ...branch, [key]: withValue(branch[key], rest, value) };
}

/** For the dials of the machine on screen. */
export function dialsOf<Dials>(play: {
  machine: { dials: Dials };
  dial: (changes: Partial<NoInfer<Dials>>) => void;
}): Bindings<Dials> {
  const { dials } = play.machine;
  return bindings(dials, ({ path: [key = '', ...rest], value }) => {
    const turned = withValue(dials[key as keyof Dials], rest, value);
    play.dial({ [key]: turned } as Partial<Dials>);
  });
}

interface Setter {
  moves: { set: (setting: Setting) => void };
}

/** For the state of the machine on screen. */
export function stateByHand<State>(
  play: Setter & { machine: { id: string; state: State } },
): Bindings<State> {
  const { id, state } = play.machine;
  return bindings(state, (setting) => play.moves.set({ machine: id, ...setting }));
}

/** For what the whole fight shares. */
export function sharedByHand<Shared>(
  play: Setter & { fight: { shared: Shared } },
): Bindings<Shared> {
  return bindings(play.fight.shared, play.moves.set);
}
