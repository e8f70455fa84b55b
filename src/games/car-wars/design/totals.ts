import { capitalised, dollars, figure, joined, mph, pounds, signed, yesOrNo } from '@/core/format';
import type { Total } from '@/core/game';
import { columnWorking, type WorkingLine } from '@/core/ledger';
import { sumBy } from '@/core/numbers';
import { weightOn, type HullFigures, type VehicleFigures } from './derive';
import {
  heaviestForAcceleration,
  heaviestForSpeed,
  powerBonus,
  unroundedSpeed,
} from './performance';
import { isPowered, type Powered, type Vehicle } from './schema';

/** Those that do not hold may be left in the list as `undefined` or `false`. */
type Conditions = (string | false | undefined)[];

/** What a kind of vehicle adds to the totals. */
export interface Particulars {
  /** How the plant's own power factors come about, where a table does not simply list them. */
  plantRating?: string;
  hcWorking?: () => WorkingLine[];
  /** The figures that hold only some of the time: "4 above 60 mph". */
  conditions?: Partial<Record<'topSpeed' | 'acceleration' | 'hc', Conditions>>;
}

function powerWorking({ plant }: Powered, figures: VehicleFigures, rating?: string): WorkingLine {
  const { body, powerFactors } = figures;
  const bonus = powerBonus(body, plant);
  const listed = figure(body.plantRow(plant.part).powerFactors);
  const sum = bonus ? `${rating ? `(${rating})` : listed} ${signed(bonus)}%` : rating;
  return {
    label: joined(': ', ['Power factors', sum]),
    value: figure(powerFactors),
    field: 'plant',
  };
}

function speedWorking({ drive, weight, topSpeed, acceleration }: VehicleFigures): WorkingLine[] {
  const { speedFactor, speedPct, speedLoss } = drive;
  const power = figure(drive.powerFactors);
  const formula = `${speedFactor} × ${power} ÷ (${power} + ${pounds(weight)})`;
  const rounding = joined(', less ', [
    'Rounded down to a multiple of 2.5',
    speedLoss > 0 && mph(speedLoss),
  ]);
  return [
    {
      label: joined(' ', [formula, speedPct !== 0 && `${signed(speedPct)}%`]),
      value: mph(unroundedSpeed(drive, weight)),
    },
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

/** A column's lines. Where there are several hulls, each is followed by its own sum and limit. */
function hullsWorking(
  { hulls }: VehicleFigures,
  column: 'cost' | 'weight' | 'spaces',
  format: (amount: number) => string,
  limitOf?: (hull: HullFigures) => number,
): WorkingLine[] {
  return hulls.flatMap((hull) => {
    const lines = columnWorking(hull.ledger, column, format);
    const most = limitOf?.(hull) ?? Infinity;
    const value = joined(' of ', [format(hull[column]), most < Infinity && format(most)]);
    const label = `${capitalised(hull.body.noun)} in all`;
    return hulls.length > 1 ? [...lines, { label, value }] : lines;
  });
}

/** The most that all the hulls may weigh. */
function wholeLoad({ body, hulls }: VehicleFigures): number {
  return body.bearsAll ? body.load : sumBy(hulls, (hull) => hull.body.load);
}

export function vehicleTotals(
  vehicle: Vehicle,
  figures: VehicleFigures,
  own: Particulars,
): Total[] {
  const { hulls, body, cost, weight, spaces } = figures;
  const loadOf = (hull: HullFigures) => (hull.body.bearsAll ? Infinity : hull.body.load);
  const roomOf = (hull: HullFigures) => hull.body.spaces;
  const limit = (value = Infinity, format = figure) =>
    value < Infinity ? { value, text: format(value) } : undefined;
  return [
    {
      label: 'Cost',
      value: cost,
      text: dollars(cost),
      headline: dollars(cost),
      limit: limit(vehicle.budget, dollars),
      working: () => hullsWorking(figures, 'cost', dollars),
    },
    {
      label: 'Weight',
      value: weight,
      text: pounds(weight),
      headline: pounds(weight),
      limit: limit(wholeLoad(figures)),
      working: () => hullsWorking(figures, 'weight', pounds, loadOf),
    },
    {
      label: 'Spaces',
      value: spaces,
      text: figure(spaces),
      limit: limit(sumBy(hulls, roomOf)),
      remark:
        body.cargoSpaces > 0
          ? `cargo ${figure(hulls[0].stowed)} of ${body.cargoSpaces}`
          : undefined,
      working: () => hullsWorking(figures, 'spaces', figure, roomOf),
    },
    ...(isPowered(vehicle) ? performance(vehicle, figures, own) : []),
  ];
}

function performance(vehicle: Powered, figures: VehicleFigures, own: Particulars): Total[] {
  const { topSpeed, acceleration, hc } = figures;
  const remark = (conditions: Conditions = []) => joined(', ', conditions) || undefined;
  const power = () => powerWorking(vehicle, figures, own.plantRating);
  return [
    {
      label: 'Top speed',
      value: topSpeed,
      text: mph(topSpeed),
      headline: mph(topSpeed),
      remark: remark(own.conditions?.topSpeed),
      working: () => [power(), ...speedWorking(figures)],
    },
    {
      label: 'Acceleration',
      value: acceleration,
      text: mph(acceleration),
      remark: remark(own.conditions?.acceleration),
      working: () => [power(), ...accelerationWorking(figures)],
    },
    {
      label: 'HC',
      value: hc,
      text: figure(hc),
      remark: remark(own.conditions?.hc),
      working: own.hcWorking ?? (() => []),
    },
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
