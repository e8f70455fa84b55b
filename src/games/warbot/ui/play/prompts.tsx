import type { ReactNode } from 'react';
import { bracketed, counted } from '@/core/format';
import { withKey } from '@/core/parts';
import { Callout } from '@/ui/callout';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import { placeText } from '../../rules/labels';
import { theLocation } from '../../rules/locations';
import { choiceOwed } from '../../rules/play/legal';
import { fateOf, has } from '../../rules/play/state';
import { unitsOf } from '../../rules/play/units';
import { ofBot, type Props } from './props';

/** A choice that is owed for any of the machine's bots, or else what has become of the chosen one. */
export function Prompts({ machine, actions }: Props): ReactNode {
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
