import { memo, useState, type FC, type ReactNode } from 'react';
import { capitalised, counted, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { AddButton } from '@/ui/add-part';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField } from '@/ui/fields/select-field';
import { CountField } from '@/ui/fields/part-fields';
import { Disclosure, PartCard, Section } from '@/ui/section';
import { bound, within, withinCustom, type Edit } from '@/ui/workshop';
import { ARMOUR_TYPES } from '@/games/car-wars/design/catalogue';
import { limits } from '@/games/car-wars/design/schema';
import {
  accessoryRow,
  tyreOptions,
  tyreRow,
  TYRES,
  type End,
  type TyreSize,
} from '@/games/car-wars/kinds/road/catalogue';
import {
  roadSchemas,
  type Axle,
  type RoadVehicle,
  type Tyre,
} from '@/games/car-wars/kinds/road/schema';
import {
  isDoubled,
  outerOf,
  setTyres,
  spareLine,
  spareSize,
  tyreFigures,
  tyresAlike,
  WHEEL_ARMOUR,
  wheelArmourOf,
  wheelCount,
  type Wheelset,
} from '@/games/car-wars/kinds/road/wheels';
import { amountsText, linesText } from '@/games/car-wars/ui/form/figures';
import { CustomFields, PartSelect } from '@/games/car-wars/ui/form/custom-parts';
import { chosenText, OptionChecks, withChosen } from '@/games/car-wars/ui/form/shared-fields';

interface Props extends Pick<RoadVehicle, 'wheels' | 'spares'> {
  wheelsets: Wheelset[];
  /** Its tyres must all be alike. */
  alike?: boolean;
  edit: Edit<RoadVehicle>;
}

export const WheelsSection: FC<Props> = memo(function WheelsSection(props) {
  const { wheelsets, wheels, spares, alike, edit } = props;
  const size = spareSize(wheelsets);
  const [parted, setParted] = useState(false);
  const apart = wheelsets.length > 1 && (parted || !tyresAlike(wheels.front, wheels.back));
  const editEnd = (end: string) => within(edit, (draft) => draft.wheels[end as End]);
  const editAll: Edit<Tyre> = (recipe) =>
    edit((draft) => {
      recipe(draft.wheels.back);
      setTyres(draft, draft.wheels.back);
    });
  const spareCount = sumBy(spares, ({ count }) => count);

  return (
    <Section title="Wheels" field="wheels" summary={counted(wheelCount(wheelsets), 'wheel')}>
      {apart ? (
        wheelsets.map(({ id, axle, field, size }) => (
          <div key={id} data-field={field}>
            <TyreFields
              label={`${capitalised(id)} tyres`}
              tyre={axle}
              size={size}
              edit={editEnd(id)}
            />
          </div>
        ))
      ) : (
        <div data-field="wheels.front">
          <div data-field="wheels.back">
            <TyreFields label="Tyres" tyre={wheels.back} size={size} edit={editAll} />
          </div>
        </div>
      )}
      <Disclosure
        label="Guards, hubs and spares"
        summary={joined(', ', [
          wheelArmourText(wheelsets),
          wheelsets.some(outerOf) && 'different outer tyres',
          spareCount > 0 && counted(spareCount, 'spare'),
        ])}
      >
        {(apart || (!alike && wheelsets.length > 1)) && (
          <CheckField
            label="Different tyres front and back"
            checked={apart}
            onChange={(on) => {
              setParted(on);
              if (!on && !tyresAlike(wheels.front, wheels.back)) editAll(() => undefined);
            }}
          />
        )}
        {wheelsets.filter(isDoubled).map(({ id, axle, field, size }) => (
          <div key={id} data-field={`${field}.outer`}>
            <CheckField
              label={`Different outer ${id} tyres`}
              checked={!!axle.outer}
              onChange={(on) =>
                editEnd(id)(
                  (draft) =>
                    (draft.outer = on
                      ? { part: axle.part, options: [...axle.options] }
                      : undefined),
                )
              }
            />
            {axle.outer && (
              <TyreFields
                label={`Outer ${id} tyres`}
                tyre={axle.outer}
                size={size}
                edit={within(editEnd(id), (draft) => draft.outer)}
              />
            )}
          </div>
        ))}
        {wheelsets.map((wheelset) => (
          <WheelArmourFields key={wheelset.id} wheelset={wheelset} edit={editEnd(wheelset.id)} />
        ))}
        <div data-field="spares" className="grid gap-3">
          {spares.map((spare, index) => {
            const editSpare = within(edit, (draft) => draft.spares[index]);
            return (
              <PartCard
                key={index}
                title="Spare"
                summary={linesText([spareLine(spare, size)])}
                aside={<CountField schema={limits.count} {...bound(spare, 'count', editSpare)} />}
                onRemove={() => edit((draft) => draft.spares.splice(index, 1))}
              >
                <TyreFields label="Spare tyre" tyre={spare} size={size} edit={editSpare} />
              </PartCard>
            );
          })}
          <AddButton
            onClick={() => {
              const { part, options } = wheels.back;
              edit((draft) => draft.spares.push(roadSchemas.spare.parse({ part, options })));
            }}
          >
            Add spare tyre
          </AddButton>
        </div>
      </Disclosure>
    </Section>
  );
});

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
  size: TyreSize;
  edit: Edit<Tyre>;
}

function TyreFields({ label, tyre, size, edit }: TyreFieldsProps): ReactNode {
  const { part, options } = tyre;
  const rows = withChosen(tyreOptions(tyreRow(part), size), options, accessoryRow).map((row) => ({
    ...row,
    note: EFFECTS[row.id],
  }));
  const figures = tyreFigures(tyre, size);
  return (
    <div role="group" aria-label={`${label} and options`} className="grid gap-x-3 gap-y-1">
      <PartSelect
        label={label}
        hint={`${amountsText(figures)} · ${figures.dp} DP each`}
        part={part}
        rows={TYRES}
        custom={{ name: 'Custom tyre', schema: roadSchemas.customTyre }}
        onChange={(next) => edit((draft) => (draft.part = next))}
      />
      {typeof part !== 'string' && (
        <CustomFields part={part} figures={['cost', 'weight', 'dp']} edit={withinCustom(edit)}>
          {size !== 'car' && (
            <p className="self-end text-xs text-muted">
              As for a car:{' '}
              {size === 'cycle'
                ? 'these weigh half'
                : 'these cost 3 times as much, with twice the weight and DP'}
              .
            </p>
          )}
        </CustomFields>
      )}
      <Disclosure
        label={size === 'truck' ? 'Steelbelting and more' : 'Radials, steelbelting and more'}
        summary={chosenText(options, undefined, accessoryRow)}
      >
        <OptionChecks rows={rows} chosen={options} edit={edit} />
      </Disclosure>
    </div>
  );
}

export const MATERIALS = [{ value: undefined, label: 'Own armour' }, ...rowOptions(ARMOUR_TYPES)];

/** What a closed disclosure says of the guards and hubs. */
export function wheelArmourText(wheelsets: readonly Wheelset[]): string {
  return joined(
    ', ',
    wheelsets.flatMap(({ id, axle }) =>
      WHEEL_ARMOUR.map(
        (kind) => axle[kind].points > 0 && `${axle[kind].points}-point ${id} ${kind}`,
      ),
    ),
  );
}

export function WheelArmourFields(props: { wheelset: Wheelset; edit: Edit<Axle> }): ReactNode {
  const { wheelset, edit } = props;
  return WHEEL_ARMOUR.map((kind) => {
    const [own, editOwn] = [wheelset.axle[kind], within(edit, (draft) => draft[kind])];
    const { row, pieces } = wheelArmourOf(wheelset, kind);
    const label = capitalised(`${wheelset.id} ${kind}`);
    return (
      <div key={kind} className="grid grid-cols-2 items-start gap-3">
        <NumberField
          label={label}
          hint={`Points on ${pieces > 1 ? `each of ${pieces}` : 'it'}: ${amountsText(row)} a point`}
          schema={limits.points}
          {...bound(own, 'points', editOwn)}
        />
        <SelectField
          label={`${label} made of`}
          options={MATERIALS}
          {...bound(own, 'type', editOwn)}
        />
      </div>
    );
  });
}
