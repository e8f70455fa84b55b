import type { ReactNode } from 'react';
import { toggled, withKey, withoutKey } from '@/core/parts';
import { CheckField } from '@/ui/fields/check-field';
import { PartCard } from '@/ui/section';
import { within } from '@/ui/workshop';
import { weaponLabel } from '@/games/car-wars/design/labels';
import { linkLine } from '@/games/car-wars/design/ledger/weapons';
import type { Link } from '@/games/car-wars/design/schema';
import { linesText } from './figures';
import { useHull } from './hull-context';
import type { ArmamentProps } from './props';

export function LinkCard({ link, armament, edit }: ArmamentProps & { link: Link }): ReactNode {
  const { fieldOf } = useHull();
  const line = linkLine(link);
  const editLink = within(edit, (draft) => withKey(draft.links, link.key));
  return (
    <PartCard
      title={line.name}
      field={fieldOf(line.field)}
      summary={`${linesText([line])} · fires these together`}
      onRemove={() => edit((draft) => (draft.links = withoutKey(draft.links, link.key)))}
    >
      <div className="grid gap-x-4 sm:grid-cols-2">
        {armament.weapons.map((weapon) => (
          <CheckField
            key={weapon.key}
            label={weaponLabel(armament, weapon)}
            checked={link.weapons.includes(weapon.key)}
            onChange={(on) =>
              editLink((draft) => (draft.weapons = toggled(draft.weapons, weapon.key, on)))
            }
          />
        ))}
      </div>
      <CheckField
        label="Smart"
        hint="aims identical weapons in different positions together"
        checked={link.smart}
        onChange={(smart) => editLink((draft) => (draft.smart = smart))}
      />
    </PartCard>
  );
}
