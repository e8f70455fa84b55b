import { Minus, Plus } from 'lucide-react';
import { memo, type FC } from 'react';
import { capitalised, counted, joined, percent } from '@/core/format';
import { groupBy, withKey, withoutKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { AddButton } from '@/ui/add-part';
import { Button, IconButton } from '@/ui/button';
import { DataTable } from '@/ui/data-table';
import { NumberField } from '@/ui/fields/number-field';
import { CalledField, CountField } from '@/ui/fields/part-fields';
import { SelectField } from '@/ui/fields/select-field';
import { Cited } from '@/ui/rule-link';
import { Disclosure, PartCard, Section } from '@/ui/section';
import { bound, within } from '@/ui/workshop';
import { addBattery, addCustomWarhead, addPackage, freeLetters, reletter } from '../../rules/edits';
import { packageLabel } from '../../rules/labels';
import { benchmark, BENCHMARK_LAYERS, BENCHMARK_TEXT, throughChance } from '../../rules/engagement';
import { limits, LONGEST_SALVO, type CustomWarhead, type Package } from '../../rules/schema';
import { customName, inKillingLine, WARHEADS } from '../../rules/warheads';
import { DamageField, MissilesField, OptionalDamageField, type SliceProps } from '../fields';

export const BatteriesSection: FC<SliceProps<'batteries'> & { summary: string }> = memo(
  function BatteriesSection({ batteries, summary, edit }) {
    return (
      <Section title="Batteries" field="batteries" summary={summary}>
        {batteries.map(({ key, tubes }, index) => (
          <PartCard
            key={key}
            title={`Battery ${index + 1}`}
            summary={counted(tubes, 'tube')}
            field={`battery.${key}`}
            aside={
              <CountField
                label="Tube count"
                className="w-20"
                value={tubes}
                schema={limits.tubes}
                onChange={(count) => edit((draft) => (withKey(draft.batteries, key).tubes = count))}
              />
            }
            onRemove={() => edit((draft) => (draft.batteries = withoutKey(draft.batteries, key)))}
          />
        ))}
        <AddButton onClick={() => edit(addBattery)}>Add battery</AddButton>
      </Section>
    );
  },
);

type WarheadsProps = SliceProps<'frag' | 'piercer' | 'customWarheads'>;
type PackagesProps = WarheadsProps & SliceProps<'packages' | 'crew'>;

export const PackagesSection: FC<PackagesProps> = memo(function PackagesSection(props) {
  const { packages, customWarheads, edit } = props;
  return (
    <Section title="Salvo packages" field="packages" summary="In killing-line order, front first">
      {packages.map((salvo) => (
        <PackageCard
          key={salvo.key}
          title={packageLabel(packages, salvo)}
          salvo={salvo}
          customWarheads={customWarheads}
          edit={edit}
        />
      ))}
      <AddButton onClick={() => edit((draft) => addPackage(draft, '', ''))}>Add package</AddButton>
      {packages.length > 0 && (
        <>
          <DataTable
            label="Chance of a damaging hit"
            head={['Shield layers', ...BENCHMARK_LAYERS]}
            figures={BENCHMARK_LAYERS.map((_, column) => column + 1)}
            rows={packages.map((salvo) => [
              packageLabel(packages, salvo),
              ...BENCHMARK_LAYERS.map((layers) =>
                percent(throughChance(benchmark(props, salvo.missiles, layers))),
              ),
            ])}
          />
          <p className="text-xs text-muted">
            The exact chance that a damaging warhead gets through, with this crew’s Guns against a{' '}
            <Cited ruling="missile-walker">suggested target</Cited>: {BENCHMARK_TEXT}.
          </p>
        </>
      )}
    </Section>
  );
});

type PackageProps = SliceProps<'customWarheads'> & { title: string; salvo: Package };

const PackageCard: FC<PackageProps> = memo(function PackageCard(props) {
  const { title, salvo, customWarheads } = props;
  const { key, missiles } = salvo;
  const edit = within(props.edit, (draft) => withKey(draft.packages, key));
  const setMissiles = (letters: string) =>
    edit((draft) => (draft.missiles = inKillingLine(letters)));
  const offered = [...WARHEADS, ...customWarheads];
  const nameOf = (letter: string) => offered.find((row) => row.letter === letter)?.name || letter;
  const held = groupBy([...inKillingLine(missiles)], String);
  const contents = [...held].map(([letter, alike]) => `${alike.length} ${nameOf(letter)}`);
  return (
    <PartCard
      title={title}
      field={`package.${key}`}
      summary={joined(': ', [counted(missiles.length, 'missile'), contents.join(', ')])}
      onRemove={() => props.edit((draft) => (draft.packages = withoutKey(draft.packages, key)))}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        <CalledField placeholder={title} part={salvo} edit={edit} />
        <MissilesField
          label="Warheads"
          value={missiles}
          customWarheads={customWarheads}
          onChange={setMissiles}
        />
      </div>
      <Disclosure label="Pick from the list" open={missiles === ''}>
        <div className="grid gap-x-4 gap-y-1.5 sm:grid-cols-2">
          {offered.map(({ letter }) => (
            <div key={letter} className="flex items-center gap-1">
              <Button
                icon={Plus}
                aria-label={`Add ${nameOf(letter)} (${letter})`}
                className="min-w-0 grow justify-start"
                disabled={missiles.length >= LONGEST_SALVO}
                onClick={() => setMissiles(missiles + letter)}
              >
                {nameOf(letter)} <span className="font-normal text-muted">({letter})</span>
              </Button>
              <span className="w-6 shrink-0 text-right font-semibold">
                {held.get(letter)?.length ?? 0}
              </span>
              <IconButton
                icon={Minus}
                label={`One ${nameOf(letter)} fewer`}
                disabled={!held.has(letter)}
                onClick={() => setMissiles(missiles.replace(letter, ''))}
              />
            </div>
          ))}
        </div>
      </Disclosure>
    </PartCard>
  );
});

export const WarheadsSection: FC<WarheadsProps> = memo(function WarheadsSection(props) {
  const { customWarheads, edit } = props;
  const free = freeLetters(props);
  const payloadFields = (kind: 'frag' | 'piercer') => {
    const [name, editKind] = [capitalised(kind), within(edit, (draft) => draft[kind])];
    return (
      <>
        <DamageField label={`${name} damage`} {...bound(props[kind], 'damage', editKind)} />
        <NumberField
          label={`${name} AP`}
          schema={limits.ap}
          {...bound(props[kind], 'ap', editKind)}
        />
      </>
    );
  };
  const summary = cite('missile-walker', 'Suggested: 8d6, and 6d6 with AP 8');
  return (
    <Section title="Warhead figures" field="warheads" summary={summary}>
      <div className="fields">
        {payloadFields('frag')}
        {payloadFields('piercer')}
      </div>
      {customWarheads.map((warhead) => (
        <CustomWarheadCard key={warhead.key} warhead={warhead} free={free} edit={edit} />
      ))}
      <AddButton
        disabled={free.length === 0}
        onClick={() => edit((draft) => addCustomWarhead(draft, 'Custom warhead'))}
      >
        Add custom warhead
      </AddButton>
      <Disclosure label="What each warhead does">
        <DataTable
          label="The eight kinds"
          head={['Warhead', 'Letter', 'Effect']}
          rows={WARHEADS.map(({ name, letter, effect, common }) => [
            name,
            letter,
            common ? effect : `${effect} Less common.`,
          ])}
        />
      </Disclosure>
    </Section>
  );
});

function CustomWarheadCard(props: SliceProps & { warhead: CustomWarhead; free: string[] }) {
  const { warhead } = props;
  const { key, letter, damage } = warhead;
  const edit = within(props.edit, (draft) => withKey(draft.customWarheads, key));
  return (
    <PartCard
      title={customName(warhead)}
      field={`warhead.${key}`}
      summary={`Type ${letter} in a package to load it`}
      onRemove={() =>
        props.edit((draft) => (draft.customWarheads = withoutKey(draft.customWarheads, key)))
      }
    >
      <div className="fields">
        <CalledField part={warhead} edit={edit} />
        <SelectField
          label="Letter"
          value={letter}
          options={[letter, ...props.free].sort().map((value) => ({ value, label: value }))}
          onChange={(value) => props.edit((draft) => reletter(draft, key, value))}
        />
        <OptionalDamageField label="Damage" {...bound(warhead, 'damage', edit)} />
        {damage && <NumberField label="AP" schema={limits.ap} {...bound(warhead, 'ap', edit)} />}
      </div>
    </PartCard>
  );
}
