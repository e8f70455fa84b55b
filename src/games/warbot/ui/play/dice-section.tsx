import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { NumberField, OptionalNumberField } from '@/ui/fields/number-field';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import { dialling } from '@/ui/play/bindings';
import type { Pressable } from '@/ui/play/fight-kit';
import { OddsPanel } from '@/ui/play/readouts';
import { Track } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { botOdds } from '../../rules/play/moves';
import { MOST_WOUNDS } from '../../rules/play/state';
import { dialLimits } from '../../rules/play/units';
import { ofBot, type BotProps } from './props';

function OmNom({ bot, which, machine, dial, moves, feed }: BotProps & { feed: Pressable }) {
  const dialled = dialling(machine.dials, dial);
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <NumberField label="Close combat kills" schema={dialLimits.dice} {...dialled('kills')} />
        <ActionButton action={feed} className="mt-5">
          Roll for Om nom
        </ActionButton>
      </div>
      <Disclosure label="Set by hand">
        <Track
          label="Gains to place"
          value={bot.state.unplaced}
          max={MOST_WOUNDS}
          onChange={(unplaced) => moves.setUnplaced({ ...which, unplaced })}
        />
      </Disclosure>
    </>
  );
}

export function DiceSection(props: BotProps): ReactNode {
  const { bot, machine, dial, actions } = props;
  const [feed] = ofBot(bot, actions.feed());
  const { shots, kills } = machine.dials;
  const dialled = dialling(machine.dials, dial);
  return (
    <>
      <div className="grid grid-cols-3 items-start gap-2">
        <NumberField label="D6s" schema={dialLimits.dice} {...dialled('dice')} />
        <OptionalNumberField
          label="Each needs"
          placeholder="Total"
          schema={dialLimits.needs}
          {...dialled('needs')}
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
          label="Aimed shots"
          hint="Count only those that would hit and wound by the main rules."
          schema={dialLimits.dice}
          {...dialled('shots')}
        />
      </OddsPanel>
    </>
  );
}
