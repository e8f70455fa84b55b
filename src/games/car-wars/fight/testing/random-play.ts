import type { RandomPlay } from '@/core/testing/fights';
import { FACINGS } from '@/games/car-wars/design/terms';
import {
  carWarsRules,
  combatOf,
  type CarWars,
  type CarWarsMoves,
} from '@/games/car-wars/kinds/rule-set';
import { wheeledExamples } from '@/games/car-wars/kinds/wheeled/examples';
import { COLLISION_TYPES } from '../collisions';
import { SURFACES, WEATHERS } from '../conditions';
import { HIT_KINDS } from '../damage/hits';
import { turnEndOf } from '../dials';
import { promptsOf } from '../due';
import { flagsOf, recordOf } from '../record';
import { EASY, entrant, LONG, SCOUT } from './bout';

const wheeled = Object.values(wheeledExamples).flatMap((examples) =>
  examples.map(({ design }) => design),
);

export const randomPlay: RandomPlay<CarWars, CarWarsMoves> = {
  rules: carWarsRules,
  entrants: [EASY, LONG, SCOUT, ...wheeled].slice(0, 8).map(entrant),
  anyMove(fight, pick) {
    const combat = combatOf(fight);
    const [prompt] = promptsOf(combat);
    if (prompt && pick([true, true, false])) {
      return [pick(['rollDue', 'rollDue', 'rollDue', 'waiveDue']), { machine: prompt.machine }];
    }
    const [unit, other] = [pick(combat.units), pick(combat.units).id];
    const { id: machine, anatomy } = unit;
    const gauge = () => pick(pick(recordOf(unit)).gauges);
    const others = [
      { machine: other },
      { machine: other },
      { weight: 5000, speed: 70 },
      { dp: 10 },
      'pedestrian',
    ];
    return pick([
      () => [
        pick(['rollReflexes', 'nextPhase', 'nextPhase', 'endTurn']),
        turnEndOf(combat, fight.machines),
      ],
      () => ['endTurn', turnEndOf(combat, fight.machines)],
      () => ['setSpeed', { machine, speed: pick([20, 35, 70]) }],
      () => ['manoeuvre', { machine, type: 'bend', degrees: pick([10, 50]), skid: pick([0.5, 1]) }],
      () => ['meetHazard', { machine, difficulty: pick([1, 4, 9]) }],
      () => [
        'runOver',
        { machine, counter: pick(anatomy.roadHazards).id, adjacent: pick([true, false]) },
      ],
      () => [
        'takeHit',
        {
          ...{
            machine,
            side: pick(FACINGS),
            part: pick(anatomy.targetParts).id,
            kind: pick(Object.keys(HIT_KINDS)),
          },
          damage: { dice: pick([1, 3, 9]), bonus: 0 },
        },
      ],
      () => [
        'collide',
        {
          machine,
          type: pick(Object.keys(COLLISION_TYPES)),
          other: pick(others),
          rammed: pick([true, false]),
        },
      ],
      () => ['setLeft', { machine, gauge: gauge().id, left: pick([0, 1, 5]) }],
      () => ['flip', { machine, flag: pick(flagsOf(unit)).id }],
      () => [
        'setConditions',
        pick([
          { weather: pick(Object.keys(WEATHERS)) },
          { ground: pick(Object.keys(SURFACES)) },
          { concussion: true },
        ]),
      ],
    ])();
  },
};
