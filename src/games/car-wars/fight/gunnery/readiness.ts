import { type Modifier, modifierTotal } from '@/core/modifiers';
import { canAct, firingDp, lostBeforeFiring, woundModifier } from '../crew';
import type { Round } from '../anatomy/rounds';
import type { Unit } from '../scene';
import { leftOf } from '../state';
import type { Firer, Gun, Load } from '../anatomy/weapons';

const UNTRAINED = -3;

/** The chosen load while it lasts; otherwise they are used in order. */
export function nextLoad({ state, dials }: Unit, { loads, battery }: Gun): Load | undefined {
  const chosen = battery.choosesLoad ? loads[dials.loads[battery.id] ?? 0] : undefined;
  if (chosen && leftOf(state, chosen) > 0) return chosen;
  return loads.find((load) => leftOf(state, load) > 0);
}

function hasPower({ state, anatomy: { plant } }: Unit): boolean {
  return !lostBeforeFiring(state, plant);
}

/** Why a weapon cannot fire at all. */
export function faultOf(unit: Unit, gun: Gun): string | undefined {
  const { state } = unit;
  if (state.exploded || lostBeforeFiring(state, gun)) return 'Out of action';
  if (gun.battery.round.laser && !hasPower(unit)) return 'No power';
  if (gun.loads.length > 0 && !nextLoad(unit, gun)) return 'No shots left';
}

/** Why a weapon cannot fire now. */
export function holdOf(unit: Unit, gun: Gun, automatic: boolean): string | undefined {
  const { thisTurn } = unit.state;
  if (gun.id in thisTurn.fired) return 'Fired this turn';
  if (!automatic && unit.state.automatic.includes(gun.id)) return 'On automatic';
  if (!automatic && thisTurn.aim === null && gun.battery.toHit) return 'No aimed fire this turn';
  return faultOf(unit, gun);
}

export function roundIn(unit: Unit, gun: Gun): Round {
  return nextLoad(unit, gun)?.round ?? gun.battery.round;
}

export function skillOf(unit: Unit, { person, computer, needsPlant }: Firer, gun: Gun): Modifier[] {
  const { state } = unit;
  const wound: Modifier = ['wounded', woundModifier(firingDp(state, person))];
  if (!gun.battery.weapon) {
    const awkward = person.member.role === 'driver' ? -3 : -1;
    return [wound, ['hand weapon', state.speed > 0 ? awkward : 0]];
  }
  const help = needsPlant && !hasPower(unit) ? 0 : computer;
  const skill = state.untrained.includes('gunnery') ? UNTRAINED : person.member.gunnerSkill;
  return [['Gunner skill', skill], wound, ['computer', help]];
}

/** The one who is dialled, or else all with a firing action left, the best shot first. */
export function firersFor(unit: Unit, gun: Gun): Firer[] | string {
  const { state, dials } = unit;
  const able = gun.battery.firers.filter(
    ({ person }) =>
      (dials.firer ?? person.id) === person.id && canAct(state, person, firingDp(state, person)),
  );
  const merit = (firer: Firer) => modifierTotal(skillOf(unit, firer, gun));
  const free = able.filter(({ person }) => !state.thisTurn.acted.includes(person.id));
  if (free.length === 0) return able.length > 0 ? 'No firing action left' : 'Nobody to fire it';
  return free.sort((a, b) => merit(b) - merit(a));
}
