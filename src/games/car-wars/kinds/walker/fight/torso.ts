import * as z from 'zod/mini';
import { figure } from '@/core/format';
import { clamp } from '@/core/numbers';
import { whole } from '@/core/schema';
import type { Facing } from '@/games/car-wars/design/terms';
import type { Person } from '@/games/car-wars/fight/anatomy/components';
import type { Gun } from '@/games/car-wars/fight/anatomy/weapons';
import {
  bodyAngleOf,
  type KindRules,
  type Play,
  type UnitMove,
  type Unit,
} from '@/games/car-wars/fight/combat';
import { canAct } from '@/games/car-wars/fight/crew';
import { hazard } from '@/games/car-wars/fight/movement/handling';
import { stateSchema, type State } from '@/games/car-wars/fight/state';

const MOST_TWIST = 45;
const TWIST_STEP = 15;
const TWIST_A_TURN = 30;
const POD_HAZARD = 1;

/** In degrees clockwise from its heading. */
export const twistSchema = whole(-MOST_TWIST, MOST_TWIST);

/** A state with the torso's twist, and the degrees that it has twisted this turn, either way. */
export const twistingSchema = z.strictObject({
  ...stateSchema.shape,
  twist: twistSchema,
  thisTurn: z.strictObject({ ...stateSchema.shape.thisTurn.shape, twisted: z.number() }),
});

export type Twisting = z.infer<typeof twistingSchema>;

/** It adds to the state in place: a copy by spreading is slow to read, which a duel feels. */
export function withTorso(state: State): Twisting {
  const thisTurn = Object.assign(state.thisTurn, { twisted: 0 });
  return Object.assign(state, { twist: 0, thisTurn });
}

const twisting = ({ state }: Unit) => state as Twisting;

/** Pods that fire other than as a matched left and right are a hazard. */
function afterFiring(play: Play, unit: Unit, guns: readonly Gun[]): void {
  const pods = unit.anatomy.hulls[0].mounts.filter(({ pod }) => pod);
  const firedOn = (side: Facing) =>
    pods
      .filter(({ position }) => position === side)
      .flatMap(({ id, pod }) =>
        guns.filter(({ place }) => place === id).map(({ battery }) => pod + battery.type),
      )
      .sort()
      .join();
  if (!pods.some(({ id }) => guns.some(({ place }) => place === id))) return;
  const left = firedOn('left');
  if (left === '' || left !== firedOn('right')) {
    hazard(play, unit, `${unit.label}’s lopsided pods`, POD_HAZARD);
  }
}

export const TORSO_RULES: Partial<KindRules> = {
  afterFiring,
  bodyAngle: (unit) => twisting(unit).twist,
};

export function resetTwisted(unit: Unit): void {
  twisting(unit).thisTurn.twisted = 0;
}

export function twistText(twist: number): string {
  if (twist === 0) return 'straight ahead';
  return `${figure(Math.abs(twist))}° ${twist < 0 ? 'left' : 'right'}`;
}

function twistAfter(unit: Unit, by: number): { to: number; turned: number } {
  const from = bodyAngleOf(unit);
  const to = clamp(from + by, -MOST_TWIST, MOST_TWIST);
  return { to, turned: Math.abs(to - from) };
}

/** Clockwise, in degrees. */
export const twist: UnitMove<{ by: number }> = {
  waits: true,
  choices: (_combat, { anatomy }) =>
    anatomy.bodyAngle ? [{ by: -TWIST_STEP }, { by: TWIST_STEP }] : [],
  whyNot(_combat, unit, { by }) {
    const { anatomy, state } = unit;
    const { turned } = twistAfter(unit, by);
    const atControls = (person: Person) =>
      person.member.role !== 'passenger' && canAct(state, person);
    if (!anatomy.bodyAngle) return 'Only a walker has a torso to twist.';
    if (state.fallen) return 'It has toppled.';
    if (!anatomy.people.some(atControls)) return 'Nobody is able to twist the torso.';
    if (turned === 0) return `The torso twists at most ${MOST_TWIST}° each way.`;
    if (twisting(unit).thisTurn.twisted + turned > TWIST_A_TURN) {
      return `The torso twists only ${TWIST_A_TURN}° a turn.`;
    }
  },
  make({ say }, unit, { by }) {
    const { to, turned } = twistAfter(unit, by);
    twisting(unit).twist = to;
    twisting(unit).thisTurn.twisted += turned;
    say(`${unit.label}’s torso faces ${twistText(to)}`);
  },
};
