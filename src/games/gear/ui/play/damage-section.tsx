import { useEffect, useRef, type ReactNode } from 'react';
import { joined } from '@/core/format';
import { toggled } from '@/core/parts';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField, type Option } from '@/ui/fields/select-field';
import { Reminders } from '@/ui/play/reminders';
import { StateCheck, StateTrack } from '@/ui/play/state-fields';
import { Tracks } from '@/ui/play/track';
import type { Dialled } from '@/ui/play/use-dialled';
import { Disclosure, Section } from '@/ui/section';
import { thresholdsText } from '../../rules/armour';
import { perkName } from '../../rules/catalogue';
import type { Incoming } from '../../rules/play/attack';
import { choices } from '../../rules/play/damage';
import { intact, playLimits } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { BACKUPS, FACINGS, QUALITIES, QUALITY_NAMES, type Facing } from '../../rules/terms';
import { has } from '../../rules/traits';
import type { ScreenProps } from './props';

export interface Threat extends Incoming {
  damage: number;
}

export const FACING_OPTIONS: Option<Facing>[] = wordOptions(FACINGS);

const REMINDERS = [
  'Light damage costs 1 armour and −1 on every roll; Heavy costs 2 and −2. The penalties add up. Haywire makes a hit −1 worse.',
  'First comes the backup roll: a die at or under the number of intact absorbing perks cancels the hit’s whole penalty, and one of them is lost.',
  'After that roll, Backup Sensors or Backup Communications may take 1 off the die: one of them a roll, and each only once.',
  'If the hit stands, Exposed AUX Systems adds a further −1 on a roll of 1.',
  'An optional rule of the miniatures game: a hit of twice the Size calls for a Piloting test against its MoS + 1, to stay standing.',
];

function PendingChoice(play: ScreenProps) {
  const { absorbed, perks } = choices(play);
  const box = useRef<HTMLDivElement>(null);
  // A fall raises it from another section, which on a phone is a screen away.
  useEffect(() => void box.current?.scrollIntoView({ block: 'center' }), []);
  return (
    <div ref={box}>
      <Callout tone="warning" alert>
        <p>
          {absorbed
            ? 'The hit is absorbed. Which perk is destroyed?'
            : 'The backup roll is one too high. Spend a backup system to absorb the hit?'}
        </p>
        {perks.map((perk) => (
          <Button key={perk} onClick={() => play.act({ type: 'choose', perk })}>
            {absorbed ? 'Lose' : 'Spend'} {perkName(perk)}
          </Button>
        ))}
        {!absorbed && <Button onClick={() => play.act({ type: 'choose' })}>Take the hit</Button>}
      </Callout>
    </div>
  );
}

function BackupChecks(play: ScreenProps) {
  const { design, state, adjust } = play;
  const owned = BACKUPS.filter((perk) => has(design, perk));
  return (
    <Disclosure
      label="Backups and Overkill"
      summary={
        owned.length > 0 ? `${intact(play, owned).length} of ${owned.length} intact` : undefined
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
              adjust(`${perkName(perk)}: ${whole ? 'intact' : 'lost'}`, (draft) => {
                draft.spent = toggled(draft.spent, perk, !whole);
              })
            }
          />
        ))}
        <StateCheck play={play} of="overkill" label="Destroyed by Overkill" />
      </div>
    </Disclosure>
  );
}

export function DamageSection({
  play,
  settings,
  onChange,
}: Dialled<Threat> & { play: ScreenProps }): ReactNode {
  const { design, state, act } = play;
  const { damage, qualities, facing, total, multiplier } = settings;
  const chosen = QUALITIES.filter((quality) => qualities.includes(quality));
  return (
    <Section title="Damage" summary={thresholdsText(state.armour)}>
      {state.pending && <PendingChoice {...play} />}
      <Tracks>
        <StateTrack
          play={play}
          of="armour"
          label="Armour"
          limits={playLimits.armour}
          full={design.armour}
        />
        <StateTrack
          play={play}
          of="damageModifier"
          label="Damage modifier"
          limits={playLimits.penalty}
        />
      </Tracks>
      <NumberField
        label="Damage taken"
        hint="MoS × the weapon’s multiplier. Then tap where it lands."
        value={damage}
        schema={playLimits.damage}
        onChange={(value) => onChange({ damage: value })}
      />
      <div role="group" aria-label="The weapon that hits" className="grid grid-cols-2 gap-x-2">
        {QUALITIES.map((quality) => (
          <CheckField
            key={quality}
            label={QUALITY_NAMES[quality]}
            checked={qualities.includes(quality)}
            onChange={(on) => onChange({ qualities: toggled(qualities, quality, on) })}
          />
        ))}
      </div>
      <div className="grid grid-cols-3 gap-2">
        {FACINGS.map((side) => (
          <Button
            key={side}
            className="px-1"
            onClick={() => act({ type: 'hit', damage, facing: side, qualities })}
          >
            Hit {side}
          </Button>
        ))}
      </div>
      <div>
        <Disclosure
          label="Defend against an attack"
          summary={joined(
            ', ',
            chosen.map((quality) => QUALITY_NAMES[quality]),
          )}
        >
          <div className="grid grid-cols-3 items-start gap-2">
            <NumberField
              label="Attack total"
              value={total}
              schema={playLimits.total}
              onChange={(value) => onChange({ total: value })}
            />
            <NumberField
              label="Multiplier"
              value={multiplier}
              schema={limits.multiplier}
              onChange={(value) => onChange({ multiplier: value })}
            />
            <SelectField
              label="From the"
              value={facing}
              options={FACING_OPTIONS}
              onChange={(value) => onChange({ facing: value })}
            />
          </div>
          <Button onClick={() => act({ type: 'defend', total, multiplier, facing, qualities })}>
            Roll defence
          </Button>
        </Disclosure>
        <BackupChecks {...play} />
        <Reminders label="Damage reminders">{REMINDERS}</Reminders>
      </div>
    </Section>
  );
}
