import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised, counted } from '@/core/format';
import { range } from '@/core/numbers';
import { toggled } from '@/core/parts';
import {
  ARMOUR_TYPES,
  armourRow,
  armourTypesOf,
  optionRow,
} from '@/games/car-wars/design/catalogue';
import { mostPlating, type PlatingKind } from '@/games/car-wars/design/checks/equipment';
import type { AccessoryRow } from '@/games/car-wars/design/rows';
import { limits, type Plating } from '@/games/car-wars/design/schema';
import { DialogButton } from '@/ui/dialog-button';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField, type Option } from '@/ui/fields/select-field';
import { onDemand } from '@/ui/loading';
import { bound, within, type Edit } from '@/ui/workshop';
import { positionName, type Position } from '@/games/car-wars/design/terms';
import { optionText } from './figures';
import type { Wanted } from './props';

export const SKILL_LEVELS: Option<number>[] = range(0, limits.skill.max).map((value) => ({
  value,
  label: value ? `+${value}` : '0',
}));

export function positionOptions(positions: readonly Position[]): Option<Position>[] {
  return positions.map((value) => ({ value, label: capitalised(positionName(value)) }));
}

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
  const { metal } = plating;
  const most = mostPlating(kind, plating);
  const takesMetal = plating.points > 0 && isPlastic(plating.type);
  const setMetal = (points: number) =>
    edit((draft) => (draft.metal = points ? { type: metal?.type ?? 'metal', points } : undefined));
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
      {takesMetal && (
        <NumberField
          label="Metal over it"
          hint="Points, within the same weight"
          schema={limits.points}
          value={metal?.points ?? 0}
          onChange={setMetal}
        />
      )}
      {takesMetal && metal && (
        <SelectField
          label="Kind of metal"
          options={rowOptions(armourTypesOf('metal'))}
          value={metal.type}
          onChange={(type) => edit((draft) => (draft.metal = { ...metal, type }))}
        />
      )}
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

const Picker = onDemand(async () => (await import('./picker')).Picker);

/** Opens the picker. Its lists, and all that buys from them, are fetched only then. */
export function Buy(props: Wanted & { title: string }): ReactNode {
  return (
    <DialogButton
      icon={Plus}
      className="justify-self-start"
      dialog={(close) => <Picker {...props} onClose={close} />}
    >
      {props.title}
    </DialogButton>
  );
}
