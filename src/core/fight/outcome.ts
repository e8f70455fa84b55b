import type { Fight, FightTypes, RuleSet } from './fight';

/** What to tell the players when a step has decided the fight. */
export function outcomeOf<T extends FightTypes>(
  rules: RuleSet<T>,
  before: Fight<T>,
  after: Fight<T>,
): string | undefined {
  const standing = ({ machines }: Fight<T>) => machines.filter((machine) => !rules.isOut(machine));
  const sides = (fight: Fight<T>) => [...new Set(standing(fight).map(({ side }) => side))];
  const [winner, rival] = sides(after);
  if (rival || sides(before).length < 2) return undefined;
  // Taking a machine away, or changing its side, wins nothing.
  const fell = standing(before).some(({ id }) =>
    after.machines.some((machine) => machine.id === id && rules.isOut(machine)),
  );
  if (fell) return winner ? `Only ${winner} is left standing.` : 'No side is left standing.';
}
