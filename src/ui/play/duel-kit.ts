import type { DuelRules } from '@/core/duel';
import type { FightTypes } from '@/core/fight/fight';
import type { NumberSchema } from '@/core/schema';

export interface SpeedChoice<Speed> {
  speed: Speed;
  label: string;
  /** The one that is chosen at first. */
  usual: boolean;
}

/** What Compare needs to offer a rule set's duels. */
export interface DuelKit<T extends FightTypes = FightTypes, Speed = unknown> {
  rules(...duel: Parameters<DuelRules<T, Speed>>): ReturnType<DuelRules<T, Speed>>;
  /** One that serves `duelOdds(rules)`. */
  newWorker: () => Worker;
  range: { label: string; schema: NumberSchema; usual: number; text: (range: number) => string };
  speedsOf(design: T['design']): SpeedChoice<Speed>[];
  /** The names of its weapons that cannot be fired for want of figures. */
  idleWeaponsOf?(design: T['design']): string[];
  /** One sentence. */
  leavesOut: string;
}
