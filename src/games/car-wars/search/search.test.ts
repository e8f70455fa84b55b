import { describe, expect, it } from 'vitest';
import { playDuel } from '@/core/duel';
import { finish } from '@/core/job';
import { range } from '@/core/numbers';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { shotsLoaded } from '@/games/car-wars/design/room';
import { carWarsDuel } from '@/games/car-wars/kinds/duel';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { keepableParts, rivalsFor } from './brief';
import { duelBetween, search } from './search';

const example = (game, id) => ({
  game,
  design: RULES[game].examples.find((each) => each.id === id).design,
});
const easy = example('walker', 'easy-strider');
const briefFor = (kind, budget, more = {}) => ({
  kind,
  budget,
  opponents: rivalsFor(budget),
  ...more,
});

/** The first offers, which are built as the last are and come far sooner. */
function firstAnswer(brief) {
  const { done, value } = search(brief).next();
  return done ? value : value.result;
}

const searched = new Map();

function offersFor(budget) {
  if (!searched.has(budget))
    searched.set(budget, finish(search(briefFor('walker', budget))).offers);
  return searched.get(budget);
}

/** Over seeds that the search does not use. */
function shareWon(first, second, duels) {
  const duel = duelBetween(first, second);
  return (
    range(1, duels).filter((seed) => playDuel(carWarsDuel, duel, seed).winner === 0).length / duels
  );
}

function expectFieldable({ game, design }, { budget, speed = 50 }) {
  const rules = RULES[game];
  const figures = rules.derive(rules.schema.parse(design));
  expect(rules.check(design, figures).map(({ message }) => message)).toEqual([]);
  expect(figures.cost).toBeLessThanOrEqual(budget);
  expect(figures.topSpeed).toBeGreaterThanOrEqual(speed);
  expect(figures.hc).toBeGreaterThanOrEqual(game === 'walker' ? 1 : 2);
  for (const { id: at } of figures.body.locations) {
    expect(design.armour.plastic[at] + design.armour.metal[at]).toBeGreaterThanOrEqual(5);
  }
  for (const weapon of design.weapons.filter(({ part }) => weaponRow(part).shots > 0)) {
    expect(shotsLoaded(weapon)).toBeGreaterThanOrEqual(10);
  }
  for (const member of design.crew)
    expect(member).toMatchObject({ gunnerSkill: 0, walkerSkill: 0 });
}

describe('offers', () => {
  it.each([
    briefFor('walker', 22_000),
    briefFor('walker', 80_000, { speed: 85, books: ['classic', 'compendium'] }),
    briefFor('car', 5_000),
    briefFor('car', 30_000, { speed: 120, books: ['classic'] }),
    briefFor('cycle', 8_000),
    briefFor('trike', 15_000),
  ])('are five that a player could field: a $kind for $budget', (brief) => {
    const { offers } = firstAnswer(brief);
    expect(offers).toHaveLength(5);
    for (const offer of offers) {
      expectFieldable(offer, brief);
      expect(offer.design.books).toEqual(brief.books);
    }
  });

  it('are the same for the same brief', () => {
    expect(firstAnswer(briefFor('car', 20_000))).toEqual(firstAnswer(briefFor('car', 20_000)));
  });

  it.each(['scout-strider', 'long-strider', 'easy-strider'])(
    'differ in their main weapon, and the best beats %s at its own cost',
    (id) => {
      const strider = example('walker', id);
      const brief = briefFor('walker', RULES.walker.derive(strider.design).cost);
      const offers = offersFor(brief.budget);
      for (const offer of offers) expectFieldable(offer, brief);
      expect(new Set(offers.map(({ design }) => design.name.replace(/ \d$/, ''))).size).toBe(5);
      const wins = offers.map((offer) => offer.wins);
      expect(wins).toEqual(wins.toSorted((a, b) => b - a));
      expect(shareWon(offers[0], strider, 200)).toBeGreaterThanOrEqual(0.65);
    },
  );

  it('are better for a larger budget', () => {
    const [[richer], [poorer]] = [offersFor(62_850), offersFor(39_188)];
    expect(shareWon(richer, poorer, 200)).toBeGreaterThan(0.5);
  });
});

describe('parts to keep', () => {
  it('stay as they are, and the rest may go', () => {
    const keep = { design: easy.design, parts: ['body', 'weapon.4', 'crew'] };
    const { offers } = firstAnswer(briefFor('walker', 70_000, { keep }));
    expect(offers).toHaveLength(5);
    for (const { design } of offers) {
      expect(design).toMatchObject({ frame: 'large', crew: easy.design.crew });
      expect(design.weapons[0]).toEqual(easy.design.weapons[0]);
      expect(design.mounts[0]).toEqual(easy.design.mounts[0]);
      expect(design.weapons.map(({ part }) => part)).not.toContain('heavy-rocket');
    }
  });

  const examples = [easy, example('cycle', 'odd-couple'), example('trike', 'snowplough')];
  it.each(examples)('may be any one part of $design.name, or all of them', ({ game, design }) => {
    const rules = RULES[game];
    const all = keepableParts({ game, design }).map(({ id }) => id);
    for (const parts of [all, ...all.map((id) => [id])]) {
      const answer = firstAnswer(
        briefFor(game, 90_000, { keep: { design, parts }, opponents: [easy] }),
      );
      expect(answer.limit, parts.join()).toBeUndefined();
      const designs = answer.offers.map(({ design }) => JSON.stringify({ ...design, name: '' }));
      expect(new Set(designs).size, parts.join()).toBe(designs.length);
      for (const offer of answer.offers) {
        const findings = rules.check(rules.schema.parse(offer.design), rules.derive(offer.design));
        expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
      }
    }
  });
});

describe('the limit that binds', () => {
  const limitOf = (...brief) => firstAnswer(briefFor(...brief)).limit;

  it('is the budget, and what it says would do does', () => {
    // $10,000 of frame, $8,000 of plant, a loaded MML at $950 and 40 points at $16.
    expect(limitOf('walker', 15_000)).toMatch(/budget is too small.*\$19,600/);
    expect(limitOf('walker', 19_600)).toBeUndefined();
    expect(limitOf('car', 0)).toMatch(/budget is too small/);
    expect(limitOf('walker', 22_000, { speed: 100 })).toMatch(/budget.*that reaches 100 mph/);
  });

  it('is the search’s own, which a streamlined body passes', () => {
    const limit = limitOf('car', 500_000, { speed: 240 });
    expect(limit).toMatch(/its fastest .* 230 mph.* made by hand may do better/);
    const design = { ...RULES.car.blank, streamlined: true };
    const keep = { design, parts: ['body'] };
    expect(limitOf('car', 500_000, { speed: 235, keep })).toBeUndefined();
  });

  it('is the speed, the books or the parts', () => {
    expect(limitOf('walker', 500_000, { speed: 150 })).toMatch(/least speed is too high/);
    expect(limitOf('car', 20_000, { books: ['pyramid'] })).toMatch(/books are too few/);
    const design = {
      ...easy.design,
      weapons: [{ ...easy.design.weapons[0], count: 9 }],
      links: [],
    };
    expect(limitOf('walker', 500_000, { keep: { design, parts: ['weapon.4'] } })).toMatch(
      /parts to keep/,
    );
  });
});
