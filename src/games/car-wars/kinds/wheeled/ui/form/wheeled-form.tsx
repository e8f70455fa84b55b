import { useMemo, type ComponentProps, type ReactNode } from 'react';
import {
  accessoryRow,
  bodyRow,
  BODYWORK,
  EQUIPMENT,
  TYRE_OPTIONS,
  TYRES,
} from '@/games/car-wars/kinds/wheeled/catalogue';
import { fittedAt } from '@/games/car-wars/kinds/wheeled/checks/contents';
import type { AccessoryFields } from '@/games/car-wars/ui/form/accessories-section';
import { CheckField } from '@/ui/fields/check-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { onDemand } from '@/ui/on-demand';
import { bound, type FormProps } from '@/ui/workshop';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import type { WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { HullSections } from '@/games/car-wars/ui/form/hull-sections';
import { LimitsSection } from '@/games/car-wars/ui/form/limits-section';
import { PlantSection } from '@/games/car-wars/ui/form/plant-section';
import type { Signpost } from '@/games/car-wars/ui/form/props';
import { BodySection } from './body-section';
import { MATERIALS, WheelsSection } from './wheels-section';

const SidecarSection = onDemand(async () => (await import('./sidecar-section')).SidecarSection);

const SIGNPOSTS: Signpost[] = [
  {
    rows: BODYWORK.map(([, id]) => accessoryRow(id)),
    where: 'Found under Body, in “Frame and shape”.',
  },
  {
    rows: [...TYRES.map((row) => ({ ...row, name: `${row.name} tyres` })), ...TYRE_OPTIONS],
    where: 'Found under Wheels.',
  },
  {
    rows: EQUIPMENT.filter(({ per, fits }) => per === 'point' && !fits.includes('vehicle')),
    where: 'Found under Wheels, in “Guards, hubs and spares”.',
  },
];

type Props = FormProps<Wheeled, WheeledFigures>;

/** The builder of cars, of cycles or of trikes. */
export function formFor(rules: VehicleRules): (props: Props) => ReactNode {
  return function WheeledForm(props) {
    const { design, derived, edit } = props;
    const { body, chassis, suspension, sixWheels, carbonFrame, streamlined, sloped } = design;
    const { wheels, spares, weighGear, sidecar } = design;
    const { load, spaces } = derived.body;
    const vehicle = { ...props, rules };
    const hull = { ...vehicle, signposts: SIGNPOSTS, AccessoryFields: FittingFields };
    const gearField = useMemo(
      () => (
        <CheckField
          label="Weigh hand gear"
          hint="in place of the limit of 6 grenade equivalents each"
          checked={weighGear}
          onChange={(on) => edit((draft) => (draft.weighGear = on))}
        />
      ),
      [weighGear, edit],
    );
    return (
      <>
        <LimitsSection {...vehicle} />
        <BodySection
          {...{ body, chassis, suspension, sixWheels, carbonFrame, streamlined, sloped }}
          {...{ load, spaces, edit }}
        />
        <PlantSection {...props} />
        <WheelsSection {...{ body, sixWheels, wheels, spares, edit }} />
        <HullSections {...hull} id="main" crewFields={gearField} />
        {(sidecar ?? bodyRow(body).kind === 'cycle') && (
          <SidecarSection sidecar={sidecar} figures={derived.hulls[1]} edit={edit} />
        )}
        {sidecar && <HullSections {...hull} id="sidecar" />}
      </>
    );
  };
}

/** Where an accessory goes and what it is made of, for those that have the choice. */
function FittingFields({ accessory, edit }: ComponentProps<AccessoryFields>): ReactNode {
  const { positions, armourType } = accessoryRow(accessory.part);
  return (
    <div className="grid grid-cols-2 gap-3 empty:hidden">
      {positions && (
        <SelectField
          label="Position"
          value={fittedAt(accessory)}
          options={wordOptions(positions)}
          onChange={(position) => edit((draft) => (draft.position = position))}
        />
      )}
      {(armourType === 'chosen' || armourType === 'matching') && (
        <SelectField
          label="Made of"
          options={MATERIALS}
          {...bound(accessory, 'armourType', edit)}
        />
      )}
    </div>
  );
}
