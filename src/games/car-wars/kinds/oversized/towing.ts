import { mph, pounds } from '@/core/format';
import { floorTo, toHundredths } from '@/core/numbers';
import type { HullFigures, VehicleFigures } from '@/games/car-wars/design/derive';
import { heaviestForAcceleration, SPEED_STEP, topSpeed } from '@/games/car-wars/design/performance';
import { accessoryRow } from '@/games/car-wars/kinds/road/catalogue';
import { bodyRow } from './catalogue';
import type { Oversized, Tower } from './schema';

/** What Fit armour keeps a semi-trailer to, besides its cargo, while nothing tows it. It is ours. */
export const USUAL_SEMI_TRAILER = 25_000;

type Coupling = 'fifth-wheel' | 'hitch';

/** The heaviest trailer that a vehicle's hitch bears. Nought if it has none. */
function hitchLimit(hulls: readonly HullFigures[]): number {
  const accessories = hulls.flatMap(({ hull }) => hull.accessories);
  return Math.max(0, ...accessories.map(({ part }) => accessoryRow(part).towLimit ?? 0));
}

/** The figures by which any vehicle tows. */
export function towerOf(name: string, { drive, weight, hulls, body }: VehicleFigures): Tower {
  return {
    name,
    weight,
    powerFactors: drive.powerFactors,
    moves: heaviestForAcceleration(drive, 0),
    speedFactor: toHundredths(drive.speedFactor * (1 + drive.speedPct / 100)),
    speedLoss: drive.speedLoss,
    hitch: hitchLimit(hulls),
    fifthWheel: body.noun === 'tractor',
  };
}

/** How a trailer may be coupled, the better way first. A full trailer takes a hitch too (suggested). */
export function couplingsOf({
  body,
  frontTyres,
}: Pick<Oversized, 'body' | 'frontTyres'>): Coupling[] {
  if (bodyRow(body).kind === 'car-trailer') return ['hitch'];
  return frontTyres ? ['fifth-wheel', 'hitch'] : ['fifth-wheel'];
}

export interface Tow {
  /** None if the two cannot be coupled. */
  coupling?: Coupling;
  /** The heaviest trailer that it can tow, and which of its parts sets that. */
  most: number;
  limit: 'hitch' | 'plant';
}

export function towOf(trailer: Pick<Oversized, 'body' | 'frontTyres'>, tower: Tower): Tow {
  const coupling = couplingsOf(trailer).find((each) =>
    each === 'hitch' ? tower.hitch > 0 : tower.fifthWheel,
  );
  const pull = Math.max(0, floorTo(1, tower.moves - tower.weight));
  return coupling === 'hitch' && tower.hitch < pull
    ? { coupling, most: tower.hitch, limit: 'hitch' }
    : { coupling, most: pull, limit: 'plant' };
}

export interface Rig extends Tow {
  tower: Tower;
  weight: number;
  topSpeed: number;
}

/** The two together. Their speed follows from the weight of both (suggested). */
export function rigOf(trailer: Oversized, trailerWeight: number): Rig | undefined {
  const { tower } = trailer;
  if (!tower) return undefined;
  const weight = toHundredths(tower.weight + trailerWeight);
  const drive = { ...tower, speedPct: 0, steps: [{ mph: SPEED_STEP, pounds: Infinity }] };
  return {
    ...towOf(trailer, tower),
    tower,
    weight,
    topSpeed: weight > tower.moves || tower.powerFactors === 0 ? 0 : topSpeed(drive, weight),
  };
}

/** "34,215 lb, 142.5 mph". */
export function rigText(rig: Rig): string {
  return `${pounds(rig.weight)}, ${rig.topSpeed > 0 ? mph(rig.topSpeed) : 'too heavy to move'}`;
}

/** "fifth wheel or hitch". */
export function couplingText(trailer: Oversized): string {
  return couplingsOf(trailer).join(' or ').replace('-', ' ');
}
