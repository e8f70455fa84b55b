import { expect, test } from 'vitest';
import { errorsOf } from '../compare/comparison';
import { duels, GAMES } from '../games';
import { priceOf } from '../garage/filter';
import { loadGround, rivalsOf } from './rivals';
import { changeText } from './results';

test.each(GAMES.filter(({ id }) => duels(id)))(
  'a blank $id and each example get legal opponents, their own Division’s first',
  async ({ id, load }) => {
    const [game, ground] = await Promise.all([load(), loadGround(id)]);
    const divisionOf = (each) => ground.kit.divisionOf?.(each.design, priceOf(each));
    const examples = await game.loadExamples();
    for (const design of [game.blank, ...examples.map((each) => each.design)]) {
      const { routes, title } = rivalsOf(ground, { game, design });
      const rivals = ground.stock.filter(({ route }) => routes.includes(route));
      expect(rivals.length).toBeGreaterThanOrEqual(id === 'gear' ? 1 : 5);
      expect(rivals.flatMap(errorsOf)).toEqual([]);
      const own = divisionOf({ game, design });
      if (!own) continue;
      const peers = rivals.map((each) => divisionOf(each) === own);
      expect(title.endsWith(`of Division ${own}`)).toBe(!peers.includes(false));
      expect(rivals.map((each) => each.design)).not.toContain(design);
    }
  },
);

test.each([
  [0, 0, 'No change'],
  [5, 0, 'Could be luck: 40% before, 45% after'],
  [6, 0, 'Better: 40% before, 46% after'],
  [26, 20, 'Could be luck: 40% before, 46% after'],
  [2, 12, 'Worse: 40% before, 30% after'],
])('gaining %i duels of 100 and giving up %i', (gained, lost, verdict) => {
  expect(changeText({ duels: 100, before: 40, gained, lost })[0]).toBe(verdict);
});

test('a Gear’s losses are put down to one hit or to many, as they were', async () => {
  const { kit, stock } = await loadGround('gear');
  const told = (overkills, worn) => {
    const outcomes = [
      { winner: 1, cause: 'Overkill by Bazooka', duels: overkills },
      { winner: 1, cause: 'armour worn away', duels: worn },
      { winner: 0, cause: 'Overkill by Rifle', duels: 50 },
    ];
    return kit.advise(stock[0].design, { outcomes }).losses.map(({ text }) => text.split('.')[0]);
  };
  expect(told(9, 1)).toEqual(['An Overkill finishes it in 9 of 10 losses']);
  expect(told(4, 6)).toEqual([
    'Its armour is worn away in 6 of 10 losses',
    'An Overkill finishes it in 4 of 10 losses',
  ]);
  expect(told(0, 0)).toEqual([]);
});
