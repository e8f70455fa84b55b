import { memo, type FC } from 'react';
import { figure, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { toggled, withKey, withoutKey } from '@/core/parts';
import { AddPart } from '@/ui/add-part';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { CalledField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import type { PartChoice } from '@/ui/part-picker';
import { PartCard, Section } from '@/ui/section';
import { bound, within, withinCustom, type Edit } from '@/ui/workshop';
import { weaponRow, WEAPONS, type WeaponRow } from '../../rules/catalogue';
import { addWeapon } from '../../rules/edits';
import { customWeaponSchema, limits, type CustomWeapon, type Weapon } from '../../rules/schema';
import { KINDS, QUALITIES, QUALITY_NAMES, type Kind } from '../../rules/terms';
import { takesRounds, weaponFigures, weaponTv } from '../../rules/weapons';
import type { SliceProps } from './props';

const GROUPS: Record<Kind, string> = {
  gun: 'Guns',
  rocket: 'Rocket packs',
  missile: 'Missiles',
  support: 'Support weapons',
  energy: 'Energy weapons',
  melee: 'Close combat',
  grenade: 'Grenades',
};

const CUSTOM_FIGURES = [
  { key: 'tv', label: 'TV', schema: limits.tv },
  { key: 'tvPerRound', label: 'TV per round', schema: limits.tvPerRound },
  { key: 'minSize', label: 'Smallest Gear', schema: limits.size },
  { key: 'multiplier', label: 'Damage ×', schema: limits.multiplier },
  { key: 'accuracy', label: 'Accuracy', schema: limits.modifier },
  { key: 'rof', label: 'ROF', schema: limits.rof },
  { key: 'range', label: 'Short range', schema: limits.range },
] as const;

const HAYWIRE = 'Haywire: its hit costs a further −1, so Light is −2 and Heavy −3.';

function tvText({ tv, tvPerRound }: WeaponRow): string {
  const each = tvPerRound > 0 && `${figure(tvPerRound)} a round`;
  return `TV ${joined(' and ', [tv > 0 && figure(tv), each])}`;
}

function weaponChoices({ size, edit }: SliceProps<'size'>): PartChoice[] {
  return WEAPONS.map((row) => ({
    id: row.id,
    name: row.name,
    aliases: [row.code],
    group: GROUPS[row.kind],
    figures: `${tvText(row)} · ${weaponFigures(row)}`,
    note: row.tags.includes('haywire') ? HAYWIRE : undefined,
    book: row.book,
    fit: { fits: row.minSize <= size, text: `Size ${row.minSize} and up` },
    add: () => edit((draft) => addWeapon(draft, row.id)),
  }));
}

export const WeaponsSection: FC<SliceProps<'size' | 'weapons'>> = memo(
  function WeaponsSection(props) {
    const { weapons, edit } = props;
    return (
      <Section title="Weapons" field="weapons" summary={`TV ${figure(sumBy(weapons, weaponTv))}`}>
        {weapons.map((weapon) => (
          <WeaponCard key={weapon.key} weapon={weapon} edit={edit} />
        ))}
        <AddPart
          title="Add weapon"
          choices={() => weaponChoices(props)}
          onCustom={(name) => edit((draft) => addWeapon(draft, customWeaponSchema.parse({ name })))}
        />
      </Section>
    );
  },
);

const WeaponCard = memo(function WeaponCard(props: SliceProps & { weapon: Weapon }) {
  const { weapon } = props;
  const { key, part, count } = weapon;
  const row = weaponRow(part);
  const edit = within(props.edit, (draft) => withKey(draft.weapons, key));
  return (
    <PartCard
      title={row.name}
      field={`weapons.${key}`}
      summary={`TV ${figure(weaponTv(weapon))} · ${weaponFigures(row)}`}
      onRemove={() => props.edit((draft) => (draft.weapons = withoutKey(draft.weapons, key)))}
    >
      <div className="fields">
        <NumberField
          label="How many"

          schema={limits.count}

          {...bound(weapon, 'count', edit)}
        />
        {takesRounds(row) && (
          <NumberField
            label="Rounds"
            hint={count > 1 ? 'For each' : undefined}

            schema={limits.rounds}

            {...bound(weapon, 'rounds', edit)}
          />
        )}
      </div>
      {typeof part !== 'string' && <CustomFields part={part} edit={withinCustom(edit)} />}
      {row.tags.includes('haywire') && <p className="text-xs">{HAYWIRE}</p>}
    </PartCard>
  );
});

function CustomFields({ part, edit }: { part: CustomWeapon; edit: Edit<CustomWeapon> }) {
  return (
    <div className="fields">
      <CalledField className="col-span-full" part={part} edit={edit} />
      <SelectField
        label="Kind"

        options={wordOptions(KINDS)}

        {...bound(part, 'kind', edit)}
      />
      {CUSTOM_FIGURES.map(({ key, ...field }) => (
        <NumberField
          key={key}
          {...field}

          {...bound(part, key, edit)}
        />
      ))}
      {QUALITIES.map((quality) => (
        <CheckField
          key={quality}
          label={QUALITY_NAMES[quality]}
          checked={part.qualities.includes(quality)}
          onChange={(on) =>
            edit((draft) => (draft.qualities = toggled(draft.qualities, quality, on)))
          }
        />
      ))}
    </div>
  );
}
