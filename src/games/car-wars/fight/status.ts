import { capitalised, joined, mph } from '@/core/format';
import type { Gauge } from './anatomy/components';
import { driverOf, hasConsciousCrew, helplessAs, isLost } from './crew';
import { dueRolls } from './due';
import type { Unit } from './scene';
import { leftOf, type State } from './state';

/** "left leg 3 of 10", for whichever has the smallest share left. */
function worstOf(state: State, gauges: readonly Gauge[]): string | undefined {
  const share = (gauge: Gauge) => leftOf(state, gauge) / gauge.full;
  const [worst] = gauges.filter((gauge) => share(gauge) < 1).sort((a, b) => share(a) - share(b));
  return worst && `${worst.name.toLowerCase()} ${leftOf(state, worst)} of ${worst.full}`;
}

/** "40 mph, left leg 3 of 10, roll due". */
export function statusOf(unit: Unit): string {
  const { anatomy, state } = unit;
  if (state.exploded) return 'Blown up';
  const helpless = helplessAs(unit);
  const pace = `${mph(state.speed)}${state.reverse && state.speed > 0 ? ' in reverse' : ''}`;
  return capitalised(
    joined(', ', [
      helpless,
      (!helpless || state.speed > 0) && pace,
      !hasConsciousCrew(unit) ? 'crew out' : !driverOf(unit) && 'driver out',
      isLost(state, anatomy.plant) && 'no power',
      state.fires.length > 0 && 'on fire',
      worstOf(state, anatomy.feet) ?? worstOf(state, Object.values(anatomy.hull.armour).flat()),
      dueRolls(unit).length > 0 && 'roll due',
    ]),
  );
}
