import { Crosshair, Wrench } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { range } from '@/core/numbers';
import { whole } from '@/core/schema';
import { NumberField } from '@/ui/fields/number-field';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import type { Pressable } from '@/ui/play/fight-kit';
import { Reminders } from '@/ui/play/reminders';
import { weaponOn } from '../../rules/derive';
import { locationTitle, lossText } from '../../rules/labels';
import { theLocation } from '../../rules/locations';
import {
  condition,
  lostWeapons,
  MOST_WOUNDS,
  standingOf,
  type Standing,
} from '../../rules/play/state';
import { ofBot, type BotProps } from './props';

const WOUNDS = whole(0, MOST_WOUNDS);
const MOST_PIPS = 10;

const AIMS = { head: 'Aim at head, 5+', body: 'Aim at vitals, 6' };

const REMINDERS = [
  'Roll to hit, for location and to wound by the main Splinter rules, then tap the location once for each wound.',
  'A shooter may skip the location roll and aim at any part of which more than half is in sight.',
  'Aiming at the head needs 5+ and at the vitals (the body) a 6; a failure misses. The two buttons make that roll for a shot that would wound, and take the wound.',
  'Wounds do not spill from one location into another.',
  'The spanner restores one wound, for when the main rules allow a repair.',
];

function Pips({ left, full }: Standing) {
  if (left > full) return <span className="shrink-0 text-caution">above its {full}</span>;
  if (full > MOST_PIPS) return <span className="shrink-0">of {full}</span>;
  return (
    <span className="flex max-w-20 shrink-0 flex-wrap justify-end gap-1">
      {range(1, full).map((pip) => (
        <span
          key={pip}
          className={`size-3 rounded-full border ${pip <= left ? 'border-accent bg-accent' : 'border-edge'}`}
        />
      ))}
    </span>
  );
}

/** A location that takes a wound when tapped. */
export function WoundButton({
  left,
  className = '',
  ...button
}: ComponentProps<typeof ActionButton> & { left: number }): ReactNode {
  const tone = left === 0 ? 'border-danger text-danger' : 'aria-disabled:text-muted';
  return (
    <ActionButton
      data-stepper
      className={`min-h-11 min-w-0 aria-disabled:border-dashed aria-disabled:opacity-100! ${tone} ${className}`}
      {...button}
    />
  );
}

function LocationRow(props: BotProps & { location: Standing; wound: Pressable }) {
  const { bot, which, moves, action, location, wound } = props;
  const { id, left, loss } = location;
  const label = `${locationTitle(id)} wounds`;
  const weapon = weaponOn(bot.figures, id);
  const lost = weapon && lostWeapons(bot).includes(weapon);
  const held = loss === 'its weapon' && (weapon?.row.name ?? 'Empty');
  const effect = lossText(bot.figures, location);
  return (
    <li className="flex items-start gap-1.5">
      <WoundButton
        action={wound}
        left={left}
        aria-label={`Wound ${theLocation(id)}`}
        className="grow justify-between py-0.5 text-left"
      >
        <span className="grid min-w-0 leading-tight">
          {locationTitle(id)}
          <span className="text-xs font-normal text-muted">
            {left === 0 || lost ? effect : held || `At 0: ${effect.toLowerCase()}`}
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
        onChange={(value) => moves.setWounds({ ...which, location: id, left: value })}
      />
      <ActionButton
        action={action.repair({ ...which, location: id })}
        aria-label={`Repair ${theLocation(id)}`}
        tone="quiet"
        icon={Wrench}
        data-stepper
        className="min-h-11 shrink-0 px-0"
      />
    </li>
  );
}

export function WoundsSection(props: BotProps): ReactNode {
  const { bot, actions } = props;
  return (
    <>
      <p>
        <span className="font-semibold">{bot.label}</span>{' '}
        <span className="text-xs text-muted">{condition(bot)}</span>
      </p>
      <ul className="grid grid-cols-1 gap-1.5">
        {ofBot(bot, actions.wound()).map((wound) => (
          <LocationRow
            key={wound.args.location}
            {...props}
            wound={wound}
            location={standingOf(bot, wound.args.location)}
          />
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <ActionButtons of={ofBot(bot, actions.aim())} icon={Crosshair} className="px-1">
          {({ location }) => AIMS[location]}
        </ActionButtons>
      </div>
      <Reminders>{REMINDERS}</Reminders>
    </>
  );
}
