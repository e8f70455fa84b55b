import type { ReactNode } from 'react';
import { capitalised, counted, joined } from '@/core/format';
import { cite } from '@/core/rulings';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { ActionButtons } from '@/ui/play/action-button';
import { dialsOf, stateByHand } from '@/ui/play/bindings';
import { Track } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { dieText, toughnessText } from '../../rules/labels';
import { isWrecked, playLimits } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { CONDITIONS } from '../../rules/terms';
import { lettersText } from '../../rules/warheads';
import { DieField, MissilesField } from '../fields';
import { MultiActionField, OrdersFold, type WalkerProps } from './controls';

const CONDITION_HINTS = { distracted: '−2', vulnerable: cite('vulnerable', '+2, suggested') };

function CiwsOrders(play: WalkerProps) {
  const { design, state } = play.machine;
  const { mounts, die, actions, tilt } = state.ciws;
  const ciws = stateByHand(play).within('ciws');
  const orders = joined(', ', [
    `${counted(mounts * actions, 'roll')} at ${dieText(die)}`,
    tilt > 0 && `Tilt ${tilt}`,
  ]);
  return (
    <Disclosure label="CIWS standing orders" summary={orders}>
      <Pairs>
        <MultiActionField
          {...ciws.field('actions', 'Rolls for each CIWS')}
          hint={`${design.draws.ciws} power a roll`}
        />
        <NumberField
          {...ciws.field('tilt', 'CIWS Tilt')}
          hint="Spent on each roll"
          schema={playLimits.tiltSpent}
        />
        <DieField {...ciws.field('die', 'CIWS Shooting')} hint="Of whoever last configured it" />
        <Track {...ciws.field('mounts', 'CIWS working')} max={design.ciws.count} />
      </Pairs>
      <p className="text-muted">
        An officer or Guns gives these orders. A CIWS fires by itself at each incoming salvo,
        through the walker’s own shields, on every side but the underside.
      </p>
    </Disclosure>
  );
}

function IncomingSalvo(play: WalkerProps) {
  const { design, dials } = play.machine;
  const incoming = dialsOf(play).within('incoming');
  const trait = incoming.within('trait');
  return (
    <Disclosure label="A salvo from elsewhere">
      <MissilesField
        {...incoming.field('missiles', 'Incoming warheads')}
        hint="Their damage is taken to be the same as this walker’s own."
        customWarheads={design.customWarheads}
      />
      <Pairs>
        <DieField {...trait.field('die', 'Enemy Battle')} />
        <NumberField
          {...incoming.field('modifier', 'Enemy modifier')}
          schema={playLimits.modifier}
        />
        <CheckField {...trait.check('wildCard', 'Enemy is a Wild Card')} />
        <CheckField {...incoming.check('inSight', 'In sight of the CIWS')} />
      </Pairs>
      <ActionButtons of={play.actions.defend()}>
        {`Resolve ${lettersText(dials.incoming.missiles) || 'the salvo'}`}
      </ActionButtons>
    </Disclosure>
  );
}

export function DamageSection(play: WalkerProps): ReactNode {
  const { machine, moves, actions } = play;
  const { id, design, state } = machine;
  const byHand = stateByHand(play);
  const dialled = dialsOf(play);
  const toWreck = design.hull.wounds + 1;
  const { max } = playLimits.count;
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <Track
          {...byHand.field('wounds', 'Wounds')}
          max={toWreck}
          hint={isWrecked(machine) ? 'Wrecked' : `Wrecked at ${toWreck}`}
        />
        <Track
          {...byHand.field('criticalHits', 'Critical Hits')}
          max={max}
          hint="Roll from your rulebook"
        />
      </div>
      <div className="grid grid-cols-[4fr_2fr_5fr] items-start gap-2">
        <NumberField {...dialled.field('damage', 'Damage rolled')} schema={playLimits.count} />
        <NumberField {...dialled.field('ap', 'Its AP')} schema={limits.ap} />
        <ActionButtons className="mt-5 px-1" of={actions.takeDamage()}>
          Take damage
        </ActionButtons>
      </div>
      <p className="text-xs text-muted">
        Past any shields, against Toughness {toughnessText(design.hull)}. Or tap the hull, a layer,
        a CIWS or a reactor in the drawing.
      </p>
      <div>
        <div className="grid grid-cols-2 gap-x-2">
          {CONDITIONS.map((condition) => (
            <CheckField
              key={condition}
              label={capitalised(condition)}
              hint={CONDITION_HINTS[condition]}
              checked={state[condition] > 0}
              onChange={(on) => moves.setCondition({ machine: id, condition, on })}
            />
          ))}
        </div>
        <OrdersFold play={play} job="helm" label="At the helm">
          <div className="grid grid-cols-2 items-end gap-3">
            <Track {...byHand.field('controlRolls', 'Rolls due')} max={max} />
            <ActionButtons className="px-1" of={actions.manoeuvre()}>
              Manoeuvring roll
            </ActionButtons>
          </div>
        </OrdersFold>
        {design.ciws.count > 0 && <CiwsOrders {...play} />}
        <IncomingSalvo {...play} />
      </div>
    </>
  );
}
