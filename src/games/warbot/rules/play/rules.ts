import { fighter } from '@/core/fight/fight';
import type {
  ActionOf,
  Damage,
  Fight,
  Fighter,
  Legal,
  Legality,
  Owed,
  RuleSet,
} from '@/core/fight/fight';
import { counted, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { derive } from '../derive';
import { pointsText } from '../labels';
import { theLocation, type Location } from '../locations';
import { deriveWarband } from '../warband';
import { moves, type SplinterMoves, type Which } from './moves';
import {
  beyondRepair,
  condition,
  fateOf,
  has,
  lostWeapons,
  MOST_WOUNDS,
  owesWeapon,
  standingOf,
  standings,
  workingWeapons,
} from './state';
import { isWarband, schemas, unitAt, unitsOf, type Splinter, type Unit } from './units';

/** A move that each bot of a machine is listed for. */
function ofEachBot<Args>(
  list: (bot: Unit, dials: Splinter['dials']) => Args[],
  whyNot?: (bot: Unit, args: Args) => string | undefined,
): Legality<Splinter, Which & Args> {
  return {
    list: (_fight, machine, dials) =>
      unitsOf(machine).flatMap((bot) =>
        list(bot, dials).map((args) => ({ machine: machine.id, unit: bot.place, ...args })),
      ),
    whyNot: (fight, args) => whyNot?.(unitAt(fighter(fight, args.machine), args.unit), args),
  };
}

const everyLocation = (bot: Unit) => standings(bot).map(({ id }) => ({ location: id }));

function outOfAction(bot: Unit): string | undefined {
  const fate = fateOf(bot);
  if (fate !== 'in action')
    return `${bot.label} is ${fate}. To change that, set its wounds by hand.`;
}

function nothingThere(bot: Unit, { location }: { location: Location }): string | undefined {
  const gone = standingOf(bot, location).left === 0;
  return outOfAction(bot) ?? (gone ? `Nothing is left of ${theLocation(location)}.` : undefined);
}

function noRepair(bot: Unit, { location }: { location: Location }): string | undefined {
  const { left, full } = standingOf(bot, location);
  if (beyondRepair(bot, location)) return 'An Advanced AI’s head cannot be repaired.';
  return left >= full ? `There is no damage to ${theLocation(location)}.` : outOfAction(bot);
}

function noGain(bot: Unit, at: { location: Location }): string | undefined {
  const { left, full } = standingOf(bot, at.location);
  if (bot.state.unplaced === 0) return 'Om nom has no wound to place.';
  if (Math.max(left, full) >= MOST_WOUNDS) return 'That location can hold no more.';
  return nothingThere(bot, at);
}

const forfeitable = (bot: Unit) => (owesWeapon(bot) ? workingWeapons(bot) : []);

const legal: Legal<Splinter, SplinterMoves> = {
  wound: ofEachBot(everyLocation, nothingThere),
  aim: ofEachBot(() => (['head', 'body'] as const).map((location) => ({ location })), nothingThere),
  repair: ofEachBot(everyLocation, noRepair),
  forfeit: ofEachBot(
    (bot) => forfeitable(bot).map(({ key }) => ({ weapon: key })),
    (bot, { weapon }) =>
      forfeitable(bot).some(({ key }) => key === weapon)
        ? outOfAction(bot)
        : 'That weapon need not be given up.',
  ),
  feed: ofEachBot(
    (bot, { kills }) => (has(bot, 'om-nom') ? [{ kills }] : []),
    (bot) => (has(bot, 'om-nom') ? outOfAction(bot) : 'This bot does not have Om nom.'),
  ),
  gain: ofEachBot((bot) => (bot.state.unplaced > 0 ? everyLocation(bot) : []), noGain),
  comeBack: ofEachBot(
    (bot) => (fateOf(bot) === 'in reserve' ? [{}] : []),
    (bot) => (fateOf(bot) === 'in reserve' ? undefined : 'This bot is not in reserve.'),
  ),
  markActed: ofEachBot((bot) => [{ acted: !bot.acted }]),
  rollDice: ofEachBot((_bot, { dice, needs }) => [{ dice, needs }]),
  endTurn: { list: () => [undefined] },
  setWounds: { byHand: true },
  setUnplaced: { byHand: true },
  setForfeit: { byHand: true },
};

/** The choice that a bot's owner has yet to make for it, if there is one. */
export function choiceOwed(bot: Unit): string | undefined {
  if (outOfAction(bot)) return undefined;
  const { unplaced } = bot.state;
  if (owesWeapon(bot)) return `${bot.label} must first give up a weapon for its head.`;
  if (unplaced > 0)
    return `${bot.label} must first place ${counted(unplaced, 'wound')} from Om nom.`;
}

/** A choice holds up all but itself and the referee's corrections. */
function owed({ machines }: Fight<Splinter>): Owed<ActionOf<SplinterMoves>>[] {
  return machines.flatMap((machine) =>
    unitsOf(machine)
      .filter(({ place }) => place in machine.state.bots)
      .flatMap((bot) => choiceOwed(bot) ?? [])
      .map((reason) => ({
        machine: machine.id,
        reason,
        holdsUp: ({ move }) => move !== 'forfeit' && move !== 'gain' && !legal[move]?.byHand,
      })),
  );
}

const yetToAct = (unit: Unit): boolean => !unit.acted && fateOf(unit) === 'in action';

function status(machine: Fighter<Splinter>): string {
  const units = unitsOf(machine);
  const [only] = units;
  if (only && !isWarband(machine.design)) {
    return joined(', ', [condition(only), only.acted && 'has acted']);
  }
  const count = (fate: string) => units.filter((unit) => fateOf(unit) === fate).length;
  const acted = units.filter((unit) => unit.acted).length;
  return joined(', ', [
    `${count('in action')} of ${counted(units.length, 'bot')} in action`,
    count('in reserve') > 0 && `${count('in reserve')} in reserve`,
    acted > 0 && `${acted} acted`,
  ]);
}

/** "wounds.head" and "weapons.3". In a warband the bot's place comes first: "0.wounds.head". */
function damage(machine: Fighter<Splinter>): Damage {
  const gauges = unitsOf(machine).flatMap((unit) => {
    const prefix = isWarband(machine.design) ? `${unit.place}.` : '';
    const lost = lostWeapons(unit);
    return [
      ...standings(unit).map(({ id, left, full }) => [`${prefix}wounds.${id}`, { left, full }]),
      ...unit.figures.weapons.map((weapon) => [
        `${prefix}weapons.${weapon.key}`,
        { left: Number(!lost.includes(weapon)), full: 1 },
      ]),
    ];
  });
  return Object.fromEntries(gauges) as Damage;
}

export const splinterRules: RuleSet<Splinter, SplinterMoves> = {
  schemas,
  moves,
  legal,
  owed,
  // A warband's sheet turns to the bot that was last touched.
  spendDials(fight, { move, args }) {
    if (move !== 'endTurn' && move !== 'markActed')
      fighter(fight, args.machine).dials.unit = args.unit;
  },
  startShared: () => ({}),
  start: () => ({
    state: { bots: {}, acted: {} },
    dials: { unit: 0, shots: 6, kills: 1, dice: 1 },
  }),
  status,
  damage,
  aftermath: {
    harm: (machine) => sumBy(unitsOf(machine).flatMap(standings), ({ left, full }) => full - left),
    harmIn: 'wounds',
    anonymous: true,
    lasting: ({ state: { bots } }) => ({ bots }),
  },
  isOut: (machine) => unitsOf(machine).every((unit) => fateOf(unit) === 'dead'),
  toMove: ({ machines }) =>
    machines.filter((machine) => unitsOf(machine).some(yetToAct)).map(({ id }) => id),
  worth: (side) =>
    pointsText(
      sumBy(
        side,
        ({ design }) => (isWarband(design) ? deriveWarband(design) : derive(design)).points,
      ),
    ),
};
