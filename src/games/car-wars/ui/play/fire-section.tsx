import type { ReactNode } from 'react';
import { counted, figure, joined, percent } from '@/core/format';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { ActionButton } from '@/ui/play/action-button';
import type { Pressable } from '@/ui/play/fight-kit';
import { OddsPanel } from '@/ui/play/odds-panel';
import { Reminders } from '@/ui/play/reminders';
import { Cited } from '@/ui/rule-link';
import { Disclosure } from '@/ui/section';
import { aimOf } from '@/games/car-wars/fight/dials';
import {
  drivingOdds,
  hitOdds,
  volleyRows,
  type ShotRow,
  type VolleyRow,
} from '@/games/car-wars/fight/gunnery/gunsight';
import { firesBack } from '@/games/car-wars/fight/record';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { TorsoTwist } from '@/games/car-wars/kinds/walker/ui/play';
import { AimFields, MoreAimFields } from './aim-fields';
import type { UnitProps } from './props';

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
              automatic && 'on automatic',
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
  const rows = volleyRows(combat, unit, aimOf(combat, unit, machine.dials));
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
