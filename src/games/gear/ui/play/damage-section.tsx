import type { ReactNode } from 'react';
import { toggled } from '@/core/parts';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { ActionButtons } from '@/ui/play/action-button';
import { HandCheck, HandTrack } from '@/ui/play/hand-fields';
import { Reminders } from '@/ui/play/reminders';
import { Disclosure } from '@/ui/section';
import { thresholdsText } from '../../rules/derive';
import { perkName } from '../../rules/catalogue';
import { damageReminders } from '../../rules/play/reminders';
import { intact, playLimits, type Gears } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { BACKUPS, FACINGS, QUALITIES, QUALITY_NAMES } from '../../rules/terms';
import { has } from '../../rules/traits';
import type { GearProps } from './props';

function Backups(play: GearProps) {
  const { machine, moves } = play;
  const { id, design, state } = machine;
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
              moves.set({
                machine: id,
                path: ['spent'],
                value: toggled(state.spent, perk, !whole),
                label: perkName(perk),
                text: whole ? 'intact' : 'lost',
              })
            }
          />
        ))}
        <HandCheck
          play={play}
          path={['overkill']}
          label="Destroyed by Overkill"
          checked={state.overkill}
        />
      </div>
    </Disclosure>
  );
}

export function DamageSection(play: GearProps): ReactNode {
  const { machine, actions, dial } = play;
  const { design, state, dials } = machine;
  const { damage, qualities, facing, total, multiplier } = dials.incoming;
  const set = (changes: Partial<Gears['dials']['incoming']>) =>
    dial({ incoming: { ...dials.incoming, ...changes } });
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-2">
        <HandTrack
          play={play}
          path={['armour']}
          label="Armour"
          value={state.armour}
          max={playLimits.armour.max}
          full={design.armour}
        />
        <HandTrack
          play={play}
          path={['damageModifier']}
          label="Damage modifier"
          value={state.damageModifier}
          min={playLimits.penalty.min}
          max={playLimits.penalty.max}
        />
      </div>
      <div className="grid grid-cols-[1fr_2fr] items-end gap-2">
        <NumberField
          label="Damage taken"
          value={damage}
          schema={playLimits.damage}
          onChange={(value) => set({ damage: value })}
        />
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
            <NumberField
              label="Attack total"
              value={total}
              schema={playLimits.total}
              onChange={(value) => set({ total: value })}
            />
            <NumberField
              label="Multiplier"
              value={multiplier}
              schema={limits.multiplier}
              onChange={(value) => set({ multiplier: value })}
            />
            <SelectField
              label="From the"
              value={facing}
              options={wordOptions(FACINGS)}
              onChange={(value) => set({ facing: value })}
            />
          </div>
          <ActionButtons of={actions.defend()}>Roll defence</ActionButtons>
        </Disclosure>
        <Backups {...play} />
        <Reminders label="Damage reminders">{damageReminders(machine)}</Reminders>
      </div>
    </>
  );
}
