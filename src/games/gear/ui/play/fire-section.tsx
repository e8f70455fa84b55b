import type { ReactNode } from 'react';
import { aiming, ELSEWHERE } from '@/core/fight/targets';
import { bracketed, capitalised, counted, figure, joined, percent, signed } from '@/core/format';
import { modifierTotal } from '@/core/modifiers';
import { range } from '@/core/numbers';
import { cite } from '@/core/rulings';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { ActionButtons } from '@/ui/play/action-button';
import { dialsOf, stateByHand } from '@/ui/play/bindings';
import { OddsPanel, Reminders } from '@/ui/play/readouts';
import { TargetField } from '@/ui/play/target-field';
import { Track, Tracks } from '@/ui/play/track';
import { Disclosure } from '@/ui/section';
import { weaponRow } from '../../rules/catalogue';
import { skillText } from '../../rules/facts';
import {
  attackTest,
  bandText,
  inHexes,
  meansOf,
  multiplierOf,
  roundsFor,
  shotOf,
} from '../../rules/play/attack';
import { attackOdds, otherOdds } from '../../rules/play/odds';
import { isDestroyed, METRES_PER_HEX, playLimits } from '../../rules/play/state';
import { FACINGS } from '../../rules/terms';
import { fullLoad, qualitiesText } from '../../rules/weapons';
import type { GearProps } from './props';

const REMINDERS = [
  'The attack must beat the defence; a tie misses. Damage is the margin times the multiplier.',
  'Declare actions before the first. Each one beyond the free ones puts −1 on them all.',
  'Each hex of woods or swamp in the way is 1 cover, and each of jungle 2.',
  cite(
    'hexes',
    'Suggested: under 50 m is point blank, and beyond that part of a hex counts as a whole one.',
  ),
  'Area, indirect, guided, entangling, burning and anti-infantry effects are for the referee, as is how far a grenade is thrown.',
];

const ACTION_OPTIONS = range(1, playLimits.actions.max).map((n) => ({ value: n, label: `${n}` }));

function Ammunition(play: GearProps) {
  const { design, state } = play.machine;
  const rounds = stateByHand(play).within('rounds');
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
            {...rounds.field(`${weapon.key}`, `${weaponRow(weapon.part).code} rounds`)}
            max={playLimits.rounds.max}
            full={fullLoad(weapon)}
          />
        ))}
      </Tracks>
    </Disclosure>
  );
}

export function FireSection(play: GearProps): ReactNode {
  const { fight, machine, moves, actions, dial } = play;
  const { id, design, state, dials } = machine;
  const dialled = dialsOf(play);
  const shot = shotOf(design, dials);
  const { row, bands } = shot;
  const test = attackTest(fight, machine, shot);
  const aim = aiming(fight, machine, isDestroyed);
  const odds = aim.fault ? [] : attackOdds(fight, machine, shot, aim.target ?? dials.defence);
  const working = `${capitalised(shot.range ?? '')} range: ${skillText(test.dice, modifierTotal(test.modifiers))}, ×${multiplierOf(shot)}.`;
  return (
    <>
      <div className="grid grid-cols-6 items-start gap-2 *:col-span-2">
        <div className="col-span-4!">
          <TargetField play={play} isOut={isDestroyed} />
        </div>
        {aim.id === ELSEWHERE ? (
          <NumberField {...dialled.field('defence', 'Defence to beat')} schema={playLimits.total} />
        ) : (
          <SelectField {...dialled.field('facing', 'On its')} options={wordOptions(FACINGS)} />
        )}
        <SelectField
          label="Weapon"
          className="col-span-4!"
          value={shot.id}
          options={meansOf(design).map((means) => ({
            value: means.id,
            label: bracketed(means.row.name, [state.rounds[means.id]?.toString()]),
          }))}
          onChange={(means) => dial({ means, burst: 0 })}
        />
        <SelectField
          label="Burst"
          value={shot.burst}
          options={range(0, row.rof).map((burst) => ({
            value: burst,
            label: burst ? `+${burst}, ${counted(roundsFor(row, burst), 'round')}` : 'Single',
          }))}
          onChange={(burst) => dial({ burst })}
        />
        <NumberField
          label="Range in hexes"
          value={inHexes(dials.metres)}
          schema={playLimits.hexes}
          onChange={(hexes) => dial({ metres: hexes * METRES_PER_HEX })}
        />
        <NumberField {...dialled.field('metres', 'Range in metres')} schema={playLimits.metres} />
        <NumberField {...dialled.field('cover', 'Cover')} schema={playLimits.cover} />
        <ActionButtons tone="primary" className="col-span-4! self-end" of={actions.fire()}>
          Roll attack
        </ActionButtons>
        <SelectField
          label="Actions"
          value={state.actions}
          options={ACTION_OPTIONS}
          onChange={(count) => moves.declare({ machine: id, actions: count })}
        />
      </div>
      <p className="font-medium">
        {aim.fault
          ? shot.range && working
          : (actions.fire()[0]?.refusal ??
            joined(' ', [working, odds[0] && `${percent(odds[0].chance)} to hit.`]))}
      </p>
      <p className="text-xs text-muted">
        {capitalised(bands.map(bandText).join(', '))}.{' '}
        {joined(', ', [
          `Accuracy ${signed(row.accuracy)}`,
          row.rof > 0 && `ROF ${figure(row.rof)}`,
          qualitiesText(row),
        ])}
        .
      </p>
      <div>
        <Ammunition {...play} />
        <Reminders label="Attack reminders">{REMINDERS}</Reminders>
      </div>
      <OddsPanel odds={[...odds, ...otherOdds(machine, dials)]} />
    </>
  );
}
