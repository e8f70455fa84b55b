import type { ReactNode } from 'react';
import { toggled } from '@/core/parts';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { ActionButtons } from '@/ui/play/action-button';
import { dialling, stateByHand } from '@/ui/play/bindings';
import { Reminders } from '@/ui/play/readouts';
import { Track } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { perkName } from '../../rules/catalogue';
import { thresholdsText } from '../../rules/derive';
import { damageReminders } from '../../rules/play/reminders';
import { intact, playLimits, type Gears } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { BACKUPS, FACINGS, QUALITIES, QUALITY_NAMES } from '../../rules/terms';
import { has } from '../../rules/traits';
import type { GearProps } from './props';

function Backups(play: GearProps) {
  const { machine } = play;
  const { design, state } = machine;
  const byHand = stateByHand(play);
  const owned = BACKUPS.filter((perk) => has(design, perk));
  return (
    <Disclosure
      label="Backups and Overkill"
      summary={
        owned.length > 0 ? `${intact(machine, owned).length} of ${owned.length} intact` : undefined
      }
    >
      <div>
        {owned.map((perk) => (
          <CheckField
            key={perk}
            label={`${perkName(perk)} intact`}
            checked={!state.spent.includes(perk)}
            disabled={Boolean(state.pending)}
            onChange={(whole) =>
              byHand.set(
                'spent',
                perkName(perk),
                toggled(state.spent, perk, !whole),
                whole ? 'intact' : 'lost',
              )
            }
          />
        ))}
        <CheckField {...byHand.check('overkill', 'Destroyed by Overkill')} />
      </div>
    </Disclosure>
  );
}

export function DamageSection(play: GearProps): ReactNode {
  const { machine, actions, dial } = play;
  const { design, state, dials } = machine;
  const { qualities } = dials.incoming;
  const byHand = stateByHand(play);
  const set = (changes: Partial<Gears['dials']['incoming']>) =>
    dial({ incoming: { ...dials.incoming, ...changes } });
  const incoming = dialling(dials.incoming, set);
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <Track
          {...byHand.field('armour', 'Armour')}
          max={playLimits.armour.max}
          full={design.armour}
        />
        <Track
          {...byHand.field('damageModifier', 'Damage modifier')}
          min={playLimits.penalty.min}
          max={playLimits.penalty.max}
        />
      </div>
      <div className="grid grid-cols-[1fr_2fr] items-end gap-2">
        <NumberField label="Damage taken" schema={playLimits.damage} {...incoming('damage')} />
        <p className="text-xs text-muted">
          {thresholdsText(state.armour)}. For a hit from outside the fight: tap where it lands.
        </p>
      </div>
      <div className="grid grid-cols-3 gap-2 *:px-1">
        <ActionButtons of={actions.takeHit()}>{(hit) => `Hit ${hit.facing}`}</ActionButtons>
      </div>
      <div role="group" aria-label="The weapon that hits" className="grid grid-cols-2 gap-x-2">
        {QUALITIES.map((quality) => (
          <CheckField
            key={quality}
            label={QUALITY_NAMES[quality]}
            checked={qualities.includes(quality)}
            onChange={(on) => set({ qualities: toggled(qualities, quality, on) })}
          />
        ))}
      </div>
      <div>
        <Disclosure label="Defend against an attack">
          <div className="grid grid-cols-3 items-start gap-2">
            <NumberField label="Attack total" schema={playLimits.total} {...incoming('total')} />
            <NumberField
              label="Multiplier"
              schema={limits.multiplier}
              {...incoming('multiplier')}
            />
            <SelectField label="From the" options={wordOptions(FACINGS)} {...incoming('facing')} />
          </div>
          <ActionButtons of={actions.defend()}>Roll defence</ActionButtons>
        </Disclosure>
        <Backups {...play} />
        <Reminders label="Damage reminders">{damageReminders(machine)}</Reminders>
      </div>
    </>
  );
}
