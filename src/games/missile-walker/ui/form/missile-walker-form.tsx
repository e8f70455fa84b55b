import type { ReactNode } from 'react';
import type { FormProps } from '@/ui/workshop';
import type { MissileWalkerFigures } from '../../rules/derive';
import type { MissileWalker } from '../../rules/schema';
import { tubesText } from '../../rules/totals';
import { CrewSection } from './crew-section';
import { DefencesSection } from './defences-section';
import { HullSection } from './hull-section';
import { BatteriesSection, PackagesSection } from './missiles-sections';
import { PowerSection } from './power-section';
import { EquipmentSection, SensorsSection } from './systems-sections';
import { WarheadsSection } from './warheads-section';

export function MissileWalkerForm(
  props: FormProps<MissileWalker, MissileWalkerFigures>,
): ReactNode {
  const { design, derived, edit } = props;
  const { frag, piercer, customWarheads, crew } = design;
  const arsenal = { frag, piercer, customWarheads, edit };
  return (
    <>
      <HullSection hull={design.hull} edit={edit} />
      <BatteriesSection batteries={design.batteries} summary={tubesText(derived)} edit={edit} />
      <PackagesSection packages={design.packages} crew={crew} {...arsenal} />
      <WarheadsSection {...arsenal} />
      <DefencesSection
        cloak={design.cloak}
        shields={design.shields}
        ciws={design.ciws}
        edit={edit}
      />
      <PowerSection {...props} />
      <SensorsSection sensors={design.sensors} droneCubes={design.droneCubes} edit={edit} />
      <EquipmentSection equipment={design.equipment} edit={edit} />
      <CrewSection crew={crew} edit={edit} />
    </>
  );
}
