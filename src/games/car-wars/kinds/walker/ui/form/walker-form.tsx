import { useMemo, type ReactNode } from 'react';
import { limits } from '@/games/car-wars/design/schema';
import { HullSections } from '@/games/car-wars/ui/form/hull-sections';
import { LimitsSection } from '@/games/car-wars/ui/form/limits-section';
import { PlantSection } from '@/games/car-wars/ui/form/plant-section';
import { NumberField } from '@/ui/fields/number-field';
import type { FormProps } from '@/ui/workshop';
import type { WalkerFigures } from '@/games/car-wars/kinds/walker/derive';
import { walkerRules } from '@/games/car-wars/kinds/walker/game';
import type { Walker } from '@/games/car-wars/kinds/walker/schema';
import { FrameSection } from './frame-section';

export function WalkerForm(props: FormProps<Walker, WalkerFigures>): ReactNode {
  const {
    design: { frame, gearAllowance },
    edit,
  } = props;
  const vehicle = { ...props, rules: walkerRules };
  const allowanceField = useMemo(
    () => (
      <NumberField
        label="Gear allowance, lb each"
        hint="Part of each person’s weight. Gear past it adds more."
        value={gearAllowance}
        schema={limits.weight}
        onChange={(allowance) => edit((draft) => (draft.gearAllowance = allowance))}
      />
    ),
    [gearAllowance, edit],
  );
  return (
    <>
      <LimitsSection {...vehicle} />
      <FrameSection frame={frame} edit={edit} />
      <PlantSection {...props} />
      <HullSections {...vehicle} id="main" crewFields={allowanceField} />
    </>
  );
}
