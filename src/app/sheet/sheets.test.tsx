import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { newFight } from '@/core/fight/roster';
import { GAMES, loadGame } from '../games';
import { loadRuleSet, ruleSetId } from '../play/rule-sets';

const examplesOf = async (id: string) => (await loadGame(id)).loadExamples();

async function printed(id, design, damage = undefined) {
  const game = await loadGame(id);
  const { Sheet } = await game.loadSheet();
  return renderToStaticMarkup(
    <Sheet design={design} derived={game.derive(design)} link="#" damage={damage} />,
  );
}

/** The cells of the row that a heading starts. */
function rowOf(sheet, heading) {
  const rows = sheet.split(/<\/?tr/).map((row) =>
    row
      .split(/<t[hd]\b/)
      .slice(1)
      .map((cell) => `<${cell}`.replace(/<[^>]*>/g, '').replace(/\s/g, ' ')),
  );
  return rows.find(([first]) => first?.startsWith(heading));
}

async function example(id, name) {
  const examples = await examplesOf(id);
  return structuredClone(examples.find((each) => each.id === name).design);
}

describe.each(GAMES.map(({ id }) => id))('the %s sheet', (id) => {
  test('has the author and notes, as text', async () => {
    const { design } = (await examplesOf(id))[0];
    const sheet = await printed(id, { ...design, author: 'A & B', notes: 'Keep <b>moving.' });
    expect(sheet).toContain('by A &amp; B');
    expect(sheet).toContain('Keep &lt;b&gt;moving.');
  });

  test('shows the loss of anything that a fight can take', async () => {
    const { rules } = await loadRuleSet(ruleSetId(id));
    for (const { design } of await examplesOf(id)) {
      const fresh = rules.damage(newFight(rules, [{ game: id, design }]).machines[0]);
      // The drawing is left out, so that only boxes and words count.
      const sheetWith = async (damage) =>
        (await printed(id, design, damage)).replace(/<svg.*?<\/svg>/gs, '');
      const before = await sheetWith(fresh);
      for (const [part, { left, full }] of Object.entries(fresh)) {
        if (left === 0) continue;
        const after = await sheetWith({ ...fresh, [part]: { left: left - 1, full } });
        expect(after === before, `${design.name}: ${part}`).toBe(false);
      }
    }
  }, 30_000);
});

describe('the roll to hit', () => {
  test('counts each firer’s skill, and a cyberlink only for its own weapon', async () => {
    const strider = await example('walker', 'easy-strider');
    for (const member of strider.crew) member.gunnerSkill = member.role === 'gunner' ? 1 : 2;
    const sheet = await printed('walker', strider);
    expect(rowOf(sheet, 'Vulcan').slice(2, 4)).toEqual(['6', '2']);
    expect(rowOf(sheet, '2 × Heavy Rocket').slice(2, 4)).toEqual(['9', '7']);
  });

  test('is given for each of two firers who differ', async () => {
    const car = await example('car', 'toll-keeper');
    car.crew.push({ ...car.crew[0], key: 99, role: 'gunner', options: [], gunnerSkill: 3 });
    expect(rowOf(await printed('car', car), 'Rocket Launcher')[3]).toBe('gunner 5, driver 7');
  });

  test('of a Gear adds Perception, Fire Control and accuracy', async () => {
    const grizzly = { ...(await example('gear', 'grizzly')), fireControl: 2 };
    expect(rowOf(await printed('gear', grizzly), 'Heavy Guided Mortar')[2]).toBe('2 dice +2');
  });
});

describe('a wheeled vehicle’s sheet', () => {
  test.each([
    ['car', 'With two wheels gone it can no longer be driven'],
    ['cycle', 'take the wheel too, it can no longer be driven'],
    ['trike', 'take the wheel too, it can no longer be driven'],
  ])('has a %s’s own rule for a lost wheel', async (id, rule) => {
    const sheet = await printed(id, (await loadGame(id)).blank);
    expect(sheet).toContain(rule);
    expect(sheet.includes('Inside, front to back')).toBe(id !== 'cycle');
  });

  test('says that its armour is sloped', async () => {
    const car = await example('car', 'toll-keeper');
    expect(await printed('car', { ...car, sloped: false })).not.toContain('sloped');
    expect(await printed('car', { ...car, sloped: true })).toContain('Armour, sloped');
  });

  test.each([
    ['cycle', 'Body', ['−2', '−3', '−3']],
    ['cycle', 'Rider', ['−5', '–', '–']],
    ['trike', 'Top', ['−3', '−3', '–']],
    ['car', 'Tyre', ['−3', '−4', '−4']],
  ])('tells the referee how hard a %s’s %s is to hit', async (id, part, modifiers) => {
    const { blank, derive, loadSheet } = await loadGame(id);
    const { Sheet } = (await loadSheet()).extra;
    const page = renderToStaticMarkup(<Sheet design={blank} derived={derive(blank)} link="#" />);
    expect(rowOf(page.slice(page.indexOf('Targeting this')), part).slice(1)).toEqual(modifiers);
  });
});
