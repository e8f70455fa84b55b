import { useMemo, type ReactNode } from 'react';
import { AccessoriesSection } from './accessories-section';
import { ArmourSection } from './armour-section';
import { CargoSection } from './cargo-section';
import { CrewSection } from './crew-section';
import { FrameSection } from './frame-section';
import { PlantSection } from './plant-section';
import type { WalkerProps } from './props';
import { WeaponsSection } from './weapons-section';

export function WalkerForm(props: WalkerProps): ReactNode {
  const { design, edit } = props;
  const { crew, mounts, weapons, links } = design;
  const armament = useMemo(
    () => ({ crew, mounts, weapons, links }),
    [crew, mounts, weapons, links],
  );
  return (
    <>
      <FrameSection frame={design.frame} allowMilitary={design.allowMilitary} edit={edit} />
      <PlantSection plant={design.plant} tank={design.tank} edit={edit} />
      <CrewSection
        armament={armament}
        crewArmour={design.crewArmour}
        gearAllowance={design.gearAllowance}
        edit={edit}
      />
      <WeaponsSection {...props} armament={armament} />
      <ArmourSection frame={design.frame} armour={design.armour} edit={edit} />
      <AccessoriesSection {...props} />
      <CargoSection {...props} />
    </>
  );
}
