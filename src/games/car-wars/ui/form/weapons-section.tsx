import { Plus } from 'lucide-react';
import { memo, type FC } from 'react';
import { counted } from '@/core/format';
import { Button } from '@/ui/button';
import { Section } from '@/ui/section';
import { addLink, addMount } from '@/games/car-wars/design/edits';
import { mountLabel } from '@/games/car-wars/design/labels';
import { addPairedWeapon } from '@/games/car-wars/design/pairs';
import { partSchemas, type Mount } from '@/games/car-wars/design/schema';
import { LinkCard, MountCard } from './mount-card';
import { useHull, type ArmamentProps } from './props';
import { ofNewPart } from './saying';
import { Buy } from './shared-fields';
import { WeaponCard } from './weapon-card';

export const MountsSection: FC<ArmamentProps> = memo(function MountsSection({ armament }) {
  const { body, edit, fieldOf, titled, adding } = useHull();
  const largest = Math.max(0, ...body.mounts.map(body.largestMount));
  return (
    <Section
      title={titled('turrets and pods')}
      field={fieldOf('mounts')}
      summary={largest > 0 ? `Up to ${counted(largest, 'space')} each on the ${body.name}` : ''}
    >
      {armament.mounts.map((mount) => (
        <MountCard key={mount.key} mount={mount} armament={armament} />
      ))}
      <Buy
        title={adding('mount')}
        choices={(lists, shop) => lists.mountChoices(shop)}
        onCustom={(name) =>
          edit(ofNewPart((draft) => addMount(draft, body, partSchemas.customMount.parse({ name }))))
        }
      />
    </Section>
  );
});

interface WeaponsProps extends ArmamentProps {
  /** The ids of the equipment that a link could work. */
  linkable: string[];
}

export const WeaponsSection: FC<WeaponsProps> = memo(function WeaponsSection(props) {
  const { armament, linkable } = props;
  const { body, edit, fieldOf, titled, adding } = useHull();
  const addWeaponTo = (mount?: Mount) => (
    <Buy
      key={mount?.key}
      title={mount ? `Arm the ${mountLabel(mount)}` : adding('weapon')}
      choices={(lists, shop) => lists.weaponChoices(shop, mount)}
      onCustom={(name) => {
        const part = partSchemas.customWeapon.parse({ name, spaces: 1 });
        edit(ofNewPart((draft) => addPairedWeapon(draft, body, part, mount?.key ?? 'front')));
      }}
    />
  );
  return (
    <Section
      title={titled('weapons')}
      field={fieldOf('weapons')}
      summary={
        Number.isFinite(body.sideLimit)
          ? `Up to ${counted(body.sideLimit, 'space')} on one side`
          : ''
      }
    >
      {armament.weapons.map((weapon) => (
        <WeaponCard key={weapon.key} weapon={weapon} armament={armament} />
      ))}
      {armament.links.map((link) => (
        <LinkCard key={link.key} link={link} {...props} />
      ))}
      <div className="flex flex-wrap gap-2">
        {addWeaponTo()}
        {armament.mounts.map(addWeaponTo)}
        {armament.weapons.length + linkable.length > 1 && (
          <Button icon={Plus} onClick={() => edit((draft) => addLink(draft, []))}>
            {adding('link')}
          </Button>
        )}
      </div>
    </Section>
  );
});
