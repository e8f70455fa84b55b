import type { ReactNode } from 'react';
import { ELSEWHERE } from '@/core/fight/targets';
import { capitalised, counted, figure, joined, percent, signed } from '@/core/format';
import { floorTo } from '@/core/numbers';
import type { Odds } from '@/core/odds';
import { toggled } from '@/core/parts';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions, type Option } from '@/ui/fields/select-field';
import { ActionButton } from '@/ui/play/action-button';
import { dialsOf, stateByHand } from '@/ui/play/bindings';
import type { Pressable } from '@/ui/play/fight-kit';
import { OddsPanel, Reminders } from '@/ui/play/readouts';
import { TargetField } from '@/ui/play/target-field';
import { useWide } from '@/ui/play/use-wide';
import { Cited } from '@/ui/rule-link';
import { Disclosure } from '@/ui/section';
import { ARCS } from '@/games/car-wars/design/firepower';
import type { Facing } from '@/games/car-wars/design/terms';
import type { Combat, Unit } from '@/games/car-wars/fight/combat';
import { firingDp, isAble, isOut } from '@/games/car-wars/fight/crew';
import {
  aimOf,
  DIALLED,
  dialLimits,
  dialsOverruling,
  isMeasured,
  orderOf,
  type Dials,
} from '@/games/car-wars/fight/dials';
import {
  BYSTANDERS,
  CIRCUMSTANCES,
  GROUND,
  NOTHING,
  wallIdIn,
  type Aim,
} from '@/games/car-wars/fight/gunnery/aim';
import {
  drivingOdds,
  hitOdds,
  partsSeenFrom,
  volleyRows,
  type VolleyRow,
} from '@/games/car-wars/fight/gunnery/gunsight';
import { shotsAt } from '@/games/car-wars/fight/map/shots';
import { wallName } from '@/games/car-wars/fight/map/walls';
import { firesBack } from '@/games/car-wars/fight/record';
import { remindersOf } from '@/games/car-wars/fight/reminders';
import { BODY, playLimits } from '@/games/car-wars/fight/state';
import { namedOptions, pedestrianOptions, SIDE_OPTIONS, type UnitProps } from './props';

const BEARINGS = [{ value: undefined, label: 'As the weapon faces' }, ...wordOptions(ARCS)];

const OUTSIDE_TARGETS = [
  ...Object.entries(BYSTANDERS).map(([value, { name }]) => ({ value, label: capitalised(name) })),
  { value: NOTHING, label: 'Nothing' },
];

const NUMBERS = [
  ['smoke', 'Smoke or paint, inches'],
  ['climb', 'Feet upwards'],
  ['other', 'Other modifier'],
] as const;

/** Each volley as it would fire now. The map and the section both ask, so the answer is kept. */
export function rowsOf(combat: Combat, unit: Unit, dials: Dials): VolleyRow[] {
  if (known?.fight !== combat.fight || known.id !== unit.id) {
    const rows = volleyRows(combat, unit, DIALLED.fire(combat, unit, dials));
    known = { fight: combat.fight, id: unit.id, rows };
  }
  return known.rows;
}
let known: { fight: object; id: string; rows: VolleyRow[] } | undefined;

/** To a tenth, and never rounded up into the next band. */
export function rangeText(inches: number): string {
  return `${figure(floorTo(0.1, inches))}″`;
}

/** The sides that any weapon's line reaches, best first, each with its range. */
function sidesReached({ combat, unit, machine }: UnitProps): Option<Facing | undefined>[] {
  const order = { ...orderOf(combat, unit, machine.dials), side: undefined };
  const shots = shotsAt(combat, unit, order).flatMap((volley) => volley.shots);
  const aimed = shots.map(({ firing }) => firing).filter(({ line }) => line);
  const text = ({ side, range }: Aim) => `${capitalised(side)}, ${rangeText(range)}`;
  const firsts = aimed.filter((aim) => aim === aimed.find(({ side }) => side === aim.side));
  return [
    { value: undefined, label: aimed[0] ? `Best: ${aimed[0].side}` : 'Best' },
    ...firsts.map((aim) => ({ value: aim.side, label: text(aim) })),
  ];
}

/** What the players read off their table for every shot, or choose where the map measures it. */
function AimFields(props: UnitProps & { best?: Aim }): ReactNode {
  const { fight, machine, combat, unit, dial, best } = props;
  const { dials } = machine;
  const dialled = dialsOf(props);
  const aim = aimOf(combat, unit, dials);
  const target = combat.units.find(({ id }) => id === aim.target);
  const wall = fight.shared.map?.walls[wallIdIn(aim.target) ?? ''];
  const walls = wall ? [{ value: aim.target, label: wallName(wall) }] : [];
  const measured = isMeasured(combat, dials);
  const sides = measured && target ? sidesReached(props) : [];
  const parts = target ? partsSeenFrom(target, (measured && best?.side) || dials.side) : [];
  const tapHint = fight.shared.map && aim.target === GROUND ? 'Tap the spot.' : undefined;
  const columns = measured ? 'grid-cols-2 *:first:col-span-2' : 'grid-cols-[3fr_2fr]';
  return (
    <div className={`grid items-start gap-x-2 gap-y-1 ${columns}`}>
      {/* One that is out may still fire, and so may be fired at. */}
      <TargetField
        play={{ fight, machine: { ...machine, dials: aim }, dial }}
        isOut={() => false}
        hint={target && isOut(target) ? 'It is out of the fight.' : tapHint}
        outsiders={[...pedestrianOptions(combat), ...walls, ...OUTSIDE_TARGETS]}
      />
      {!measured && (
        <NumberField {...dialled.field('range', 'Range in inches')} schema={dialLimits.range} />
      )}
      {parts.length > 0 && (
        <SelectField
          {...dialled.field('part', 'Aiming at')}
          value={(parts.find(({ id }) => id === dials.part) ?? parts[0])?.id ?? BODY}
          options={parts.map(({ id, name, toHit }) => ({
            value: id,
            label: toHit === 0 ? name : `${name} (${signed(toHit)})`,
          }))}
        />
      )}
      {aim.target === ELSEWHERE && (
        <NumberField {...dialled.field('targetSpeed', 'Target’s mph')} schema={playLimits.speed} />
      )}
      {measured && target && (
        <SelectField
          {...dialled.field('wantedSide', 'Side it shows')}
          value={sides.find(({ value }) => value === dials.wantedSide)?.value}
          options={sides}
        />
      )}
      {!measured && (target ?? aim.target === ELSEWHERE) && (
        <SelectField
          {...dialled.field('side', 'Side it shows')}
          className="col-start-2"
          options={SIDE_OPTIONS}
        />
      )}
    </div>
  );
}

/** Everyone who has a weapon to fire. */
function firerOptions({ anatomy, state }: Unit): Option<string | undefined>[] {
  const firers = anatomy.volleys.flatMap(({ guns }) => guns[0]?.battery.firers ?? []);
  const armed = anatomy.people.filter((each) => firers.some(({ person }) => person === each));
  const options = armed.map((person) => {
    const { id, name } = person;
    const free =
      isAble(state, person, firingDp(state, person)) && !state.thisTurn.acted.includes(id);
    return { value: id, label: free ? name : `${name} (cannot now)` };
  });
  return [{ value: undefined, label: 'Best placed' }, ...options];
}

function MoreAimFields(props: UnitProps & { rows: readonly VolleyRow[]; best?: Aim }): ReactNode {
  const { fight, combat, unit, dial, rows, best } = props;
  const { dials, state } = props.machine;
  const [dialled, byHand] = [dialsOf(props), stateByHand(props)];
  // What the map measures is not asked for.
  const measured = isMeasured(combat, dials);
  const numbers = NUMBERS.filter(([key]) => !measured || key === 'other');
  const circumstances = namedOptions(CIRCUMSTANCES).filter(
    ({ value }) => !measured || value === 'lit',
  );
  const inUse = [
    ...numbers.map(([key]) => dials[key]),
    ...circumstances.map(({ value }) => dials.circumstances.includes(value)),
    !measured && dials.bearing,
    dials.overruled,
    dials.firer,
    state.thisTurn.blinded,
  ].filter(Boolean).length;
  const summary = inUse > 0 ? `${counted(inUse, 'is', 'are')} set` : '';
  const choosing = rows.filter(({ loads }) => loads.length > 1);
  return (
    <Disclosure lazy label="More modifiers" summary={summary}>
      {fight.shared.map && best && (
        <CheckField
          label="Overrule the map"
          hint="for the next shot"
          checked={dials.overruled ?? false}
          onChange={(on) => dial(on ? dialsOverruling(best) : { overruled: undefined })}
        />
      )}
      <div className="grid grid-cols-2 items-start gap-2">
        <SelectField {...dialled.field('firer', 'Fired by')} options={firerOptions(unit)} />
        {!measured && (
          <SelectField {...dialled.field('bearing', 'Firer’s arc')} options={BEARINGS} />
        )}
        {numbers.map(([key, label]) => (
          <NumberField key={key} {...dialled.field(key, label)} schema={dialLimits[key]} />
        ))}
        {dials.overruled && dials.countsAs !== undefined && (
          <NumberField
            {...dialled.field('countsAs', 'Speed counts as')}
            value={dials.countsAs}
            schema={playLimits.speed}
          />
        )}
      </div>
      <div>
        {circumstances.map(({ value, label }) => (
          <CheckField
            key={value}
            label={label}
            checked={dials.circumstances.includes(value)}
            onChange={(on) => dial({ circumstances: toggled(dials.circumstances, value, on) })}
          />
        ))}
        <CheckField
          {...byHand.within('thisTurn').check('blinded', 'Blinded')}
          label="Firer blinded"
        />
      </div>
      {choosing.map(({ id, name, loads }) => (
        <SelectField
          key={id}
          label={`Load for ${name}`}
          value={state.loads?.[id] ?? 0}
          options={loads.map((label, value) => ({ value, label }))}
          onChange={(load) => byHand.within('loads').set(id, `Load for ${name}`, load, loads[load])}
        />
      ))}
    </Disclosure>
  );
}

function shotsText(shots: VolleyRow['shots']): string[] {
  return shots.map(({ brief, needed, chance, damage }) => {
    const odds = chance !== undefined && `needs ${figure(needed ?? 0)} (${percent(chance, 0)})`;
    return joined(' ', [shots.length > 1 && brief, joined(', ', [damage, odds])]);
  });
}

function VolleyItem({ row, action }: { row: VolleyRow; action: Pressable }) {
  const { name, hold, shots, ammunition, automatic } = row;
  const details = joined(' · ', [
    ...(hold ? [hold] : shotsText(shots)),
    ammunition > 0 && counted(ammunition, 'shot'),
    automatic && !hold && 'on automatic',
  ]);
  const tone = action.refusal ? 'plain' : 'primary';
  return (
    <li className="flex min-h-13 items-center gap-2 py-0.5">
      <div className="min-w-0 grow leading-tight">
        <p className="font-medium">{name}</p>
        <p className="text-xs text-muted">
          <Cited>{details}</Cited>
        </p>
      </div>
      <ActionButton tone={tone} className="relative shrink-0" action={action}>
        Fire <span className="sr-only">{name}</span>
      </ActionButton>
    </li>
  );
}

/** A kind's own odds play its rules out for every fall of the dice, so they wait to be looked at. */
function FullOdds({ combat, unit, hits }: UnitProps & { hits: Odds[] }): ReactNode {
  const risks = drivingOdds(combat, unit).filter(({ chance }) => chance > 0);
  return <OddsPanel odds={[...hits, ...risks]} />;
}

export function FireSection(props: UnitProps): ReactNode {
  const { fight, combat, unit, machine, actions } = props;
  const [rows, shots] = [rowsOf(combat, unit, machine.dials), actions.fire()];
  const best = (shots.find(({ args }) => args.line) ?? shots[0])?.args;
  const hits = hitOdds(rows);
  const hasOdds = hits.length > 0 || drivingOdds(combat, unit).some(({ chance }) => chance > 0);
  const aimFields = <AimFields {...props} best={best} />;
  // Under a map on a phone there is little room, and a tap picks the target.
  const weaponsFirst = !useWide() && fight.shared.map !== undefined;
  // Both lists, like the rows, have one for each volley.
  const rowAt = (index: number) => rows[index] as VolleyRow;
  const switches = actions
    .switchAutomatic()
    .map((action, index) => ({ ...action, ...rowAt(index) }))
    .filter(({ refusal, automatic }) => !refusal || automatic);
  return (
    <>
      {!weaponsFirst && aimFields}
      <ul
        aria-label="Weapons"
        className={`divide-y divide-line border-b border-line ${weaponsFirst ? '-mt-2' : 'border-t'}`}
      >
        {shots.map((action, index) => (
          <VolleyItem key={action.args.volley} row={rowAt(index)} action={action} />
        ))}
        {rows.length === 0 && <li className="py-2 text-muted">It has no weapons.</li>}
      </ul>
      {weaponsFirst && aimFields}
      {firesBack(unit) && (
        <Callout>
          Fire in a phase is simultaneous, so it may still use what it has just lost.
        </Callout>
      )}
      {props.kindControls}
      <div>
        <MoreAimFields {...props} rows={rows} best={best} />
        {hasOdds && (
          <Disclosure lazy label="Odds in full">
            <FullOdds {...props} hits={hits} />
          </Disclosure>
        )}
        {switches.length > 0 && (
          <Disclosure lazy label="Automatic fire" summary="switching is a firing action">
            {switches.map(({ id, name, automatic, take }) => (
              <CheckField
                key={id}
                label={`${name} on automatic`}
                checked={automatic}
                onChange={take}
              />
            ))}
          </Disclosure>
        )}
        <Reminders label="Reminders on firing">{remindersOf(unit, 'firing')}</Reminders>
      </div>
    </>
  );
}
