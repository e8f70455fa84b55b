import { Fragment, memo, type FC, type ReactNode } from 'react';
import { cite } from '@/core/rulings';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import { bound, within, type FormProps } from '@/ui/workshop';
import { hullClass, HULLS, SUGGESTED } from '../../rules/catalogue';
import type { MissileWalkerFigures } from '../../rules/derive';
import { layersLabel, toughnessText } from '../../rules/labels';
import { limits, type Hull, type MissileWalker } from '../../rules/schema';
import { CIWS_KINDS, LAYER_NAMES, SCREENS } from '../../rules/terms';
import { tubesText } from '../../rules/totals';
import type { SliceProps } from '../props';
import { CrewSection } from './crew-section';
import { BatteriesSection, PackagesSection, WarheadsSection } from './missiles-sections';
import { EquipmentSection, PowerSection, SensorsSection } from './systems-sections';

const FIGURES: readonly { figure: keyof Hull; label: string; hint?: string }[] = [
  { figure: 'size', label: 'Size' },
  { figure: 'pace', label: 'Pace' },
  { figure: 'toughness', label: 'Hull Toughness', hint: 'Armour included' },
  { figure: 'armour', label: 'Hull armour' },
  { figure: 'wounds', label: 'Wounds', hint: 'One more wrecks it' },
];

const CLASSES = HULLS.map((row) => ({
  value: row.name,
  label: `${row.name}: Size ${row.size}, Toughness ${toughnessText(row)}`,
}));

const HullSection: FC<SliceProps<'hull'>> = memo(function HullSection({ hull, edit }) {
  const chooseClass = (chosen: string) =>
    edit((draft) => {
      const row = HULLS.find(({ name }) => name === chosen);
      for (const { figure } of FIGURES) draft.hull[figure] = (row ?? hull)[figure];
    });
  return (
    <Section
      title="Hull"
      field="hull"
      summary={cite('missile-walker', 'Suggested figures: change any of them')}
    >
      <div className="fields">
        <SelectField
          label="Hull class"
          className="col-span-2"
          value={hullClass(hull) ?? 'Custom'}
          options={CLASSES}
          onChange={chooseClass}
        />
        {FIGURES.map(({ figure, ...frame }) => (
          <NumberField
            key={figure}
            {...frame}
            field={`hull.${figure}`}
            value={hull[figure]}
            schema={limits[figure]}
            onChange={(value) => edit((draft) => (draft.hull[figure] = value))}
          />
        ))}
      </div>
    </Section>
  );
});

type Props = SliceProps<'cloak' | 'shields' | 'ciws'>;

const DefencesSection: FC<Props> = memo(function DefencesSection(props) {
  const { ciws, edit } = props;
  const editCiws = within(edit, (draft) => draft.ciws);
  return (
    <Section title="Defences" summary="Cloak or shields, never both at once">
      <div className="fields">
        {SCREENS.map((screen) => (
          <Fragment key={screen}>
            <NumberField
              label={layersLabel(screen)}
              hint={cite('missile-walker', `Suggested: ${SUGGESTED[screen].layers}`)}
              field={screen}
              value={props[screen].layers}
              schema={limits.layers}
              onChange={(layers) => edit((draft) => (draft[screen].layers = layers))}
            />
            <NumberField
              label={`Draw per ${LAYER_NAMES[screen]}`}
              hint={cite('missile-walker', `Suggested: ${SUGGESTED[screen].draw} a turn`)}
              value={props[screen].draw}
              schema={limits.power}
              onChange={(draw) => edit((draft) => (draft[screen].draw = draw))}
            />
          </Fragment>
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

export function MissileWalkerForm(
  props: FormProps<MissileWalker, MissileWalkerFigures>,
): ReactNode {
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
