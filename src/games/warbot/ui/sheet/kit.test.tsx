import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { newFight } from '@/core/fight/roster';
import { splinterRules as rules } from '../../rules/play/rules';
import { freshBot } from '../../rules/play/state';
import { bandOf, botOf } from '../../rules/testing/bots';
import { deriveWarband } from '../../rules/warband';
import { warbandSheet } from './kit';

// Places 0 to 10 are the copies of the first card, and 11 is alone on the second.
const design = bandOf([
  [11, botOf('medium', ['rifle'])],
  [1, botOf('light')],
]);

/** The drawings of each bot's card, each as its caption and the parts that are in dashes. */
function drawingsWith(left) {
  const [machine] = newFight(rules, [{ game: 'warband', design }]).machines;
  for (const place in left) machine.state.bots[place] = { ...freshBot(), left: left[place] };
  const props = { design, derived: deriveWarband(design), damage: rules.damage(machine) };
  const [, , ...cards] = renderToStaticMarkup(<warbandSheet.Sheet {...props} link="#" />).split(
    '<article',
  );
  const found = (markup, pattern) => [...markup.matchAll(pattern)].map(([, match]) => match);
  return cards.map((card) =>
    card
      .split('<svg')
      .slice(1)
      .map((drawing) => [
        ...found(drawing, /<figcaption>(.*?)</g),
        ...new Set(found(drawing, /data-part="([^"]*)" data-lost/g)),
      ]),
  );
}

test('a card for one bot of a warband draws what that bot has lost', () => {
  expect(drawingsWith({ 11: { legs: 0 } })).toEqual([[[]], [['wounds.legs']]]);
});

test('a card for several draws each copy that has lost a part', () => {
  expect(drawingsWith({ 0: { legs: 1 }, 1: { 'right-arm': 0 }, 10: { legs: 0 } })).toEqual([
    [[], ['No. 2', 'wounds.right-arm', 'weapons.1'], ['No. 11', 'wounds.legs']],
    [[]],
  ]);
});
