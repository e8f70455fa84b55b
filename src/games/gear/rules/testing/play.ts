import type { RandomPlay } from '@/core/testing/fights';
import { scenesOf } from '@/core/testing/scenes';
import { gearFightRules, type GearMoves } from '../play/rules';
import type { Gears } from '../play/state';
import { BACKUPS, MODES, PACES } from '../terms';
import { grizzly, hunter, hunterWith } from './gears';

export const { staged, after: play, tried, dialled } = scenesOf(gearFightRules, 'gear');

/** A Hunter alone in a fight, with changes to its design and its state. */
export function inPlay(changes = {}, state = {}) {
  return staged({ design: hunterWith(changes), state });
}

export const incoming = (changes = {}) => ({
  incoming: { damage: 0, total: 5, multiplier: 8, facing: 'front', qualities: [], ...changes },
});

export const hit = (damage, ...qualities) => [
  'takeHit',
  { facing: 'front' },
  incoming({ damage, qualities }),
];

/** Unless the dials say otherwise, a single shot from the first weapon at 50 m. */
export const fire = (dials = {}) => ['fire', {}, { metres: 50, ...dials }];

/** The pilot of the house rules' worked example. */
export const DUELIST = { pilot: { piloting: 4, agility: 1 } };
export const FLAT_OUT = { mode: 'ground', pace: 'top' };

const backedUp = hunterWith({ perks: BACKUPS, flaws: ['exposed-auxiliary-systems'] });

export const randomPlay: RandomPlay<Gears, GearMoves> = {
  rules: gearFightRules,
  entrants: [hunter, grizzly, backedUp].map((design) => ({ game: 'gear', design })),
  anyMove(fight, pick) {
    const by = { machine: pick(fight.machines).id };
    return pick([
      ['setSpeed', { ...by, mode: pick(MODES), pace: pick(PACES) }],
      ['declare', { ...by, actions: pick([1, 2, 3]) }],
      [pick(['endTurn', 'rollInitiative', 'callNext']), undefined],
    ]);
  },
};
