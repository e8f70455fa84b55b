import { expect, test } from 'vitest';
import { rewound, withStep } from './plays';

/** A play whose state counts its steps. */
const played = (...steps: string[]) =>
  steps.reduce((play, id) => withStep(play, id, [id], play.state + 1), { state: 0, log: [] });

test('the digits of one typed number are one step', () => {
  expect(played('a', 'b', 'b')).toMatchObject({ state: 3, log: [{ before: 0 }, { before: 1 }] });
});

test('the log keeps the last 100 steps', () => {
  const { log } = played(...Array.from({ length: 130 }, (_, step) => String(step)));
  expect([log.length, log[0].before]).toEqual([100, 30]);
});

test('going back past an attack undoes it on its target too, and leaves others alone', () => {
  const all = new Map([
    ['attacker', played('load', 'launch', 'attack')],
    ['target', played('shield', 'attack', 'move')],
    ['bystander', played('wait')],
  ]);
  const states = [...rewound(all, 'launch')].map(([id, play]) => [id, play.state]);
  expect(states).toEqual([
    ['attacker', 1],
    ['target', 1],
  ]);
});
