import { figure, pounds } from '@/core/format';
import type { Fact } from '@/core/game';
import { vehicleFacts } from '@/games/car-wars/design/facts';
import { armourText, blockText, figuresText, partsText } from '@/games/car-wars/notation/write';
import { lbs, powerText } from '@/games/car-wars/notation/write-parts';
import type { WalkerFigures } from './derive';
import type { Walker } from './schema';

/** Pounds. The walker rules' own, so it goes without saying. */
const USUAL_GEAR_ALLOWANCE = 50;

export function statBlock(walker: Walker, figures: WalkerFigures): string {
  const { gearAllowance } = walker;
  const [hull] = figures.hulls;
  const base = [`${figures.frame.name} walker`, ...powerText(walker, hull.body)];
  const gear = gearAllowance !== USUAL_GEAR_ALLOWANCE && `gear allowance ${lbs(gearAllowance)}`;
  const parts = partsText(hull, base, gear);
  return blockText(walker, [`${parts}. ${armourText(hull)}, ${figuresText(walker, figures)}`]);
}

export function facts(walker: Walker, figures: WalkerFigures): Fact[] {
  return vehicleFacts(walker, figures, [
    ['Leg DP', figure(figures.frame.legDp)],
    ['Personal gear', `${pounds(walker.gearAllowance)} allowed each`],
  ]);
}
