import { memo, type FC, type ReactNode } from 'react';
import { NumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { Section } from '@/ui/section';
import { thresholdsText } from '../../rules/armour';
import { limits, type Gear } from '../../rules/schema';
import { RATING_NAMES, RATINGS } from '../../rules/terms';
import { SpeedTable } from '../speed-table';
import type { SliceProps } from './props';

function setRating(gear: Gear, rating: (typeof RATINGS)[number], value: number): void {
  if (gear[rating] === value) return;
  gear[rating] = value;
  // A multiplier that was entered belongs to the old rating.
  if (rating === 'fireControl') delete gear.multipliers.fireControl;
  if (rating === 'manoeuvre') delete gear.multipliers.manoeuvre;
}

export function ChassisSection({ gear, edit }: SliceProps & { gear: Gear }): ReactNode {
  return (
    <Section title="Chassis" field="chassis" summary={thresholdsText(gear.armour)}>
      <div className="grid grid-cols-2 items-start gap-3 sm:grid-cols-3">
        <NumberField
          label="Size"
          field="size"
          value={gear.size}
          schema={limits.size}
          onChange={(size) => edit((draft) => (draft.size = size))}
        />
        <NumberField
          label="Armour"
          field="armour"
          value={gear.armour}
          schema={limits.armour}
          onChange={(armour) => edit((draft) => (draft.armour = armour))}
        />
        {RATINGS.map((rating) => (
          <NumberField
            key={rating}
            label={RATING_NAMES[rating]}
            field={rating}
            value={gear[rating]}
            schema={limits.modifier}
            onChange={(value) => edit((draft) => setRating(draft, rating, value))}
          />
        ))}
      </div>
    </Section>
  );
}

export const SpeedSection: FC<SliceProps<'size' | 'topSpeed'>> = memo(function SpeedSection({
  size,
  topSpeed,
  edit,
}) {
  return (
    <Section title="Speed" field="speed">
      <Pairs>
        <NumberField
          label="Walker speed"
          hint="Top, in hexes of 6 kph"
          field="speed.walker"
          value={topSpeed.walker}
          schema={limits.speed}
          onChange={(top) => edit((draft) => (draft.topSpeed.walker = top))}
        />
        <NumberField
          label="Ground speed"
          hint="Top on the SMS; 0 for none"
          field="speed.ground"
          value={topSpeed.ground}
          schema={limits.speed}
          onChange={(top) => edit((draft) => (draft.topSpeed.ground = top))}
        />
      </Pairs>
      <div className="max-sm:text-xs">
        <SpeedTable size={size} topSpeed={topSpeed} />
      </div>
      <p className="text-xs text-muted">
        The Target Speed Modifier adds to defence. Rough ground calls for a Piloting test only on
        the SMS, and a Fumble brings the fall.
      </p>
    </Section>
  );
});
