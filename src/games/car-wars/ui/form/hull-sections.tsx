import { memo, type ReactNode } from 'react';
import { counted, joined, pounds } from '@/core/format';
import { toHundredths } from '@/core/numbers';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import { useKept } from '@/ui/use-kept';
import { bound, within } from '@/ui/workshop';
import { hullFiguresOf, weightOn, type HullFigures } from '@/games/car-wars/design/derive';
import { linkableIn } from '@/games/car-wars/design/links';
import { limits, type Hull } from '@/games/car-wars/design/schema';
import { INTERIOR, type InteriorLocation } from '@/games/car-wars/design/terms';
import { AccessoriesSection, type AccessoryFields } from './accessories-section';
import { ArmourSection } from './armour-section';
import { CrewSection } from './crew-section';
import { amountsText } from './figures';
import { HullContext, useHull, useHullScope, type HullProps } from './props';
import { MountsSection, WeaponsSection } from './weapons-section';

interface HullSectionsProps extends HullProps {
  /** This kind's own choices for the whole crew. */
  crewFields?: ReactNode;
  AccessoryFields?: AccessoryFields;
}

function pricesOf({ hull, body }: HullFigures): string[] {
  return hull.accessories.map((each) => amountsText(body.accessoryAmounts(each, hull.armour)));
}

/** All that goes into one hull. */
export function HullSections(props: HullSectionsProps): ReactNode {
  const { id, derived, crewFields, AccessoryFields } = props;
  const figures = hullFiguresOf(derived, id);
  const { hull, body } = figures;
  const { crew, mounts, weapons, links } = hull;
  const linkable = useKept(linkableIn(hull, body));
  const housed = useKept(figures.housed);
  const prices = useKept(pricesOf(figures));
  const scope = useHullScope(props, body);
  const armament = useKept({ crew, mounts, weapons, links });
  return (
    <HullContext value={scope}>
      <CrewSection
        summary={`${pounds(body.personWeight(0))} each`}
        armament={armament}
        crewArmour={hull.crewArmour}
      >
        {crewFields}
      </CrewSection>
      <MountsSection armament={armament} />
      <WeaponsSection armament={armament} linkable={linkable} />
      <ArmourSection armour={hull.armour} />
      <AccessoriesSection
        accessories={hull.accessories}
        prices={prices}
        housed={housed}
        Fields={AccessoryFields}
      />
      <CargoSection
        summary={roomLeftText(figures, weightOn(derived, figures))}
        cargo={hull.cargo}
        interior={hull.interior}
      />
    </HullContext>
  );
}

const ORDERS = INTERIOR.flatMap((first) => {
  const rest = INTERIOR.filter((location) => location !== first);
  return [rest, rest.toReversed()].map((others) => [first, ...others].join(', '));
});

function roomLeftText({ body, spaces, stowed }: HullFigures, weight: number): string {
  const free = (room: number, used: number) =>
    counted(Math.max(0, toHundredths(room - used)), 'space');
  const load = body.load < Infinity && pounds(Math.max(0, body.load - weight));
  return joined(', ', [
    `${joined(' and ', [free(body.spaces, spaces), load])} left over`,
    body.cargoSpaces > 0 && `with ${free(body.cargoSpaces, stowed)} in the cargo area`,
  ]);
}

type CargoProps = Pick<Hull, 'cargo' | 'interior'> & { summary: string };

const CargoSection = memo(function CargoSection({ summary, cargo, interior }: CargoProps) {
  const { edit, fieldOf, titled } = useHull();
  const editCargo = within(edit, (draft) => draft.cargo);
  return (
    <Section title={titled('cargo and layout')} field={fieldOf('cargo')} summary={summary}>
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
          value={interior.join(', ')}
          options={wordOptions(ORDERS)}
          onChange={(order) =>
            edit((draft) => (draft.interior = order.split(', ') as InteriorLocation[]))
          }
        />
      </div>
    </Section>
  );
});
