import { Plus } from 'lucide-react';
import { memo, useState, type FC } from 'react';
import { capitalised, counted, joined } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { limits } from '@/games/car-wars/design/schema';
import { linesText } from '@/games/car-wars/ui/form/figures';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { CountField } from '@/ui/fields/part-fields';
import { Disclosure, PartCard, Section } from '@/ui/section';
import { within, type Edit } from '@/ui/workshop';
import { bodyRow } from '@/games/car-wars/kinds/wheeled/catalogue';
import { setTyres } from '@/games/car-wars/kinds/wheeled/edits';
import type { End } from '@/games/car-wars/kinds/wheeled/rows';
import { wheeledSchemas, type Tyre, type Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { isCar, spareLine, wheelCount, wheelsetsOf } from '@/games/car-wars/kinds/wheeled/wheels';
import type { WheeledEditProps } from './props';
import { TyreFields } from './tyre-fields';
import { WheelArmourFields, wheelArmourText } from './wheel-armour-fields';

function alike(one: Tyre, other: Tyre): boolean {
  const described = ({ part, options }: Tyre) => JSON.stringify([part, options.toSorted()]);
  return described(one) === described(other);
}

type Props = Pick<Wheeled, 'body' | 'sixWheels' | 'wheels' | 'spares'> & WheeledEditProps;

export const WheelsSection: FC<Props> = memo(function WheelsSection(props) {
  const { body, wheels, spares, edit } = props;
  const row = bodyRow(body);
  const wheelsets = wheelsetsOf(props);
  const [parted, setParted] = useState(false);
  const apart = parted || !alike(wheels.front, wheels.back);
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
        wheelsets.map(({ id, axle, field, cycleTyres }) => (
          <div key={id} data-field={field}>
            <TyreFields
              label={`${capitalised(id)} tyres`}
              tyre={axle}
              cycleTyres={cycleTyres}
              edit={editEnd(id)}
            />
          </div>
        ))
      ) : (
        <div data-field="wheels.front">
          <div data-field="wheels.back">
            <TyreFields label="Tyres" tyre={wheels.back} cycleTyres={!isCar(row)} edit={editAll} />
          </div>
        </div>
      )}
      <Disclosure
        label="Guards, hubs and spares"
        summary={joined(', ', [
          wheelArmourText(wheelsets),
          spareCount > 0 && counted(spareCount, 'spare'),
        ])}
      >
        {(apart || row.kind !== 'cycle') && (
          <CheckField
            label="Different tyres front and back"
            checked={apart}
            onChange={(on) => {
              setParted(on);
              if (!on && !alike(wheels.front, wheels.back)) editAll(() => undefined);
            }}
          />
        )}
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
                summary={linesText([spareLine(spare, row)])}
                aside={
                  <CountField
                    value={spare.count}
                    schema={limits.count}
                    onChange={(count) => editSpare((draft) => (draft.count = count))}
                  />
                }
                onRemove={() => edit((draft) => draft.spares.splice(index, 1))}
              >
                <TyreFields
                  label="Spare tyre"
                  tyre={spare}
                  cycleTyres={!isCar(row)}
                  edit={editSpare}
                />
              </PartCard>
            );
          })}
          <Button
            icon={Plus}
            className="justify-self-start"
            onClick={() => {
              const { part, options } = wheels.back;
              edit((draft) => draft.spares.push(wheeledSchemas.spare.parse({ part, options })));
            }}
          >
            Add spare tyre
          </Button>
        </div>
      </Disclosure>
    </Section>
  );
});
