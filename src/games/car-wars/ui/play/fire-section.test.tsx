import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { FieldForm } from '@/ui/fields/field-form';
import { armed, car } from '@/games/car-wars/fight/testing/bout';
import { mapBout, O, Q } from '@/games/car-wars/fight/testing/on-map';
import { FireSection } from './fire-section';

function shown(...poses: number[][]) {
  const design = car(armed({ part: 'machine-gun' }));
  const { fight, combat, unit, listed } = mapBout(...poses.map((pose) => [design, pose]));
  const actions = { fire: () => listed('fire'), switchAutomatic: () => listed('switchAutomatic') };
  const props = { fight, combat, unit, actions, machine: fight.machines[0], moves: {} };
  return renderToStaticMarkup(
    <FieldForm>
      <FireSection {...props} />
    </FieldForm>,
  );
}

test('on a map, a side is offered only where there is a machine to show one', () => {
  expect(shown(O, Q)).toContain('Side it shows');
  expect(shown(O)).not.toMatch(/Side it shows|undefined/);
});
