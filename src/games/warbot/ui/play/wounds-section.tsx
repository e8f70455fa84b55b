import { Crosshair, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/core/format';
import { range } from '@/core/numbers';
import { whole } from '@/core/schema';
import { Button, IconButton } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { NumberField } from '@/ui/fields/number-field';
import { Reminders } from '@/ui/play/reminders';
import { Section } from '@/ui/section';
import { weaponOn } from '../../rules/derive';
import { locationTitle, lossText, placeText } from '../../rules/labels';
import { theLocation } from '../../rules/locations';
import {
  beyondRepair,
  condition,
  fateOf,
  has,
  MOST_WOUNDS,
  owesWeapon,
  standings,
  withLeft,
  workingWeapons,
  type Standing,
} from '../../rules/play/state';
import type { BotControls } from './props';
import { WoundButton } from './wound-button';

const WOUNDS = whole(0, MOST_WOUNDS);
const MOST_PIPS = 10;

const REMINDERS = [
  'Roll to hit, for location and to wound by the main Splinter rules, then tap the location once for each wound.',
  'A shooter may skip the location roll and aim at any part of which more than half is in sight.',
  'Aiming at the head needs 5+ and at the vitals (the body) a 6; a failure misses. The two buttons make that roll for a shot that would wound, and take the wound.',
  'Wounds do not spill from one location into another.',
  'The spanner restores one wound, for when the main rules allow a repair.',
];

function Pips({ left, full }: Standing) {
  if (Math.max(left, full) > MOST_PIPS) return <span className="shrink-0">of {full}</span>;
  return (
    <span className="flex max-w-20 shrink-0 flex-wrap justify-end gap-1">
      {range(1, Math.max(left, full)).map((pip) => (
        <span
          key={pip}
          className={`size-3 rounded-full border ${pip <= left ? 'border-accent bg-accent' : 'border-edge'}`}
        />
      ))}
    </span>
  );
}

function LocationRow({ bot, act, set, location }: BotControls & { location: Standing }) {
  const { id, left, full, loss } = location;
  const label = `${locationTitle(id)} wounds`;
  const held = loss === 'its weapon' && (weaponOn(bot.figures, id)?.row.name ?? 'Empty');
  const effect = lossText(bot.figures, location);
  return (
    <li className="flex items-start gap-1.5">
      <WoundButton
        bot={bot}
        act={act}
        location={location}
        label={`Wound ${theLocation(id)}`}
        className="grow justify-between py-0.5 text-left"
      >
        <span className="grid min-w-0 leading-tight">
          {locationTitle(id)}
          <span className="text-xs font-normal text-muted">
            {left === 0 ? effect : held || `At 0: ${effect.toLowerCase()}`}
          </span>
        </span>
        <Pips {...location} />
      </WoundButton>
      <NumberField
        label={label}
        hideLabel
        className="w-14 shrink-0 [&>input]:min-h-11 [&>input]:text-center [&>input]:font-semibold"
        value={left}
        schema={WOUNDS}
        onChange={(value) => set(`${label}: ${value}`, (state) => withLeft(state, id, value))}
      />
      <IconButton
        label={`Repair ${theLocation(id)}`}
        icon={Wrench}
        className="min-h-11"
        disabled={left >= full || beyondRepair(bot, id) || fateOf(bot) !== 'in action'}
        onClick={() => act({ type: 'repair', location: id })}
      />
    </li>
  );
}

/** What has become of the bot, and any choice that its owner owes. */
function Prompts({ bot, act }: BotControls) {
  const fate = fateOf(bot);
  if (fate === 'dead') {
    return (
      <Callout tone="error">
        Dead{has(bot, 'self-repair') && ': Self repair cannot mend an Advanced AI’s head'}.
      </Callout>
    );
  }
  if (fate === 'in reserve') {
    return (
      <Callout tone="warning">
        <p>Killed, and placed in reserve by Self repair.</p>
        <Button onClick={() => act({ type: 'return' })}>Return from reserve</Button>
      </Callout>
    );
  }
  return (
    <>
      {owesWeapon(bot) && (
        <Callout tone="warning">
          <p>The head is destroyed. Which weapon goes with it?</p>
          <div className="flex flex-wrap gap-2">
            {workingWeapons(bot).map((weapon) => (
              <Button key={weapon.key} onClick={() => act({ type: 'forfeit', weapon: weapon.key })}>
                Give up {weapon.row.name}
                {weapon.slots.length > 0 && ` (${placeText(weapon).toLowerCase()})`}
              </Button>
            ))}
          </div>
        </Callout>
      )}
      {bot.state.unplaced > 0 && (
        <Callout>
          <p>Om nom has {counted(bot.state.unplaced, 'wound')} to place.</p>
          <div className="flex flex-wrap gap-2">
            {standings(bot)
              .filter(({ left }) => left > 0)
              .map(({ id }) => (
                <Button key={id} onClick={() => act({ type: 'gain', location: id })}>
                  Add to {theLocation(id)}
                </Button>
              ))}
          </div>
        </Callout>
      )}
    </>
  );
}

export function WoundsSection({ title, ...controls }: BotControls & { title: string }): ReactNode {
  const { bot, act } = controls;
  const out = fateOf(bot) !== 'in action';
  return (
    <Section title={title} summary={condition(bot)}>
      <ul className="grid grid-cols-1 gap-1.5">
        {standings(bot).map((location) => (
          <LocationRow key={location.id} {...controls} location={location} />
        ))}
      </ul>
      {/* An answered prompt goes, and the keyboard's place would go with it. */}
      <div
        className="grid gap-3 empty:hidden"
        onClick={({ currentTarget }) =>
          currentTarget.closest('section')?.focus({ preventScroll: true })
        }
      >
        <Prompts {...controls} />
      </div>
      <div className="grid grid-cols-2 gap-2">
        <Button
          icon={Crosshair}
          disabled={out}
          onClick={() => act({ type: 'aim', location: 'head' })}
        >
          Aim at head, 5+
        </Button>
        <Button
          icon={Crosshair}
          disabled={out}
          onClick={() => act({ type: 'aim', location: 'body' })}
        >
          Aim at vitals, 6
        </Button>
      </div>
      <Reminders>{REMINDERS}</Reminders>
    </Section>
  );
}
