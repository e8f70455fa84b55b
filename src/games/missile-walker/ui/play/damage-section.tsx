import type { ReactNode } from 'react';
import { capitalised, counted, joined } from '@/core/format';
import { cite } from '@/core/rulings';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { ActionButtons } from '@/ui/play/action-button';
import { dialling, stateByHand } from '@/ui/play/bindings';
import { Track } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { dieText, toughnessText } from '../../rules/labels';
import { isWrecked, playLimits, type MissileWalkers } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { lettersText } from '../../rules/warheads';
import { DieField, MissilesField } from '../fields';
import { MultiActionField, OrdersFold, type WalkerProps } from './controls';

const CONDITIONS = [
  { condition: 'distracted', hint: '−2' },
  { condition: 'vulnerable', hint: cite('vulnerable', '+2, suggested') },
] as const;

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

function IncomingSalvo({ machine: { design, dials }, actions, dial }: WalkerProps) {
  const { missiles, trait, inSight } = dials.incoming;
  const set = (changes: Partial<MissileWalkers['dials']['incoming']>) =>
    dial({ incoming: { ...dials.incoming, ...changes } });
  const incoming = dialling(dials.incoming, set);
  return (
    <Disclosure label="A salvo from elsewhere">
      <MissilesField
        label="Incoming warheads"
        hint="Their damage is taken to be the same as this walker’s own."
        customWarheads={design.customWarheads}
        {...incoming('missiles')}
      />
      <Pairs>
        <DieField
          label="Enemy Battle"
          value={trait.die}
          onChange={(die) => set({ trait: { ...trait, die } })}
        />
        <NumberField
          label="Enemy modifier"
          schema={playLimits.modifier}
          {...incoming('modifier')}
        />
        <CheckField
          label="Enemy is a Wild Card"
          checked={trait.wildCard}
          onChange={(wildCard) => set({ trait: { ...trait, wildCard } })}
        />
        <CheckField
          label="In sight of the CIWS"
          checked={inSight}
          onChange={(value) => set({ inSight: value })}
        />
      </Pairs>
      <ActionButtons of={actions.defend()}>
        {`Resolve ${lettersText(missiles) || 'the salvo'}`}
      </ActionButtons>
    </Disclosure>
  );
}

export function DamageSection(play: WalkerProps): ReactNode {
  const { machine, moves, actions, dial } = play;
  const { id, design, state, dials } = machine;
  const byHand = stateByHand(play);
  const dialled = dialling(dials, dial);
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
        <NumberField label="Damage rolled" schema={playLimits.count} {...dialled('damage')} />
        <NumberField label="Its AP" schema={limits.ap} {...dialled('ap')} />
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
          {CONDITIONS.map(({ condition, hint }) => (
            <CheckField
              key={condition}
              label={capitalised(condition)}
              hint={hint}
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
