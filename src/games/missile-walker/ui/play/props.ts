import type { FightProps, MachineProps } from '@/ui/play/fight-kit';
import type { MissileWalkerMoves } from '../../rules/play/moves';
import type { MissileWalkers } from '../../rules/play/state';

export type TableProps = FightProps<MissileWalkers, MissileWalkerMoves>;
export type WalkerProps = MachineProps<MissileWalkers, MissileWalkerMoves>;

/** Sets a value of the walker's state by hand: `onChange={byHand(play, 'Its layers', 'typed', 'layers')}`. */
export function byHand(
  { moves, machine }: WalkerProps,
  label: string,
  ...path: string[]
): (value: unknown) => void {
  return (value) => moves.set({ machine: machine.id, path, label, value });
}
