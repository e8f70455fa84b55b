import { counted } from '@/core/format';
import type { Table } from '@/core/play';
import { Refusal } from '@/core/refusal';
import { theLocation, type Location } from '../locations';
import {
  beyondRepair,
  fateOf,
  FRESH,
  has,
  MOST_WOUNDS,
  owesWeapon,
  standings,
  withLeft,
  workingWeapons,
  type Bot,
  type BotState,
  type Standing,
} from './state';

/** What an aimed shot needs on a D6. The body is the vitals; any other part needs no roll. */
export const AIM_NEEDS = { head: 5, body: 6 } as const;
export const OM_NOM_NEEDS = 6;

export type BotEvent =
  | { type: 'wound' | 'repair' | 'gain'; location: Location }
  | { type: 'aim'; location: keyof typeof AIM_NEEDS }
  | { type: 'forfeit'; weapon: number }
  | { type: 'feed'; kills: number }
  | { type: 'return' };

function standingOf(bot: Bot, location: Location): Standing {
  const standing = standings(bot).find(({ id }) => id === location);
  if (!standing) throw new Refusal(`This bot does not have ${theLocation(location)}.`);
  return standing;
}

function intact(bot: Bot, location: Location): Standing {
  const standing = standingOf(bot, location);
  if (standing.left === 0) throw new Refusal(`Nothing is left of ${theLocation(location)}.`);
  return standing;
}

function sayWeaponChanges(before: Bot, after: Bot, { say }: Table): void {
  const [had, kept] = [workingWeapons(before), workingWeapons(after)];
  for (const weapon of before.figures.weapons) {
    if (had.includes(weapon) === kept.includes(weapon)) continue;
    say(`${weapon.row.name} ${had.includes(weapon) ? 'is lost' : 'works again'}.`);
  }
}

function deathLine(bot: Bot): string {
  if (fateOf(bot) === 'in reserve') return 'It is killed, and Self repair puts it in reserve.';
  return has(bot, 'self-repair')
    ? 'It is dead: Self repair cannot mend an Advanced AI’s head.'
    : 'It is dead.';
}

function wound(bot: Bot, location: Location, table: Table): BotState {
  const { left, full, loss } = intact(bot, location);
  const after = { ...bot, state: withLeft(bot.state, location, left - 1) };
  const rest = left === 1 ? 'destroyed' : `${left - 1} of ${full} left`;
  table.say(`A wound to ${theLocation(location)}: ${rest}`);
  sayWeaponChanges(bot, after, table);
  if (left === 1 && loss === 'life') table.say(deathLine(after));
  if (left === 1 && loss === 'movement') table.say('It can no longer move.');
  if (owesWeapon(after)) table.say('Its owner must choose a weapon to give up for its head.');
  return after.state;
}

function aim(bot: Bot, location: keyof typeof AIM_NEEDS, table: Table): BotState {
  intact(bot, location);
  const needs = AIM_NEEDS[location];
  const [face = 0] = table.roll(1, 6, `aimed shot at the ${location}`);
  const strikes = face >= needs;
  table.say(
    `Aimed at the ${location}: rolled ${face}, needing ${needs}. ${strikes ? 'A hit' : 'A miss'}`,
  );
  return strikes ? wound(bot, location, table) : bot.state;
}

function repair(bot: Bot, location: Location, table: Table): BotState {
  const { left, full } = standingOf(bot, location);
  if (beyondRepair(bot, location)) throw new Refusal('An Advanced AI’s head cannot be repaired.');
  if (left >= full) throw new Refusal(`There is no damage to ${theLocation(location)}.`);
  const state = withLeft(bot.state, location, left + 1);
  table.say(`A repair to ${theLocation(location)}: ${left + 1} of ${full} left`);
  sayWeaponChanges(bot, { ...bot, state }, table);
  return state;
}

function forfeit(bot: Bot, key: number, table: Table): BotState {
  const weapon = workingWeapons(bot).find((candidate) => candidate.key === key);
  if (!owesWeapon(bot) || !weapon) throw new Refusal('That weapon need not be given up.');
  const state = { ...bot.state, forfeit: key };
  table.say('A weapon goes with the head');
  sayWeaponChanges(bot, { ...bot, state }, table);
  return state;
}

function feed(bot: Bot, kills: number, table: Table): BotState {
  if (!has(bot, 'om-nom')) throw new Refusal('This bot does not have Om nom.');
  const faces = table.roll(kills, 6, 'Om nom');
  const gains = faces.filter((face) => face >= OM_NOM_NEEDS).length;
  table.say(`Om nom for ${counted(kills, 'kill')}: rolled ${faces.join(', ')}`);
  table.say(gains ? `It gains ${counted(gains, 'wound')}: choose where.` : 'No 6, so no gain.');
  return { ...bot.state, unplaced: Math.min(MOST_WOUNDS, bot.state.unplaced + gains) };
}

function gain(bot: Bot, location: Location, table: Table): BotState {
  const { state } = bot;
  if (state.unplaced === 0) throw new Refusal('Om nom has no wound to place.');
  const { left, full, wounds } = intact(bot, location);
  if (Math.max(left, full) >= MOST_WOUNDS) throw new Refusal('That location can hold no more.');
  table.say(`Om nom adds a wound to ${theLocation(location)}: ${left + 1} of ${full + 1} left`);
  return {
    ...withLeft(state, location, left + 1),
    gained: { ...state.gained, [location]: full - wounds + 1 },
    unplaced: state.unplaced - 1,
  };
}

/** It comes back as it was bought, but for an Advanced AI's head. */
function returnFromReserve(bot: Bot, table: Table): BotState {
  if (fateOf(bot) !== 'in reserve') throw new Refusal('This bot is not in reserve.');
  const { left, wounds } = standingOf(bot, 'head');
  table.say('It returns from reserve, repaired');
  if (!beyondRepair(bot, 'head') || left >= wounds) return FRESH;
  table.say(`Its Advanced AI’s head is not: ${left} of ${wounds} left.`);
  return withLeft({ ...FRESH, forfeit: bot.state.forfeit }, 'head', left);
}

export function applyToBot(bot: Bot, event: BotEvent, table: Table): BotState {
  if (event.type === 'return') return returnFromReserve(bot, table);
  const fate = fateOf(bot);
  if (fate !== 'in action') {
    throw new Refusal(`This bot is ${fate}. To change that, set its wounds by hand.`);
  }
  switch (event.type) {
    case 'wound':
      return wound(bot, event.location, table);
    case 'aim':
      return aim(bot, event.location, table);
    case 'repair':
      return repair(bot, event.location, table);
    case 'forfeit':
      return forfeit(bot, event.weapon, table);
    case 'feed':
      return feed(bot, event.kills, table);
    case 'gain':
      return gain(bot, event.location, table);
  }
}
