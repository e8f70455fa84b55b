import type { FightKit } from '@/ui/play/fight-kit';
import type { GearMoves } from '../../rules/play/moves';
import { gearFightRules } from '../../rules/play/rules';
import type { Gears } from '../../rules/play/state';
import { DamageSection } from './damage-section';
import { FireSection } from './fire-section';
import { MoveSection } from './move-section';
import { PilotSection } from './pilot-section';
import { Clock, Prompt, Settings } from './table-controls';

export const gearFight: FightKit<Gears, GearMoves> = {
  rules: gearFightRules,
  opening:
    'Roll initiative. Each Gear in order then sets its speed and fires or evades, and you call the next. When all have acted, end the turn.',
  sections: [
    { title: 'Move', column: 1, Body: MoveSection },
    { title: 'Fire', column: 2, Body: FireSection },
    { title: 'Damage', column: 3, Body: DamageSection },
    { title: 'Pilot', column: 1, Body: PilotSection },
  ],
  Clock,
  Prompt,
  Settings,
};
