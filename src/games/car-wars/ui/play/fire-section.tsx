import type { ReactNode } from 'react';
import { ELSEWHERE } from '@/core/fight/targets';
import { capitalised, counted, figure, joined, percent, signed } from '@/core/format';
import { toggled } from '@/core/parts';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { ActionButton } from '@/ui/play/action-button';
import type { Pressable } from '@/ui/play/fight-kit';
import { OddsPanel, Reminders } from '@/ui/play/readouts';
import { TargetField } from '@/ui/play/target-field';
import { Cited } from '@/ui/rule-link';
import { Disclosure } from '@/ui/section';
import { ARCS } from '@/games/car-wars/design/firepower';
import { isOut } from '@/games/car-wars/fight/crew';
import { aimOf, DIALLED, dialLimits } from '@/games/car-wars/fight/dials';
import { BYSTANDERS, CIRCUMSTANCES, NOTHING } from '@/games/car-wars/fight/gunnery/aim';
import {
  armedCrew,
  drivingOdds,
  hitOdds,
  partsSeenFrom,
  volleyRows,
  type ShotRow,
  type VolleyRow,
} from '@/games/car-wars/fight/gunnery/gunsight';
import { firesBack } from '@/games/car-wars/fight/record';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { BODY } from '@/games/car-wars/fight/state';
import { TorsoTwist } from '@/games/car-wars/kinds/walker/ui/play';
import { namedOptions, SIDE_OPTIONS, type UnitProps } from './props';

const BEARINGS = [{ value: undefined, label: 'As the weapon faces' }, ...wordOptions(ARCS)];

const OUTSIDE_TARGETS = [
  ...Object.entries(BYSTANDERS).map(([value, { name }]) => ({ value, label: capitalised(name) })),
  { value: NOTHING, label: 'Nothing' },
];

const NUMBERS = [
  ['smoke', 'Smoke or paint, inches'],
  ['climb', 'Feet upwards'],
  ['other', 'Other modifier'],
] as const;

/** What the players read off their table for every shot. */
function AimFields({ fight, machine, combat, unit, dial }: UnitProps): ReactNode {
  const { dials } = machine;
  const aim = aimOf(combat, unit, dials);
  const target = combat.units.find(({ id }) => id === aim.target);
  const parts = target ? partsSeenFrom(target, dials.side) : [];
  return (
    <div className="grid grid-cols-5 items-start gap-x-2 gap-y-1 *:first:col-span-3">
      {/* One that is out may still fire, and so may be fired at. */}
      <TargetField
        play={{ fight, machine: { ...machine, dials: aim }, dial }}
        isOut={() => false}
        hint={target && isOut(target) ? 'It is out of the fight.' : undefined}
        outsiders={OUTSIDE_TARGETS}
      />
      <NumberField
        label="Range in inches"
        className="col-span-2"
        value={dials.range}
        schema={dialLimits.range}
        onChange={(range) => dial({ range })}
      />
      {parts.length > 0 && (
        <SelectField
          label="Aiming at"
          className="col-span-3"
          value={parts.some(({ id }) => id === dials.part) ? dials.part : (parts[0]?.id ?? BODY)}
          options={parts.map(({ id, name, toHit }) => ({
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

function MoreAimFields(props: UnitProps & { rows: readonly VolleyRow[] }): ReactNode {
  const { unit, moves, dial, rows } = props;
  const { id: machine, dials, state } = props.machine;
  const inUse = [
    ...NUMBERS.map(([key]) => dials[key]),
    ...dials.circumstances,
    dials.bearing,
    dials.firer,
    state.thisTurn.blinded,
  ].filter(Boolean).length;
  const firers = armedCrew(unit).map(({ id, name, free }) => ({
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
        <CheckField
          label="Firer blinded"
          checked={state.thisTurn.blinded ?? false}
          onChange={(value) =>
            moves.set({ machine, path: ['thisTurn', 'blinded'], label: 'Blinded', value })
          }
        />
      </div>
      {rows
        .filter(({ loads }) => loads.length > 1)
        .map(({ id, name, loads }) => (
          <SelectField
            key={id}
            label={`Load for ${name}`}
            value={state.loads?.[id] ?? 0}
            options={loads.map((label, value) => ({ value, label }))}
            onChange={(value) =>
              moves.set({
                machine,
                path: ['loads', id],
                label: `Load for ${name}`,
                value,
                text: loads[value],
              })
            }
          />
        ))}
    </Disclosure>
  );
}

function shotsText(shots: readonly ShotRow[]): string[] {
  return shots.map(({ brief, needed, chance, damage }) => {
    const odds = chance !== undefined && `needs ${figure(needed ?? 0)} (${percent(chance, 0)})`;
    return joined(' ', [shots.length > 1 && brief, joined(', ', [damage, odds])]);
  });
}

function VolleyItem({ row, action }: { row: VolleyRow; action: Pressable }) {
  const { name, hold, shots, ammunition, automatic } = row;
  return (
    <li className="flex min-h-14 items-center gap-2 py-0.5">
      <div className="min-w-0 grow leading-tight">
        <p className="font-medium">{name}</p>
        <p className="text-xs text-muted">
          <Cited>
            {joined(' · ', [
              ...(hold ? [hold] : shotsText(shots)),
              ammunition && ammunition.left > 0 && counted(ammunition.left, 'shot'),
              automatic && !hold && 'on automatic',
            ])}
          </Cited>
        </p>
      </div>
      <ActionButton
        tone={action.refusal ? 'plain' : 'primary'}
        className="relative shrink-0"
        action={action}
      >
        Fire <span className="sr-only">{name}</span>
      </ActionButton>
    </li>
  );
}

export function FireSection(props: UnitProps): ReactNode {
  const { combat, unit, machine, actions } = props;
  const rows = volleyRows(combat, unit, DIALLED.fire(combat, unit, machine.dials));
  // Both lists, like the rows, have one for each volley.
  const rowAt = (index: number) => rows[index] as VolleyRow;
  const switches = actions
    .switchAutomatic()
    .map((action, index) => ({ ...action, ...rowAt(index) }))
    .filter(({ refusal, automatic }) => !refusal || automatic);
  return (
    <>
      <AimFields {...props} />
      <ul aria-label="Weapons" className="divide-y divide-line border-y border-line">
        {actions.fire().map((action, index) => (
          <VolleyItem key={action.args.volley} row={rowAt(index)} action={action} />
        ))}
        {rows.length === 0 && <li className="py-2 text-muted">It has no weapons.</li>}
      </ul>
      {firesBack(unit) && (
        <Callout>
          Fire in a phase is simultaneous, so it may still use what it has just lost.
        </Callout>
      )}
      <TorsoTwist {...props} />
      <MoreAimFields {...props} rows={rows} />
      <OddsPanel odds={[...hitOdds(rows), ...drivingOdds(combat, unit)]} />
      {switches.length > 0 && (
        <Disclosure label="Automatic fire" summary="switching is a firing action">
          {switches.map(({ id, name, automatic, take }) => (
            <CheckField
              key={id}
              label={`${name} on automatic`}
              checked={automatic}
              onChange={take}
            />
          ))}
        </Disclosure>
      )}
      <Reminders label="Reminders on firing">{remindersOf(unit, 'firing')}</Reminders>
    </>
  );
}
