import { memo, type FC, type ReactNode } from 'react';
import { dollars } from '@/core/format';
import { CheckField } from '@/ui/fields/check-field';
import { SelectField } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import { ticked, type Edit } from '@/ui/workshop';
import { accessoryRow, suits } from '@/games/car-wars/kinds/road/catalogue';
import type { Bodywork } from '@/games/car-wars/kinds/road/schema';
import {
  BodyField,
  ChassisField,
  priceText,
  roomText,
  ShapeFields,
} from '@/games/car-wars/kinds/road/ui/form/body-fields';
import {
  BODIES,
  bodyRow,
  chassisFor,
  suspensionRow,
  suspensionsFor,
  type BodyKind,
} from '@/games/car-wars/kinds/wheeled/catalogue';
import { setBody } from '@/games/car-wars/kinds/wheeled/edits';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';

/** The kinds of body that share a builder. */
const FAMILIES: BodyKind[][] = [['car', 'race-car'], ['cycle'], ['trike', 'reversed-trike']];

interface SuspensionFieldProps extends Pick<Wheeled, 'body' | 'suspension'> {
  label: string;
  field: string;
  edit: Edit<Pick<Wheeled, 'suspension'>>;
}

export function SuspensionField(props: SuspensionFieldProps): ReactNode {
  const { body, suspension, edit, ...field } = props;
  const { hc, costPct } = suspensionRow(bodyRow(body), suspension);
  return (
    <SelectField
      {...field}
      hint={`HC ${hc} · ${priceText(costPct)}`}
      value={suspension}
      options={suspensionsFor(bodyRow(body)).map(({ id, name }) => ({
        value: id,
        label: name.replace(' suspension', ''),
      }))}
      onChange={(id) => edit((draft) => (draft.suspension = id))}
    />
  );
}

type Props = Bodywork &
  Pick<Wheeled, 'chassis' | 'suspension' | 'sixWheels'> & {
    load: number;
    spaces: number;
    edit: Edit<Wheeled>;
  };

export const BodySection: FC<Props> = memo(function BodySection(props) {
  const { body, chassis, suspension, sixWheels, load, spaces, edit } = props;
  const row = bodyRow(body);
  const family = FAMILIES.find((kinds) => kinds.includes(row.kind));
  return (
    <Section title="Body" field="body" summary={roomText(spaces, load)}>
      <div className="fields">
        <BodyField
          label="Body"
          bodywork={props}
          row={row}
          rows={BODIES.filter(({ kind }) => family?.includes(kind))}
          edit={edit}
          setBody={setBody}
        />
        <ChassisField chassis={chassis} rows={chassisFor(row)} edit={edit} />
        <SuspensionField
          label="Suspension"
          field="suspension"
          body={body}
          suspension={suspension}
          edit={edit}
        />
      </div>
      <ShapeFields
        bodywork={props}
        takes={(item) => suits(row, item)}
        chosen={sixWheels && 'Six wheels'}
        edit={edit}
      >
        {(sixWheels || row.sixWheels !== 'no') && (
          <CheckField
            label="Six wheels"
            hint={`${dollars(accessoryRow('six-wheel-chassis').cost)}, and two more tyres at the back`}
            {...ticked(props, 'sixWheels', edit)}
          />
        )}
      </ShapeFields>
    </Section>
  );
});
