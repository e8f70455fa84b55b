import type { PlayProps } from '@/ui/play/kit';
import type { GearEvent } from '../../rules/play/rules';
import type { GearState } from '../../rules/play/state';
import type { Gear } from '../../rules/schema';

export type ScreenProps = PlayProps<Gear, GearState, GearEvent>;
