import { memo, type FC } from 'react';
import { cite } from '@/core/rulings';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import { hullClass, HULLS } from '../../rules/catalogue';
import { toughnessText } from '../../rules/labels';
import { limits, type Hull } from '../../rules/schema';
import type { SliceProps } from '../props';

const FIGURES: readonly { figure: keyof Hull; label: string; hint?: string }[] = [
  { figure: 'size', label: 'Size' },
  { figure: 'pace', label: 'Pace' },
  { figure: 'toughness', label: 'Hull Toughness', hint: 'Armour included' },
  { figure: 'armour', label: 'Hull armour' },
  { figure: 'wounds', label: 'Wounds', hint: 'One more wrecks it' },
];

const CLASSES = HULLS.map((row) => ({
  value: row.name,
  label: `${row.name}: Size ${row.size}, Toughness ${toughnessText(row)}`,
}));

export const HullSection: FC<SliceProps<'hull'>> = memo(function HullSection({ hull, edit }) {
  const chooseClass = (chosen: string) =>
    edit((draft) => {
      const row = HULLS.find(({ name }) => name === chosen);
      for (const { figure } of FIGURES) draft.hull[figure] = (row ?? hull)[figure];
    });
  return (
    <Section
      title="Hull"
      field="hull"
      summary={cite('missile-walker', 'Suggested figures: change any of them')}
    >
      <div className="fields">
        <SelectField
          label="Hull class"
          className="col-span-2"
          value={hullClass(hull) ?? 'Custom'}
          options={CLASSES}
          onChange={chooseClass}
        />
        {FIGURES.map(({ figure, ...frame }) => (
          <NumberField
            key={figure}
            {...frame}
            field={`hull.${figure}`}
            value={hull[figure]}
            schema={limits[figure]}
            onChange={(value) => edit((draft) => (draft.hull[figure] = value))}
          />
        ))}
      </div>
    </Section>
  );
});
