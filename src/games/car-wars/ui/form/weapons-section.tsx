import { memo, type FC } from 'react';
import { counted } from '@/core/format';
import { AddButton } from '@/ui/add-part';
import { Section } from '@/ui/section';
import { addLink } from '@/games/car-wars/design/edits';
import { mountLabel } from '@/games/car-wars/design/labels';
import { LinkCard, MountCard } from './mount-card';
import { useHull, type ArmamentProps } from './props';
import { Buy } from './shared-fields';
import { WeaponCard } from './weapon-card';

export const MountsSection: FC<ArmamentProps> = memo(function MountsSection({ armament }) {
  const { body, fieldOf, titled, adding } = useHull();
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
      <Buy title={adding('mount')} part="mount" />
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
        <Buy title={adding('weapon')} part="weapon" />
        {armament.mounts.map((mount) => (
          <Buy key={mount.key} title={`Arm the ${mountLabel(mount)}`} part="weapon" mount={mount} />
        ))}
        {armament.weapons.length + linkable.length > 1 && (
          <AddButton onClick={() => edit((draft) => addLink(draft, []))}>
            {adding('link')}
          </AddButton>
        )}
      </div>
    </Section>
  );
});
