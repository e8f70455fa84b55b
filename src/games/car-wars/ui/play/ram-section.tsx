import type { ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { ActionButtons } from '@/ui/play/action-button';
import { dialsOf } from '@/ui/play/bindings';
import { Reminders } from '@/ui/play/readouts';
import { COLLISION_TYPES } from '@/games/car-wars/fight/collisions';
import type { Unit } from '@/games/car-wars/fight/combat';
import { collidingWith, dialLimits, OUTSIDERS } from '@/games/car-wars/fight/dials';
import { stretchesOf } from '@/games/car-wars/fight/map/muzzles';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { BODY, playLimits } from '@/games/car-wars/fight/state';
import { namedOptions, pedestrianOptions, type UnitProps } from './props';

const FLANKS = wordOptions(['left', 'right']);
const TOUCHED = 'is touched on its';

type SectionProps = { of?: Unit; value?: string; label: string; onChange: (id: string) => void };

/** Which part of a long body is touched. A body of one section has no such choice. */
function SectionField({ of: unit, label, value, onChange }: SectionProps): ReactNode {
  const ids = unit ? stretchesOf(unit.anatomy).map(({ id }) => id) : [];
  if (!unit || ids.length === 0) return null;
  return (
    <SelectField
      label={`${unit.label} ${label}`}
      className="col-span-2"
      value={ids.find((id) => id === value) ?? BODY}
      options={ids.map((id, at) => ({ value: id, label: at === 0 ? 'Front half' : 'Back half' }))}
      onChange={onChange}
    />
  );
}

export function RamSection(props: UnitProps): ReactNode {
  const { combat, unit, machine, actions } = props;
  const { collision } = machine.dials;
  const { field } = dialsOf(props).within('collision');
  const others = combat.units.filter((other) => other !== unit);
  const whom = collidingWith(combat, unit, machine.dials);
  const collisions = actions.collide();
  const flanked = collision.type !== 'headOn' && collision.type !== 'rearEnd';
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <SelectField
          {...field('whom', 'Colliding with')}
          className="col-span-2"
          value={whom}
          options={[
            ...others.map(({ id, label }) => ({ value: id, label })),
            ...pedestrianOptions(combat),
            ...namedOptions(OUTSIDERS),
            ...(collisions.length === 0 ? [{ value: whom, label: 'No longer in the fight' }] : []),
          ]}
        />
        {whom === 'vehicle' && (
          <>
            <NumberField {...field('weight', 'Its weight')} schema={dialLimits.weight} />
            <NumberField {...field('speed', 'Its mph')} schema={playLimits.speed} />
          </>
        )}
        {whom === 'object' && (
          <NumberField {...field('dp', 'Its DP')} className="col-span-2" schema={playLimits.left} />
        )}
        <SelectField {...field('type', 'Collision')} options={namedOptions(COLLISION_TYPES)} />
        <div>{flanked && <SelectField {...field('side', 'Victim’s side')} options={FLANKS} />}</div>
        {flanked && <SectionField of={unit} {...field('section', TOUCHED)} />}
        {flanked && (
          <SectionField
            of={others.find(({ id }) => id === whom)}
            {...field('otherSection', TOUCHED)}
          />
        )}
        <ActionButtons of={collisions}>
          {({ rammed }) => (rammed ? 'Be rammed by it' : 'Run into it')}
        </ActionButtons>
      </div>
      {props.kindControls}
      <Reminders label="Reminders on collisions">{remindersOf(unit, 'collisions')}</Reminders>
    </>
  );
}
