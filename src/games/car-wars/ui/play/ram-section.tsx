import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { Reminders } from '@/ui/play/reminders';
import { COLLISION_TYPES, type Collision } from '@/games/car-wars/fight/collisions';
import { dialLimits, type Dials } from '@/games/car-wars/fight/dials';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { playLimits } from '@/games/car-wars/fight/state';
import { stompVictims, walkersToPass } from '@/games/car-wars/kinds/walker/fight/moves';
import { namedOptions, type UnitProps } from './props';

const FLANKS = wordOptions(['left', 'right']);

const OUTSIDERS = {
  vehicle: 'A vehicle outside the fight',
  object: 'A fixed object',
  pedestrian: 'A pedestrian',
};

function CollisionForm({ combat, unit, moves, dial }: UnitProps) {
  const machines = combat.units.filter((other) => other !== unit);
  const enemy = machines.find(({ side }) => side !== unit.side);
  const { collision } = unit.dials;
  const { whom = enemy?.id ?? 'vehicle', type, side, weight, speed, dp } = collision;
  const set = (changes: Partial<Dials['collision']>) =>
    dial({ collision: { ...collision, ...changes } });
  const outsiders: Record<string, Collision['other']> = {
    vehicle: { weight, speed },
    object: { dp },
    pedestrian: 'pedestrian',
  };
  const other = outsiders[whom] ?? { machine: whom };
  const gone = !(whom in outsiders) && !machines.some(({ id }) => id === whom);
  const collide = (rammed: boolean) =>
    moves.collide({ machine: unit.id, type, other, side, rammed });
  return (
    <div className="grid grid-cols-2 items-start gap-2">
      <SelectField
        label="Colliding with"
        className="col-span-2"
        value={whom}
        options={[
          ...machines.map(({ id, label }) => ({ value: id, label })),
          ...namedOptions(OUTSIDERS),
          ...(gone ? [{ value: whom, label: 'No longer in the fight' }] : []),
        ]}
        onChange={(whom) => set({ whom })}
      />
      {whom === 'vehicle' && (
        <>
          <NumberField
            label="Its weight"
            value={weight}
            schema={dialLimits.weight}
            onChange={(weight) => set({ weight })}
          />
          <NumberField
            label="Its mph"
            value={speed}
            schema={playLimits.speed}
            onChange={(speed) => set({ speed })}
          />
        </>
      )}
      {whom === 'object' && (
        <NumberField
          label="Its DP"
          className="col-span-2"
          value={dp}
          schema={playLimits.left}
          onChange={(dp) => set({ dp })}
        />
      )}
      <SelectField
        label="Collision"
        value={type}
        options={namedOptions(COLLISION_TYPES)}
        onChange={(type) => set({ type })}
      />
      <div>
        {type !== 'headOn' && type !== 'rearEnd' && (
          <SelectField
            label="Victim’s side"
            value={side}
            options={FLANKS}
            onChange={(side) => set({ side })}
          />
        )}
      </div>
      <Button onClick={() => collide(false)}>Run into it</Button>
      <Button disabled={whom === 'object' || whom === 'pedestrian'} onClick={() => collide(true)}>
        Be rammed by it
      </Button>
    </div>
  );
}

export function RamSection(props: UnitProps): ReactNode {
  const { combat, unit, moves } = props;
  const machine = unit.id;
  return (
    <>
      <CollisionForm {...props} />
      {stompVictims(combat, unit).map(({ id, name }) => (
        <Button key={id} onClick={() => moves.stomp({ machine, victim: id })}>
          Stomp on {name}
        </Button>
      ))}
      {walkersToPass(combat, unit).flatMap(({ id: walker, name }) =>
        (['front', 'back'] as const).map((from) => (
          <Button key={walker + from} onClick={() => moves.passBetween({ machine, walker, from })}>
            Ride between the legs of {name}, from its {from}
          </Button>
        )),
      )}
      <Reminders label="Reminders on collisions">{remindersOf(unit, 'collisions')}</Reminders>
    </>
  );
}
