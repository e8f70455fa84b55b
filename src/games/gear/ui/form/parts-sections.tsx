import { memo, type FC } from 'react';
import { capitalised, counted, figure, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { toggled, withKey, withoutKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { AddPart } from '@/ui/add-part';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField, NumberFields, OptionalNumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { CalledField } from '@/ui/fields/part-fields';
import { TextField } from '@/ui/fields/text-field';
import type { PartChoice } from '@/ui/part-picker';
import { PartCard, Section } from '@/ui/section';
import { bound, within, withinCustom, type Edit } from '@/ui/workshop';
import {
  traitRow,
  TRAITS,
  weaponRow,
  WEAPONS,
  type TraitRow,
  type WeaponRow,
} from '../../rules/catalogue';
import { addTrait, addWeapon } from '../../rules/edits';
import {
  customWeaponSchema,
  limits,
  type CustomWeapon,
  type Gear,
  type Trait,
  type Weapon,
} from '../../rules/schema';
import {
  KINDS,
  QUALITIES,
  QUALITY_NAMES,
  TRAIT_NOUNS,
  type WeaponKind,
  type TraitList,
} from '../../rules/terms';
import {
  detailChoices,
  effectOf,
  estimatedCost,
  has,
  priceText,
  scaleEffect,
} from '../../rules/traits';
import { takesRounds, weaponFigures, weaponTv } from '../../rules/weapons';

/** A section takes the slice of the design that it shows, so that others' edits pass it by. */
export type SliceProps<Keys extends keyof Gear = never> = Pick<Gear, Keys> & { edit: Edit<Gear> };

const GROUPS: Record<WeaponKind, string> = {
  gun: 'Guns',
  rocket: 'Rocket packs',
  missile: 'Missiles',
  support: 'Support weapons',
  energy: 'Energy weapons',
  melee: 'Close combat',
  grenade: 'Grenades',
};

const CUSTOM_FIGURES = {
  tv: { label: 'TV', schema: limits.tv },
  tvPerRound: { label: 'TV per round', schema: limits.tvPerRound },
  minSize: { label: 'Smallest Gear', schema: limits.size },
  multiplier: { label: 'Damage ×', schema: limits.multiplier },
  accuracy: { label: 'Accuracy', schema: limits.modifier },
  rof: { label: 'ROF', schema: limits.rof },
  range: { label: 'Short range', schema: limits.range },
};

const HAYWIRE = 'Haywire: its hit costs a further −1, so Light is −2 and Heavy −3.';

function tvText({ tv, tvPerRound }: WeaponRow): string {
  const each = tvPerRound > 0 && `${figure(tvPerRound)} a round`;
  return `TV ${joined(' and ', [tv > 0 && figure(tv), each])}`;
}

type WeaponsProps = SliceProps<'size' | 'weapons'>;

function weaponChoices({ size, edit }: WeaponsProps): PartChoice[] {
  return WEAPONS.map((row) => ({
    ...row,
    aliases: [row.code],
    group: GROUPS[row.kind],
    figures: `${tvText(row)} · ${weaponFigures(row)}`,
    note: row.tags.includes('haywire') ? HAYWIRE : undefined,
    fit: { fits: row.minSize <= size, text: `Size ${row.minSize} and up` },
    add: () => edit((draft) => addWeapon(draft, row.id)),
  }));
}

export const WeaponsSection: FC<WeaponsProps> = memo(function WeaponsSection(props) {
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
});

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
        <NumberField label="How many" schema={limits.count} {...bound(weapon, 'count', edit)} />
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
      <SelectField label="Kind" options={wordOptions(KINDS)} {...bound(part, 'kind', edit)} />
      <NumberFields fields={CUSTOM_FIGURES} part={part} edit={edit} />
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

type Props = SliceProps<TraitList> & { list: TraitList; points: number };

function traitChoices({ list, edit, ...gear }: Props): PartChoice[] {
  const hasHouseRule = (row: TraitRow) => Number(Boolean(scaleEffect(gear, row.id)));
  return TRAITS[list]
    .toSorted((a, b) => hasHouseRule(b) - hasHouseRule(a) || a.name.localeCompare(b.name))
    .map((row) => ({
      ...row,
      group: hasHouseRule(row) ? 'With a rule at this scale' : 'From the tactical game',
      figures: cite('threat-value', priceText(row)),
      note: cite('haywire', effectOf(gear, row)),
      banned: !row.repeats && has(gear, row.id) ? 'The Gear has this already.' : undefined,
      add: () => edit((draft) => addTrait(draft, list, row.id)),
    }));
}

export const TraitsSection: FC<Props> = memo(function TraitsSection(props) {
  const { list, points, edit } = props;
  const summary = cite('threat-value', `${counted(points, 'point')} (estimate)`);
  return (
    <Section title={capitalised(list)} field={list} summary={summary}>
      {props[list].map((trait) => {
        const effect = effectOf(props, traitRow(list, trait.part));
        return <TraitCard key={trait.key} list={list} trait={trait} effect={effect} edit={edit} />;
      })}
      <AddPart
        title={`Add ${TRAIT_NOUNS[list]}`}
        choices={() => traitChoices(props)}
        onCustom={(name) => edit((draft) => addTrait(draft, list, { name }))}
      />
    </Section>
  );
});

type TraitProps = SliceProps & { list: TraitList; trait: Trait; effect: string };

const TraitCard = memo(function TraitCard({ list, trait, effect, ...props }: TraitProps) {
  const { key, part } = trait;
  const row = traitRow(list, part);
  const estimate = estimatedCost(row, trait);
  const edit = within(props.edit, (draft) => withKey(draft[list], key));
  const words = detailChoices(row);
  const detail = { label: capitalised(row.appliesTo ?? ''), ...bound(trait, 'detail', edit) };
  return (
    <PartCard
      title={row.name}
      field={`${list}.${key}`}
      summary={cite('haywire', effect)}
      onRemove={() => props.edit((draft) => (draft[list] = withoutKey(draft[list], key)))}
    >
      <div className="fields">
        {typeof part !== 'string' && (
          <CalledField className="col-span-2" part={part} edit={withinCustom(edit)} />
        )}
        {(trait.count > 1 || (row.repeats && !row.appliesTo)) && (
          <NumberField label="How many" schema={limits.count} {...bound(trait, 'count', edit)} />
        )}
        {row.rated && (
          <NumberField label="Rating" schema={limits.rating} {...bound(trait, 'rating', edit)} />
        )}
        {row.appliesTo && words && <SelectField options={wordOptions(words)} {...detail} />}
        {row.appliesTo && !words && <TextField {...detail} />}
        <OptionalNumberField
          label={list === 'perks' ? 'Cost each' : 'Rebate each'}
          field={`${list}.${key}.cost`}
          placeholder={estimate === undefined ? 'not known' : `${figure(estimate)} (estimate)`}
          schema={limits.cost}
          {...bound(trait, 'cost', edit)}
        />
      </div>
    </PartCard>
  );
});
