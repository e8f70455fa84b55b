import type { ComponentProps, ReactNode } from 'react';
import { counted, joined } from '@/core/format';
import { DataTable } from '@/ui/data-table';
import { ChoiceField } from '@/ui/fields/choice-field';
import { Section } from '@/ui/section';
import { CHASSIS } from '../../rules/catalogue';
import { locationTitle, lossText, pointsText, profileText } from '../../rules/labels';
import { holdsWeapon, type Location } from '../../rules/locations';
import { allWounds, headroom } from '../../rules/totals';
import { AddOnList, WeaponList, type BotFormProps } from './part-lists';

const CHASSIS_OPTIONS = CHASSIS.map(({ id, name, cost, stats, wounds, emplaced }) => ({
  value: id,
  label: name,
  detail: joined(' · ', [
    pointsText(cost),
    counted((Object.keys(wounds) as Location[]).filter(holdsWeapon).length, 'mount'),
    emplaced && 'ranged only',
    // A stat and its figure stay on one line.
    profileText(stats, ',').replaceAll(' ', '\u00a0').replaceAll(',', ', '),
  ]),
}));

/** Inside a warband's card, each part of the form is lighter than a section. */
function Subsection({ title, summary, field, children }: ComponentProps<typeof Section>) {
  return (
    <section data-field={field} tabIndex={-1} className="grid grid-cols-1 gap-2">
      <div className="flex justify-between gap-3 border-t border-line pt-3">
        <h3 className="caption">{title}</h3>
        {summary && <p className="text-xs text-muted">{summary}</p>}
      </div>
      {children}
    </section>
  );
}

type Props = Omit<BotFormProps, 'prefix'> & { prefix?: string };

export function WarbotForm({ prefix = '', ...view }: Props): ReactNode {
  const Block = prefix ? Subsection : Section;
  const { design, derived, edit } = view;
  return (
    <>
      <Block title="Chassis" field={`${prefix}chassis`}>
        <ChoiceField
          label="Chassis"
          hideLabel
          value={design.chassis}
          options={CHASSIS_OPTIONS}
          onChange={(id) => edit((bot) => (bot.chassis = id))}
        />
      </Block>
      <Block title="Weapons" field={`${prefix}weapons`} summary={headroom(design, derived)}>
        <WeaponList {...view} prefix={prefix} />
      </Block>
      <Block title="Add-ons" field={`${prefix}add-ons`}>
        <AddOnList {...view} prefix={prefix} />
      </Block>
      <Block title="Wounds" field={`${prefix}wounds`} summary={`${allWounds(derived)} in all`}>
        <DataTable
          label="Hit locations"
          head={['Location', 'Wounds', 'When all are lost']}
          rows={derived.locations.map((location) => [
            <span data-field={`${prefix}wounds.${location.id}`}>{locationTitle(location.id)}</span>,
            location.wounds,
            lossText(derived, location),
          ])}
        />
      </Block>
    </>
  );
}
