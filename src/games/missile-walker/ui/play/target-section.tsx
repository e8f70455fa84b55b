import type { ReactNode } from 'react';
import { counted, joined } from '@/core/format';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField } from '@/ui/fields/select-field';
import type { Dialled } from '@/ui/play/use-dialled';
import { Disclosure, Section } from '@/ui/section';
import { dieText, toughnessText } from '../../rules/labels';
import { targetDefences } from '../../rules/play/attack';
import { declaredActions } from '../../rules/play/crew';
import { playLimits, type MissileWalkerState } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { LAYER_NAMES, SCREENS } from '../../rules/terms';
import { DieField } from '../fields';
import { MultiActionField } from './controls';
import type { ScreenProps } from './props';
import { CrewSelect, ExtrasFields, rollerText, type RollerChoice } from './roller';

export const TYPED_TARGET = 'typed';

export interface Targeting {
  /** Until one is chosen, the target is the first other walker in play. */
  id?: string;
  actions: number;
  inSight: boolean;
}

interface TargetProps extends Dialled<Targeting> {
  play: ScreenProps;
  target: ScreenProps['others'][number] | undefined;
  guns: RollerChoice;
}

export function TargetSection({ play, target, guns, settings, onChange }: TargetProps): ReactNode {
  const { state, others } = play;
  const defences = targetDefences(state, target, settings.inSight);
  const { rolls, die } = defences.ciws;
  const actions = declaredActions(state, guns.member?.key, settings.actions);
  return (
    <Section title="Attack">
      <SelectField
        label="Target"
        hint={joined(' · ', [
          counted(defences.layers, LAYER_NAMES[defences.screen]),
          rolls > 0 ? `${counted(rolls, 'CIWS roll')} at ${dieText(die)}` : 'no CIWS fire',
          `Toughness ${toughnessText(defences)}`,
        ])}
        value={target?.id ?? TYPED_TARGET}
        options={[
          ...others.map(({ id, label }) => ({ value: id, label })),
          { value: TYPED_TARGET, label: 'Typed figures' },
        ]}
        onChange={(id) => onChange({ id })}
      />
      {!target && (
        <Disclosure label="Its figures" summary="suggested until changed">
          <TypedTarget {...play} />
        </Disclosure>
      )}
      <Disclosure
        label="The Battle rolls"
        summary={joined(', ', [rollerText(guns), actions > 1 && counted(actions, 'action')])}
      >
        <Pairs>
          <CrewSelect label="Rolled by" roller={guns} />
          <MultiActionField
            label="Actions this turn"
            hint="Count a launch still to come"
            value={actions}
            onChange={(value) => onChange({ actions: value })}
          />
          <ExtrasFields roll="Attack" roller={guns} />
        </Pairs>
        <CheckField
          label="The target’s CIWS has line of sight"
          checked={settings.inSight}
          onChange={(inSight) => onChange({ inSight })}
        />
      </Disclosure>
    </Section>
  );
}

const FIGURES = [
  { figure: 'layers', label: 'Its layers', schema: limits.layers },
  { figure: 'toughness', label: 'Its Toughness', schema: limits.toughness },
  { figure: 'armour', label: 'Its armour', schema: limits.armour },
] as const;

function TypedTarget({ state: { typed }, adjust }: ScreenProps) {
  const set = (line: string, recipe: (draft: MissileWalkerState['typed']) => void) =>
    adjust(`Typed target: ${line}`, (draft) => recipe(draft.typed));
  return (
    <Pairs>
      <SelectField
        label="It is under"
        value={typed.screen}
        options={wordOptions(SCREENS)}
        onChange={(screen) => set(`under ${screen}`, (draft) => (draft.screen = screen))}
      />
      {FIGURES.map(({ figure, label, schema }) => (
        <NumberField
          key={figure}
          label={label}
          value={typed[figure]}
          schema={schema}
          onChange={(value) => set(`${figure} ${value}`, (draft) => (draft[figure] = value))}
        />
      ))}
      <NumberField
        label="Its CIWS mounts"
        value={typed.ciws.mounts}
        schema={limits.ciws}
        onChange={(mounts) => set(`${mounts} CIWS`, (draft) => (draft.ciws.mounts = mounts))}
      />
      <DieField
        label="Its CIWS skill"
        value={typed.ciws.die}
        onChange={(die) => set(`CIWS skill ${dieText(die)}`, (draft) => (draft.ciws.die = die))}
      />
      <MultiActionField
        label="Its rolls for each CIWS"
        value={typed.ciws.actions}
        onChange={(rolls) =>
          set(counted(rolls, 'CIWS roll'), (draft) => (draft.ciws.actions = rolls))
        }
      />
      <NumberField
        label="Its Wounds so far"
        value={typed.wounds}
        schema={playLimits.count}
        onChange={(wounds) => set(counted(wounds, 'Wound'), (draft) => (draft.wounds = wounds))}
      />
    </Pairs>
  );
}
