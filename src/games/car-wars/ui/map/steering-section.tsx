import { ArrowUp } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { percent } from '@/core/format';
import { range } from '@/core/numbers';
import { Icon } from '@/ui/icon';
import { SelectField } from '@/ui/fields/select-field';
import { ActionButton } from '@/ui/play/action-button';
import type { Pressable } from '@/ui/play/fight-kit';
import { Disclosure } from '@/ui/section';
import { extrasOf } from '@/games/car-wars/fight/dials';
import { steeringName } from '@/games/car-wars/fight/map/ghosts';
import { distanceNow, manoeuvreRisk } from '@/games/car-wars/fight/movement/driving';
import { inches } from '@/games/car-wars/fight/rolls';
import type { Steering } from '@/games/car-wars/fight/tables';
import {
  Advance,
  Chart,
  HandlingField,
  HardBraking,
  Hazards,
  pacesOf,
  SkidField,
  SpeedButtons,
  SpeedField,
} from '../play/move-section';
import { OnFoot } from '../play/on-foot';
import type { UnitProps } from '../play/props';
import { chipOf, isEveryday, lighting, riskText, usePointing } from './pointing';

/** Left on the left and right on the right, the gentlest nearest to the middle. */
function Pad({ combat, unit, of }: UnitProps & { of: readonly Pressable<Steering>[] }): ReactNode {
  return (
    <div className="flex gap-2">
      {(['left', 'right'] as const).map((way) => (
        <div
          key={way}
          dir={way === 'left' ? 'rtl' : 'ltr'}
          className="grid grow basis-0 grid-cols-3 content-start gap-0.5"
        >
          {of
            .filter(({ args }) => args.towards === way)
            .map((action) => {
              const name = steeringName(action.args);
              const [text, angle] = chipOf(action.args);
              const { difficulty, chance } = manoeuvreRisk(combat, unit, action.args);
              return (
                <ActionButton
                  key={name}
                  dir="ltr"
                  aria-label={name}
                  aria-description={`D${difficulty}, ${percent(chance, 0)} to lose control`}
                  className="min-w-0 flex-col gap-0 px-0 py-0.5 font-heading text-xs leading-tight whitespace-nowrap"
                  action={action}
                  {...lighting(name)}
                >
                  <span className="flex items-center text-sm/4">
                    {text.endsWith('°') && (
                      <span style={{ rotate: `${way === 'left' ? -angle : angle}deg` }}>
                        <Icon of={ArrowUp} className="size-3.5 text-accent" />
                      </span>
                    )}
                    {text}
                  </span>
                  <span className={chance > 0 ? 'text-caution' : 'text-muted'}>
                    {riskText(difficulty, chance)}
                  </span>
                </ActionButton>
              );
            })}
        </div>
      ))}
    </div>
  );
}

/** "Move", for a machine on a map. */
export function SteeringSection(props: UnitProps): ReactNode {
  const { combat, unit, machine, action, actions, dial } = props;
  const { skid, after } = extrasOf(combat, unit, machine.dials);
  const paces = pacesOf(props);
  const all = actions.manoeuvre();
  const pivots = all.filter(({ args, refusal }) => args.type === 'pivot' && !refusal);
  const steers = all.filter(({ args }) => isEveryday(args) && args.type !== 'pivot');
  const rare = all.filter(({ args }) => !isEveryday(args));
  const whole = Math.floor(distanceNow(combat, unit));
  const reflexes = action.rollReflexes();
  useEffect(() => () => usePointing.setState({ rare: false, lit: undefined }), [machine.id]);
  return (
    <>
      <div className="flex items-end gap-1 *:first:w-14 *:first:shrink-0 *:last:grow [&_button_span]:sr-only">
        <SpeedField {...props} />
        <SpeedButtons {...paces} />
      </div>
      <div className="flex gap-1 *:min-w-0 *:grow *:px-1.5 *:leading-none [&_svg]:hidden">
        <Advance {...props} />
        <ActionButton className="shrink-0" action={action.moveOn()}>
          All straight on
        </ActionButton>
      </div>
      {props.kindControls}
      <div role="group" aria-label="Manoeuvres">
        <Pad {...props} of={pivots.length > 0 ? pivots : steers} />
      </div>
      {unit.state.afoot && <OnFoot {...props} />}
      <Chart {...props} />
      {!reflexes.refusal && <ActionButton action={reflexes}>Roll reflexes</ActionButton>}
      <div>
        {rare.length > 0 && (
          <Disclosure
            lazy
            key={machine.id}
            label="Swerves and skids"
            summary={skid ? `skidding ${inches(skid)}` : ''}
            onToggle={(open) => usePointing.setState({ rare: open })}
          >
            <Pad {...props} of={rare} />
            <SkidField {...props} />
          </Disclosure>
        )}
        <HardBraking {...paces} />
        <Hazards {...props} />
        {!unit.state.afoot && <OnFoot {...props} />}
        <Disclosure
          lazy
          label="Handling"
          summary={after ? `straight on for ${inches(after)} first` : ''}
        >
          <div className="grid grid-cols-2 items-start gap-2">
            <HandlingField {...props} />
            <SelectField
              label="Manoeuvre"
              value={after}
              options={range(0, Math.max(0, whole - 1)).map((first) => ({
                value: first || undefined,
                label: first ? `After ${inches(first)}` : 'At once',
              }))}
              onChange={(first) => dial({ after: first })}
            />
          </div>
        </Disclosure>
      </div>
    </>
  );
}
