import { fighter, type Damage, type Fighter, type RuleSet } from '@/core/fight/fight';
import { counted, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { derive } from '../derive';
import { pointsText } from '../labels';
import { deriveWarband } from '../warband';
import { moves, type SplinterMoves } from './moves';
import { condition, fateOf, owesWeapon, woundsByLocation, workingWeapons, type Bot } from './state';
import { isWarband, schemas, unitsOf, type Splinter, type Unit } from './units';

/** The choice that a bot's owner has yet to make for it, if there is one. */
export function choiceOwed(bot: Unit): string | undefined {
  if (fateOf(bot) !== 'in action') return undefined;
  const { unplaced } = bot.state;
  if (owesWeapon(bot)) return `${bot.label} must first give up a weapon for its head.`;
  if (unplaced) return `${bot.label} must first place ${counted(unplaced, 'wound')} from Om nom.`;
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

/** By "wounds.head" and "weapons.3". */
export function botDamage(bot: Bot): Damage {
  const worn: Record<string, Damage[string]> = {};
  const working = workingWeapons(bot);
  for (const { id, left, full } of woundsByLocation(bot)) worn[`wounds.${id}`] = { left, full };
  for (const weapon of bot.figures.weapons) {
    worn[`weapons.${weapon.key}`] = { left: Number(working.includes(weapon)), full: 1 };
  }
  return worn;
}

/** In a warband the bot's place comes first: "0.wounds.head". */
function damage(machine: Fighter<Splinter>): Damage {
  const gauges = unitsOf(machine).flatMap((unit) => {
    const prefix = isWarband(machine.design) ? `${unit.place}.` : '';
    return Object.entries(botDamage(unit)).map(([id, gauge]) => [prefix + id, gauge] as const);
  });
  return Object.fromEntries(gauges);
}

const pointsOf = (design: Splinter['design']) =>
  (isWarband(design) ? deriveWarband(design) : derive(design)).points;

export const splinterRules: RuleSet<Splinter, SplinterMoves> = {
  schemas,
  moves,
  // A choice holds up all but itself and the referee's corrections.
  owed: ({ machines }) =>
    machines.flatMap((machine) =>
      unitsOf(machine)
        .filter(({ place }) => place in machine.state.bots)
        .flatMap((bot) => choiceOwed(bot) ?? [])
        .map((reason) => ({
          machine: machine.id,
          reason,
          holdsUp: ({ move }) => move !== 'forfeit' && move !== 'gain' && !moves[move].byHand,
        })),
    ),
  // A warband's sheet turns to the bot that was last touched.
  spendDials(fight, { move, args }) {
    if (move === 'endTurn' || move === 'markActed' || move === 'nameAttacker') return;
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
    harm: (machine) =>
      sumBy(unitsOf(machine).flatMap(woundsByLocation), ({ left, full }) => full - left),
    harmIn: 'wounds',
    anonymous: true,
    lasting: ({ state: { bots } }) => ({ bots }),
  },
  isOut: (machine) => unitsOf(machine).every((unit) => fateOf(unit) === 'dead'),
  toMove: ({ machines }) =>
    machines.filter((machine) => unitsOf(machine).some(yetToAct)).map(({ id }) => id),
  worth: (side) => pointsText(sumBy(side, ({ design }) => pointsOf(design))),
};
