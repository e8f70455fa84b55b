import type { FightKit } from '@/ui/play/fight-kit';
import type { MissileWalkerMoves } from '../../rules/play/moves';
import { missileWalkerFightRules } from '../../rules/play/rules';
import type { MissileWalkers } from '../../rules/play/state';
import { CrewSection } from './crew-section';
import { DamageDrawing } from './damage-drawing';
import { FireSection } from './fire-section';
import { HullSection } from './hull-section';
import { MoveSection } from './move-section';
import { SearchSection } from './search-section';
import { Clock, Prompt, Settings } from './table-controls';

export const missileWalkerFight: FightKit<MissileWalkers, MissileWalkerMoves> = {
  rules: missileWalkerFightRules,
  opening:
    'Deal cards. Each walker in order then loads, launches and searches, and you call the next. A salvo launched in one turn attacks in the next.',
  sections: [
    { title: 'Move', column: 1, Body: MoveSection },
    { title: 'Fire', column: 2, Body: FireSection },
    { title: 'Damage', column: 3, Body: HullSection },
    { title: 'Crew', column: 1, Body: CrewSection },
    { title: 'Search', column: 3, Body: SearchSection },
  ],
  Clock,
  Drawing: DamageDrawing,
  Prompt,
  Settings,
};
