import { Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { capitalised } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField, NumberFields } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { CalledField } from '@/ui/fields/part-fields';
import { PartCard, Section } from '@/ui/section';
import { bound, ticked, within } from '@/ui/workshop';
import { hullClass, HULLS, roleRow, ROLES, SUGGESTED } from '../../rules/catalogue';
import { addCrew } from '../../rules/edits';
import { layersLabel, postLabel, toughnessText } from '../../rules/labels';
import { limits, type CrewMember, type Hull } from '../../rules/schema';
import { CIWS_KINDS, LAYER_NAMES, SCREENS, SKILLS, type Screen } from '../../rules/terms';
import { tubesText } from '../../rules/totals';
import { DieField, type SliceProps, type WalkerFormProps } from '../fields';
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

const CrewSection = memo(function CrewSection({ crew, edit }: SliceProps<'crew'>) {
  const summary = cite('missile-walker', 'Suggested dice. With none, a skill rolls d4−2');
  return (
    <Section title="Crew" field="crew" summary={summary}>
      {crew.map((member) => (
        <CrewCard key={member.key} title={postLabel(crew, member)} member={member} edit={edit} />
      ))}
      <div className="flex flex-wrap gap-2">
        {ROLES.map(({ id, name }) => (
          <Button
            key={id}
            icon={Plus}
            aria-label={`Add ${name}`}
            onClick={() => edit((draft) => addCrew(draft, id))}
          >
            {name}
          </Button>
        ))}
      </div>
    </Section>
  );
});

const CrewCard = memo(function CrewCard(props: SliceProps & { title: string; member: CrewMember }) {
  const { title, member } = props;
  const edit = within(props.edit, (draft) => withKey(draft.crew, member.key));
  return (
    <PartCard
      title={title}
      summary={roleRow(member.role).officer ? 'Officer: can flex to any role' : undefined}
      field={`crew.${member.key}`}
      aside={<CheckField label="Wild Card" {...ticked(member, 'wildCard', edit)} />}
      onRemove={() => props.edit((draft) => (draft.crew = withoutKey(draft.crew, member.key)))}
    >
      <div className="grid grid-cols-3 gap-x-3 gap-y-2 sm:grid-cols-5">
        {SKILLS.map((skill) => (
          <DieField key={skill} label={capitalised(skill)} {...bound(member, skill, edit)} />
        ))}
        <CalledField className="col-span-3 sm:col-span-2" part={member} edit={edit} />
      </div>
    </PartCard>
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
