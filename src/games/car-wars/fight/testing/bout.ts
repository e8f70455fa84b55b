import { actionsOf } from '@/core/fight/actions';
import { fighter } from '@/core/fight/fight';
import { newFight } from '@/core/fight/roster';
import { makeMove } from '@/core/testing/fights';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { carWarsRules, combatOf } from '@/games/car-wars/kinds/rule-set';
import { walkerRules } from '@/games/car-wars/kinds/walker/game';
import { walkerSchema } from '@/games/car-wars/kinds/walker/schema';
import { carSchema, cycleSchema, trikeSchema } from '@/games/car-wars/kinds/wheeled/schema';
import { walkerExamples } from '@/games/car-wars/kinds/walker/examples';
import { unitIn } from '../combat';
import { aimOf, DIALLED, turnEndOf } from '../dials';
import { volleyRows } from '../gunnery/gunsight';
import { manoeuvreName, MANOEUVRES } from '../tables';

const strider = (id: string) => walkerExamples.find((each) => each.id === id).design;

/** Large: HC 1, 15 DP legs, 70 mph, 10,990 lb. */
export const EASY = strider('easy-strider');
/** Small: HC 2, 7 DP legs, 65 mph, 7,244 lb. */
export const SCOUT = strider('scout-strider');
/** Standard: HC 2, 10 DP legs, 50 mph, a VMG in a pod each side. */
export const LONG = strider('long-strider');

/** A standard frame with a 16 DP plant and a driver: no armour, 4,700 lb, 75 mph, accel. 10. */
export const walker = (fields = {}) => walkerSchema.parse({ ...walkerRules.blank, ...fields });

export const driver = (fields = {}) => ({ crew: [{ key: 1, role: 'driver', ...fields }] });

const PR = { part: 'puncture-resistant' };
const wheeled =
  (schema, body, part) =>
  (fields = {}) =>
    schema.parse({
      ...{
        name: schema === cycleSchema ? 'Cycle' : 'Car',
        body,
        plant: { part },
        suspension: 'heavy',
      },
      ...{ wheels: { front: PR, back: PR }, ...driver(), ...fields },
    });

/** Mid-sized, HC 3, with 9 DP tyres, a 10 DP plant and no armour: 2,850 lb. */
export const car = wheeled(carSchema, 'mid-sized', 'large-plant');
/** Heavy, HC 2, with a 3 DP plant. */
export const cycle = wheeled(cycleSchema, 'heavy-cycle', 'medium-cycle-plant');
export const trike = wheeled(trikeSchema, 'heavy-trike', 'super-cycle-plant');

/** A design brought up to a weight with cargo. */
export const weighing = (pounds: number, design) => ({
  ...design,
  cargo: { spaces: 0, weight: pounds - anatomyOf(design).figures.weight },
});

/** Weapons with keys from 2 up, each with ten of the ammunition named. */
export const armed = (...weapons) => ({
  weapons: weapons.map(({ with: kind = 'standard', ...weapon }, at) => ({
    key: 2 + at,
    ...(!/laser|discharger/.test(weapon.part) && {
      ammo: [{ part: `${weapon.part}-${kind}`, shots: 10 }],
    }),
    ...weapon,
  })),
});

export const entrant = (design) => ({ game: anatomyOf(design).figures.body.noun, design });

/**
 * A fight of designs, or of [design, state] pairs. Moves are made by the first machine unless they
 * name another, with exactly the dice given. Its range starts at 2″, which has no modifier.
 */
export function bout(...machines) {
  const pairs = machines.map((each) => (Array.isArray(each) ? each : [each]));
  const fight = newFight(
    carWarsRules,
    pairs.map(([design]) => entrant(design)),
  );
  for (const [at, { state, dials }] of fight.machines.entries()) {
    Object.assign(state, structuredClone(pairs[at][1]));
    dials.range = 2;
  }
  const combat = combatOf(fight);
  const [unit, second] = combat.units;
  const aimFor = (id = '1') => aimOf(combat, unitIn(combat, id), fighter(fight, id).dials);
  /** What the screen would add to a move's arguments. A manoeuvre may be given by its name. */
  function dialled(move, { machine, name }) {
    if (move === 'manoeuvre') return MANOEUVRES.find((row) => manoeuvreName(row) === name);
    if (move === 'fire' || move === 'switchAutomatic') return aimFor(machine);
    return move === 'endTurn' ? turnEndOf(combat, fight.machines) : {};
  }
  const self = {
    ...{
      fight,
      combat,
      unit,
      second,
      state: unit.state,
      dials: fight.machines[0].dials,
      other: second?.state,
      verdict: '',
      log: '',
    },
    make(name, args = {}, ...faces: number[]) {
      const full =
        name === 'setConditions' ? args : { machine: '1', ...dialled(name, args), ...args };
      const { verdict, log } = makeMove(carWarsRules, fight, name, full, faces);
      return Object.assign(self, { verdict, log });
    },
    roll: (...faces: number[]) => self.make('rollDue', {}, ...faces),
    endTurn: (...faces: number[]) => self.make('endTurn', {}, ...faces),
    fire: (volley: string, ...faces: number[]) => self.make('fire', { volley }, ...faces),
    /** A total of damage from outside the fight. */
    hit: (where: object, bonus: number, ...faces: number[]) =>
      self.make(
        'takeHit',
        { side: 'front', kind: 'plain', damage: { dice: 0, bonus }, ...where },
        ...faces,
      ),
    dial(dials: object) {
      Object.assign(self.dials, dials);
      return self;
    },
    /** The first machine's list for one move. */
    listed: (move: string) => actionsOf(carWarsRules, fight, fight.machines[0], self.dials, move),
    row: (volley: string) =>
      volleyRows(combat, unit, DIALLED.fire(combat, unit, self.dials)).find(
        ({ id }) => id === volley,
      ),
    /** What each kind of shot in a volley needs on 2d. */
    needs: (volley: string) => self.row(volley).shots.map(({ needed }) => needed),
  };
  return self;
}

/** Two faces that add up to a total. */
export const twoDice = (total: number) => [Math.ceil(total / 2), Math.floor(total / 2)];

/** A crash roll waiting, as part of a state. */
export const crashing = (speed: number, difficulty: number, cause = 'manoeuvre') => ({
  speed,
  waiting: [{ roll: 'crash', trouble: { cause, difficulty, speed, status: -6 } }],
});
