import { useState, type ReactNode } from 'react';
import type { PlayProps } from '@/ui/play/kit';
import { OddsPanel } from '@/ui/play/odds-panel';
import { Section } from '@/ui/section';
import { locationName, mountNumber, type Location } from '../../rules/locations';
import {
  unitsOf,
  warbandPlayRules,
  type Unit,
  type WarbandEvent,
  type WarbandState,
} from '../../rules/play/rules';
import { condition, FRESH, standings } from '../../rules/play/state';
import type { Warband } from '../../rules/schema';
import { BotScreen } from './bot-screen';
import type { BotControls } from './props';
import { WoundButton } from './wound-button';

const SHORT_NAMES: Partial<Record<Location, string>> = {
  head: 'Head',
  body: 'Body',
  'right-arm': 'R arm',
  'left-arm': 'L arm',
  legs: 'Legs',
};

interface RosterRowProps extends Pick<BotControls, 'act'> {
  unit: Unit;
  chosen: boolean;
  onChoose: () => void;
}

function RosterRow({ unit, chosen, act, onChoose }: RosterRowProps) {
  return (
    <div
      role="group"
      aria-label={unit.label}
      className={`-mx-2 rounded-md px-2 pb-2 ${chosen ? 'bg-tint' : ''}`}
    >
      <label className="flex min-h-target cursor-pointer items-center gap-2">
        <input
          type="radio"
          name="unit"
          className="size-4 shrink-0 accent-accent"
          checked={chosen}
          onChange={onChoose}
        />
        <span className="min-w-0 grow font-semibold">{unit.label}</span>{' '}
        <span className="max-w-3/5 text-right text-xs text-muted">{condition(unit)}</span>
      </label>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] gap-0.5">
        {standings(unit).map((location) => (
          <WoundButton
            key={location.id}
            bot={unit}
            act={act}
            location={location}
            label={`Wound ${locationName(location.id)}, ${location.left} left`}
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
        ))}
      </div>
    </div>
  );
}

/** Every bot, one tap from a wound, and the full sheet of the one last touched. */
export function WarbandScreen(props: PlayProps<Warband, WarbandState, WarbandEvent>): ReactNode {
  const { design, act, adjust } = props;
  const [chosen, setChosen] = useState(0);
  const units = unitsOf(props);
  const unit = units[chosen];
  return (
    <>
      <Section title="Warband" summary={warbandPlayRules.status(props)}>
        <div className="grid grid-cols-1 gap-1 empty:hidden">
          {units.map((each, index) => (
            <RosterRow
              key={index}
              unit={each}
              chosen={index === chosen}
              onChoose={() => setChosen(index)}
              act={(event) => {
                setChosen(index);
                act({ ...event, unit: index });
              }}
            />
          ))}
        </div>
        <p className="text-xs text-muted">
          {unit
            ? 'Tap a location to wound it. Choose a bot for its weapons, aimed shots and repairs.'
            : 'This warband has no bots. Add some in its builder, then put it in play again.'}
          {design.technologist && ' The technologist follows the main Splinter rules.'}
        </p>
      </Section>
      {unit ? (
        <BotScreen
          key={chosen}
          title={unit.label}
          bot={unit}
          act={(event) => act({ ...event, unit: chosen })}
          set={(line, change) =>
            adjust(`${unit.label} · ${line}`, ({ bots }) => {
              bots[chosen] = change(bots[chosen] ?? FRESH);
            })
          }
        />
      ) : (
        <OddsPanel odds={[]}>
          <p className="text-muted">There is nothing to roll for without a bot.</p>
        </OddsPanel>
      )}
    </>
  );
}
