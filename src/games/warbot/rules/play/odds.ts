import { counted } from '@/core/format';
import type { Odds } from '@/core/odds';
import { AIM_NEEDS, OM_NOM_NEEDS } from './moves';
import { has, standings, type Bot } from './state';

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
  const aimed = standings(bot).flatMap(({ id, left, loss }): Odds[] => {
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
