import type { ReactNode } from 'react';
import { figure } from '@/core/format';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { Meter } from '@/ui/meter';
import { Reminders } from '@/ui/play/readouts';
import { Disclosure } from '@/ui/section';
import { flagsOf, recordOf, type RecordGroup } from '@/games/car-wars/fight/record';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { playLimits } from '@/games/car-wars/fight/state';
import { HitForm } from './hit-form';
import type { UnitProps } from './props';

/** Armour, and what it stands on. The rest of the record folds away. */
const OPEN_GROUPS = 2;

function Gauges({ unit, moves, group }: UnitProps & { group: RecordGroup }) {
  return (
    <div
      role="group"
      aria-label={group.title}
      className="grid grid-cols-[repeat(auto-fill,minmax(5.75rem,1fr))] items-end gap-2"
    >
      {group.gauges.map(({ id, name, left, full }) => (
        <div key={id} className="relative grid min-w-0 gap-0.5">
          <NumberField
            label={name}
            className={`[&>input]:font-semibold ${left === 0 && full > 0 ? '[&>input]:text-danger' : ''}`}
            value={left}
            schema={playLimits.left}
            onChange={(value) => moves.setLeft({ machine: unit.id, gauge: id, left: value })}
          />
          <span
            className={`pointer-events-none absolute right-1.5 bottom-1.5 flex h-target items-center text-xs [:has([role=alert])>&]:hidden ${left > full ? 'font-semibold text-caution' : 'text-muted'}`}
          >
            {left > full ? 'above' : 'of'} {figure(full)}
          </span>
          <Meter value={left} max={full} />
        </div>
      ))}
    </div>
  );
}

function wornText({ gauges }: RecordGroup): string {
  const worn = gauges.filter(({ left, full }) => left < full).length;
  return worn ? `${worn} down` : '';
}

export function DamageSection(props: UnitProps): ReactNode {
  const { unit, moves } = props;
  const groups = recordOf(unit);
  return (
    <>
      <Disclosure lazy label="A hit from outside the fight">
        <HitForm key={unit.id} {...props} />
      </Disclosure>
      {groups.slice(0, OPEN_GROUPS).map((group) => (
        <Gauges key={group.title} {...props} group={group} />
      ))}
      <div>
        {groups.slice(OPEN_GROUPS).map((group) => (
          <Disclosure lazy key={group.title} label={group.title} summary={wornText(group)}>
            <Gauges {...props} group={group} />
          </Disclosure>
        ))}
        <Disclosure lazy label="For the referee" summary="overrule what has happened">
          <div>
            {flagsOf(unit).map(({ id, name, on }) => (
              <CheckField
                key={id}
                label={name}
                checked={on}
                onChange={() => moves.flip({ machine: unit.id, flag: id })}
              />
            ))}
          </div>
        </Disclosure>
        <Reminders label="Reminders on damage">{remindersOf(unit, 'damage')}</Reminders>
      </div>
    </>
  );
}
