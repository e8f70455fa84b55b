import type { ReactNode } from 'react';
import type * as z from 'zod/mini';
import { counted } from '@/core/format';
import { range } from '@/core/numbers';
import { toggled } from '@/core/parts';
import { onDemand } from '@/ui/on-demand';
import { ARMOUR_TYPES, armourRow, optionRow } from '@/games/car-wars/design/catalogue';
import { mostPlating, type PlatingKind } from '@/games/car-wars/design/checks/equipment';
import type { AccessoryRow, Row } from '@/games/car-wars/design/rows';
import { limits, type CustomPart, type Plating } from '@/games/car-wars/design/schema';
import { AddPart } from '@/ui/add-part';
import { CheckField } from '@/ui/fields/check-field';
import type { FieldProps } from '@/ui/fields/field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions } from '@/ui/fields/options';
import { CalledField } from '@/ui/fields/part-fields';
import { SelectField, type Option } from '@/ui/fields/select-field';
import type { PartChoice } from '@/ui/part-choice';
import { bound, within, type Edit } from '@/ui/workshop';
import type * as Choices from './choices';
import { optionText } from './figures';
import { useHull, type Shop } from './props';

export const SKILL_LEVELS: Option<number>[] = range(0, limits.skill.max).map((value) => ({
  value,
  label: value ? `+${value}` : '0',
}));

type Lookup = (id: string) => AccessoryRow;

/** What is on offer, and whatever else is already chosen, so that it can be taken off. */
export function withChosen(
  offered: readonly AccessoryRow[],
  chosen: readonly string[],
  rowOf: Lookup = optionRow,
): AccessoryRow[] {
  const others = chosen.filter((id) => offered.every((row) => row.id !== id));
  return [...offered, ...others.map(rowOf)];
}

/** What a closed disclosure says that it holds. */
export function chosenText(
  options: readonly string[],
  plating?: Plating,
  rowOf: Lookup = optionRow,
): string {
  const armour = plating?.points
    ? [`${counted(plating.points + (plating.metal?.points ?? 0), 'point')} of armour`]
    : [];
  return [...new Set(options.map((id) => rowOf(id).name)), ...armour].join(', ');
}

interface OptionChecksProps {
  rows: readonly AccessoryRow[];
  chosen: readonly string[];
  edit: Edit<{ options: string[] }>;
}

export function OptionChecks({ rows, chosen, edit }: OptionChecksProps): ReactNode {
  return (
    <div className="grid gap-x-4 empty:hidden sm:grid-cols-2">
      {rows.map((row) => (
        <CheckField
          key={row.id}
          label={row.name}
          hint={optionText(row)}
          checked={chosen.includes(row.id)}
          onChange={(on) => edit((part) => (part.options = toggled(part.options, row.id, on)))}
        />
      ))}
    </div>
  );
}

const MetalFields = onDemand(async () => (await import('./rare-fields')).MetalFields);

interface PlatingFieldsProps {
  kind?: PlatingKind;
  /** The `data-field` of the part that it covers. */
  owner: string;
  label?: string;
  plating: Plating;
  edit: Edit<Plating>;
}

const isPlastic = (type: string) => armourRow(type).layer === 'plastic';

export function PlatingFields(props: PlatingFieldsProps): ReactNode {
  const { kind = 'component-armour', owner, label, plating, edit } = props;
  const most = mostPlating(kind, plating);
  return (
    <div data-field={`${owner}.armour`} className="grid grid-cols-2 gap-3">
      <NumberField
        label={label ?? optionRow(kind).name}
        hint={Number.isFinite(most) ? `Points, up to ${most}` : undefined}
        schema={limits.points}
        {...bound(plating, 'points', edit)}
      />
      <SelectField
        label="Made of"
        options={rowOptions(ARMOUR_TYPES)}
        value={plating.type}
        onChange={(type) =>
          edit((draft) => Object.assign(draft, { type }, !isPlastic(type) && { metal: undefined }))
        }
      />
      {plating.points > 0 && isPlastic(plating.type) && <MetalFields part={plating} edit={edit} />}
    </div>
  );
}

interface ComponentArmourProps {
  owner: string;
  part: { componentArmour: Plating };
  edit: Edit<{ componentArmour: Plating }>;
}

export function ComponentArmourFields({ owner, part, edit }: ComponentArmourProps): ReactNode {
  const editPlating = within(edit, (draft) => draft.componentArmour);
  return <PlatingFields owner={owner} plating={part.componentArmour} edit={editPlating} />;
}

interface PartSelectProps<Custom> extends FieldProps {
  part: string | Custom;
  rows: readonly Row[];
  custom: { name: string; schema: z.ZodMiniType<Custom> & { shape: object } };
  onChange: (part: string | Custom) => void;
}

/** One of a few parts, or a custom one that starts from the figures of the part it replaces. */
export function PartSelect<Custom extends object>(props: PartSelectProps<Custom>): ReactNode {
  const { part, rows, custom, onChange, ...field } = props;
  const asCustom = () => {
    const figures = Object.entries(rows.find(({ id }) => id === part) ?? {});
    const kept = figures.filter(([key]) => key in custom.schema.shape);
    return custom.schema.parse({ ...Object.fromEntries(kept), name: custom.name });
  };
  return (
    <SelectField
      {...field}
      value={typeof part === 'string' ? part : 'custom'}
      options={[...rowOptions(rows), { value: 'custom', label: custom.name }]}
      onChange={(id) => onChange(id === 'custom' ? asCustom() : id)}
    />
  );
}

const FIGURES = {
  cost: { label: 'Price, $', schema: limits.cost },
  weight: { label: 'Pounds', schema: limits.weight },
  spaces: { label: 'Size in spaces', schema: limits.spaces },
  dp: { label: 'DP', schema: limits.points },
};
type Figure = keyof typeof FIGURES;
const ALL_FIGURES = Object.keys(FIGURES);

interface CustomFieldsProps<Shown extends Figure> {
  part: Pick<CustomPart, 'name' | Shown>;
  figures?: readonly Shown[];
  edit: Edit<Pick<CustomPart, 'name' | Shown>>;
  /** The fields that this kind of part has besides. */
  children?: ReactNode;
}

export function CustomFields<Shown extends Figure>(props: CustomFieldsProps<Shown>): ReactNode {
  const { part, figures = ALL_FIGURES as Shown[], edit, children } = props;
  return (
    <div className="fields">
      <CalledField className="col-span-full" part={part} edit={edit} />
      {figures.map((figure) => (
        <NumberField
          key={figure}
          {...FIGURES[figure]}
          value={part[figure]}
          onChange={(value) => edit((draft) => Object.assign(draft, { [figure]: value }))}
        />
      ))}
      {children}
    </div>
  );
}

interface BuyProps {
  title: string;
  choices: (lists: typeof Choices, shop: Shop) => PartChoice[];
  onCustom: (name: string) => void;
}

/** Opens the picker. The lists, and the cards of what they offer, are fetched only then. */
export function Buy({ choices, ...picker }: BuyProps): ReactNode {
  const { shop, loadCards } = useHull();
  const load = async () => {
    const [lists] = await Promise.all([import('./choices'), loadCards()]);
    return choices(lists, shop());
  };
  return <AddPart {...picker} choices={load} />;
}
