import type { ReactNode } from 'react';
import { toggled } from '@/core/parts';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { ActionButtons } from '@/ui/play/action-button';
import { dialsOf, stateByHand } from '@/ui/play/bindings';
import { Reminders } from '@/ui/play/readouts';
import { Track } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { perkName } from '../../rules/catalogue';
import { thresholdsText } from '../../rules/derive';
import { damageReminders } from '../../rules/play/reminders';
import { intact, playLimits } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { BACKUPS, FACINGS, QUALITIES, QUALITY_NAMES, type Backup } from '../../rules/terms';
import { has } from '../../rules/traits';
import type { GearProps } from './props';

function Backups(play: GearProps) {
  const { machine } = play;
  const { spent, pending } = machine.state;
  const byHand = stateByHand(play);
  const owned = BACKUPS.filter((perk) => has(machine.design, perk));
  const summary = owned[0] && `${intact(machine, owned).length} of ${owned.length} intact`;
  const mark = (perk: Backup, whole: boolean) =>
    byHand.set('spent', perkName(perk), toggled(spent, perk, !whole), whole ? 'intact' : 'lost');
  return (
    <Disclosure label="Backups and Overkill" summary={summary}>
      <div>
        {owned.map((perk) => (
          <CheckField
            key={perk}
            label={`${perkName(perk)} intact`}
            checked={!spent.includes(perk)}
            disabled={Boolean(pending)}
            onChange={(whole) => mark(perk, whole)}
          />
        ))}
        <CheckField {...byHand.check('overkill', 'Destroyed by Overkill')} />
      </div>
    </Disclosure>
  );
}

export function DamageSection(play: GearProps): ReactNode {
  const { machine, actions } = play;
  const { design, state } = machine;
  const byHand = stateByHand(play);
  const incoming = dialsOf(play).within('incoming');
  const qualities = incoming.field('qualities', 'The weapon that hits');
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
        <NumberField {...incoming.field('damage', 'Damage taken')} schema={playLimits.damage} />
        <p className="text-xs text-muted">
          {thresholdsText(state.armour)}. For a hit from outside the fight: tap where it lands.
        </p>
      </div>
      <div className="grid grid-cols-3 gap-2 *:px-1">
        <ActionButtons of={actions.takeHit()}>{(hit) => `Hit ${hit.facing}`}</ActionButtons>
      </div>
      <div role="group" aria-label={qualities.label} className="grid grid-cols-2 gap-x-2">
        {QUALITIES.map((quality) => (
          <CheckField
            key={quality}
            label={QUALITY_NAMES[quality]}
            checked={qualities.value.includes(quality)}
            onChange={(on) => qualities.onChange(toggled(qualities.value, quality, on))}
          />
        ))}
      </div>
      <div>
        <Disclosure label="Defend against an attack">
          <div className="grid grid-cols-3 items-start gap-2">
            <NumberField {...incoming.field('total', 'Attack total')} schema={playLimits.total} />
            <NumberField
              {...incoming.field('multiplier', 'Multiplier')}
              schema={limits.multiplier}
            />
            <SelectField {...incoming.field('facing', 'From the')} options={wordOptions(FACINGS)} />
          </div>
          <ActionButtons of={actions.defend()}>Roll defence</ActionButtons>
        </Disclosure>
        <Backups {...play} />
        <Reminders label="Damage reminders">{damageReminders(machine)}</Reminders>
      </div>
    </>
  );
}
