/** What a driver cares about. Costs are in kills, as all its scores are. They were set by duels. */
export const WEIGHTS = {
  /** How far ahead it looks. */
  phases: 15,
  /** What each phase's delay leaves of a shot, a collision and a wall. It may yet steer clear of those. */
  fades: 0.96,
  ramFades: 0.87,
  wallFades: 0.8,
  /** Harm taken, against 1 for harm done. It falls to nothing by the turn of `patience`. */
  caution: 0.8,
  patience: 40,
  /** Having its best gun point the wrong way, and each inch that it is too far off. */
  aim: 0.11,
  closing: 0.006,
  /** Each point of handling status that it ends short, and each D that it steers. */
  status: 0.004,
  steer: 0.001,
  /** Losing control at all, which spoils its aim. The crash table adds to it. */
  skid: 0.07,
  crash: 1.3,
  /** The same risks, where it is the enemy's fire that would upset it. */
  jolt: 1.6,
  /** A collision that it has not set out for, apart from its damage. */
  bump: 0.14,
  /** Hitting a wall at all, and each inch too near one at 50 mph. */
  stuck: 0.3,
  hugging: 0.02,
  /** Each mph under its cruising speed and over it, and standing still. Speed is hard to shed. */
  pace: 0.0012,
  haste: 0.004,
  idle: 0.03,
  /** In mph. */
  cruise: 25,
  ramCruise: 60,
  /** It sets out to ram if that is worth so many turns of its guns. */
  rammer: 2,
  /** The inches by which a rammer counts on putting its line right in each phase. */
  lunge: 0.07,
  /** The degrees by which it expects the enemy to turn towards it in a move. */
  homing: 20,
  /** The degrees by which each phase blurs its own aim, and the enemy's. */
  slack: 6,
  foeSlack: 8,
  /** A shot later in the turn, against one now. */
  wait: 0.8,
  /** The least chance that it takes with its last shot. With ten left, it takes a tenth of that. */
  thrift: 0.6,
};
