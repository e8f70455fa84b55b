import { counted, dollars, mph, signed } from '@/core/format';
import type { Goals } from '../fit-armour';
import { armourPoints } from '../ledger/armour';
import { acceleration, topSpeed } from '../performance';
import type { Vehicle } from '../schema';
import type { Build } from './builds';
import type { Tuning } from './frontier';

/** What a tuning would change, a phrase each. */
export function changes(present: Vehicle, { build, points }: Tuning): string[] {
  const { design, body, newBody } = build;
  const { accessoryRow, plantRow } = body;
  const fittings = ({ plant, tank, accessories }: Vehicle) => [
    ...plant.options.map((id) => accessoryRow(id).name),
    ...accessories.map(({ part }) => accessoryRow(part).name),
    ...(tank ? [`${tank.gallons}-gallon tank`] : []),
  ];
  const [before, after] = [fittings(present), fittings(design)];
  const more = points - armourPoints(present.armour);
  return [
    newBody !== undefined && newBody,
    design.plant.part !== present.plant.part && plantRow(design.plant.part).name.toLowerCase(),
    ...after.map((name) => !before.includes(name) && `add ${name.toLowerCase()}`),
    ...before.map((name) => !after.includes(name) && `drop ${name.toLowerCase()}`),
    more !== 0 && `${signed(more)} armour`,
  ].filter((change) => change !== false);
}

function whyNoneIsLegal(builds: readonly Build[]): string {
  const nearest = builds
    .toSorted((a, b) => b.spareSpaces - a.spareSpaces)
    .reduce((best, next) => (next.faults().length < best.faults().length ? next : best));
  const { field, noun } = nearest.body;
  const faults = nearest.faults();
  const reason =
    faults.length > 0
      ? `The nearest still has ${counted(faults.length, 'error')}. ${faults.join(' ')}`
      : 'It is too heavy even with no armour.';
  return `No ${field} and plant make this ${noun} legal. ${reason}`;
}

/** A build that has paid for the least armour it may have. */
function barest(build: Build): Build {
  const { cost = 0, weight = Infinity } = build.armourPrices[build.leastPoints] ?? {};
  const fits = build.fits && weight <= build.spareLoad;
  return { ...build, cost: build.cost + cost, weight: build.weight + weight, fits };
}

/** Why no tuning meets the goals. Armour only adds cost and weight, so the barest builds decide it. */
export function bindingLimit(builds: readonly Build[], goals: Goals): string {
  const speedOf = ({ drive, weight }: Build) => topSpeed(drive, weight);
  const firstLegal = (some: Build[]) => some.find((build) => build.faults().length === 0);
  const moving = builds.map(barest).filter((build) => build.fits && speedOf(build) > 0);
  const quick = moving.filter(
    ({ drive, weight }) => acceleration(drive, weight) >= (goals.acceleration ?? 0),
  );
  const fast = quick.filter((build) => speedOf(build) >= (goals.topSpeed ?? 0));
  const bare = builds[0]?.leastPoints
    ? 'with the least armour that its parts need'
    : 'with no armour';

  const cheapest = firstLegal(fast.sort((a, b) => a.cost - b.cost));
  if (cheapest)
    return `The budget is the limit: the cheapest design with that speed and acceleration costs ${dollars(cheapest.cost)}, ${bare}.`;
  const fastest = firstLegal(quick.sort((a, b) => speedOf(b) - speedOf(a)));
  if (fastest)
    return `Top speed is the limit: the fastest legal design does ${mph(speedOf(fastest))}, ${bare}.`;
  if (firstLegal(moving))
    return `Acceleration is the limit: no plant that fits gives ${mph(goals.acceleration ?? 0)}, even ${bare}.`;
  return whyNoneIsLegal(builds);
}
