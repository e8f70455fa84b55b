import type { FightProps, MachineProps } from '@/ui/play/fight-kit';
import type { GearMoves } from '../../rules/play/rules';
import type { Gears } from '../../rules/play/state';

export type TableProps = FightProps<Gears, GearMoves>;
export type GearProps = MachineProps<Gears, GearMoves>;
