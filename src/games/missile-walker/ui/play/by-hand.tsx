import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField } from '@/ui/fields/select-field';
import { Cited } from '@/ui/rule-link';
import { Disclosure, PartCard } from '@/ui/section';
import { playLimits, SALVO_STAGES } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { SCREENS } from '../../rules/terms';
import { DieField, MissilesField } from '../fields';
import { MultiActionField } from './controls';
import { byHand, type WalkerProps } from './props';

const FIGURES = [
  { figure: 'layers', label: 'Its layers', schema: limits.layers },
  { figure: 'toughness', label: 'Its Toughness', schema: limits.toughness },
  { figure: 'armour', label: 'Its armour', schema: limits.armour },
  { figure: 'wounds', label: 'Its Wounds so far', schema: playLimits.count },
] as const;

/** The figures of a target that is not in the fight. */
export function TypedTarget(play: WalkerProps): ReactNode {
  const { typed } = play.machine.state;
  const field = (label: string, ...path: string[]) => ({
    label,
    onChange: byHand(play, `Target elsewhere · ${label}`, 'typed', ...path),
  });
  return (
    <Disclosure label="The target’s figures">
      <p className="text-xs text-muted">
        <Cited ruling="missile-walker">They start as the suggested figures.</Cited>
      </p>
      <Pairs>
        <SelectField
          {...field('It is under', 'screen')}
          value={typed.screen}
          options={wordOptions(SCREENS)}
        />
        {FIGURES.map(({ figure, label, schema }) => (
          <NumberField
            key={figure}
            {...field(label, figure)}
            value={typed[figure]}
            schema={schema}
          />
        ))}
        <NumberField
          {...field('Its CIWS mounts', 'ciws', 'mounts')}
          value={typed.ciws.mounts}
          schema={limits.ciws}
        />
        <DieField {...field('Its CIWS skill', 'ciws', 'die')} value={typed.ciws.die} />
        <MultiActionField
          {...field('Its rolls for each CIWS', 'ciws', 'actions')}
          value={typed.ciws.actions}
        />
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
      <Button
        icon={Plus}
        className="justify-self-start"
        onClick={() => moves.addSalvo({ machine: id })}
      >
        Add a salvo
      </Button>
    </Disclosure>
  );
}
