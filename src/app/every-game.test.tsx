import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { faultIn } from '@/core/fight/history';
import { newFight } from '@/core/fight/roster';
import { errorsIn } from '@/core/findings';
import { designText } from '@/core/notation/design-text';
import { writeName } from '@/core/notation/names';
import { entryOf } from '@/garage/designs';
import { admit } from '@/garage/format';
import { linkCode, readLinkCode } from '@/garage/link';
import { loadRuleSet, ruleSetId } from './play/rule-sets';
import { fightProps, machineProps } from './play/use-referee';
import { comparisonRows } from './compare/comparison';
import { loadGame } from './games';
import { findDesigns } from './import/find-designs';
import { GAMES_UNDER_TEST } from './testing/games';
import { nearTwins } from './testing/near-twins';

const NONSENSE = /NaN|undefined|Infinity|\[object/;
const escaped = (text: string) => renderToStaticMarkup(<>{text}</>);
const missingFrom = (ledger, lines) =>
  lines.filter(
    ({ name, field }) => !ledger.some((line) => line.name === name && line.field === field),
  );

describe.each(GAMES_UNDER_TEST)('$id', ({ game, designs }) => {
  const known = [game.blank, ...game.examples.map(({ design }) => design)];
  const always = (property, numRuns = 100) =>
    fc.assert(
      fc.asyncProperty(designs, async (design) => void (await property(design))),
      {
        numRuns,
        examples: known.map((design) => [design]),
      },
    );
  const labels = game.totals(game.blank, game.derive(game.blank)).map(({ label }) => label);
  const textOf = (design) => game.statBlock(design, game.derive(design));
  // Keys, and so fields, are not in the text.
  const ledgerOf = (design) => game.derive(design).ledger.map((line) => ({ ...line, field: '' }));

  test('the examples are legal', () => {
    for (const { design } of game.examples) {
      expect(
        game.check(design, game.derive(design)).filter(({ severity }) => severity === 'error'),
      ).toEqual([]);
    }
  });

  test('any design survives storage', () =>
    always(async (design) => {
      const opened = await admit(JSON.parse(JSON.stringify(entryOf({ game, design }))), loadGame);
      expect([opened.game.id, opened.design]).toEqual([game.id, design]);
    }));

  test('any design survives a link', () =>
    always(async (design) => {
      const linked = await readLinkCode(linkCode({ game, design }), loadGame);
      expect([linked.game.id, linked.design]).toEqual([game.id, design]);
    }));

  test('a cure removes its finding, brings no new error, and leaves a design that can be saved', () =>
    always((design) => {
      const findingsOf = (each) => game.check(each, game.derive(each));
      const named = (findings) => findings.map(({ rule, field }) => `${rule} at ${field}`);
      const before = findingsOf(design);
      const errors = named(errorsIn(before));
      for (const { rule, field, cure } of before) {
        if (!cure) continue;
        const after = findingsOf(game.schema.parse(cure.apply(design)));
        const brought = named(errorsIn(after)).filter((each) => !errors.includes(each));
        expect(named(after), cure.label).not.toContain(`${rule} at ${field}`);
        expect(brought, cure.label).toEqual([]);
      }
    }));

  test('a cure changes only what it names', () =>
    always((design) => {
      const before = game.derive(design);
      for (const { field, message, cure } of game.check(design, before)) {
        if (!cure) continue;
        const after = game.derive(cure.apply(design)).ledger;
        const said = `${message} ${cure.label}`.toLowerCase();
        // A removed part takes with it its fittings, its twin, its links and what it carried.
        const part = field.replace(/\.ammo$/, '');
        const goesWithIt = (at) =>
          /^(Remove|Take|Keep|Unload|Load only|Copy)/.test(cure.label) &&
          (at.startsWith(part) || /link|cargo/.test(at) || /both|Copy/.test(cure.label));
        const unnamed = missingFrom(after, before.ledger).filter(
          (line) =>
            !said.includes(line.name.toLowerCase()) &&
            !goesWithIt(line.field) &&
            !(line.field.endsWith('armour') && cure.label.includes('armour')),
        );
        // One line may give way to another, as a frame does to a larger one.
        expect(unnamed.slice(missingFrom(before.ledger, after).length), said).toEqual([]);
      }
    }, 40));

  // The stat block holds every choice that has an effect, and no other.
  test('designs that differ in more than name differ in some row of Compare', () =>
    fc.assert(
      fc.property(nearTwins(game, designs), ([design, twins]) => {
        const machines = [design, ...twins].map((each) => ({ game, design: each }));
        const rows = [...comparisonRows(machines).values()].flat();
        const text = textOf(design);
        for (const [index, twin] of twins.entries()) {
          const shown = rows.some(({ differs, texts }) => differs && texts[index + 1] !== texts[0]);
          if (!shown) expect(textOf(twin)).toBe(text);
        }
      }),
      { numRuns: 25, endOnFailure: true },
    ));

  test('the totals, findings, form and drawing never show nonsense', () =>
    always((design) => {
      const derived = game.derive(design);
      const totals = game.totals(design, derived);
      const shown = [
        totals.map((total) => [total.text, total.working()]),
        game.headroom(design, derived),
        game.check(design, derived).map(({ message }) => message),
        game.facts(design, derived),
        renderToStaticMarkup(<game.Drawing design={design} derived={derived} />),
        renderToStaticMarkup(<game.Form design={design} derived={derived} edit={() => {}} />),
      ];
      // The tiles stay put as the design changes.
      expect(totals.map(({ label }) => label)).toEqual(labels);
      expect(JSON.stringify(shown)).not.toMatch(NONSENSE);
      expect(textOf(design).startsWith(writeName(design.name))).toBe(true);
    }, 30));

  test.each(['plain', 'markdown', 'bbcode'])(
    'export as %s, then import, gives the same ledger and text',
    (style) =>
      always(async (design) => {
        const { blocks, leftOut } = await findDesigns(designText({ game, design }, style));
        expect({ blocks, leftOut }).toMatchObject({
          blocks: [{ game: { id: game.id }, reading: { unknown: [] } }],
          leftOut: [],
        });
        const { design: read, audit } = blocks[0].reading;
        expect(game.schema.parse(read).name).toBe(design.name);
        expect(textOf(read)).toBe(textOf(design));
        expect(ledgerOf(read)).toEqual(ledgerOf(design));
        expect(audit(read).filter(({ printed, ours }) => printed !== ours)).toEqual([]);
      }),
  );

  test('everything in the ledger is on the record sheet', async () => {
    const { Sheet } = await game.loadSheet();
    await always((design) => {
      const derived = game.derive(design);
      const sheet = renderToStaticMarkup(<Sheet design={design} derived={derived} link="#" />);
      expect(sheet).not.toMatch(NONSENSE);
      for (const { name } of derived.ledger)
        expect(sheet.toLowerCase()).toContain(escaped(name).toLowerCase());
    }, 30);
  });

  test('any design can join a fight', async () => {
    const { kit, rules } = await loadRuleSet(ruleSetId(game.id));
    await always((design) => {
      const entrant = { game: game.id, design };
      const fight = newFight(rules, [entrant, entrant]);
      const [machine] = fight.machines;
      expect(faultIn(rules, JSON.parse(JSON.stringify(fight)))).toBeUndefined();
      const props = machineProps(rules, fightProps(rules, fight), machine, {});
      const parts = [...kit.sections.map(({ Body }) => Body), kit.Clock, kit.Prompt];
      const screen = parts.filter(Boolean).map((Part) => renderToStaticMarkup(<Part {...props} />));
      expect(screen.join() + rules.status(machine, fight) + rules.worth([entrant])).not.toMatch(
        NONSENSE,
      );
    }, 20);
  });
});
