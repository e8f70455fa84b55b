import { capitalised, joined } from '@/core/format';
import { range, sumBy } from '@/core/numbers';
import { piecePrice } from '@/games/car-wars/design/ledger';
import type { Armour } from '@/games/car-wars/design/schema';
import {
  numbered,
  plateOf,
  type Component,
  type Plate,
} from '@/games/car-wars/fight/anatomy/components';
import type { Hit, TargetPart } from '@/games/car-wars/fight/combat';
import { isDestroyed } from '@/games/car-wars/fight/crew';
import { strikePart, throughPlates, type SizeModifier } from '@/games/car-wars/fight/damage/damage';
import { dropWreckage } from '@/games/car-wars/fight/map/drops';
import { hazard, loseStatus } from '@/games/car-wars/fight/movement/handling';
import { happensOn } from '@/games/car-wars/fight/rolls';
import { leftOf, type State } from '@/games/car-wars/fight/state';
import { WORST_STATUS } from '@/games/car-wars/fight/tables';
import {
  axlesOf,
  fittingType,
  outerOf,
  tyreFigures,
  WHEEL_ARMOUR,
  wheelArmourOf,
  type Wheelset,
} from '../wheels';
import { crashAtOnce } from './crashes';

const TYRE = -3;
const ONE_OF_A_PAIR = 2;
const CORNER_LOST = 6;
const HC_LOST = { tyre: 2, wheel: 3 };

/** A corner of a car, or a wheel that runs alone. */
export interface Wheel {
  id: string;
  /** "front left". */
  where: string;
  set: Wheelset['id'];
  /** A wheel in the middle has none. */
  side?: 'left' | 'right';
  /** The sides from which it can be aimed at. */
  seenFrom: string[];
  /** The outer one first. */
  tyres: Component[];
  /** Its guard, then its hub. */
  guards: Plate[];
}

function sidesShowing({ id, onLeft }: Wheelset, side: Wheel['side']): string[] {
  if (id === 'sidecar') return [onLeft ? 'left' : 'right', 'front', 'back'];
  return side ? [side] : ['left', 'right'];
}

function wheelOf(wheelset: Wheelset, armour: Armour, at: string, side?: Wheel['side']): Wheel {
  const { id: set, axle, tyres, size } = wheelset;
  const key = joined('-', [at, side]);
  const [id, where] = [`wheel.${key}`, joined(' ', [at, side])];
  function tyre(number: number): Component {
    const kind = (number === 1 && outerOf(wheelset)) || axle;
    const { dp, cost } = tyreFigures(kind, size);
    return {
      id: `tyre.${key}.${number}`,
      name: capitalised(`${where} tyre`),
      full: dp,
      price: cost,
      delicate: true,
      kind: 'foot',
      place: id,
      covers: [],
      fireproof: kind.options.includes('fireproofing'),
      halves: kind.part === 'solid' || kind.part === 'plasticore' ? 'spikes' : undefined,
      burnsAlone: true,
    };
  }
  const guards = WHEEL_ARMOUR.filter((kind) => axle[kind].points > 0).map((kind) => {
    const name = capitalised(`${where} ${kind === 'guards' ? 'wheelguard' : 'hub'}`);
    const [points, type] = [axle[kind].points, fittingType(armour, axle[kind].type)];
    const { row, pieces } = wheelArmourOf(wheelset, kind);
    const price = piecePrice(row, type, points).cost * (side ? 1 : pieces);
    return plateOf(`${kind}.${key}`, name, points, type, price);
  });
  const seenFrom = [set, 'underbody', ...sidesShowing(wheelset, side)];
  const each = side ? tyres / 2 / axlesOf(wheelset).length : 1;
  return { id, where, set, side, seenFrom, guards, tyres: numbered(range(1, each).map(tyre)) };
}

export function wheelsOn(wheelsets: readonly Wheelset[], armour: Armour): Wheel[] {
  return wheelsets.flatMap((set) =>
    axlesOf(set)
      .toReversed()
      .flatMap((at) =>
        set.tyres > 1
          ? [wheelOf(set, armour, at, 'left'), wheelOf(set, armour, at, 'right')]
          : wheelOf(set, armour, at),
      ),
  );
}

/** Returns what gets past the tyre. */
export function strikeWheel(hit: Hit, wheel: Wheel, points: number): number {
  const { state } = hit.unit;
  if (state.gone.includes(wheel.id)) return points;
  const most = wheel.side ? 4 : 5;
  let going = points;
  for (const guard of wheel.guards) {
    if (going === 0 || leftOf(state, guard) === 0) continue;
    if (!happensOn(hit.play, `${guard.name} is in the way`, most)) continue;
    going = throughPlates(hit, [guard], going);
  }
  const tyre = wheel.tyres.find((each) => !isDestroyed(state, each));
  return tyre ? strikePart(hit, tyre, going) : going;
}

export function tyrePart(wheel: Wheel, wheels: readonly Wheel[], size: SizeModifier): TargetPart {
  const { id, where, set, seenFrom, guards, tyres } = wheel;
  const layers = [...guards, ...tyres];
  return {
    id,
    name: `${where} tyre`,
    soft: 'tyre',
    layers: () => layers,
    vital: set === 'sidecar' ? 0 : 1 / (1 + spareWheels(wheels)),
    metal: guards.some(({ metal }) => metal),
    modifier: (side) => (seenFrom.includes(side) ? TYRE + size(side) : undefined),
    strike: (hit, points) => void strikeWheel(hit, wheel, points),
  };
}

function hcLostTo(state: State, { id, tyres }: Wheel): number {
  if (state.gone.includes(id)) return HC_LOST.wheel;
  return tyres.every((tyre) => isDestroyed(state, tyre)) ? HC_LOST.tyre : 0;
}

export function hcLost(state: State, wheels: readonly Wheel[]): number {
  return sumBy(wheels, (wheel) => hcLostTo(state, wheel));
}

/** A car can spare one wheel. A cycle or a trike can spare none, but for a sidecar's. */
function spareWheels(wheels: readonly Wheel[]): number {
  return Number(wheels.length >= 4);
}

/** What a lost tyre or wheel does to a vehicle on these, for its sheet and its reminders. */
export function wheelLossText(wheels: readonly Wheel[]): string {
  const { tyre, wheel } = HC_LOST;
  const burst = `puts the status at −6 and takes ${tyre} off the HC`;
  const halts = 'it can no longer be driven, and rolls on Crash Table 1';
  if (spareWheels(wheels) > 0)
    return `Losing a corner’s last tyre ${burst}, or ${wheel} if gunfire or mines take the wheel too. With two wheels gone ${halts}.`;
  return joined(' ', [
    wheels.some(({ side }) => !side) &&
      'A shot from an end with one wheel hits it on 11 or 12, on 2d.',
    `Losing a tyre ${burst}. If gunfire or mines take the wheel too, ${halts}.`,
    wheels.some(({ set }) => set === 'sidecar') &&
      `The sidecar’s wheel only takes ${wheel} off the HC.`,
  ]);
}

export function missesWheels({ gone }: State, wheels: readonly Wheel[]): boolean {
  if (gone.length === 0) return false;
  const own = wheels.filter(({ set }) => set !== 'sidecar');
  return own.filter(({ id }) => gone.includes(id)).length > spareWheels(wheels);
}

/** The tyres that a hit has burst together make one hazard, the worst of them. */
export function afterBursts(hit: Hit, wheels: readonly Wheel[]): void {
  const { play, unit } = hit;
  const { state } = unit;
  const burst = hit.hurt.filter(({ part }) => part.kind === 'foot' && leftOf(state, part) === 0);
  if (burst.length === 0) return;
  const torn = hit.kind === 'gunfire' || hit.kind === 'mines';
  const corners = wheels.filter(
    (wheel) => burst.some(({ part }) => part.place === wheel.id) && hcLostTo(state, wheel) > 0,
  );
  if (corners.length === 0) {
    play.verdict('One tyre of a pair bursts.');
    return hazard(play, unit, 'A tyre lost', ONE_OF_A_PAIR);
  }
  for (const wheel of corners) {
    if (torn) state.gone.push(wheel.id);
    if (torn) dropWreckage(play, unit, 'obstacle', wheel.side ?? 'underbody');
    state.thisTurn.hcLost += hcLostTo(state, wheel);
    play.verdict(() => `${unit.label} loses its ${wheel.where} ${torn ? 'wheel' : 'tyre'}.`);
  }
  if (!missesWheels(state, wheels)) {
    return void loseStatus(play, unit, 'hazard', 'A corner lost', CORNER_LOST, { worst: true });
  }
  play.verdict('It can no longer be driven.');
  state.status = WORST_STATUS;
  crashAtOnce(unit, { difficulty: CORNER_LOST });
}
