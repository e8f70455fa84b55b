import { actionsOf, whyNot } from '@/core/fight/actions';
import { commonMoves } from '@/core/fight/common-moves';
import type { Action, Dialled, DialledFight, RuleSet } from '@/core/fight/fight';
import type { FightProps, MachineProps, Pressable } from '@/ui/play/fight-kit';
import type { Referee } from './use-referee';

function byMove(rules: RuleSet, entry: (move: string) => unknown): object {
  const names = Object.keys({ ...(rules.moves as object), ...commonMoves(rules) });
  return Object.fromEntries(names.map((move) => [move, entry(move)]));
}

/** What a rule set's screen is given for the whole fight. */
export function fightProps(
  rules: RuleSet,
  fight: DialledFight,
  play: (action: Action) => void,
  show: FightProps['show'],
): FightProps {
  return {
    fight,
    show,
    moves: byMove(rules, (move) => (args: unknown) => play({ move, args })) as FightProps['moves'],
    action: byMove(rules, (move) => (args: unknown): Pressable => ({
      args,
      refusal: whyNot(rules, fight, { move, args }),
      take: () => play({ move, args }),
    })),
  };
}

/** The same for one of its machines. */
export function machineProps(
  rules: RuleSet,
  common: FightProps,
  machine: Dialled,
  { play, dial }: Pick<Referee, 'play' | 'dial'>,
): MachineProps {
  return {
    ...common,
    machine,
    dial: (dials) => dial(machine.id, dials),
    actions: byMove(
      rules,
      (move) => (): Pressable[] =>
        actionsOf(rules, common.fight, machine, machine.dials, move as never).map(
          ({ args, refusal }) => ({
            args,
            refusal,
            take: () => play({ move, args }),
          }),
        ),
    ),
  };
}
