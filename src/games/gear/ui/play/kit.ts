import type { PlayKit } from '@/ui/play/kit';
import { playRules, type GearEvent } from '../../rules/play/rules';
import type { GearState } from '../../rules/play/state';
import type { Gear } from '../../rules/schema';
import { GearScreen } from './gear-screen';

export const gearPlay: PlayKit<Gear, GearState, GearEvent> = {
  rules: playRules,
  Screen: GearScreen,
};
