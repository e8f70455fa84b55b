import * as z from 'zod/mini';
import { machineMoves, type Fight, type Fighter, type Move } from '@/core/fight/fight';
import { targetSchema } from '@/core/fight/targets';
import { idSchema, keySchema, nameSchema, text, whole } from '@/core/schema';
import { ALERTS } from '../catalogue';
import { HAVOC_RULES } from '../engagement';
import { limits, missilesSchema, skillDieSchema, type MissileWalker } from '../schema';
import { SCREENS } from '../terms';

/** Figures of ours, where Walker Combat gives a procedure and no number. */
export { default as SUGGESTED_PLAY } from '@data/missile-walker/suggested-play.json';

export const CREW_ACTIONS = 3;
/** With Multi-Action, for a person or a CIWS. */
export const MOST_ACTIONS = 3;
export const CARDS_IN_DECK = 54;

export const STRENGTHS = ['clear', 'strong', 'weak'] as const;
export const COLOURS = ['red', 'grey', 'green'] as const;

/** A salvo that has cruised stays above the battlespace until it attacks. */
export const SALVO_STAGES = [
  'spun up',
  'launched',
  'ready to attack',
  'cruising',
  'cruising, ready to attack',
] as const;

/** What the crew are told off to do. Each job has its own choice of person and modifiers. */
const JOBS = [
  'load',
  'launch',
  'attack',
  'intercept',
  'helm',
  'search',
  'drones',
  'other',
] as const;
export type CrewJob = (typeof JOBS)[number];

export const playLimits = {
  count: whole(0, 9999),
  modifier: whole(-20, 20),
  tiltSpent: whole(0, 20),
  actions: whole(1, MOST_ACTIONS),
  heatLimit: whole(1, 99),
};
const { count, modifier } = playLimits;

const card = whole(1, CARDS_IN_DECK);
const machineId = text(20);
const trait = z.strictObject({ die: skillDieSchema, wildCard: z.boolean() });
const flock = z.strictObject({ flying: count, aboard: count });
/** Ends of turns still to come before it wears off. */
const condition = whole(0, 2);
/** A walker's or a typed target's CIWS: how many can fire, and their standing orders. */
const ciws = { mounts: limits.ciws, die: skillDieSchema, actions: playLimits.actions };

const salvoSchema = z.strictObject({
  key: keySchema,
  name: nameSchema,
  missiles: missilesSchema,
  stage: z.enum(SALVO_STAGES),
});

const contact = z.strictObject({
  key: keySchema,
  name: nameSchema,
  strength: z.enum(STRENGTHS),
  colour: z.enum(COLOURS),
  /** The walker that a search found. */
  machine: z.optional(machineId),
});

export const stateSchema = z.strictObject({
  /** Its Action Card. */
  card: z.optional(card),
  /** How far it is through this turn. Its automatic steps come as it stops waiting. */
  progress: z.enum(['waiting', 'acting', 'done']),
  /** Those of the two automatic steps that an officer has said to skip. */
  skips: z.optional(z.partialRecord(z.enum(['reactors', 'layer']), z.boolean())),
  alert: z.enum(ALERTS.map(({ id }) => id)),
  charge: limits.power,
  reactorsOff: z.array(keySchema),
  screen: z.enum(SCREENS),
  layers: limits.layers,
  running: z.boolean(),
  paidToRun: z.boolean(),
  tilt: count,
  /** By the key of each Wild Card. */
  bennies: z.record(z.string(), count),
  actionsLeft: count,
  batteriesLoaded: count,
  /** Who has acted this turn. A roll fixes their number of actions, as it took its penalty. */
  acted: z.array(z.strictObject({ key: keySchema, taken: count, declared: z.optional(count) })),
  salvos: z
    .array(salvoSchema)
    .check(z.maxLength(99, { error: 'A walker tracks at most 99 salvos.' })),
  ciws: z.strictObject({ ...ciws, tilt: playLimits.tiltSpent }),
  wounds: count,
  controlRolls: count,
  criticalHits: count,
  distracted: condition,
  vulnerable: condition,
  ravens: flock,
  wolves: flock,
  cold: z.boolean(),
  heat: count,
  /** It has dumped its heat this turn. */
  hot: z.boolean(),
  silent: z.boolean(),
  weaponsFree: z.boolean(),
  contacts: z.array(contact).check(z.maxLength(60, { error: 'The list holds 60 contacts.' })),
  /** A target that is not in the fight. */
  typed: z.strictObject({
    screen: z.enum(SCREENS),
    layers: limits.layers,
    toughness: limits.toughness,
    armour: limits.armour,
    wounds: count,
    ciws: z.strictObject(ciws),
  }),
});

const orders = z.strictObject({
  crew: z.optional(keySchema),
  modifier,
  /** Points of Tilt to spend on each roll. No more is spent than is held. */
  tilt: playLimits.tiltSpent,
  /** All that the person means to do this turn. Any already taken count whatever is said here. */
  actions: playLimits.actions,
});

export const dialsSchema = z.strictObject({
  target: targetSchema,
  /** Whom it searches and hunts for, which need not be the target of its salvos. */
  sought: targetSchema,
  jobs: z.partialRecord(z.enum(JOBS), orders),
  /** Whether the target's CIWS has line of sight. */
  inSight: z.boolean(),
  oneByOne: z.boolean(),
  /** Warheads to load that are no package. */
  missiles: missilesSchema,
  power: limits.power,
  sensor: z.optional(idSchema),
  /** The referee allows time to prepare for the next change of alert. */
  prepared: z.boolean(),
  /** A salvo from a walker that is not in the fight. */
  incoming: z.strictObject({ missiles: missilesSchema, trait, modifier, inSight: z.boolean() }),
  damage: count,
  ap: limits.ap,
});

/** A salvo that is past the CIWS, and strikes one missile after another. */
const strike = z.strictObject({
  /** One or the other may be outside the fight. */
  attacker: z.optional(machineId),
  target: z.optional(machineId),
  crew: z.optional(keySchema),
  /** Still to strike, front first. */
  missiles: missilesSchema,
  trait,
  modifiers: z.array(z.tuple([text(40), modifier])),
  tilt: playLimits.tiltSpent,
  /** The front missile's Battle roll, while a Benny can still change it. */
  rolled: z.optional(
    z.strictObject({ successes: count, critical: z.boolean(), modifier: z.int() }),
  ),
  through: count,
  wounds: count,
});

export const sharedSchema = z.strictObject({
  conditions: z.strictObject({
    havoc: z.enum(HAVOC_RULES),
    ecm: modifier,
    cloak: modifier,
    weather: modifier,
    sensors: modifier,
  }),
  heatLimit: playLimits.heatLimit,
  /** The players deal from a deck of their own. */
  ownCards: z.boolean(),
  /** The cards that have left the deck since it was shuffled. */
  dealt: z.array(card),
  strike: z.optional(strike),
});

export type MissileWalkerState = z.output<typeof stateSchema>;
export type Salvo = z.output<typeof salvoSchema>;
export type Contact = z.output<typeof contact>;
export type Orders = z.output<typeof orders>;
export type Strike = z.output<typeof strike>;

export interface MissileWalkers {
  design: MissileWalker;
  state: MissileWalkerState;
  dials: z.output<typeof dialsSchema>;
  shared: z.output<typeof sharedSchema>;
}

export type WalkerFight = Fight<MissileWalkers>;
export type WalkerFighter = Fighter<MissileWalkers>;
export type WalkerMove<Args = unknown> = Move<MissileWalkers, Args>;

export function isWrecked({ design, state }: WalkerFighter): boolean {
  return state.wounds > design.hull.wounds;
}

export function whyWrecked(machine: WalkerFighter): string | undefined {
  if (isWrecked(machine)) return `${machine.label} is wrecked.`;
}

export const byWalker = machineMoves<MissileWalkers>(whyWrecked);
