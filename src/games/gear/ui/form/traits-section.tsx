import { memo, type FC } from 'react';
import { capitalised, counted, figure } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { AddPart } from '@/ui/add-part';
import { NumberField, OptionalNumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { CalledField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import { TextField } from '@/ui/fields/text-field';
import type { PartChoice } from '@/ui/part-picker';
import { PartCard, Section } from '@/ui/section';
import { bound, within, withinCustom, type Edit } from '@/ui/workshop';
import { traitRow, TRAITS, type TraitRow } from '../../rules/catalogue';
import { addTrait } from '../../rules/edits';
import { limits, type Trait } from '../../rules/schema';
import { TRAIT_NOUNS, type TraitList } from '../../rules/terms';
import {
  detailChoices,
  effectOf,
  estimatedCost,
  has,
  priceText,
  scaleEffect,
} from '../../rules/traits';
import type { SliceProps } from './props';

type Props = SliceProps<TraitList> & { list: TraitList; points: number };

function traitChoices({ list, edit, ...gear }: Props): PartChoice[] {
  const hasHouseRule = (row: TraitRow) => Number(Boolean(scaleEffect(gear, row.id)));
  return TRAITS[list]
    .toSorted((a, b) => hasHouseRule(b) - hasHouseRule(a) || a.name.localeCompare(b.name))
    .map((row) => ({
      id: row.id,
      name: row.name,
      aliases: row.aliases,
      group: hasHouseRule(row) ? 'With a rule at this scale' : 'From the tactical game',
      figures: cite('threat-value', priceText(row)),
      note: cite('haywire', effectOf(gear, row)),
      banned: !row.repeats && has(gear, row.id) ? 'The Gear has this already.' : undefined,
      add: () => edit((draft) => addTrait(draft, list, row.id)),
    }));
}

export const TraitsSection: FC<Props> = memo(function TraitsSection(props) {
  const { list, points, edit } = props;
  return (
    <Section
      title={capitalised(list)}
      field={list}
      summary={cite('threat-value', `${counted(points, 'point')} (estimate)`)}
    >
      {props[list].map((trait) => (
        <TraitCard
          key={trait.key}
          list={list}
          trait={trait}
          effect={effectOf(props, traitRow(list, trait.part))}
          edit={edit}
        />
      ))}
      <AddPart
        title={`Add ${TRAIT_NOUNS[list]}`}
        choices={() => traitChoices(props)}
        onCustom={(name) => edit((draft) => addTrait(draft, list, { name }))}
      />
    </Section>
  );
});

const TraitCard = memo(function TraitCard(
  props: SliceProps & { list: TraitList; trait: Trait; effect: string },
) {
  const { list, trait, effect } = props;
  const { key, part } = trait;
  const row = traitRow(list, part);
  const estimate = estimatedCost(row, trait);
  const edit = within(props.edit, (draft) => withKey(draft[list], key));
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
          <NumberField
            label="How many"

            schema={limits.count}

            {...bound(trait, 'count', edit)}
          />
        )}
        {row.rated && (
          <NumberField
            label="Rating"

            schema={limits.rating}

            {...bound(trait, 'rating', edit)}
          />
        )}
        <DetailField row={row} trait={trait} edit={edit} />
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

function DetailField({ row, trait, edit }: { row: TraitRow; trait: Trait; edit: Edit<Trait> }) {
  if (!row.appliesTo) return null;
  const words = detailChoices(row);
  const field = { label: capitalised(row.appliesTo), ...bound(trait, 'detail', edit) };
  return words ? <SelectField options={wordOptions(words)} {...field} /> : <TextField {...field} />;
}
