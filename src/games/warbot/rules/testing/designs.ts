import fc from 'fast-check';
import { idOf, oneOf, upTo, withKeys } from '@/core/testing/arbitraries';
import { names } from '@/core/testing/names';
import { ADD_ONS, WEAPONS } from '../catalogue';
import { addAddOn } from '../edits';
import { CHASSIS_IDS, warbandSchema, warbotSchema } from '../schema';

const maybe = <Item>(item: fc.Arbitrary<Item>) => fc.option(item, { nil: undefined, freq: 3 });
const mostly = (usual: fc.Arbitrary<unknown>, rare: fc.Arbitrary<unknown>) =>
  fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: rare, weight: 1 });

const slot = oneOf(['right-arm', 'left-arm', 'mount-1', 'mount-2', 'mount-3'] as const);

const weapon = fc.record({
  part: mostly(
    idOf(WEAPONS),
    fc.record({
      name: names,
      kind: oneOf(['close', 'ranged']),
      inches: oneOf([0, 1, 18]),
      attacks: upTo(5, 1),
      power: upTo(9),
      hands: upTo(2),
      keywords: names,
      cost: oneOf([0, 1, 12, 1500]),
    }),
  ),
  slots: fc.array(slot, { maxLength: 2 }),
});

const addOn = fc.record({
  part: mostly(
    oneOf([...ADD_ONS.map(({ id }) => id), 'dam', 'mounting-point']),
    fc.record({ name: names, effect: names, cost: upTo(20) }),
  ),
  count: oneOf([1, 1, 1, 2, 3]),
  location: fc.oneof(oneOf(['head', 'body', 'legs'] as const), slot),
});

const warbot = fc
  .record({
    name: names,
    chassis: oneOf(CHASSIS_IDS),
    weapons: fc.array(weapon, { maxLength: 5 }),
    addOns: fc.array(addOn, { maxLength: 7 }),
  })
  .map(({ weapons, addOns, ...rest }) => {
    const bot = warbotSchema.parse({ ...rest, weapons: withKeys(weapons) });
    for (const { part, count, location } of addOns) {
      addAddOn(bot, part, count, part === 'dam' ? location : undefined);
    }
    return warbotSchema.parse(bot);
  });

const warband = fc
  .record({
    name: names,
    limit: maybe(upTo(2000, 1)),
    technologist: maybe(fc.record({ cost: maybe(upTo(30)) })),
    entries: fc.array(fc.record({ count: upTo(4, 1), bot: warbot }), { maxLength: 4 }),
  })
  .map((band) => warbandSchema.parse({ ...band, entries: withKeys(band.entries) }));

export const designs = { warbot, warband };
