import type { ReactNode } from 'react';
import { capitalised, counted, joined, signed } from '@/core/format';
import { modifierTotal } from '@/core/modifiers';
import { range } from '@/core/numbers';
import { Button } from '@/ui/button';
import { NumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField } from '@/ui/fields/select-field';
import { Reminders } from '@/ui/play/reminders';
import { Track, Tracks } from '@/ui/play/track';
import type { Dialled } from '@/ui/play/use-dialled';
import { Disclosure, Section } from '@/ui/section';
import { weaponRow } from '../../rules/catalogue';
import { skillText } from '../../rules/facts';
import {
  attackTest,
  meansOf,
  multiplierOf,
  reach,
  roundsFor,
  rowOf,
  type Shot,
} from '../../rules/play/attack';
import { playLimits } from '../../rules/play/state';
import type { Gear } from '../../rules/schema';
import { fullLoad, qualitiesText } from '../../rules/weapons';
import { FACING_OPTIONS } from './damage-section';
import type { ScreenProps } from './props';

export interface Aim extends Shot {
  /** Another machine's id, or none for a typed defence. */
  target?: string;
  defence: number;
}

const REMINDERS = [
  'The attack must beat the defence; a tie misses. Damage is the margin times the multiplier.',
  'Each hex of woods or swamp in the way is 1 cover, and each of jungle 2.',
  'Area, indirect, guided, entangling, burning and anti-infantry effects are for the referee, as is how far a grenade is thrown.',
];

/** The aim as the chosen weapon can carry it out. */
export function possibleAim(gear: Gear, aim: Aim): Aim {
  const all = meansOf(gear);
  const means = all.find(({ id }) => id === aim.means) ?? all[0];
  if (!means) return aim;
  const { id, row } = means;
  const ranges = reach(row).map((band) => band.range);
  return {
    ...aim,
    means: id,
    range: ranges.includes(aim.range) ? aim.range : (ranges[0] ?? aim.range),
    burst: Math.min(aim.burst, row.rof),
  };
}

function rangeLabel({ range: band, from, to }: ReturnType<typeof reach>[number]): string {
  return joined(', ', [capitalised(band), to > 0 && (from === to ? `${to}` : `${from}–${to}`)]);
}

function Ammunition({ design, state, adjust }: ScreenProps) {
  const loaded = design.weapons.filter(({ key }) => state.rounds[key] !== undefined);
  if (loaded.length === 0) return null;
  const summary = loaded.map(
    ({ key, part }) => `${weaponRow(part).code}:\u00a0${state.rounds[key]}`,
  );
  return (
    <Disclosure label="Ammunition" summary={summary.join(', ')}>
      <Tracks>
        {loaded.map((weapon) => (
          <Track
            key={weapon.key}
            label={`${weaponRow(weapon.part).code} rounds`}
            value={state.rounds[weapon.key] ?? 0}
            max={playLimits.rounds.max}
            full={fullLoad(weapon)}
            onChange={(value, line) => adjust(line, (draft) => (draft.rounds[weapon.key] = value))}
          />
        ))}
      </Tracks>
    </Disclosure>
  );
}

export function AttackSection({
  play,
  settings: aim,
  onChange,
}: Dialled<Aim> & { play: ScreenProps }): ReactNode {
  const { design, others } = play;
  const { target, defence, ...shot } = aim;
  const row = rowOf(design, shot);
  const test = attackTest(play, shot);
  const event = { type: 'fire', shot, defence } as const;
  return (
    <Section
      title="Attack"
      summary={`${skillText(test.dice, modifierTotal(test.modifiers))}, ×${multiplierOf(row, shot)}`}
    >
      <SelectField
        label="Weapon"
        hint={capitalised(joined(', ', [`accuracy ${signed(row.accuracy)}`, qualitiesText(row)]))}
        value={shot.means}
        options={meansOf(design).map(({ id, row: { name } }) => ({ value: id, label: name }))}
        onChange={(means) => onChange({ means, burst: 0 })}
      />
      <Pairs>
        <SelectField
          label="Range, in hexes"
          value={shot.range}
          options={reach(row).map((band) => ({ value: band.range, label: rangeLabel(band) }))}
          onChange={(value) => onChange({ range: value })}
        />
        <NumberField
          label="Cover"
          value={shot.cover}
          schema={playLimits.cover}
          onChange={(cover) => onChange({ cover })}
        />
        {row.rof > 0 && (
          <SelectField
            label="Burst"
            value={shot.burst}
            options={range(0, row.rof).map((burst) => ({
              value: burst,
              label: burst
                ? `+${burst}, ${counted(roundsFor(row, burst), 'round')}`
                : 'Single shot',
            }))}
            onChange={(burst) => onChange({ burst })}
          />
        )}
        {others.length > 0 && (
          <SelectField
            label="Target"
            value={target}
            options={[
              { value: undefined, label: 'Not on this table' },
              ...others.map(({ id, label }) => ({ value: id, label })),
            ]}
            onChange={(id) => onChange({ target: id })}
          />
        )}
        {target ? (
          <SelectField
            label="On its"
            value={shot.facing}
            options={FACING_OPTIONS}
            onChange={(facing) => onChange({ facing })}
          />
        ) : (
          <NumberField
            label="Defence to beat"
            value={defence}
            schema={playLimits.total}
            onChange={(value) => onChange({ defence: value })}
          />
        )}
      </Pairs>
      <Button onClick={() => (target ? play.attack(target, event) : play.act(event))}>
        Roll attack
      </Button>
      <div>
        <Ammunition {...play} />
        <Reminders label="Attack reminders">{REMINDERS}</Reminders>
      </div>
    </Section>
  );
}
