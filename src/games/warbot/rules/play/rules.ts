import { fighter, type Damage, type Fighter, type RuleSet } from '@/core/fight/fight';
import { counted, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { derive } from '../derive';
import { pointsText } from '../labels';
import { deriveWarband } from '../warband';
import { legal, owed } from './legal';
import { moves, type SplinterMoves } from './moves';
import { condition, fateOf, lostWeapons, standings } from './state';
import { isWarband, schemas, unitsOf, type Splinter, type Unit } from './units';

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
