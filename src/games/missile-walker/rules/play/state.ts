import * as z from 'zod/mini';
import { sumBy } from '@/core/numbers';
import type { InPlay } from '@/core/play';
import { keySchema, nameSchema, whole } from '@/core/schema';
import { ALERTS } from '../catalogue';
import { HAVOC_RULES } from '../engagement';
import { limits, missilesSchema, skillDieSchema, type MissileWalker } from '../schema';
import { SCREENS } from '../terms';

export const CREW_ACTIONS = 3;
/** With Multi-Action, for a person or a CIWS. */
export const MOST_ACTIONS = 3;

export const STRENGTHS = ['clear', 'strong', 'weak'] as const;
export const COLOURS = ['red', 'grey', 'green'] as const;

export const playLimits = {
  count: whole(0, 9999),
  modifier: whole(-20, 20),
  tiltSpent: whole(0, 20),
  actions: whole(1, MOST_ACTIONS),
};
const { count, modifier } = playLimits;

const salvo = z.strictObject({
  key: keySchema,
  name: nameSchema,
  missiles: missilesSchema,
  /** Absent while it is in the tubes. */
  launchedOn: z.optional(whole(-1, count.max)),
  /** The last turn in which it cruised instead of attacking. */
  cruisedOn: z.optional(count),
});

const contact = z.strictObject({
  key: keySchema,
  name: nameSchema,
  strength: z.enum(STRENGTHS),
  colour: z.enum(COLOURS),
});

const flock = z.strictObject({ flying: count, aboard: count });

/** Turns still to start before it wears off. */
const condition = whole(0, 2);

/** A walker's or a typed target's CIWS: how many can fire, and their standing orders. */
const ciws = { mounts: limits.ciws, die: skillDieSchema, actions: playLimits.actions };

export const stateSchema = z.strictObject({
  /** 0 until the first turn starts. */
  turn: count,
  alert: z.enum(ALERTS.map(({ id }) => id)),
  charge: limits.power,
  reactorsOff: z.array(keySchema),
  screen: z.enum(SCREENS),
  layers: limits.layers,
  running: z.boolean(),
  paidToRun: z.boolean(),
  tilt: count,
  actionsLeft: count,
  batteriesLoaded: count,
  /** Who has acted this turn. A roll fixes their number of actions, as it took its penalty. */
  acted: z.array(z.strictObject({ key: keySchema, taken: count, declared: z.optional(count) })),
  salvos: z.array(salvo).check(z.maxLength(99, { error: 'A walker tracks at most 99 salvos.' })),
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
  silent: z.boolean(),
  weaponsFree: z.boolean(),
  contacts: z.array(contact).check(z.maxLength(60, { error: 'The list holds 60 contacts.' })),
  conditions: z.strictObject({
    havoc: z.enum(HAVOC_RULES),
    ecm: modifier,
    cloak: modifier,
    weather: modifier,
    sensors: modifier,
  }),
  /** A target that is not in play on this device. */
  typed: z.strictObject({
    screen: z.enum(SCREENS),
    layers: limits.layers,
    toughness: limits.toughness,
    armour: limits.armour,
    wounds: count,
    ciws: z.strictObject(ciws),
  }),
});

export type MissileWalkerState = z.output<typeof stateSchema>;
export type Salvo = z.output<typeof salvo>;
export type Contact = z.output<typeof contact>;
export type Machine = InPlay<MissileWalker, MissileWalkerState>;

export function isWrecked({ design, state }: Machine): boolean {
  return state.wounds > design.hull.wounds;
}

export const SALVO_STAGES = ['spun up', 'launched', 'ready to attack', 'cruising'] as const;
export type SalvoStage = (typeof SALVO_STAGES)[number];

export function stageOf({ launchedOn, cruisedOn }: Salvo, turn: number): SalvoStage {
  if (launchedOn === undefined) return 'spun up';
  if (launchedOn >= turn) return 'launched';
  return cruisedOn === turn ? 'cruising' : 'ready to attack';
}

/** The reverse of `stageOf`, for the referee. */
export function setStage(salvo: Salvo, stage: SalvoStage, turn: number): void {
  delete salvo.launchedOn;
  delete salvo.cruisedOn;
  if (stage !== 'spun up') salvo.launchedOn = stage === 'launched' ? turn : turn - 1;
  if (stage === 'cruising') salvo.cruisedOn = turn;
}

function tubesHolding({ state }: Machine, ...stages: SalvoStage[]): number {
  const held = state.salvos.filter((each) => stages.includes(stageOf(each, state.turn)));
  return sumBy(held, ({ missiles }) => missiles.length);
}

export function emptyTubes(machine: Machine): number {
  const tubes = sumBy(machine.design.batteries, (battery) => battery.tubes);
  return Math.max(0, tubes - tubesHolding(machine, 'spun up'));
}

/** Loading comes before launching, so a tube that was fired this turn waits for the next. */
export function loadableTubes(machine: Machine): number {
  return Math.max(0, emptyTubes(machine) - tubesHolding(machine, 'launched'));
}

/** Hostile first, and the surest first. */
export function inPictureOrder(contacts: readonly Contact[]): Contact[] {
  const rank = ({ colour, strength }: Contact) =>
    COLOURS.indexOf(colour) * STRENGTHS.length + STRENGTHS.indexOf(strength);
  return contacts.toSorted((a, b) => rank(a) - rank(b));
}
