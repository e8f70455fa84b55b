import type { ReactNode } from 'react';
import type { FormProps } from '@/ui/workshop';
import type { GearFigures } from '../../rules/derive';
import type { Gear } from '../../rules/schema';
import { ChassisSection, SpeedSection } from './chassis-sections';
import { EstimateSection } from './estimate-section';
import { PilotSection } from './pilot-section';
import { TraitsSection } from './traits-section';
import { WeaponsSection } from './weapons-section';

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
