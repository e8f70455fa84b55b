import { useMemo, type ReactNode } from 'react';
import { pounds } from '@/core/format';
import { useKept, useLatest } from '@/ui/use-kept';
import { within } from '@/ui/workshop';
import { hullFiguresOf, hullOf } from '@/games/car-wars/design/derive';
import { AccessoriesSection, type AccessoryFields } from './accessories-section';
import { ArmourSection } from './armour-section';
import { CargoSection } from './cargo-section';
import { CrewSection } from './crew-section';
import { HullContext, hullScope, type Shop } from './props';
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
