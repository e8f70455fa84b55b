import type { ReactNode } from 'react';
import { cite } from '@/core/rulings';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { ActionButtons, OrderClock } from '@/ui/play/action-button';
import { sharedByHand } from '@/ui/play/bindings';
import type { FightKit } from '@/ui/play/fight-kit';
import { Track } from '@/ui/play/track';
import { perkName } from '../../rules/catalogue';
import { choices } from '../../rules/play/damage';
import { gearFightRules, type GearMoves } from '../../rules/play/rules';
import { playLimits, type Gears } from '../../rules/play/state';
import { unplaced } from '../../rules/play/actions';
import { DamageSection } from './damage-section';
import { FireSection } from './fire-section';
import { MoveSection } from './move-section';
import type { GearProps, TableProps } from './props';
import { TestsSection } from './tests-section';

function Clock({ fight, action }: TableProps): ReactNode {
  const rolled = unplaced(fight).length === 0;
  return (
    <OrderClock
      label={rolled ? 'Next Gear' : 'Roll initiative'}
      next={action[rolled ? 'callNext' : 'rollInitiative']({})}
      endTurn={action.endTurn({})}
    />
  );
}

function Prompt({ machine, actions }: GearProps): ReactNode {
  if (!machine.state.pending) return null;
  const { label } = machine;
  const { absorbed } = choices(machine);
  return (
    <Callout tone="warning" alert>
      <p>
        {absorbed
          ? `${label} absorbs the hit. Which perk is destroyed?`
          : `${label}’s backup roll is one too high. Spend a backup system?`}
      </p>
      <div className="flex flex-wrap gap-2">
        <ActionButtons of={actions.choose()}>
          {({ perk }) =>
            perk ? `${absorbed ? 'Lose' : 'Spend'} ${perkName(perk)}` : 'Take the hit'
          }
        </ActionButtons>
      </div>
    </Callout>
  );
}

function Settings(play: TableProps): ReactNode {
  const byHand = sharedByHand(play);
  const { min, max } = playLimits.modifier;
  return (
    <>
      <Track
        {...byHand.field('weather', 'Weather')}
        hint="On every attack: rain, dust or dark"
        {...{ min, max }}
      />
      <CheckField
        {...byHand.check('initiativeEachTurn', 'Roll initiative each turn')}
        hint={cite('initiative', 'suggested: a Piloting roll, highest first')}
      />
    </>
  );
}

export const gearFight: FightKit<Gears, GearMoves> = {
  rules: gearFightRules,
  opening:
    'Roll initiative. Each Gear in order then sets its speed and fires or evades, and you call the next. When all have acted, end the turn.',
  sections: [
    { title: 'Move', column: 1, Body: MoveSection },
    { title: 'Fire', column: 2, Body: FireSection },
    { title: 'Damage', column: 3, Body: DamageSection },
    { title: 'Pilot', column: 1, Body: TestsSection },
  ],
  Clock,
  Prompt,
  Settings,
};
