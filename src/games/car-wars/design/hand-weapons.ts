import handAmmo from '@data/car-wars/hand-ammo.json';
import handOptions from '@data/car-wars/hand-options.json';
import { counted, joined, multiple } from '@/core/format';
import { nearest, sumBy } from '@/core/numbers';
import type { Price } from './body';
import { gearRow, GRENADES, HAND_GEAR, lookup, ZERO_FIGURES, optionRow } from './catalogue';
import type { GearRow, HandAmmoRow, HandOptionRow } from './rows';
import type { Gear } from './schema';

const idsOf = (rows: GearRow[]) => rows.map(({ id }) => id);
const LAUNCHERS = HAND_GEAR.filter(({ id }) => id.endsWith('grenade-launcher'));
export const FUSE = 'impact-fuse';

export const HAND_AMMO: HandAmmoRow[] = [
  ...(handAmmo as HandAmmoRow[]),
  // The first is what a launcher comes with.
  ...GRENADES.slice(1).map((row) => ({ ...row, weapons: idsOf(LAUNCHERS) })),
];
export const HAND_OPTIONS: HandOptionRow[] = [
  ...(handOptions as HandOptionRow[]),
  {
    ...optionRow(FUSE),
    grenadeEquivalents: 0,
    weapons: idsOf([...LAUNCHERS, ...HAND_GEAR.filter(({ category }) => category === 'grenade')]),
  },
];

export const handAmmoRow = lookup(HAND_AMMO, { cost: 0, weapons: [] });
const handOptionRow = lookup(HAND_OPTIONS, { ...ZERO_FIGURES, grenadeEquivalents: 0, weapons: [] });

/** The rounds or options that suit a piece of gear. */
export function suiting<Row extends { weapons: string[] }>(rows: Row[], { part }: Gear): Row[] {
  return rows.filter(({ weapons }) => weapons.some((id) => id === part));
}

export function fittedTo({ options = {} }: Gear): { row: HandOptionRow; count: number }[] {
  return Object.entries(options)
    .sort()
    .map(([id, count]) => ({ row: handOptionRow(id), count }));
}

/** A clip's loads come on top of the weapon's own. */
export function handCapacity(gear: Gear): number {
  const loads = sumBy(fittedTo(gear), ({ row, count }) => count * (row.loads ?? 0));
  return (gearRow(gear.part).shots ?? 0) * (1 + loads);
}

export function handLoad(gear: Gear): NonNullable<Gear['ammo']> {
  return gear.ammo ?? [{ shots: handCapacity(gear) }];
}

export function handShots(gear: Gear): number {
  return sumBy(handLoad(gear), ({ shots }) => shots);
}

/** For one, with its options and its load. */
export function gearPrice(gear: Gear): Price {
  const { cost, weight, costPerShot = 0, weightPerShot = 0, category } = gearRow(gear.part);
  const shots = handShots(gear);
  const grenades = category === 'grenade' ? 1 : shots;
  const options = fittedTo(gear);
  const optionCost = sumBy(
    options,
    ({ row, count }) => row.cost * (row.id === FUSE ? grenades : count),
  );
  const share = ({ weightPct = 0 }: HandOptionRow) => nearest((weight * weightPct) / 100);
  const optionWeight = sumBy(options, ({ row, count }) => count * (row.weight + share(row)));
  const shotCost = (part?: string) => (part ? handAmmoRow(part).cost : costPerShot);
  const loadCost = sumBy(handLoad(gear), (line) => line.shots * shotCost(line.part));
  return {
    cost: cost + optionCost + loadCost,
    weight: weight + shots * weightPerShot + optionWeight,
  };
}

/** "30 shots", "8 shots hollow-point", "extended clip". */
export function gearDetails(gear: Gear): string[] {
  return [
    ...handLoad(gear).flatMap(({ part, shots }) =>
      shots || gear.ammo
        ? joined(' ', [counted(shots, 'shot'), part && handAmmoRow(part).name.toLowerCase()])
        : [],
    ),
    ...fittedTo(gear).map(({ row, count }) => multiple(count, row.name.toLowerCase())),
  ];
}

/** Fits so many of an option to a draft. A weapon that was full stays full. */
export function setHandOption(gear: Gear, id: string, count: number): void {
  const [last, before] = [gear.ammo?.at(-1), handCapacity(gear)];
  const wasFull = handShots(gear) === before;
  const options = Object.entries({ ...gear.options, [id]: count }).filter(([, each]) => each > 0);
  gear.options = options[0] && Object.fromEntries(options);
  if (last && wasFull) last.shots = Math.max(0, last.shots + handCapacity(gear) - before);
}
