import type { Body } from '@/games/car-wars/design/body';
import { accessoryAmounts } from '@/games/car-wars/design/derive';
import { armourPrice } from '@/games/car-wars/design/ledger/armour';
import { BODY_WEIGHT } from '@/games/car-wars/design/ledger/crew';
import { times } from '@/games/car-wars/design/ledger/line';
import { thirdOf } from '@/games/car-wars/design/room';
import { LOCATIONS, SIDES } from '@/games/car-wars/design/terms';
import { accessoryRow, frameRow, takesMount, walkerCatalogue } from './catalogue';
import type { Walker } from './schema';

export function walkerBody(walker: Pick<Walker, 'frame' | 'gearAllowance'>): Body {
  const { gearAllowance } = walker;
  const frame = frameRow(walker.frame);
  return {
    noun: 'walker',
    name: `${frame.id} frame`,
    field: 'frame',
    load: frame.load,
    spaces: frame.spaces,
    cargoSpaces: 0,
    sideLimit: thirdOf(frame.spaces),
    legDp: frame.legDp,
    locations: LOCATIONS,
    armourCost: frame.armourCost,
    armourWeight: frame.armourWeight,
    armourPrice: (armour) => armourPrice(frame, armour),
    platingSpace: 1,
    places: SIDES,
    mountPositions: (mount) => (takesMount(mount) ? mount.positions : []),
    largestMount: () => frame.largestMount,
    pairsMounts: false,
    sidesBearForward: false,
    dischargersPerSide: 2,
    skill: { name: 'Walker', field: 'walkerSkill' },
    pillions: 0,
    personWeight: (gear) => BODY_WEIGHT + Math.max(gear, gearAllowance),
    accessoryAmounts: ({ part, count }) =>
      times(count, accessoryAmounts(frame, accessoryRow(part))),
    usualGallons: 15,
    optionCount: () => 1,
    ...walkerCatalogue,
  };
}
