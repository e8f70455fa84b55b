import { fighter } from '@/core/fight/fight';
import type { ActionOf, Fight, Legal, Legality, Owed } from '@/core/fight/fight';
import { counted } from '@/core/format';
import { theLocation, type Location } from '../locations';
import type { SplinterMoves, Which } from './moves';
import { beyondRepair, fateOf, has, MOST_WOUNDS, owesWeapon } from './state';
import { standingOf, standings, workingWeapons } from './state';
import { unitAt, unitsOf, type Splinter, type Unit } from './units';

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

export const legal: Legal<Splinter, SplinterMoves> = {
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
};

/** The choice that a bot's owner has yet to make for it, if there is one. */
export function choiceOwed(bot: Unit): string | undefined {
  if (outOfAction(bot)) return undefined;
  const { unplaced } = bot.state;
  if (owesWeapon(bot)) return `${bot.label} must first give up a weapon for its head.`;
  if (unplaced > 0)
    return `${bot.label} must first place ${counted(unplaced, 'wound')} from Om nom.`;
}

/** The choices themselves, and the referee's corrections. */
const NEVER_WAIT: readonly (keyof SplinterMoves)[] = [
  'forfeit',
  'gain',
  'setWounds',
  'setUnplaced',
  'setForfeit',
];

export function owed({ machines }: Fight<Splinter>): Owed<ActionOf<SplinterMoves>>[] {
  return machines.flatMap((machine) =>
    unitsOf(machine)
      .filter(({ place }) => place in machine.state.bots)
      .flatMap((bot) => choiceOwed(bot) ?? [])
      .map((reason) => ({
        machine: machine.id,
        reason,
        holdsUp: ({ move }) => !NEVER_WAIT.includes(move),
      })),
  );
}
