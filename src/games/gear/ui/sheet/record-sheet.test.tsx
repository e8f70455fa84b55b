import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { derive } from '../../rules/derive';
import { gearFightRules as rules } from '../../rules/play/rules';
import { ABSORBERS } from '../../rules/terms';
import { inPlay } from '../../rules/testing/play';
import { RecordSheet } from './record-sheet';

function afterLosing(count) {
  const gear = inPlay(
    { perks: [...ABSORBERS, 'backup-sensors'] },
    { spent: ABSORBERS.slice(0, count) },
  );
  const { design } = gear;
  return renderToStaticMarkup(
    <RecordSheet design={design} derived={derive(design)} link="#" damage={rules.damage(gear)} />,
  ).replace(/<[^>]*>/g, '');
}

test('a sheet printed in a fight absorbs with only the perks that are left', () => {
  expect(afterLosing(0)).toContain('absorbs 3 hits in 6');
  expect(afterLosing(2)).toMatch(
    /backup roll: 1 or less.*Fire Control\. Lost\..*absorbs 1 hit in 6/,
  );
  expect(afterLosing(2)).not.toContain('absorbs 3');
  expect(afterLosing(3)).toContain('Of no use');
  expect(afterLosing(3)).not.toContain('backup roll');
});
