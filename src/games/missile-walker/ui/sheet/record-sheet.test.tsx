import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { derive } from '../../rules/derive';
import { missileWalkerFightRules as rules } from '../../rules/play/rules';
import { after, inPlay } from '../../rules/testing/play';
import { RecordSheet } from './record-sheet';

function printed(walker) {
  const { design } = walker;
  return renderToStaticMarkup(
    <RecordSheet design={design} derived={derive(design)} link="#" damage={rules.damage(walker)} />,
  );
}
const words = (walker) => printed(walker).replace(/<[^>]*>/g, '');

test('a sheet printed in a fight has the tubes as they stand', () => {
  const launched = after(inPlay(), ['launch', { salvo: 1 }]);
  expect(words(launched)).toContain('Spun up: H F F P P E. In the air: H H H F F E.');
  expect(printed(launched).match(/<circle r="8.5"[^>]*marked/g)).toHaveLength(6);
  expect(printed(launched)).toMatch(/Battery 2<\/dt><dd><span data-boxes="6" data-marked="6"/);
});

test('and its power, CIWS and conditions', () => {
  const hurt = inPlay({ reactorsOff: [1], distracted: 1 });
  // With no reactor, three shield layers at 2 each empty capacitors of 30 in 5 turns.
  expect(words(hurt)).toMatch(/Distracted.*Under shields6−65 turnsnever/);
  expect(words(after(hurt, ['knockOut', { part: 'ciws' }]))).not.toContain('1 CIWS');
});
