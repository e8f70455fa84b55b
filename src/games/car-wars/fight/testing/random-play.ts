import type { RandomPlay } from '@/core/testing/fights';
import { ARCS } from '@/games/car-wars/design/firepower';
import { SIDES } from '@/games/car-wars/design/terms';
import {
  carWarsRules,
  combatOf,
  type CarWars,
  type CarWarsMoves,
} from '@/games/car-wars/kinds/rule-set';
import { carRules, cycleRules, trikeRules } from '@/games/car-wars/kinds/wheeled/game';
import { COLLISION_TYPES } from '../collisions';
import { SURFACES, WEATHERS } from '../conditions';
import { HIT_KINDS } from '../damage/hits';
import { promptsOf } from '../due';
import { paceChoices } from '../movement/driving';
import { flagsOf, recordOf } from '../record';
import { EASY, entrant, LONG, SCOUT } from './bout';

const wheeled = [carRules, cycleRules, trikeRules].flatMap(({ examples }) =>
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
    const volley = pick(anatomy.volleys)?.id;
    const gauge = () => pick(pick(recordOf(unit)).gauges);
    const pace = () => paceChoices(combat, unit);
    const others = [
      { machine: other },
      { machine: other },
      { weight: 5000, speed: 70 },
      { dp: 10 },
      'pedestrian',
    ];
    const fire = () => ['fire', { machine, volley }];
    return pick([
      ...[fire, fire, fire, fire],
      () => [pick(['rollReflexes', 'nextPhase', 'nextPhase', 'endTurn'])],
      () => ['endTurn'],
      () => [pick(['advance', 'takeControls']), { machine }],
      () => ['changeSpeed', { machine, speed: 0, ...pace()[0] }],
      () => ['changeSpeed', { machine, speed: 0, ...pick(pace()) }],
      () => [
        'manoeuvre',
        { machine, name: pick(anatomy.manoeuvres).name, skid: pick([0, 0.5, 1]) },
      ],
      () => ['meetHazard', { machine, difficulty: pick([1, 4, 9]) }],
      () => [
        'runOver',
        { machine, counter: pick(anatomy.roadHazards).id, adjacent: pick([true, false]) },
      ],
      () => ['switchAutomatic', { machine, volley }],
      () => [
        'takeHit',
        {
          ...{
            machine,
            side: pick(SIDES),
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
      () => ['twist', { machine, by: pick([-15, 15]) }],
      () => ['stomp', { machine, victim: pick(['pedestrian', 'cycle', other]) }],
      () => [
        'passBetween',
        { machine, walker: other, from: pick(ARCS.filter((_, at) => at % 2 === 0)) },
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
