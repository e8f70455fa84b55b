import type { PlayKit } from '@/ui/play/kit';
import { playRules, type MissileWalkerEvent } from '../../rules/play/rules';
import type { MissileWalkerState } from '../../rules/play/state';
import type { MissileWalker } from '../../rules/schema';
import { MissileWalkerScreen } from './missile-walker-screen';

export const missileWalkerPlay: PlayKit<MissileWalker, MissileWalkerState, MissileWalkerEvent> = {
  rules: playRules,
  Screen: MissileWalkerScreen,
};
