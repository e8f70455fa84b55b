import type { ReactNode } from 'react';
import { aiming, ELSEWHERE } from '@/core/fight/targets';
import { counted, joined } from '@/core/format';
import { cite } from '@/core/rulings';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { OddsPanel } from '@/ui/play/odds-panel';
import { Reminders } from '@/ui/play/reminders';
import { TargetField } from '@/ui/play/target-field';
import { PartCard } from '@/ui/section';
import { dieText, packageLabel, toughnessText } from '../../rules/labels';
import { manoeuvringRoll } from '../../rules/play/damage';
import { targetDefences } from '../../rules/play/defences';
import { attackOdds, crewOdds } from '../../rules/play/odds';
import { loadingRoll } from '../../rules/play/salvos';
import { isWrecked, type Salvo } from '../../rules/play/state';
import { canAttack, loadableTubes } from '../../rules/play/tubes';
import { LAYER_NAMES } from '../../rules/terms';
import { lettersText } from '../../rules/warheads';
import { MissilesField } from '../fields';
import { SalvosByHand, TypedTarget } from './by-hand';
import { Buttons, CrewSelect, RollerFold } from './controls';
import { Interception } from './interception';
import type { WalkerProps } from './props';

const REMINDERS = [
  'A salvo attacks in the turn after its launch, or cruises until it does. Launching and attacking each take a crew action.',
  'An officer can launch, which spares Guns the Multi-Action penalty. If Guns is to launch after attacking, declare it under “Battle rolls”.',
  cite(
    'bennies',
    'Suggested: each Wild Card has 3 Bennies. Missile by missile, one rerolls a Battle roll, and the better result stands.',
  ),
  'A launch is electromagnetic and hard to detect. The missiles run hot once their motors light.',
];

function SalvoCard({ play: { machine, moves }, salvo }: { play: WalkerProps; salvo: Salvo }) {
  const by = { machine: machine.id, salvo: salvo.key };
  return (
    <PartCard
      title={salvo.name}
      summary={`${lettersText(salvo.missiles) || 'Empty'} · ${salvo.stage}`}
      aside={
        <div className="flex min-h-target gap-1 *:px-2.5">
          {salvo.stage === 'spun up' && <Button onClick={() => moves.launch(by)}>Launch</Button>}
          {canAttack(salvo) && (
            <>
              <Button onClick={() => moves.cruise(by)}>Cruise</Button>
              <Button tone="primary" onClick={() => moves.attack(by)}>
                Attack
              </Button>
            </>
          )}
        </div>
      }
    />
  );
}

function Packages({ machine, moves }: WalkerProps) {
  const { packages } = machine.design;
  const room = loadableTubes(machine);
  const fitting = packages.filter(({ missiles }) => missiles && missiles.length <= room);
  if (fitting.length === 0) return null;
  return (
    <Buttons>
      {fitting.map((salvo) => (
        <Button
          key={salvo.key}
          className="max-w-full"
          onClick={() => moves.load({ machine: machine.id, package: salvo.key })}
        >
          <span className="truncate">Load {packageLabel(packages, salvo)}</span>
        </Button>
      ))}
    </Buttons>
  );
}

export function FireSection(play: WalkerProps): ReactNode {
  const { fight, machine, moves, dial } = play;
  const { id, design, state, dials } = machine;
  const aim = aiming(fight, machine, isWrecked);
  const defences = targetDefences(machine, aim.target, dials.inSight);
  const { rolls, die } = defences.ciws;
  const hint = joined(' · ', [
    counted(defences.layers, LAYER_NAMES[defences.screen]),
    rolls > 0 ? `${counted(rolls, 'CIWS roll')} at ${dieText(die)}` : 'no CIWS fire',
    `Toughness ${toughnessText(defences)}`,
  ]);
  return (
    <>
      <TargetField play={play} isOut={isWrecked} hint={hint} />
      {state.salvos.map((salvo) => (
        <SalvoCard key={salvo.key} play={play} salvo={salvo} />
      ))}
      <Packages {...play} />
      <div className="grid grid-cols-2 items-end gap-2">
        <CrewSelect play={play} job="launch" />
        <CheckField
          label="Missile by missile"
          checked={dials.oneByOne}
          onChange={(oneByOne) => dial({ oneByOne })}
        />
      </div>
      <Interception {...play} />
      <div>
        {aim.id === ELSEWHERE && <TypedTarget {...play} />}
        <RollerFold play={play} job="attack" label="Battle rolls">
          <CheckField
            label="The target’s CIWS has line of sight"
            checked={dials.inSight}
            onChange={(inSight) => dial({ inSight })}
          />
        </RollerFold>
        <RollerFold play={play} job="load" label="Loading">
          <MissilesField
            label="Other warheads"
            hint={`${counted(loadableTubes(machine), 'tube')} can be loaded this turn. A failure loads the front half; a raise pushes the Tilt.`}
            value={dials.missiles}
            customWarheads={design.customWarheads}
            onChange={(missiles) => dial({ missiles })}
          />
          <Button disabled={!dials.missiles} onClick={() => moves.load({ machine: id })}>
            Load {lettersText(dials.missiles) || 'these'}
          </Button>
        </RollerFold>
      </div>
      <OddsPanel
        odds={[
          ...attackOdds(fight, machine),
          crewOdds('A whole salvo loads', loadingRoll(machine)),
          crewOdds('A manoeuvring roll keeps control', manoeuvringRoll(machine)),
        ]}
      />
      <div>
        <SalvosByHand {...play} />
        <Reminders label="Salvo reminders">{REMINDERS}</Reminders>
      </div>
    </>
  );
}
