import type { PlayKit } from '@/ui/play/kit';
import { playRules, type PlayEvent } from '../../rules/play/rules';
import type { State } from '../../rules/play/state';
import type { MissileWalker } from '../../rules/schema';
import { Screen } from './screen';

export const missileWalkerPlay: PlayKit<MissileWalker, State, PlayEvent> = {
  rules: playRules,
  Screen,
};
