import { useMemo, type ReactNode } from 'react';
import type { FormProps } from '@/ui/workshop';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { RoadHullSections } from '@/games/car-wars/kinds/road/ui/form/road-hull';
import { WheelsSection } from '@/games/car-wars/kinds/road/ui/form/wheels-section';
import { wheelsetsOf } from '@/games/car-wars/kinds/wheeled/body';
import { bodyRow } from '@/games/car-wars/kinds/wheeled/catalogue';
import type { WheeledFigures } from '@/games/car-wars/kinds/wheeled/derive';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { LimitsSection } from '@/games/car-wars/ui/form/limits-section';
import { PlantSection } from '@/games/car-wars/ui/form/plant-section';
import { BodySection } from './body-section';
import { SidecarSection } from './sidecar-section';

type Props = FormProps<Wheeled, WheeledFigures>;

/** The builder of cars, of cycles or of trikes. */
export function formFor(rules: VehicleRules): (props: Props) => ReactNode {
  return function WheeledForm(props) {
    const { design, derived, edit } = props;
    const { body, chassis, suspension, sixWheels, carbonFrame, streamlined, sloped } = design;
    const { wheels, spares, customBody, sidecar } = design;
    const { load, spaces } = derived.body;
    const vehicle = { ...props, rules };
    const wheelsets = useMemo(
      () => wheelsetsOf({ body, sixWheels, wheels }),
      [body, sixWheels, wheels],
    );
    return (
      <>
        <LimitsSection {...vehicle} />
        <BodySection
          {...{ body, chassis, suspension, sixWheels, carbonFrame, streamlined, sloped }}
          {...{ customBody, load, spaces, edit }}
        />
        <PlantSection {...props} />
        <WheelsSection
          {...{ wheelsets, wheels, spares, edit }}
          alike={bodyRow(body).kind === 'cycle'}
        />
        <RoadHullSections {...vehicle} id="main" />
        {(sidecar ?? bodyRow(body).kind === 'cycle') && (
          <SidecarSection sidecar={sidecar} figures={derived.hulls[1]} edit={edit} />
        )}
        {sidecar && <RoadHullSections {...vehicle} id="sidecar" />}
      </>
    );
  };
}
