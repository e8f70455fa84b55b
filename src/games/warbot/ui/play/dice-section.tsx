import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { NumberField, OptionalNumberField } from '@/ui/fields/number-field';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import { dialsOf } from '@/ui/play/bindings';
import type { Pressable } from '@/ui/play/fight-kit';
import { OddsPanel } from '@/ui/play/readouts';
import { Track } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { botOdds } from '../../rules/play/moves';
import { MOST_WOUNDS } from '../../rules/play/state';
import { dialLimits } from '../../rules/play/units';
import { ofBot, type BotProps } from './props';

function OmNom(props: BotProps & { feed: Pressable }) {
  const { bot, moves, feed } = props;
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <NumberField
          {...dialsOf(props).field('kills', 'Close combat kills')}
          schema={dialLimits.dice}
        />
        <ActionButton action={feed} className="mt-5">
          Roll for Om nom
        </ActionButton>
      </div>
      <Disclosure label="Set by hand">
        <Track
          label="Gains to place"
          value={bot.state.unplaced}
          max={MOST_WOUNDS}
          onChange={(unplaced) => moves.setUnplaced({ ...bot.which, unplaced })}
        />
      </Disclosure>
    </>
  );
}

export function DiceSection(props: BotProps): ReactNode {
  const { bot, machine, actions } = props;
  const [feed] = ofBot(bot, actions.feed());
  const { shots, kills } = machine.dials;
  const dialled = dialsOf(props);
  return (
    <>
      <div className="grid grid-cols-3 items-start gap-2">
        <NumberField {...dialled.field('dice', 'D6s')} schema={dialLimits.dice} />
        <OptionalNumberField
          {...dialled.field('needs', 'Each needs')}
          placeholder="Total"
          schema={dialLimits.needs}
        />
        <ActionButtons
          of={ofBot(bot, actions.rollDice())}
          tone="primary"
          icon={Dices}
          className="mt-5"
        >
          Roll
        </ActionButtons>
      </div>
      {feed && <OmNom {...props} feed={feed} />}
      <OddsPanel odds={botOdds(bot, shots, kills)}>
        <NumberField
          {...dialled.field('shots', 'Aimed shots')}
          hint="Count only those that would hit and wound by the main rules."
          schema={dialLimits.dice}
        />
      </OddsPanel>
    </>
  );
}
