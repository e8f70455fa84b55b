import { memo, type ReactNode } from 'react';
import { cite } from '@/core/rulings';
import { NumberField } from '@/ui/fields/number-field';
import { NumberFields } from '@/ui/fields/number-fields';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import { bound, within } from '@/ui/workshop';
import { hullClass, HULLS, SUGGESTED } from '../../rules/catalogue';
import { layersLabel, toughnessText } from '../../rules/labels';
import { limits, type Hull } from '../../rules/schema';
import { CIWS_KINDS, LAYER_NAMES, SCREENS, type Screen } from '../../rules/terms';
import { tubesText } from '../../rules/totals';
import type { SliceProps, WalkerFormProps } from '../fields';
import { CrewSection } from './crew-section';
import { BatteriesSection, PackagesSection, WarheadsSection } from './missiles-sections';
import { EquipmentSection, PowerSection, SensorsSection, suggesting } from './systems-sections';

const FIGURES = {
  size: { label: 'Size', schema: limits.size },
  pace: { label: 'Pace', schema: limits.pace },
  toughness: { label: 'Hull Toughness', hint: 'Armour included', schema: limits.toughness },
  armour: { label: 'Hull armour', schema: limits.armour },
  wounds: { label: 'Wounds', hint: 'One more wrecks it', schema: limits.wounds },
};

const CLASSES = HULLS.map((row) => ({
  value: row.name,
  label: `${row.name}: Size ${row.size}, Toughness ${toughnessText(row)}`,
}));

function setClass(hull: Hull, chosen: string): void {
  const row = HULLS.find(({ name }) => name === chosen) ?? hull;
  for (const figure of Object.keys(FIGURES) as (keyof Hull)[]) hull[figure] = row[figure];
}

const HullSection = memo(function HullSection({ hull, ...props }: SliceProps<'hull'>) {
  const edit = within(props.edit, (draft) => draft.hull);
  const summary = cite('missile-walker', 'Suggested figures: change any of them');
  return (
    <Section title="Hull" field="hull" summary={summary}>
      <div className="fields">
        <SelectField
          label="Hull class"
          className="col-span-2"
          value={hullClass(hull) ?? 'Custom'}
          options={CLASSES}
          onChange={(name) => edit((draft) => setClass(draft, name))}
        />
        <NumberFields fields={FIGURES} part={hull} edit={edit} prefix="hull." />
      </div>
    </Section>
  );
});

function screenFields(screen: Screen) {
  const { layers, draw } = SUGGESTED[screen];
  const drawLabel = `Draw per ${LAYER_NAMES[screen]}`;
  return {
    layers: {
      label: layersLabel(screen),
      hint: suggesting(layers),
      field: screen,
      schema: limits.layers,
    },
    draw: { label: drawLabel, hint: suggesting(draw, 'a turn'), schema: limits.power },
  };
}

const DefencesSection = memo(function DefencesSection(props: SliceProps<Screen | 'ciws'>) {
  const { ciws, edit } = props;
  const editCiws = within(edit, (draft) => draft.ciws);
  return (
    <Section title="Defences" summary="Cloak or shields, never both at once">
      <div className="fields">
        {SCREENS.map((screen) => (
          <NumberFields
            key={screen}
            fields={screenFields(screen)}
            part={props[screen]}
            edit={within(edit, (draft) => draft[screen])}
          />
        ))}
        <NumberField
          label="CIWS mounts"
          hint="Each rolls up to 3 times"
          field="ciws"
          schema={limits.ciws}
          {...bound(ciws, 'count', editCiws)}
        />
        <SelectField
          label="CIWS weapon"
          options={wordOptions(CIWS_KINDS)}
          {...bound(ciws, 'kind', editCiws)}
        />
      </div>
    </Section>
  );
});

export function MissileWalkerForm(props: WalkerFormProps): ReactNode {
  const { design, derived, edit } = props;
  const { frag, piercer, customWarheads, crew, cloak, shields, ciws } = design;
  const arsenal = { frag, piercer, customWarheads, edit };
  return (
    <>
      <HullSection hull={design.hull} edit={edit} />
      <BatteriesSection batteries={design.batteries} summary={tubesText(derived)} edit={edit} />
      <PackagesSection packages={design.packages} crew={crew} {...arsenal} />
      <WarheadsSection {...arsenal} />
      <DefencesSection cloak={cloak} shields={shields} ciws={ciws} edit={edit} />
      <PowerSection {...props} />
      <SensorsSection sensors={design.sensors} droneCubes={design.droneCubes} edit={edit} />
      <EquipmentSection equipment={design.equipment} edit={edit} />
      <CrewSection crew={crew} edit={edit} />
    </>
  );
}
