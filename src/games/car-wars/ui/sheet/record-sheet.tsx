import type { ReactNode } from 'react';
import { capitalised, figure, joined, multiple, signed } from '@/core/format';
import type { Total } from '@/core/game';
import { lineLabel } from '@/core/ledger';
import { range } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { isLost } from '@/ui/drawing';
import type { SheetProps } from '@/ui/sheet/kit';
import { SheetBlock, SheetColumns, SheetPage, SheetTable } from '@/ui/sheet/sheet-page';
import { TickBoxes } from '@/ui/sheet/tick-boxes';
import { layersWorn, layerType } from '@/games/car-wars/design/armour';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import type { HullFigures, VehicleFigures } from '@/games/car-wars/design/derive';
import { pointsText } from '@/games/car-wars/design/labels';
import { optionRows } from '@/games/car-wars/design/ledger';
import { isPowered, type Vehicle } from '@/games/car-wars/design/schema';
import {
  armourAt,
  coversOf,
  nameIn,
  type Person,
  type Plate,
} from '@/games/car-wars/fight/anatomy/components';
import type { Battery, Gun, Load } from '@/games/car-wars/fight/anatomy/weapons';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { detachableOf } from '@/games/car-wars/fight/record';
import { WORST_STATUS } from '@/games/car-wars/fight/tables';

const MPH_A_BOX = 5;

/** What a kind of vehicle tells its record sheet. */
export interface Particulars {
  anatomy: Anatomy;
  totals: readonly Total[];
  /** What it is, unless that is its bodies' names. */
  kind?: string;
  /** The highest that its handling status can be. */
  bestHc: number;
  /** How a hit finds its parts, unless it passes through them in order. */
  partsNote?: string;
  /** What its kind must remember of whatever it moves on. */
  feetNote: string;
  /** Given these, its tyres are listed by the wheel: "front left". */
  wheels?: readonly { where: string; tyres: readonly Plate[]; guards: readonly Plate[] }[];
}

type Props = SheetProps<Vehicle, VehicleFigures> & Particulars & { drawing: ReactNode };

/** The record sheet of any vehicle. */
export function RecordSheet(props: Props): ReactNode {
  const { design, derived, damage, anatomy, wheels } = props;
  const torn = detachableOf({ anatomy }).filter(({ id }) => isLost(damage, id));
  const skills = anatomy.people
    .filter(({ member }) => member.role !== 'passenger')
    .map((person) => skillsText(person, anatomy.skill))
    .join(' ');
  const abreast = wheels !== undefined && derived.hulls.length > 1;
  const armour = derived.hulls.map((hull) => (
    <ArmourBlock key={hull.id} figures={hull} half={abreast} />
  ));
  const kind = props.kind ?? derived.hulls.map(({ body }) => body.name).join(' with ');
  const conditions = [
    isLost(damage, 'upright') && 'It has fallen over',
    isLost(damage, 'unburnt') && 'On fire or blown up',
    ...torn.map(({ name }) => `${capitalised(name)} torn off`),
  ];
  const speeds = range(0, Math.floor(derived.topSpeed / MPH_A_BOX)).map((box) => MPH_A_BOX * box);
  const statuses = range(WORST_STATUS, props.bestHc).map((status) => signed(status));
  return (
    <SheetPage {...props} subtitle={`Car Wars · ${kind}`} conditions={conditions}>
      {abreast ? <SheetColumns>{armour}</SheetColumns> : armour}
      <SheetColumns>
        <PartsBlock {...props} />
        {skills && <SheetBlock title="Skills">{skills}</SheetBlock>}
        {isPowered(design) && (
          <SheetBlock title="Speed and handling">
            <Scale label="Speed" steps={speeds} />
            <Scale label="Status" steps={statuses.reverse()} />
          </SheetBlock>
        )}
        {!wheels && <FeetBlock {...props} />}
      </SheetColumns>
      {wheels && <WheelsBlock {...props} />}
      <WeaponsBlock {...anatomy} />
      <SheetBlock title="Equipment" note={equipmentOf(anatomy).join(' · ')} />
    </SheetPage>
  );
}

/** All that was bought, less the detail that the weapons' table has already given. */
function equipmentOf({ figures, guns }: Anatomy): string[] {
  const weapons = new Set(guns.map(({ battery }) => battery.weapon && battery.type));
  const loads = new Set(
    guns.flatMap((gun) => gun.loads.map(({ round }) => `${round.kind} ammunition`)),
  );
  const others = figures.ledger.filter(({ name }) => !weapons.has(name) && !loads.has(name));
  const ammunition = figures.ledger.flatMap(({ name }) => (loads.has(name) ? name : []));
  return [...others.map(lineLabel), ...new Set(ammunition)];
}

function skillsText({ name, member, skill }: Person, driving: string): string {
  const drives = skill === null ? `no ${driving} skill` : `${driving} skill ${signed(skill)}`;
  return `${name}: ${joined(', ', [member.role === 'driver' && drives, `Gunner skill ${signed(member.gunnerSkill)}`])}.`;
}

function Scale({ label, steps }: { label: string; steps: (string | number)[] }) {
  return (
    <p className="mb-[1mm] flex flex-wrap items-center gap-[2px] pl-[11mm]">
      <span className="-mr-[2px] -ml-[11mm] w-[11mm] font-medium">{label}</span>
      {steps.map((step) => (
        <span key={step} className="w-[5.6mm] border border-ink py-[0.4mm] text-center text-[7pt]">
          {step}
        </span>
      ))}
    </p>
  );
}

function boxesOf({ id, full, metal }: Plate) {
  return <TickBoxes key={id} id={id} full={full} round={metal} />;
}

/** `half` is for one of two that stand side by side. */
function ArmourBlock({ figures, half }: { figures: HullFigures; half?: boolean }) {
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

function PartsBlock({ anatomy, partsNote }: Particulars) {
  const { components, hulls } = anatomy;
  const tracks = [...components.filter(({ kind }) => kind !== 'weapon'), ...coversOf(components)];
  const inOrder = `Inside, front to back: ${hulls[0].inside.map(({ name }) => name).join(', ')}.`;
  return <Tracks title="Parts and crew" tracks={tracks} note={partsNote ?? inOrder} />;
}

function FeetBlock({ anatomy, feetNote }: Particulars) {
  const { feet, feetName, guards } = anatomy;
  // DP that work as metal are among a foot's own covers.
  const tracks = feet.map((foot) => ({
    ...foot,
    metal: foot.covers.some(({ id }) => id === foot.id),
  }));
  return <Tracks title={feetName} tracks={[...tracks, ...guards]} note={feetNote} />;
}

/** A row for each wheel, across the page: a row for each of ten tyres would fill it. */
function WheelsBlock({ wheels = [], feetNote }: Particulars) {
  return (
    <SheetTable
      title="Tyres"
      note={feetNote}
      head={['Wheel', 'DP', 'Damage, the outer tyre first']}
      figures={[1]}
      rows={wheels.map(({ where, tyres, guards }) => [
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
function WeaponsBlock({ guns, volleys }: Anatomy) {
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
