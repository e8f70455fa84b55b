import * as z from 'zod/mini';
import { counted, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import { keySchema, whole } from '@/core/schema';
import {
  bought,
  fits,
  lacksRanged,
  type Carried,
  type HitLocation,
  type WarbotFigures,
} from '../derive';
import { locationSchema, theLocation, type Location } from '../locations';

export const MOST_WOUNDS = 999;

export const botStateSchema = z.strictObject({
  /** What is left of each location that has been touched. The others are whole. */
  left: z.partialRecord(locationSchema, whole(0, MOST_WOUNDS)),
  /** The wounds that Om nom has added to each location. */
  gained: z.partialRecord(locationSchema, whole(0, MOST_WOUNDS)),
  /** Om nom's wounds that the owner has still to place. */
  unplaced: whole(0, MOST_WOUNDS),
  /** The weapon that a Heavy Bot gave up with its head. */
  forfeit: z.optional(keySchema),
});

export type BotState = z.infer<typeof botStateSchema>;

export function freshBot(): BotState {
  return { left: {}, gained: {}, unplaced: 0 };
}

/** A bot on the table. Its losses all follow from its wounds, so setting those by hand is enough. */
export interface Bot {
  figures: WarbotFigures;
  state: BotState;
}

export interface LocationWounds extends HitLocation {
  /** Its wounds and Om nom's. */
  full: number;
  left: number;
}

export function woundsByLocation({ figures, state }: Bot): LocationWounds[] {
  return figures.locations.map((location) => {
    const full = location.wounds + (state.gained[location.id] ?? 0);
    return { ...location, full, left: state.left[location.id] ?? full };
  });
}

export function standingAt(bot: Bot, location: Location): LocationWounds {
  const standing = woundsByLocation(bot).find(({ id }) => id === location);
  if (!standing) throw new Refusal(`This bot does not have ${theLocation(location)}.`);
  return standing;
}

export function destroyed(bot: Bot): LocationWounds[] {
  return woundsByLocation(bot).filter(({ left }) => left === 0);
}

export function has({ figures }: Bot, addOn: string): boolean {
  return bought(figures, addOn) > 0;
}

export function beyondRepair(bot: Bot, location: Location): boolean {
  return location === 'head' && has(bot, 'advanced-ai');
}

export function fateOf(bot: Bot): 'in action' | 'in reserve' | 'dead' {
  const fatal = destroyed(bot).filter(({ loss }) => loss === 'life');
  if (fatal.length === 0) return 'in action';
  const mendable = has(bot, 'self-repair') && !fatal.some(({ id }) => beyondRepair(bot, id));
  return mendable ? 'in reserve' : 'dead';
}

export function canMove(bot: Bot): boolean {
  return !destroyed(bot).some(({ loss }) => loss === 'movement');
}

export function workingWeapons(bot: Bot): Carried[] {
  const gone = destroyed(bot).map(({ id }) => id);
  const held = bot.figures.weapons.filter(
    (weapon) =>
      fits(weapon) &&
      weapon.key !== bot.state.forfeit &&
      !weapon.slots.some((slot) => gone.includes(slot)),
  );
  return held.filter(({ row }) => !lacksRanged(row, held));
}

export function lostWeapons(bot: Bot): Carried[] {
  const working = workingWeapons(bot);
  return bot.figures.weapons.filter((weapon) => !working.includes(weapon));
}

/** Whether a Heavy Bot has lost its head and its owner has yet to choose the weapon that goes. */
export function owesWeapon(bot: Bot): boolean {
  return (
    bot.state.forfeit === undefined &&
    destroyed(bot).some(({ loss }) => loss === 'any weapon') &&
    workingWeapons(bot).length > 0
  );
}

/** "14 of 17 wounds, 1 weapon lost". */
export function condition(bot: Bot): string {
  const fate = fateOf(bot);
  if (fate !== 'in action') return fate === 'dead' ? 'Dead' : 'In reserve';
  const all = woundsByLocation(bot);
  const full = sumBy(all, (location) => location.full);
  const lost = lostWeapons(bot).length;
  return joined(', ', [
    `${sumBy(all, ({ left }) => left)} of ${counted(full, 'wound')}`,
    lost > 0 && `${counted(lost, 'weapon')} lost`,
    !canMove(bot) && 'cannot move',
    owesWeapon(bot) && 'must give up a weapon',
    bot.state.unplaced > 0 && `${bot.state.unplaced} to place`,
  ]);
}
