import { memo, type ReactNode } from 'react';
import { figure, signed } from '@/core/format';
import { floorTo } from '@/core/numbers';
import { ChoiceField } from '@/ui/fields/choice-field';
import { NumberField, NumberFields, OptionalNumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/select-field';
import { Pairs } from '@/ui/fields/pairs';
import { Cited } from '@/ui/rule-link';
import { Section } from '@/ui/section';
import { bound, within, type FormProps } from '@/ui/workshop';
import { pilotGrade, PILOTS } from '../../rules/catalogue';
import { tableMultiplier, thresholdsText, type GearFigures } from '../../rules/derive';
import { limits, type Gear, type Pilot } from '../../rules/schema';
import { MULTIPLIED, RATING_NAMES, RATINGS } from '../../rules/terms';
import { SpeedTable } from '../speed-table';
import { TraitsSection, WeaponsSection, type SliceProps } from './parts-sections';

const BULK = {
  size: { label: 'Size', field: 'size', schema: limits.size },
  armour: { label: 'Armour', field: 'armour', schema: limits.armour },
};

function setRating(gear: Gear, rating: (typeof RATINGS)[number], value: number): void {
  if (gear[rating] === value) return;
  gear[rating] = value;
  // A multiplier that was entered belongs to the old rating.
  if (rating === 'fireControl') delete gear.multipliers.fireControl;
  if (rating === 'manoeuvre') delete gear.multipliers.manoeuvre;
}

function ChassisSection({ gear, edit }: SliceProps & { gear: Gear }): ReactNode {
  return (
    <Section title="Chassis" field="chassis" summary={thresholdsText(gear.armour)}>
      <div className="grid grid-cols-2 items-start gap-3 sm:grid-cols-3">
        <NumberFields fields={BULK} part={gear} edit={edit} />
        {RATINGS.map((rating) => (
          <NumberField
            key={rating}
            label={RATING_NAMES[rating]}
            field={rating}
            value={gear[rating]}
            schema={limits.modifier}
            onChange={(value) => edit((draft) => setRating(draft, rating, value))}
          />
        ))}
      </div>
    </Section>
  );
}

const SPEEDS = {
  walker: { label: 'Walker speed', hint: 'Top, in hexes of 6 kph', schema: limits.speed },
  ground: { label: 'Ground speed', hint: 'Top on the SMS; 0 for none', schema: limits.speed },
};

const SpeedSection = memo(function SpeedSection(props: SliceProps<'size' | 'topSpeed'>) {
  const { size, topSpeed } = props;
  const edit = within(props.edit, (draft) => draft.topSpeed);
  return (
    <Section title="Speed" field="speed">
      <Pairs>
        <NumberFields fields={SPEEDS} part={topSpeed} edit={edit} prefix="speed." />
      </Pairs>
      <div className="max-sm:text-xs">
        <SpeedTable size={size} topSpeed={topSpeed} />
      </div>
      <p className="text-xs text-muted">
        The Target Speed Modifier adds to defence. Rough ground calls for a Piloting test only on
        the SMS, and a Fumble brings the fall.
      </p>
    </Section>
  );
});

const PILOT_FIGURES = {
  piloting: { label: 'Piloting', hint: 'Skill, in dice', schema: limits.skill },
  agility: { label: 'Agility', hint: 'Adds to Piloting', schema: limits.modifier },
  gunnery: { label: 'Gunnery', hint: 'Skill, in dice', schema: limits.skill },
  perception: { label: 'Perception', hint: 'Adds to Gunnery', schema: limits.modifier },
};

function setGrade(pilot: Pilot, name: string): void {
  const grade = PILOTS.find((row) => row.name === name) ?? pilot;
  for (const key of Object.keys(pilot) as (keyof Pilot)[]) pilot[key] = grade[key];
}

const PilotSection = memo(function PilotSection({ pilot, ...props }: SliceProps<'pilot'>) {
  const edit = within(props.edit, (draft) => draft.pilot);
  return (
    <Section title="Pilot" field="pilot">
      <ChoiceField
        label="Standard crews"
        className="max-sm:[&>div]:grid max-sm:[&>div]:grid-cols-2"
        value={pilotGrade(pilot)?.name ?? ''}
        options={wordOptions(PILOTS.map(({ name }) => name))}
        onChange={(name) => edit((draft) => setGrade(draft, name))}
      />
      <div className="fields">
        <NumberFields fields={PILOT_FIGURES} part={pilot} edit={edit} />
      </div>
    </Section>
  );
});

const LABELS = { fireControl: 'Offence multiplier', manoeuvre: 'Defence multiplier' };

function gapText(ours: number, printed?: number): string {
  if (printed === undefined) return 'From the book, to show beside ours';
  if (printed === ours) return 'The same as ours';
  return `Ours is ${figure(Math.abs(ours - printed))} ${ours < printed ? 'lower' : 'higher'}`;
}

function EstimateSection({ design, derived, edit }: FormProps<Gear, GearFigures>) {
  const grade = pilotGrade(design.pilot);
  return (
    <Section title="The estimate" field="multipliers">
      <p className="text-xs text-muted">
        <Cited ruling="threat-value">The TV is an estimate.</Cited> The costs of perks and flaws,
        and these multipliers, could not be checked against the books. Enter your own wherever you
        know better.
        {grade &&
          grade.tvFactor !== 1 &&
          ` The tactical game multiplies the TV by ${grade.tvFactor} for this crew: ${figure(floorTo(1, derived.threatValue * grade.tvFactor))}.`}
      </p>
      <div className="grid grid-cols-2 items-start gap-3 sm:grid-cols-3">
        {MULTIPLIED.map((of) => (
          <OptionalNumberField
            key={of}
            label={LABELS[of]}
            hint={`For ${RATING_NAMES[of]} ${signed(design[of])}`}
            field={`multipliers.${of}`}
            placeholder={tableMultiplier(of, design[of]).text}
            value={design.multipliers[of]}
            schema={limits.factor}
            onChange={(value) => edit((draft) => (draft.multipliers[of] = value))}
          />
        ))}
        <OptionalNumberField
          label="Printed TV"
          hint={gapText(derived.threatValue, design.printedTv)}
          schema={limits.tv}
          {...bound(design, 'printedTv', edit)}
        />
      </div>
    </Section>
  );
}

export function GearForm({ design, derived, edit }: FormProps<Gear, GearFigures>): ReactNode {
  const { size, topSpeed, weapons, perks, flaws, pilot } = design;
  const traits = { perks, flaws, edit };
  return (
    <>
      <ChassisSection gear={design} edit={edit} />
      <SpeedSection size={size} topSpeed={topSpeed} edit={edit} />
      <WeaponsSection size={size} weapons={weapons} edit={edit} />
      <TraitsSection list="perks" points={derived.perkPoints} {...traits} />
      <TraitsSection list="flaws" points={derived.flawPoints} {...traits} />
      <PilotSection pilot={pilot} edit={edit} />
      <EstimateSection design={design} derived={derived} edit={edit} />
    </>
  );
}
