import type { ReactNode } from 'react';
import { cite } from '@/core/rulings';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { HandCheck, HandTrack } from '@/ui/play/hand-fields';
import { perkName } from '../../rules/catalogue';
import { choices } from '../../rules/play/damage';
import { playLimits } from '../../rules/play/state';
import { isOrderRolled, nextToAct, withChoiceDue } from '../../rules/play/turn';
import type { TableProps } from './props';

export function Clock({ fight, moves, show }: TableProps): ReactNode {
  const next = nextToAct(fight);
  return (
    <>
      {isOrderRolled(fight) ? (
        <Button
          className="w-28 px-0"
          disabled={!next}
          title={next && `${next.label} lets the next Gear go`}
          onClick={() => {
            if (next) moves.pass({ machine: next.id });
            show();
          }}
        >
          Next Gear
        </Button>
      ) : (
        <Button className="w-28 px-0" onClick={() => moves.rollInitiative({})}>
          Roll initiative
        </Button>
      )}
      <Button tone="primary" onClick={() => moves.endTurn({})}>
        End turn
      </Button>
    </>
  );
}

/** A backup roll is settled from any Gear's screen, so that the attacker need not leave its own. */
export function Prompt({ fight, moves }: TableProps): ReactNode {
  const [due] = withChoiceDue(fight);
  if (!due) return null;
  const { id: machine, label } = due;
  const { absorbed, perks } = choices(due);
  return (
    <Callout tone="warning" alert>
      <p>
        {absorbed
          ? `${label} absorbs the hit. Which perk is destroyed?`
          : `${label}’s backup roll is one too high. Spend a backup system?`}
      </p>
      <div className="flex flex-wrap gap-2">
        {perks.map((perk) => (
          <Button key={perk} onClick={() => moves.choose({ machine, perk })}>
            {absorbed ? 'Lose' : 'Spend'} {perkName(perk)}
          </Button>
        ))}
        {!absorbed && <Button onClick={() => moves.choose({ machine })}>Take the hit</Button>}
      </div>
    </Callout>
  );
}

export function Settings({ fight: { shared }, moves }: TableProps): ReactNode {
  const { min, max } = playLimits.modifier;
  return (
    <>
      <HandTrack
        play={{ moves }}
        path={['weather']}
        label="Weather"
        hint="On every attack: rain, dust or dark"
        value={shared.weather}
        {...{ min, max }}
      />
      <HandCheck
        play={{ moves }}
        path={['initiativeEachTurn']}
        label="Roll initiative each turn"
        hint={cite('initiative', 'suggested: a Piloting roll, highest first')}
        checked={shared.initiativeEachTurn}
      />
    </>
  );
}
