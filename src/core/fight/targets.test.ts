import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { goneTo, newHistory, withAction } from './history';
import { newFight } from './roster';
import { aimAt, aiming, ELSEWHERE } from './targets';

const isOut = ({ state }) => state.wrecked;
const rules = {
  schemas: { state: z.object({}), dials: z.object({}), shared: z.object({}) },
  moves: {
    fire: {
      whyNot: (fight, { target }) => aimAt(fight, target, isOut).fault,
      make(fight, { target }) {
        aimAt(fight, target, isOut).target.state.wrecked = true;
      },
    },
  },
  startShared: () => ({}),
  start: () => ({ state: { wrecked: false }, dials: {} }),
  isOut,
  aftermath: { harm: () => 0 },
};
/** Odd ids are Red and even ones Blue. */
const fightOf = (count) =>
  newHistory(newFight(rules, Array(count).fill({ game: 'toy', design: { name: 'Ox' } })));
const aim = ({ fight }, id) => aiming(fight, fight.machines[id - 1], isOut);
const fire = (history, id) =>
  withAction(
    rules,
    history,
    { move: 'fire', args: { machine: `${id}`, target: aim(history, id).id } },
    () => [],
  );

test('a default target that has been fired at stays, though one that has not moves on', () => {
  const fired = fire(fightOf(4), 1);
  expect([aim(fired, 1).id, aim(fired, 3).id]).toEqual(['2', '4']);
  expect(() => fire(fired, 1)).toThrow('Ox 2 is a wreck');
  expect(goneTo(fired, 0).fight).toEqual(fightOf(4).fight);
});

test('nobody fires at nobody once every enemy is wrecked', () => {
  expect(() => fire(fire(fightOf(3), 1), 3)).toThrow('Ox 2 is a wreck');
});

test('a machine with no enemy in the fight aims at one that is elsewhere', () => {
  expect(aim(fightOf(1), 1)).toEqual({ id: ELSEWHERE });
});
