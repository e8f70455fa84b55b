import type { RandomPlay } from '@/core/testing/fights';
import { ARCS } from '@/games/car-wars/design/firepower';
import { COLLISION_TYPES } from '../collisions/collisions';
import { SURFACES, WEATHERS } from '../conditions';
import { paceChoices } from '../movement/driving';
import { promptsOf } from '../due';
import { HIT_KINDS } from '../damage/hits';
import { flagsOf } from '../flags';
import { recordOf } from '../damage/record';
import { SIDES } from '@/games/car-wars/design/terms';
import { carRules, cycleRules, trikeRules } from '@/games/car-wars/kinds/wheeled/game';
import {
  arenaOf,
  carWarsRules,
  type CarWars,
  type CarWarsMoves,
} from '@/games/car-wars/kinds/rule-set';
import { EASY, entrant, LONG, SCOUT } from './bout';

const wheeled = [carRules, cycleRules, trikeRules].flatMap(({ examples }) =>
  examples.map(({ design }) => design),
);

export const randomPlay: RandomPlay<CarWars, CarWarsMoves> = {
  rules: carWarsRules,
  entrants: [EASY, LONG, SCOUT, ...wheeled].slice(0, 8).map(entrant),
  anyMove(fight, pick) {
    const arena = arenaOf(fight);
    const [prompt] = promptsOf(arena);
    if (prompt && pick([true, true, false])) {
      return [pick(['rollDue', 'rollDue', 'rollDue', 'waiveDue']), { machine: prompt.machine }];
    }
    const [unit, other] = [pick(arena.units), pick(arena.units).id];
    const { id: machine, anatomy } = unit;
    const volley = pick(anatomy.volleys)?.id;
    const gauge = () => pick(pick(recordOf(unit)).gauges);
    const pace = () => paceChoices(arena, unit);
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
        { machine, counter: pick(anatomy.counters).id, adjacent: pick([true, false]) },
      ],
      () => ['switchAutomatic', { machine, volley }],
      () => [
        'takeHit',
        {
          ...{
            machine,
            side: pick(SIDES),
            part: pick(anatomy.marks).id,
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
