import { Minus, Plus } from 'lucide-react';
import { memo, type FC } from 'react';
import { counted, joined } from '@/core/format';
import { groupBy, withKey, withoutKey } from '@/core/parts';
import { Button, IconButton } from '@/ui/button';
import { CalledField } from '@/ui/fields/part-fields';
import { Disclosure, PartCard } from '@/ui/section';
import { within } from '@/ui/workshop';
import { LONGEST_SALVO, type Package } from '../../rules/schema';
import { inKillingLine, WARHEADS } from '../../rules/warheads';
import { MissilesField } from '../fields';
import type { SliceProps } from '../props';

type Props = SliceProps<'customWarheads'> & { title: string; salvo: Package };

export const PackageCard: FC<Props> = memo(function PackageCard(props) {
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
