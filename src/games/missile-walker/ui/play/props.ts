import type { PlayProps } from '@/ui/play/kit';
import type { MissileWalkerEvent } from '../../rules/play/rules';
import type { MissileWalkerState } from '../../rules/play/state';
import type { MissileWalker } from '../../rules/schema';

export type ScreenProps = PlayProps<MissileWalker, MissileWalkerState, MissileWalkerEvent>;
