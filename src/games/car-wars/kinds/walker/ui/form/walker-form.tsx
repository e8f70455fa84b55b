import { memo, useMemo, type FC, type ReactNode } from 'react';
import { dollars, pounds } from '@/core/format';
import { ChoiceField } from '@/ui/fields/choice-field';
import { NumberField } from '@/ui/fields/number-field';
import { Section } from '@/ui/section';
import type { Edit, FormProps } from '@/ui/workshop';
import { limits } from '@/games/car-wars/design/schema';
import { FRAMES } from '@/games/car-wars/kinds/walker/catalogue';
import type { WalkerFigures } from '@/games/car-wars/kinds/walker/derive';
import { walkerRules } from '@/games/car-wars/kinds/walker/game';
import type { Walker } from '@/games/car-wars/kinds/walker/schema';
import { HullSections } from '@/games/car-wars/ui/form/hull-sections';
import { LimitsSection } from '@/games/car-wars/ui/form/limits-section';
import { PlantSection } from '@/games/car-wars/ui/form/plant-section';

export function WalkerForm(props: FormProps<Walker, WalkerFigures>): ReactNode {
  const { design, edit } = props;
  const { frame, gearAllowance } = design;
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

const OPTIONS = FRAMES.map(({ id, name, cost, load, spaces, legDp }) => ({
  value: id,
  label: name,
  detail: `${dollars(cost)} · carries ${pounds(load)}\n${spaces} spaces · legs ${legDp} DP`,
}));

type Props = Pick<Walker, 'frame'> & { edit: Edit<Walker> };

const FrameSection: FC<Props> = memo(function FrameSection({ frame, edit }) {
  return (
    <Section title="Frame" field="frame">
      <ChoiceField
        label="Frame"
        hideLabel
        value={frame}
        options={OPTIONS}
        onChange={(id) => edit((draft) => (draft.frame = id))}
      />
    </Section>
  );
});
