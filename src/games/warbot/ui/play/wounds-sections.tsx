import { Crosshair, Wrench } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { range } from '@/core/numbers';
import { whole } from '@/core/schema';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { ActionButton, ActionButtons } from '@/ui/play/action-button';
import type { Pressable } from '@/ui/play/fight-kit';
import { Reminders } from '@/ui/play/readouts';
import { useWide } from '@/ui/play/use-wide';
import { weaponOn } from '../../rules/derive';
import { locationTitle, lossText } from '../../rules/labels';
import { locationName, mountNumber, theLocation, type Location } from '../../rules/locations';
import { attackerTrace } from '../../rules/play/moves';
import { splinterRules } from '../../rules/play/rules';
import {
  condition,
  lostWeapons,
  MOST_WOUNDS,
  standingAt,
  type LocationWounds,
} from '../../rules/play/state';
import { isWarband, unitsOf } from '../../rules/play/units';
import { ofBot, type BotProps, type Props } from './props';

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

function Pips({ left, full }: LocationWounds) {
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
function WoundButton({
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

function LocationRow(props: BotProps & { location: LocationWounds; wound: Pressable }) {
  const { bot, moves, action, location, wound } = props;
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
        onChange={(value) => moves.setWounds({ ...bot.which, location: id, left: value })}
      />
      <ActionButton
        action={action.repair({ ...bot.which, location: id })}
        aria-label={`Repair ${theLocation(id)}`}
        tone="quiet"
        icon={Wrench}
        data-stepper
        className="min-h-11 shrink-0 px-0"
      />
    </li>
  );
}

/** A lone enemy is credited without being named. */
function AttackerField({ fight, machine, moves }: Props) {
  const named = fight.machines.find(
    ({ id }) => id === fight.tally?.traces[attackerTrace(machine.id)],
  );
  const enemies = fight.machines.filter(
    (other) => other === named || (other.side !== machine.side && !splinterRules.isOut(other)),
  );
  if (!named && enemies.length < 2) return null;
  const options = enemies.map(({ id, label }) => ({ value: id, label }));
  return (
    <SelectField
      label="Wounded by"
      hint="Choose first, to credit the wounds and any kill."
      value={named?.id}
      options={[{ value: undefined, label: 'Not known' }, ...options]}
      onChange={(by) => moves.nameAttacker({ machine: machine.id, by })}
    />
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
      <AttackerField {...props} />
      <ul className="grid grid-cols-1 gap-1.5">
        {ofBot(bot, actions.wound()).map((wound) => (
          <LocationRow
            key={wound.args.location}
            {...props}
            wound={wound}
            location={standingAt(bot, wound.args.location)}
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

const SHORT_NAMES: Partial<Record<Location, string>> = {
  head: 'Head',
  body: 'Body',
  'right-arm': 'R arm',
  'left-arm': 'L arm',
  legs: 'Legs',
};

function RosterRow(props: BotProps & { wounds: Pressable<{ location: Location }>[] }) {
  const { bot, machine, dial, moves, wounds } = props;
  const chosen = machine.dials.unit === bot.place;
  const name = isWarband(machine.design) ? bot.name : bot.label;
  return (
    <div
      role="group"
      aria-label={name}
      className={`-mx-2 rounded-md px-2 pb-2 ${chosen ? 'bg-tint' : ''}`}
    >
      <div className="flex items-center gap-2 *:last:shrink-0">
        <label className="flex min-h-target min-w-0 grow cursor-pointer items-center gap-2">
          <input
            type="radio"
            name="unit"
            className="size-4 shrink-0 accent-accent"
            checked={chosen}
            onChange={() => dial({ unit: bot.place })}
          />
          <span className="min-w-0 py-1 leading-tight">
            <span className="font-semibold">{name}</span>{' '}
            <span className="block text-xs text-muted">{condition(bot)}</span>
          </span>
        </label>
        <CheckField
          label="Has acted"
          checked={bot.acted}
          onChange={(acted) => moves.markActed({ ...bot.which, acted })}
        />
      </div>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] gap-0.5">
        {wounds.map((wound) => {
          const location = standingAt(bot, wound.args.location);
          return (
            <WoundButton
              key={location.id}
              action={wound}
              left={location.left}
              aria-label={`Wound ${locationName(location.id)}, ${location.left} left`}
              className="flex-col gap-0 px-0 leading-tight"
            >
              <span className="text-[0.6875rem] font-normal">
                {SHORT_NAMES[location.id] ?? `MP ${mountNumber(location.id)}`}
              </span>
              <span className="font-semibold">
                {location.left}
                <span className="text-xs font-normal">/{location.full}</span>
              </span>
            </WoundButton>
          );
        })}
      </div>
    </div>
  );
}

/** Every bot, one tap from a wound, with a mark for having acted this turn. */
export function TurnSection(props: Props): ReactNode {
  const { design } = props.machine;
  const units = unitsOf(props.machine);
  const wounds = props.actions.wound();
  const besideWounds = useWide();
  return (
    <>
      {!besideWounds && <AttackerField {...props} />}
      {units.map((unit) => (
        <RosterRow key={unit.place} {...props} bot={unit} wounds={ofBot(unit, wounds)} />
      ))}
      <p className="text-xs text-muted">
        {units.length > 0
          ? 'Tap a location to wound it.'
          : 'This warband has no bots. Add some in its builder, then play it again.'}
        {units.length > 1 && ' Choose a bot for its weapons, aimed shots and repairs.'}
        {isWarband(design) &&
          design.technologist &&
          ' The technologist follows the main Splinter rules.'}
      </p>
    </>
  );
}
