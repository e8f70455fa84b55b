import type { ReactNode } from 'react';
import { counted, dollars, joined, pounds, signed } from '@/core/format';
import { CheckField } from '@/ui/fields/check-field';
import { NumberFields, OptionalNumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField } from '@/ui/fields/select-field';
import { Disclosure } from '@/ui/section';
import { bound, ticked, within, type Edit } from '@/ui/workshop';
import type { Row } from '@/games/car-wars/design/rows';
import { limits } from '@/games/car-wars/design/schema';
import { customised } from '@/games/car-wars/kinds/road/body';
import {
  accessoryRow,
  BODYWORK,
  chassisRow,
  type ChassisId,
  type ChassisRow,
  type EquipmentRow,
  type RoadBodyRow,
} from '@/games/car-wars/kinds/road/catalogue';
import { roadSchemas, type Bodywork, type RoadVehicle } from '@/games/car-wars/kinds/road/schema';
import { CustomFields, PartSelect } from '@/games/car-wars/ui/form/custom-parts';
import { saying } from '@/games/car-wars/ui/form/saying';

const HINTS = {
  carbonFrame: 'Half the body’s weight, at 4 times its price',
  streamlined: '+10% top speed, for half the body’s price and a tenth of its spaces',
  sloped: 'For 10% on the armour’s price, and a tenth of the spaces',
};

export function bodyText({ cost, weight, load }: RoadBodyRow): string {
  return joined(' · ', [
    dollars(cost),
    `weighs ${pounds(weight)}`,
    load < Infinity && `carries ${pounds(load)}`,
  ]);
}

export function priceText(costPct: number): string {
  return costPct === 0 ? 'no extra cost' : `${signed(costPct)}% price`;
}

export function roomText(spaces: number, load: number): string {
  return `${joined(' and ', [counted(spaces, 'space'), load < Infinity && pounds(load)])} in all`;
}

/** Bodies as they are offeredBodies, each with its spaces after its name. */
export function offeredBodies(rows: readonly RoadBodyRow[]): (Row & { load?: number })[] {
  return rows.map((row) => {
    const { name, spaces, cargoSpaces, load } = row;
    const room = cargoSpaces > 0 ? `${spaces} + ${cargoSpaces} spaces` : counted(spaces, 'space');
    // A custom body starts from these figures, and has no Infinity.
    return { ...row, name: `${name} (${room})`, load: load < Infinity ? load : undefined };
  });
}

const PER_POINT = {
  armourCost: { label: '$ a point', hint: 'Of plain plastic', schema: limits.factor },
  armourWeight: { label: 'Pounds a point', schema: limits.factor },
};

interface BodyFieldProps<Own> {
  label: string;
  bodywork: Bodywork;
  row: RoadBodyRow;
  rows: readonly RoadBodyRow[];
  edit: Edit<Own>;
  /** Takes a body from the catalogue. Returns what else that changed. */
  setBody: (draft: Own, id: string) => string;
}

/** A body from the catalogue, or a custom one that starts from the figures of the body it replaces. */
export function BodyField<Own extends Bodywork>(props: BodyFieldProps<Own>): ReactNode {
  const { label, bodywork, row, rows, edit, setBody } = props;
  const { body, customBody } = bodywork;
  const editCustom = within(edit, (draft) => draft.customBody);
  const choose = (draft: Own, part: string | Bodywork['customBody']) => {
    if (typeof part === 'string') {
      delete draft.customBody;
      return setBody(draft, part);
    }
    draft.customBody = part;
    return '';
  };
  return (
    <>
      <PartSelect
        label={label}
        className="col-span-2"
        hint={bodyText(customised(row, bodywork))}
        part={customBody ?? body}
        rows={offeredBodies(rows)}
        custom={{ name: 'Custom body', schema: roadSchemas.customBody }}
        onChange={(part) => edit(saying((draft) => choose(draft, part)))}
      />
      {customBody && (
        <div className="order-last col-span-full">
          <CustomFields part={customBody} figures={['cost', 'weight', 'spaces']} edit={editCustom}>
            <OptionalNumberField
              label="Load, lb"
              placeholder="No limit"
              schema={limits.weight}
              {...bound(customBody, 'load', editCustom)}
            />
            <NumberFields fields={PER_POINT} part={customBody} edit={editCustom} />
            <SelectField
              label="Otherwise like"
              hint="For its shape, wheels and mounts"
              className="col-span-2"
              value={body}
              options={rowOptions(rows)}
              onChange={(id) => edit(saying((draft) => setBody(draft, id)))}
            />
          </CustomFields>
        </div>
      )}
    </>
  );
}

interface ChassisFieldProps {
  chassis: ChassisId;
  rows: readonly ChassisRow[];
  edit: Edit<Pick<RoadVehicle, 'chassis'>>;
}

export function ChassisField({ chassis, rows, edit }: ChassisFieldProps): ReactNode {
  const { costPct, loadPct } = chassisRow(chassis);
  if (rows.length === 1 && chassis === 'standard') return null;
  return (
    <SelectField
      label="Chassis"
      field="chassis"
      hint={joined(' · ', [loadPct !== 0 && `${signed(loadPct)}% load`, priceText(costPct)])}
      value={chassis}
      options={rows.map(({ id, name }) => ({ value: id, label: name.replace(' chassis', '') }))}
      onChange={(id) => edit((draft) => (draft.chassis = id))}
    />
  );
}

interface ShapeFieldsProps {
  bodywork: Bodywork;
  takes?: (item: EquipmentRow) => boolean;
  /** In place of the usual, by flag. */
  hints?: Record<string, string>;
  edit: Edit<Bodywork>;
  /** The kind's own choices, and what the closed disclosure says of them. */
  children?: ReactNode;
  chosen?: string | false;
}

export function ShapeFields(props: ShapeFieldsProps): ReactNode {
  const { bodywork, takes = () => true, hints, edit, children, chosen } = props;
  const shapes = BODYWORK.map(([key, id]) => ({ key, item: accessoryRow(id) })).filter(
    ({ key, item }) => bodywork[key] || takes(item),
  );
  return (
    <Disclosure
      label="Frame and shape"
      summary={joined(', ', [...shapes.map(({ key, item }) => bodywork[key] && item.name), chosen])}
    >
      <div className="grid gap-x-4 sm:grid-cols-2">
        {shapes.map(({ key, item }) => (
          <CheckField
            key={key}
            label={item.name}
            hint={hints?.[key] ?? HINTS[key]}
            {...ticked(bodywork, key, edit)}
          />
        ))}
        {children}
      </div>
    </Disclosure>
  );
}
