import { armourPrice } from '@/games/car-wars/design/armour';
import { madeOnce, type Body, type Pattern } from '@/games/car-wars/design/body';
import { hullFigures, vehicleFigures, type VehicleFigures } from '@/games/car-wars/design/derive';
import { accessoryAmounts, BODY_WEIGHT, times } from '@/games/car-wars/design/ledger';
import { powerFactorsOf, type Drive } from '@/games/car-wars/design/performance';
import { thirdOf } from '@/games/car-wars/design/room';
import { FACINGS } from '@/games/car-wars/design/terms';
import { accessoryRow, frameRow, takesMount, walkerCatalogue, type Frame } from './catalogue';
import { LOCATIONS, type Walker } from './schema';

type Choices = Pick<Walker, 'frame' | 'gearAllowance'>;

const TORSO_SHARES = { front: 6, back: 3, left: 5, right: 5, top: 3, underbody: 3 };
const LEGS_FIRST: Pattern = {
  id: 'legs-first',
  name: 'Legs first',
  share: ({ apart, facing }) => (apart ? 10 : TORSO_SHARES[facing]),
};

export function walkerBody({ frame, gearAllowance }: Choices): Body {
  return bodyFor({ frame, gearAllowance });
}

const bodyFor = madeOnce(({ frame: id, gearAllowance }: Choices): Body => {
  const frame = frameRow(id);
  const { cost, weight } = frame;
  return {
    noun: 'walker',
    name: `${frame.id} frame`,
    field: 'frame',
    lines: [{ name: `${frame.name} frame`, field: 'frame', amounts: { cost, weight } }],
    load: frame.load,
    spaces: frame.spaces,
    cargoSpaces: 0,
    sideLimit: thirdOf(frame.spaces),
    locations: LOCATIONS,
    armourCost: frame.armourCost,
    armourWeight: frame.armourWeight,
    armourPrice: (armour) => armourPrice(frame, armour),
    patterns: [LEGS_FIRST],
    platingSpace: 1,
    places: FACINGS,
    mountPositions: (mount) => (takesMount(mount) ? mount.positions : []),
    largestMount: () => frame.largestMount,
    pairsMounts: false,
    counter: { length: frame.counter, width: frame.counter },
    sidesBearForward: false,
    dischargersPerSide: 2,
    skill: { name: 'Walker', field: 'walkerSkill', rare: true },
    pillions: 0,
    passengerSpaces: 1,
    personWeight: (gear) => BODY_WEIGHT + Math.max(gear, gearAllowance),
    accessoryAmounts: ({ part, count, model }) =>
      times(count, accessoryAmounts(frame, accessoryRow(part), model)),
    usualGallons: 15,
    optionCount: () => 1,
    ...walkerCatalogue,
  };
});

export interface WalkerFigures extends VehicleFigures {
  frame: Frame;
}

const STEPS = [
  { mph: 10, pounds: 1 },
  { mph: 5, pounds: 2 },
];

export function walkerDrive(powerFactors: number): Drive {
  return { powerFactors, speedFactor: 150, speedPct: 0, speedLoss: 0, steps: STEPS };
}

export function derive(walker: Walker): WalkerFigures {
  const [frame, body] = [frameRow(walker.frame), walkerBody(walker)];
  const drive = walkerDrive(powerFactorsOf(body, walker.plant));
  return { ...vehicleFigures([hullFigures('main', walker, body)], drive), frame, hc: frame.hc };
}
