import type { ComponentProps, ReactNode } from 'react';
import { percent } from '@/core/format';
import { Button } from '@/ui/button';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure } from '@/ui/section';
import { manoeuvreChoices, type Risk } from '@/games/car-wars/fight/movement/driving';
import { inches } from '@/games/car-wars/fight/rolls';
import { CONTROLLED_SKIDS } from '@/games/car-wars/fight/tables';
import type { UnitProps } from './props';

/** Bends and drifts come first in the table. The rest fold away. */
const EVERYDAY = 8;

const SKIDS = [
  { value: undefined, label: 'None' },
  ...CONTROLLED_SKIDS.map((skid) => ({ value: skid.inches, label: inches(skid.inches) })),
];

export function ButtonGrid({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(4.5rem,1fr))] gap-1">{children}</div>
  );
}

/** A move with its difficulty, and the chance that it loses control. */
export function RiskButton(props: { risk: Risk } & ComponentProps<typeof Button>): ReactNode {
  const { risk, children, ...button } = props;
  return (
    <Button className="flex-col gap-0 px-0 py-1 text-xs leading-tight" {...button}>
      {children}{' '}
      <span className={risk.chance > 0 ? 'font-semibold text-caution' : 'font-normal text-muted'}>
        D{risk.difficulty} {risk.chance > 0 ? percent(risk.chance, 0) : 'safe'}
      </span>
    </Button>
  );
}

export function Manoeuvres(props: UnitProps & { children: ReactNode }): ReactNode {
  const { arena, unit, moves, dial, children } = props;
  const { skid } = unit.dials;
  const choices = manoeuvreChoices(arena, unit, skid);
  const buttons = choices.map((choice) => (
    <RiskButton
      key={choice.name}
      risk={choice}
      disabled={choice.problem !== undefined}
      onClick={() => moves.manoeuvre({ machine: unit.id, name: choice.name, skid })}
    >
      {choice.name}
    </RiskButton>
  ));
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-1 text-xs font-medium text-muted">
          {choices[0]?.problem ?? 'Manoeuvres, with the risk of losing control'}
        </legend>
        <ButtonGrid>{buttons.slice(0, EVERYDAY)}</ButtonGrid>
      </fieldset>
      {children}
      {choices.some(({ maySkid }) => maySkid) && (
        <Disclosure label="Swerves and skids" summary={skid ? `skidding ${inches(skid)}` : ''}>
          <SelectField
            label="Controlled skid after the next bend or swerve"
            value={skid}
            options={SKIDS}
            onChange={(skid) => dial({ skid })}
          />
          <ButtonGrid>{buttons.slice(EVERYDAY)}</ButtonGrid>
        </Disclosure>
      )}
    </>
  );
}
