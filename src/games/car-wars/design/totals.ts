import { capitalised, dollars, figure, joined, mph, pounds, signed, yesOrNo } from '@/core/format';
import type { Total } from '@/core/game';
import { columnWorking, type WorkingLine } from '@/core/ledger';
import { sumBy } from '@/core/numbers';
import type { Body } from './body';
import { weightOn, type HullFigures, type VehicleFigures } from './derive';
import {
  heaviestForAcceleration,
  heaviestForSpeed,
  powerBonus,
  unroundedSpeed,
} from './performance';
import { isPowered, type Powered, type Vehicle } from './schema';

type Rating = 'topSpeed' | 'acceleration' | 'hc';

/** What a kind of vehicle adds to the totals. */
export interface OwnTotals {
  /** How the plant's own power factors come about, where a table does not simply list them. */
  plantRating?: string;
  /** The most that it may weigh, where that is not its load. */
  heaviest?: number;
  hcWorking?: () => WorkingLine[];
  /** The figures that hold only some of the time: "4 above 60 mph". */
  conditions?: Partial<Record<Rating, (string | false | undefined)[]>>;
}

function powerWorking({ plant }: Powered, figures: VehicleFigures, rating?: string): WorkingLine {
  const { body, powerFactors } = figures;
  const bonus = powerBonus(body, plant);
  const listed = figure(body.plantRow(plant.part).powerFactors);
  const sum = bonus ? `${rating ? `(${rating})` : listed} ${signed(bonus)}%` : rating;
  const label = joined(': ', ['Power factors', sum]);
  return { label, value: figure(powerFactors), field: 'plant' };
}

function speedWorking({ drive, weight, topSpeed, acceleration }: VehicleFigures): WorkingLine[] {
  const { speedFactor, speedPct, speedLoss } = drive;
  const power = figure(drive.powerFactors);
  const formula = `${speedFactor} × ${power} ÷ (${power} + ${pounds(weight)})`;
  const boosted = speedPct ? `${formula} ${signed(speedPct)}%` : formula;
  const rounding = `Rounded down to a multiple of 2.5${speedLoss ? `, less ${mph(speedLoss)}` : ''}`;
  return [
    { label: boosted, value: mph(unroundedSpeed(drive, weight)) },
    { label: acceleration ? rounding : 'Too little power to move at all', value: mph(topSpeed) },
  ];
}

/** By the pounds that one power factor moves. */
const SHARES: Record<number, string> = {
  0.5: 'twice the weight',
  1: 'the weight',
  2: 'half the weight',
  3: 'a third of the weight',
  6: 'a sixth of the weight',
};

function accelerationWorking({ drive, weight, acceleration }: VehicleFigures): WorkingLine[] {
  return drive.steps.map((step) => ({
    label: `${mph(step.mph)} if that reaches ${SHARES[step.pounds]}, ${figure(weight / step.pounds)}`,
    value: yesOrNo(acceleration >= step.mph),
  }));
}

/** The most that all the hulls may weigh. */
function wholeLoad({ body, hulls }: VehicleFigures): number {
  return body.bearsAll ? body.load : sumBy(hulls, (hull) => hull.body.load);
}

/** Where there are several hulls, the working gives each its own sum and limit after its lines. */
function ledgerTotal(
  figures: VehicleFigures,
  column: 'cost' | 'weight' | 'spaces',
  limit = Infinity,
  limitOf?: (body: Body) => number,
): Total {
  const format = { cost: dollars, weight: pounds, spaces: figure }[column];
  const workingOf = (hull: HullFigures) => {
    const lines = columnWorking(hull.ledger, column, format);
    const most = limitOf?.(hull.body) ?? Infinity;
    const value = joined(' of ', [format(hull[column]), most < Infinity && format(most)]);
    const label = `${capitalised(hull.body.noun)} in all`;
    return figures.hulls.length > 1 ? [...lines, { label, value }] : lines;
  };
  const bare = column === 'cost' ? dollars : figure;
  return {
    label: capitalised(column),
    value: figures[column],
    text: format(figures[column]),
    limit: limit < Infinity ? { value: limit, text: bare(limit) } : undefined,
    working: () => figures.hulls.flatMap(workingOf),
  };
}

export function vehicleTotals(vehicle: Vehicle, figures: VehicleFigures, own: OwnTotals): Total[] {
  const { hulls, body, cost, weight, topSpeed } = figures;
  const { heaviest = wholeLoad(figures), hcWorking = () => [] } = own;
  const loadOf = ({ bearsAll, load }: Body) => (bearsAll ? Infinity : load);
  const room = sumBy(hulls, (hull) => hull.body.spaces);
  const cargo = body.cargoSpaces > 0 && `cargo ${figure(hulls[0].stowed)} of ${body.cargoSpaces}`;
  const sums = [
    { ...ledgerTotal(figures, 'cost', vehicle.budget), headline: dollars(cost) },
    { ...ledgerTotal(figures, 'weight', heaviest, loadOf), headline: pounds(weight) },
    { ...ledgerTotal(figures, 'spaces', room, ({ spaces }) => spaces), remark: cargo || undefined },
  ];
  if (!isPowered(vehicle)) return sums;

  const rating = (label: string, of: Rating, format: (value: number) => string) => {
    const remark = joined(', ', own.conditions?.[of] ?? []) || undefined;
    return { label, value: figures[of], text: format(figures[of]), remark };
  };
  const power = () => powerWorking(vehicle, figures, own.plantRating);
  const speed = () => [power(), ...speedWorking(figures)];
  const acceleration = () => [power(), ...accelerationWorking(figures)];
  return [
    ...sums,
    { ...rating('Top speed', 'topSpeed', mph), headline: mph(topSpeed), working: speed },
    { ...rating('Acceleration', 'acceleration', mph), working: acceleration },
    { ...rating('HC', 'hc', figure), working: hcWorking },
  ];
}

function loadLeft(figures: VehicleFigures, hull: HullFigures): string | false {
  const { id, body } = hull;
  const left = body.load - weightOn(figures, hull);
  if (left === Infinity) return false;
  const text = left >= 0 ? `${pounds(left)} of load left` : `${pounds(-left)} over the load`;
  return id === 'main' ? text : `${text} in the ${body.noun}`;
}

export function headroom({ budget, plant }: Vehicle, figures: VehicleFigures): string {
  const { hulls, drive, cost, weight, topSpeed, acceleration } = figures;
  const left = wholeLoad(figures) - weight;
  const beforeSlower = heaviestForSpeed(drive, topSpeed) - weight;
  const beforeSluggish = heaviestForAcceleration(drive, acceleration) - weight;
  return joined('; ', [
    budget !== undefined &&
      (cost <= budget ? `${dollars(budget - cost)} left` : `${dollars(cost - budget)} over budget`),
    ...hulls.map((hull) => loadLeft(figures, hull)),
    plant &&
      (topSpeed > 0 ? `${pounds(beforeSlower)} before top speed drops` : 'too heavy to move'),
    acceleration > (drive.steps.at(-1)?.mph ?? 0) &&
      beforeSluggish < left &&
      `${pounds(beforeSluggish)} before acceleration does`,
  ]);
}
