import type { ReactNode } from 'react';
import { capitalised, joined } from '@/core/format';
import { ARMOUR_TYPES } from '@/games/car-wars/design/catalogue';
import { amountsText } from '@/games/car-wars/ui/form/figures';
import { limits } from '@/games/car-wars/design/schema';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import type { Edit } from '@/ui/workshop';
import type { Axle } from '@/games/car-wars/kinds/wheeled/schema';
import { WHEEL_ARMOUR, wheelArmourOf, type Wheelset } from '@/games/car-wars/kinds/wheeled/wheels';

const TYPES = [{ value: undefined, label: 'Own armour' }, ...rowOptions(ARMOUR_TYPES)];

interface MadeOfFieldProps {
  label?: string;
  type?: string;
  onChange: (type?: string) => void;
}

export function MadeOfField({ label = 'Made of', type, onChange }: MadeOfFieldProps): ReactNode {
  return <SelectField label={label} value={type} options={TYPES} onChange={onChange} />;
}

/** What a closed disclosure says of the guards and hubs. */
export function wheelArmourText(wheelsets: readonly Wheelset[]): string {
  return joined(
    ', ',
    wheelsets.flatMap(({ id, axle }) =>
      WHEEL_ARMOUR.map(
        (kind) => axle[kind].points > 0 && `${axle[kind].points}-point ${id} ${kind}`,
      ),
    ),
  );
}

export function WheelArmourFields({
  wheelset,
  edit,
}: {
  wheelset: Wheelset;
  edit: Edit<Axle>;
}): ReactNode {
  return WHEEL_ARMOUR.map((kind) => {
    const { points, type } = wheelset.axle[kind];
    const { row, pieces } = wheelArmourOf(wheelset, kind);
    const label = capitalised(`${wheelset.id} ${kind}`);
    return (
      <div key={kind} className="grid grid-cols-2 items-start gap-3">
        <NumberField
          label={label}
          hint={`Points on ${pieces > 1 ? `each of ${pieces}` : 'it'}: ${amountsText(row)} a point`}
          value={points}
          schema={limits.points}
          onChange={(value) => edit((draft) => (draft[kind].points = value))}
        />
        <MadeOfField
          label={`${label} made of`}
          type={type}
          onChange={(id) => edit((draft) => (draft[kind].type = id))}
        />
      </div>
    );
  });
}
