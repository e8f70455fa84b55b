/** What a typed field calls. A step is one value being typed, such as the 4, 45 and 450 of 450. */
export interface TypedSteps {
  /** Runs a keystroke's change, in place of the earlier ones of its step. */
  inStep: (step: symbol, change: () => void) => void;
  /** Leaves no trace of a step. False if it asked for no change, or another has come since. */
  takeBack: (step: symbol) => boolean;
}

export interface Typing<State> extends TypedSteps {
  /** What a change must be made to: the present state, or for a keystroke the one before its step. */
  base: () => State;
  /** While a keystroke is handled, the state before its step. */
  began: () => State | undefined;
}

interface Step<State> {
  step: symbol;
  before: State;
  /** What the step's last keystroke left. Any other change ends the step. */
  after: State;
}

/**
 * Makes one typed value one undo step, for any state that holds its own history.
 * `present` must give the same object until something changes.
 */
export function createTyping<State>(
  present: () => State,
  restore: (before: State) => void,
): Typing<State> {
  let last: Step<State> | undefined;
  let keystroke: Step<State> | undefined;
  const underWay = (step: symbol) =>
    last?.step === step && last.after === present() ? last : undefined;

  return {
    inStep(step, change) {
      const own = (keystroke = underWay(step) ?? { step, before: present(), after: present() });
      try {
        change();
      } finally {
        own.after = present();
        keystroke = undefined;
      }
    },
    takeBack(step) {
      const own = underWay(step);
      if (!own) return false;
      last = undefined;
      restore(own.before);
      return true;
    },
    base() {
      if (!keystroke) return present();
      last = keystroke;
      // A keystroke's second change builds on its first.
      return keystroke.after === present() ? keystroke.before : present();
    },
    began: () => keystroke?.before,
  };
}
