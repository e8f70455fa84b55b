import type { ReactNode } from 'react';
import { amountsText } from '@/games/car-wars/ui/form/figures';
import {
  chosenText,
  CustomFields,
  OptionChecks,
  PartSelect,
  withChosen,
} from '@/games/car-wars/ui/form/shared-fields';
import { Disclosure } from '@/ui/section';
import { withinCustom, type Edit } from '@/ui/workshop';
import {
  accessoryRow,
  tyreOptions,
  tyreRow,
  TYRES,
} from '@/games/car-wars/kinds/wheeled/catalogue';
import { wheeledSchemas, type Tyre } from '@/games/car-wars/kinds/wheeled/schema';
import { tyreFigures } from '@/games/car-wars/kinds/wheeled/wheels';

const EFFECTS: Record<string, string> = {
  steelbelting: 'A quarter more DP.',
  radial: '+1 HC if every tyre is one; 1 DP less.',
  'off-road': '+1 HC off-road if every tyre is one.',
  'racing-slick': '+1 HC for each end; 1 DP more.',
  'tyre-chains': '−1 HC and −10 mph.',
};

interface TyreFieldsProps {
  /** "Tyres", "Front tyres". */
  label: string;
  tyre: Tyre;
  cycleTyres: boolean;
  edit: Edit<Tyre>;
}

export function TyreFields({ label, tyre, cycleTyres, edit }: TyreFieldsProps): ReactNode {
  const { part, options } = tyre;
  const rows = withChosen(tyreOptions(tyreRow(part)), options, accessoryRow).map((row) => ({
    ...row,
    note: EFFECTS[row.id],
  }));
  const figures = tyreFigures(tyre, cycleTyres);
  return (
    <div role="group" aria-label={`${label} and options`} className="grid gap-x-3 gap-y-1">
      <PartSelect
        label={label}
        hint={`${amountsText(figures)} · ${figures.dp} DP each`}
        part={part}
        rows={TYRES}
        custom={{ name: 'Custom tyre', schema: wheeledSchemas.customTyre }}
        onChange={(next) => edit((draft) => (draft.part = next))}
      />
      {typeof part !== 'string' && (
        <CustomFields part={part} figures={['cost', 'weight', 'dp']} edit={withinCustom(edit)}>
          {cycleTyres && (
            <p className="self-end text-xs text-muted">As for a car: these weigh half.</p>
          )}
        </CustomFields>
      )}
      <Disclosure
        label="Radials, steelbelting and more"
        summary={chosenText(options, undefined, accessoryRow)}
      >
        <OptionChecks rows={rows} chosen={options} edit={edit} />
      </Disclosure>
    </div>
  );
}
