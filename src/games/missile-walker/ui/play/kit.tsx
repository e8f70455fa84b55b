import type { ReactNode } from 'react';
import { counted, signed } from '@/core/format';
import { cite } from '@/core/rulings';
import { Callout } from '@/ui/callout';
import { Drawing, PartClickContext } from '@/ui/drawing';
import { CheckField } from '@/ui/fields/check-field';
import { ChoiceField } from '@/ui/fields/choice-field';
import { ActionButtons, OrderClock } from '@/ui/play/action-button';
import { sharedByHand } from '@/ui/play/bindings';
import type { FightKit } from '@/ui/play/fight-kit';
import { Track, Tracks } from '@/ui/play/track';
import { SUGGESTED } from '../../rules/catalogue';
import { withoutCards } from '../../rules/play/turn';
import { damage, missileWalkerFightRules, type MissileWalkerMoves } from '../../rules/play/rules';
import { playLimits, SUGGESTED_PLAY, type MissileWalkers } from '../../rules/play/state';
import { benniesFor, frontText } from '../../rules/play/strike';
import { LayeredWalker } from '../drawing/layered-walker';
import { CrewActionsSection } from './crew-section';
import { DamageSection } from './damage-section';
import { FireSection } from './fire-section';
import { MoveSection } from './move-section';
import type { TableProps, WalkerProps } from './controls';
import { SearchSection } from './search-section';

function Clock({ fight, action }: TableProps): ReactNode {
  const toDeal = !fight.shared.ownCards && withoutCards(fight).length > 0;
  return (
    <OrderClock
      label={toDeal ? 'Deal cards' : 'Next walker'}
      next={action[toDeal ? 'deal' : 'callNext']({})}
      endTurn={action.endTurn({})}
    />
  );
}

/** A salvo taken one missile at a time, or else a manoeuvring roll. */
function Prompt({ fight, machine, actions }: WalkerProps): ReactNode {
  const { strike } = fight.shared;
  if (strike) {
    return (
      <Callout tone="warning" alert>
        <p>
          {frontText(fight, strike)}. To strike: {[...strike.missiles].join(' ')}
        </p>
        <div className="grid w-full grid-cols-3 gap-1 *:px-1 *:leading-tight *:whitespace-normal">
          <ActionButtons of={actions.strikeOn()}>
            {({ oneByOne }) => (oneByOne ? 'Next missile' : 'Roll the rest')}
          </ActionButtons>
          <ActionButtons
            of={actions.spendBenny()}
          >{`Spend a Benny (${benniesFor(fight, strike)})`}</ActionButtons>
        </div>
      </Callout>
    );
  }
  const { controlRolls } = machine.state;
  if (controlRolls === 0) return null;
  return (
    <Callout tone="warning" alert>
      <p>
        {machine.label} has {counted(controlRolls, 'manoeuvring roll')} due.
      </p>
      <ActionButtons tone="primary" of={actions.manoeuvre()}>
        Roll for control
      </ActionButtons>
    </Callout>
  );
}

const { ecm, cloak } = SUGGESTED.modifiers;

const MODIFIERS = [
  ['weather', 'Weather', 'To attacks, CIWS and searches'],
  ['sensors', 'Sensors', 'To missiles and searches'],
  ['ecm', 'ECM', cite('ecm-and-cloak', `To CIWS. Suggested: ${signed(ecm)}`)],
  ['cloak', 'Cloaked target', cite('ecm-and-cloak', `To hit or find. Suggested: ${signed(cloak)}`)],
] as const;

const HAVOC_OPTIONS = [
  { value: 'basic', label: 'Every layer', detail: 'As in the basic rules' },
  { value: 'layered', label: 'One layer', detail: 'Two with a raise, as for shields' },
] as const;

function Settings(play: TableProps): ReactNode {
  const byHand = sharedByHand(play);
  const conditions = byHand.within('conditions');
  const { min, max } = playLimits.modifier;
  const havoc = 'Against a cloak, Havoc shatters';
  return (
    <>
      <Tracks>
        {MODIFIERS.map(([of, label, hint]) => (
          <Track key={of} {...conditions.field(of, label)} hint={hint} min={min} max={max} />
        ))}
        <Track
          {...byHand.field('heatLimit', 'Turns of running cold')}
          hint={cite('running-cold', `Suggested: ${SUGGESTED_PLAY.heatLimit}`)}
          min={playLimits.heatLimit.min}
          max={playLimits.heatLimit.max}
        />
      </Tracks>
      <ChoiceField
        label={havoc}
        value={play.fight.shared.conditions.havoc}
        options={HAVOC_OPTIONS}
        onChange={(value) =>
          conditions.set('havoc', havoc, value, value === 'basic' ? 'every layer' : 'one layer')
        }
      />
      <CheckField
        {...byHand.check('ownCards', 'We deal our own cards')}
        hint="enter each under Move"
      />
    </>
  );
}

/** A tap on a part damages it, unless it is already lost. */
function DamageDrawing({ machine, moves }: WalkerProps): ReactNode {
  const gauges = damage(machine);
  const onTap = (part: string) => {
    if (gauges[part]?.left !== 0) moves.knockOut({ machine: machine.id, part });
  };
  return (
    <PartClickContext value={onTap}>
      <Drawing label={`${machine.label} as it stands`} viewBox="-192 -304 384 308">
        <LayeredWalker walker={machine.design} damage={gauges} />
      </Drawing>
    </PartClickContext>
  );
}

export const missileWalkerFight: FightKit<MissileWalkers, MissileWalkerMoves> = {
  rules: missileWalkerFightRules,
  opening:
    'Deal cards. Each walker in order then loads, launches and searches, and you call the next. A salvo launched in one turn attacks in the next.',
  sections: [
    { title: 'Move', column: 1, Body: MoveSection },
    { title: 'Fire', column: 2, Body: FireSection },
    { title: 'Damage', column: 3, Body: DamageSection },
    { title: 'Crew', column: 1, Body: CrewActionsSection },
    { title: 'Search', column: 3, Body: SearchSection },
  ],
  Clock,
  Drawing: DamageDrawing,
  Prompt,
  Settings,
};
