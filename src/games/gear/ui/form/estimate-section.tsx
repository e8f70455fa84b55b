import type { ReactNode } from 'react';
import { figure, signed } from '@/core/format';
import { floorTo } from '@/core/numbers';
import { OptionalNumberField } from '@/ui/fields/number-field';
import { Cited } from '@/ui/rule-link';
import { Section } from '@/ui/section';
import type { FormProps } from '@/ui/workshop';
import { pilotGrade } from '../../rules/catalogue';
import { tableMultiplier, type GearFigures } from '../../rules/derive';
import { limits, type Gear } from '../../rules/schema';
import { MULTIPLIED, RATING_NAMES } from '../../rules/terms';

const LABELS = { fireControl: 'Offence multiplier', manoeuvre: 'Defence multiplier' };

function gapText(ours: number, printed?: number): string {
  if (printed === undefined) return 'From the book, to show beside ours';
  if (printed === ours) return 'The same as ours';
  return `Ours is ${figure(Math.abs(ours - printed))} ${ours < printed ? 'lower' : 'higher'}`;
}

export function EstimateSection(props: FormProps<Gear, GearFigures>): ReactNode {
  const { design, derived, edit } = props;
  const grade = pilotGrade(design.pilot);
  return (
    <Section title="The estimate" field="multipliers">
      <p className="text-xs text-muted">
        <Cited ruling="threat-value">The TV is an estimate.</Cited> The costs of perks and flaws,
        and these multipliers, could not be checked against the books. Enter your own wherever you
        know better.
        {grade &&
          grade.tvFactor !== 1 &&
          ` The tactical game multiplies the TV by ${grade.tvFactor} for this crew: ${figure(floorTo(1, derived.threatValue * grade.tvFactor))}.`}
      </p>
      <div className="grid grid-cols-2 items-start gap-3 sm:grid-cols-3">
        {MULTIPLIED.map((of) => (
          <OptionalNumberField
            key={of}
            label={LABELS[of]}
            hint={`For ${RATING_NAMES[of]} ${signed(design[of])}`}
            field={`multipliers.${of}`}
            placeholder={tableMultiplier(of, design[of]).text}
            value={design.multipliers[of]}
            schema={limits.factor}
            onChange={(value) => edit((draft) => (draft.multipliers[of] = value))}
          />
        ))}
        <OptionalNumberField
          label="Printed TV"
          hint={gapText(derived.threatValue, design.printedTv)}
          value={design.printedTv}
          schema={limits.tv}
          onChange={(value) => edit((draft) => (draft.printedTv = value))}
        />
      </div>
    </Section>
  );
}
