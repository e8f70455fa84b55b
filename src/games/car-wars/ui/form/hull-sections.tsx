import { memo, useMemo, type ReactNode } from 'react';
import { capitalised, counted, joined, pounds } from '@/core/format';
import { toHundredths } from '@/core/numbers';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import { useKept, useLatest } from '@/ui/use-kept';
import { bound, within } from '@/ui/workshop';
import { hullFiguresOf, hullOf, weightOn, type HullFigures } from '@/games/car-wars/design/derive';
import { equipmentIn } from '@/games/car-wars/design/links';
import { limits, type Hull } from '@/games/car-wars/design/schema';
import { INTERIOR } from '@/games/car-wars/design/terms';
import { AccessoriesSection, type AccessoryFields } from './accessories-section';
import { ArmourSection } from './armour-section';
import { loadCards } from './cards';
import { CrewSection } from './crew-section';
import { HullContext, hullScope, useHull, type HullEditProps, type Shop } from './props';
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
  const fitted = useKept(equipmentIn(hull));
  const shop = useLatest(props);
  const scope = useMemo(() => hullScope(id, body, shop, loadCards), [id, body, shop]);
  const edit = useMemo(() => within(props.edit, (draft) => hullOf(draft, id)), [props.edit, id]);
  const armament = useKept({ crew, mounts, weapons, links });
  return (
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
      <WeaponsSection armament={armament} fitted={fitted} edit={edit} />
      <ArmourSection armour={hull.armour} edit={edit} />
      <AccessoriesSection {...figures} Fields={AccessoryFields} edit={edit} />
      <CargoSection {...figures} weight={weightOn(derived, figures)} edit={edit} />
    </HullContext>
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
    `${joined(' and ', [free(body.spaces, spaces), body.load < Infinity && pounds(Math.max(0, body.load - weight))])} left over`,
    body.cargoSpaces > 0 && `with ${free(body.cargoSpaces, stowed)} in the cargo area`,
  ]);
  return (
    <Section title={titled('cargo and layout')} field={fieldOf('cargo')} summary={summary}>
      <CargoFields cargo={hull.cargo} interior={hull.interior} edit={edit} />
    </Section>
  );
}

const CargoFields = memo(function CargoFields(
  props: Pick<Hull, 'cargo' | 'interior'> & HullEditProps,
) {
  const { cargo, interior, edit } = props;
  const editCargo = within(edit, (draft) => draft.cargo);
  return (
    <div className="fields">
      <NumberField
        label="Reserve room"
        hint="In spaces"
        schema={limits.spaces}
        {...bound(cargo, 'spaces', editCargo)}
      />
      <NumberField
        label="Reserve load"
        hint="In pounds"
        schema={limits.weight}
        {...bound(cargo, 'weight', editCargo)}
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
