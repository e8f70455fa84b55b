import { memo, type ReactNode } from 'react';
import { capitalised, counted, joined, pounds } from '@/core/format';
import { toHundredths } from '@/core/numbers';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import type { HullFigures } from '@/games/car-wars/design/derive';
import { limits, type Hull } from '@/games/car-wars/design/schema';
import { INTERIOR } from '@/games/car-wars/design/terms';
import { useHull, type HullEditProps } from './props';

const ORDERS = INTERIOR.flatMap((first) => {
  const rest = INTERIOR.filter((location) => location !== first);
  return [
    [first, ...rest],
    [first, ...rest.toReversed()],
  ];
});
const ORDER_OPTIONS = ORDERS.map((order, value) => ({
  value,
  label: capitalised(order.join(', ')),
}));

export function CargoSection(props: HullFigures & HullEditProps): ReactNode {
  const { hull, body, weight, spaces, stowed, edit } = props;
  const { fieldOf, titled } = useHull();
  const free = (room: number, used: number) =>
    counted(Math.max(0, toHundredths(room - used)), 'space');
  const summary = joined(', ', [
    `${free(body.spaces, spaces)} and ${pounds(Math.max(0, body.load - weight))} left over`,
    body.cargoSpaces > 0 && `with ${free(body.cargoSpaces, stowed)} in the cargo area`,
  ]);
  return (
    <Section title={titled('cargo and layout')} field={fieldOf('cargo')} summary={summary}>
      <CargoFields cargo={hull.cargo} interior={hull.interior} edit={edit} />
    </Section>
  );
}

const CargoFields = memo(function CargoFields({
  cargo,
  interior,
  edit,
}: Pick<Hull, 'cargo' | 'interior'> & HullEditProps) {
  return (
    <div className="fields">
      <NumberField
        label="Reserve room"
        hint="In spaces"
        value={cargo.spaces}
        schema={limits.spaces}
        onChange={(value) => edit((draft) => (draft.cargo.spaces = value))}
      />
      <NumberField
        label="Reserve load"
        hint="In pounds"
        value={cargo.weight}
        schema={limits.weight}
        onChange={(value) => edit((draft) => (draft.cargo.weight = value))}
      />
      <SelectField
        label="Inside, front to back"
        hint="The order in which a hit from the front meets them"
        className="col-span-2"
        value={ORDERS.findIndex((order) => order.join() === interior.join())}
        options={ORDER_OPTIONS}
        onChange={(index) => edit((draft) => (draft.interior = [...(ORDERS[index] ?? INTERIOR)]))}
      />
    </div>
  );
});
