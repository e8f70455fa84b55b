import type { RandomPlay } from '@/core/testing/fights';
import type { SplinterMoves } from '../play/moves';
import { splinterRules } from '../play/rules';
import { woundsByLocation } from '../play/state';
import { unitsOf, type Splinter } from '../play/units';
import { bandOf, botOf } from './bots';

const heavy = botOf('heavy', ['rifle', 'cannon'], ['self-repair']);
const monster = botOf('monster', ['halberd'], ['om-nom', 'advanced-ai']);

export const randomPlay: RandomPlay<Splinter, SplinterMoves> = {
  rules: splinterRules,
  entrants: [
    { game: 'warbot', design: heavy },
    { game: 'warbot', design: monster },
    {
      game: 'warband',
      design: bandOf([
        [2, heavy],
        [1, monster],
      ]),
    },
  ],
  anyMove(fight, pick) {
    const machine = pick(fight.machines);
    const bot = pick(unitsOf(machine));
    const which = { machine: machine.id, unit: bot.place };
    return pick([
      ['setWounds', { ...which, location: pick(woundsByLocation(bot)).id, left: pick([0, 1, 7]) }],
      ['wound', { ...which, location: 'head' }],
      ['nameAttacker', { machine: machine.id, by: pick(fight.machines).id }],
      ['feed', { ...which, kills: 6 }],
    ]);
  },
};
