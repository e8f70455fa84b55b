import { memo, type FC } from 'react';
import { counted, dollars, joined, pounds } from '@/core/format';
import { NumberField } from '@/ui/fields/number-field';
import { Disclosure, Section } from '@/ui/section';
import { within } from '@/ui/workshop';
import type { Price } from '@/games/car-wars/design/body';
import { armourTypesOf } from '@/games/car-wars/design/catalogue';
import {
  armourPoints,
  armourPrice,
  layerPoints,
  layerType,
  pointsAt,
} from '@/games/car-wars/design/armour';
import { limits, partSchemas, type Armour } from '@/games/car-wars/design/schema';
import type { Layer, Location } from '@/games/car-wars/design/terms';
import { amountsText } from './figures';
import { useHull } from './props';
import { PartSelect, CustomArmour } from './custom-parts';

export const ArmourSection: FC<{ armour: Armour }> = memo(function ArmourSection({ armour }) {
  const { body, fieldOf, titled } = useHull();
  const metal = layerPoints(armour, 'metal');
  const layerFields = (layer: Layer) => {
    const { costFactor, weightFactor } = layerType(armour, layer);
    const rate = ({ cost, weight }: Price) =>
      `${dollars(cost * costFactor)} and ${pounds(weight * weightFactor)}`;
    const walls = body.armourRates?.front;
    return (
      <>
        <TypeFields
          layer={layer}
          type={armour[`${layer}Type`]}
          hint={joined(', but ', [
            `${rate({ cost: body.armourCost, weight: body.armourWeight })} a point`,
            walls && `${rate(walls)} on its six walls`,
          ])}
        />
        <div className="fields">
          {body.locations.map((location) => (
            <PointsField
              key={location.id}
              layer={layer}
              location={location}
              points={pointsAt(armour, layer, location.id)}
            />
          ))}
        </div>
      </>
    );
  };
  return (
    <Section
      title={titled('armour')}
      summary={`${counted(armourPoints(armour), 'point')} · ${amountsText(armourPrice(body, armour))}`}
      field={fieldOf('armour')}
    >
      {layerFields('plastic')}
      <Disclosure
        label="Metal, alone or over the plastic"
        summary={metal > 0 ? counted(metal, 'point') : undefined}
        open={metal > 0}
      >
        {layerFields('metal')}
      </Disclosure>
    </Section>
  );
});

type TypeProps = { layer: Layer; type: Armour['plasticType']; hint: string };

const TypeFields = memo(function TypeFields({ layer, type, hint }: TypeProps) {
  const { edit, titled } = useHull();
  const editCustom = within(edit, ({ armour }) => {
    const own = armour[`${layer}Type`];
    return typeof own === 'string' ? undefined : own;
  });
  return (
    <>
      <PartSelect
        label={titled(`type of ${layer}`)}
        hint={hint}
        part={type}
        rows={armourTypesOf(layer)}
        custom={{ name: `Custom ${layer}`, schema: partSchemas.customArmour }}
        onChange={(part) => edit((draft) => (draft.armour[`${layer}Type`] = part))}
      />
      {typeof type !== 'string' && <CustomArmour part={type} edit={editCustom} />}
    </>
  );
});

type PointsProps = { layer: Layer; location: Location; points: number };

const PointsField = memo(function PointsField({ layer, location, points }: PointsProps) {
  const { edit, fieldOf, titled } = useHull();
  const name = location.name.toLowerCase();
  return (
    <NumberField
      label={titled(`${name} ${layer === 'plastic' ? 'armour' : 'metal'}`)}
      field={fieldOf(`armour.${layer}.${location.id}`)}
      value={points}
      schema={limits.points}
      onChange={(value) => edit((draft) => (draft.armour[layer][location.id] = value))}
    />
  );
});
