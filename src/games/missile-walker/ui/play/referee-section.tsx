import type { ReactNode } from 'react';
import { joined, signed } from '@/core/format';
import { ChoiceField } from '@/ui/fields/choice-field';
import { NumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { Disclosure, Section } from '@/ui/section';
import { playLimits } from '../../rules/play/state';
import type { ScreenProps } from './props';

const MODIFIERS = [
  { of: 'ecm', label: 'ECM', hint: 'To CIWS. Suggested: −2' },
  { of: 'cloak', label: 'Cloaked target', hint: 'To hit. Suggested: −2' },
  { of: 'weather', label: 'Weather', hint: 'To hit, and to CIWS' },
  { of: 'sensors', label: 'Sensors', hint: 'To hit' },
] as const;

const HAVOC_OPTIONS = [
  { value: 'basic', label: 'Every layer', detail: 'As in the basic rules' },
  { value: 'layered', label: 'One layer', detail: 'Two with a raise, as for shields' },
] as const;

export function RefereeSection({ state: { conditions }, adjust }: ScreenProps): ReactNode {
  const inForce = MODIFIERS.map(
    ({ of, label }) => conditions[of] !== 0 && `${label} ${signed(conditions[of])}`,
  );
  return (
    <Section title="Referee" summary="For salvos resolved from this screen">
      <Disclosure label="Modifiers and Havoc" summary={joined(', ', inForce)}>
        <Pairs>
          {MODIFIERS.map(({ of, label, hint }) => (
            <NumberField
              key={of}
              label={label}
              hint={hint}
              value={conditions[of]}
              schema={playLimits.modifier}
              onChange={(value) =>
                adjust(`${label}: ${signed(value)}`, (draft) => (draft.conditions[of] = value))
              }
            />
          ))}
        </Pairs>
        <ChoiceField
          label="Against a cloak, Havoc shatters"
          value={conditions.havoc}
          options={HAVOC_OPTIONS}
          onChange={(havoc) =>
            adjust(
              `Havoc shatters ${havoc === 'basic' ? 'every cloak layer' : 'one cloak layer'}`,
              (draft) => (draft.conditions.havoc = havoc),
            )
          }
        />
        <p className="text-muted">
          Bad weather can hamper anything else too: give that roll a modifier of its own.
        </p>
      </Disclosure>
    </Section>
  );
}
