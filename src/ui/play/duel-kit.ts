import type { DuelRules } from '@/core/duel';
import type { Scorecard } from '@/core/duel-odds';
import type { Damage, FightTypes, RuleSet } from '@/core/fight/fight';
import type { NumberSchema } from '@/core/schema';
import type { ReplayProps } from './replay';

export interface SpeedChoice<Speed = unknown> {
  speed: Speed;
  label: string;
  /** The one that is chosen at first. */
  usual: boolean;
}

/** A sentence that is true of a design and its duels, and where in the builder to act on it. */
export interface Note {
  text: string;
  field: string;
  /** What the field is called. */
  label: string;
}

export interface Advice {
  /** What its losses have in common, commonest first. */
  losses: Note[];
  /** Those that did it little good. */
  weapons?: Note[];
  /** What it has left, on average, when it loses. */
  damage?: Damage;
}

/** What Compare and Test need to offer a rule set's duels. */
export interface DuelKit<T extends FightTypes = FightTypes, Speed = unknown> {
  rules: DuelRules;
  /** One that serves `playTrials` with `scoring(rules)`. */
  newWorker: () => Worker;
  /** Without it, every duel is a shooting match. */
  driving?: {
    arenas: readonly { id: string; name: string; text: string }[];
    ruleSet: RuleSet<T>;
  } & Pick<ReplayProps<T>, 'Picture'>;
  /** Designs are matched by this, or else by price. */
  divisionOf?(design: T['design'], price: number): number;
  /** From duels in which the design was the first of the two. */
  advise(design: T['design'], scorecard: Scorecard): Advice;
  /** An ending's cause, in words that need no heading. */
  lossText(cause: string): string;
  range: { label: string; schema: NumberSchema; usual: number; text: (range: number) => string };
  speedsOf(design: T['design']): SpeedChoice<Speed>[];
  /** The names of its weapons that cannot be fired for want of figures. */
  idleWeaponsOf?(design: T['design']): string[];
  /** One sentence, on the shooting match. */
  leavesOut: string;
}
