import { expect, test } from 'vitest';
import { partName } from '@/games/car-wars/fight/damage/hits';
import { armed, car, cycle, EASY, LONG, trike } from '@/games/car-wars/fight/testing/bout';
import { randomPlay } from '@/games/car-wars/fight/testing/random-play';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { tappedPlace } from './hit-form';

const WITH_SIDECAR = randomPlay.entrants.find(({ design }) => design.sidecar).design;
const gunAtBack = car(armed({ part: 'machine-gun', place: 'back' }));

test.each([
  ['left side from left', EASY, { field: 'armour.plastic.left' }],
  ['right leg from front', EASY, { field: 'armour.metal.rightLeg' }],
  ['front from front', EASY, { field: 'frame' }],
  ['top cupola from front', EASY, { field: `mount.${EASY.mounts[0].key}` }],
  ['front sponson from front', LONG, { field: `weapon.${LONG.weapons[0].key}` }],
  ['back from back', gunAtBack, { field: 'weapon.2' }],
  ['front from front', car(), { field: 'crew' }],
  ['back right tyre from back', car(), { field: 'wheels.back', mark: 'wheel.back-right' }],
  ['rider from left', cycle(), { field: 'crew' }],
  ['top from front', trike(), { field: 'armour.plastic.top' }],
  ['sidecar from right', WITH_SIDECAR, { field: 'sidecar.armour.plastic.right' }],
])('a tap hits the %s', (expected, design, tap) => {
  const anatomy = anatomyOf(design);
  const { side, part } = tappedPlace(anatomy, tap, 'front');
  const mark = anatomy.targetParts.find(({ id }) => id === part);
  expect(`${partName(mark, side)} from ${side}`).toBe(expected);
});
