import { memo, type FC, type ReactNode } from 'react';
import { counted, dollars, joined, pounds, signed } from '@/core/format';
import { CheckField } from '@/ui/fields/check-field';
import { SelectField, type Option } from '@/ui/fields/select-field';
import { Disclosure, Section } from '@/ui/section';
import { ticked, type Edit } from '@/ui/workshop';
import {
  accessoryRow,
  BODIES,
  bodyRow,
  chassisFor,
  chassisRow,
  suits,
  suspensionRow,
  suspensionsFor,
} from '@/games/car-wars/kinds/wheeled/catalogue';
import { setBody } from '@/games/car-wars/kinds/wheeled/edits';
import type { BodyKind, BodyRow } from '@/games/car-wars/kinds/wheeled/rows';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { saying } from '@/games/car-wars/ui/form/saying';

export interface WheeledEditProps {
  edit: Edit<Wheeled>;
}

/** The kinds of body that share a builder. */
const FAMILIES: BodyKind[][] = [['car', 'race-car'], ['cycle'], ['trike', 'reversed-trike']];

const SHAPES = [
  ['carbonFrame', 'carbon-aluminium-frame', 'Half the body’s weight, at 4 times its price'],
  [
    'streamlined',
    'streamlining',
    '+10% top speed, for half the body’s price and a tenth of its spaces',
  ],
  ['sloped', 'sloped-armour', 'For 10% on the armour’s price, and a tenth of the spaces'],
] as const;

export function bodyOptions(kinds: readonly BodyKind[]): Option<string>[] {
  return BODIES.filter(({ kind }) => kinds.includes(kind)).map((row) => ({
    value: row.id,
    label: `${row.name} (${joined(' + ', [String(row.spaces), row.cargoSpaces > 0 && String(row.cargoSpaces)])} ${row.spaces === 1 ? 'space' : 'spaces'})`,
  }));
}

export function bodyText({ cost, weight, load }: BodyRow): string {
  return `${dollars(cost)} · weighs ${pounds(weight)} · carries ${pounds(load)}`;
}

function priceText(costPct: number): string {
  return costPct === 0 ? 'no extra cost' : `${signed(costPct)}% price`;
}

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

type Props = Pick<
  Wheeled,
  'body' | 'chassis' | 'suspension' | 'sixWheels' | (typeof SHAPES)[number][0]
> &
  WheeledEditProps & { load: number; spaces: number };

export const BodySection: FC<Props> = memo(function BodySection(props) {
  const { body, chassis, suspension, sixWheels, load, spaces, edit } = props;
  const row = bodyRow(body);
  const chassisRows = chassisFor(row);
  const { costPct, loadPct } = chassisRow(chassis);
  const shapes = SHAPES.map(([key, id, hint]) => ({ key, hint, item: accessoryRow(id) })).filter(
    ({ key, item }) => props[key] || suits(row, item),
  );
  const folded = joined(', ', [
    ...shapes.map(({ key, item }) => props[key] && item.name),
    sixWheels && 'Six wheels',
  ]);

  return (
    <Section
      title="Body"
      field="body"
      summary={`${counted(spaces, 'space')} and ${pounds(load)} in all`}
    >
      <div className="fields">
        <SelectField
          label="Body"
          className="col-span-2"
          hint={bodyText(row)}
          value={body}
          options={bodyOptions(FAMILIES.find((kinds) => kinds.includes(row.kind)) ?? [])}
          onChange={(id) => edit(saying((draft) => setBody(draft, id)))}
        />
        {(chassisRows.length > 1 || chassis !== 'standard') && (
          <SelectField
            label="Chassis"
            field="chassis"
            hint={joined(' · ', [loadPct !== 0 && `${signed(loadPct)}% load`, priceText(costPct)])}
            value={chassis}
            options={chassisRows.map(({ id, name }) => ({
              value: id,
              label: name.replace(' chassis', ''),
            }))}
            onChange={(id) => edit((draft) => (draft.chassis = id))}
          />
        )}
        <SuspensionField
          label="Suspension"
          field="suspension"
          body={body}
          suspension={suspension}
          edit={edit}
        />
      </div>
      <Disclosure label="Frame and shape" summary={folded}>
        <div className="grid gap-x-4 sm:grid-cols-2">
          {shapes.map(({ key, hint, item }) => (
            <CheckField key={key} label={item.name} hint={hint} {...ticked(props, key, edit)} />
          ))}
          {(sixWheels || row.sixWheels !== 'no') && (
            <CheckField
              label="Six wheels"
              hint={`${dollars(accessoryRow('six-wheel-chassis').cost)}, and two more tyres at the back`}
              {...ticked(props, 'sixWheels', edit)}
            />
          )}
        </div>
      </Disclosure>
    </Section>
  );
});
