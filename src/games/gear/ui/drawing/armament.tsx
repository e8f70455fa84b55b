import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { clamp, range } from '@/core/numbers';
import { DrawnPart, isLost } from '@/ui/drawing';
import { weaponRow, type WeaponRow } from '../../rules/catalogue';
import type { Gear } from '../../rules/schema';
import { armRating } from '../../rules/traits';

type Station = 'back' | 'shoulder' | 'chest' | 'belt' | 'hand';

/** Where each station's weapons sit. Those beyond its places are left to the list. */
function placesOf(station: Station, gear: Gear): string[] {
  const grip = armRating(gear) > 0 ? '76 -108' : '71 -146';
  const hand = `translate(${grip}) rotate(70)`;
  const pair = (place: string) => [`scale(-1 1) ${place}`, place];
  return {
    back: pair('translate(30 -200) rotate(-86)').reverse(),
    shoulder: pair('translate(62 -215)'),
    chest: pair('translate(33 -197)').reverse(),
    belt: pair('translate(22 -133)').reverse(),
    hand: [...pair(hand), ...pair('translate(50 -126) rotate(82) scale(0.6)').reverse()],
  }[station];
}

function stationOf({ kind, multiplier, minRange, ranges, tags }: WeaponRow): Station {
  if (kind === 'grenade') return 'belt';
  if (kind === 'rocket' || kind === 'missile') return 'shoulder';
  if (kind !== 'melee' && multiplier <= 4) return 'chest';
  const lobs = minRange !== undefined || (tags.includes('indirect') && (ranges[0] ?? 0) > 2);
  return lobs ? 'back' : 'hand';
}

function Pod({ kind, multiplier, usualRounds = 12 }: WeaponRow) {
  const [columns, rows] =
    kind === 'missile' ? [2, 1] : [4, clamp(Math.round(usualRounds / 8), 2, 3)];
  const cell = kind === 'missile' ? 17 : clamp(5.5 + multiplier / 5, 7, 10);
  const [width, height] = [columns * cell + 6, rows * cell + 6];
  return (
    <>
      <path d="M-6 1v-6h12v6z" />
      <g transform={`translate(${-width / 2} ${-height - 4})`}>
        <rect width={width} height={height} rx={3} />
        {range(0, columns * rows - 1).map((tube) => (
          <circle
            key={tube}
            strokeWidth={1}
            cx={3 + cell * ((tube % columns) + 0.5)}
            cy={3 + cell * (Math.floor(tube / columns) + 0.5)}
            r={cell * 0.35}
          />
        ))}
      </g>
    </>
  );
}

function HandWeapon({ kind, multiplier, rof, tags }: WeaponRow) {
  const length = clamp(48 + multiplier * 2.6, 56, 92);
  const charged = tags.includes('haywire') || kind === 'energy' ? 'marked' : undefined;
  if (kind === 'melee') {
    return (
      <>
        {tags.includes('entangle') ? (
          <path fill="none" strokeWidth={2.5} d="M12 0q24-14 36 0t30 0q10-12-4-18" />
        ) : (
          <path className={charged} d={`M14-5H${length - 24}l14 8l-4 2H14zM18 1H${length - 24}`} />
        )}
        <path d="M-12-3h24v6h-24zM11-9h4v18h-4z" />
      </>
    );
  }
  const bore = clamp(1 + multiplier / 5, 2, 6);
  return (
    <>
      {rof > 0 && <path d="M14-6l3-14h11l-2 14z" />}
      <rect x={30} y={-bore} width={length - 30} height={2 * bore} />
      <rect x={length - 7} y={-bore - 1.5} width={9} height={2 * bore + 3} rx={1} />
      <path className={charged} d="M-24-5l6-3h46l12 2v12l-12 3h-52z" />
      <path className="thin" d="M16-3h18M16 3h18M-18 0h8" />
    </>
  );
}

function Shape({ station, row, rounds }: { station: Station; row: WeaponRow; rounds: number }) {
  switch (station) {
    case 'shoulder':
      return <Pod {...row} />;
    case 'hand':
      return <HandWeapon {...row} />;
    case 'back':
      return <path d="M0-6h62v12H0zM60-8h10v16H60zM44-6v12" />;
    case 'chest':
      return [6, 2.5].map((radius) => <circle key={radius} r={radius} />);
    case 'belt':
      return range(0, clamp(rounds, 1, 3) - 1).map((index) => (
        <path key={index} strokeWidth={1} d={`M${index * 7 - 2} 0h5v8h-1.5v7h-2v-7h-1.5z`} />
      ));
  }
}

/** The weapons that one station has room for. */
export function Armament(props: { gear: Gear; station: Station; damage?: Damage }): ReactNode {
  const { gear, station, damage } = props;
  const places = placesOf(station, gear);
  const carried = gear.weapons
    .map((weapon) => ({ ...weapon, row: weaponRow(weapon.part), field: `weapons.${weapon.key}` }))
    .filter(({ row }) => stationOf(row) === station)
    .flatMap((weapon) => (weapon.count > 1 ? [weapon, weapon] : weapon));
  return carried.slice(0, places.length).map(({ field, row, rounds }, index) => (
    <DrawnPart
      key={index}
      field={field}
      title={row.name}
      transform={places[index]}
      lost={isLost(damage, field)}
    >
      <Shape station={station} row={row} rounds={rounds} />
    </DrawnPart>
  ));
}
