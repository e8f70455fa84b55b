import { memo, type FC } from 'react';
import { counted, percent } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { AddButton } from '@/ui/add-part';
import { DataTable } from '@/ui/data-table';
import { CountField } from '@/ui/fields/part-fields';
import { Cited } from '@/ui/rule-link';
import { PartCard, Section } from '@/ui/section';
import { addBattery, addPackage } from '../../rules/edits';
import { packageLabel } from '../../rules/labels';
import { benchmark, BENCHMARK_LAYERS, BENCHMARK_TEXT, throughChance } from '../../rules/salvo-odds';
import { limits } from '../../rules/schema';
import type { SliceProps } from '../props';
import { PackageCard } from './package-card';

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

type PackagesProps = SliceProps<'packages' | 'crew' | 'frag' | 'piercer' | 'customWarheads'>;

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
