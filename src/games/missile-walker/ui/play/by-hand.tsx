import type { ReactNode } from 'react';
import { AddButton } from '@/ui/add-part';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField } from '@/ui/fields/select-field';
import { stateByHand } from '@/ui/play/bindings';
import { Cited } from '@/ui/rule-link';
import { Disclosure, PartCard } from '@/ui/section';
import { playLimits, SALVO_STAGES } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { SCREENS } from '../../rules/terms';
import { DieField, MissilesField } from '../fields';
import { MultiActionField } from './controls';
import type { WalkerProps } from './props';

const FIGURES = [
  { figure: 'layers', label: 'Its layers', schema: limits.layers },
  { figure: 'toughness', label: 'Its Toughness', schema: limits.toughness },
  { figure: 'armour', label: 'Its armour', schema: limits.armour },
  { figure: 'wounds', label: 'Its Wounds so far', schema: playLimits.count },
] as const;

/** The figures of a target that is not in the fight. */
export function TypedTarget(play: WalkerProps): ReactNode {
  const typed = stateByHand(play).within('typed', 'Target elsewhere · ');
  const ciws = typed.within('ciws');
  return (
    <Disclosure label="The target’s figures">
      <p className="text-xs text-muted">
        <Cited ruling="missile-walker">They start as the suggested figures.</Cited>
      </p>
      <Pairs>
        <SelectField {...typed.field('screen', 'It is under')} options={wordOptions(SCREENS)} />
        {FIGURES.map(({ figure, label, schema }) => (
          <NumberField key={figure} {...typed.field(figure, label)} schema={schema} />
        ))}
        <NumberField {...ciws.field('mounts', 'Its CIWS mounts')} schema={limits.ciws} />
        <DieField {...ciws.field('die', 'Its CIWS skill')} />
        <MultiActionField {...ciws.field('actions', 'Its rolls for each CIWS')} />
      </Pairs>
    </Disclosure>
  );
}

export function SalvosByHand({ machine: { id, design, state }, moves }: WalkerProps): ReactNode {
  return (
    <Disclosure label="Set salvos by hand">
      {state.salvos.map(({ key, name, missiles, stage }) => {
        const of = { machine: id, salvo: key };
        return (
          <PartCard key={key} title={`${name} by hand`} onRemove={() => moves.removeSalvo(of)}>
            <Pairs>
              <MissilesField
                label="Missiles left"
                value={missiles}
                customWarheads={design.customWarheads}
                onChange={(left) => moves.setSalvo({ ...of, missiles: left })}
              />
              <SelectField
                label="Stage"
                value={stage}
                options={wordOptions(SALVO_STAGES)}
                onChange={(value) => moves.setSalvo({ ...of, stage: value })}
              />
            </Pairs>
          </PartCard>
        );
      })}
      <AddButton onClick={() => moves.addSalvo({ machine: id })}>Add a salvo</AddButton>
    </Disclosure>
  );
}
