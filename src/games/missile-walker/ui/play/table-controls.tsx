import type { ReactNode } from 'react';
import { counted } from '@/core/format';
import { cite } from '@/core/rulings';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { ChoiceField } from '@/ui/fields/choice-field';
import { HandCheck, HandTrack } from '@/ui/play/hand-fields';
import { Tracks } from '@/ui/play/track';
import { orderOfPlay, withoutCards } from '../../rules/play/cards';
import { playLimits } from '../../rules/play/state';
import { benniesFor, frontText } from '../../rules/play/strike';
import { nextToAct } from '../../rules/play/turn';
import type { TableProps } from './props';

export function Clock({ fight, moves, show }: TableProps): ReactNode {
  const toDeal = !fight.shared.ownCards && withoutCards(fight).length > 0;
  const callNext = () => {
    moves.nextWalker({});
    show();
  };
  return (
    <>
      <Button
        className="w-28 px-0"
        disabled={!toDeal && !nextToAct(fight)}
        onClick={() => (toDeal ? moves.deal({}) : callNext())}
      >
        {toDeal ? 'Deal cards' : 'Next walker'}
      </Button>
      <Button tone="primary" onClick={() => moves.endTurn({})}>
        End turn
      </Button>
    </>
  );
}

/** A salvo taken one missile at a time, or else any walker's manoeuvring roll. */
export function Prompt({ fight, moves }: TableProps): ReactNode {
  const { strike } = fight.shared;
  if (strike) {
    const bennies = benniesFor(fight, strike);
    return (
      <Callout tone="warning" alert>
        <p>
          {frontText(fight, strike)}. To strike: {[...strike.missiles].join(' ')}
        </p>
        <div className="grid w-full grid-cols-3 gap-1 *:px-1 *:leading-tight *:whitespace-normal">
          <Button tone="primary" onClick={() => moves.strikeOn({ oneByOne: true })}>
            Next missile
          </Button>
          <Button onClick={() => moves.strikeOn({ oneByOne: false })}>Roll the rest</Button>
          <Button disabled={bennies === 0} onClick={() => moves.spendBenny({})}>
            Spend a Benny ({bennies})
          </Button>
        </div>
      </Callout>
    );
  }
  const due = orderOfPlay(fight).find(({ state }) => state.controlRolls > 0);
  return (
    due && (
      <Callout tone="warning" alert>
        <p>
          {due.label} has {counted(due.state.controlRolls, 'manoeuvring roll')} due.
        </p>
        <Button tone="primary" onClick={() => moves.manoeuvre({ machine: due.id })}>
          Roll for control
        </Button>
      </Callout>
    )
  );
}

const MODIFIERS = [
  { of: 'weather', label: 'Weather', hint: 'To attacks, CIWS and searches' },
  { of: 'sensors', label: 'Sensors', hint: 'To missiles and searches' },
  { of: 'ecm', label: 'ECM', hint: cite('ecm-and-cloak', 'To CIWS. Suggested: −2') },
  {
    of: 'cloak',
    label: 'Cloaked target',
    hint: cite('ecm-and-cloak', 'To hit or find. Suggested: −2'),
  },
] as const;

const HAVOC_OPTIONS = [
  { value: 'basic', label: 'Every layer', detail: 'As in the basic rules' },
  { value: 'layered', label: 'One layer', detail: 'Two with a raise, as for shields' },
] as const;

export function Settings({ fight: { shared }, moves }: TableProps): ReactNode {
  const { conditions } = shared;
  const { min, max } = playLimits.modifier;
  const play = { moves };
  const havoc = 'Against a cloak, Havoc shatters';
  return (
    <>
      <Tracks>
        {MODIFIERS.map(({ of, label, hint }) => (
          <HandTrack
            key={of}
            path={['conditions', of]}
            value={conditions[of]}
            {...{ play, label, hint, min, max }}
          />
        ))}
        <HandTrack
          play={play}
          path={['heatLimit']}
          label="Turns of running cold"
          hint={cite('running-cold', 'Suggested: 5')}
          value={shared.heatLimit}
          min={playLimits.heatLimit.min}
          max={playLimits.heatLimit.max}
        />
      </Tracks>
      <ChoiceField
        label={havoc}
        value={conditions.havoc}
        options={HAVOC_OPTIONS}
        onChange={(value) =>
          moves.set({
            path: ['conditions', 'havoc'],
            value,
            label: havoc,
            text: value === 'basic' ? 'every layer' : 'one layer',
          })
        }
      />
      <HandCheck
        play={play}
        path={['ownCards']}
        label="We deal our own cards"
        hint="enter each under Move"
        checked={shared.ownCards}
      />
    </>
  );
}
