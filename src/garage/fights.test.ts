import { expect, test } from 'vitest';
import { scriptedDice } from '@/core/dice';
import { goneTo, newHistory, withAction } from '@/core/fight/history';
import { newFight } from '@/core/fight/roster';
import { range } from '@/core/numbers';
import { admitFight } from './fights';
import { FORMAT } from './format';
import { machine, toyLoaders } from './testing/fakes';

const { rules } = await toyLoaders.ruleSet();
function hit(fight, hits, { say, verdict, roll, lot }) {
  fight.machines[0].state.hits = hits;
  say('Ox is hit');
  verdict(`Hit ${hits} → “é”`);
  roll(2, 6, 'to hit');
  lot(4);
}
const hitting = {
  ...rules,
  moves: { hit },
  isOut: () => false,
  aftermath: { harm: () => 0 },
};
const history = range(1, 45).reduce(
  (before, hits) =>
    withAction(hitting, before, { move: 'hit', args: hits }, scriptedDice([3, 4, 2])),
  newHistory(newFight(rules, [{ game: 'toy', design: machine('Ox').design }])),
);
const record = {
  name: 'Duel',
  ruleSet: 'toys',
  earlier: [],
  totals: {},
  revision: 1,
  savedAt: 1,
  ...history,
};
const stored = (changes = {}) => structuredClone({ format: FORMAT, ...record, ...changes });

test('a fight reads back the same, however far it has been undone', async () => {
  let undone = history;
  for (const done of [45, 39, 38, 19, 0, 21, 45]) {
    undone = goneTo(undone, done);
    expect(await admitFight(stored(undone), toyLoaders)).toEqual({ ...record, ...undone });
  }
});

test.each([
  [{ format: 99 }, 'newer version'],
  [{ format: 2, pages: ['not base64!'] }, 'log is damaged'],
  [{ steps: [] }, 'log is cut short'],
  [{ fight: { ...history.fight, turn: 'two' } }, 'damaged at “fight.turn”'],
])('a fight with %j is refused', async (damage, message) => {
  await expect(admitFight({ ...stored(), ...damage }, toyLoaders)).rejects.toThrow(message);
});
