import type { PlayProps } from '@/ui/play/kit';
import type { WalkerEvent } from '../../rules/play/play';
import type { WalkerState } from '../../rules/play/state';
import type { Walker } from '../../rules/schema';

export type Props = PlayProps<Walker, WalkerState, WalkerEvent>;
