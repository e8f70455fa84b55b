import type { ReactNode } from 'react';
import type { Recipe } from '@/core/findings';
import type { InPlay, PlayRules } from '@/core/play';

interface OtherMachine<Design, State> extends InPlay<Design, State> {
  id: string;
  label: string;
}

export interface PlayProps<Design, State, Event> extends InPlay<Design, State> {
  /** Runs an event as one logged step, asking for real dice if the player rolls their own. */
  act: (event: Event) => void;
  /** Runs `rules.attack` against one of `others`. */
  attack: (targetId: string, event: Event) => void;
  /** Sets a value by hand, as a logged step. `what` is its line: "Left leg DP: 3". */
  adjust: (what: string, recipe: Recipe<State>) => void;
  /** The other machines of this game that are in play. */
  others: readonly OtherMachine<Design, State>[];
}

export interface PlayKit<Design, State = unknown, Event = unknown> {
  rules: PlayRules<Design, State, Event>;
  /** Sections, `OddsPanel` among them. The page adds the machines, the dice, the log and Undo. */
  Screen(props: PlayProps<Design, State, Event>): ReactNode;
}
