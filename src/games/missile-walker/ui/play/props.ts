import type { PlayProps } from '@/ui/play/kit';
import type { PlayEvent } from '../../rules/play/rules';
import type { State } from '../../rules/play/state';
import type { MissileWalker } from '../../rules/schema';

export type ScreenProps = PlayProps<MissileWalker, State, PlayEvent>;
