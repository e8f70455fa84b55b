import { describe, expect, it } from 'vitest';
import { groupBy } from '@/core/parts';
import { divisionOf } from '@/games/car-wars/design/budget';
import totals from './fixtures/stock-totals.json';
import { loadAllGames, rulesOf } from './games';

const games = await loadAllGames();
const stock = (
  await Promise.all(
    games.map(async (game) =>
      ((await game.loadStock?.()) ?? []).map((each) => ({ ...each, game })),
    ),
  )
).flat();

describe('the stock', () => {
  it.each(stock)('has $id legal, with notes and the totals that it has always had', (each) => {
    const { game, id, design } = each;
    const derived = game.derive(design);
    expect(game.check(design, derived).map(({ message }) => message)).toEqual([]);
    expect(design.notes).toBeTruthy();
    expect(game.totals(design, derived).map(({ value }) => value)).toEqual(totals[id]);
  });

  it('spans Divisions 5 to 75 with every kind, a third of them walkers', () => {
    const vehicles = stock.filter(({ game }) => rulesOf(game.id) === 'Car Wars');
    const kinds = vehicles.map(({ game }) => game.id);
    const divisions = vehicles.map(({ game, design }) => divisionOf(game.derive(design).cost));
    expect(vehicles.length).toBeGreaterThanOrEqual(30);
    expect(new Set(kinds).size).toBe(4);
    expect(3 * kinds.filter((kind) => kind === 'walker').length).toBeGreaterThanOrEqual(
      kinds.length,
    );
    expect([Math.min(...divisions), Math.max(...divisions)]).toEqual([5, 75]);
  });

  it('has cars that ram, drop mines and wear spoilers, and a choice in every Division', () => {
    const vehicles = stock.filter(({ game }) => rulesOf(game.id) === 'Car Wars');
    const parts = vehicles.flatMap(({ design }) => [...design.accessories, ...design.weapons]);
    expect(parts.map(({ part }) => part)).toEqual(
      expect.arrayContaining(['ramplate', 'minedropper', 'spoiler']),
    );
    const divisions = groupBy(vehicles, ({ game, design }) => divisionOf(game.derive(design).cost));
    expect(divisions.size).toBe(15);
    for (const designs of divisions.values()) expect(designs.length).toBeGreaterThan(1);
  });

  it('has no name inside another, so that each can be found by it', () => {
    const names = stock.map(({ design }) => design.name.toLowerCase());
    const examples = games.flatMap((game) =>
      game.examples.map(({ design }) => design.name.toLowerCase()),
    );
    for (const name of names) {
      expect([...names, ...examples].filter((other) => name.includes(other))).toEqual([name]);
    }
  });
});
