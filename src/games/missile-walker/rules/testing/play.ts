import type { RandomPlay } from '@/core/testing/fights';
import { scenesOf } from '@/core/testing/scenes';
import { ALERTS } from '../catalogue';
import { NO_ORDERS } from '../play/crew';
import { missileWalkerFightRules, type MissileWalkerMoves } from '../play/rules';
import type { MissileWalkers } from '../play/state';
import { SCREENS } from '../terms';
import { twelveTube } from './designs';

export const { staged, after, tried, dialled } = scenesOf(
  missileWalkerFightRules,
  'missile-walker',
);

/** The keys of the Twelve-Tube Walker's crew. */
export const CREW = { skipper: 1, xo: 2, guns: 3, slinger: 4, nav: 5, nose: 6, operator: 7 };

/** Dials that give one job its orders. */
export const job = (name: string, orders: object) => ({
  jobs: { [name]: { ...NO_ORDERS, ...orders } },
});

/** The Twelve-Tube Walker with its turn started, and with changes to its state and design. */
export function walker(state: object = {}, changes: object = {}) {
  return { design: twelveTube(changes), state: { progress: 'acting', ...state } };
}

export const inPlay = (state?: object, changes?: object) => staged(walker(state, changes));

export function withSalvo(missiles: string, state: object = {}, changes: object = {}) {
  const salvos = [{ key: 1, name: 'Salvo', missiles, stage: 'ready to attack' }];
  return walker({ salvos, ...state }, changes);
}

/** Ends the turn. Each walker is dealt the lowest card left, so the last to join goes first. */
export const nextTurn = (before) =>
  after(
    before,
    ['endTurn'],
    before.fight.machines.map(() => 1),
  );

const withShotguns = twelveTube({ packages: [{ key: 1, name: 'Screen', missiles: 'FSSE' }] });

export const randomPlay: RandomPlay<MissileWalkers, MissileWalkerMoves> = {
  rules: missileWalkerFightRules,
  entrants: [twelveTube(), twelveTube(), withShotguns].map((design) => ({
    game: 'missile-walker',
    design,
  })),
  anyMove(fight, pick) {
    const by = { machine: pick(fight.machines).id };
    const on = pick([true, false]);
    return pick([
      [pick(['endTurn', 'callNext', 'deal']), undefined],
      pick([
        ['changeScreen', { ...by, screen: pick(SCREENS) }],
        ['run', { ...by, running: on }],
        ['runCold', { ...by, cold: on }],
        ['setAlert', { ...by, level: pick(ALERTS).id, prepared: on }],
        ['knockOut', { ...by, part: pick(['hull', 'ciws', 'shields', 'reactor.1']) }],
      ]),
    ]);
  },
};
