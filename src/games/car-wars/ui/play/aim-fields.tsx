import type { ReactNode } from 'react';
import { ELSEWHERE } from '@/core/fight/targets';
import { counted, signed } from '@/core/format';
import { toggled } from '@/core/parts';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure } from '@/ui/section';
import { ARCS } from '@/games/car-wars/design/firepower';
import { CIRCUMSTANCES, dialLimits } from '@/games/car-wars/fight/dials';
import { aimOf, type VolleyRow } from '@/games/car-wars/fight/gunnery/gunsight';
import { namedOptions, SIDE_OPTIONS, type UnitProps } from './props';

const BEARINGS = [{ value: undefined, label: 'As the weapon faces' }, ...wordOptions(ARCS)];

const NUMBERS = [
  ['smoke', 'Smoke or paint, inches'],
  ['climb', 'Feet upwards'],
  ['other', 'Other modifier'],
] as const;

/** What the players read off the map for every shot. */
export function AimFields({ combat, unit, dial }: UnitProps): ReactNode {
  const { dials } = unit;
  const aim = aimOf(combat, unit);
  return (
    <div className="grid grid-cols-5 items-start gap-x-2 gap-y-1">
      <SelectField
        label="Target"
        className="col-span-3"
        value={aim.target}
        options={rowOptions(aim.targets)}
        onChange={(target) => dial({ target })}
      />
      <NumberField
        label="Range in inches"
        className="col-span-2"
        value={dials.range}
        schema={dialLimits.range}
        onChange={(range) => dial({ range })}
      />
      {aim.parts.length > 0 && (
        <SelectField
          label="Aiming at"
          className="col-span-3"
          value={aim.part}
          options={aim.parts.map(({ id, name, toHit }) => ({
            value: id,
            label: toHit === 0 ? name : `${name} (${signed(toHit)})`,
          }))}
          onChange={(part) => dial({ part })}
        />
      )}
      {aim.target === ELSEWHERE && (
        <NumberField
          label="Target’s mph"
          className="col-span-3"
          value={dials.targetSpeed}
          schema={dialLimits.targetSpeed}
          onChange={(targetSpeed) => dial({ targetSpeed })}
        />
      )}
      <SelectField
        label="Side it shows"
        className="col-span-2 col-start-4"
        value={dials.side}
        options={SIDE_OPTIONS}
        onChange={(side) => dial({ side })}
      />
    </div>
  );
}

export function MoreAimFields(props: UnitProps & { rows: readonly VolleyRow[] }): ReactNode {
  const { combat, unit, dial, rows } = props;
  const { dials } = unit;
  const inUse = [
    ...NUMBERS.map(([key]) => dials[key]),
    ...dials.circumstances,
    dials.bearing,
    dials.firer,
  ].filter(Boolean).length;
  const firers = aimOf(combat, unit).firers.map(({ id, name, free }) => ({
    value: id,
    label: free ? name : `${name} (cannot now)`,
  }));
  return (
    <Disclosure
      label="More modifiers"
      summary={inUse > 0 ? `${counted(inUse, 'is', 'are')} set` : ''}
    >
      <div className="grid grid-cols-2 items-start gap-2">
        <SelectField
          label="Fired by"
          value={dials.firer}
          options={[{ value: undefined, label: 'Best placed' }, ...firers]}
          onChange={(firer) => dial({ firer })}
        />
        <SelectField
          label="Firer’s arc"
          value={dials.bearing}
          options={BEARINGS}
          onChange={(bearing) => dial({ bearing })}
        />
        {NUMBERS.map(([key, label]) => (
          <NumberField
            key={key}
            label={label}
            value={dials[key]}
            schema={dialLimits[key]}
            onChange={(value) => dial({ [key]: value })}
          />
        ))}
      </div>
      <div>
        {namedOptions(CIRCUMSTANCES).map(({ value, label }) => (
          <CheckField
            key={value}
            label={label}
            checked={dials.circumstances.includes(value)}
            onChange={(on) => dial({ circumstances: toggled(dials.circumstances, value, on) })}
          />
        ))}
      </div>
      {rows
        .filter(({ loads }) => loads.length > 1)
        .map(({ id, name, loads }) => (
          <SelectField
            key={id}
            label={`Load for ${name}`}
            value={dials.loads[id] ?? 0}
            options={loads.map((label, value) => ({ value, label }))}
            onChange={(load) => dial({ loads: { ...dials.loads, [id]: load } })}
          />
        ))}
    </Disclosure>
  );
}
