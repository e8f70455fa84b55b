import { Fragment, memo, type FC } from 'react';
import { capitalised } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { AddButton } from '@/ui/add-part';
import { DataTable } from '@/ui/data-table';
import { NumberField } from '@/ui/fields/number-field';
import { CalledField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure, PartCard, Section } from '@/ui/section';
import { bound, within } from '@/ui/workshop';
import { addCustomWarhead, freeLetters, reletter } from '../../rules/edits';
import { limits, type CustomWarhead } from '../../rules/schema';
import { WARHEADS } from '../../rules/warheads';
import { DamageField, OptionalDamageField } from '../fields';
import type { SliceProps } from '../props';

type Props = SliceProps<'frag' | 'piercer' | 'customWarheads'>;

export const WarheadsSection: FC<Props> = memo(function WarheadsSection(props) {
  const { customWarheads, edit } = props;
  const free = freeLetters(props);
  return (
    <Section
      title="Warhead figures"
      field="warheads"
      summary={cite('missile-walker', 'Suggested: 8d6, and 6d6 with AP 8')}
    >
      <div className="fields">
        {(['frag', 'piercer'] as const).map((kind) => (
          <Fragment key={kind}>
            <DamageField
              label={`${capitalised(kind)} damage`}
              value={props[kind].damage}
              onChange={(damage) => edit((draft) => (draft[kind].damage = damage))}
            />
            <NumberField
              label={`${capitalised(kind)} AP`}
              value={props[kind].ap}
              schema={limits.ap}
              onChange={(ap) => edit((draft) => (draft[kind].ap = ap))}
            />
          </Fragment>
        ))}
      </div>
      {customWarheads.map((warhead) => (
        <CustomWarheadCard key={warhead.key} warhead={warhead} free={free} edit={edit} />
      ))}
      <AddButton
        disabled={free.length === 0}
        onClick={() => edit((draft) => addCustomWarhead(draft, 'Custom warhead'))}
      >
        Add custom warhead
      </AddButton>
      <Disclosure label="What each warhead does">
        <DataTable
          label="The eight kinds"
          head={['Warhead', 'Letter', 'Effect']}
          rows={WARHEADS.map(({ name, letter, effect, common }) => [
            name,
            letter,
            common ? effect : `${effect} Less common.`,
          ])}
        />
      </Disclosure>
    </Section>
  );
});

function CustomWarheadCard(props: SliceProps & { warhead: CustomWarhead; free: string[] }) {
  const { warhead } = props;
  const { key, letter, name, damage } = warhead;
  const edit = within(props.edit, (draft) => withKey(draft.customWarheads, key));
  return (
    <PartCard
      title={name || `Warhead ${letter}`}
      field={`warhead.${key}`}
      summary={`Type ${letter} in a package to load it`}
      onRemove={() =>
        props.edit((draft) => (draft.customWarheads = withoutKey(draft.customWarheads, key)))
      }
    >
      <div className="fields">
        <CalledField part={warhead} edit={edit} />
        <SelectField
          label="Letter"
          value={letter}
          options={[letter, ...props.free].sort().map((value) => ({ value, label: value }))}
          onChange={(value) => props.edit((draft) => reletter(draft, key, value))}
        />
        <OptionalDamageField
          label="Damage"

          {...bound(warhead, 'damage', edit)}
        />
        {damage && (
          <NumberField
            label="AP"

            schema={limits.ap}

            {...bound(warhead, 'ap', edit)}
          />
        )}
      </div>
    </PartCard>
  );
}
