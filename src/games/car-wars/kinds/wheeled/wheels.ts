import { ENDS, type End } from '@/games/car-wars/kinds/road/rows';
import type { Wheelset } from '@/games/car-wars/kinds/road/wheels';
import { bodyRow } from './catalogue';
import type { BodyRow } from './rows';
import type { Sidecar, Wheeled } from './schema';

export function isCar({ kind }: BodyRow): boolean {
  return kind === 'car' || kind === 'race-car';
}

export function tyreCount(
  { body, sixWheels }: Pick<Wheeled, 'body' | 'sixWheels'>,
  end: End,
): number {
  const row = bodyRow(body);
  return end === 'front' ? row.frontTyres : row.backTyres + (sixWheels ? 2 : 0);
}

/** Those of the vehicle itself, without its sidecar. */
export function wheelsetsOf(design: Pick<Wheeled, 'body' | 'sixWheels' | 'wheels'>): Wheelset[] {
  const row = bodyRow(design.body);
  return ENDS.map((end) => ({
    id: end,
    axle: design.wheels[end],
    field: `wheels.${end}`,
    tyres: tyreCount(design, end),
    size: !isCar(row) || (row.id === 'dragster' && end === 'front') ? 'cycle' : 'car',
  }));
}

export function sidecarWheelset({ wheel, onLeft }: Sidecar): Wheelset {
  return { id: 'sidecar', axle: wheel, field: 'wheel', tyres: 1, size: 'cycle', onLeft };
}
