import type { ReactNode } from 'react';
import { ActionButton } from '@/ui/play/action-button';
import type { FightKit } from '@/ui/play/fight-kit';
import type { SplinterMoves } from '../../rules/play/moves';
import { splinterRules } from '../../rules/play/rules';
import { unitsOf, type Splinter } from '../../rules/play/units';
import { DamageDrawing } from './damage-drawing';
import { DiceSection } from './dice-section';
import { ProfileSection } from './profile-section';
import { Prompts } from './prompts';
import { botProps, type BotProps, type Props } from './props';
import { TurnSection } from './turn-section';
import { WoundsSection } from './wounds-section';

/** Shows a part of the screen for the bot whose sheet is open. An empty warband has none. */
function ofChosenBot(Part: (props: BotProps) => ReactNode): (props: Props) => ReactNode {
  return function ChosenBot(props) {
    const bot = unitsOf(props.machine)[props.machine.dials.unit];
    return bot && <Part key={bot.place} {...botProps(props, bot)} />;
  };
}

export const splinterFight: FightKit<Splinter, SplinterMoves> = {
  rules: splinterRules,
  opening:
    'Tick each bot as it acts, and tap a location to wound it. When all have acted, end the turn.',
  sections: [
    { title: 'Bots', column: 1, Body: TurnSection },
    { title: 'Wounds', column: 2, Body: ofChosenBot(WoundsSection) },
    { title: 'Dice', column: 3, Body: ofChosenBot(DiceSection) },
    { title: 'Profile', column: 1, Body: ofChosenBot(ProfileSection) },
  ],
  Clock: ({ action }) => (
    <ActionButton tone="primary" action={action.endTurn()}>
      End turn
    </ActionButton>
  ),
  Prompt: Prompts,
  Drawing: ofChosenBot(DamageDrawing),
};
