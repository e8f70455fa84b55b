import { memo, useMemo, type ReactNode } from 'react';
import { counted, pounds } from '@/core/format';
import { SelectField } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import { within, type Edit, type FormProps } from '@/ui/workshop';
import type { Body } from '@/games/car-wars/design/body';
import { hullFiguresOf, type HullFigures } from '@/games/car-wars/design/derive';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { isPowered, type Powered } from '@/games/car-wars/design/schema';
import { wheelsetsOf } from '@/games/car-wars/kinds/oversized/body';
import {
  bodiesOf,
  bodyRow,
  chassisFor,
  type BodyRow,
} from '@/games/car-wars/kinds/oversized/catalogue';
import type { OversizedFigures } from '@/games/car-wars/kinds/oversized/derive';
import { setBody, setCarrier } from '@/games/car-wars/kinds/oversized/edits';
import type { Carrier, Oversized } from '@/games/car-wars/kinds/oversized/schema';
import type { Bodywork } from '@/games/car-wars/kinds/road/schema';
import {
  BodyField,
  ChassisField,
  roomText,
  ShapeFields,
} from '@/games/car-wars/kinds/road/ui/form/body-fields';
import { RoadHullSections } from '@/games/car-wars/kinds/road/ui/form/road-hull';
import { WheelsSection } from '@/games/car-wars/kinds/road/ui/form/wheels-section';
import { LimitsSection } from '@/games/car-wars/ui/form/limits-section';
import { PlantSection } from '@/games/car-wars/ui/form/plant-section';
import { TowingSection } from './towing-section';

/** The kinds of body that share a builder. */
const FAMILIES: BodyRow[][] = [
  bodiesOf('tractor', 'cab'),
  bodiesOf('bus'),
  bodiesOf('semi-trailer', 'car-trailer'),
];
const CARRIERS = bodiesOf('carrier');
const HINTS = {
  streamlined: 'For half the body’s price and a tenth of its spaces. It adds no speed here',
};
const FRONT_TYRES = [
  { value: undefined, label: 'None' },
  { value: 2, label: '2' },
  { value: 4, label: '4' },
] as const;

type BodyProps = Bodywork &
  Pick<Oversized, 'chassis' | 'frontTyres'> &
  Pick<Body, 'load' | 'spaces'> & { edit: Edit<Oversized> };

const BodySection = memo(function BodySection(props: BodyProps) {
  const { body, chassis, load, spaces, edit } = props;
  const row = bodyRow(body);
  return (
    <Section title="Body" field="body" summary={roomText(spaces, load)}>
      <div className="fields">
        <BodyField
          label="Body"
          bodywork={props}
          row={row}
          rows={FAMILIES.find((rows) => rows.includes(row)) ?? []}
          edit={edit}
          setBody={setBody}
        />
        <ChassisField chassis={chassis} rows={chassisFor(row)} edit={edit} />
        {row.kind === 'semi-trailer' && (
          <SelectField
            label="Tyres at the front"
            hint="They make it a full trailer"
            options={FRONT_TYRES}
            value={props.frontTyres}
            onChange={(tyres) => edit((draft) => (draft.frontTyres = tyres))}
          />
        )}
      </div>
      <ShapeFields bodywork={props} hints={HINTS} edit={edit} />
    </Section>
  );
});

function CarrierSection({
  carrier,
  figures,
  edit,
}: {
  carrier: Carrier;
  figures: HullFigures;
  edit: Edit<Oversized>;
}): ReactNode {
  const editCarrier = within(edit, (draft) => draft.carrier);
  return (
    <Section
      title="Carrier"
      field="carrier"
      summary={`${figures.spaces} of ${counted(figures.body.spaces, 'space')} · ${pounds(figures.weight)}`}
    >
      <div data-field="carrier.body" className="fields">
        <BodyField
          label="Carrier"
          bodywork={carrier}
          row={bodyRow(carrier.body)}
          rows={CARRIERS}
          edit={editCarrier}
          setBody={setCarrier}
        />
      </div>
      <ShapeFields bodywork={carrier} hints={HINTS} edit={editCarrier} />
    </Section>
  );
}

type Props = FormProps<Oversized, OversizedFigures>;

/** The builder of trucks, of buses or of trailers. */
export function formFor(rules: VehicleRules): (props: Props) => ReactNode {
  return function OversizedForm(props) {
    const { design, derived, edit } = props;
    const { body, customBody, chassis, carbonFrame, streamlined, sloped } = design;
    const { wheels, spares, frontTyres, carrier } = design;
    const { load, spaces } = derived.body;
    const vehicle = { ...props, rules };
    const wheelsets = useMemo(
      () => wheelsetsOf({ body, wheels, frontTyres }),
      [body, wheels, frontTyres],
    );
    return (
      <>
        <LimitsSection {...vehicle} unsearched />
        <BodySection
          {...{ body, customBody, chassis, carbonFrame, streamlined, sloped }}
          {...{ frontTyres, load, spaces, edit }}
        />
        {isPowered(design) ? (
          <PlantSection {...(props as FormProps<Oversized & Powered, OversizedFigures>)} />
        ) : (
          <TowingSection {...props} />
        )}
        <WheelsSection {...{ wheelsets, wheels, spares, edit }} />
        <RoadHullSections {...vehicle} id="main" />
        {carrier && (
          <>
            <CarrierSection
              carrier={carrier}
              figures={hullFiguresOf(derived, 'carrier')}
              edit={edit}
            />
            <RoadHullSections {...vehicle} id="carrier" />
          </>
        )}
      </>
    );
  };
}
