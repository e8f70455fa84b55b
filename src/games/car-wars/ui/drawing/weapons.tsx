import type { ReactNode } from 'react';
import { clipped, joined, multiple } from '@/core/format';
import { clamp, range } from '@/core/numbers';
import { DrawnPart, Paths, type LegendLine } from '@/ui/drawing';
import { mountRow, shortName, weaponRow } from '@/games/car-wars/design/catalogue';
import { fieldIn, wordsIn } from '@/games/car-wars/design/derive';
import { placeLabel } from '@/games/car-wars/design/labels';
import { isCupola, isPod } from '@/games/car-wars/design/options';
import { weaponsAt } from '@/games/car-wars/design/room';
import type { WeaponRow } from '@/games/car-wars/design/rows';
import type { Mount, Weapon } from '@/games/car-wars/design/schema';
import { facingAt, type Position } from '@/games/car-wars/design/terms';
import { OnWall, type ByThickness } from './armour';
import { arcOf, hasLost, standing, type HullView } from './view';

/** One weapon, pointing right from the origin. */
function outline({ category, spaces }: WeaponRow): string {
  const length = clamp(22 + 7 * spaces, 22, 52);
  const half = clamp(1.5 + 0.6 * spaces, 1.5, 4.5);
  switch (category) {
    case 'one-shot-rocket':
      return 'M0-3.5h20l9 3.5l-9 3.5h-20zM20-3.5v7';
    case 'rocket-launcher':
      return `M0-5h${length - 6}v10h${6 - length}zM${length - 11}-5v10M${length - 6}-4l5 2l-5 2l5 2l-5 2`;
    case 'laser':
    case 'sonic':
      return `M0-1.5h${length}v3h${-length}zM${length - 8}-4h3v8h-3zM${length - 14}-4h3v8h-3z`;
    case 'flamethrower':
      return `M0-2.5h${length - 12}l8-3v11l-8-3h${12 - length}z`;
    case 'small-bore':
    case 'large-bore':
      return `M0 ${-half}h${length}v${2 * half}h${-length}zM0 ${-half - 2}h16v${2 * half + 4}h-16zM${length - 5} ${-half - 1}h5v${2 * half + 2}h-5z`;
    case 'discharger':
      return 'M0-3h16v6h-16z';
    default:
      return 'M0-3h14l7-3v12l-7-3h-14z';
  }
}

const MOST_DRAWN = 5;

/** The first few weapons in a place, one by one, and then any fakes. */
function drawnAt(view: HullView, place: Weapon['place']) {
  const drawn = (part: Weapon['part'], field: string, lost?: boolean) => {
    const row = weaponRow(part);
    return { row, part: { field: fieldIn(view.id, field), title: row.name, lost } };
  };
  const real = weaponsAt(view.hull, place).flatMap(({ key, part, count }) =>
    range(1, Math.min(count, MOST_DRAWN)).map((number) =>
      drawn(part, `weapon.${key}`, hasLost(view, `${key}.${number}`)),
    ),
  );
  const fakes = view.hull.accessories.flatMap(({ key, part, model, position }) =>
    part === 'fake-weapon' && model && position === place ? drawn(model, `accessory.${key}`) : [],
  );
  return [...real, ...fakes].slice(0, MOST_DRAWN);
}

interface PlaceProps {
  view: HullView;
  place: Weapon['place'];
}

/** The weapons in one place, side by side over the width `spread`. */
export function Barrels(props: PlaceProps & { transform: ByThickness; spread: number }): ReactNode {
  const { view, place, transform, spread } = props;
  const drawn = drawnAt(view, place);
  if (drawn.length === 0) return null;
  const gap = Math.min(12, spread / drawn.length);
  const first = (-gap * (drawn.length - 1)) / 2;
  return (
    <OnWall view={view} place={place} transform={transform}>
      {drawn.map(({ row, part }, index) => (
        <DrawnPart key={index} {...part} transform={`translate(0 ${first + gap * index})`}>
          <Paths of={outline(row).split(/(?=M)/)} />
        </DrawnPart>
      ))}
    </OnWall>
  );
}

/** The right side's weapons, which point at us. */
export function Ports({ view, place, x, y }: PlaceProps & { x: number; y: number }): ReactNode {
  return drawnAt(view, place).map(({ part }, index) => (
    <DrawnPart key={index} {...part} transform={`translate(${x + 14 * index} ${y})`}>
      <circle r={6} />
      <circle r={2.5} className="shaded" />
    </DrawnPart>
  ));
}

export function legendLines(view: HullView): LegendLine[] {
  return view.hull.weapons.map((weapon) => {
    const [row, arc, left] = [weaponRow(weapon.part), arcOf(view, weapon), standing(view, weapon)];
    return {
      field: fieldIn(view.id, `weapon.${weapon.key}`),
      title: row.name,
      name: multiple(weapon.count, clipped(shortName(row), 14)),
      note: joined(', ', [
        left < weapon.count && (left ? `${weapon.count - left} lost` : 'lost'),
        wordsIn(view.id, placeLabel(view.hull, weapon)),
        arc && `${Math.round(arc.width)}°`,
      ]),
      lost: left === 0,
    };
  });
}

interface MountPartProps {
  view: HullView;
  mount: Mount;
  transform: ByThickness;
  children: ReactNode;
}

export function MountPart({ view, mount, transform, children }: MountPartProps): ReactNode {
  const [field, title] = [fieldIn(view.id, `mount.${mount.key}`), mountRow(mount.part).name];
  return (
    <OnWall view={view} place={mount.position} transform={transform}>
      <DrawnPart field={field} title={title} lost={hasLost(view, `${mount.key}`)}>
        {children}
      </DrawnPart>
    </OnWall>
  );
}

/** A mount's shell from the side, about its middle, and how far along it the weapons start. */
function shellOf(mount: Mount, half: number, height: number): [shell: ReactNode, muzzle?: number] {
  const row = mountRow(mount.part);
  const [top, bottom] = [-height / 2, height / 2];
  if (isPod(row)) {
    const look = mount.armour.points > 0 ? 'marked' : '';
    return [<rect x={-half} y={top} width={2 * half} height={height} rx={6} className={look} />];
  }
  if (isCupola(row)) {
    const dome = `M${-half} ${bottom}V-2Q${-half} ${top - 8} 0 ${top - 8}T${half}-2V${bottom}z`;
    return [<path d={`${dome}M-12 ${top}h8v5h-8zM2 ${top}h8v5h-8z`} />];
  }
  switch (row.type) {
    case 'sponson':
      return [[0.75, 0.3].map((share) => <circle key={share} r={height * share} />), 6];
    case 'rocket-platform':
      return [<path d={`M${-half} ${bottom}v-4H${half}v4z`} />, 6 - half];
    case 'pintle-mount':
      return [<path d={`M-3 ${bottom}V3h-7v-6h18v6H3V${bottom}z`} />, 0];
    default:
      return [
        <path d={`M${-half} ${bottom}l5 ${-height}H${half - 12}l12 ${height * 0.4}V${bottom}z`} />,
      ];
  }
}

/** Where a mount sits in an elevation. */
export type MountSeat = readonly [x: number, y: number];

interface MountsProps {
  view: HullView;
  seatOf: (position: Position) => MountSeat;
  /** Those on the left, which the body hides, in place of the rest. */
  far?: boolean;
}

/** A hull's mounts, seen from its right. */
export function Mounts({ view, seatOf, far = false }: MountsProps): ReactNode {
  return view.hull.mounts.map((mount) => {
    const { key, part, position } = mount;
    if ((facingAt(position) === 'left') !== far) return null;
    const row = mountRow(part);
    const onTop = facingAt(position) === 'top';
    const [x, y] = seatOf(position);
    const size = Math.min(row.capacity, 5);
    const [half, height] = [14 + 3.5 * size, 13 + 2.5 * size];
    const [shell, muzzle = half - 10] = shellOf(mount, half, height);
    const way = (isPod(row) ? mount.facing : position) === 'back' ? -1 : 1;
    const seated = (t: number) =>
      `translate(${x} ${onTop ? y - t - height / 2 - 4 : y}) scale(${way} 1)`;
    return (
      <MountPart key={key} view={view} mount={mount} transform={seated}>
        {onTop && <rect x={-half / 2} y={height / 2} width={half} height={5} />}
        <Barrels view={view} place={key} transform={() => `translate(${muzzle})`} spread={height} />
        {shell}
      </MountPart>
    );
  });
}
