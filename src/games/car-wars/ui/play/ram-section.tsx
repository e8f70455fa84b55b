import type { ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { ActionButton } from '@/ui/play/action-button';
import { Reminders } from '@/ui/play/readouts';
import { COLLISION_TYPES } from '@/games/car-wars/fight/collisions';
import type { Unit } from '@/games/car-wars/fight/combat';
import { collidingWith, dialLimits, OUTSIDERS, type Dials } from '@/games/car-wars/fight/dials';
import { stretchesOf } from '@/games/car-wars/fight/map/muzzles';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { BODY, playLimits } from '@/games/car-wars/fight/state';
import { namedOptions, pedestrianOptions, type UnitProps } from './props';

const FLANKS = wordOptions(['left', 'right']);

/** What must be typed in for something outside the fight. */
const FIGURES = [
  { of: 'vehicle', key: 'weight', label: 'Its weight', schema: dialLimits.weight, className: '' },
  { of: 'vehicle', key: 'speed', label: 'Its mph', schema: playLimits.speed, className: '' },
  { of: 'object', key: 'dp', label: 'Its DP', schema: playLimits.left, className: 'col-span-2' },
] as const;

interface SectionFieldProps {
  unit?: Unit;
  value?: string;
  onChange: (section: string) => void;
}

/** Which part of a long body is touched. A body of one section has no such choice. */
function SectionField({ unit, value, onChange }: SectionFieldProps): ReactNode {
  const sections = unit ? stretchesOf(unit.anatomy) : [];
  if (!unit || sections.length === 0) return null;
  return (
    <SelectField
      label={`${unit.label} is touched on its`}
      className="col-span-2"
      value={sections.find(({ id }) => id === value)?.id ?? BODY}
      options={sections.map(({ id }, index) => ({
        value: id,
        label: index === 0 ? 'Front half' : 'Back half',
      }))}
      onChange={onChange}
    />
  );
}

function CollisionForm({ combat, unit, machine: { dials }, actions, dial }: UnitProps) {
  const machines = combat.units.filter((other) => other !== unit);
  const whom = collidingWith(combat, unit, dials);
  const { type, side } = dials.collision;
  const set = (changes: Partial<Dials['collision']>) =>
    dial({ collision: { ...dials.collision, ...changes } });
  const collisions = actions.collide();
  const gone = collisions.length === 0;
  return (
    <div className="grid grid-cols-2 items-start gap-2">
      <SelectField
        label="Colliding with"
        className="col-span-2"
        value={whom}
        options={[
          ...machines.map(({ id, label }) => ({ value: id, label })),
          ...pedestrianOptions(combat),
          ...namedOptions(OUTSIDERS),
          ...(gone ? [{ value: whom, label: 'No longer in the fight' }] : []),
        ]}
        onChange={(whom) => set({ whom })}
      />
      {FIGURES.filter(({ of }) => of === whom).map(({ key, label, schema, className }) => (
        <NumberField
          key={key}
          label={label}
          className={className}
          value={dials.collision[key]}
          schema={schema}
          onChange={(value) => set({ [key]: value })}
        />
      ))}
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
      {type !== 'headOn' && type !== 'rearEnd' && (
        <>
          <SectionField
            unit={unit}
            value={dials.collision.section}
            onChange={(section) => set({ section })}
          />
          <SectionField
            unit={machines.find(({ id }) => id === whom)}
            value={dials.collision.otherSection}
            onChange={(otherSection) => set({ otherSection })}
          />
        </>
      )}
      {collisions.map((action, index) => (
        <ActionButton key={index} action={action}>
          {action.args.rammed ? 'Be rammed by it' : 'Run into it'}
        </ActionButton>
      ))}
    </div>
  );
}

export function RamSection(props: UnitProps): ReactNode {
  return (
    <>
      <CollisionForm {...props} />
      {props.kindControls}
      <Reminders label="Reminders on collisions">{remindersOf(props.unit, 'collisions')}</Reminders>
    </>
  );
}
