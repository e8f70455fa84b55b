import { figure, signed } from '@/core/format';
import type { Total } from '@/core/game';
import { totals as vehicleTotals } from '@/games/car-wars/design/totals';
import type { WheeledFigures } from './derive';
import { boostsOf } from './drive';
import type { Handling } from './handling';
import type { Wheeled } from './schema';

/** The handling classes that differ from the plain one, each with when it holds. */
function otherHandling({ hc, above60, guardsRaised, offRoad }: Handling): [number, string][] {
  const cases: [number, string][] = [
    [above60, 'above 60 mph'],
    [guardsRaised, 'with guards raised'],
    [offRoad, 'off-road'],
  ];
  return cases.filter(([other]) => other !== hc);
}

export function totals(design: Wheeled, figures: WheeledFigures): Total[] {
  const { handling } = figures;
  const boosts = boostsOf(design, figures);
  return vehicleTotals(design, figures, {
    hcWorking: () =>
      handling.steps.map(({ label, hc, field }, index) => ({
        label,
        field,
        value: index === 0 ? figure(hc) : signed(hc),
      })),
    conditions: {
      topSpeed: boosts.flatMap(({ name, topSpeed }) =>
        topSpeed ? `${figure(topSpeed)} with ${name}` : [],
      ),
      acceleration: boosts.map(
        ({ name, acceleration }) => `${acceleration ? figure(acceleration) : 'more'} with ${name}`,
      ),
      hc: otherHandling(handling).map(([hc, when]) => `${figure(hc)} ${when}`),
    },
  });
}
