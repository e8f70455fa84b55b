import type { ReactNode } from 'react';
import { capitalised, figure, joined, multiple } from '@/core/format';
import { groupBy } from '@/core/parts';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import type { HullFigures } from '@/games/car-wars/design/derive';
import { pointsText } from '@/games/car-wars/design/labels';
import { layersWorn, layerType } from '@/games/car-wars/design/armour';
import { optionRows } from '@/games/car-wars/design/ledger';
import { armourAt, coversOf, nameIn, type Plate } from '@/games/car-wars/fight/anatomy/components';
import type { Battery, Gun, Load } from '@/games/car-wars/fight/anatomy/weapons';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { SheetTable } from '@/ui/sheet/sheet-page';
import { TickBoxes } from '@/ui/sheet/tick-boxes';

function boxesOf({ id, full, metal }: Plate) {
  return <TickBoxes key={id} id={id} full={full} round={metal} />;
}

/** `half` is for one of two that stand side by side. */
export function ArmourBlock(props: { figures: HullFigures; half?: boolean }): ReactNode {
  const { figures, half } = props;
  const { armour } = figures.hull;
  const types = layersWorn(armour).map(
    (layer) =>
      `${layerType(armour, layer).name.toLowerCase()} (${layer === 'metal' ? 'circles' : 'squares'})`,
  );
  const key = capitalised(types.join(' over ') || 'none');
  const width = half ? 'block w-[62mm]' : 'block w-[155mm]';
  return (
    <SheetTable
      title={nameIn(figures, figures.body.slopePct ? 'Armour, sloped' : 'Armour')}
      head={['Location', 'Points', <span className={width}>{key}</span>]}
      figures={[1]}
      rows={figures.body.locations.map((location) => [
        <span className="whitespace-nowrap">{location.name}</span>,
        pointsText(armour, location.id),
        <span className="flex flex-wrap items-center gap-x-[1.5mm] gap-y-[0.4mm] pt-px">
          {armourAt(figures, location).map(boxesOf)}
        </span>,
      ])}
    />
  );
}

function Tracks({ tracks, ...block }: { title: string; note: string; tracks: readonly Plate[] }) {
  return (
    <SheetTable
      {...block}
      head={['Part', 'DP', tracks.some(({ metal }) => metal) ? 'Circles work as metal' : 'Damage']}
      figures={[1]}
      rows={tracks.map((track) => [track.name, track.full, boxesOf(track)])}
    />
  );
}

export function PartsBlock({ anatomy, note }: { anatomy: Anatomy; note?: string }): ReactNode {
  const { components, hulls } = anatomy;
  const tracks = [...components.filter(({ kind }) => kind !== 'weapon'), ...coversOf(components)];
  const inOrder = `Inside, front to back: ${hulls[0].inside.map(({ name }) => name).join(', ')}.`;
  return <Tracks title="Parts and crew" tracks={tracks} note={note ?? inOrder} />;
}

export function FeetBlock({ anatomy, note }: { anatomy: Anatomy; note: string }): ReactNode {
  const { feet, feetName, guards } = anatomy;
  // DP that work as metal are among a foot's own covers.
  const tracks = feet.map((foot) => ({
    ...foot,
    metal: foot.covers.some(({ id }) => id === foot.id),
  }));
  return <Tracks title={feetName} tracks={[...tracks, ...guards]} note={note} />;
}

export interface WheelTracks {
  /** "front left". */
  where: string;
  tyres: readonly Plate[];
  guards: readonly Plate[];
}

/** A row for each wheel, across the page: a row for each of ten tyres would fill it. */
export function WheelsBlock(props: { wheels: readonly WheelTracks[]; note: string }): ReactNode {
  return (
    <SheetTable
      title="Tyres"
      note={props.note}
      head={['Wheel', 'DP', 'Damage, the outer tyre first']}
      figures={[1]}
      rows={props.wheels.map(({ where, tyres, guards }) => [
        <span className="whitespace-nowrap">{capitalised(where)}</span>,
        [...new Set(tyres.map(({ full }) => full))].join('/'),
        <span className="flex flex-wrap gap-x-[4mm] gap-y-[0.4mm] text-[7pt]">
          {[...tyres, ...guards].map((plate) => (
            <span key={plate.id}>
              {guards.includes(plate) && `${capitalised(plate.name.slice(where.length + 1))} `}
              {boxesOf(plate)}
            </span>
          ))}
        </span>,
      ])}
    />
  );
}

function arcText({ arcs, weapon }: Battery): string {
  if (arcs.length === 0) return weapon?.place === 'top' ? 'up' : 'down';
  if (arcs.length === 4) return 'all round';
  return arcs.length === 3 ? `${arcs[0]} 180°` : arcs.join(', ');
}

/** The roll that each of its firers needs: "5", or "gunner 4, driver 6" where they differ. */
function neededText({ toHit, firers, weapon }: Battery): string {
  if (!toHit || firers.length === 0) return '–';
  const needs = firers.map(({ person, computer }) => ({
    who: person.name.toLowerCase(),
    // Gunner skill is no help with a hand weapon.
    roll: figure(toHit - computer - (weapon ? person.member.gunnerSkill : 0)),
  }));
  const rolls = new Set(needs.map(({ roll }) => roll));
  if (rolls.size === 1) return [...rolls].join();
  const gunners = needs.filter(({ who }) => who.startsWith('gunner'));
  const alike = gunners.length > 1 && gunners.every(({ roll }) => roll === gunners[0]?.roll);
  const texts = needs.map(
    (each) => `${alike && gunners.includes(each) ? 'gunners' : each.who}\u00a0${each.roll}`,
  );
  return [...new Set(texts)].join(', ');
}

/** What sets a load apart from plain shot. A weapon's own shots come before those bought. */
function loadText({ battery, loads }: Gun, { round }: Load, index: number): string {
  const bought = battery.weapon?.ammo.at(index - loads.length);
  return joined(', ', [
    (loads.length > 1 || round.kind !== 'Standard') && round.kind,
    ...optionRows(bought?.options ?? []).map(({ name }) => name.toLowerCase()),
    round.damage !== battery.round.damage && round.damage,
  ]);
}

function GunBoxes({ gun, number }: { gun: Gun; number?: number }) {
  return (
    <span className="flex flex-wrap items-center gap-x-[1.2mm] text-[7pt]">
      {number && <b>{number}</b>}
      {gun.full > 0 && <TickBoxes id={gun.id} full={gun.full} />}
      {gun.loads.map((load, index) => (
        <span key={load.id}>
          <TickBoxes id={load.id} full={load.full} round /> {loadText(gun, load, index)}
        </span>
      ))}
    </span>
  );
}

/** A row for each group of identical weapons, with boxes for each one of them. */
export function WeaponsBlock({ anatomy: { guns, volleys } }: { anatomy: Anatomy }): ReactNode {
  if (guns.length === 0) return null;
  const links = volleys
    .filter(({ link }) => link)
    .map(({ name, link }) => `${name}${link === 'smart' ? ', by a smart link' : ''}.`);
  const rows = [...groupBy(guns, ({ battery }) => battery)].map(([battery, group]) => {
    const { name, toHit, round, weapon } = battery;
    const damage = joined(' ', [round.damage, weapon && weaponRow(weapon.part).effect]);
    return [
      <span className="block w-max max-w-[62mm]">{multiple(group.length, name)}</span>,
      <span className="whitespace-nowrap">{arcText(battery)}</span>,
      toHit || '–',
      <b className="block w-max max-w-[28mm]">{neededText(battery)}</b>,
      <span className="block w-max max-w-[24mm]">{damage || '–'}</span>,
      <span className="flex flex-wrap gap-x-[3mm] gap-y-[0.4mm]">
        {group.map((gun, index) => (
          <GunBoxes key={gun.id} gun={gun} number={group.length > 1 ? index + 1 : undefined} />
        ))}
      </span>,
    ];
  });
  return (
    <SheetTable
      title="Weapons"
      head={['Weapon', 'Arc', 'To\u00a0hit', 'Needs', 'Damage', 'DP (squares) and shots (circles)']}
      rows={rows}
      note={`“Needs” is the roll on 2d with Gunner skill and any computer counted; a natural 2 always misses. ${links.join(' ')}`}
    />
  );
}
