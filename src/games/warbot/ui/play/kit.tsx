import type { ReactNode } from 'react';
import { bracketed, counted } from '@/core/format';
import { withKey } from '@/core/parts';
import { Callout } from '@/ui/callout';
import { Drawing, PartClickContext } from '@/ui/drawing';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import type { FightKit } from '@/ui/play/fight-kit';
import { placeText } from '../../rules/labels';
import { theLocation } from '../../rules/locations';
import type { SplinterMoves } from '../../rules/play/moves';
import { botDamage, choiceOwed, splinterRules } from '../../rules/play/rules';
import { fateOf, has } from '../../rules/play/state';
import { unitsOf, type Splinter } from '../../rules/play/units';
import { BotFigure } from '../drawing/bot-figure';
import { FIGURE_BOX } from '../drawing/warbot-drawing';
import { DiceSection } from './dice-section';
import { ProfileSection } from './profile-section';
import { ofBot, type BotProps, type Props } from './props';
import { TurnSection, WoundsSection } from './wounds-sections';

/** A tap on a part wounds it. */
function DamageDrawing({ bot, moves }: BotProps): ReactNode {
  const { figures } = bot;
  const onTap = (field: string) => {
    const location =
      figures.locations.find(({ id }) => field === `wounds.${id}`)?.id ??
      figures.weapons.find(({ key }) => field === `weapons.${key}`)?.slots[0];
    if (location) moves.wound({ ...bot.which, location });
  };
  return (
    <PartClickContext value={onTap}>
      <Drawing label="The bot, with what it has lost in dashes" viewBox={FIGURE_BOX}>
        <BotFigure figures={figures} damage={botDamage(bot)} />
      </Drawing>
    </PartClickContext>
  );
}

/** A choice that is owed for any of the machine's bots, or else what has become of the chosen one. */
function Prompts({ machine, actions }: Props): ReactNode {
  const units = unitsOf(machine);
  const bot = units.find(choiceOwed) ?? units[machine.dials.unit];
  if (!bot) return null;
  if (fateOf(bot) === 'dead') {
    return (
      <Callout tone="error">
        {bot.label} is dead
        {has(bot, 'self-repair') && ': Self repair cannot mend an Advanced AI’s head'}.
      </Callout>
    );
  }
  const [comeBack] = ofBot(bot, actions.comeBack());
  if (comeBack) {
    return (
      <Callout tone="warning">
        <p>Killed, and placed in reserve by Self repair.</p>
        <ActionButton action={comeBack}>Return from reserve</ActionButton>
      </Callout>
    );
  }
  const forfeits = ofBot(bot, actions.forfeit());
  if (forfeits.length > 0) {
    return (
      <Callout tone="warning">
        <p>{bot.label} has lost its head. Which weapon goes with it?</p>
        <div className="flex flex-wrap gap-2">
          <ActionButtons of={forfeits}>
            {({ weapon: key }) => {
              const weapon = withKey(bot.figures.weapons, key);
              const place = weapon.slots.length > 0 && placeText(weapon).toLowerCase();
              return `Give up ${bracketed(weapon.row.name, [place])}`;
            }}
          </ActionButtons>
        </div>
      </Callout>
    );
  }
  return (
    bot.state.unplaced > 0 && (
      <Callout>
        <p>
          Om nom has {counted(bot.state.unplaced, 'wound')} to place on {bot.label}.
        </p>
        <div className="flex flex-wrap gap-2">
          <ActionButtons of={ofBot(bot, actions.gain())}>
            {({ location }) => `Add to ${theLocation(location)}`}
          </ActionButtons>
        </div>
      </Callout>
    )
  );
}

/** Shows a part of the screen for the bot whose sheet is open. An empty warband has none. */
function ofChosenBot(Part: (props: BotProps) => ReactNode): (props: Props) => ReactNode {
  return function ChosenBot(props) {
    const bot = unitsOf(props.machine)[props.machine.dials.unit];
    return bot && <Part key={bot.place} {...props} bot={bot} />;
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
