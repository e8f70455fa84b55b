import { RotateCcw, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, figure, joined, percent } from '@/core/format';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { OddsPanel } from '@/ui/play/odds-panel';
import { Reminders } from '@/ui/play/reminders';
import { Cited } from '@/ui/rule-link';
import { Disclosure } from '@/ui/section';
import {
  drivingOdds,
  hitOdds,
  volleyRows,
  type ShotRow,
  type VolleyRow,
} from '@/games/car-wars/fight/gunnery/gunsight';
import { firesBack } from '@/games/car-wars/fight/record';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { playLimits } from '@/games/car-wars/fight/state';
import {
  isWalker,
  TWIST_STEP,
  twistProblem,
  twistText,
} from '@/games/car-wars/kinds/walker/fight/moves';
import { AimFields, MoreAimFields } from './aim-fields';
import type { UnitProps } from './props';

function shotsText(shots: readonly ShotRow[]): string[] {
  return shots.map(({ brief, needed, chance, damage }) => {
    const odds = chance !== undefined && `needs ${figure(needed ?? 0)} (${percent(chance, 0)})`;
    return joined(' ', [shots.length > 1 && brief, joined(', ', [damage, odds])]);
  });
}

function Volley({ row, onFire }: { row: VolleyRow; onFire: () => void }) {
  const { name, problem, shots, ammunition, automatic } = row;
  return (
    <li className="flex min-h-14 items-center gap-2 py-0.5">
      <div className="min-w-0 grow leading-tight">
        <p className="font-medium">{name}</p>
        <p className="text-xs text-muted">
          <Cited>
            {joined(' · ', [
              ...(problem ? [problem] : shotsText(shots)),
              ammunition && ammunition.left > 0 && counted(ammunition.left, 'shot'),
              automatic && 'on automatic',
            ])}
          </Cited>
        </p>
      </div>
      <Button
        tone={problem ? 'plain' : 'primary'}
        className="relative shrink-0"
        disabled={problem !== undefined}
        onClick={onFire}
      >
        Fire <span className="sr-only">{name}</span>
      </Button>
    </li>
  );
}

function Twist({ unit, moves }: UnitProps) {
  const { id: machine, state } = unit;
  const label = 'Torso twist';
  return (
    <div className="grid grid-cols-[2fr_1fr_1fr] items-start gap-1.5">
      <NumberField
        label={label}
        hint={`It faces ${twistText(state.twist)}`}
        value={state.twist}
        schema={playLimits.twist}
        onChange={(value) =>
          moves.set({ machine, path: ['twist'], label, value, text: twistText(value) })
        }
      />
      {[-TWIST_STEP, TWIST_STEP].map((by) => (
        <Button
          key={by}
          data-stepper
          icon={by < 0 ? RotateCcw : RotateCw}
          className="mt-5 px-0"
          aria-label={`Twist ${twistText(by)}`}
          disabled={twistProblem(unit, by) !== undefined}
          onClick={() => moves.twist({ machine, by })}
        >
          {TWIST_STEP}°
        </Button>
      ))}
    </div>
  );
}

export function FireSection(props: UnitProps): ReactNode {
  const { combat, unit, moves } = props;
  const machine = unit.id;
  const rows = volleyRows(combat, unit);
  const switchable = rows.filter(({ maySwitch, automatic }) => maySwitch || automatic);
  return (
    <>
      <AimFields {...props} />
      <ul aria-label="Weapons" className="divide-y divide-line border-y border-line">
        {rows.map((row) => (
          <Volley key={row.id} row={row} onFire={() => moves.fire({ machine, volley: row.id })} />
        ))}
        {rows.length === 0 && <li className="py-2 text-muted">It has no weapons.</li>}
      </ul>
      {firesBack(unit) && (
        <Callout>
          Fire in a phase is simultaneous, so it may still use what it has just lost.
        </Callout>
      )}
      {isWalker(unit) && <Twist {...props} />}
      <MoreAimFields {...props} rows={rows} />
      <OddsPanel odds={[...hitOdds(rows), ...drivingOdds(combat, unit)]} />
      {switchable.length > 0 && (
        <Disclosure label="Automatic fire" summary="switching is a firing action">
          {switchable.map(({ id, name, automatic }) => (
            <CheckField
              key={id}
              label={`${name} on automatic`}
              checked={automatic}
              onChange={() => moves.switchAutomatic({ machine, volley: id })}
            />
          ))}
        </Disclosure>
      )}
      <Reminders label="Reminders on firing">{remindersOf(unit, 'firing')}</Reminders>
    </>
  );
}
