import { memo, type FC } from 'react';
import { dollars, pounds } from '@/core/format';
import { ChoiceField } from '@/ui/fields/choice-field';
import { Section } from '@/ui/section';
import { FRAMES } from '@/games/car-wars/kinds/walker/catalogue';
import type { Walker } from '@/games/car-wars/kinds/walker/schema';
import type { Edit } from '@/ui/workshop';

const OPTIONS = FRAMES.map(({ id, name, cost, load, spaces, legDp }) => ({
  value: id,
  label: name,
  detail: `${dollars(cost)} · carries ${pounds(load)}\n${spaces} spaces · legs ${legDp} DP`,
}));

type Props = Pick<Walker, 'frame'> & { edit: Edit<Walker> };

export const FrameSection: FC<Props> = memo(function FrameSection({ frame, edit }) {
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
