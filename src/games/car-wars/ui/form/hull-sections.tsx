import { memo, useMemo, type ReactNode } from 'react';
import { capitalised, counted, joined, pounds } from '@/core/format';
import { toHundredths } from '@/core/numbers';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import { useKept, useLatest } from '@/ui/use-kept';
import { within } from '@/ui/workshop';
import { hullFiguresOf, hullOf, type HullFigures } from '@/games/car-wars/design/derive';
import { limits, type Hull } from '@/games/car-wars/design/schema';
import { INTERIOR } from '@/games/car-wars/design/terms';
import { AccessoriesSection, type AccessoryFields } from './accessories-section';
import { ArmourSection } from './armour-section';
import { CrewSection } from './crew-section';
import { HullContext, hullScope, useHull, type HullEditProps, type Shop } from './props';
import { ShopContext } from './shop';
import { MountsSection, WeaponsSection } from './weapons-section';

interface HullSectionsProps extends Shop {
  /** This kind's own choices for the whole crew. */
  crewFields?: ReactNode;
  AccessoryFields?: AccessoryFields;
}

/** All that goes into one hull. */
export function HullSections(props: HullSectionsProps): ReactNode {
  const { id, derived, crewFields, AccessoryFields } = props;
  const figures = hullFiguresOf(derived, id);
  const { hull, body } = figures;
  const { crew, mounts, weapons, links } = hull;
  const scope = useMemo(() => hullScope(id, body), [id, body]);
  const edit = useMemo(() => within(props.edit, (draft) => hullOf(draft, id)), [props.edit, id]);
  const armament = useKept({ crew, mounts, weapons, links });
  return (
    <ShopContext value={useLatest(props)}>
      <HullContext value={scope}>
        <CrewSection
          summary={`${pounds(body.personWeight(0))} each`}
          armament={armament}
          crewArmour={hull.crewArmour}
          edit={edit}
        >
          {crewFields}
        </CrewSection>
        <MountsSection armament={armament} edit={edit} />
        <WeaponsSection armament={armament} edit={edit} />
        <ArmourSection armour={hull.armour} edit={edit} />
        <AccessoriesSection {...figures} Fields={AccessoryFields} edit={edit} />
        <CargoSection {...figures} edit={edit} />
      </HullContext>
    </ShopContext>
  );
}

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

function CargoSection(props: HullFigures & HullEditProps): ReactNode {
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
