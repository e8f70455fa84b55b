import { fighter, type Fight, type Move } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { counted } from '@/core/format';
import { sum } from '@/core/numbers';
import type { Odds } from '@/core/odds';
import { locationTitle } from '../labels';
import { theLocation, type Location } from '../locations';
import {
  beyondRepair,
  fateOf,
  freshBot,
  has,
  MOST_WOUNDS,
  owesWeapon,
  standingOf,
  standings,
  withLeft,
  workingWeapons,
  type Bot,
  type BotState,
} from './state';
import { unitAt, type Splinter, type Unit } from './units';

/** What an aimed shot needs on a D6. The body is the vitals; any other part needs no roll. */
const AIM_NEEDS = { head: 5, body: 6 } as const;
const OM_NOM_NEEDS = 6;

/** Something that happens to one bot. It returns the bot's new state. */
type BotRule<Args> = (bot: Unit, args: Args, table: Table) => BotState;

/** One bot: its machine, and its place in that machine's roster. */
export interface Which {
  machine: string;
  unit: number;
}

interface At<Where = Location> {
  location: Where;
}

function withWeaponChanges(before: Bot, state: BotState, { verdict }: Table): BotState {
  const [had, kept] = [workingWeapons(before), workingWeapons({ ...before, state })];
  for (const weapon of before.figures.weapons) {
    if (had.includes(weapon) === kept.includes(weapon)) continue;
    verdict(`${weapon.row.name} ${had.includes(weapon) ? 'is lost' : 'works again'}.`);
  }
  return state;
}

function deathLine(bot: Bot): string {
  if (fateOf(bot) === 'in reserve') return 'It is killed, and Self repair puts it in reserve.';
  return has(bot, 'self-repair')
    ? 'It is dead: Self repair cannot mend an Advanced AI’s head.'
    : 'It is dead.';
}

function leftLine(location: Location, left: number, full: number): string {
  return `${locationTitle(location)}: ${left === 0 ? 'destroyed' : `${left} of ${full} left`}.`;
}

function takeWound(bot: Bot, location: Location, table: Table): BotState {
  const { left, full, loss } = standingOf(bot, location);
  table.verdict(leftLine(location, left - 1, full));
  const state = withWeaponChanges(bot, withLeft(bot.state, location, left - 1), table);
  const after = { ...bot, state };
  if (left === 1 && loss === 'life') table.verdict(deathLine(after));
  if (left === 1 && loss === 'movement') table.verdict('It can no longer move.');
  if (owesWeapon(after)) table.verdict('It must give up a weapon for its head.');
  return state;
}

const wound: BotRule<At> = (bot, { location }, table) => {
  table.say(`${bot.label} takes a wound to ${theLocation(location)}`);
  return takeWound(bot, location, table);
};

const aim: BotRule<At<keyof typeof AIM_NEEDS>> = (bot, { location }, table) => {
  const needs = AIM_NEEDS[location];
  table.say(`A shot is aimed at the ${location} of ${bot.label}, needing ${needs}`);
  const strikes = table.total(1, 6, `aimed shot at the ${location}`) >= needs;
  table.verdict(strikes ? 'Hit.' : 'Miss.');
  return strikes ? takeWound(bot, location, table) : bot.state;
};

const repair: BotRule<At> = (bot, { location }, table) => {
  const { left, full } = standingOf(bot, location);
  table.say(`${bot.label} is repaired`);
  table.verdict(leftLine(location, left + 1, full));
  return withWeaponChanges(bot, withLeft(bot.state, location, left + 1), table);
};

const forfeit: BotRule<{ weapon: number }> = (bot, { weapon }, table) => {
  table.say(`${bot.label} gives up a weapon with its head`);
  return withWeaponChanges(bot, { ...bot.state, forfeit: weapon }, table);
};

const feed: BotRule<{ kills: number }> = (bot, { kills }, table) => {
  table.say(`${bot.label} rolls Om nom for ${counted(kills, 'kill')}`);
  const gains = table.roll(kills, 6, 'Om nom').filter((face) => face >= OM_NOM_NEEDS).length;
  table.verdict(gains ? `It gains ${counted(gains, 'wound')}: choose where.` : 'No 6, so no gain.');
  return { ...bot.state, unplaced: Math.min(MOST_WOUNDS, bot.state.unplaced + gains) };
};

const gain: BotRule<At> = (bot, { location }, table) => {
  const { state } = bot;
  const { left, full, wounds } = standingOf(bot, location);
  table.say(`Om nom adds a wound to ${bot.label}`);
  table.verdict(leftLine(location, left + 1, full + 1));
  return {
    ...withLeft(state, location, left + 1),
    gained: { ...state.gained, [location]: full - wounds + 1 },
    unplaced: state.unplaced - 1,
  };
};

/** It comes back as it was bought, but for an Advanced AI's head. */
const comeBack: BotRule<object> = (bot, _args, table) => {
  const { left, wounds } = standingOf(bot, 'head');
  table.say(`${bot.label} returns from reserve, repaired`);
  if (!beyondRepair(bot, 'head') || left >= wounds) return freshBot();
  table.say(`Its Advanced AI’s head is not: ${left} of ${wounds} left.`);
  return withLeft({ ...freshBot(), forfeit: bot.state.forfeit }, 'head', left);
};

const setWounds: BotRule<At & { left: number }> = (bot, { location, left }, table) => {
  table.say(`${bot.label} · ${locationTitle(location)} wounds: ${left}`);
  return left === standingOf(bot, location).left ? bot.state : withLeft(bot.state, location, left);
};

const setUnplaced: BotRule<{ unplaced: number }> = (bot, { unplaced }, table) => {
  table.say(`${bot.label} · Gains to place: ${unplaced}`);
  return { ...bot.state, unplaced };
};

const setForfeit: BotRule<{ weapon?: number }> = (bot, { weapon }, table) => {
  table.say(`${bot.label} changes what it gives up with its head`);
  return withWeaponChanges(bot, { ...bot.state, forfeit: weapon }, table);
};

function onBot<Args>(rule: BotRule<Args>): Move<Splinter, Which & Args> {
  return (fight, args, table) => {
    const machine = fighter(fight, args.machine);
    const bot = unitAt(machine, args.unit);
    const state = rule(bot, args, table);
    if (state !== bot.state) machine.state.bots[args.unit] = state;
  };
}

function markActed(fight: Fight<Splinter>, args: Which & { acted: boolean }, table: Table): void {
  const machine = fighter(fight, args.machine);
  table.say(`${unitAt(machine, args.unit).label} has ${args.acted ? 'acted' : 'yet to act'}`);
  if (args.acted) machine.state.acted[args.unit] = true;
  else Reflect.deleteProperty(machine.state.acted, args.unit);
}

/** For the rolls that the main Splinter rules call for, which we do not have. */
function rollDice(
  fight: Fight<Splinter>,
  args: Which & { dice: number; needs?: number },
  table: Table,
): void {
  const { dice, needs } = args;
  const machine = fighter(fight, args.machine);
  table.say(`${unitAt(machine, args.unit).label} rolls ${dice}D6`);
  const faces = table.roll(dice, 6, needs ? `needing ${needs}` : 'plain dice');
  if (!needs) return table.verdict(`Total: ${sum(faces)}.`);
  const passed = faces.filter((face) => face >= needs).length;
  table.verdict(`${counted(passed, 'success', 'successes')} of ${dice}.`);
}

const endTurn: Move<Splinter, void> = (fight, _args, table) => {
  table.say(`Turn ${fight.turn} ends`);
  table.verdict(`Turn ${++fight.turn} begins.`);
  for (const { state } of fight.machines) state.acted = {};
};

export const moves = {
  wound: onBot(wound),
  aim: onBot(aim),
  repair: onBot(repair),
  forfeit: onBot(forfeit),
  feed: onBot(feed),
  gain: onBot(gain),
  comeBack: onBot(comeBack),
  setWounds: onBot(setWounds),
  setUnplaced: onBot(setUnplaced),
  setForfeit: onBot(setForfeit),
  markActed,
  rollDice,
  endTurn,
};

export type SplinterMoves = typeof moves;

/** The chance that at least `wanted` of some D6s show `needs` or more. */
function atLeast(wanted: number, dice: number, needs: number): number {
  if (wanted > dice) return 0;
  const each = (7 - needs) / 6;
  let [total, exactly] = [0, (1 - each) ** dice];
  for (let hits = 0; hits <= dice; hits++) {
    if (hits >= wanted) total += exactly;
    exactly *= ((dice - hits) / (hits + 1)) * (each / (1 - each));
  }
  return total;
}

export function botOdds(bot: Bot, shots: number, kills: number): Odds[] {
  const aimed = standings(bot).flatMap(({ id, left, loss }): Odds[] => {
    if (id !== 'head' && id !== 'body') return [];
    const needs = AIM_NEEDS[id];
    const strikes = {
      label: `An aimed shot hits the ${id}`,
      chance: atLeast(1, 1, needs),
      detail: `${needs < 6 ? `${needs}+` : 'A 6'} on a D6`,
    };
    const destroys = {
      label: `The ${id} is destroyed by ${counted(shots, 'aimed shot')}`,
      chance: atLeast(left, shots, needs),
      detail: `${counted(left, 'wound')} left, and each hit takes one. ${loss === 'life' ? 'That kills the bot.' : 'That costs it a weapon.'}`,
    };
    return left > 0 ? [strikes, destroys] : [strikes];
  });
  const omNom = {
    label: `Om nom gains a wound from ${counted(kills, 'kill')}`,
    chance: atLeast(1, kills, OM_NOM_NEEDS),
    detail: `At least one 6 on ${kills}D6`,
  };
  return has(bot, 'om-nom') ? [...aimed, omNom] : aimed;
}
