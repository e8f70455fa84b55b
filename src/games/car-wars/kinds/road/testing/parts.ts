import fc from 'fast-check';
import { idOf, oneOf, upTo } from '@/core/testing/arbitraries';
import { names } from '@/core/testing/names';
import { ARMOUR_TYPES } from '@/games/car-wars/design/catalogue';
import { few, partOf, rarely, someIds } from '@/games/car-wars/design/testing/parts';
import { TYRE_OPTIONS, TYRES } from '../catalogue';

export const seldom = oneOf([false, false, false, true]);
const tyre = {
  part: partOf(TYRES, { name: names, cost: upTo(900), weight: upTo(120), dp: upTo(20) }),
  options: fc.oneof(fc.constant([]), someIds(TYRE_OPTIONS)),
};
const wheelArmour = rarely(fc.record({ points: upTo(11, 1), type: rarely(idOf(ARMOUR_TYPES)) }));
export const axle = fc.record({
  ...tyre,
  outer: rarely(fc.record(tyre)),
  guards: wheelArmour,
  hubs: wheelArmour,
});

const customBody = fc.record({
  name: names,
  cost: upTo(30_000),
  weight: upTo(5000),
  spaces: upTo(60),
  load: rarely(upTo(20_000)),
  armourCost: oneOf([9, 12.5, 40]),
  armourWeight: oneOf([4.5, 18]),
});

export const bodywork = {
  customBody: rarely(rarely(customBody)),
  carbonFrame: seldom,
  streamlined: seldom,
  sloped: seldom,
};

/** The fields that every vehicle on tyres has. */
export const road = {
  ...bodywork,
  weighGear: seldom,
  wheels: fc.record({ front: axle, back: axle }),
  spares: rarely(few(fc.record({ ...tyre, count: upTo(2, 1) }), 2)),
};
