import { figure, pounds } from '@/core/format';
import type { Fact } from '@/core/game';
import { vehicleFacts } from '@/games/car-wars/design/facts';
import type { WalkerFigures } from './derive';
import type { Walker } from './schema';

export { statBlock } from './notation/write';

export function facts(walker: Walker, figures: WalkerFigures): Fact[] {
  return vehicleFacts(walker, figures, [
    ['Leg DP', figure(figures.frame.legDp)],
    ['Personal gear', `${pounds(walker.gearAllowance)} allowed each`],
  ]);
}
