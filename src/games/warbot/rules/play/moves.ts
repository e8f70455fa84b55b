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
  standingAt,
  woundsByLocation,
  workingWeapons,
  type Bot,
  type BotState,
} from './state';
import { unitAt, unitsOf, type Splinter, type Unit, type Which } from './units';

/** What an aimed shot needs on a D6. The body is the vitals; any other part needs no roll. */
const AIM_NEEDS = { head: 5, body: 6 } as const;
const OM_NOM_NEEDS = 6;

/** A wound names no attacker, so the tally keeps the one that the players have named, by this. */
export const attackerTrace = (victim: string): string => `attacker of ${victim}`;

/** A `Move` as one bot sees it. `make` returns the bot's new state, if that changes. */
interface BotMove<Args> {
  byHand?: boolean;
  list?(bot: Unit, dials: Splinter['dials']): NoInfer<Args>[];
  whyNot?(bot: Unit, args: Args): string | undefined;
  make(bot: Unit, args: Args, table: Table): BotState | undefined;
}

function byBot<Args = object>(move: BotMove<Args>): Move<Splinter, Which & Args> {
  const botIn = (fight: Fight<Splinter>, args: Which) =>
    unitAt(fighter(fight, args.machine), args.unit);
  return {
    byHand: move.byHand,
    list: (_fight, machine, dials) =>
      unitsOf(machine).flatMap((bot) =>
        (move.list?.(bot, dials) ?? []).map((args) => ({ ...bot.which, ...args })),
      ),
    whyNot: (fight, args) => move.whyNot?.(botIn(fight, args), args),
    make(fight, args, table) {
      const bot = botIn(fight, args);
      table.dealtBy(attackerTrace(args.machine), () => {
        const state = move.make(bot, args, table);
        if (state) bot.machine.state.bots[bot.place] = state;
      });
    },
  };
}

interface At<Where = Location> {
  location: Where;
}

const everyLocation = (bot: Unit) => woundsByLocation(bot).map(({ id }) => ({ location: id }));
const forfeitable = (bot: Unit) => (owesWeapon(bot) ? workingWeapons(bot) : []);

function outOfAction(bot: Unit): string | undefined {
  const fate = fateOf(bot);
  if (fate === 'in action') return undefined;
  return `${bot.label} is ${fate}. To change that, set its wounds by hand.`;
}

function nothingThere(bot: Unit, { location }: At): string | undefined {
  const gone = standingAt(bot, location).left === 0;
  return outOfAction(bot) ?? (gone ? `Nothing is left of ${theLocation(location)}.` : undefined);
}

/** Sets what is left of a location. A head that is whole again brings its weapon back. */
function withLeft(state: BotState, location: Location, left: number): BotState {
  const next = { ...state, left: { ...state.left, [location]: left } };
  if (location === 'head' && left > 0) delete next.forfeit;
  return next;
}

function withWeaponChanges(before: Bot, state: BotState, { verdict }: Table): BotState {
  const [had, kept] = [workingWeapons(before), workingWeapons({ ...before, state })];
  for (const weapon of before.figures.weapons) {
    if (had.includes(weapon) === kept.includes(weapon)) continue;
    verdict(`${weapon.row.name} ${had.includes(weapon) ? 'is lost' : 'works again'}.`);
  }
  return state;
}

/** With a wound more or fewer left on a location, and a verdict on what that does to its weapons. */
function withChange(bot: Bot, location: Location, change: 1 | -1, table: Table): BotState {
  const { left, full } = standingAt(bot, location);
  const rest = left + change === 0 ? 'destroyed' : `${left + change} of ${full} left`;
  table.verdict(`${locationTitle(location)}: ${rest}.`);
  return withWeaponChanges(bot, withLeft(bot.state, location, left + change), table);
}

function deathLine(bot: Bot): string {
  if (fateOf(bot) === 'in reserve') return 'It is killed, and Self repair puts it in reserve.';
  return has(bot, 'self-repair')
    ? 'It is dead: Self repair cannot mend an Advanced AI’s head.'
    : 'It is dead.';
}

function takeWound(bot: Bot, location: Location, table: Table): BotState {
  const after = { ...bot, state: withChange(bot, location, -1, table) };
  const { left, loss } = standingAt(after, location);
  if (left === 0 && loss === 'life') table.verdict(deathLine(after));
  if (left === 0 && loss === 'movement') table.verdict('It can no longer move.');
  if (owesWeapon(after)) table.verdict('It must give up a weapon for its head.');
  return after.state;
}

export const moves = {
  wound: byBot<At>({
    list: everyLocation,
    whyNot: nothingThere,
    make(bot, { location }, table) {
      table.say(`${bot.label} takes a wound to ${theLocation(location)}`);
      return takeWound(bot, location, table);
    },
  }),

  aim: byBot<At<keyof typeof AIM_NEEDS>>({
    list: () => [{ location: 'head' }, { location: 'body' }],
    whyNot: nothingThere,
    make(bot, { location }, table) {
      const needs = AIM_NEEDS[location];
      table.say(`A shot is aimed at the ${location} of ${bot.label}, needing ${needs}`);
      const strikes = table.total(1, 6, `aimed shot at the ${location}`) >= needs;
      table.verdict(strikes ? 'Hit.' : 'Miss.');
      if (strikes) return takeWound(bot, location, table);
    },
  }),

  repair: byBot<At>({
    list: everyLocation,
    whyNot(bot, { location }) {
      const { left, full } = standingAt(bot, location);
      if (beyondRepair(bot, location)) return 'An Advanced AI’s head cannot be repaired.';
      return left >= full ? `There is no damage to ${theLocation(location)}.` : outOfAction(bot);
    },
    make(bot, { location }, table) {
      table.say(`${bot.label} is repaired`);
      return withChange(bot, location, 1, table);
    },
  }),

  forfeit: byBot<{ weapon: number }>({
    list: (bot) => forfeitable(bot).map(({ key }) => ({ weapon: key })),
    whyNot(bot, { weapon }) {
      const owed = forfeitable(bot).some(({ key }) => key === weapon);
      return owed ? outOfAction(bot) : 'That weapon need not be given up.';
    },
    make(bot, { weapon }, table) {
      table.say(`${bot.label} gives up a weapon with its head`);
      return withWeaponChanges(bot, { ...bot.state, forfeit: weapon }, table);
    },
  }),

  feed: byBot<{ kills: number }>({
    list: (bot, { kills }) => (has(bot, 'om-nom') ? [{ kills }] : []),
    whyNot: (bot) => (has(bot, 'om-nom') ? outOfAction(bot) : 'This bot does not have Om nom.'),
    make({ label, state }, { kills }, { roll, say, verdict }) {
      say(`${label} rolls Om nom for ${counted(kills, 'kill')}`);
      const gains = roll(kills, 6, 'Om nom').filter((face) => face >= OM_NOM_NEEDS).length;
      verdict(gains ? `It gains ${counted(gains, 'wound')}: choose where.` : 'No 6, so no gain.');
      return { ...state, unplaced: Math.min(MOST_WOUNDS, state.unplaced + gains) };
    },
  }),

  gain: byBot<At>({
    list: (bot) => (bot.state.unplaced > 0 ? everyLocation(bot) : []),
    whyNot(bot, at) {
      const { left, full } = standingAt(bot, at.location);
      if (bot.state.unplaced === 0) return 'Om nom has no wound to place.';
      if (Math.max(left, full) >= MOST_WOUNDS) return 'That location can hold no more.';
      return nothingThere(bot, at);
    },
    make(bot, { location }, { say, verdict }) {
      const { left, full, wounds } = standingAt(bot, location);
      say(`Om nom adds a wound to ${bot.label}`);
      verdict(`${locationTitle(location)}: ${left + 1} of ${full + 1} left.`);
      const gained = { ...bot.state.gained, [location]: full - wounds + 1 };
      return {
        ...withLeft(bot.state, location, left + 1),
        gained,
        unplaced: bot.state.unplaced - 1,
      };
    },
  }),

  /** It comes back as it was bought, but for an Advanced AI's head. */
  comeBack: byBot({
    list: (bot) => (fateOf(bot) === 'in reserve' ? [{}] : []),
    whyNot: (bot) => (fateOf(bot) === 'in reserve' ? undefined : 'This bot is not in reserve.'),
    make(bot, _args, { say }) {
      const { left, wounds } = standingAt(bot, 'head');
      say(`${bot.label} returns from reserve, repaired`);
      if (!beyondRepair(bot, 'head') || left >= wounds) return freshBot();
      say(`Its Advanced AI’s head is not: ${left} of ${wounds} left.`);
      return withLeft({ ...freshBot(), forfeit: bot.state.forfeit }, 'head', left);
    },
  }),

  setWounds: byBot<At & { left: number }>({
    byHand: true,
    make(bot, { location, left }, { say }) {
      say(`${bot.label} · ${locationTitle(location)} wounds: ${left}`);
      if (left !== standingAt(bot, location).left) return withLeft(bot.state, location, left);
    },
  }),

  setUnplaced: byBot<{ unplaced: number }>({
    byHand: true,
    make({ label, state }, { unplaced }, { say }) {
      say(`${label} · Gains to place: ${unplaced}`);
      return { ...state, unplaced };
    },
  }),

  setForfeit: byBot<{ weapon?: number }>({
    byHand: true,
    make(bot, { weapon }, table) {
      table.say(`${bot.label} changes what it gives up with its head`);
      return withWeaponChanges(bot, { ...bot.state, forfeit: weapon }, table);
    },
  }),

  markActed: byBot<{ acted: boolean }>({
    list: (bot) => [{ acted: !bot.acted }],
    make({ machine, place, label }, { acted }, table): undefined {
      table.say(`${label} has ${acted ? 'acted' : 'yet to act'}`);
      if (acted) machine.state.acted[place] = true;
      else Reflect.deleteProperty(machine.state.acted, place);
    },
  }),

  /** For the rolls that the main Splinter rules call for, which we do not have. */
  rollDice: byBot<{ dice: number; needs?: number }>({
    list: (_bot, { dice, needs }) => [{ dice, needs }],
    make({ label }, { dice, needs }, { roll, say, verdict }): undefined {
      say(`${label} rolls ${dice}D6`);
      const faces = roll(dice, 6, needs ? `needing ${needs}` : 'plain dice');
      const passed = needs && faces.filter((face) => face >= needs).length;
      if (passed === undefined) verdict(`Total: ${sum(faces)}.`);
      else verdict(`${counted(passed, 'success', 'successes')} of ${dice}.`);
    },
  }),

  /** Credits an enemy with the wounds that a machine takes for the rest of the turn. */
  nameAttacker: {
    byHand: true,
    make(fight, { machine, by }, { dealtBy, say, trace }) {
      const attacker = by ? fighter(fight, by).label : 'not known';
      say(`${fighter(fight, machine).label} · Wounded by: ${attacker}`);
      dealtBy(by, () => trace(attackerTrace(machine)));
    },
  } as Move<Splinter, { machine: string; by?: string }>,

  endTurn: {
    list: () => [undefined],
    make(fight, _args, table) {
      table.say(`Turn ${fight.turn} ends`);
      table.verdict(`Turn ${++fight.turn} begins.`);
      for (const { id, state } of fight.machines) {
        state.acted = {};
        table.trace(attackerTrace(id));
      }
    },
  } as Move<Splinter, void>,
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
  const aimed = woundsByLocation(bot).flatMap(({ id, left, loss }): Odds[] => {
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
