import { describe, expect, it } from 'vitest';
import { playDuel } from '@/core/duel';
import { winsOf } from '@/core/duel-odds';
import { finishShared, shareAmong } from '@/core/job';
import { range, sumBy } from '@/core/numbers';
import { scoring } from '@/core/trials';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { shotsLoaded } from '@/games/car-wars/design/room';
import { drivenDuel, eitherDuel } from '@/games/car-wars/kinds/duel';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { walkerExamples } from '@/games/car-wars/kinds/walker/examples';
import { wheeledExamples } from '@/games/car-wars/kinds/wheeled/examples';
import { keepableParts, rivalsFor } from './brief';
import { whyUnspent } from './explain';
import { ARENA, search } from './search';

const example = (game, id) => ({
  game,
  design: (wheeledExamples[game] ?? walkerExamples).find((each) => each.id === id).design,
});
const easy = example('walker', 'easy-strider');
const briefFor = (kind, budget, more = {}) => ({
  kind,
  budget,
  opponents: rivalsFor(budget),
  ...more,
});

const oneCore = () => shareAmong([scoring(eitherDuel)]);

/** The first offers of so many styles, which are built as the last are and come far sooner. */
async function firstAnswer(brief, styles = 1) {
  const steps = search(brief, oneCore());
  for (let step = 1; ; step++) {
    const { done, value } = await steps.next();
    if (done || step === styles) return done ? value : value.result;
  }
}

const EFFORT = 0.03;
const searched = new Map();

/** A short search for a walker that beats a Strider at the Strider's own cost. */
async function answerTo(id) {
  const strider = example('walker', id);
  const brief = briefFor('walker', RULES.walker.derive(strider.design).cost, {
    opponents: [strider],
    style: 'turret',
  });
  if (!searched.has(id)) {
    const [work, driven] = [scoring(eitherDuel), []];
    const noting = (batch) => {
      const scorecard = work(batch);
      if (batch.match.arena) driven.push({ ...batch, wins: winsOf(scorecard, 0) });
      return scorecard;
    };
    const answer = await finishShared(search(brief, shareAmong([noting]), EFFORT));
    searched.set(id, { ...answer, driven });
  }
  return { strider, brief, ...searched.get(id) };
}

/** Over seeds that the search does not use. */
function shareWon(first, second, duels) {
  const duel = { duellists: [first, second], arena: ARENA };
  return (
    range(1, duels).filter((seed) => playDuel(drivenDuel, duel, seed).winner === 0).length / duels
  );
}

function expectFieldable(
  { game, design },
  { budget, speed = game === 'walker' ? 50 : 80, acceleration = 5 },
) {
  const rules = RULES[game];
  const figures = rules.derive(rules.schema.parse(design));
  expect(rules.check(design, figures).map(({ message }) => message)).toEqual([]);
  expect(figures.cost).toBeLessThanOrEqual(budget);
  expect(figures.topSpeed).toBeGreaterThanOrEqual(speed);
  expect(figures.acceleration).toBeGreaterThanOrEqual(acceleration);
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
    briefFor('car', 60_000, { acceleration: 15 }),
    briefFor('cycle', 8_000),
    briefFor('trike', 15_000),
  ])('are five that a player could field: a $kind for $budget', async (brief) => {
    const { offers } = await firstAnswer(brief);
    expect(offers).toHaveLength(5);
    for (const offer of offers) {
      expectFieldable(offer, brief);
      expect(offer.design.books).toEqual(brief.books);
    }
  });

  it('are one of each style, each with the parts that make it so', async () => {
    const brief = briefFor('car', 25_000);
    const { offers } = await firstAnswer(brief, 5);
    for (const offer of offers) expectFieldable(offer, brief);
    const { gunship, turret, rammer, dropper, hunter } = Object.fromEntries(
      offers.map(({ style, design }) => [style, design]),
    );
    expect(gunship.mounts.map(({ position }) => position)).not.toContain('top');
    expect(turret.mounts.map(({ position }) => position)).toContain('top');
    expect(rammer.accessories.map(({ part }) => part)).toContain('ramplate');
    expect(dropper.weapons.map(({ part }) => weaponRow(part).category).join()).toMatch('dropped');
    expect(weaponRow(hunter.weapons[0].part).toHit).toBeLessThanOrEqual(7);
  });

  it('spend their budget, or say why not', async () => {
    const brief = briefFor('cycle', 200_000);
    const [{ design, unspent }] = (await firstAnswer(brief)).offers;
    expect(unspent, 'nothing dearer has been tried yet').toBeUndefined();
    expect(whyUnspent(brief, design)).toMatch(/^It leaves \$1\d\d,\d+ unspent: .*armour/);
  });

  it('keep to an event’s rules', async () => {
    const banned = ['machine-gun', 'standard', 'link', 'sloped-armour', 'component-armour'];
    const { offers } = await firstAnswer(briefFor('car', 25_000, { banned, skillLimit: 1 }));
    expect(offers).toHaveLength(5);
    for (const { design } of offers) {
      expect(design).toMatchObject({ skillLimit: 1, sloped: false, links: [] });
      expect([design.crewArmour.points, design.plant.componentArmour.points]).toEqual([0, 0]);
      expect(design.wheels.front.part).not.toBe('standard');
      expect(design.weapons.map(({ part }) => part)).not.toContain('machine-gun');
    }
  });

  it('are the same on any number of cores, and are proved on dice that chose nothing', async () => {
    const brief = briefFor('cycle', 6_000, {
      style: 'gunship',
      opponents: [example('cycle', 'odd-couple')],
    });
    const seeds = [];
    const work = scoring(eitherDuel);
    const noting = (task) => (seeds.push(task.from), work(task));
    const slow = (task) => new Promise((done) => setTimeout(() => done(work(task)), 3));
    let last;
    const answer = await finishShared(search(brief, shareAmong([noting]), 0.02), ({ result }) => {
      expect(result.offers.filter(({ record, unspent }) => record ?? unspent)).toEqual([]);
      last = result;
    });
    expect(await finishShared(search(brief, shareAmong([slow, work, slow]), 0.02))).toEqual(answer);
    expect(answer.offers.map(({ design }) => design)).toEqual(
      last.offers.map(({ design }) => design),
    );
    // Each offer's two duels are one task.
    expect(answer.offers.map(({ record }) => record.duels)).toEqual([2, 2, 2, 2, 2]);
    expect(Math.min(...seeds.slice(-5))).toBeGreaterThan(Math.max(...seeds.slice(0, -5)) + 1);
  });

  it.each(['scout-strider', 'easy-strider'])('beat %s at its own cost', async (id) => {
    const { offers, brief, strider } = await answerTo(id);
    for (const offer of offers) expectFieldable(offer, brief);
    expect(shareWon(offers[0], strider, 20)).toBeGreaterThanOrEqual(0.65);
  });

  it.each(['scout-strider', 'easy-strider'])(
    'against %s differ in their main weapon',
    async (id) => {
      const { offers } = await answerTo(id);
      const mains = offers.map(({ design }) => design.name.replace(/ \d$/, ''));
      expect(new Set(mains).size).toBe(5);
    },
  );

  it.each(['scout-strider', 'easy-strider'])(
    'against %s are in order of their wins before the proof',
    async (id) => {
      const { offers, driven } = await answerTo(id);
      const heats = driven.filter(({ match }) => match.from < driven.at(-1).match.from);
      const textOf = ({ design }) => JSON.stringify({ ...design, name: '' });
      const shares = offers.map((offer) => {
        const own = heats.filter(({ match }) => textOf(match.duellists[0]) === textOf(offer));
        // A short record counts for less, as if it began with two wins and two losses.
        return (2 + sumBy(own, ({ wins }) => wins)) / (4 + sumBy(own, ({ duels }) => duels));
      });
      expect(shares[0]).toBeGreaterThan(1 / 2);
      expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    },
  );

  it('are better for a larger budget', async () => {
    const [richer, poorer] = [await answerTo('easy-strider'), await answerTo('scout-strider')];
    expect(shareWon(richer.offers[0], poorer.offers[0], 20)).toBeGreaterThan(0.5);
  });
});

describe('parts to keep', () => {
  it('stay as they are, and the rest may go', async () => {
    const keep = { design: easy.design, parts: ['body', 'weapon.4', 'crew'] };
    const { offers } = await firstAnswer(briefFor('walker', 70_000, { keep }));
    expect(offers).toHaveLength(5);
    for (const { design } of offers) {
      expect(design).toMatchObject({ frame: 'large', crew: easy.design.crew });
      expect(design.weapons[0]).toEqual(easy.design.weapons[0]);
      expect(design.mounts[0]).toEqual(easy.design.mounts[0]);
      expect(design.weapons.map(({ part }) => part)).not.toContain('heavy-rocket');
    }
  });

  const examples = [easy, example('cycle', 'odd-couple'), example('trike', 'snowplough')];
  it.each(examples)(
    'may be any one part of $design.name, or all of them',
    async ({ game, design }) => {
      const rules = RULES[game];
      const all = keepableParts({ game, design }).map(({ id }) => id);
      for (const parts of [all, ...all.map((id) => [id])]) {
        const answer = await firstAnswer(
          briefFor(game, 90_000, { keep: { design, parts }, opponents: [easy] }),
        );
        expect(answer.limit, parts.join()).toBeUndefined();
        const designs = answer.offers.map(({ design }) => JSON.stringify({ ...design, name: '' }));
        expect(new Set(designs).size, parts.join()).toBe(designs.length);
        for (const offer of answer.offers) {
          const findings = rules.check(
            rules.schema.parse(offer.design),
            rules.derive(offer.design),
          );
          expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
        }
      }
    },
  );
});

describe('the limit that binds', () => {
  const limitOf = async (...brief) => (await firstAnswer(briefFor(...brief))).limit;

  it('is the budget, and what it says would do does', async () => {
    // $10,000 of frame, $8,000 of plant, a loaded light flamethrower at $500 and 40 points at $16.
    expect(await limitOf('walker', 15_000)).toMatch(/budget is too small.*\$19,200/);
    expect(await limitOf('walker', 19_200)).toBeUndefined();
    expect(await limitOf('car', 0)).toMatch(/budget is too small/);
    expect(await limitOf('walker', 22_000, { speed: 100 })).toMatch(/budget.*that reaches 100 mph/);
  });

  it('is the search’s own, which a streamlined body passes', async () => {
    const limit = await limitOf('car', 500_000, { speed: 240 });
    expect(limit).toMatch(/its fastest .* 230 mph.* made by hand may do better/);
    const design = { ...RULES.car.blank, streamlined: true };
    const keep = { design, parts: ['body'] };
    expect(await limitOf('car', 500_000, { speed: 235, keep })).toBeUndefined();
  });

  it('is the speed, the acceleration, the books or the parts', async () => {
    expect(await limitOf('walker', 500_000, { speed: 150 })).toMatch(/least speed is too high/);
    expect(await limitOf('walker', 500_000, { acceleration: 25 })).toMatch(
      /acceleration is too high/,
    );
    expect(await limitOf('car', 20_000, { books: ['pyramid'] })).toMatch(/books are too few/);
    const design = {
      ...easy.design,
      weapons: [{ ...easy.design.weapons[0], count: 9 }],
      links: [],
    };
    expect(await limitOf('walker', 500_000, { keep: { design, parts: ['weapon.4'] } })).toMatch(
      /parts to keep/,
    );
  });
});
