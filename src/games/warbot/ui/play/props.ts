import type { MachineProps, Pressable } from '@/ui/play/fight-kit';
import type { SplinterMoves } from '../../rules/play/moves';
import type { Splinter, Unit, Which } from '../../rules/play/units';

export type Props = MachineProps<Splinter, SplinterMoves>;

/** One bot, whether it plays alone or in a warband. */
export interface BotProps extends Props {
  bot: Unit;
}

/** Of a machine's actions, those of one of its bots. */
export function ofBot<Args extends Which>(
  { place }: Unit,
  actions: readonly Pressable<Args>[],
): Pressable<Args>[] {
  return actions.filter(({ args }) => args.unit === place);
}
