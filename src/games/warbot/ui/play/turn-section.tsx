import type { ReactNode } from 'react';
import { CheckField } from '@/ui/fields/check-field';
import type { Pressable } from '@/ui/play/fight-kit';
import { locationName, mountNumber, type Location } from '../../rules/locations';
import { condition, standingOf } from '../../rules/play/state';
import { isWarband, unitsOf } from '../../rules/play/units';
import { botProps, ofBot, type BotProps, type Props } from './props';
import { WoundButton } from './wounds-section';

const SHORT_NAMES: Partial<Record<Location, string>> = {
  head: 'Head',
  body: 'Body',
  'right-arm': 'R arm',
  'left-arm': 'L arm',
  legs: 'Legs',
};

function RosterRow(props: BotProps & { wounds: Pressable<{ location: Location }>[] }) {
  const { bot, which, machine, dial, moves, wounds } = props;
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
          onChange={(acted) => moves.markActed({ ...which, acted })}
        />
      </div>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] gap-0.5">
        {wounds.map((wound) => {
          const location = standingOf(bot, wound.args.location);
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
  return (
    <>
      {units.map((unit) => (
        <RosterRow key={unit.place} {...botProps(props, unit)} wounds={ofBot(unit, wounds)} />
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
