import type { FightProps, MachineProps } from '@/ui/play/fight-kit';
import type { MissileWalkerMoves } from '../../rules/play/moves';
import type { MissileWalkers } from '../../rules/play/state';

export type TableProps = FightProps<MissileWalkers, MissileWalkerMoves>;
export type WalkerProps = MachineProps<MissileWalkers, MissileWalkerMoves>;
