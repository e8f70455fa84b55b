import type { ReactNode } from 'react';
import { APPROACHES } from '@/core/duel';
import { clipped, figure, listed } from '@/core/format';
import { Callout } from '@/ui/callout';
import { ChoiceField } from '@/ui/fields/choice-field';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import type { DuelKit } from '@/ui/play/duel-kit';
import type { Contender, Terms } from './terms';

interface TermsFieldsProps {
  kit: DuelKit;
  terms: Terms;
  /** The numbers of duels on offer. */
  counts: readonly number[];
  countLabel: string;
  set: (changes: Partial<Terms>) => void;
}

/** Where they meet and how often, for a grid of two columns. */
export function TermsFields({ kit, terms, counts, countLabel, set }: TermsFieldsProps): ReactNode {
  const arenas = kit.driving?.arenas ?? [];
  return (
    <>
      {terms.driven ? (
        <SelectField
          label="Arena"
          value={terms.arena}
          options={arenas.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(arena) => set({ arena })}
        />
      ) : (
        <NumberField
          label={kit.range.label}
          value={terms.range}
          schema={kit.range.schema}
          onChange={(range) => set({ range })}
        />
      )}
      <SelectField
        label={countLabel}
        value={terms.duels}
        options={counts.map((value) => ({ value, label: figure(value) }))}
        onChange={(duels) => set({ duels })}
      />
      {terms.driven ? (
        <p className="col-span-2 text-xs text-muted">
          {arenas.find(({ id }) => id === terms.arena)?.text}
        </p>
      ) : (
        <ChoiceField
          label="How they meet"
          className="col-span-2"
          value={terms.approach}
          options={wordOptions(APPROACHES).map((option) => ({
            ...option,
            detail: option.value === 'circling' ? 'Random sides' : 'Front to front',
          }))}
          onChange={(approach) => set({ approach })}
        />
      )}
    </>
  );
}

export function IdleWeapons({ contenders }: { contenders: readonly Contender[] }): ReactNode {
  return contenders.map(
    ({ label, idleWeapons }) =>
      idleWeapons.length > 0 && (
        <Callout key={label} tone="warning">
          {label} duels without its {clipped(listed(idleWeapons), 120)}: a custom weapon needs a
          roll to hit and damage dice.
        </Callout>
      ),
  );
}

/** What the figures rest on. */
export function smallPrint(kit: DuelKit, { driven }: Terms): string {
  const basis = driven
    ? 'The computer drives both under the full rules; people may drive better or worse.'
    : kit.leavesOut;
  return `${basis} Margins of error are in points, and hold 19 times in 20.`;
}
