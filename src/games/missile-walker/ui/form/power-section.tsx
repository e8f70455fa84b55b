import { memo, type ReactNode } from 'react';
import { figure, signed } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { AddButton } from '@/ui/add-part';
import { NumberField } from '@/ui/fields/number-field';
import { CountField } from '@/ui/fields/part-fields';
import { PartCard, Section } from '@/ui/section';
import { bound } from '@/ui/workshop';
import { SUGGESTED } from '../../rules/catalogue';
import { addReactor } from '../../rules/edits';
import { limits } from '../../rules/schema';
import { PowerTable } from '../power-table';
import type { SliceProps, WalkerView } from '../props';

const DRAWS = [
  { use: 'running', label: 'Draw to run', per: 'a turn' },
  { use: 'launch', label: 'Draw to launch', per: 'a missile' },
  { use: 'ciws', label: 'Draw to fire CIWS', per: 'a roll' },
] as const;

export function PowerSection({ design, derived, edit }: WalkerView & SliceProps): ReactNode {
  const { reactors, capacitors, draws } = design;
  return (
    <Section title="Power" field="reactors" summary={`${signed(derived.output)} a turn`}>
      <PowerFields reactors={reactors} capacitors={capacitors} draws={draws} edit={edit} />
      <PowerTable design={design} derived={derived} />
    </Section>
  );
}

const PowerFields = memo(function PowerFields(
  props: SliceProps<'reactors' | 'capacitors' | 'draws'>,
) {
  const { reactors, capacitors, draws, edit } = props;
  return (
    <>
      {reactors.map(({ key, output }, index) => (
        <PartCard
          key={key}
          title={`Reactor ${index + 1}`}
          summary={cite(
            'missile-walker',
            `Adds ${figure(output)} a turn. Suggested: ${SUGGESTED.reactor}`,
          )}
          field={`reactor.${key}`}
          aside={
            <CountField
              label="Output"
              className="w-20"
              value={output}
              schema={limits.power}
              onChange={(value) => edit((draft) => (withKey(draft.reactors, key).output = value))}
            />
          }
          onRemove={() => edit((draft) => (draft.reactors = withoutKey(draft.reactors, key)))}
        />
      ))}
      <AddButton onClick={() => edit(addReactor)}>Add reactor</AddButton>
      <div className="fields">
        <NumberField
          label="Capacitor storage"
          hint={cite('missile-walker', `Suggested: ${SUGGESTED.capacitors}`)}
          field="capacitors"

          schema={limits.power}

          {...bound({ capacitors }, 'capacitors', edit)}
        />
        {DRAWS.map(({ use, label, per }) => (
          <NumberField
            key={use}
            label={label}
            hint={cite('missile-walker', `Suggested: ${SUGGESTED.draws[use]} ${per}`)}
            field={`draws.${use}`}
            value={draws[use]}
            schema={limits.power}
            onChange={(value) => edit((draft) => (draft.draws[use] = value))}
          />
        ))}
      </div>
    </>
  );
});
